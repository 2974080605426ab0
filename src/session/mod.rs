//! All that one element is doing, as a state machine. An [`Intent`] goes in, [`Effect`]s come out,
//! and a [`Screen`] says what to show. Time, chance and storage come from outside, so a whole
//! visit runs natively.

mod attributes;
mod effect;
mod extras;
mod failure;
mod far;
mod guide;
mod intent;
mod keeping;
mod kiosk;
mod legacy;
mod menu;
mod modes;
mod pacer;
mod parts;
mod play;
mod request;
mod screen;
mod settings;
mod shelf;
mod start;
mod studio;
#[cfg(test)]
mod tests;
mod waits;
mod world;

use std::rc::Rc;

use crate::app::{ActiveGame, BoardView, Event, Picture, Seating};
use crate::exchange::MARK;
use crate::rules::{Position, Side, Variant};
use crate::scene::Stage;
use attributes::Attributes;
use effect::Effect;
use extras::Extra;
use failure::{Failure, Notice, Outcome};
use guide::Guide;
use kiosk::Kiosk;
use menu::Page;
use modes::{Mode, Puzzles};
use pacer::Pacer;
use parts::{Part, Parts};
use screen::Screen;
use settings::Settings;
use shelf::Shelf;
use start::Phase;
use waits::Waits;

pub(crate) use intent::Intent;
pub(crate) use request::Arguments;
#[cfg(feature = "board")]
pub use screen::{Cue, Places};
pub(crate) use world::{Unreadable, Value, World};
#[cfg(feature = "board")]
pub(crate) use {attributes::choices, settings::PACES, studio::Query};

pub(crate) struct Session {
    world: Rc<dyn World>,
    phase: Phase,
    /// What the host has asked for, as far as it has been carried out.
    attributes: Attributes,
    /// A position or record that was set while the attributes were not yet carried out.
    early: Option<Intent>,
    settings: Settings,
    /// The player's own game. It waits, untouched, while another mode has the board.
    game: ActiveGame,
    mode: Mode,
    page: Option<Page>,
    notice: Option<Notice>,
    shelf: Option<Shelf>,
    parts: Parts,
    pacer: Pacer,
    waits: Waits,
    guide: Guide,
    puzzles: Puzzles,
    kiosk: Option<Box<Kiosk>>,
    /// The key of the distant game that waits behind another mode.
    far_behind: Option<String>,
    /// The keys and entries of the distant games that storage does not have.
    unstored_seats: Vec<(String, String)>,
    /// The time of the intent in hand.
    now: f64,
    /// Counts the times that something else has been put on the board.
    boards: u32,
    /// What the board held after the last intent; nothing before the first start.
    seen: Option<Glance>,
    pub stage: Stage,
    effects: Vec<Effect>,
}

/// Enough of the board to tell what has changed.
#[derive(Clone, Copy, PartialEq)]
struct Glance {
    board: u32,
    revision: u32,
    position: Position,
    moments: usize,
    winner: Option<Side>,
}

for_the_shell! {
    /// All that follows from an intent.
    pub(crate) struct Answer {
        /// Nothing, until the session has started.
        pub screen: Option<Screen>,
        pub effects: Vec<Effect>,
        /// Why the intent was turned down. It has then changed nothing.
        pub refused: Option<Box<Failure>>,
    }
}

impl Session {
    pub fn new(world: Rc<dyn World>) -> Session {
        Session {
            world,
            phase: Phase::Stopped,
            attributes: Attributes::default(),
            early: None,
            settings: Settings::default(),
            game: ActiveGame::opening(Variant::default(), Seating::STRANGERS, 0),
            mode: Mode::play(),
            page: None,
            notice: None,
            shelf: None,
            parts: Parts::default(),
            pacer: Pacer::default(),
            waits: Waits::default(),
            guide: Guide::default(),
            puzzles: Puzzles::default(),
            kiosk: None,
            far_behind: None,
            unstored_seats: Vec::new(),
            now: 0.0,
            boards: 0,
            seen: None,
            stage: Stage::new(),
            effects: Vec::new(),
        }
    }

    /// The intent that the shell has named, or else none.
    pub fn read(&mut self, name: &str, arguments: &mut Arguments) -> Intent {
        Intent::read(name, arguments)
            .or_else(|| self.with_extras(|_| Intent::read_extra(name, arguments))?)
            .unwrap_or(Intent::Nothing)
    }

    /// The one way in. `now` is in milliseconds, on the clock that the stage is painted by.
    pub fn send(&mut self, intent: Intent, now: f64) -> Answer {
        self.now = now;
        self.with_extras(|session| session.note_input(&intent));
        let refused = self.handle(intent).err();
        let started = self.seen.is_some() || matches!(self.phase, Phase::Running);
        Answer {
            screen: started.then(|| self.settle()).flatten(),
            effects: std::mem::take(&mut self.effects),
            refused,
        }
    }

