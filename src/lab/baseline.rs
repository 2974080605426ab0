//! Simple players, against which strength is measured.

use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use crate::rules::{Board, Dice, Side, Throw};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Baseline {
    /// Any of the boards that the throw can leave.
    Random,
    /// The most captures, then the most pegs woken.
    Greedy,
    /// The best mean of material over the next throw.
    Material,
}

/// Material is counted in tenths of a peg, and a lead of 16 pegs equals a win.
const WIN: i32 = 160;

impl Baseline {
    /// The board that this player leaves. Ties are broken at random.
    pub fn choose(self, board: &Board, side: Side, dice: Dice, random: &mut Pcg32) -> Board {
        *self
            .favourites(board, side, dice)
            .choose(random)
            .unwrap_or(board)
    }

    /// The distinct boards that this player likes best; none for a lost throw.
    pub fn favourites(self, board: &Board, side: Side, dice: Dice) -> Vec<Board> {
        let mut boards = Vec::new();
        board.for_each_play(side, dice, |_, after| {
            if !boards.contains(&after) {
                boards.push(after);
            }
        });
        let scores: Vec<i32> = boards
            .iter()
            .map(|after| self.score(after, side, dice))
            .collect();
        let (best, mut scores) = (scores.iter().max(), scores.iter());
        boards.retain(|_| scores.next() == best);
        boards
    }

    fn score(self, after: &Board, side: Side, dice: Dice) -> i32 {
        match self {
            Baseline::Random => 0,
            _ if after.has_lost(side.other()) => i32::MAX,
            Baseline::Greedy => {
                let sleepers = after.asleep(side).count_ones() as i32;
                -100 * i32::from(after.count(side.other())) - sleepers
            }
            Baseline::Material => {
                let next = after.next_side(side, dice);
                let weighted =
                    |throw: Throw| i32::from(throw.ways()) * best_lead(after, next, throw);
                let total: i32 = Throw::ALL.into_iter().map(weighted).sum();
                if next == side { total } else { -total }
            }
        }
    }
}

fn best_lead(board: &Board, side: Side, throw: Throw) -> i32 {
    let mut best = None;
    board.for_each_play(side, Dice::Both(throw), |_, after| {
        best = best.max(Some(lead(&after, side)));
    });
    best.unwrap_or_else(|| lead(board, side))
}

fn lead(board: &Board, side: Side) -> i32 {
    let material = |side| 10 * i32::from(board.count(side)) + board.awake(side).count_ones() as i32;
    match board.has_lost(side.other()) {
        true => WIN,
        false => material(side) - material(side.other()),
    }
}
