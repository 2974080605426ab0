//! Which puzzle is opened, and which have been solved.

use super::{Exercise, Mode};
use crate::session::{Outcome, Session, Value};

const DAY: u64 = 24 * 60 * 60 * 1000;
/// The daily puzzles are the first so many, so that a longer list changes no date's puzzle.
const DAYS: u64 = 366;
/// Shares no factor with [`DAYS`], and keeps one day's puzzle far from the next day's.
const STRIDE: u64 = 97;

#[derive(Default)]
pub(in crate::session) struct Puzzles {
    /// The record of each solution, which the part brings.
    pub records: Vec<String>,
    /// The furthest that the player has come to.
    furthest: usize,
    /// A digit for each: 0 if unsolved, else the try that solved it, or [`Puzzles::SHOWN`].
    solved: Vec<u8>,
}

impl Puzzles {
    /// Solved after the solution was shown.
    pub const SHOWN: u8 = 9;

    pub fn tries(&self, index: usize) -> u8 {
        self.solved.get(index).copied().unwrap_or(0)
    }

    pub fn forget(&mut self) {
        (self.furthest, self.solved) = (0, Vec::new());
    }

    fn mark(&mut self, index: usize, tries: u8) {
        if self.tries(index) == 0 && tries > 0 {
            self.solved.resize(self.solved.len().max(index + 1), 0);
            self.solved[index] = tries;
        }
    }
}

impl Session {
    /// The day by UTC, so that it is the same for everyone.
    pub(in crate::session) fn today(&self) -> u64 {
        self.world.date() / DAY
    }

    pub(in crate::session) fn daily_puzzle(&self) -> usize {
        (self.today() * STRIDE % DAYS) as usize
    }

    /// Takes in what other tabs have done, so that this one never writes it back.
    pub(in crate::session) fn recall_puzzles(&mut self) {
        let Some(shelf) = &mut self.shelf else { return };
        if let Some(furthest) = shelf.setting("puzzle").and_then(|it| it.parse().ok()) {
            self.puzzles.furthest = furthest;
        }
        let solved = shelf.setting("solved").unwrap_or_default();
        for (index, digit) in solved.chars().enumerate() {
            (self.puzzles).mark(index, digit.to_digit(10).unwrap_or(0) as u8);
        }
    }

    /// Opens a puzzle, or the furthest one that any tab has come to. Past the last, they begin again.
    pub(in crate::session) fn open_puzzle(&mut self, wanted: Option<usize>) -> Outcome {
        self.recall_puzzles();
        let (furthest, records) = (self.puzzles.furthest, &self.puzzles.records);
        let (index, progress) = match wanted.unwrap_or(furthest) {
            index if index >= records.len() => (0, 0),
            // One that is picked from further on, as the daily one is, leaves the course as it was.
            index if index == furthest + 1 => (index, index),
            index => (index, furthest),
        };
        let exercise = Exercise::puzzle(records.get(index).map_or("", String::as_str), index)?;
        self.enter(Mode::Exercise(exercise));
        self.puzzles.furthest = progress;
        if let Some(shelf) = self.shelf.as_mut().filter(|_| progress != furthest) {
            shelf.store_setting("puzzle", Value::Number(progress as u64));
        }
        Ok(())
    }

    /// Only the first solving counts.
    pub(super) fn mark_solved(&mut self, index: usize, tries: u8) {
        if self.puzzles.tries(index) > 0 {
            return;
        }
        self.recall_puzzles();
        self.puzzles.mark(index, tries);
        let digits = self.puzzles.solved.iter().map(|it| char::from(b'0' + it));
        if let Some(shelf) = &mut self.shelf {
            shelf.store_setting("solved", Value::Text(&String::from_iter(digits)));
        }
    }
}
