//! Lessons and puzzles. Each is a game record: its dice fall, the other side plays as recorded,
//! and the learner must leave the same board after each throw, by whatever legal moves.

use super::dice_source::DiceSource;
use super::figure::path_of;
use super::sitting::Run;
use super::{Seating, Sitting};
use crate::record::{Game, Turn};
use crate::rules::Side;

/// How an exercise stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "board", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "board", serde(rename_all = "lowercase"))]
pub enum Verdict {
    Open,
    Solved,
    /// The last throw was played legally, but not as in the solution.
    Missed,
}

/// The model play of an exercise.
#[derive(Clone, Debug)]
pub(crate) struct Solution(pub Game);

impl Solution {
    /// Lays the exercise out for a learner to try.
    pub fn attempt(&self, learner: Side) -> Sitting {
        let dice = DiceSource::Script(self.0.throws().collect());
        Sitting::with_dice(Game::new(self.0.start()), Seating::learner(learner), dice)
    }

    pub fn verdict(&self, attempt: &Sitting) -> Verdict {
        let (solution, position) = (&self.0, attempt.position());
        let played_out = position.dice().is_none();
        match self.model_turn(attempt).filter(|_| played_out) {
            Some(model) if solution.position_at(model.ends) != position => Verdict::Missed,
            Some(model) if model.ends == solution.moments().len() => Verdict::Solved,
            None if solution.moments().is_empty() => Verdict::Solved,
            _ => Verdict::Open,
        }
    }

    /// Follows each change of an attempt: stops it at a verdict, or gives the other side its moves.
    pub fn direct(&self, attempt: &mut Sitting) {
        if self.verdict(attempt) != Verdict::Open {
            attempt.run = Run::Halted;
        } else if let (Some(model), Some(turn)) =
            (self.model_turn(attempt), attempt.game.turns().pop())
        {
            attempt.plan = Vec::from_iter(model.moves.get(turn.moves.len()).copied());
        }
    }

    /// Takes back the latest throw's moves, and points out the solution's if asked to.
    pub fn retry(&self, attempt: &mut Sitting, shown: bool) {
        let (Some(turn), Some(model)) = (attempt.game.turns().pop(), self.model_turn(attempt))
        else {
            return;
        };
        attempt.rewind(turn.begins);
        if shown {
            let ways = model.moves.iter().map(|&leg| path_of(&model.thrown, leg));
            attempt.pointers.arrows = ways.collect();
        }
    }

    /// How the solution plays the latest throw.
    fn model_turn(&self, attempt: &Sitting) -> Option<Turn> {
        let latest = attempt.game.turns().len().checked_sub(1)?;
        self.0.turns().into_iter().nth(latest)
    }
}
