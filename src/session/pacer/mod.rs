//! Takes a game's automatic steps at a pace that a person can follow, and asks the engine for the
//! computer's moves. The state changes at once, and the stage's animation catches up.

mod auto_run;
mod summary;

use super::intent::NoticeIntent;
use super::modes::Mode;
use super::{Context, Effect, Failure, Intent, Outcome};
use crate::app::{ActiveGame, Event, Picture, Presentation, Refusal, Wait};
use crate::rules::Position;
use crate::scene::{Pace, Stage};
use auto_run::AutoRun;
pub(super) use auto_run::Hurry;
pub(super) use summary::Summary;

/// Without animation, the milliseconds that it took to watch a step are added to the pause.
const STILL_PAUSE: f64 = 450.0;

#[derive(Default)]
pub(super) struct Pacer {
    pub stage: Stage,
    /// The time of the current intent, in milliseconds.
    pub now: f64,
    pub run: AutoRun,
    /// The position that a person has just changed, for the guide.
    pub acted_in: Option<Position>,
    /// Whether the element is in a page.
    is_attached: bool,
    reduced_motion: bool,
    is_new_board: bool,
    tickets: u32,
    timer: Option<Timer>,
    /// The ticket of the open question to the computer player.
    question: Option<u32>,
    /// What has happened since the last announcement.
    unannounced: Vec<Event>,
}

#[derive(Clone, Copy)]
struct Timer {
    ticket: u32,
    /// It is for an automatic step, and not just for the picture to catch up.
    takes_step: bool,
}

impl Pacer {
    /// A number for an effect, by which its reply is recognised.
    pub fn ticket(&mut self) -> u32 {
        self.tickets += 1;
        self.tickets
    }

    /// Makes the timer and the computer's open question stale.
    pub fn drop_tickets(&mut self) {
        (self.timer, self.question) = (None, None);
    }

    pub fn attach(&mut self, reduced_motion: bool) {
        (self.is_attached, self.reduced_motion) = (true, reduced_motion);
        self.stage.skip();
    }

    pub fn detach(&mut self) {
        self.is_attached = false;
        self.drop_tickets();
    }

    pub fn is_attached(&self) -> bool {
        self.is_attached
    }

    /// Notes that another game is on the board, so that the picture cuts to it.
    pub fn new_board(&mut self) {
        self.is_new_board = true;
    }

    pub fn take_new_board(&mut self) -> bool {
        std::mem::take(&mut self.is_new_board)
    }

    pub fn start_run(&mut self, moments: usize) {
        self.run = AutoRun::starting_at(moments);
    }

    /// Does what a person asked. The picture first catches up, so that it never lags behind them.
    pub fn act(
        &mut self,
        game: &mut ActiveGame,
        action: &dyn Fn(&mut ActiveGame) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let before = game.position();
        action(game)?;
        self.stage.skip();
        self.start_run(game.game().moments().len());
        if game.position() != before {
            self.acted_in = Some(before);
        }
        Ok(())
    }

    /// Ends the animation. With `skips`, the game also goes straight to the player's next choice.
    pub fn hurry(&mut self, skips: bool) {
        self.stage.skip();
        self.run.hurry(skips, self.now);
    }

    pub fn expects_stray_taps(&self) -> bool {
        self.run.expects_stray_taps(self.now)
    }

    /// Whether the words and the counts must wait for a peg or the dice.
    pub fn is_arriving(&self) -> bool {
        self.is_attached && self.now < self.stage.arrives_at()
    }

    pub fn is_at_rest(&self) -> bool {
        self.now >= self.stage.ends_at()
    }
}

/// A kiosk's demo runs all day, so it is calm whatever the speed of the visitors' games.
fn pace(mode: &dyn Mode, context: &Context) -> Pace {
    if mode.is_demo() {
        Pace::Normal
    } else {
        context.settings.speed.pace()
    }
}

/// Puts a picture on the stage, with the events that led to it, and announces those once at rest.
pub(super) fn show(
    mode: &dyn Mode,
    mut picture: Picture,
    events: Vec<Event>,
    context: &mut Context,
) {
    let (snapshot, pace) = (mode.snapshot(&context.settings), pace(mode, context));
    let (pacer, boat) = (&mut context.pacer, picture.board.boat());
    for event in &events {
        if *event == Event::Jumped {
            pacer.unannounced.clear();
        }
        // The kiosk's demo game runs for ever, so don't announce its moves.
        if !mode.is_demo() {
            pacer.unannounced.push(event.clone());
        }
    }
    if let Some(trail) = pacer.run.trail(&snapshot) {
        picture.trail = trail;
    }
    let stage = &mut pacer.stage;
    stage.present(mode.presentation().unwrap_or(&Presentation::default()));
    stage.set_figure(mode.is_figure());
    stage.set_surroundings(mode.has_plates(), 3 + u8::from(context.config.speaker));
    stage.set_pace(if pacer.reduced_motion {
        Pace::Instant
    } else {
        pace
    });
    stage.set_tempo(pacer.run.tempo_of(&events, &snapshot));
    let events = if pacer.run.is_skipping {
        &[Event::Jumped][..]
    } else {
        &events
    };
    stage.show(picture, events, pacer.now);
    (pacer.run).shown(stage.ends_at().max(pacer.now), pace, snapshot.is_waiting());

    if !snapshot.is_waiting() && !pacer.is_arriving() {
        let summary = Summary::of(std::mem::take(&mut pacer.unannounced), boat);
        (context.outbox.effects).extend(summary.map(|summary| Effect::Announce { summary }));
    }
}

