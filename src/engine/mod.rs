//! The computer player and the coach.
//!
//! A [`Net`] estimates the winning chance, [`Endings`] know it exactly with few pegs left, and
//! a [`Search`] looks ahead over the dice with both. [`Engine`] is the way in.
//!
//! ```
//! use daldosa::engine::{Engine, Level, written};
//!
//! let mut engine = Engine::new();
//! let position = "............/A..B........./............ a 23".parse()?;
//! let moves = engine.best(&position, Level::STRONGEST, 0)?;
//! assert_eq!(written(&moves), "m1xm4");
//! assert_eq!(engine.chance(&position), 1.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod codec;
#[cfg(any(feature = "coach", test))]
mod debrief;
mod duel;
mod endings;
mod evaluator;
mod features;
mod hint;
mod kernel;
mod level;
mod model;
pub mod net;
#[cfg(any(feature = "cli", feature = "coach", test))]
mod principles;
#[cfg(any(feature = "coach", test))]
mod ranking;
mod reasons;
#[cfg(any(feature = "coach", test))]
mod reply;
mod review;
#[cfg(any(feature = "cli", feature = "coach"))]
mod rollout;
mod search;
mod skill;
#[cfg(any(feature = "cli", feature = "coach", test))]
mod why;

pub use codec::DataError;
#[cfg(feature = "coach")]
pub(crate) use debrief::Debrief;
pub use duel::DUEL;
pub use endings::{Endings, Pair};
pub(crate) use evaluator::{Evaluator, Lookahead};
pub use features::Inputs;
pub use hint::{Hint, Reason};
pub use level::{Level, NoSuchLevel};
pub use model::Model;
pub use net::{Net, Scope};
#[cfg(any(feature = "cli", feature = "coach", test))]
pub(crate) use principles::Principle;
#[cfg(feature = "coach")]
pub(crate) use ranking::Ranking;
#[cfg(any(feature = "coach", test))]
use reply::Reply;
pub use review::{Grade, Report, Review, ReviewedThrow, SideReport};
#[cfg(any(feature = "cli", feature = "coach"))]
pub(crate) use rollout::Rollout;
pub use search::{CHANCE_DEPTH, Rated, Search, Sieve, mean};
#[cfg(any(feature = "cli", feature = "coach", test))]
pub(crate) use why::Why;

use crate::rules::{Boat, Illegal, Move, Position};

/// The player with the built-in data, for all four rule sets. It is given positions and nothing
/// else, so it cannot know what the dice will be.
#[derive(Default)]
pub struct Engine {
    /// For each board, at full strength and for the weak levels.
    searches: [[Option<Search<'static>>; 2]; 2],
}

impl Engine {
    pub fn new() -> Engine {
        Engine::default()
    }

    /// The search for a position's board.
    pub fn search(&mut self, position: &Position) -> &mut Search<'static> {
        self.search_of(Level::STRONGEST, position.board().boat())
    }

    fn search_of(&mut self, level: Level, boat: Boat) -> &mut Search<'static> {
        self.searches[usize::from(boat == Boat::Daldos)][usize::from(level.is_light())]
            .get_or_insert_with(|| Search::new(Model::shipped(boat).for_level(level)))
    }

    /// The moves that play out the dice; none for a lost throw. The same position, level and
    /// seed always get the same answer, and level 5 ignores the seed.
    pub fn best(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
    ) -> Result<Vec<Move>, Illegal> {
        position.dice_to_play()?;
        let play = level.choose(
            self.search_of(level, position.board().boat()),
            position,
            seed,
        );
        Ok(play.map_or(Vec::new(), |play| play.moves.to_vec()))
    }

    /// The winning chance of the side to move, before or after its throw.
    pub fn chance(&mut self, position: &Position) -> f32 {
        self.search(position).chance(position)
    }

    /// The best play, with its chance and its reasons.
    pub fn hint(&mut self, position: &Position) -> Result<Hint, Illegal> {
        Hint::new(self.search(position), position)
    }
}

/// Moves separated by spaces, or `-` for none.
pub fn written(moves: &[Move]) -> String {
    match moves {
        [] => "-".into(),
        _ => names(moves).join(" "),
    }
}

/// Each move in the notation.
pub fn names(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}
