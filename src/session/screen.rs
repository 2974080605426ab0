//! After each intent: brings the picture, storage and the timer in line with the state, and says
//! what to show. The screen holds facts, which the shell puts into words and controls.

use super::config::Theme;
use super::friends::inbox::{self, InboxView};
use super::kiosk::KioskView;
use super::menu::PageView;
use super::modes::ModeView;
use super::navigation::Layer;
use super::route::Place;
use super::{Effect, Failure, PageEvent, Session, pacer, takeover};
use crate::app::{ActiveGame, BoardView, Event, Snapshot};
use crate::boundary::{apply, to_js};
use crate::rules::{Boat, Position, Side};
use crate::scene::{Rect, Sound, Stage};

#[apply(to_js)]
pub(crate) struct Screen {
    pub board: BoardView,
    pub mode: ModeView,
    pub page: Option<PageView>,
    pub notice: Option<NoticeView>,
    /// Where the holes and controls lie, while the element is in a page.
    pub places: Option<Places>,
    pub theme: Theme,
    /// The player's choice for or against the plain board, if they have made one.
    pub contrast: Option<bool>,
    pub sound: bool,
    /// Whether the board has a button for the sound.
    pub speaker: bool,
    /// Set while a peg or the dice are moving, and different for each move. The words and the
    /// counts stay as they were until then.
    pub arriving: Option<usize>,
    /// The game is about to go on by itself.
    pub waiting: bool,
    pub uppermost: Option<Layer>,
    pub kiosk: Option<KioskView>,
    pub inbox: InboxView,
}

#[apply(to_js)]
pub(crate) struct NoticeView {
    pub failure: Box<Failure>,
    /// The message key of its button.
    pub button: Option<&'static str>,
}

/// Where the element lays its controls, in CSS pixels. A box is left, top, width and height.
#[apply(to_js)]
pub struct Places {
    upright: bool,
    /// The centre of each hole, in the order of the view's holes.
    holes: Vec<[f64; 2]>,
    cell: [f64; 2],
    plates: Option<[[f64; 4]; 2]>,
    dice: [f64; 4],
    tools: [f64; 4],
}

/// A sound, and when to play it on the session's clock.
#[apply(to_js)]
pub struct SoundView {
    at: f64,
    sound: SoundName,
}

#[apply(to_js)]
enum SoundName {
    Roll,
    Hop,
    Wake,
    Capture,
    Win,
}

/// Enough of the board to tell what has changed.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Seen {
    revision: u32,
    position: Position,
    moments: usize,
    winner: Option<Side>,
}

impl Seen {
    fn of(snapshot: &Snapshot) -> Seen {
        Seen {
            revision: snapshot.active.map_or(0, ActiveGame::revision),
            position: snapshot.position(),
            moments: snapshot.count,
            winner: snapshot.winner(),
        }
    }
}

impl Places {
    pub(crate) fn of(stage: &Stage, boat: Boat) -> Places {
        let layout = stage.layout();
        let boxed = |rect: Rect| [rect.x0, rect.y0, rect.width(), rect.height()];
        let centres = boat.holes().map(|hole| layout.centre(hole));
        Places {
            upright: layout.upright,
            holes: centres.map(|at| [at.x, at.y]).collect(),
            cell: [layout.cell().width, layout.cell().height],
            plates: (layout.has_plates()).then(|| Side::BOTH.map(|side| boxed(layout.plate(side)))),
            dice: boxed(layout.dice()),
            tools: boxed(layout.tools()),
        }
    }
}

impl SoundView {
    /// The sounds of what the stage was last shown.
    pub(crate) fn all(stage: &Stage) -> Vec<SoundView> {
        let view = |cue: &crate::scene::Cue| SoundView {
            at: cue.at,
            sound: match cue.sound {
                Sound::Roll => SoundName::Roll,
                Sound::Hop => SoundName::Hop,
                Sound::Wake => SoundName::Wake,
                Sound::Capture => SoundName::Capture,
                Sound::Win => SoundName::Win,
            },
        };
        stage.cues().iter().map(view).collect()
    }
}

