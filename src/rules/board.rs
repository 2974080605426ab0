//! The pegs on the boat, as bitboards, and what one die can do with them.

use super::{Boat, Die, Ending, Hole, Side, Variant};

/// What stands in a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Peg {
    pub side: Side,
    pub awake: bool,
}

/// Why some pegs are no board that a game could reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("this board has no hole {0}")]
    NoSuchHole(Hole),
    #[error("two pegs stand in {0}")]
    SharedHole(Hole),
    #[error("the sleeper in {0} is outside its home row")]
    SleeperAway(Hole),
    #[error("side {0} has too many pegs")]
    TooManyPegs(Side),
    #[error("the woken peg in {0} is on the prow side of one of its own sleepers")]
    WokenBehindSleeper(Hole),
}

/// The pegs of both sides. A side's masks have a bit for each step of its own route
/// (see [`Boat`]), so that moving is a shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pegs: [u64; 2],
    asleep: [u64; 2],
    variant: Variant,
}

impl Board {
    /// Every peg asleep at home.
    pub const fn start(variant: Variant) -> Board {
        let home = (1 << variant.boat.pegs()) - 1;
        Board {
            pegs: [home; 2],
            asleep: [home; 2],
            variant,
        }
    }

    /// A board with just these pegs.
    pub fn with_pegs(variant: Variant, pegs: &[(Hole, Peg)]) -> Result<Board, BoardError> {
        let mut board = Board {
            pegs: [0; 2],
            asleep: [0; 2],
            variant,
        };
        for &(hole, Peg { side, awake }) in pegs {
            if !variant.boat.has(hole) {
                return Err(BoardError::NoSuchHole(hole));
            } else if board.peg(hole).is_some() {
                return Err(BoardError::SharedHole(hole));
            } else if !awake && hole.row != side.home() {
                return Err(BoardError::SleeperAway(hole));
            }
            let bit = 1 << variant.boat.step_of(side, hole);
            board.pegs[side.index()] |= bit;
            board.asleep[side.index()] |= if awake { 0 } else { bit };
        }
        for side in Side::BOTH {
            let hindmost = board.awake(side).trailing_zeros();
            if board.count(side) > variant.boat.pegs() {
                return Err(BoardError::TooManyPegs(side));
            } else if board.asleep(side).checked_shr(hindmost).unwrap_or(0) != 0 {
                let hole = variant.boat.hole_at(side, hindmost as u8);
                return Err(BoardError::WokenBehindSleeper(hole));
            }
        }
        Ok(board)
    }

    /// The board with one hole changed, whatever the rules say of that.
    pub(super) fn unchecked_with(mut self, hole: Hole, peg: Option<Peg>) -> Board {
        for side in Side::BOTH {
            let (at, bit) = (side.index(), 1 << self.boat().step_of(side, hole));
            let own = peg.filter(|peg| peg.side == side);
            self.pegs[at] = (self.pegs[at] & !bit) | own.map_or(0, |_| bit);
            self.asleep[at] &= !bit;
            self.asleep[at] |= own.filter(|peg| !peg.awake).map_or(0, |_| bit);
        }
        self
    }

    #[inline]
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    #[inline]
    pub const fn boat(&self) -> Boat {
        self.variant.boat
    }

    /// The steps on which a side has pegs.
    #[inline]
    pub const fn pegs(&self, side: Side) -> u64 {
        self.pegs[side.index()]
    }

    #[inline]
    pub const fn asleep(&self, side: Side) -> u64 {
        self.asleep[side.index()]
    }

    #[inline]
    pub const fn awake(&self, side: Side) -> u64 {
        self.pegs(side) & !self.asleep(side)
    }

    #[inline]
    pub const fn count(&self, side: Side) -> u8 {
        self.pegs(side).count_ones() as u8
    }

    #[inline]
    pub const fn has_lost(&self, side: Side) -> bool {
        let pegs = self.pegs(side);
        match self.variant.ending {
            Ending::All => pegs == 0,
            Ending::Short => pegs & pegs.wrapping_sub(1) == 0,
        }
    }

    /// The peg in a hole, if the hole exists and has one.
    pub fn peg(&self, hole: Hole) -> Option<Peg> {
        if !self.boat().has(hole) {
            return None;
        }
        Side::BOTH.into_iter().find_map(|side| {
            let bit = 1 << self.boat().step_of(side, hole);
            let awake = self.asleep(side) & bit == 0;
            (self.pegs(side) & bit != 0).then_some(Peg { side, awake })
        })
    }

    /// The holes that hold a side's pegs, hindmost first.
    pub fn holes(&self, side: Side) -> impl Iterator<Item = Hole> + use<> {
        let boat = self.boat();
        Steps(self.pegs(side)).map(move |step| boat.hole_at(side, step))
    }

    /// The bit of the sleeper nearest the stern, or 0 when none sleeps.
    #[inline]
    pub const fn first_sleeper(&self, side: Side) -> u64 {
        let asleep = self.asleep(side);
        asleep & (1 << (asleep | 1).ilog2())
    }

    /// The steps from which no friend is in the way of a die.
    #[inline]
    pub const fn unblocked(&self, side: Side, die: Die) -> u64 {
        let friends = self.boat().unroll(self.pegs(side));
        // Branch-free, since random dice defeat branch prediction.
        let within_two = (friends >> 1) | (friends >> (2 - (die.pips() == 1) as u8));
        !(within_two | (within_two >> die.pips().saturating_sub(2)))
    }

    /// The steps of the pegs that a die can move, whatever becomes of the other die.
    #[inline]
    pub const fn movers(&self, side: Side, die: Die) -> u64 {
        let wakes = self.first_sleeper(side) & ((die.pips() == 1) as u64).wrapping_neg();
        (self.awake(side) | wakes) & self.unblocked(side, die)
    }

    /// The board after one of the [`movers`](Self::movers) has moved.
    #[inline]
    pub(super) const fn moved(mut self, side: Side, from: u8, die: Die) -> Board {
        let (own, enemy) = (side.index(), side.other().index());
        let to = self.boat().roll_up(1 << (from + die.pips()));
        let taken = self.boat().mirror(to);
        self.pegs[own] ^= (1 << from) | to;
        self.asleep[own] &= !(1 << from);
        self.pegs[enemy] &= !taken;
        self.asleep[enemy] &= !taken;
        self
    }
}

/// The steps in a mask, lowest first.
#[derive(Clone, Copy, Debug)]
pub struct Steps(pub u64);

impl Iterator for Steps {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let step = (self.0 != 0).then(|| self.0.trailing_zeros() as u8);
        self.0 &= self.0.wrapping_sub(1);
        step
    }
}
