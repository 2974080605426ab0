//! The pages that cover the board. The game stands still while one is open.

mod view;

use super::settings::{SETUP, Setup};
use super::shelf::{Kept, Library, Skill, Tally};
use super::{Failure, Intent, Mode, Outcome, Session};
use crate::record::{Game, RecordError};
pub(super) use view::PageView;

/// The pages that lead to a link, a file or storage.
const BEYOND_A_KIOSK: [&str; 4] = ["invite", "share", "open", "games"];

const THROWS_AT_A_TIME: usize = 200;

pub(super) enum Page {
    Menu,
    Setup(Draft),
    /// With how many of the latest throws it lists.
    Moves(usize),
    Settings,
    Share,
    /// With why the last text could not be opened.
    Open(Option<Box<Failure>>),
    Resign,
    Games {
        library: Library,
        imported: Option<Tally>,
        skill: Skill,
        /// The ticket and the key of the game that the engine is going through.
        measuring: Option<(u32, String)>,
    },
    Puzzles,
    Keys,
    Friend,
    /// With the link that holds the seat.
    Carry(String),
    Delete(Kept),
    Clear,
    /// Offers to export and drop this many finished games.
    Room {
        finished: u32,
        exported: bool,
    },
}

/// A form that touches nothing until the game is started.
pub(super) struct Draft {
    setup: Setup,
    /// It seats players at the game on show, and not at a new one.
    plays_on: bool,
    /// The name on the player's side is their own, so it goes with them to the other side.
    name_is_own: bool,
    /// The opponent is a friend at a distance, whatever the setup's level.
    is_distant: bool,
}

impl Session {
    pub(super) fn open_page(&mut self, name: &str) {
        if self.kiosk.is_some() && BEYOND_A_KIOSK.contains(&name) {
            return;
        }
        // The page shows the link, so it may leave the device from now on.
        if name == "friend" {
            self.with_far(Session::release);
        }
        self.recall_puzzles();
        let snapshot = self.snapshot();
        let mut setup = Session::setup_of(snapshot.game, snapshot.seating);
        // An analysis has no players of its own.
        if matches!(self.mode, Mode::Studio(_)) {
            (setup.level, setup.side) = (self.settings.setup.level, snapshot.position().side());
        }
        let on_show = Draft {
            setup,
            plays_on: true,
            name_is_own: snapshot.seating.level().is_some(),
            is_distant: false,
        };
        self.page = Some(match (name, &mut self.shelf) {
            ("new" | "invite", _) => Page::Setup(Draft {
                setup: self.settings.setup.clone(),
                plays_on: false,
                name_is_own: true,
                is_distant: name == "invite",
            }),
            ("players", _) => Page::Setup(on_show),
            ("moves", _) => Page::Moves(THROWS_AT_A_TIME),
            ("settings", _) => Page::Settings,
            ("share", _) => Page::Share,
            ("open", _) => Page::Open(None),
            ("resign", _) => Page::Resign,
            ("clear", _) => Page::Clear,
            ("games", Some(_)) => return self.open_games(None),
            ("puzzles", _) => Page::Puzzles,
            ("friend", _) => Page::Friend,
            ("keys", _) => Page::Keys,
            ("room", Some(shelf)) => Page::Room {
                finished: shelf.droppable().len() as u32,
                exported: false,
            },
            _ => Page::Menu,
        });
    }

    pub(super) fn list_more(&mut self) {
        if let Some(Page::Moves(count)) = &mut self.page {
            *count += THROWS_AT_A_TIME;
        }
    }

    pub(super) fn page_back(&mut self) {
        match self.page {
            Some(Page::Delete(_) | Page::Clear | Page::Room { .. }) => self.open_page("games"),
            Some(
                Page::Menu
                | Page::Puzzles
                | Page::Friend
                | Page::Carry(_)
                | Page::Setup(Draft { plays_on: true, .. }),
            )
            | None => self.page = None,
            Some(_) => self.page = Some(Page::Menu),
        }
    }

    pub(super) fn draft(&mut self, name: &str, value: &str) {
        let Some(Page::Setup(draft)) = &mut self.page else {
            return;
        };
        let side = draft.setup.side;
        draft.setup.set(name, value);
        if name == "opponent" {
            draft.is_distant = value == "friend" && self.kiosk.is_none();
        }
        draft.name_is_own |= name.starts_with("name") && draft.setup.level.is_some();
        if draft.setup.side != side && draft.name_is_own {
            draft.setup.names.swap(0, 1);
        }
    }

    pub(super) fn start_draft(&mut self) -> Outcome {
        let Some(Page::Setup(draft)) = self.page.take() else {
            return Ok(());
        };
        if draft.plays_on {
            self.play_on(Some(draft.setup));
            return Ok(());
        }
        for (name, value) in SETUP.into_iter().zip(draft.setup.fields()) {
            self.choose(name, value.trim());
        }
        if draft.is_distant {
            return self.handle(Intent::Invite);
        }
        self.launch(self.seated(None));
        Ok(())
    }

    pub(super) fn open_text(&mut self, read: Result<Game, RecordError>) {
        if let Err(failure) = self.visit_shared(read) {
            self.page = Some(Page::Open(Some(failure)));
        }
    }
}
