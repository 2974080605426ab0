//! Why a move is illegal. This only explains: the generator alone decides.

use super::{Die, Hole, Position};

/// An error that can be put in a player's language.
pub trait Cause: std::error::Error {
    /// The key of its message.
    fn key(&self) -> &'static str;

    /// The hole, die or piece of text that the message names, if any.
    fn subject(&self) -> String;
}

/// Why something cannot be done in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("the dice have not been thrown")]
    NotThrown,
    #[error("the dice are already thrown")]
    AlreadyThrown,
    #[error("this board has no hole {0}")]
    NoSuchHole(Hole),
    #[error("no peg stands in {0}")]
    NoPeg(Hole),
    #[error("the peg in {0} belongs to the other side")]
    EnemyPeg(Hole),
    #[error("only the sleeper nearest the stern may wake")]
    NotFirstSleeper,
    #[error("the peg in {0} sleeps; only an X can wake it, and moves it one hole")]
    Asleep(Hole),
    #[error("no die left takes that peg to {0}")]
    OutOfReach(Hole),
    #[error("a peg may not land on its friend in {0}")]
    LandsOnFriend(Hole),
    #[error("a peg may not pass its friend in {0}")]
    PassesFriend(Hole),
    #[error("that strands the {0}, and both dice must be played when they can")]
    Strands(Die),
    #[error("there is nothing to capture in {0}")]
    NothingToCapture(Hole),
    #[error("the {0} could be played")]
    MustPlay(Die),
}

impl Cause for Illegal {
    fn key(&self) -> &'static str {
        match self {
            Illegal::GameOver => "illegal-game-over",
            Illegal::NotThrown => "illegal-not-thrown",
            Illegal::AlreadyThrown => "illegal-already-thrown",
            Illegal::NoSuchHole(_) => "illegal-no-such-hole",
            Illegal::NoPeg(_) => "illegal-no-peg",
            Illegal::EnemyPeg(_) => "illegal-enemy-peg",
            Illegal::NotFirstSleeper => "illegal-not-first-sleeper",
            Illegal::Asleep(_) => "illegal-asleep",
            Illegal::OutOfReach(_) => "illegal-out-of-reach",
            Illegal::LandsOnFriend(_) => "illegal-lands-on-friend",
            Illegal::PassesFriend(_) => "illegal-passes-friend",
            Illegal::Strands(_) => "illegal-strands",
            Illegal::NothingToCapture(_) => "illegal-nothing-to-capture",
            Illegal::MustPlay(_) => "illegal-must-play",
        }
    }

    fn subject(&self) -> String {
        use Illegal::*;
        match self {
            GameOver | NotThrown | AlreadyThrown | NotFirstSleeper => String::new(),
            Strands(die) | MustPlay(die) => die.to_string(),
            NoSuchHole(hole)
            | NoPeg(hole)
            | EnemyPeg(hole)
            | Asleep(hole)
            | OutOfReach(hole)
            | LandsOnFriend(hole)
            | PassesFriend(hole)
            | NothingToCapture(hole) => hole.to_string(),
        }
    }
}

impl Position {
    /// Why no legal move starts from a hole; nothing if one does.
    pub fn why_stuck(&self, from: Hole) -> Option<Illegal> {
        if self.legal_moves().iter().any(|legal| legal.from == from) {
            return None;
        }
        let boat = self.board().boat();
        if !boat.has(from) {
            return Some(Illegal::NoSuchHole(from));
        }
        // What stops the lower die stops the higher one too.
        let pips = self.dice().map_or(1, |dice| dice.faces()[0].pips());
        let to = boat.route(self.side(), from).nth(usize::from(pips) - 1)?;
        Some(self.why_not(from, to))
    }

    /// Explains a move that the generator does not offer.
    pub(super) fn why_not(&self, from: Hole, to: Hole) -> Illegal {
        let (board, side) = (self.board(), self.side());
        let boat = board.boat();
        let dice = match self.dice_to_play() {
            Ok(dice) => dice,
            Err(why) => return why,
        };
        if let Some(missing) = [from, to].into_iter().find(|&hole| !boat.has(hole)) {
            return Illegal::NoSuchHole(missing);
        }
        let peg = match board.peg(from) {
            None => return Illegal::NoPeg(from),
            Some(peg) if peg.side != side => return Illegal::EnemyPeg(from),
            Some(peg) => peg,
        };
        let die = self
            .die_between(from, to)
            .filter(|die| dice.faces().contains(die));
        if !peg.awake && board.first_sleeper(side) != 1 << boat.step_of(side, from) {
            return Illegal::NotFirstSleeper;
        } else if !peg.awake && die != Some(Die::X) {
            return Illegal::Asleep(from);
        }
        let Some(die) = die else {
            return Illegal::OutOfReach(to);
        };
        let mut way = boat.route(side, from).take(die.pips().into());
        match way.find(|&hole| board.peg(hole).is_some_and(|other| other.side == side)) {
            Some(friend) if friend == to => Illegal::LandsOnFriend(friend),
            Some(friend) => Illegal::PassesFriend(friend),
            None => Illegal::Strands(dice.without(die).map_or(die, |left| left.faces()[0])),
        }
    }
}
