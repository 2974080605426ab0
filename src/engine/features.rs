//! What the net sees of a board. Training and play both use this encoder.
//!
//! Every input is on or off, and about fifty are on. They come in two blocks, one for the side
//! to throw and one for the side that waits, so a net plays either side.

use arrayvec::ArrayVec;

use crate::rules::{Board, Boat, Die, Ending, Side, Steps};

/// The inputs that are on: at most four for each of 32 pegs, and those of the board as a whole.
pub type Inputs = ArrayVec<u16, 160>;

/// The net has a head for each of these stages of the game.
pub const PHASES: usize = 5;

/// The counts 0 to 16, of pegs or of throws.
const COUNTS: u32 = 17;

// Where each group of inputs starts in a side's block.
const PEGS_LEFT: u32 = 0;
const AWAKE: u32 = PEGS_LEFT + 2 * COUNTS;
const FIRST_SLEEPER: u32 = AWAKE + COUNTS;
const SLEEPER_PATTERNS: u32 = FIRST_SLEEPER + COUNTS;
const HITTING_THROWS: u32 = SLEEPER_PATTERNS + 4 * 16;
const DOUBLE_HITS: u32 = HITTING_THROWS + COUNTS;
const MOBILITY: u32 = DOUBLE_HITS + COUNTS;
const NEAREST_PREY: u32 = MOBILITY + 81;
const NEXT_PREY_AND_FRIEND: u32 = NEAREST_PREY + 2 * 24;
const BY_STEP: u32 = NEXT_PREY_AND_FRIEND + 11 * 5;
/// A step has an input for each of 3 degrees of exposure, and of 9 distances to the nearest prey.
const PER_STEP: u32 = 3 + 9;

/// The inputs for the lead in pegs come before the two blocks.
const LEADS: u32 = 2 * COUNTS - 1;

const fn block_size(boat: Boat) -> u32 {
    BY_STEP + PER_STEP * boat.hole_count() as u32
}

/// How many inputs a net for this board has.
pub(super) const fn input_count(boat: Boat) -> usize {
    (LEADS + 2 * block_size(boat)) as usize
}

pub(super) fn encode(board: &Board, side: Side, inputs: &mut Inputs) -> usize {
    // Each arm is compiled for its own board, with every shift a constant.
    match board.boat() {
        Boat::Daldosa => encode_on(Boat::Daldosa, board, side, inputs),
        Boat::Daldos => encode_on(Boat::Daldos, board, side, inputs),
    }
}

#[inline(always)]
fn encode_on(boat: Boat, board: &Board, side: Side, inputs: &mut Inputs) -> usize {
    let (own, enemy) = (Force::of(board, side), Force::of(board, side.other()));
    inputs.push((COUNTS - 1 + own.count - enemy.count) as u16);
    own.encode(board, &enemy, LEADS, inputs);
    enemy.encode(board, &own, LEADS + block_size(boat), inputs);

    let spare = u32::from(board.variant().ending == Ending::Short);
    let lives = |force: &Force| force.count.saturating_sub(spare);
    match lives(&own).min(lives(&enemy)) {
        0 | 1 => 0,
        2 if own.count == enemy.count => 1,
        2 | 3 => 2,
        4..=6 => 3,
        _ => 4,
    }
}

/// What one side's pegs could do with the next throw. Masks are in that side's steps.
///
/// It is an estimate: it overlooks that one move can clear or bar the way for another peg.
struct Force {
    side: Side,
    count: u32,
    prey: u64,
    /// The prey that one die reaches, and that one or two do.
    direct_hits: u64,
    all_hits: u64,
    /// How many of the 16 throws capture a peg, and how many capture two.
    hitting_throws: u32,
    double_hits: u32,
    /// For each die, as a digit in base 3: whether no peg, one or several can play it.
    mobility: u32,
}

