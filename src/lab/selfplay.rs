//! Games of a net against itself, turned into examples to learn from.

use rand::{Rng, RngExt};
use rand_pcg::Pcg32;

use super::baseline::Baseline;
use crate::engine::{Model, Search};
use crate::rules::{Board, Boat, Dice, Ending, Peg, Side, Throw, Variant};

/// A board, and the winning chance to learn for the side that is to throw.
#[derive(Clone, Copy)]
pub struct Example {
    pub board: Board,
    pub side: Side,
    pub target: f32,
}

/// How much of the net's error at the next position is carried back to this one.
const LAMBDA: f32 = 0.7;
/// How often a play is picked at random, so that the net also knows what follows a mistake.
const EXPLORATION: f32 = 0.06;
/// How often a game starts from a few scattered pegs, which games from the start seldom reach.
const SCATTERED: f32 = 0.3;
/// A game this lopsided has little more to teach, and is broken off now and then.
const DECIDED: f32 = 0.02;
const LONGEST_GAME: usize = 150;

/// Plays one game and adds its positions to `examples`.
///
/// A target is the mean over all throws of the best play's value, so the dice that happen to fall
/// add no noise to it. They only decide which later errors are carried back.
pub fn play(model: &Model, search: &mut Search, random: &mut Pcg32, examples: &mut Vec<Example>) {
    let (mut board, mut side) = (start(model.endings.boat(), random), Side::A);
    // For each position: its example, the net's own guess, and whether the best play followed.
    let mut line = Vec::new();
    while model.exact(&board, side).is_none() && line.len() < LONGEST_GAME {
        let target = search.value(&board, side, 1);
        let explores = random.random::<f32>() < EXPLORATION;
        let example = Example {
            board,
            side,
            target,
        };
        line.push((example, search.value(&board, side, 0), !explores));
        if target.min(1.0 - target) < DECIDED && random.random::<f32>() < 0.15 {
            break;
        }
        let dice = Dice::Both(Throw::from_bits(random.next_u32()));
        board = match explores {
            true => Baseline::Random.choose(&board, side, dice, random),
            false => search.reply(&board, side, dice, 0).0,
        };
        side = board.next_side(side, dice);
    }

    let mut error_of_a = 0.0;
    for (mut example, guess, followed) in line.into_iter().rev() {
        let sign = if example.side == Side::A { 1.0 } else { -1.0 };
        if followed {
            example.target = (example.target + LAMBDA * sign * error_of_a).clamp(0.0, 1.0);
        }
        error_of_a = sign * (example.target - guess);
        examples.push(example);
    }
}

pub fn start(boat: Boat, random: &mut Pcg32) -> Board {
    // The standard game is the one that most people play, so it gets most of its net.
    let short = random.random::<f32>() < if boat == Boat::Daldosa { 0.12 } else { 0.4 };
    let variant = Variant::new(boat, if short { Ending::Short } else { Ending::All });
    if random.random::<f32>() >= SCATTERED {
        return Board::start(variant);
    }
    let most = if random.random() { 2 } else { 6 };
    loop {
        let mut pegs = Vec::new();
        for side in Side::BOTH {
            for _ in 0..random.random_range(2..=most) {
                let step = random.random_range(0..boat.hole_count());
                let awake = step >= boat.pegs() || random.random();
                pegs.push((boat.hole_at(side, step), Peg { side, awake }));
            }
        }
        if let Ok(board) = Board::with_pegs(variant, &pegs) {
            return board;
        }
    }
}
