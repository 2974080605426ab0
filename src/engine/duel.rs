//! What a net sees of a duel: two pegs against two, on the Norwegian board, to the last peg.
//!
//! The exact table of duels is too large to ship, so a net of their own learns it. With so few
//! pegs, each two of them can have an input for how they stand to each other.

use super::Pair;
use super::features::Inputs;
use crate::rules::{Board, Boat, Ending, Side, Variant};

pub const DUEL: Variant = Variant::new(Boat::Daldosa, Ending::All);

const ROW: usize = DUEL.boat.pegs() as usize;
const PLACES: usize = Pair::places(DUEL.boat);
/// Where the places asleep, awake at home, in the middle row and in the enemy row begin.
const STRETCHES: [usize; 4] = [0, ROW, 2 * ROW, 3 * ROW + 1];
/// How far one peg can be along its stretch, less how far another is along its own.
const OFFSETS: usize = 2 * ROW + 1;

// Where each group of inputs starts.
const PLACE: usize = 0;
const FRIENDS: usize = PLACE + 2 * PLACES;
const FOES: usize = FRIENDS + 2 * PLACES;
pub const INPUT_COUNT: usize = FOES + STRETCHES.len().pow(2) * OFFSETS;

#[inline]
pub fn is_duel(board: &Board) -> bool {
    board.variant() == DUEL && Side::BOTH.iter().all(|&side| board.count(side) == 2)
}

pub fn encode(board: &Board, side: Side, inputs: &mut Inputs) -> usize {
    let [own, enemy] = [side, side.other()].map(|side| Pair::of(board, side));
    let mut on = |input: usize| inputs.push(input as u16);
    for (block, pair) in [(0, own), (PLACES, enemy)] {
        on(PLACE + block + pair.rear);
        on(PLACE + block + pair.front);
        on(FRIENDS + block + pair.front - pair.rear);
    }
    let locate = |place: usize| {
        let stretch = STRETCHES[1..]
            .iter()
            .filter(|&&start| place >= start)
            .count();
        (stretch, place - STRETCHES[stretch])
    };
    let [own, enemy] = [own, enemy].map(|pair| [pair.rear, pair.front].map(locate));
    for (stretch, along) in own {
        for (other_stretch, other_along) in enemy {
            let meeting = STRETCHES.len() * stretch + other_stretch;
            on(FOES + OFFSETS * meeting + ROW + along - other_along);
        }
    }

    // The phase goes by the stretches of the two rear pegs.
    match (own[0].0, enemy[0].0) {
        (0, 0) => 0,
        (0, _) => 1,
        (_, 0) => 2,
        (1, _) | (_, 1) => 3,
        _ => 4,
    }
}
