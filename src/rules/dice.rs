//! The long four-sided dice.

use arrayvec::ArrayVec;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{Boat, Side};

/// A face of a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Die {
    X = 1,
    II = 2,
    III = 3,
    IIII = 4,
}

impl Die {
    pub const ALL: [Die; 4] = [Die::X, Die::II, Die::III, Die::IIII];

    pub fn new(pips: u8) -> Option<Die> {
        Die::ALL.get(usize::from(pips).checked_sub(1)?).copied()
    }

    /// The number of holes that it moves a peg.
    #[inline]
    pub const fn pips(self) -> u8 {
        self as u8
    }

    /// What is carved on the face. Danish dice show A in place of X.
    pub const fn mark(self, boat: Boat) -> &'static str {
        match (self, boat) {
            (Die::X, Boat::Daldosa) => "X",
            (Die::X, Boat::Daldos) => "A",
            (Die::II, _) => "II",
            (Die::III, _) => "III",
            (Die::IIII, _) => "IIII",
        }
    }
}

/// Two dice as they fell, lower first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Throw {
    low: Die,
    high: Die,
}

impl Throw {
    /// The ten distinct throws.
    pub const ALL: [Throw; 10] = [
        Throw::new(Die::X, Die::X),
        Throw::new(Die::X, Die::II),
        Throw::new(Die::X, Die::III),
        Throw::new(Die::X, Die::IIII),
        Throw::new(Die::II, Die::II),
        Throw::new(Die::II, Die::III),
        Throw::new(Die::II, Die::IIII),
        Throw::new(Die::III, Die::III),
        Throw::new(Die::III, Die::IIII),
        Throw::new(Die::IIII, Die::IIII),
    ];

    #[inline]
    pub const fn new(one: Die, other: Die) -> Throw {
        if one.pips() <= other.pips() {
            Throw {
                low: one,
                high: other,
            }
        } else {
            Throw {
                low: other,
                high: one,
            }
        }
    }

    /// A fair throw from the lowest four of some random bits.
    #[inline]
    pub const fn from_bits(bits: u32) -> Throw {
        Throw::new(
            Die::ALL[bits as usize & 3],
            Die::ALL[(bits as usize >> 2) & 3],
        )
    }

    #[inline]
    pub const fn low(self) -> Die {
        self.low
    }

    #[inline]
    pub const fn high(self) -> Die {
        self.high
    }

    pub const fn total(self) -> u8 {
        self.low.pips() + self.high.pips()
    }

    /// How many of the 16 ways that two dice can fall give this throw.
    #[inline]
    pub const fn ways(self) -> u8 {
        if self.low.pips() == self.high.pips() {
            1
        } else {
            2
        }
    }
}

/// The dice that are still to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dice {
    Both(Throw),
    One(Die),
    /// The second X of a double X, after which the same side throws again.
    LastX,
}

impl Dice {
    /// The faces, lower first.
    pub fn faces(self) -> ArrayVec<Die, 2> {
        match self {
            Dice::Both(throw) => [throw.low, throw.high].into(),
            Dice::One(die) => [die].into_iter().collect(),
            Dice::LastX => [Die::X].into_iter().collect(),
        }
    }

    /// Whether the same side throws again once these are played.
    #[inline]
    pub const fn earns_throw(self) -> bool {
        matches!(self, Dice::LastX | Dice::Both(Throw { high: Die::X, .. }))
    }

    /// What is left once `die` is played.
    pub fn without(self, die: Die) -> Option<Dice> {
        match self {
            Dice::Both(_) if self.earns_throw() => Some(Dice::LastX),
            Dice::Both(Throw { low, high }) => Some(Dice::One(if die == low { high } else { low })),
            Dice::One(_) | Dice::LastX => None,
        }
    }
}

/// The dice of one game. The nth throw depends on the seed and on n alone, so neither the
/// opponent nor an undo can change what falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiceCup {
    pub seed: u64,
}

impl DiceCup {
    /// The throws for who starts lie this far along the sequence, beyond any game.
    const CONTEST: u64 = 1 << 40;

    /// The throw with this number, counted from 0.
    pub fn throw(self, number: u64) -> Throw {
        let mut generator = Pcg32::seed_from_u64(self.seed);
        generator.advance(number);
        Throw::from_bits(generator.next_u32())
    }

    /// Who starts, and the throws of sides a and b that settled it. A tie is thrown again.
    pub fn contest(self) -> (Side, [Throw; 2]) {
        let mut number = Self::CONTEST;
        loop {
            let [a, b] = [self.throw(number), self.throw(number + 1)];
            if a.total() != b.total() {
                return (
                    if a.total() > b.total() {
                        Side::A
                    } else {
                        Side::B
                    },
                    [a, b],
                );
            }
            number += 2;
        }
    }
}
