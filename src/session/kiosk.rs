//! `kiosk`: a screen in an exhibition, which goes back to its welcome when a visitor walks away.

use super::Context;
use super::config::{Config, StartMode, Theme};
use crate::boundary::{apply, from_js, to_js};
use crate::record::Game;

/// The warning takes half of the idle time, and at most so many milliseconds.
const LONGEST_WARNING: f64 = 15_000.0;

pub(super) struct Kiosk {
    /// What the attributes put on the board for each visitor.
    pub game: Option<Game>,
    /// When the visitor last did anything, if there is a visitor.
    pub last_input: Option<f64>,
    // The host's values of the attributes that a visitor can change.
    mode: StartMode,
    theme: Option<Theme>,
    lang: Option<String>,
}

/// What a kiosk's visitor has done.
#[apply(from_js)]
pub(crate) enum Visitor {
    /// Something that is no other intent, such as scrolling a list.
    Present,
    /// The three buttons of the welcome.
    Play,
    Pair,
    Learn,
}

#[apply(to_js)]
pub(crate) struct KioskView {
    /// The whole seconds until the welcome returns, once it is time to warn of that.
    pub warning: Option<u32>,
    /// The welcome offers games and lessons, and not just what the host has put up.
    pub plays: bool,
}

impl Kiosk {
    pub fn new(game: Option<Game>, config: &Config) -> Kiosk {
        Kiosk {
            game,
            last_input: None,
            mode: config.mode,
            theme: config.theme,
            lang: config.lang.clone(),
        }
    }

    /// Takes the attributes that the host has changed.
    pub fn follow(&mut self, before: &Config, after: &Config) {
        if before.mode != after.mode {
            self.mode = after.mode;
        }
        if before.theme != after.theme {
            self.theme = after.theme;
        }
        if before.lang != after.lang {
            self.lang = after.lang.clone();
        }
    }

    /// Undoes the visitor's changes to the attributes.
    pub fn forget_visitor(&mut self, context: &mut Context) {
        self.last_input = None;
        if context.config.mode != self.mode {
            context.set_mode(self.mode);
        }
        if context.config.theme != self.theme {
            context.set_theme(self.theme);
        }
        if context.config.lang != self.lang {
            context.set_lang(self.lang.clone());
        }
    }

    pub fn has_timed_out(&self, context: &Context) -> bool {
        self.time_left(context).is_some_and(|left| left <= 0.0)
    }

    /// Also asks for a refresh when the warning next changes. The welcome itself gives no warning.
    pub fn view(&self, is_welcome: bool, context: &mut Context) -> KioskView {
        let mut warning = None;
        if let Some(left) = self.time_left(context) {
            let warns_for = (idle_time(context) / 2.0).min(LONGEST_WARNING);
            let warns_for = if is_welcome { 0.0 } else { warns_for };
            warning = (left <= warns_for).then(|| (left / 1000.0).ceil());
            let next_change = warning.map_or(warns_for, |seconds| (seconds - 1.0) * 1000.0);
            context.outbox.refresh_within(left - next_change);
        }
        KioskView {
            warning: warning.map(|seconds| seconds as u32),
            plays: context.config.is_for_playing(),
        }
    }

    fn time_left(&self, context: &Context) -> Option<f64> {
        Some(self.last_input? + idle_time(context) - context.pacer.now)
    }
}

/// In milliseconds.
fn idle_time(context: &Context) -> f64 {
    context.config.kiosk.unwrap_or_default() as f64 * 1000.0
}