/// Sets the timer or asks the engine, if the game waits for that and it has not been done.
pub(super) fn schedule(mode: &dyn Mode, is_paused: bool, context: &mut Context) {
    let (snapshot, pace) = (mode.snapshot(&context.settings), pace(mode, context));
    let wait = if is_paused {
        Wait::Input
    } else {
        snapshot.wait()
    };
    let may_ask = !context.shows_notice(Failure::ENGINE);
    let (pacer, effects) = (&mut context.pacer, &mut context.outbox.effects);
    pacer.timer.take_if(|timer| is_paused || !timer.takes_step);
    if !pacer.is_attached {
        return;
    }

    if let (Wait::Engine { level, seed }, None, true) = (wait, pacer.question, may_ask) {
        let ticket = pacer.ticket();
        pacer.question = Some(ticket);
        effects.push(Effect::Best {
            ticket,
            position: snapshot.position().to_string(),
            level: level.number(),
            seed,
        });
    } else if let Some(level) = snapshot.seating.level()
        && snapshot.active.is_some_and(ActiveGame::has_begun)
    {
        // The engine can load while the first dice roll.
        let (start, level) = (snapshot.game.start().to_string(), level.number());
        effects.push(Effect::WarmUp { start, level });
    }

    let until_rest = (pacer.stage.ends_at() - pacer.now).max(0.0);
    let (delay, takes_step) = match wait {
        _ if pacer.timer.is_some() => return,
        _ if pacer.is_arriving() => (pacer.stage.arrives_at() - pacer.now, false),
        Wait::Step { pause } => {
            let pause = f64::from(pause)
                + if pacer.reduced_motion {
                    STILL_PAUSE
                } else {
                    0.0
                };
            // Pauses shrink faster than moves, which are what the eye follows.
            let tempo = pacer.run.tempo(&snapshot);
            (until_rest + pause * (pace.stretch() * tempo * tempo), true)
        }
        // The result waits for the last capture.
        _ if snapshot.winner().is_some() && until_rest > 0.0 => (until_rest, false),
        Wait::Input | Wait::Engine { .. } => return,
    };
    let ticket = pacer.ticket();
    pacer.timer = Some(Timer { ticket, takes_step });
    effects.push(Effect::Timer { ticket, delay });
}

pub(super) fn timer_fired(ticket: u32, mode: &mut dyn Mode, context: &mut Context) -> Outcome {
    let timer = context.pacer.timer.take_if(|timer| timer.ticket == ticket);
    if timer.is_some_and(|timer| timer.takes_step) && !mode.catch_up(context) {
        step(mode, context)?;
    }
    Ok(())
}

/// While the player is skipping, takes the next automatic step, and says whether there was one.
pub(super) fn skip_step(mode: &mut dyn Mode, context: &mut Context) -> bool {
    context.pacer.run.is_skipping
        && matches!(mode.snapshot(&context.settings).wait(), Wait::Step { .. })
        && step(mode, context).is_ok()
}

fn step(mode: &mut dyn Mode, context: &mut Context) -> Result<(), Refusal> {
    let snapshot = mode.snapshot(&context.settings);
    let (assists, is_throw) = (snapshot.assists, snapshot.position().dice().is_none());
    mode.game_mut().ok_or(Refusal::OnShow)?.advance(assists)?;
    // A lesson is read as it goes, so only a real game speeds up.
    (context.pacer.run).stepped(usize::from(is_throw && mode.is_game()));
    Ok(())
}

pub(super) fn engine_replied(
    ticket: u32,
    moves: Result<Vec<String>, String>,
    mode: &mut dyn Mode,
    context: &mut Context,
) -> Outcome {
    let is_current = context.pacer.question.take_if(|open| *open == ticket);
    match (is_current.and(mode.game_mut()), moves) {
        (Some(game), Ok(moves)) => game.follow(&moves.join(" "))?,
        (Some(_), Err(why)) => report_engine_failure(&why, context),
        (None, _) => {}
    }
    Ok(())
}

/// The engine is asked again once this notice is closed.
pub(super) fn report_engine_failure(why: &str, context: &mut Context) {
    let retry = Intent::Notice(NoticeIntent::Close);
    context.report(Failure::engine(Failure::ENGINE, why), Some(retry));
}
