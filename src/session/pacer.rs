//! Takes a game's automatic steps at a pace that a person can follow, and asks the engine.

use super::modes::Advice;
use super::{Effect, Failure, Intent, Mode, Outcome, Phase, Session};
use crate::app::{Sitting, Wait};
use crate::scene::Pace;

const HANDED_OVER_STRETCH: f64 = 0.2;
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
        let watching = self.outlook().sitting.is_some_and(Sitting::is_handed_over);
        if self.pacer.still || watching {
            Pace::Instant
        } else {
            self.settings.pace
        }
    }

    /// The board has changed, so no answer about the old one is wanted.
    pub(super) fn forget_questions(&mut self) {
        (self.pacer.timer, self.pacer.best) = (None, None);
        self.withdraw_notice("engine-failed");
        if let Mode::Play(play) = &mut self.mode {
            play.advice = None;
            play.result_closed &= self.game.game().winner().is_some();
        }
    }

    /// Sets the timer or asks the engine, if the game waits for that and it has not been done.
    pub(super) fn schedule(&mut self, now: f64) {
        let stopped = matches!(self.phase, Phase::Stopped);
        let outlook = self.outlook();
        let sitting = outlook.sitting;
        let Some(sitting) = sitting.filter(|_| self.pacer.awake && self.page.is_none() && !stopped)
        else {
            return self.pacer.timer = None;
        };
        let to_rest = (self.stage.ends_at() - now).max(0.0);
        match sitting.wait(self.assists()) {
            Wait::Step { pause } if self.pacer.timer.is_none() => {
                let pause = f64::from(pause) + if self.pacer.still { STILL_PAUSE } else { 0.0 };
                let mut stretch = self.settings.pace.stretch();
                if sitting.is_handed_over() {
                    stretch *= HANDED_OVER_STRETCH;
                }
                // The game is under way, so the engine can load while the first dice roll.
                let warm_up = outlook.seating.level().map(|_| Effect::WarmUp);
                self.effects.extend(warm_up);
                self.set_timer(to_rest + pause * stretch);
            }
            Wait::Engine { level, seed } if self.may_ask() => {
                let (position, ticket) = (outlook.position().to_string(), self.pacer.ticket());
                self.pacer.best = Some(ticket);
                self.effects.push(Effect::Best {
                    ticket,
                    position,
                    level: level.number(),
                    seed,
                });
            }
            // The result waits for the last capture.
            Wait::Input if outlook.winner().is_some() && to_rest > 0.0 => self.set_timer(to_rest),
            _ => {}
        }
    }

    fn may_ask(&self) -> bool {
        self.pacer.best.is_none() && !self.shows_notice("engine-failed")
    }

    fn set_timer(&mut self, delay: f64) {
        let ticket = self.pacer.ticket();
        self.pacer.timer = Some(ticket);
        self.effects.push(Effect::Timer { ticket, delay });
    }

    pub(super) fn timer_fired(&mut self, ticket: u32) -> Outcome {
        if self.pacer.timer.take_if(|set| *set == ticket).is_some() && !self.follow_other_tab() {
            let assists = self.assists();
            self.sitting_mut()?.advance(assists)?;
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
                self.game.hint(&answer.join(" "))?;
            }
            _ => _ = self.with_extras(|session| session.reviewed(ticket, answer)),
        }
        Ok(())
    }

    pub(super) fn engine_failed(&mut self, ticket: u32, why: String) {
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
            _ => return,
        };
        let message = format!("the computer player failed: {why}");
        self.report(Failure::new(key, message), Some(retry));
    }
}
