//! A board, whose turn it is and the dice left to play.

use arrayvec::ArrayVec;

use super::{Board, Dice, Die, Hole, Hop, Illegal, NotationError, Side, Throw, Variant};

/// One die's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub from: Hole,
    pub to: Hole,
    pub captures: bool,
}

/// A legal way to play out the dice, and the position that it leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub moves: ArrayVec<Move, 2>,
    pub after: Position,
}

/// A valid moment in a game. Once the game is won, [`side`](Self::side) is the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    side: Side,
    dice: Option<Dice>,
}

impl Position {
    /// The usual start, with `side` to throw.
    pub const fn start(variant: Variant, side: Side) -> Position {
        Position {
            board: Board::start(variant),
            side,
            dice: None,
        }
    }

    pub fn new(board: Board, side: Side, dice: Option<Dice>) -> Result<Position, NotationError> {
        if board.has_lost(side) {
            Err(NotationError::SideHasLost(side))
        } else if board.has_lost(side.other()) && dice.is_some() {
            Err(NotationError::DiceAfterEnd)
        } else {
            Ok(Position { board, side, dice })
        }
    }

    pub(super) const fn unchecked(board: Board, side: Side, dice: Option<Dice>) -> Position {
        Position { board, side, dice }
    }

    pub const fn board(&self) -> Board {
        self.board
    }

    pub const fn variant(&self) -> Variant {
        self.board.variant()
    }

    pub const fn side(&self) -> Side {
        self.side
    }

    /// The dice left to play; none before the throw.
    pub const fn dice(&self) -> Option<Dice> {
        self.dice
    }

    pub fn winner(&self) -> Option<Side> {
        self.board.has_lost(self.side.other()).then_some(self.side)
    }

    /// The position once the dice have fallen.
    pub fn thrown(&self, throw: Throw) -> Result<Position, Illegal> {
        match self.dice_to_play() {
            Err(Illegal::NotThrown) => Ok(Position {
                dice: Some(Dice::Both(throw)),
                ..*self
            }),
            Err(over) => Err(over),
            Ok(_) => Err(Illegal::AlreadyThrown),
        }
    }

    /// The dice left to play, or why there are none.
    pub fn dice_to_play(&self) -> Result<Dice, Illegal> {
        match self.winner() {
            Some(_) => Err(Illegal::GameOver),
            None => self.dice.ok_or(Illegal::NotThrown),
        }
    }

    /// Every legal way to play out the dice. Empty before the throw and for a lost throw.
    pub fn plays(&self) -> Vec<Play> {
        let mut plays = Vec::new();
        if let Some(dice) = self.dice {
            self.board.for_each_play(self.side, dice, |hops, board| {
                plays.push(Play {
                    moves: self.moves_of(hops),
                    after: self.played_out(board, dice),
                });
            });
        }
        plays
    }

    /// Names the holes of a sequence from [`Board::for_each_play`].
    pub fn moves_of(&self, hops: &[Hop]) -> ArrayVec<Move, 2> {
        let (mut board, boat) = (self.board, self.board.boat());
        let mut moves = ArrayVec::new();
        for hop in hops {
            let to = boat.hole_at(self.side, boat.advance(hop.from, hop.die.pips()));
            let captures = board.peg(to).is_some();
            moves.push(Move {
                from: boat.hole_at(self.side, hop.from),
                to,
                captures,
            });
            board = board.moved(self.side, hop.from, hop.die);
        }
        moves
    }

    /// The legal next moves. Empty before the throw, for a lost throw and after the end.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves: Vec<Move> = self.plays().iter().map(|play| play.moves[0]).collect();
        moves.dedup();
        moves
    }

    /// Whether dice are thrown and none can be played.
    pub fn is_lost_throw(&self) -> bool {
        self.dice.is_some() && self.playable_die().is_none()
    }

    /// Whether there is something to play, and every way to play it leaves the same board.
    pub fn is_forced(&self) -> bool {
        let plays = self.plays();
        plays
            .first()
            .is_some_and(|first| plays.iter().all(|play| play.after == first.after))
    }

    /// The legal move between two holes, or why there is none.
    pub fn find_move(&self, from: Hole, to: Hole) -> Result<Move, Illegal> {
        let legal = self
            .legal_moves()
            .into_iter()
            .find(|m| (m.from, m.to) == (from, to));
        legal.ok_or_else(|| self.why_not(from, to))
    }

    /// The die that would carry a peg of the side to move from one hole of this board to another.
    pub fn die_between(&self, from: Hole, to: Hole) -> Option<Die> {
        let boat = self.board.boat();
        let mut ahead = boat.has(from).then(|| boat.route(self.side, from))?;
        Die::ALL.into_iter().find(|_| ahead.next() == Some(to))
    }

    /// The position after a move. A capture may be given as a plain move, but not the reverse.
    pub fn play(&self, wanted: Move) -> Result<Position, Illegal> {
        let dice = self.dice_to_play()?;
        let Move { from, to, captures } = self.find_move(wanted.from, wanted.to)?;
        if wanted.captures && !captures {
            return Err(Illegal::NothingToCapture(to));
        }
        let die = self.die_between(from, to).ok_or(Illegal::OutOfReach(to))?;
        let board = self
            .board
            .moved(self.side, self.board.boat().step_of(self.side, from), die);
        let midway = Position {
            board,
            side: self.side,
            dice: dice.without(die),
        };
        let goes_on = midway.winner().is_none() && midway.playable_die().is_some();
        Ok(if goes_on {
            midway
        } else {
            self.played_out(board, dice)
        })
    }

    /// The position after a lost throw.
    pub fn pass(&self) -> Result<Position, Illegal> {
        let dice = self.dice_to_play()?;
        match self.playable_die() {
            Some(die) => Err(Illegal::MustPlay(die)),
            None => Ok(self.played_out(self.board, dice)),
        }
    }

    /// One of the dice left that some peg can play.
    pub fn playable_die(&self) -> Option<Die> {
        self.dice?
            .faces()
            .into_iter()
            .find(|&die| self.board.movers(self.side, die) != 0)
    }

    fn played_out(&self, board: Board, dice: Dice) -> Position {
        Position {
            board,
            side: board.next_side(self.side, dice),
            dice: None,
        }
    }
}
