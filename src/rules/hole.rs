//! The two sides and the names of the holes.

/// One of the two players.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[cfg_attr(feature = "boundary", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Side {
    A,
    B,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::A, Side::B];

    #[inline]
    pub const fn other(self) -> Side {
        match self {
            Side::A => Side::B,
            Side::B => Side::A,
        }
    }

    /// 0 for side a and 1 for side b, for arrays with an entry a side.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn home(self) -> Row {
        match self {
            Side::A => Row::A,
            Side::B => Row::B,
        }
    }
}

/// One of the three rows that run the length of the boat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Row {
    A,
    Middle,
    B,
}

impl Row {
    pub const ALL: [Row; 3] = [Row::A, Row::Middle, Row::B];
}

/// A hole, numbered from 1 at the stern. [`Boat::has`](super::Boat::has) tells whether it exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hole {
    pub row: Row,
    pub number: u8,
}

impl Hole {
    pub const fn new(row: Row, number: u8) -> Hole {
        Hole { row, number }
    }
}
