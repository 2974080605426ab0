//! `kiosk`: a screen in an exhibition, which goes back to its welcome when a visitor walks away.

use super::settings::Settings;
use super::{Guide, Intent, Mode, Outcome, Part, Session};
use crate::app::ActiveGame;
use crate::record::Game;

/// The warning takes this share of the wait, and at most so many milliseconds.
const WARNING: (f64, f64) = (0.5, 15_000.0);
/// How long the end of the welcome's game stays on the board, in milliseconds.
const LAST_LOOK: f64 = 5000.0;
/// All that a visitor can reach. It is fetched at once, in case the network goes.
const STOCK: [Part; 8] = [
    Part::Menu,
    Part::Lessons,
    Part::Puzzles,
    Part::Replay,
    Part::Review,
    Part::Hint,
    Part::Studio,
    Part::Faults,
];

#[derive(Default)]
pub(super) struct Kiosk {
    /// What the attributes put on the board.
    game: Option<Game>,
    /// The host's values of the attributes that the visitor has changed.
    hosts_values: Vec<(&'static str, Option<String>)>,
    /// When the visitor last did anything, if there is one.
    last_input: Option<f64>,
    /// When the welcome's game ended.
    ended_at: Option<f64>,
}

for_the_shell! {
    pub(crate) struct KioskView {
        /// The whole seconds until the welcome returns, once it is time to warn of that.
        pub warning: Option<u32>,
        /// In how many milliseconds the session wants to be asked for its screen again.
        pub looks_in: Option<f64>,
        /// The welcome offers games and lessons, and not just what the host has put up.
        pub plays: bool,
    }
}

impl Intent {
    /// Whether a person or the page's script is behind it.
    fn is_input(&self) -> bool {
        use Intent::*;
        !matches!(
            self,
            Nothing | Attributes(_) | Wake(_) | Sleep | Resize(..) | Returned | Need(_)
        ) && !matches!(
            self,
            Fetched(..) | FetchFailed(..) | Loaded(..) | LoadFailed(..)
        ) && !matches!(
            self,
            LanguageFailed(_) | Timer(_) | Replied(..) | EngineFailed(..)
        )
    }
}

impl Session {
    /// Follows the attributes, with their game if they have started afresh.
    pub(super) fn follow_kiosk(&mut self, started: Option<Option<Game>>) {
        if self.attributes.patience().is_none() {
            self.admit_visitor();
            return self.kiosk = None;
        }
        let is_new = self.kiosk.is_none();
        let on_board = Some(self.snapshot().game).filter(|_| is_new && started.is_none());
        let first = on_board.map(|game| Some(Game::new(game.start())));
        let kiosk = self.kiosk.get_or_insert_default();
        if let Some(game) = started.or(first) {
            kiosk.game = game;
            kiosk.hosts_values.retain(|&(name, _)| name != "mode");
            self.welcome();
        }
        for part in STOCK {
            self.has(part);
        }
    }

    pub(super) fn note_hosts_value(&mut self, name: &'static str) {
        if let Some(Kiosk { hosts_values, .. }) = self.kiosk.as_deref_mut()
            && hosts_values.iter().all(|&(other, _)| other != name)
        {
            hosts_values.push((
                name,
                (self.attributes.has(name)).then(|| self.attributes.get(name)),
            ));
        }
    }

    /// Any input puts the welcome off. On the welcome it starts a visit, unless it chooses from it.
    pub(super) fn note_input(&mut self, intent: &Intent) {
        let Some(kiosk) = self.kiosk.as_mut().filter(|_| intent.is_input()) else {
            return;
        };
        kiosk.last_input = Some(self.now);
        use Intent::{Choose, CloseNotice, Remedy, Visitor};
        if !matches!(intent, Visitor(_) | Choose(..) | CloseNotice | Remedy) {
            self.admit_visitor();
        }
    }

    pub(super) fn receive_visitor(&mut self, choice: &str) -> Outcome {
        if choice == "pair" {
            self.settings.setup.level = None;
        }
        if !choice.is_empty() {
            self.admit_visitor();
        }
        if choice == "learn" {
            self.handle(Intent::Lesson(0))?;
        }
        Ok(())
    }

    fn admit_visitor(&mut self) {
        let Some(kiosk) = self
            .kiosk
            .as_ref()
            .filter(|_| matches!(self.mode, Mode::Welcome(_)))
        else {
            return;
        };
        let game = kiosk.game.clone();
        // The welcome's own game runs by itself, and the visitor's must not inherit that.
        self.mode = Mode::play();
        // Neither can fail, since the attributes have been carried out once.
        if self.attributes.is("mode", "learn") {
            _ = self.open_lesson(0, false);
        } else {
            _ = self.present(game);
        }
    }

    /// Forgets the last visitor.
    fn welcome(&mut self) {
        let Some(mut kiosk) = self.kiosk.take() else {
            return;
        };
        for (name, value) in kiosk.hosts_values.drain(..) {
            self.reflect(name, value.as_deref());
        }
        kiosk.last_input = None;
        self.kiosk = Some(kiosk);
        (self.guide, self.settings, self.notice) = (Guide::default(), Settings::default(), None);
        self.puzzles.forget();
        self.settings.follow(None, &self.attributes);
        self.game = self.seated(None);
        self.demonstrate();
    }

    fn demonstrate(&mut self) {
        let game = ActiveGame::demonstration(self.settings.setup.variant, self.world.seed());
        self.enter(Mode::Welcome(Box::new(game)));
    }

    pub(super) fn mind_kiosk(&mut self) {
        let has_ended = matches!(&self.mode, Mode::Welcome(it) if it.game().winner().is_some());
        let Some(kiosk) = &mut self.kiosk else { return };
        kiosk.ended_at = has_ended.then_some(kiosk.ended_at.unwrap_or(self.now));
        if kiosk
            .ended_at
            .take_if(|at| self.now >= *at + LAST_LOOK)
            .is_some()
        {
            self.demonstrate();
        }
        if self.time_left().is_some_and(|left| left <= 0.0) {
            self.welcome();
        }
    }

    fn patience(&self) -> Option<f64> {
        Some(f64::from(self.attributes.patience()?) * 1000.0)
    }

    fn time_left(&self) -> Option<f64> {
        Some(self.kiosk.as_ref()?.last_input? + self.patience()? - self.now)
    }

    pub(super) fn kiosk_view(&self) -> Option<KioskView> {
        let (kiosk, left) = (self.kiosk.as_ref()?, self.time_left());
        let warns_for = match self.mode {
            Mode::Welcome(_) => 0.0,
            _ => (self.patience()? * WARNING.0).min(WARNING.1),
        };
        let warning = (left.filter(|&left| left <= warns_for)).map(|left| (left / 1000.0).ceil());
        let quiet_until = warning.map_or(warns_for, |seconds| (seconds - 1.0) * 1000.0);
        let waits = [
            left.map(|left| left - quiet_until),
            kiosk.ended_at.map(|at| at + LAST_LOOK - self.now),
        ];
        let soonest = waits.into_iter().flatten().reduce(f64::min);
        Some(KioskView {
            warning: warning.map(|seconds| seconds as u32),
            looks_in: soonest.filter(|_| self.pacer.is_awake()),
            plays: self.attributes.is_for_playing(),
        })
    }
}
