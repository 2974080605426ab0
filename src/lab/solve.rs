//! Exact endings by value iteration.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::progress;
use crate::engine::{Endings, Pair};
use crate::rules::{Board, Boat, Dice, Ending, Peg, Side, Steps, Throw, Variant};

/// Iteration stops when no chance moves by more than this.
const SETTLED: f32 = 5e-7;

/// A sweep is made in this many parts. Each is shared among the cores, and used by the next.
const STRIPES: usize = 48;

/// The exact chances of endings with at most two pegs a side.
pub struct Solution {
    variant: Variant,
    /// The chance of the side to throw, by `board_index`.
    chances: Vec<f32>,
}

/// A board, with side a to throw, and where each throw can lead from it.
struct Node {
    index: u32,
    /// For each throw, where its part of `next` ends.
    ends: [u8; 10],
    next: Box<[u32]>,
}

impl Solution {
    /// Solves the endings with up to `pegs` pegs on the board: 3, or 4 for two against two.
    pub fn new(boat: Boat, pegs: u8) -> Solution {
        let variant = Variant::new(boat, Ending::All);
        let chances = vec![0.5; 1 + pair_count(boat).pow(2)];
        let mut solution = Solution { variant, chances };
        // A capture leads to a layer that is already solved.
        for total in 2..=pegs {
            let mut boards = endings(variant, total);
            // Pegs go forward, so news travels fastest from the far end of the route.
            let steps = |board: &Board, side| Steps(board.pegs(side)).sum::<u8>();
            boards
                .sort_by_cached_key(|board| Reverse(steps(board, Side::A) + steps(board, Side::B)));
            let nodes: Vec<Node> = boards.par_iter().map(Node::new).collect();
            solution.iterate(&nodes, total);
        }
        solution
    }

    fn iterate(&mut self, nodes: &[Node], pegs: u8) {
        // The change shrinks by a steady factor, so its logarithm measures the progress.
        let done = |change: f32| (-100.0 * change.ln()) as u64;
        let bar = progress("Solving", done(SETTLED)).with_message(format!("{pegs} pegs"));
        let (mut fresh, mut change) = (Vec::new(), 1.0);
        while change > SETTLED {
            change = 0.0;
            for stripe in nodes.chunks(nodes.len().div_ceil(STRIPES)) {
                let chances = stripe
                    .par_iter()
                    .with_min_len(512)
                    .map(|node| node.chance(&self.chances));
                chances.collect_into_vec(&mut fresh);
                for (node, &chance) in stripe.iter().zip(&fresh) {
                    let old = std::mem::replace(&mut self.chances[node.index as usize], chance);
                    change = f32::max(change, (chance - old).abs());
                }
            }
            bar.set_position(done(change));
        }
    }

    /// The chance of `side`, which is to throw or has won, on a board that has been solved.
    pub fn chance(&self, board: &Board, side: Side) -> f32 {
        match board_index(board, side) {
            WON => 1.0,
            index => self.chances[index as usize],
        }
    }

    /// The file of the endings with three pegs or fewer.
    pub fn table(&self) -> Vec<u8> {
        Endings::tabulate(self.variant.boat, |thrower, waiter| {
            Some(self.chance(&board(self.variant, thrower, waiter)?, Side::A))
        })
    }
}

const WON: u32 = 0;

impl Node {
    fn new(board: &Board) -> Node {
        let mut next = Vec::new();
        let ends = Throw::ALL.map(|throw| {
            let (dice, start) = (Dice::Both(throw), next.len());
            let onward = |after: Board| board_index(&after, after.next_side(Side::A, dice));
            board.for_each_play(Side::A, dice, |_, after| {
                let index = onward(after);
                if !next[start..].contains(&index) {
                    next.push(index);
                }
            });
            if next.len() == start {
                next.push(onward(*board));
            }
            next.len() as u8
        });
        let (index, next) = (board_index(board, Side::A), next.into());
        Node { index, ends, next }
    }

    fn chance(&self, chances: &[f32]) -> f32 {
        let (mut start, mut sum) = (0, 0.0);
        for (throw, end) in Throw::ALL.into_iter().zip(self.ends.map(usize::from)) {
            let again = Dice::Both(throw).earns_throw();
            let own = |&next: &u32| match next {
                WON => 1.0,
                _ if again => chances[next as usize],
                _ => 1.0 - chances[next as usize],
            };
            let best = self.next[start..end].iter().map(own).fold(0.0, f32::max);
            sum += f32::from(throw.ways()) * best;
            start = end;
        }
        sum / 16.0
    }
}

fn pair_count(boat: Boat) -> usize {
    Pair::places(boat) * (Pair::places(boat) + 1) / 2
}

fn board_index(board: &Board, side: Side) -> u32 {
    if board.has_lost(side.other()) {
        return WON;
    }
    let [thrower, waiter] = [side, side.other()].map(|side| {
        let Pair { rear, front } = Pair::of(board, side);
        front * (front + 1) / 2 + rear
    });
    (1 + thrower * pair_count(board.boat()) + waiter) as u32
}

/// Every board with this many pegs, and one or two of them a side.
pub fn endings(variant: Variant, pegs: u8) -> Vec<Board> {
    let pairs: Vec<Pair> = (0..Pair::places(variant.boat))
        .flat_map(|front| (0..=front).map(move |rear| Pair { rear, front }))
        .collect();
    let size = |pair: &Pair| 1 + u8::from(pair.rear != pair.front);
    let against = |a: &Pair| {
        let (a, fitting) = (*a, pegs - size(a));
        let others = pairs.iter().filter(move |b| size(b) == fitting);
        others.filter_map(move |&b| board(variant, a, b))
    };
    pairs.par_iter().flat_map_iter(against).collect()
}

/// The board with these pegs for sides a and b, if it is a valid one.
fn board(variant: Variant, a: Pair, b: Pair) -> Option<Board> {
    let (boat, mut pegs) = (variant.boat, Vec::new());
    for (side, Pair { rear, front }) in [(Side::A, a), (Side::B, b)] {
        for place in [rear as u8, front as u8]
            .into_iter()
            .skip(usize::from(rear == front))
        {
            let awake = place >= boat.pegs();
            let step = if awake { place - boat.pegs() } else { place };
            pegs.push((boat.hole_at(side, step), Peg { side, awake }));
        }
    }
    Board::with_pegs(variant, &pegs).ok()
}
