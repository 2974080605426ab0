//! A run of automatic steps, in which the player has nothing to choose. It speeds up as it goes on,
//! and a tap or a key skips it.

use crate::app::{ActiveGame, Event, Path, Snapshot};
use crate::boundary::{apply, to_js};
use crate::scene::Pace;

/// The share of its usual time that a throw takes, by how many have gone by since a person acted.
const TEMPO: [f64; 7] = [1.0, 0.56, 0.42, 0.32, 0.26, 0.22, 0.2];
/// From this throw on, the sentences would change too fast to be read.
const HURRIED: usize = 3;
/// The hunt for the last peg goes on speeding up by this factor a throw, down to this share.
const HUNT_FACTOR: f64 = 0.9;
const HUNT_FLOOR: f64 = 0.04;
/// A wake or a capture never takes less than this share, so that it is seen.
const NOTABLE_FLOOR: f64 = 0.4;
/// For so many milliseconds after a run, a tap may still have been meant to skip it.
const STRAY_TAP_TIME: f64 = 400.0;
const MOST_TRAILS: usize = 8;

#[derive(Default)]
pub(in crate::session) struct AutoRun {
    /// How many moments the game had when a person last acted.
    start: usize,
    /// How many throws have been made for the players since.
    throws: usize,
    /// The player has asked to go straight to their next choice.
    pub(super) is_skipping: bool,
    /// A step has been taken that the stage has not been shown yet.
    has_stepped: bool,
    stray_taps_until: f64,
}

/// Why a run is long.
#[apply(to_js)]
pub(crate) enum Hurry {
    /// A side is down to its last peg.
    Hunt,
    /// All the player's pegs are asleep.
    Asleep,
    Run,
}

impl AutoRun {
    pub(super) fn starting_at(moments: usize) -> AutoRun {
        AutoRun {
            start: moments,
            ..AutoRun::default()
        }
    }

    pub(super) fn stepped(&mut self, throws: usize) {
        self.throws += throws;
        self.has_stepped = true;
    }

    /// A friend's turn has brought so many throws at once.
    pub fn arrived(&mut self, throws: usize) {
        // They all play at one tempo, and the friend's own move must be easy to follow.
        (self.throws, self.has_stepped) = (throws / 3, true);
    }

    pub(super) fn hurry(&mut self, skips: bool, now: f64) {
        self.is_skipping = skips;
        // The animation has been cut short. Further taps must not prolong the time, or none would count.
        self.stray_taps_until = self.stray_taps_until.min(now + STRAY_TAP_TIME);
    }

    pub(super) fn expects_stray_taps(&self, now: f64) -> bool {
        now < self.stray_taps_until
    }

    /// The stage has been shown all steps so far, and will be at rest at `rests_at`.
    pub(super) fn shown(&mut self, rests_at: f64, pace: Pace, goes_on: bool) {
        let had_time_to_tap = self.is_skipping || pace != Pace::Instant;
        if std::mem::take(&mut self.has_stepped) && had_time_to_tap {
            self.stray_taps_until = rests_at + STRAY_TAP_TIME;
        }
        self.is_skipping &= goes_on;
    }

    /// The share of their usual time that moves take now.
    pub(super) fn tempo(&self, snapshot: &Snapshot) -> f64 {
        let share = TEMPO[self.throws.min(TEMPO.len() - 1)];
        if !snapshot.active.is_some_and(ActiveGame::is_last_hunt) {
            return share;
        }
        (HURRIED..self.throws.min(40)).fold(share, |share, _| (share * HUNT_FACTOR).max(HUNT_FLOOR))
    }

    /// The tempo for these events, which is slower if one of them matters.
    pub(super) fn tempo_of(&self, events: &[Event], snapshot: &Snapshot) -> f64 {
        let floor = |event: &Event| match event {
            // The last capture is the finale, however fast the hunt has been.
            Event::Won { .. } => 1.0,
            Event::Moved { woke, captured, .. } if *woke || captured.is_some() => NOTABLE_FLOOR,
            _ => 0.0,
        };
        events
            .iter()
            .map(floor)
            .fold(self.tempo(snapshot), f64::max)
    }

    /// The run's latest moves, once it has gone too fast to be followed.
    pub(super) fn trail(&self, snapshot: &Snapshot) -> Option<Vec<Path>> {
        let is_fast = self.is_skipping || self.throws >= HURRIED;
        is_fast.then(|| snapshot.moves_since(self.start, MOST_TRAILS))
    }

    /// Why the game hurries, if it does.
    pub fn reason(&self, snapshot: &Snapshot) -> Option<Hurry> {
        let is_hurried = self.throws >= HURRIED && snapshot.is_waiting();
        let game = snapshot.active.filter(|_| is_hurried)?;
        Some(match snapshot.seating.visitor() {
            _ if game.is_last_hunt() => Hurry::Hunt,
            Some(side) if game.position().board().awake(side) == 0 => Hurry::Asleep,
            _ => Hurry::Run,
        })
    }
}