impl Session {
    pub(super) fn snapshot(&self) -> Snapshot<'_> {
        self.modes.top().snapshot(&self.context.settings)
    }

    pub(super) fn settle(&mut self) -> Screen {
        if (self.kiosk.as_ref()).is_some_and(|kiosk| kiosk.has_timed_out(&self.context)) {
            self.welcome();
        }
        let had_started = self.seen.is_some();
        let is_new_board = self.cut_to_new_board();
        let (mode, context) = (self.modes.top_mut(), &mut self.context);
        mode.follow(context);
        while pacer::skip_step(mode, context) {
            mode.follow(context);
        }
        let events = mode.take_events();

        let now = Seen::of(&mode.snapshot(&context.settings));
        let before = self.seen.replace(now).unwrap_or(now);
        if is_new_board || before != now {
            context.pacer.drop_tickets();
            context.withdraw_notice(Failure::ENGINE);
        }
        context.age_notice(is_new_board || before != now);
        mode.observe(&events, context);
        context.pacer.acted_in = None;
        self.modes.save(context);
        context.report_storage();

        let board = self.show(events);
        let is_paused = self.menu.is_open() || self.startup.is_stopped();
        pacer::schedule(self.modes.top(), is_paused, &mut self.context);
        if had_started {
            self.tell_page(is_new_board, before, now);
        }
        self.screen(board)
    }

    /// Shows a new board as it was handed over, so that whatever follows on it is seen to happen.
    fn cut_to_new_board(&mut self) -> bool {
        let is_new = self.context.pacer.take_new_board();
        if is_new {
            self.modes.top_mut().take_events();
            let seen = Seen::of(&self.snapshot());
            self.context.pacer.start_run(seen.moments);
            self.seen = Some(seen);
            self.show(vec![Event::Jumped]);
        }
        is_new
    }

    /// Puts the board on the stage, with the events that led to it, and sounds and announces those.
    fn show(&mut self, events: Vec<Event>) -> BoardView {
        let (mode, context) = (self.modes.top(), &mut self.context);
        let (mut picture, board) = mode.picture(&context.settings);
        // The opening throws are told in words: six dice would bewilder a newcomer.
        picture.contest = None;
        pacer::show(mode, picture, events, context);
        let sounds = SoundView::all(&context.pacer.stage);
        if context.settings.sound && !mode.is_demo() && !sounds.is_empty() {
            context.emit(Effect::Sound { sounds });
        }
        board
    }

    fn tell_page(&mut self, is_new_board: bool, before: Seen, now: Seen) {
        let revision = now.revision;
        let events = &mut self.context.outbox.events;
        if is_new_board || now != (Seen { revision, ..before }) {
            events.insert(0, PageEvent::Change);
        }
        if let (true, None, Some(winner)) = (self.modes.top().is_game(), before.winner, now.winner)
        {
            events.push(PageEvent::End { winner });
        }
    }

    fn screen(&mut self, board: BoardView) -> Screen {
        let mode = self.modes.top();
        self.menu.follow_friends(&mut self.context);
        let inbox = match mode.is_game().then(|| mode.place()).flatten() {
            Some(Place::Friend(key)) => inbox::refresh(Some(&key), &mut self.context),
            _ => inbox::refresh(None, &mut self.context),
        };
        let kiosk = (self.kiosk.as_ref()).map(|it| it.view(mode.is_demo(), &mut self.context));
        let (context, snapshot) = (&self.context, self.snapshot());
        let pacer = &context.pacer;
        Screen {
            mode: mode.view(context),
            page: self.menu.view(mode, context),
            notice: context.notice.as_ref().map(|notice| NoticeView {
                failure: notice.failure.clone(),
                button: notice.button.as_ref().map(|(label, _)| *label),
            }),
            places: (pacer.is_attached()).then(|| Places::of(&pacer.stage, board.boat)),
            theme: context.config.theme.unwrap_or_default(),
            contrast: context.settings.contrast,
            sound: context.settings.sound,
            speaker: context.config.speaker,
            arriving: pacer.is_arriving().then_some(snapshot.count),
            waiting: snapshot.is_waiting(),
            uppermost: self.uppermost(),
            kiosk,
            inbox,
            board,
        }
    }

    /// What a session that [replaces](takeover) this one needs in order to go on.
    pub fn takeover_state(&self) -> Vec<String> {
        takeover::state(&self.modes, &self.context)
    }
}
