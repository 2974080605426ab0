//! The pages that cover the board. The game stands still while one is open.

mod form;
mod games;
mod pages;

use serde_bytes::ByteBuf;

use super::friends::links::Consent;
use super::input::Input;
use super::modes::Mode;
use super::options::GameOption;
use super::route::Route;
use super::storage::{ExportFile, Measurement};
use super::{Context, Effect, Failure, HostEvent, Intent, Next, Outcome};
use crate::boundary::{apply, from_js};
use crate::record::{Game, RecordError};
use crate::rules::Side;
use form::Form;
use games::Games;
#[cfg(test)]
pub(super) use pages::Entry;
pub(super) use pages::{Page, PageView};

const THROWS_AT_A_TIME: usize = 200;

/// The open page, and the state of the few pages that have any.
#[derive(Default)]
pub(super) struct Menu {
    page: Option<Page>,
    form: Form,
    games: Games,
    /// How many of the latest throws the move list shows.
    throws_listed: usize,
    /// Why the last text or file could not be opened.
    open_failure: Option<Box<Failure>>,
}

#[apply(from_js)]
pub(crate) enum MenuIntent {
    Open(Page),
    Back,
    Close,
    /// Changes a field of the form for a new game.
    Fill(GameOption),
    Start,
    MoreMoves,
    OpenText(String),
    OpenFile(ByteBuf),
    Resign(Side),
    Undo,
    /// Deletes the stored game with this key.
    Delete(String),
    DeleteAll,
    /// Removes the finished games.
    MakeRoom,
    Export,
    ExportAside,
    Import(ExportFile),
}

impl From<Page> for Next {
    fn from(page: Page) -> Next {
        Next::Send(Intent::Menu(MenuIntent::Open(page)))
    }
}

impl Menu {
    pub fn is_open(&self) -> bool {
        self.page.is_some()
    }

    pub fn close(&mut self) {
        *self = Menu::default();
    }

    /// `mode` is the one that has the board.
    pub fn update(
        &mut self,
        intent: MenuIntent,
        mode: &dyn Mode,
        context: &mut Context,
    ) -> Outcome<Next> {
        match intent {
            MenuIntent::Open(page) => self.open(page, mode, context),
            MenuIntent::Back => match self.page.as_ref().and_then(|page| page.parent(context)) {
                Some(parent) => self.open(parent, mode, context),
                None => self.close(),
            },
            MenuIntent::Close => self.close(),
            MenuIntent::Fill(option) => self.form.fill(option, context),
            MenuIntent::Start => return Ok(std::mem::take(self).form.submit(mode, context)),
            MenuIntent::MoreMoves => self.throws_listed += THROWS_AT_A_TIME,
            MenuIntent::OpenText(text) => {
                return Ok(self.open_game(Route::of_text(&text, Consent::Pasted)));
            }
            MenuIntent::OpenFile(bytes) => {
                return Ok(self.open_game(Game::from_bytes(&bytes).map(Route::shared)));
            }
            MenuIntent::Resign(side) => {
                self.close();
                return Ok(Next::Send(Intent::Board(Input::Resign(side))));
            }
            MenuIntent::Undo => {
                self.close();
                return Ok(Next::Send(Intent::Board(Input::Undo)));
            }
            MenuIntent::Delete(key) => return Ok(Next::Delete(Some(key))),
            MenuIntent::DeleteAll => {
                self.close();
                return Ok(Next::Delete(None));
            }
            MenuIntent::MakeRoom => {
                context.storage.make_room();
                self.close();
            }
            MenuIntent::Export => {
                self.games.has_exported = true;
                let file = context.storage.export();
                context.emit(Effect::Export { file });
            }
            MenuIntent::ExportAside => {
                let file = context.storage.export_aside();
                context.emit(Effect::Export { file });
            }
            MenuIntent::Import(file) => {
                let report = games::import(&file, context);
                self.open(Page::Games, mode, context);
                self.games.imported = Some(report);
                // The file may hold a later state of the game on the board.
                return Ok(Next::Send(Intent::Host(HostEvent::Imported)));
            }
        }
        Ok(Next::Stay)
    }

    fn open(&mut self, page: Page, mode: &dyn Mode, context: &mut Context) {
        if !page.is_available(context) {
            return;
        }
        self.close();
        context.storage.refresh_puzzles();
        match page {
            Page::NewGame => self.form = Form::new_game(mode, context),
            Page::Players => self.form = Form::play_on(mode, context),
            Page::Moves => self.throws_listed = THROWS_AT_A_TIME,
            Page::Games | Page::Delete(_) | Page::Room => self.games = Games::load(context),
            _ => {}
        }
        if page == Page::Games {
            self.games.measure_next(context);
        }
        self.page = Some(page);
    }

    fn open_game(&mut self, route: Result<Route, RecordError>) -> Next {
        route.map(Next::from).unwrap_or_else(|why| {
            (self.page, self.open_failure) = (Some(Page::Open), Some(why.into()));
            Next::Stay
        })
    }

    /// Keeps "My games" current while a friend's turn arrives.
    pub fn follow_friends(&mut self, context: &mut Context) {
        if self.page == Some(Page::Games) && context.storage.friends_changed {
            self.games.reload(context);
        }
    }

    pub fn take_measurement(
        &mut self,
        ticket: u32,
        result: Option<Measurement>,
        context: &mut Context,
    ) {
        self.games.take_measurement(ticket, result, context);
    }
}
