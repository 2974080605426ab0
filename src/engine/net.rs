//! The value net: sparse inputs, a wide layer, and a narrow head for each phase of the game.
//!
//! It runs in integers, so every processor and every browser gives the same answer to the bit.

use super::codec::{DataError, Format};
use super::duel;
use super::features::{self, Inputs, PHASES};
use super::kernel::{self, Row};
use crate::rules::{Board, Boat, Side};

/// The units of the first layer, and of a head.
pub const WIDE: usize = 128;
pub const NARROW: usize = 16;
/// A head holds a row of weights for each unit, their biases, their output weights and a last bias.
pub const HEAD_SIZE: usize = NARROW * (WIDE + 2) + 1;
/// The integers that stand for 1.0 in the first layer, and in a head.
pub const WIDE_ONE: i32 = 256;
pub const HEAD_ONE: i32 = 1024;
/// A unit of the first layer is held between 0 and this many times 1.0.
pub const CEILING: i32 = 4;
/// A unit of a head passes on this fraction of a negative sum, so that training cannot kill it.
pub const LEAK: i32 = 8;

const GAME_FORMAT: Format = Format {
    name: "net weights",
    magic: *b"DNET",
    version: 1,
};
const DUEL_FORMAT: Format = Format {
    magic: *b"DUEL",
    ..GAME_FORMAT
};

/// The positions that a net is for, which decides its inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Any on this board, under either ending.
    Game(Boat),
    /// Two pegs against two in the standard game.
    Duel,
}

impl Scope {
    pub const fn boat(self) -> Boat {
        match self {
            Scope::Game(boat) => boat,
            Scope::Duel => duel::DUEL.boat,
        }
    }

    pub const fn input_count(self) -> usize {
        match self {
            Scope::Game(boat) => features::input_count(boat),
            Scope::Duel => duel::INPUT_COUNT,
        }
    }

    /// How many weights its net has: a row for each input, and then the heads.
    pub const fn weight_count(self) -> usize {
        self.input_count() * WIDE + PHASES * HEAD_SIZE
    }

    /// Adds the inputs that are on when `side` is to throw, and returns the phase.
    #[inline]
    pub fn encode(self, board: &Board, side: Side, inputs: &mut Inputs) -> usize {
        match self {
            Scope::Game(_) => features::encode(board, side, inputs),
            Scope::Duel => duel::encode(board, side, inputs),
        }
    }
}

#[derive(Clone)]
struct Head {
    rows: [Row; NARROW],
    biases: [i16; NARROW],
    outputs: [i16; NARROW],
    bias: i16,
}

/// A trained estimate of the winning chance.
#[derive(Clone)]
pub struct Net {
    scope: Scope,
    rows: Vec<Row>,
    heads: Vec<Head>,
}

impl Net {
    pub fn from_weights(scope: Scope, weights: &[i16]) -> Result<Net, DataError> {
        if weights.len() != scope.weight_count() {
            return Err(DataError::Damaged);
        }
        let (rows, heads) = weights.split_at(scope.input_count() * WIDE);
        let head = |weights: &[i16]| {
            let (rows, rest) = weights.as_chunks();
            Head {
                rows: std::array::from_fn(|unit| Row(rows[unit])),
                biases: std::array::from_fn(|unit| rest[unit]),
                outputs: std::array::from_fn(|unit| rest[NARROW + unit]),
                bias: rest[2 * NARROW],
            }
        };
        Ok(Net {
            scope,
            rows: rows.as_chunks().0.iter().copied().map(Row).collect(),
            heads: heads.chunks(HEAD_SIZE).map(head).collect(),
        })
    }

    /// The weights, in the order that [`from_weights`](Self::from_weights) takes.
    pub fn weights(&self) -> impl Iterator<Item = i16> {
        let heads = self.heads.iter().flat_map(|head| {
            let rows = head.rows.iter().flat_map(|row| row.0);
            rows.chain(head.biases)
                .chain(head.outputs)
                .chain([head.bias])
        });
        self.rows.iter().flat_map(|row| row.0).chain(heads)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Net, DataError> {
        if bytes.starts_with(&DUEL_FORMAT.magic) {
            return Net::from_weights(Scope::Duel, &DUEL_FORMAT.read(bytes)?.1);
        }
        let (boat, weights) = GAME_FORMAT.read(bytes)?;
        Net::from_weights(Scope::Game(boat), &weights)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let format = match self.scope {
            Scope::Game(_) => GAME_FORMAT,
            Scope::Duel => DUEL_FORMAT,
        };
        format.write(self.scope.boat(), self.weights())
    }

    pub const fn scope(&self) -> Scope {
        self.scope
    }

    /// The winning chance of `side`, which is to throw on a board within the net's scope.
    pub fn chance(&self, board: &Board, side: Side) -> f32 {
        let mut inputs = Inputs::new();
        let head = &self.heads[self.scope.encode(board, side, &mut inputs)];
        let sums = kernel::forward(&self.rows, &inputs, &head.rows);

        const UNIT_ONE: i64 = (WIDE_ONE * HEAD_ONE * LEAK) as i64;
        let mut total = i64::from(head.bias) * UNIT_ONE;
        for ((sum, bias), output) in sums.into_iter().zip(head.biases).zip(head.outputs) {
            let sum = i64::from(sum) + i64::from(bias) * i64::from(WIDE_ONE);
            total += sum.max(sum * i64::from(LEAK)) * i64::from(output);
        }
        let odds = exp(total as f32 / (UNIT_ONE * i64::from(HEAD_ONE)) as f32);
        odds / (1.0 + odds)
    }
}

/// Close to e^x, from operations that round alike everywhere; the standard library's need not.
#[inline]
pub fn exp(x: f32) -> f32 {
    (0..8).fold(1.0 + x.clamp(-14.0, 14.0) / 256.0, |power, _| power * power)
}
