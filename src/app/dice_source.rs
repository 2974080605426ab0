//! Where a game's throws come from.

use crate::rules::{DiceCup, Throw};

#[derive(Clone, Debug)]
pub(super) enum DiceSource {
    Seed {
        cup: DiceCup,
        /// The dice that a record came with. They fall in place of the cup's, also after an undo.
        recorded: Vec<Throw>,
        /// The cup has settled who starts.
        contested: bool,
    },
    /// The throws of an exercise's solution.
    Script(Vec<Throw>),
    /// The exchange with a friend, which hands its throws in. It has these for who starts.
    Exchange(Option<[Throw; 2]>),
}

impl DiceSource {
    /// The throw with this number, counted from 0.
    pub fn throw(&self, number: usize) -> Throw {
        let known = self.known().get(number).copied();
        known.unwrap_or(DiceCup { seed: self.seed() }.throw(number as u64))
    }

    /// The throws that do not come from the seed.
    pub fn known(&self) -> &[Throw] {
        match self {
            DiceSource::Seed { recorded, .. } => recorded,
            DiceSource::Script(throws) => throws,
            DiceSource::Exchange(_) => &[],
        }
    }

    pub fn seed(&self) -> u64 {
        match self {
            DiceSource::Seed { cup, .. } => cup.seed,
            _ => 0,
        }
    }

    /// The throws of sides a and b for who starts.
    pub fn contest(&self) -> Option<[Throw; 2]> {
        match self {
            DiceSource::Seed { cup, contested, .. } => contested.then(|| cup.contest().1),
            DiceSource::Script(_) => None,
            DiceSource::Exchange(contest) => *contest,
        }
    }
}
