//! Pegs, a side and dice as someone has laid them out, whether or not the rules allow it.

use std::str::FromStr;

use super::notation::read_position;
use super::{Board, BoardError, Dice, Hole, NotationError, Peg, Position, Side, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrangement {
    board: Board,
    pub side: Side,
    pub dice: Option<Dice>,
}

impl Arrangement {
    pub fn variant(&self) -> Variant {
        self.board.variant()
    }

    pub fn peg(&self, hole: Hole) -> Option<Peg> {
        self.board.peg(hole)
    }

    pub fn put(&mut self, hole: Hole, peg: Option<Peg>) {
        if self.board.boat().has(hole) {
            self.board = self.board.unchecked_with(hole, peg);
        }
    }

    /// Moves the pegs to another board. Any in a hole that it lacks are left out.
    pub fn change_variant(&mut self, variant: Variant) {
        self.board = unchecked_board(variant, &self.pegs());
    }

    pub fn position(&self) -> Result<Position, NotationError> {
        let board = Board::with_pegs(self.variant(), &self.pegs())?;
        Position::new(board, self.side, self.dice)
    }

    /// For drawing and writing only: no move may be asked of it.
    pub fn unchecked(&self) -> Position {
        Position::unchecked(self.board, self.side, self.dice)
    }

    /// The holes that keep it from being a position.
    pub fn culprits(&self) -> Vec<Hole> {
        match Board::with_pegs(self.variant(), &self.pegs()) {
            Err(BoardError::SleeperAway(hole) | BoardError::WokenBehindSleeper(hole)) => vec![hole],
            // Any would do, but these are the first to leave home in a game.
            Err(BoardError::TooManyPegs(side)) => {
                let spare = self.board.count(side) - self.board.boat().pegs();
                let mut holes = Vec::from_iter(self.board.holes(side));
                let at_home = holes.iter().filter(|it| it.row == side.home()).count();
                holes[..at_home].reverse();
                holes.truncate(spare.into());
                holes
            }
            _ => Vec::new(),
        }
    }

    fn pegs(&self) -> Vec<(Hole, Peg)> {
        let holes = self.board.boat().holes();
        Vec::from_iter(holes.filter_map(|hole| Some((hole, self.peg(hole)?))))
    }
}

fn unchecked_board(variant: Variant, pegs: &[(Hole, Peg)]) -> Board {
    let peg_in = |hole| pegs.iter().find(|it| it.0 == hole).map(|it| it.1);
    let put = |board: Board, hole| board.unchecked_with(hole, peg_in(hole));
    variant.boat.holes().fold(Board::start(variant), put)
}

impl From<Position> for Arrangement {
    fn from(position: Position) -> Arrangement {
        Arrangement {
            board: position.board(),
            side: position.side(),
            dice: position.dice(),
        }
    }
}

impl FromStr for Arrangement {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Arrangement, NotationError> {
        let (board, side, dice) =
            read_position(text, |variant, pegs| Ok(unchecked_board(variant, pegs)))?;
        Ok(Arrangement { board, side, dice })
    }
}
