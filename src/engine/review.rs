//! A game gone through throw by throw, with luck and skill told apart.

use super::{CHANCE_DEPTH, Engine, Hint, Search, names};
use crate::record::{Game, Turn};
use crate::rules::{Dice, Position, Side};

/// How bad a choice was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
pub enum Grade {
    /// The engine's play, or one as good.
    Best,
    /// It lost less than 2 points of winning chance.
    Good,
    /// It lost 2 points or more.
    Doubtful,
    /// It lost 4 points or more.
    Bad,
    /// It lost 8 points or more.
    VeryBad,
}

impl Grade {
    /// The grade for a loss of winning chance, from 0 to 1.
    pub fn of(loss: f32) -> Grade {
        match loss {
            0.08.. => Grade::VeryBad,
            0.04.. => Grade::Bad,
            0.02.. => Grade::Doubtful,
            ..=0.0 => Grade::Best,
            _ => Grade::Good,
        }
    }
}

/// One throw and what was played with it. Chances, luck and losses are fractions of 1.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct ReviewedThrow {
    /// Its place among the game's throws, from 0.
    pub index: usize,
    /// How many of the game's moments had happened before its first move.
    pub begins: usize,
    /// How many had happened once it was played, as far as it has been.
    pub ends: usize,
    pub side: Side,
    /// The faces, lower first. There is only one if the game started in mid-throw.
    pub dice: Vec<u8>,
    /// The moves played; none for a lost throw.
    pub moves: Vec<String>,
    /// The position with the dice thrown and nothing played.
    pub position: String,
    /// Side a's winning chance after the moves.
    pub chance: f32,
    /// How much more chance these dice gave the thrower than the average throw would have.
    pub luck: f32,
    /// Whether the dice were played out, and could have left another board.
    pub choice: bool,
    /// The chance that the thrower gave away against the best play; 0 without a choice.
    pub loss: f32,
    /// Only for a real choice.
    pub grade: Option<Grade>,
    /// The best play, which is the one made if that was as good; only for a real choice.
    pub best: Option<Hint>,
}

/// One side's totals.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
pub struct SideReport {
    /// The sum of the luck of its throws.
    pub luck: f32,
    /// The sum of its losses: 0 is flawless play.
    pub loss: f32,
    /// How many real choices it had, and how many of them got each poor grade.
    pub choices: u32,
    pub doubtful: u32,
    pub bad: u32,
    pub very_bad: u32,
    /// How many times it threw the two dice.
    pub throws: u32,
    /// How many of its dice showed X, II, III and IIII.
    pub faces: [u32; 4],
    /// How many of each face fair dice would show on average.
    pub expected_face: f32,
    pub double_x: u32,
    pub expected_double_x: f32,
}

/// The review of a game, as far as it has come.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
pub struct Report {
    /// Side a's winning chance before the first throw.
    pub start: f32,
    pub throws: Vec<ReviewedThrow>,
    /// The indexes of the three choices that lost the most, worst first. There are fewer if
    /// fewer choices were doubtful or worse.
    pub turning_points: Vec<usize>,
    pub a: SideReport,
    pub b: SideReport,
    /// The winner, on the board or by resignation; none in an unfinished game.
    pub winner: Option<Side>,
    pub resigned: Option<Side>,
}

/// A review in the making. It goes a throw at a time, so that its caller can show progress.
pub struct Review {
    game: Game,
    turns: Vec<Turn>,
    throws: Vec<ReviewedThrow>,
    start: Option<f32>,
}

impl Review {
    pub fn new(game: Game) -> Review {
        Review {
            turns: game.turns(),
            game,
            throws: Vec::new(),
            start: None,
        }
    }

    /// Reviews the next throw, and returns how much is done: exactly 1 once it all is.
    pub fn step(&mut self, engine: &mut Engine) -> f32 {
        self.step_with(engine.search(&self.start()))
    }

    pub(crate) fn start(&self) -> Position {
        self.game.start()
    }

    pub(crate) fn step_with(&mut self, search: &mut Search) -> f32 {
        let start = self.start();
        self.start.get_or_insert_with(|| {
            // Dice that the start holds count as luck, so the graph begins before they fell.
            let chance = match start.dice() {
                Some(Dice::Both(_)) => search.value(&start.board(), start.side(), CHANCE_DEPTH),
                _ => search.chance(&start),
            };
            for_side_a(chance, &start)
        });
        let index = self.throws.len();
        let Some(turn) = self.turns.get(index) else {
            return 1.0;
        };
        let after = self.game.position_at(turn.ends);
        self.throws.push(review_throw(search, index, turn, &after));
        self.throws.len() as f32 / self.turns.len() as f32
    }

    pub fn report(&self) -> Report {
        let mut turning_points = Vec::new();
        for _ in 0..3 {
            let others = self.throws.iter().filter(|throw| {
                throw.grade >= Some(Grade::Doubtful) && !turning_points.contains(&throw.index)
            });
            let worst = others.max_by(|one, other| one.loss.total_cmp(&other.loss));
            turning_points.extend(worst.map(|throw| throw.index));
        }
        Report {
            start: self.start.unwrap_or(0.5),
            throws: self.throws.clone(),
            turning_points,
            a: self.totals(Side::A),
            b: self.totals(Side::B),
            winner: self.game.winner(),
            resigned: self.game.resigned(),
        }
    }

    fn totals(&self, side: Side) -> SideReport {
        let mut totals = SideReport::default();
        for throw in self.throws.iter().filter(|throw| throw.side == side) {
            totals.luck += throw.luck;
            totals.loss += throw.loss;
            totals.choices += u32::from(throw.choice);
            totals.doubtful += u32::from(throw.grade == Some(Grade::Doubtful));
            totals.bad += u32::from(throw.grade == Some(Grade::Bad));
            totals.very_bad += u32::from(throw.grade == Some(Grade::VeryBad));
            if let [low, high] = throw.dice[..] {
                totals.throws += 1;
                totals.faces[usize::from(low) - 1] += 1;
                totals.faces[usize::from(high) - 1] += 1;
                totals.double_x += u32::from(high == 1);
            }
        }
        totals.expected_face = totals.throws as f32 / 2.0;
        totals.expected_double_x = totals.throws as f32 / 16.0;
        totals
    }
}

fn review_throw(search: &mut Search, index: usize, turn: &Turn, after: &Position) -> ReviewedThrow {
    let (board, side) = (turn.thrown.board(), turn.thrown.side());
    let luck = match turn.dice {
        Dice::Both(throw) => search.luck(&board, side, throw, CHANCE_DEPTH - 1),
        Dice::One(_) | Dice::LastX => 0.0,
    };
    let choice = after.dice().is_none() && !turn.passed && !turn.thrown.is_forced();
    let best = choice
        .then(|| Hint::in_hindsight(search, &turn.thrown, after))
        .flatten();
    let loss = best.as_ref().map_or(0.0, |best| {
        (best.chance - search.rate(after, side, CHANCE_DEPTH)).max(0.0)
    });
    let chance = search.chance(after);
    ReviewedThrow {
        index,
        begins: turn.begins,
        ends: turn.ends,
        side,
        dice: turn.dice.faces().iter().map(|die| die.pips()).collect(),
        moves: names(&turn.moves),
        position: turn.thrown.to_string(),
        chance: for_side_a(chance, after),
        luck,
        choice,
        loss,
        grade: choice.then(|| Grade::of(loss)),
        best,
    }
}

/// Turns the chance of the side to move into that of side a.
fn for_side_a(chance: f32, position: &Position) -> f32 {
    match position.side() {
        Side::A => chance,
        Side::B => 1.0 - chance,
    }
}
