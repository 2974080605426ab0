//! Short names for the intents that the tests send most.

use super::*;
use crate::rules::Hole;
use crate::session::input::Input;
use crate::session::intent::{GameText, NoticeIntent};

pub const NUDGE: Intent = Intent::Board(Input::Nudge);
pub const PRESS_DICE: Intent = Intent::Board(Input::PressDice);
pub const THROW: Intent = Intent::Board(Input::Throw);
pub const UNDO: Intent = Intent::Board(Input::Undo);
pub const HINT: Intent = Intent::Play(PlayIntent::Hint);
pub const REMATCH: Intent = Intent::Play(PlayIntent::Rematch);
pub const CLOSE: Intent = Intent::Menu(MenuIntent::Close);
pub const START_GAME: Intent = Intent::Menu(MenuIntent::Start);
pub const ACCEPT: Intent = Intent::Notice(NoticeIntent::Accept);
pub const INVITE: Intent = Intent::Open(Route::Invite);
pub const REVIEW: Intent = Intent::Open(Route::Review);
pub const RELEASE: Intent = Intent::Friend(FriendIntent::Release);

pub fn tap(hole: Hole) -> Intent {
    Intent::Board(Input::Tap(hole))
}

pub fn play_move(text: impl Into<String>) -> Intent {
    Intent::Board(Input::Move(text.into()))
}

pub fn set_position(text: impl Into<String>) -> Intent {
    Intent::Load(GameText::Position(text.into()))
}

pub fn set_record(text: impl Into<String>) -> Intent {
    Intent::Load(GameText::Record(text.into()))
}

pub fn open_link(text: impl Into<String>) -> Intent {
    Intent::Open(Route::Link(text.into()))
}

pub fn open_text(text: impl Into<String>) -> Intent {
    Intent::Menu(MenuIntent::OpenText(text.into()))
}

pub fn open_saved(key: String) -> Intent {
    Intent::Open(Route::Saved(key))
}

pub fn lesson_at(index: usize) -> Intent {
    Intent::Open(Route::Lesson(index))
}

pub fn puzzle_at(index: usize) -> Intent {
    Intent::Open(Route::Puzzle(index))
}

pub fn page(page: Page) -> Intent {
    Intent::Menu(MenuIntent::Open(page))
}

pub fn resign(side: Side) -> Intent {
    Intent::Menu(MenuIntent::Resign(side))
}
