//! The two boards, the two endings, and the route round a board.

use super::{Hole, Row, Side};

/// Which board and which ending a game is played with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Variant {
    pub boat: Boat,
    pub ending: Ending,
}

impl Variant {
    pub const ALL: [Variant; 4] = [
        Variant::new(Boat::Daldosa, Ending::All),
        Variant::new(Boat::Daldosa, Ending::Short),
        Variant::new(Boat::Daldos, Ending::All),
        Variant::new(Boat::Daldos, Ending::Short),
    ];

    pub const fn new(boat: Boat, ending: Ending) -> Variant {
        Variant { boat, ending }
    }
}

/// When a side has lost.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[cfg_attr(feature = "boundary", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// When it has no pegs.
    #[default]
    All,
    /// When it is down to one peg.
    Short,
}

/// The size of the board.
///
/// A side's route is counted in *steps*. Step 0 is the prow end of its home row; then come the
/// rest of that row, the middle row and the enemy row, which leads back to the middle row.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[cfg_attr(feature = "boundary", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Boat {
    /// The Norwegian board: 12 + 13 + 12 holes.
    #[default]
    Daldosa = 12,
    /// The Danish board: 16 + 17 + 16 holes.
    Daldos = 16,
}

impl Boat {
    /// The pegs that a side starts with, which is also the length of a home row.
    #[inline]
    pub const fn pegs(self) -> u8 {
        self as u8
    }

    #[inline]
    pub const fn hole_count(self) -> u8 {
        3 * self.pegs() + 1
    }

    pub const fn row_length(self, row: Row) -> u8 {
        self.pegs() + matches!(row, Row::Middle) as u8
    }

    pub const fn has(self, hole: Hole) -> bool {
        hole.number >= 1 && hole.number <= self.row_length(hole.row)
    }

    /// Every hole in the order of the notation: rows a, m and b, each from stern to prow.
    pub fn holes(self) -> impl Iterator<Item = Hole> {
        Row::ALL
            .into_iter()
            .flat_map(move |row| (0..self.row_length(row)).map(move |n| Hole::new(row, n + 1)))
    }

    /// Where a hole of this boat lies on a side's route.
    pub fn step_of(self, side: Side, hole: Hole) -> u8 {
        match hole.row {
            Row::Middle => self.pegs() + hole.number - 1,
            row if row == side.home() => self.pegs() - hole.number,
            _ => self.hole_count() - hole.number,
        }
    }

    /// The hole at a step of a side's route.
    pub fn hole_at(self, side: Side, step: u8) -> Hole {
        let pegs = self.pegs();
        if step < pegs {
            Hole::new(side.home(), pegs - step)
        } else if step <= 2 * pegs {
            Hole::new(Row::Middle, step - pegs + 1)
        } else {
            Hole::new(side.other().home(), self.hole_count() - step)
        }
    }

    /// The step that lies `distance` holes on, for a distance of less than a lap.
    #[inline]
    pub const fn advance(self, step: u8, distance: u8) -> u8 {
        let ahead = step + distance;
        if ahead < self.hole_count() {
            ahead
        } else {
            ahead - (2 * self.pegs() + 1)
        }
    }

    /// A set of steps with the first eight middle holes repeated past the end of the route, so
    /// that two dice can be played from any step by shifting alone.
    #[inline]
    pub const fn unroll(self, steps: u64) -> u64 {
        steps | (((steps >> self.pegs()) & 0xff) << self.hole_count())
    }

    /// A set of steps with those past the end of the route brought round to the middle row.
    #[inline]
    pub const fn roll_up(self, steps: u64) -> u64 {
        (steps & ((1 << self.hole_count()) - 1)) | ((steps >> self.hole_count()) << self.pegs())
    }

    /// The holes that a side's peg comes to after `from`, without end.
    pub fn route(self, side: Side, from: Hole) -> impl Iterator<Item = Hole> {
        let mut step = self.step_of(side, from);
        std::iter::repeat_with(move || {
            step = self.advance(step, 1);
            self.hole_at(side, step)
        })
    }

    /// The same set of holes as steps of the other side's route.
    #[inline]
    pub const fn mirror(self, steps: u64) -> u64 {
        let row = (1 << self.pegs()) - 1;
        let far = 2 * self.pegs() + 1;
        let middle = ((row << 1) | 1) << self.pegs();
        (steps & middle) | ((steps & row) << far) | (steps >> far)
    }
}