impl Force {
    #[inline(always)]
    fn of(board: &Board, side: Side) -> Force {
        let boat = board.boat();
        let prey = boat.mirror(board.pegs(side.other()));
        let targets = boat.unroll(prey);
        // By die: where a peg can land with it, and from where it would capture.
        let (mut landings, mut shots, mut mobility) = ([0; 4], [0; 4], 0);
        for (index, die) in Die::ALL.into_iter().enumerate() {
            let movers = board.movers(side, die);
            mobility = 3 * mobility + u32::from(movers != 0) + several(movers);
            landings[index] = movers << die.pips();
            shots[index] = board.unblocked(side, die) & (targets >> die.pips());
        }
        let hits = landings.map(|steps| steps & targets);
        let reached = landings[0] | landings[1] | landings[2] | landings[3];

        let (mut hitting_throws, mut double_hits, mut second_hits) = (0, 0, 0);
        let mut add_throw = |low: usize, high: usize| {
            let direct = hits[low] | hits[high];
            let onward = |from: &[u64; 4]| (from[low] & shots[high]) | (from[high] & shots[low]);
            let apart = u32::from(hits[low].min(hits[high]) != 0) & several(boat.roll_up(direct));
            let ways = 1 + u32::from(low != high);
            hitting_throws += ways * u32::from(direct | onward(&landings) != 0);
            double_hits += ways * (apart | u32::from(onward(&hits) != 0));
        };
        for (low, shots) in shots.into_iter().enumerate() {
            second_hits |= (reached & shots) << (low + 1);
            for high in 0..4 {
                if low <= high {
                    add_throw(low, high);
                }
            }
        }
        Force {
            side,
            count: board.count(side).into(),
            prey,
            direct_hits: boat.roll_up(reached & targets),
            all_hits: boat.roll_up((reached & targets) | second_hits),
            hitting_throws,
            double_hits,
            mobility,
        }
    }

    #[inline(always)]
    fn encode(&self, board: &Board, enemy: &Force, block: u32, inputs: &mut Inputs) {
        let boat = board.boat();
        let (awake, asleep) = (board.awake(self.side), board.asleep(self.side));
        let short = u32::from(board.variant().ending == Ending::Short);
        let in_block = |input: u32| (block + input) as u16;

        append(
            inputs,
            [
                PEGS_LEFT + short * COUNTS + self.count,
                AWAKE + awake.count_ones(),
                FIRST_SLEEPER + u64::BITS - asleep.leading_zeros(),
                HITTING_THROWS + self.hitting_throws,
                DOUBLE_HITS + self.double_hits,
                MOBILITY + self.mobility,
            ]
            .map(in_block),
        );
        for four in 0..u32::from(boat.pegs()) / 4 {
            let pattern = (asleep >> (4 * four)) as u32 % 16;
            inputs.push(in_block(SLEEPER_PATTERNS + 16 * four + pattern));
        }

        let exposed = [enemy.direct_hits, enemy.all_hits].map(|hits| boat.mirror(hits));
        let sleeping_prey = boat.mirror(board.asleep(enemy.side));
        for step in Steps(awake) {
            // Bit 0 is the next hole on the route, round the loop if need be.
            let ahead = |steps: u64| {
                (steps >> (step + 1)) | ((steps >> boat.pegs()) << (boat.hole_count() - 1 - step))
            };
            let gap = |steps: u64, most: u32| (steps | (1 << most)).trailing_zeros();
            let prey = ahead(self.prey);
            let nearest = gap(prey, 23);
            let sleeps = ((sleeping_prey >> (step + 1)) >> nearest) as u32 & 1;
            let next = gap(prey & prey.wrapping_sub(1), 10);
            let exposure = ((exposed[0] >> step) & 1) + ((exposed[1] >> step) & 1);
            let here = BY_STEP + PER_STEP * u32::from(step);

            append(
                inputs,
                [
                    here + exposure as u32,
                    here + 3 + nearest.min(8),
                    NEAREST_PREY + 2 * nearest + sleeps,
                    NEXT_PREY_AND_FRIEND + 5 * next + gap(ahead(awake), 4),
                ]
                .map(in_block),
            );
        }
    }
}

#[inline(always)]
fn append<const N: usize>(inputs: &mut Inputs, more: [u16; N]) {
    let added = inputs.try_extend_from_slice(&more);
    debug_assert!(added.is_ok(), "there is room for the fullest board");
}

/// 1 if a mask has two bits or more, else 0.
#[inline(always)]
fn several(mask: u64) -> u32 {
    u32::from(mask & mask.wrapping_sub(1) != 0)
}
