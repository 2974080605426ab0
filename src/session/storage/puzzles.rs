//! Which puzzles have been solved.

use super::Storage;
use crate::session::Field;

#[derive(Default)]
pub(in crate::session) struct PuzzleProgress {
    /// The furthest that the player has come by going from one to the next.
    pub furthest: usize,
    /// A digit for each: 0 if unsolved, else the try that solved it, or [`Self::SHOWN`].
    solved: Vec<u8>,
}

impl PuzzleProgress {
    /// Solved after the solution was shown.
    pub const SHOWN: u8 = 9;

    pub fn tries(&self, index: usize) -> u8 {
        self.solved.get(index).copied().unwrap_or(0)
    }

    /// Only the first solving counts.
    fn mark(&mut self, index: usize, tries: u8) {
        if self.tries(index) == 0 && tries > 0 {
            self.solved.resize(self.solved.len().max(index + 1), 0);
            self.solved[index] = tries;
        }
    }
}

impl Storage {
    /// Takes in what other tabs have solved, so that this one never writes over it.
    pub fn refresh_puzzles(&mut self) {
        if let Some(furthest) = self.setting("puzzle") {
            self.puzzles.furthest = furthest;
        }
        let solved: String = self.setting("solved").unwrap_or_default();
        for (index, digit) in solved.chars().enumerate() {
            (self.puzzles).mark(index, digit.to_digit(10).unwrap_or(0) as u8);
        }
    }

    pub fn set_furthest_puzzle(&mut self, index: usize) {
        if std::mem::replace(&mut self.puzzles.furthest, index) != index {
            self.set_setting("puzzle", Field::Number(index as u64));
        }
    }

    pub fn mark_solved(&mut self, index: usize, tries: u8) {
        if self.puzzles.tries(index) == 0 {
            self.refresh_puzzles();
            self.puzzles.mark(index, tries);
            let digits = self.puzzles.solved.iter().map(|it| char::from(b'0' + it));
            self.set_setting("solved", Field::Text(&String::from_iter(digits)));
        }
    }
}
