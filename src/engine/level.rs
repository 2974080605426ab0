//! The five strengths.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::net::exp;
use super::search::fingerprint;
use super::{Rated, Search};
use crate::rules::{Play, Position};

/// A strength from 1, for a first game, to 5, the best that the engine can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level must be 1, 2, 3, 4 or 5")]
pub struct NoSuchLevel;

/// How loosely levels 1 to 4 choose. A play that has this much less chance than another, in an
/// even game, is picked about a third as often.
const LOOSENESS: [f32; 4] = [0.56, 0.18, 0.092, 0.041];

/// A weak level weighs only this many of the best plays, as a person weighs only a few.
const PLAUSIBLE: usize = 6;

impl Level {
    pub const STRONGEST: Level = Level(5);

    pub fn new(number: u8) -> Result<Level, NoSuchLevel> {
        let known = (1..=Level::STRONGEST.0).contains(&number);
        known.then_some(Level(number)).ok_or(NoSuchLevel)
    }

    /// Every level, weakest first.
    pub(crate) fn all() -> impl Iterator<Item = Level> {
        (1..=Level::STRONGEST.0).map(Level)
    }

    pub(crate) fn number(self) -> u8 {
        self.0
    }

    /// Whether it plays by the small net, which is all that a browser then downloads.
    pub(crate) fn is_light(self) -> bool {
        self.0 <= 3
    }

    /// This level's play; none for a lost throw or before the throw. Only the errors of the weak
    /// levels depend on the seed.
    pub fn choose(self, search: &mut Search, position: &Position, seed: u64) -> Option<Play> {
        let Some(&looseness) = LOOSENESS.get(usize::from(self.0) - 1) else {
            return search.best(position);
        };
        let mut plays = search.rank(position, &[]);
        plays.truncate(PLAUSIBLE);
        let best = plays.first()?.chance;
        // Chances differ little in a lopsided game, yet the play should look no more aimless.
        let scale = looseness * (4.0 * best * (1.0 - best)).max(0.01);
        let appeal = |rated: &Rated| exp((rated.chance - best) / scale);

        let dice = position.dice()?.faces();
        let salt = dice
            .iter()
            .fold(0, |salt, die| 8 * salt + u64::from(die.pips()));
        let here = fingerprint(&position.board(), position.side(), salt);
        let draw: f32 = Pcg32::seed_from_u64(seed ^ here).random();
        let mut left = draw * plays.iter().map(appeal).sum::<f32>();
        let picked = plays.iter().position(|rated| {
            left -= appeal(rated);
            left < 0.0
        });
        Some(plays.swap_remove(picked.unwrap_or(0)).play)
    }
}

impl std::str::FromStr for Level {
    type Err = NoSuchLevel;

    fn from_str(text: &str) -> Result<Level, NoSuchLevel> {
        Level::new(text.parse().map_err(|_| NoSuchLevel)?)
    }
}

impl std::fmt::Display for Level {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "level {}", self.0)
    }
}
