//! Lessons and puzzles. Each is a game record: its dice fall, the other side plays as recorded,
//! and the learner must leave the same board after each throw, by whatever legal moves.

use super::figure::path_of;
use super::{Seats, Table};
use crate::record::{Game, Turn};
use crate::rules::{Move, Side};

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

impl Table {
    pub fn exercise(solution: Game, learner: Side) -> Table {
        let mut table = Table::new(Game::new(solution.start()), 0);
        table.script(solution.throws().collect());
        // The level only seats a computer; the solution makes its moves.
        table.seats = Seats {
            level: Some(1),
            human: learner,
        };
        table.solution = Some(solution);
        table
    }

    /// How the exercise stands, if this is one.
    pub fn verdict(&self) -> Option<Verdict> {
        let (solution, position) = (self.solution.as_ref()?, self.game.position());
        Some(
            match self.model_turn().filter(|_| position.dice().is_none()) {
                Some(model) if solution.position_at(model.ends) != position => Verdict::Missed,
                Some(model) if model.ends == solution.moments().len() => Verdict::Solved,
                None if solution.moments().is_empty() => Verdict::Solved,
                _ => Verdict::Open,
            },
        )
    }

    /// Takes back the latest throw's moves, and points out the solution's if asked to.
    pub fn retry(&mut self, with_solution: bool) {
        let (Some(turn), Some(model)) = (self.game.turns().pop(), self.model_turn()) else {
            return;
        };
        self.rewind(turn.begins);
        if with_solution {
            self.pointers.arrows = model
                .moves
                .iter()
                .map(|&leg| path_of(&model.thrown, leg))
                .collect();
        }
    }

    /// The solution's next move in the throw being played.
    pub(super) fn model_move(&self) -> Option<Move> {
        self.model_turn()?
            .moves
            .get(self.game.turns().last()?.moves.len())
            .copied()
    }

    /// How the solution plays the latest throw.
    fn model_turn(&self) -> Option<Turn> {
        let solution = self.solution.as_ref()?;
        solution
            .turns()
            .into_iter()
            .nth(self.game.turns().len().checked_sub(1)?)
    }
}
