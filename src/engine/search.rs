//! Expectimax over the dice.
//!
//! The work is fixed by the position alone, never by a clock, and the cache holds nothing but
//! results of pure functions. So an answer depends neither on the device nor on earlier questions.

use super::{Evaluator, Lookahead, Model};
use crate::rules::{Board, Dice, Play, Position, Side, Throw};

/// A play, and the winning chance that it leaves to its player.
#[derive(Clone, Debug, PartialEq)]
pub struct Rated {
    pub play: Play,
    pub chance: f32,
}

/// Which plays are worth a look one throw deeper: the best few, if close enough to the best.
#[derive(Clone, Copy, Debug)]
pub struct Sieve {
    pub plays: usize,
    pub margin: f32,
}

impl Sieve {
    /// Lets every play through.
    pub const ALL: Sieve = Sieve::new(usize::MAX, 1.0);

    pub const fn new(plays: usize, margin: f32) -> Sieve {
        Sieve { plays, margin }
    }

    /// The sieves of full strength, one for each throw of lookahead.
    pub fn strongest(_board: &Board) -> &'static [Sieve] {
        // A fourth takes six times as long, and rollouts find no gain in it.
        const SIEVES: [Sieve; 3] = [
            Sieve::new(8, 0.05),
            Sieve::new(4, 0.02),
            Sieve::new(3, 0.008),
        ];
        &SIEVES
    }
}

/// The throws of lookahead behind a winning chance that is shown to someone.
pub const CHANCE_DEPTH: usize = 2;

const CACHE_BITS: u32 = 14;

/// A search with one model, which must be for the board that it is asked about.
pub struct Search<'a> {
    model: &'a Model,
    cache: Vec<(u64, f32)>,
}

