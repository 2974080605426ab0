//! The stretches in which a player has nothing to choose. They speed up as they go on, a tap or a
//! key ends them, and each is told as one summary.

use super::{Effect, Mode, Outcome, Session};
use crate::app::{ActiveGame, BoardView, Event, News, Picture, Wait};
use crate::rules::Side;

/// The share of its usual time that a throw takes, by how many have gone by since a person acted.
const TEMPO: [f64; 7] = [1.0, 0.56, 0.42, 0.32, 0.26, 0.22, 0.2];
/// From this throw on, the sentences would change too fast to be read.
const HURRIED: usize = 3;
/// The hunt for the last peg goes on speeding up by this factor a throw, to this share.
const HUNT: (f64, f64) = (0.9, 0.04);
/// A wake or a capture is never quicker than this, so that it is seen.
const LEAST_FOR_A_DEED: f64 = 0.4;
/// For so many milliseconds after a wait, a tap may still have been meant to end it.
const GRACE: f64 = 400.0;
/// A summary tells so many throws in full.
const THROWS_TOLD: usize = 3;
const MOST_TRAILS: usize = 8;

#[derive(Default)]
pub(super) struct Waits {
    /// How many moments the game had when a person last acted.
    since: usize,
    /// How many throws have been made for the players since.
    throws: usize,
    /// The player has asked to go straight to their next choice.
    pub skipping: bool,
    /// A step has been taken for the players that the stage has not been shown yet.
    stepped: bool,
    /// Until when a tap is not taken to move a peg that the player has not chosen.
    wary_until: f64,
    untold: Vec<Event>,
}

impl Waits {
    /// A friend's turn has brought so many throws at once.
    pub fn arrived(&mut self, throws: usize) {
        // They are played as one, at one tempo, and the friend's own move must be easy to follow.
        (self.throws, self.stepped) = (throws / 3, true);
    }
}

for_the_shell! {
    /// What has happened since the last summary.
    pub(crate) struct Summary {
        /// How many throws are left out, and how many pegs sides a and b lost in them.
        pub passed: u32,
        pub lost: [u32; 2],
        pub news: Vec<News>,
    }
}

impl Session {
    /// A person has acted, or something else is on the board.
    pub(super) fn start_wait(&mut self) {
        self.waits = Waits {
            since: self.snapshot().count,
            untold: std::mem::take(&mut self.waits.untold),
            ..Waits::default()
        };
    }

    /// Whether the game is about to go on by itself.
    pub(super) fn is_waiting(&self) -> bool {
        let goes_on = |sitting: &ActiveGame| sitting.wait(self.assists()) != Wait::Input;
        self.snapshot().active.is_some_and(goes_on)
    }

    pub(super) fn is_wary(&self) -> bool {
        self.now < self.waits.wary_until
    }

    pub(super) fn take_step(&mut self) -> Outcome {
        let (assists, throws) = (self.assists(), self.snapshot().position().dice().is_none());
        self.sitting_mut()?.advance(assists)?;
        // A lesson is read as it goes, so it never hurries.
        self.waits.throws += usize::from(throws && matches!(self.mode, Mode::Play(_)));
        self.waits.stepped = true;
        Ok(())
    }

    /// Any tap or key: starts a game that has not begun, and ends a wait in one that has.
    pub(super) fn nudge(&mut self) {
        if self.snapshot().active.is_some_and(ActiveGame::has_begun) {
            self.waits.skipping = self.is_waiting() && !self.follow_other_tab();
            self.stage.skip();
            if self.is_wary() {
                self.waits.wary_until = self.now + GRACE;
            }
        } else {
            self.begin();
        }
    }

    /// While skipping, takes every step up to the next one that needs the engine or a person.
    pub(super) fn skip_ahead(&mut self) {
        let has_step = |session: &Session| {
            let sitting = session.snapshot().active;
            matches!(
                sitting.map(|it| it.wait(session.assists())),
                Some(Wait::Step { .. })
            )
        };
        while self.waits.skipping && has_step(self) && self.take_step().is_ok() {
            self.with_extras(Session::direct_exercise);
        }
    }

    /// The share of their usual time that the moves take now.
    pub(super) fn tempo(&self) -> f64 {
        let throws = self.waits.throws;
        let mut share = TEMPO[throws.min(TEMPO.len() - 1)];
        if self.snapshot().active.is_some_and(ActiveGame::is_last_hunt) {
            for _ in HURRIED..throws.min(40) {
                share = (share * HUNT.0).max(HUNT.1);
            }
        }
        share
    }

    /// Why the game hurries, as the end of a message key.
    pub(super) fn hurry(&self) -> Option<&'static str> {
        let (snapshot, hurried) = (self.snapshot(), self.waits.throws >= HURRIED);
        let sitting = snapshot.active.filter(|_| hurried && self.is_waiting())?;
        let is_awake = |side| snapshot.position().board().awake(side) != 0;
        Some(match snapshot.seating.visitor() {
            _ if sitting.is_last_hunt() => "hunt",
            Some(side) if !is_awake(side) => "asleep",
            _ => "run",
        })
    }

    /// Puts a picture on the stage, with the events that led to it played at the wait's tempo.
    pub(super) fn show(&mut self, mut picture: Picture, mut events: Vec<Event>) {
        let mut tempo = self.tempo();
        for event in &events {
            match event {
                // The last capture is the finale, however fast the hunt has been.
                Event::Won { .. } => tempo = 1.0,
                Event::Moved { woke, captured, .. } if *woke || captured.is_some() => {
                    tempo = tempo.max(LEAST_FOR_A_DEED);
                }
                Event::Jumped => self.waits.untold.clear(),
                _ => {}
            }
            // Nobody follows a welcome's game, which never comes to rest.
            if !matches!(self.mode, Mode::Welcome(_)) {
                self.waits.untold.push(event.clone());
            }
        }
        if self.waits.skipping {
            events = vec![Event::Jumped];
        }
        if self.waits.skipping || self.waits.throws >= HURRIED {
            self.with_trimmings(|it| {
                picture.trail = it.snapshot().moves_since(it.waits.since, MOST_TRAILS)
            });
        }
        self.stage.set_tempo(tempo);
        self.stage.show(picture, &events, self.now);
        let can_be_hasty = self.waits.skipping || self.settings.pace.stretch() > 0.0;
        if std::mem::take(&mut self.waits.stepped) && can_be_hasty {
            self.waits.wary_until = self.stage.ends_at().max(self.now) + GRACE;
        }
        self.waits.skipping &= self.is_waiting();
    }

    /// Tells what has happened, once the game has come to rest.
    pub(super) fn sum_up(&mut self, board: &BoardView) {
        let events = std::mem::take(&mut self.waits.untold);
        let is_throw = |event: &Event| matches!(event, Event::Threw { .. });
        let throws = events.iter().filter(|event| is_throw(event)).count();
        let passed = throws.saturating_sub(THROWS_TOLD);
        let (mut lost, mut seen, mut told) = ([0; 2], 0, Vec::new());
        for event in events {
            seen += usize::from(is_throw(&event));
            match event {
                _ if passed == 0 || seen > passed => told.push(event),
                Event::Moved { side, captured, .. } => {
                    lost[Side::other(side).index()] += u32::from(captured.is_some());
                }
                _ => {}
            }
        }
        let (news, passed) = (News::of(&told, board.boat), passed as u32);
        if !news.is_empty() {
            let summary = Summary { passed, lost, news };
            self.effects.push(Effect::Announce { summary });
        }
    }
}
