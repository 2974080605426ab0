//! `auto="guided"`: a newcomer plays by hand at first, and is told each rule when it first matters.

use super::{Mode, Session};
use crate::app::Event;
use crate::rules::{Position, Row};

/// The ends of the message keys, by their bits in [`Guide::progress`].
const TIPS: [&str; 6] = ["wake", "awake", "double", "capture", "prow", "asleep"];
const HAS_WOKEN: u8 = 1 << 6;
const HAS_CHOSEN: u8 = 1 << 7;
/// A peg that is this far up the middle row, or further, may reach the prow with one die.
const NEAR_PROW: u8 = 3;

#[derive(Default)]
pub(super) struct Guide {
    /// What the player has been told and has done, as bits. It is stored as it is.
    pub progress: u8,
    /// It stays until the player acts.
    pub tip: Option<&'static str>,
    /// The position in which the player has just acted.
    pub acted_in: Option<Position>,
}

impl Guide {
    pub const FINISHED: u8 = u8::MAX;

    pub fn is_by_hand(&self) -> bool {
        self.progress < HAS_WOKEN | HAS_CHOSEN
    }
}

impl Session {
    /// Notes what the player has done, and gives a tip if one is due.
    pub(super) fn guide(&mut self, events: &[Event]) {
        let acted_in = self.guide.acted_in.take();
        if !self.settings.guided || !matches!(self.mode, Mode::Play(_)) {
            return self.guide.tip = None;
        }
        let (position, seating) = (self.game.position(), self.game.seating());
        let (board, side) = (position.board(), self.snapshot().viewer());
        let guide = &mut self.guide;
        let (mut woke, mut took, mut double) = (false, false, false);
        for event in events {
            match event {
                Event::Threw { throw, .. } => double |= throw.total() == 2,
                Event::Moved {
                    side,
                    woke: waking,
                    captured,
                    ..
                } => {
                    took |= captured.is_some();
                    if let Some(before) = acted_in.filter(|_| seating.is_person(*side)) {
                        woke |= waking;
                        guide.progress |= HAS_CHOSEN * u8::from(!before.is_forced());
                    }
                }
                Event::Jumped | Event::Won { .. } => guide.tip = None,
                _ => {}
            }
        }
        // With no sleeper left, there is none to wait for.
        let has_woken = woke || (acted_in.is_some() && board.asleep(side) == 0);
        guide.progress |= HAS_WOKEN * u8::from(has_woken);

        self.with_trimmings(|session| session.find_tip(woke, took, double));
    }

    /// Finds the next rule that matters, now that a peg has woken or been taken, or a double X fallen.
    fn find_tip(&mut self, woke: bool, took: bool, double: bool) {
        let (position, side) = (self.game.position(), self.snapshot().viewer());
        let (board, guide) = (position.board(), &mut self.guide);
        let (mut can_wake, mut can_take) = (false, false);
        for legal in position.legal_moves() {
            can_wake |= board.peg(legal.from).is_some_and(|peg| !peg.awake);
            can_take |= legal.captures;
        }
        let own_turn = position.side() == side;
        let near_prow = board.holes(side).any(|hole| match hole.row {
            Row::Middle => hole.number + NEAR_PROW > board.boat().pegs(),
            row => row != side.home(),
        });
        let matters = [
            own_turn && can_wake,
            woke,
            double,
            took || (own_turn && can_take),
            own_turn && near_prow,
            own_turn && position.is_lost_throw() && board.awake(side) == 0,
        ];
        let is_due = |&bit: &usize| matters[bit] && guide.progress & (1 << bit) == 0;
        let is_free = guide.tip.is_none() && self.game.game().winner().is_none();
        if let Some(bit) = (0..TIPS.len()).find(is_due).filter(|_| is_free) {
            guide.progress |= 1 << bit;
            guide.tip = Some(TIPS[bit]);
        }
    }
}
