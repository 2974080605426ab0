//! The exact winning chances with three pegs or fewer on the board.

use super::codec::{DataError, Format};
use super::mean;
use crate::rules::{Board, Boat, Dice, Ending, Side};

const FORMAT: Format = Format {
    name: "ending tables",
    magic: *b"DEND",
    version: 1,
};

/// Chances are kept in parts of this, which puts each within 0.00032 of the truth.
const CERTAIN: i16 = 1600;

/// A lone peg's run of double X is followed this far. A longer one comes once in 65,536 throws.
const DOUBLE_XS: u8 = 4;

/// A side's one or two pegs. A peg's *place* is its step, plus the length of a home row if it is
/// awake. A lone peg is both `rear` and `front`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    pub rear: usize,
    pub front: usize,
}

impl Pair {
    /// How many places a board has.
    pub const fn places(boat: Boat) -> usize {
        (boat.pegs() + boat.hole_count()) as usize
    }

    #[inline]
    pub fn of(board: &Board, side: Side) -> Pair {
        let place = |step: u32| {
            let awake = (board.awake(side) >> step) as usize & 1;
            step as usize + awake * usize::from(board.boat().pegs())
        };
        let pegs = board.pegs(side);
        Pair {
            rear: place(pegs.trailing_zeros()),
            front: place(pegs.ilog2()),
        }
    }
}

/// The table for one board. Under the short ending, no game gets this far.
#[derive(Clone)]
pub struct Endings {
    boat: Boat,
    /// The chance of one or two pegs that are to throw against a lone peg, by the three places.
    /// A lone peg's chance against two is worked out from these, which halves the file.
    chances: Vec<i16>,
}

impl Endings {
    /// The file of a table. `exact` is given the pegs of the side to throw and then the lone peg,
    /// and gives nothing where they make no board.
    pub fn tabulate(boat: Boat, exact: impl Fn(Pair, Pair) -> Option<f32>) -> Vec<u8> {
        let mut corrections = Vec::new();
        Endings::fill(boat, |thrower, waiter, guess| {
            let parts = |chance: f32| (chance * f32::from(CERTAIN)).round() as i16;
            let correction = exact(thrower, waiter).map_or(0, |chance| parts(chance) - guess);
            corrections.push(correction);
            Some(correction)
        });
        FORMAT.write(boat, corrections)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Endings, DataError> {
        let (boat, corrections) = FORMAT.read(bytes)?;
        let mut corrections = corrections.into_iter();
        Endings::fill(boat, |_, _, _| corrections.next())
            .filter(|_| corrections.next().is_none())
            .ok_or(DataError::Damaged)
    }

    /// Guesses each entry from its seven neighbours that come before it, and asks for the
    /// correction. A file holds just the corrections, most of which are tiny.
    fn fill(
        boat: Boat,
        mut correct: impl FnMut(Pair, Pair, i16) -> Option<i16>,
    ) -> Option<Endings> {
        let places = Pair::places(boat);
        let (row, plane) = (places, places * places);
        let mut chances = vec![0_i16; places * plane];
        for layer in 0..places {
            let (rear, front) = (layer, layer);
            let lone = Pair { rear, front };
            for front in 0..places {
                for rear in 0..=front {
                    let index = layer * plane + front * row + rear;
                    let back = |offset| index.checked_sub(offset).map_or(0, |at| chances[at]);
                    let square = |at| back(at + 1) + back(at + row) - back(at + row + 1);
                    let guess = (square(0) + back(plane) - square(plane)).clamp(0, CERTAIN);
                    let correction = correct(Pair { rear, front }, lone, guess)?;
                    chances[index] = guess.saturating_add(correction).clamp(0, CERTAIN);
                }
            }
        }
        Some(Endings { boat, chances })
    }

    pub(super) fn none(boat: Boat) -> Endings {
        let chances = Vec::new();
        Endings { boat, chances }
    }

    pub const fn boat(&self) -> Boat {
        self.boat
    }

    /// The winning chance of `side`, which is to throw in an unfinished game, if the table has it.
    #[inline]
    pub fn chance(&self, board: &Board, side: Side) -> Option<f32> {
        let less_one = |pegs: u64| pegs & pegs.wrapping_sub(1);
        let [own, enemy] = [side, side.other()].map(|side| less_one(board.pegs(side)));
        let few =
            (own == 0 || enemy == 0) && less_one(own | enemy) == 0 && !self.chances.is_empty();
        if !few || board.boat() != self.boat || board.variant().ending != Ending::All {
            return None;
        }
        Some(self.look_up(board, side, DOUBLE_XS))
    }

    fn look_up(&self, board: &Board, side: Side, double_xs: u8) -> f32 {
        if board.has_lost(side.other()) {
            return 1.0;
        }
        let (thrower, waiter) = (Pair::of(board, side), Pair::of(board, side.other()));
        if waiter.rear == waiter.front {
            let places = Pair::places(self.boat);
            let parts =
                self.chances[(waiter.rear * places + thrower.front) * places + thrower.rear];
            return f32::from(parts) / f32::from(CERTAIN);
        } else if double_xs == 0 {
            return 0.5;
        }
        mean(|throw| {
            let dice = Dice::Both(throw);
            let chance = |after: &Board| match after.next_side(side, dice) {
                next if next == side => self.look_up(after, side, double_xs - 1),
                next => 1.0 - self.look_up(after, next, 0),
            };
            let mut best = None;
            board.for_each_play(side, dice, |_, after| {
                best = Some(chance(&after).max(best.unwrap_or(0.0)));
            });
            best.unwrap_or_else(|| chance(board))
        })
    }
}