    /// The game on the board, as a record.
    pub fn record(&self) -> String {
        self.snapshot().game.to_string()
    }

    /// The legal next moves, in notation.
    pub fn moves(&self) -> Vec<String> {
        let sitting = self.snapshot().active;
        sitting.map(ActiveGame::moves).unwrap_or_default()
    }

    fn handle(&mut self, intent: Intent) -> Outcome {
        let Some(intent) = self.unless_deferred(intent) else {
            return Ok(());
        };
        let in_studio = matches!(self.mode, Mode::Studio(_));
        match intent {
            Intent::Nothing | Intent::Need(_) => {}
            Intent::Tap(_) | Intent::Undo if in_studio => self.handle_in_studio(intent)?,
            Intent::Analyse | Intent::Edit(..) => self.handle_in_studio(intent)?,
            Intent::Attributes(pairs) => self.follow_attributes(&pairs),
            Intent::SetPosition(_) | Intent::SetRecord(_) => self.start_from(intent)?,
            Intent::NewGame => self.start_again()?,
            Intent::Loaded(part, data) => self.loaded(part, data)?,
            Intent::LoadFailed(part, why) => self.load_failed(part, why)?,
            Intent::LanguageFailed(why) => {
                self.report(Failure::new("fault-load", why), Some(Intent::RetryLanguage));
            }
            Intent::RetryLanguage => self.effects.push(Effect::Speak),
            Intent::Wake(still) => self.wake(still),
            Intent::Sleep => self.pacer.sleep(),
            Intent::Resize(width, height) => self.stage.resize(width.into(), height.into()),
            Intent::Returned => _ = self.follow_other_tab(),
            Intent::Timer(ticket) => self.timer_fired(ticket)?,
            Intent::Replied(ticket, answer) => self.replied(ticket, answer)?,
            Intent::EngineFailed(ticket, why) => self.engine_failed(ticket, why),

            Intent::Nudge => self.nudge(),
            Intent::Tap(hole) => self.tap(hole)?,
            Intent::Escape => self.escape()?,
            Intent::PressDice => self.press_dice()?,
            Intent::Throw => self.throw()?,
            Intent::Play(text) => self.act(|sitting| sitting.play(&text))?,
            Intent::Undo => self.undo()?,
            Intent::HandOver(wanted) => self.hand_over(wanted)?,
            Intent::Hint => _ = self.with_trimmings(Session::ask_hint),
            Intent::Rematch(stronger) if matches!(self.mode, Mode::Play(_)) => {
                self.with_trimmings(|it| it.rematch(stronger)).transpose()?;
            }
            Intent::CloseResult => self.close_result(),
            Intent::CloseNotice => self.notice = None,
            Intent::Remedy => self.remedy()?,
            other => {
                return self
                    .with_extras(|it| it.handle_extra(other))
                    .unwrap_or(Ok(()));
            }
        }
        Ok(())
    }

    /// The intents of files, the other modes, the menu and the shelf.
    fn handle_extra(&mut self, intent: Intent) -> Outcome {
        match intent {
            Intent::Fetched(address, bytes) => self.fetched(&address, Ok(&bytes)),
            Intent::FetchFailed(address, why) => self.fetched(&address, Err(why)),

            Intent::Lesson(index) => self.open_lesson(index as usize, index > 0)?,
            Intent::SkipLessons => self.skip_lessons(),
            Intent::Puzzles => self.open_puzzle(None)?,
            Intent::Puzzle(index) => self.open_puzzle(Some(index as usize))?,
            Intent::Daily => self.open_puzzle(Some(self.daily_puzzle()))?,
            Intent::Retry(shown) => self.retry(shown),
            Intent::OpenLink(text) if is_far_link(&text) => {
                self.handle(Intent::FarLink(false, text))?
            }
            Intent::OpenLink(address) => self.open_link(&address)?,
            Intent::Review => self.open_review(),
            Intent::Seek(step) => self.seek(step as usize, true),
            Intent::ShowPlayed(step) => self.seek(step as usize, false),
            Intent::PlayOn => self.play_on(None),
            Intent::Leave => self.leave()?,
            Intent::Revisit(_, place) => self.revisit(&place)?,

            Intent::Inherit(words) => self.inherit(&words)?,
            Intent::Visitor(choice) => self.receive_visitor(&choice)?,

            Intent::Page(name) => self.open_page(&name),
            Intent::Resign(side) => self.resign(side)?,
            Intent::More => self.list_more(),
            Intent::Back => self.page_back(),
            Intent::Close => self.page = None,
            Intent::Choose(name, value) => self.choose(&name, &value),
            Intent::Draft(name, value) => self.draft(&name, &value),
            Intent::Start => self.start_draft()?,
            Intent::OpenText(text) if is_far_link(&text) => {
                self.handle(Intent::FarLink(false, text))?
            }
            Intent::OpenText(text) => self.open_text(text.parse()),
            Intent::OpenFile(bytes) => self.open_text(crate::record::Game::from_bytes(&bytes)),
            Intent::OpenKept(key) => self.open_kept(&key)?,
            Intent::AskToDelete(key) => self.ask_to_delete(&key),
            Intent::Confirm => self.confirm()?,
            Intent::Export => self.export(),
            Intent::ExportAside => self.export_aside(),
            Intent::Import(version, entries) => self.import(version, &entries),
            other => return self.with_far(|it| it.handle_far(other)).unwrap_or(Ok(())),
        }
        Ok(())
    }

