//! `auto="guided"`: a newcomer plays by hand at first, and is told each rule when it first matters.

use strum::VariantArray;

use crate::app::{Event, Snapshot};
use crate::boundary::{apply, to_js};
use crate::rules::{Position, Row, Side};

const HAS_WOKEN: u8 = 1 << 6;
const HAS_CHOSEN: u8 = 1 << 7;
/// A peg this near the end of the middle row may turn at the prow with one die.
const NEAR_PROW: u8 = 3;

/// What the player has been told and has done, as bits. It is stored as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::session) struct Guide(pub u8);

/// A rule to tell. Its place in this list is its bit in [`Guide`].
#[apply(to_js)]
#[derive(Copy, VariantArray)]
pub(crate) enum Rule {
    Wake,
    Awake,
    Double,
    Capture,
    Prow,
    Asleep,
}

#[apply(to_js)]
#[derive(Copy)]
pub(crate) struct Tip {
    pub rule: Rule,
    /// Whose double X it is about.
    pub side: Side,
}

impl Tip {
    /// Whether it is still true of the board.
    pub(super) fn holds(self, snapshot: &Snapshot) -> bool {
        let (position, viewer) = (snapshot.position(), snapshot.viewer());
        let is_awake = position.board().awake(viewer) != 0;
        match self.rule {
            Rule::Wake => can_wake(&position, viewer),
            Rule::Asleep => !is_awake && !can_wake(&position, viewer),
            Rule::Awake => is_awake,
            Rule::Double | Rule::Capture | Rule::Prow => true,
        }
    }
}

fn can_wake(position: &Position, side: Side) -> bool {
    let sleeps = |hole| position.board().peg(hole).is_some_and(|peg| !peg.awake);
    position.side() == side
        && position
            .legal_moves()
            .iter()
            .any(|legal| sleeps(legal.from))
}

impl Guide {
    pub const FINISHED: Guide = Guide(u8::MAX);

    /// Whether the player has woken a peg and made a real choice.
    pub fn has_played_by_hand(self) -> bool {
        self.0 & (HAS_WOKEN | HAS_CHOSEN) == HAS_WOKEN | HAS_CHOSEN
    }

    /// Notes what the player has done, and gives the next tip that is due, if one is wanted.
    /// `acted_in` is the position that the player has just changed.
    pub(super) fn follow(
        &mut self,
        snapshot: &Snapshot,
        events: &[Event],
        acted_in: Option<Position>,
        wants_tip: bool,
    ) -> Option<Tip> {
        let (position, viewer) = (snapshot.position(), snapshot.viewer());
        let board = position.board();
        let (mut has_woken, mut has_captured, mut doubled) = (false, false, None);
        for event in events {
            if let Event::Threw { throw, side } = event {
                doubled = doubled.or((throw.total() == 2).then_some(*side));
            } else if let Event::Moved {
                side,
                woke,
                captured,
                ..
            } = event
            {
                has_captured |= captured.is_some();
                if let Some(before) = acted_in.filter(|_| snapshot.seating.is_person(*side)) {
                    has_woken |= woke;
                    self.0 |= HAS_CHOSEN * u8::from(!before.is_forced());
                }
            }
        }
        // A player with no sleeper left can never wake one.
        if has_woken || (acted_in.is_some() && board.asleep(viewer) == 0) {
            self.0 |= HAS_WOKEN;
        }

        let (moves, is_own_turn) = (position.legal_moves(), position.side() == viewer);
        let is_near_prow = board.holes(viewer).any(|hole| match hole.row {
            Row::Middle => hole.number + NEAR_PROW > board.boat().pegs(),
            row => row != viewer.home(),
        });
        let matters = |rule| match rule {
            Rule::Wake => can_wake(&position, viewer),
            Rule::Awake => has_woken,
            Rule::Double => doubled.is_some(),
            Rule::Capture => has_captured || (is_own_turn && moves.iter().any(|it| it.captures)),
            Rule::Prow => is_own_turn && is_near_prow,
            Rule::Asleep => is_own_turn && position.is_lost_throw() && board.awake(viewer) == 0,
        };
        let is_due = |&rule: &Rule| wants_tip && self.0 & (1 << rule as u8) == 0 && matters(rule);
        let rule = Rule::VARIANTS.iter().copied().find(is_due)?;
        self.0 |= 1 << rule as u8;
        let side = doubled.unwrap_or(viewer);
        Some(Tip { rule, side })
    }
}
