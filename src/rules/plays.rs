//! The one move generator: every legal way to play out the dice.

use rand::{Rng, RngExt};

use super::{Board, Dice, Die, Side, Steps, Throw};

/// One die played from a step of the mover's route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    pub from: u8,
    pub die: Die,
}

impl Board {
    /// Visits each legal sequence of moves with the board that it leaves. A lost throw has none.
    #[inline]
    pub fn for_each_play(&self, side: Side, dice: Dice, mut visit: impl FnMut(&[Hop], Board)) {
        let (low, high) = match dice {
            Dice::Both(throw) => (throw.low(), throw.high()),
            Dice::One(die) => (die, die),
            Dice::LastX => (Die::X, Die::X),
        };
        let orders = &[(low, high), (high, low)][..if low == high { 1 } else { 2 }];
        let two_dice = matches!(dice, Dice::Both(_));

        let mut both_played = false;
        for &(die, next) in orders {
            for (first, midway) in self.hops(side, die) {
                if !two_dice || midway.has_lost(side.other()) {
                    visit(&[first], midway);
                    continue;
                }
                for (second, after) in midway.hops(side, next) {
                    both_played = true;
                    visit(&[first, second], after);
                }
            }
        }

        // A die may be left only when no order plays both.
        if two_dice && !both_played {
            for &(die, _) in orders {
                for (only, after) in self.hops(side, die) {
                    if !after.has_lost(side.other()) {
                        visit(&[only], after);
                    }
                }
            }
        }
    }

    #[inline]
    fn hops(self, side: Side, die: Die) -> impl Iterator<Item = (Hop, Board)> {
        Steps(self.movers(side, die))
            .map(move |from| (Hop { from, die }, self.moved(side, from, die)))
    }

    /// Who throws next once `side` has played out `dice` and left this board; or the winner.
    #[inline]
    pub const fn next_side(&self, side: Side, dice: Dice) -> Side {
        if dice.earns_throw() || self.has_lost(side.other()) {
            side
        } else {
            side.other()
        }
    }

    /// Plays a game out with random dice and `side` to throw first. Each legal sequence of moves
    /// is as likely as any other. `watch` sees each throw and the board that it leaves.
    pub fn play_at_random(
        self,
        side: Side,
        random: &mut impl Rng,
        mut watch: impl FnMut(Side, Throw, &Board),
    ) {
        let (mut board, mut side, mut boards) = (self, side, Vec::new());
        while !board.has_lost(Side::A) && !board.has_lost(Side::B) {
            let throw = Throw::from_bits(random.next_u32());
            boards.clear();
            board.for_each_play(side, Dice::Both(throw), |_, after| boards.push(after));
            if !boards.is_empty() {
                board = boards[random.random_range(..boards.len())];
            }
            watch(side, throw, &board);
            side = board.next_side(side, Dice::Both(throw));
        }
    }
}