    fn handle_in_studio(&mut self, intent: Intent) -> Outcome {
        (self.with_studio(|it| it.handle_studio(intent))).unwrap_or(Ok(()))
    }

    /// The intents of a game at a distance.
    fn handle_far(&mut self, intent: Intent) -> Outcome {
        match intent {
            Intent::Invite => self.invite(self.settings.setup.variant),
            Intent::FarLink(as_guest, text) => self.open_far_link(&text, as_guest)?,
            Intent::OpenFar(key) => self.open_far(&key)?,
            Intent::Relayed(text) => self.relayed(text),
            Intent::Release => self.release(),
            Intent::Rename(name) => self.rename(&name),
            Intent::CarrySeat => self.carry_seat(),
            Intent::Rematch(_) => self.rematch_far()?,
            _ => {}
        }
        Ok(())
    }

    /// Brings the picture, the storage and the timer in line with the state, and tells the page.
    fn settle(&mut self) -> Option<Screen> {
        self.with_extras(|session| {
            session.mind_kiosk();
            session.direct_exercise();
            session.with_studio(Session::follow_moves);
        });
        self.skip_ahead();
        self.with_far(Session::settle_far);
        let mut events = self.take_events();
        let swapped = self.seen.is_none_or(|before| before.board != self.boards);
        events.extend(swapped.then_some(Event::Jumped));
        self.guide(&events);
        self.with_extras(Session::keep);
        let glance = self.glance();
        let before = self.seen.replace(glance);
        if before != Some(glance) {
            self.forget_questions();
        }

        let (mut picture, board) = self.picture();
        // The opening throws are told in words: six dice would bewilder a newcomer.
        picture.contest = None;
        if self.guide.tip == Some("prow") {
            picture.route = Some(self.snapshot().viewer());
        }
        self.stage.set_figure(self.mode.is_figure());
        self.stage.set_pace(self.pace());
        let is_bare = picture.movable.is_empty()
            && (glance.moments, glance.winner) == (0, None)
            && !self.game.has_begun();
        // Only news asks again, or a failed download would be tried without end.
        if !is_bare && !self.parts.is_here(Part::Trimmings) && before != Some(glance) {
            self.effects.push(Effect::Trim);
        }
        self.show(picture, events);
        self.with_extras(Session::sound);
        if !self.is_waiting() && !self.is_arriving() {
            self.with_trimmings(|session| session.sum_up(&board));
        }
        self.schedule();

        // Last, because a listener may act in turn.
        if let Some(before) = before {
            let moment = |at: Glance| (at.position, at.moments, at.winner);
            if swapped || moment(before) != moment(glance) {
                self.effects.push(Effect::Changed);
            }
            let own_game = !swapped && matches!(self.mode, Mode::Play(_) | Mode::Far(_));
            if let (true, None, Some(winner)) = (own_game, before.winner, glance.winner) {
                self.effects.push(Effect::Ended { winner });
            }
        }
        self.with_extras(Session::judge_task);
        self.screen(board)
    }

    fn sound(&mut self) {
        let is_attended = !matches!(self.mode, Mode::Welcome(_));
        if self.settings.sound && is_attended && !self.stage.cues().is_empty() {
            let cues = self.extra(|| Some(screen::Cue::all(&self.stage)));
            self.effects.extend(cues.map(|cues| Effect::Sound { cues }));
        }
    }

    /// The board, to draw and to put into words.
    fn picture(&mut self) -> (Picture, BoardView) {
        let drafted = self.with_studio(|it| it.drafted_picture()).flatten();
        drafted.unwrap_or_else(|| {
            let whole = self.with_trimmings(|it| it.snapshot().picture());
            let picture = whole.unwrap_or_else(|| self.snapshot().plain_picture());
            let board = self.snapshot().view(&picture);
            (picture, board)
        })
    }

    fn glance(&self) -> Glance {
        let snapshot = self.snapshot();
        Glance {
            board: self.boards,
            revision: snapshot.active.map_or(0, ActiveGame::revision),
            position: snapshot.position(),
            moments: snapshot.count,
            winner: snapshot.winner(),
        }
    }
}

fn is_far_link(text: &str) -> bool {
    let mut starts = text.as_bytes().windows(MARK.len() + 1);
    starts.any(|start| start.starts_with(MARK.as_bytes()) && start[MARK.len()].is_ascii_digit())
        || text.ends_with(MARK)
}
