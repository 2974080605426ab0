//! Takes a game's automatic steps at a pace that a person can follow, and asks the engine.

use super::modes::Advice;
use super::{Effect, Failure, Intent, Mode, Outcome, Phase, Session};
use crate::app::Wait;
use crate::scene::Pace;

/// Without animation, the time that it took to watch a step is added to the pause.
const STILL_PAUSE: f64 = 450.0;

#[derive(Default)]
pub(super) struct Pacer {
    /// The element is in a page.
    awake: bool,
    /// The player has asked for no motion.
    still: bool,
    tickets: u32,
    timer: Option<u32>,
    /// The timer is for an automatic step, and not just for the picture to catch up.
    steps: bool,
    /// The question to the computer player that is still open.
    best: Option<u32>,
}

impl Pacer {
    pub fn ticket(&mut self) -> u32 {
        self.tickets += 1;
        self.tickets
    }

    pub fn is_awake(&self) -> bool {
        self.awake
    }

    pub fn sleep(&mut self) {
        (self.awake, self.timer, self.best) = (false, None, None);
    }
}

impl Session {
    pub(super) fn wake(&mut self, still: bool) {
        (self.pacer.awake, self.pacer.still) = (true, still);
        self.stage.skip();
    }

    pub(super) fn pace(&self) -> Pace {
        if self.pacer.still {
            Pace::Instant
        } else {
            self.chosen_pace()
        }
    }

    /// A kiosk's welcome runs all day, and must be calm whatever its games' speed.
    fn chosen_pace(&self) -> Pace {
        match self.mode {
            Mode::Welcome(_) => Pace::Normal,
            _ => self.settings.pace,
        }
    }

    /// The board has changed, so no answer about the old one is wanted.
    pub(super) fn forget_questions(&mut self) {
        (self.pacer.timer, self.pacer.best) = (None, None);
        self.withdraw_notice("engine-failed");
        if let Mode::Play(play) = &mut self.mode {
            play.advice = None;
            let is_over = self.game.game().winner().is_some();
            play.result_closed &= is_over;
            play.ended_earlier &= is_over;
        }
    }

    /// Sets the timer or asks the engine, if the game waits for that and it has not been done.
    pub(super) fn schedule(&mut self) {
        let is_paused = self.page.is_some() || matches!(self.phase, Phase::Stopped);
        let snapshot = self.snapshot();
        let wait = (snapshot.active.filter(|_| !is_paused)).map(|it| it.wait(self.assists()));
        let (position, computer) = (snapshot.position(), snapshot.seating.level());
        let to_rest = (self.stage.ends_at() - self.now).max(0.0);
        let has_result = snapshot.winner().is_some();
        if is_paused || !self.pacer.steps {
            self.pacer.timer = None;
        }
        match wait {
            _ if !self.pacer.awake => return,
            Some(Wait::Engine { level, seed }) if self.may_ask() => {
                let ticket = self.pacer.ticket();
                self.pacer.best = Some(ticket);
                self.effects.push(Effect::Best {
                    ticket,
                    position: position.to_string(),
                    level: level.number(),
                    seed,
                });
            }
            _ => {
                // The game is under way, so the engine can load while the first dice roll.
                if let Some(level) = computer.filter(|_| self.game.has_begun()) {
                    let (start, level) = (self.game.game().start().to_string(), level.number());
                    self.effects.push(Effect::WarmUp { start, level });
                }
            }
        }
        match wait {
            _ if self.pacer.timer.is_some() => {}
            _ if self.is_arriving() => self.set_timer(self.stage.arrives_at() - self.now, false),
            Some(Wait::Step { pause }) => {
                let pause = f64::from(pause) + if self.pacer.still { STILL_PAUSE } else { 0.0 };
                // Pauses shrink faster than moves, which are what the eye follows.
                let stretch = self.chosen_pace().stretch() * self.tempo() * self.tempo();
                self.set_timer(to_rest + pause * stretch, true);
            }
            // The result waits for the last capture.
            _ if has_result && to_rest > 0.0 => self.set_timer(to_rest, false),
            _ => {}
        }
    }

    /// Whether the words and the counts must wait for a peg or the dice.
    pub(super) fn is_arriving(&self) -> bool {
        self.pacer.awake && self.now < self.stage.arrives_at()
    }

    fn may_ask(&self) -> bool {
        self.pacer.best.is_none() && !self.shows_notice("engine-failed")
    }

    fn set_timer(&mut self, delay: f64, steps: bool) {
        let ticket = self.pacer.ticket();
        (self.pacer.timer, self.pacer.steps) = (Some(ticket), steps);
        self.effects.push(Effect::Timer { ticket, delay });
    }

    pub(super) fn timer_fired(&mut self, ticket: u32) -> Outcome {
        let is_due = self.pacer.timer.take_if(|set| *set == ticket).is_some();
        if is_due && self.pacer.steps && !self.follow_other_tab() {
            self.take_step()?;
        }
        Ok(())
    }

    pub(super) fn ask_hint(&mut self) {
        if let (Mode::Play(play), true) = (&mut self.mode, self.game.awaits_move()) {
            let (ticket, position) = (self.pacer.ticket(), self.game.position().to_string());
            play.advice = Some(Advice::Asked(ticket));
            self.effects.push(Effect::Hint { ticket, position });
            self.stage.skip();
        }
    }

    pub(super) fn replied(&mut self, ticket: u32, answer: Vec<String>) -> Outcome {
        if self.pacer.best.take_if(|open| *open == ticket).is_some() {
            return Ok(self.sitting_mut()?.follow(&answer.join(" "))?);
        }
        match &mut self.mode {
            Mode::Play(play) if play.advice == Some(Advice::Asked(ticket)) => {
                play.advice = Some(Advice::Given(ticket));
                (self.with_trimmings(|it| it.game.hint(&answer.join(" ")))).transpose()?;
            }
            _ => {
                let taken = self.with_extras(|session| {
                    session.measured(ticket, &answer);
                    session.ranked(ticket, Ok(&answer))?;
                    session.reviewed(ticket, answer);
                    Ok(())
                });
                return taken.unwrap_or(Ok(()));
            }
        }
        Ok(())
    }

    pub(super) fn engine_failed(&mut self, ticket: u32, why: String) {
        let message = String::from("the computer player failed: ") + &why;
        let (key, retry) = match &mut self.mode {
            // With the notice gone, the question is asked again.
            _ if self.pacer.best.take_if(|open| *open == ticket).is_some() => {
                ("engine-failed", Intent::CloseNotice)
            }
            Mode::Play(play) if play.advice == Some(Advice::Asked(ticket)) => {
                play.advice = None;
                ("fault-load", Intent::Hint)
            }
            Mode::Review(review) if review.ticket == ticket => ("fault-load", Intent::Review),
            _ => {
                self.with_extras(|session| {
                    session.measured(ticket, &[]);
                    _ = session.ranked(ticket, Err(&message));
                });
                return;
            }
        };
        self.report(Failure::new(key, message), Some(retry));
    }
}