impl<'a> Search<'a> {
    pub fn new(model: &'a Model) -> Search<'a> {
        let cache = vec![(0, 0.0); 1 << CACHE_BITS];
        Search { model, cache }
    }

    /// The winning chance of `side`, which is to throw or has won, looking `depth` throws ahead.
    pub fn value(&mut self, board: &Board, side: Side, depth: usize) -> f32 {
        let key = fingerprint(board, side, depth as u64);
        let slot = (key >> (u64::BITS - CACHE_BITS)) as usize;
        if self.cache[slot].0 != key {
            let value = match self.model.exact(board, side) {
                Some(exact) => exact,
                None if depth == 0 => self.model.estimate(board, side),
                None => mean(|throw| self.reply(board, side, Dice::Both(throw), depth - 1).1),
            };
            self.cache[slot] = (key, value);
        }
        self.cache[slot].1
    }

    /// Whether the chance is known so well that playing on would tell nothing.
    #[cfg(any(feature = "cli", feature = "coach"))]
    pub(crate) fn is_settled(&self, board: &Board, side: Side) -> bool {
        let is_duel = self.model.duel.is_some() && super::duel::is_duel(board);
        is_duel || self.model.exact(board, side).is_some()
    }

    /// The board that `side` leaves with these dice, and its chance then, looking `depth` throws
    /// ahead. The play is picked at a glance: that is the pruning which makes depth affordable.
    pub fn reply(&mut self, board: &Board, side: Side, dice: Dice, depth: usize) -> (Board, f32) {
        let (mut best, mut chance) = (*board, -1.0);
        board.for_each_play(side, dice, |_, after| {
            // A win outranks a chance that merely rounds to 1.
            let glance = match after.has_lost(side.other()) {
                true => 2.0,
                false => self.after(&after, side, dice, 0),
            };
            if glance > chance {
                (best, chance) = (after, glance);
            }
        });
        if depth > 0 || !(0.0..=1.0).contains(&chance) {
            chance = self.after(&best, side, dice, depth);
        }
        (best, chance)
    }

    /// The chance of `side` once it has played out `dice` and left this board.
    #[inline]
    pub fn after(&mut self, board: &Board, side: Side, dice: Dice, depth: usize) -> f32 {
        let next = board.next_side(side, dice);
        let value = self.value(board, next, depth);
        if next == side { value } else { 1.0 - value }
    }

    /// The chance of `side` in a position with no dice to play.
    pub fn rate(&mut self, position: &Position, side: Side, depth: usize) -> f32 {
        Lookahead(depth).rate(self, position, side)
    }

    /// A play for each board that the dice can leave, best first; a win comes alone.
    /// Those that pass a sieve are rated a throw deeper, and stay ahead of the rest.
    pub fn rank(&mut self, position: &Position, sieves: &[Sieve]) -> Vec<Rated> {
        let side = position.side();
        let mut ranked: Vec<Rated> = Vec::new();
        for play in position.plays() {
            let chance = self.rate(&play.after, side, 0);
            if play.after.winner().is_some() {
                // The shortest way to win needs no further move from the other die.
                let quickest = position
                    .plays()
                    .into_iter()
                    .find(|play| play.after.winner().is_some() && play.moves.len() == 1);
                let play = quickest.unwrap_or(play);
                return vec![Rated { play, chance }];
            } else if ranked.iter().all(|known| known.play.after != play.after) {
                ranked.push(Rated { play, chance });
            }
        }
        best_first(&mut ranked);

        let mut contenders = ranked.len();
        for (depth, sieve) in (1..).zip(sieves) {
            let close = |rated: &&Rated| rated.chance >= ranked[0].chance - sieve.margin;
            let few = &ranked[..contenders.min(sieve.plays)];
            contenders = few.iter().take_while(close).count();
            if contenders < 2 {
                break;
            }
            for rated in &mut ranked[..contenders] {
                rated.chance = self.rate(&rated.play.after, side, depth);
            }
            best_first(&mut ranked[..contenders]);
        }
        ranked
    }

    /// The play of full strength; none for a lost throw or before the throw.
    pub fn best(&mut self, position: &Position) -> Option<Play> {
        let ranked = self.rank(position, Sieve::strongest(&position.board()));
        ranked.into_iter().next().map(|best| best.play)
    }

    /// The winning chance of the side to move, before or after its throw.
    pub fn chance(&mut self, position: &Position) -> f32 {
        let after = self.best(position).map(|play| play.after);
        let after = after.or(position.pass().ok()).unwrap_or(*position);
        self.rate(&after, position.side(), CHANCE_DEPTH)
    }

    /// How much better than the average throw this one is for `side`. Its mean is exactly 0.
    pub fn luck(&mut self, board: &Board, side: Side, throw: Throw, depth: usize) -> f32 {
        let mut chance = |throw| self.reply(board, side, Dice::Both(throw), depth).1;
        chance(throw) - mean(chance)
    }
}

/// The mean of something over the 16 ways that two dice can fall.
#[inline]
pub fn mean(mut of: impl FnMut(Throw) -> f32) -> f32 {
    let weighted = Throw::ALL
        .iter()
        .map(|&throw| f32::from(throw.ways()) * of(throw));
    weighted.sum::<f32>() / 16.0
}

fn best_first(plays: &mut [Rated]) {
    plays.sort_by(|one, other| other.chance.total_cmp(&one.chance));
}

/// A 64-bit hash of a board as `side` sees it, and of one more number.
#[inline]
pub(super) fn fingerprint(board: &Board, side: Side, salt: u64) -> u64 {
    let mix = |hash: u64, word: u64| {
        let hash = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (hash ^ (hash >> 32)).wrapping_mul(0xd6e8_feb8_6659_fd93)
    };
    let sleepers = (board.asleep(side) << 16) | board.asleep(side.other());
    let rest = (sleepers << 32) | ((board.variant().ending as u64) << 31);
    let pegs = mix(
        mix(1, board.pegs(side)).rotate_left(29),
        board.pegs(side.other()),
    );
    mix(pegs.rotate_left(29), rest ^ salt)
}
