//! The one move generator: every legal way to play out the dice, or one of them at random.

use arrayvec::ArrayVec;
use rand::Rng;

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
}

/// Random play, fast enough for rollouts.
impl Board {
    /// Plays a game out with random dice, each by a random peg, and `side` to throw first.
    /// `watch` sees each throw and the board that it leaves.
    pub fn play_at_random(
        self,
        side: Side,
        random: &mut impl Rng,
        watch: impl FnMut(Side, Throw, &Board),
    ) {
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::is_x86_feature_detected as has;
            if has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
                // SAFETY: the processor has just been found to have these instructions.
                return unsafe { self.play_with_bit_instructions(side, random, watch) };
            }
        }
        let nth = |steps, n| Steps(steps).nth(n as usize).unwrap_or(0);
        self.play_on(side, random, nth, watch);
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "bmi1,bmi2,lzcnt,popcnt")]
    fn play_with_bit_instructions(
        self,
        side: Side,
        random: &mut impl Rng,
        watch: impl FnMut(Side, Throw, &Board),
    ) {
        let nth =
            |steps, n: u32| std::arch::x86_64::_pdep_u64(1 << n, steps).trailing_zeros() as u8;
        // Each arm is compiled for its own board, with every shift a constant.
        match self.boat() {
            super::Boat::Daldosa => self.play_on(side, random, nth, watch),
            super::Boat::Daldos => self.play_on(side, random, nth, watch),
        }
    }

    /// `nth` finds a step in a mask by its rank.
    #[inline(always)]
    fn play_on(
        mut self,
        first: Side,
        random: &mut impl Rng,
        nth: impl Fn(u64, u32) -> u8,
        mut watch: impl FnMut(Side, Throw, &Board),
    ) {
        // With the sides spelled out, the board stays in registers.
        if first == Side::B {
            self.random_turn(Side::B, random, &nth, &mut watch);
        }
        while !self.has_lost(Side::A) && !self.has_lost(Side::B) {
            self.random_turn(Side::A, random, &nth, &mut watch);
            self.random_turn(Side::B, random, &nth, &mut watch);
        }
    }

    /// Throws and plays for as long as it is this side's turn.
    #[inline(always)]
    fn random_turn(
        &mut self,
        side: Side,
        random: &mut impl Rng,
        nth: &impl Fn(u64, u32) -> u8,
        watch: &mut impl FnMut(Side, Throw, &Board),
    ) {
        while !self.has_lost(side) && !self.has_lost(side.other()) {
            // Two bits for each die, and fourteen for each choice of a peg.
            let bits = random.next_u32();
            let [first, second] = [bits, bits >> 2].map(|bits| Die::ALL[bits as usize % 4]);
            let pick =
                |steps: u64, bits: u32| nth(steps, (bits % (1 << 14) * steps.count_ones()) >> 14);
            let throw = Throw::new(first, second);

            let (first, second, movers) = match self.movers(side, first) {
                0 => (second, first, self.movers(side, second)),
                movers => (first, second, movers),
            };
            if movers != 0 {
                let midway = self.moved(side, pick(movers, bits >> 4), first);
                *self = match midway.movers(side, second) {
                    _ if midway.has_lost(side.other()) => midway,
                    0 => {
                        let moved = |board: Board, hop: &Hop| board.moved(side, hop.from, hop.die);
                        self.any_play(side, throw, bits >> 18)
                            .iter()
                            .fold(*self, moved)
                    }
                    movers => midway.moved(side, pick(movers, bits >> 18), second),
                };
            }
            watch(side, throw, self);
            if !Dice::Both(throw).earns_throw() {
                return;
            }
        }
    }

    /// For when a first move strands a die: only the generator knows whether it may.
    #[cold]
    #[inline(never)]
    fn any_play(self, side: Side, throw: Throw, bits: u32) -> ArrayVec<Hop, 2> {
        let mut plays = Vec::new();
        self.for_each_play(side, Dice::Both(throw), |hops, _| {
            plays.push(hops.iter().copied().collect());
        });
        plays.swap_remove(bits as usize % plays.len())
    }
}
