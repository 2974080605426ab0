//! The ways to judge a board: the net, the search over it, and rollouts.

use super::Search;
use crate::rules::{Board, Position, Side};

pub(crate) trait Evaluator {
    /// The winning chance of `side`, which is to throw or has won.
    fn value(&self, search: &mut Search, board: &Board, side: Side) -> f32;

    /// The chance of `side` in a position with no dice to play.
    fn rate(&self, search: &mut Search, position: &Position, side: Side) -> f32 {
        let value = self.value(search, &position.board(), position.side());
        if position.side() == side {
            value
        } else {
            1.0 - value
        }
    }
}

/// Looks so many throws ahead. With none, it is the net or the table alone.
pub(crate) struct Lookahead(pub usize);

impl Evaluator for Lookahead {
    fn value(&self, search: &mut Search, board: &Board, side: Side) -> f32 {
        search.value(board, side, self.0)
    }
}
