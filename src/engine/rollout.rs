//! Rollouts with the luck taken out.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{Evaluator, Search};
use crate::rules::{Board, Dice, Side, Throw};

/// Plays some games out by the net, and takes each throw's luck from their results.
///
/// A game's dice follow from its number alone, so plays that are compared meet the same dice. Every
/// 16 games have each first throw once.
#[derive(Clone)]
pub(crate) struct Rollout {
    pub games: std::ops::Range<u32>,
    pub seed: u64,
}

impl Rollout {
    /// A game that is as lopsided as this, or as long, is left to the search.
    const DECIDED: f32 = 0.004;
    const LONGEST: usize = 200;

    /// The fewest games in which every first throw falls as often as it should.
    #[cfg(any(feature = "coach", test))]
    pub fn batch(number: u32) -> Rollout {
        let games = 16 * number..16 * (number + 1);
        Rollout { games, seed: 0 }
    }

    /// The result less the luck. All else cancels, and what is left is the first chance, and how far
    /// a look at every throw moved the net's at each later step.
    fn play(&self, search: &mut Search, mut board: Board, first: Side, number: u32) -> f32 {
        let mut random = Pcg32::seed_from_u64(self.seed.rotate_left(32) ^ u64::from(number));
        let (mut side, mut result) = (first, search.value(&board, first, 0));
        for step in 0..Rollout::LONGEST {
            let (guess, seen) = (search.value(&board, side, 0), search.value(&board, side, 1));
            result += if side == first {
                seen - guess
            } else {
                guess - seen
            };
            if seen.min(1.0 - seen) < Rollout::DECIDED || search.is_settled(&board, side) {
                break;
            }
            let bits = if step == 0 { number } else { random.next_u32() };
            let dice = Dice::Both(Throw::from_bits(bits));
            board = search.reply(&board, side, dice, 0).0;
            side = board.next_side(side, dice);
        }
        result
    }
}

impl Evaluator for Rollout {
    fn value(&self, search: &mut Search, board: &Board, side: Side) -> f32 {
        let results = (self.games.clone()).map(|number| self.play(search, *board, side, number));
        results.sum::<f32>() / self.games.len() as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Endings, Lookahead, Model};
    use crate::rules::{Boat, Position};

    /// The tables know these endings, so a model without them can be held to the truth.
    #[test]
    fn rollouts_come_nearer_the_exact_chance_than_the_net_that_plays_them() {
        let whole = Model::shipped(Boat::Daldosa);
        let blind = Model {
            endings: Endings::none(Boat::Daldosa),
            ..whole.clone()
        };
        let (mut search, mut errors) = (Search::new(&blind), [0.0; 2]);
        for rows in [
            "............/A...A......B./............",
            "..a........./.A......B..../............",
            "....B......./..A........../.......A....",
        ] {
            let position: Position = format!("{rows} b -").parse().unwrap();
            let exact = whole.exact(&position.board(), Side::B).unwrap();
            let rollout = Rollout {
                games: 0..512,
                ..Rollout::batch(0)
            };
            errors[0] += (Lookahead(0).rate(&mut search, &position, Side::B) - exact).abs();
            errors[1] += (rollout.rate(&mut search, &position, Side::B) - exact).abs();
        }
        assert!(errors[1] < errors[0] / 2.0, "{errors:?}");
    }
}
