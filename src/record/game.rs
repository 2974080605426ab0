//! A game: where it started, and everything that has happened since.

use arrayvec::ArrayVec;

use crate::rules::{Dice, Illegal, Move, Position, Side, Throw};

/// One thing that happens in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Throw(Throw),
    Move(Move),
    /// A lost throw passes.
    Pass,
}

/// An action and the position after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub action: Action,
    pub after: Position,
}

/// A throw and what was played with it: one line of a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The position with the dice thrown and nothing played.
    pub thrown: Position,
    pub dice: Dice,
    pub moves: ArrayVec<Move, 2>,
    /// The throw was lost, and has passed.
    pub passed: bool,
    /// How many of the game's moments had happened before its first move.
    pub begins: usize,
    /// How many had happened once it was played, as far as it has been.
    pub ends: usize,
}

/// A legal game, finished or not. It can only grow by legal actions.
///
/// ```
/// use daldosa::record::{Action, Game};
/// use daldosa::rules::{Die, Position, Side, Throw, Variant};
///
/// let mut game = Game::new(Position::start(Variant::default(), Side::A));
/// game.act(Action::Throw(Throw::new(Die::II, Die::III)))?;
/// game.act(Action::Pass)?;
/// assert_eq!(game.position().side(), Side::B);
/// # Ok::<(), daldosa::rules::Illegal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) start: Position,
    moments: Vec<Moment>,
    resigned: Option<Side>,
    /// The players' names, by side; empty when not given.
    pub names: [String; 2],
    /// `Date` and any unknown headers, as keys and values in their order.
    pub headers: Vec<(String, String)>,
    /// The lines of comments by the index of their turn, in order; `None` for one before the first
    /// throw. An empty line parts two paragraphs.
    pub comments: Vec<(Option<usize>, String)>,
}

impl Game {
    pub fn new(start: Position) -> Game {
        Game {
            start,
            moments: Vec::new(),
            resigned: None,
            names: Default::default(),
            headers: Vec::new(),
            comments: Vec::new(),
        }
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    pub fn position(&self) -> Position {
        self.position_at(self.moments.len())
    }

    /// The position after the first `count` moments, or after all of them if there are fewer.
    pub fn position_at(&self, count: usize) -> Position {
        let so_far = &self.moments[..count.min(self.moments.len())];
        so_far.last().map_or(self.start, |moment| moment.after)
    }

    pub fn resigned(&self) -> Option<Side> {
        self.resigned
    }

    /// The winner, on the board or by resignation.
    pub fn winner(&self) -> Option<Side> {
        self.resigned.map(Side::other).or(self.position().winner())
    }

    /// Adds an action if it is legal.
    pub fn act(&mut self, mut action: Action) -> Result<(), Illegal> {
        self.check_unfinished()?;
        let before = self.position();
        let after = match &mut action {
            Action::Throw(throw) => before.thrown(*throw)?,
            Action::Pass => before.pass()?,
            Action::Move(played) => {
                let after = before.play(*played)?;
                played.captures = before.board().peg(played.to).is_some();
                after
            }
        };
        self.moments.push(Moment { action, after });
        Ok(())
    }

    pub fn resign(&mut self, side: Side) -> Result<(), Illegal> {
        self.check_unfinished()?;
        self.resigned = Some(side);
        Ok(())
    }

    /// Keeps the first `count` moments, and takes back any resignation.
    pub fn rewind(&mut self, count: usize) {
        self.moments.truncate(count);
        self.resigned = None;
        let turns = self.turns().len();
        self.comments
            .retain(|(turn, _)| turn.is_none_or(|turn| turn < turns));
    }

    /// The throws that have fallen, in order. Dice that the start already held are not among them.
    pub fn throws(&self) -> impl Iterator<Item = Throw> {
        self.moments
            .iter()
            .filter_map(|moment| match moment.action {
                Action::Throw(throw) => Some(throw),
                _ => None,
            })
    }

    /// The game by throws. A start with dice already thrown opens the first.
    pub fn turns(&self) -> Vec<Turn> {
        let open = |thrown: Position, begins| {
            let (dice, moves) = (thrown.dice()?, ArrayVec::new());
            Some(Turn {
                thrown,
                dice,
                moves,
                passed: false,
                begins,
                ends: begins,
            })
        };
        let mut turns = Vec::from_iter(open(self.start, 0));
        for (index, moment) in self.moments.iter().enumerate() {
            match (moment.action, turns.last_mut()) {
                (Action::Move(played), Some(turn)) => {
                    turn.moves.push(played);
                    turn.ends += 1;
                }
                (Action::Pass, Some(turn)) => {
                    turn.passed = true;
                    turn.ends += 1;
                }
                _ => turns.extend(open(moment.after, index + 1)),
            }
        }
        turns
    }

    fn check_unfinished(&self) -> Result<(), Illegal> {
        self.winner().map_or(Ok(()), |_| Err(Illegal::GameOver))
    }
}
