//! The menu's pages, and what each shows.

use strum::VariantArray;

use super::Menu;
use super::form::FormView;
use super::games::GamesView;
use crate::app::Line;
use crate::boundary::{apply, from_js, to_js};
use crate::record::Game;
use crate::rules::Side;
use crate::session::config::{Speed, Theme};
use crate::session::modes::{Mode, PuzzleList};
use crate::session::storage::SavedGame;
use crate::session::{Context, Failure};

#[apply(from_js)]
pub(crate) enum Page {
    Main,
    NewGame,
    /// What concerns the game on the board.
    Game,
    /// The form for playing on with the game on show.
    Players,
    Moves,
    Settings,
    Share,
    Open,
    Resign,
    /// Asks before an undo takes a loss out of the score.
    Undo,
    Games,
    /// Asks before deleting the stored game with this key.
    Delete(String),
    DeleteAll,
    /// Offers to export and remove the finished games.
    Room,
    Puzzles,
    Keys,
    /// The link for the friend. A game with a friend opens these two itself.
    #[serde(skip)]
    Friend,
    /// The link that moves the seat.
    #[serde(skip)]
    Carry,
}

#[apply(to_js)]
#[serde(tag = "kind", content = "view", rename_all_fields = "camelCase")]
pub(crate) enum PageView {
    Main(Vec<Entry>),
    Game(Vec<Entry>),
    Form(FormView),
    /// The latest throws, and how many come before them.
    Moves {
        lines: Vec<Line>,
        earlier: usize,
    },
    Settings(SettingsView),
    /// Two links and a record.
    Share {
        game: String,
        position: String,
        record: String,
    },
    Open {
        failure: Option<Box<Failure>>,
        can_import: bool,
    },
    /// Those who may give up.
    Resign(Vec<Side>),
    Undo,
    Games(GamesView),
    Delete(SavedGame),
    DeleteAll,
    Room {
        finished: usize,
        exported: bool,
    },
    Puzzles(PuzzleList),
    Keys,
    Friend,
    Carry,
}

/// A button that leads on from the main page or from the game's.
#[apply(to_js)]
#[derive(Copy)]
pub(crate) enum Entry {
    New,
    Learn,
    Puzzles,
    Game,
    Games,
    Open,
    Settings,
    Leave,
    Moves,
    Share,
    Analyse,
    Resign,
}

const MAIN: &[Entry] = &[
    Entry::New,
    Entry::Learn,
    Entry::Puzzles,
    Entry::Game,
    Entry::Games,
    Entry::Open,
    Entry::Settings,
];
const OF_THE_GAME: &[Entry] = &[
    Entry::Leave,
    Entry::Moves,
    Entry::Share,
    Entry::Analyse,
    Entry::Resign,
];

#[apply(to_js)]
pub(crate) struct SettingsView {
    speed: Speed,
    speeds: Vec<Speed>,
    themes: Vec<Theme>,
    auto_throw: bool,
    auto_move: bool,
    danger: bool,
}

impl Page {
    /// Where Back leads; `None` for the board.
    pub(super) fn parent(&self, context: &Context) -> Option<Page> {
        match self {
            Page::Main
            | Page::Players
            | Page::Undo
            | Page::Puzzles
            | Page::Friend
            | Page::Carry => None,
            Page::Delete(_) | Page::DeleteAll | Page::Room => Some(Page::Games),
            Page::Open if Page::Games.is_available(context) => Some(Page::Games),
            Page::Moves | Page::Share | Page::Resign => Some(Page::Game),
            Page::Keys => Some(Page::Settings),
            Page::NewGame | Page::Game | Page::Games | Page::Open | Page::Settings => {
                Some(Page::Main)
            }
        }
    }

    /// A kiosk has nothing that leads to a link, a file or storage.
    pub(super) fn is_available(&self, context: &Context) -> bool {
        match self {
            Page::Share | Page::Open => context.config.kiosk.is_none(),
            Page::Games | Page::Room => context.storage.is_enabled(),
            _ => true,
        }
    }
}

impl Entry {
    fn is_offered(self, mode: &dyn Mode, context: &Context) -> bool {
        // What an editor has published is all that its element is for.
        let plays = context.config.is_for_playing();
        match self {
            Entry::Game | Entry::Moves | Entry::Settings => true,
            Entry::New | Entry::Learn | Entry::Puzzles => plays,
            Entry::Leave => plays && !mode.is_game(),
            Entry::Analyse => plays && mode.allows_analysis(),
            // "My games" has a button for it.
            Entry::Open => {
                plays && Page::Open.is_available(context) && !Page::Games.is_available(context)
            }
            Entry::Games => plays && Page::Games.is_available(context),
            Entry::Share => Page::Share.is_available(context),
            Entry::Resign => mode.can_resign(&context.settings),
        }
    }
}

impl Menu {
    pub fn view(&self, mode: &dyn Mode, context: &Context) -> Option<PageView> {
        let settings = &context.settings;
        let snapshot = mode.snapshot(settings);
        let (game, seating) = (snapshot.game, snapshot.seating);
        let offered = |entries: &[Entry]| {
            Vec::from_iter(
                entries
                    .iter()
                    .copied()
                    .filter(|it| it.is_offered(mode, context)),
            )
        };
        Some(match self.page.as_ref()? {
            Page::Main => PageView::Main(offered(MAIN)),
            Page::Game => PageView::Game(offered(OF_THE_GAME)),
            Page::NewGame | Page::Players => PageView::Form(self.form.view(context)),
            Page::Moves => {
                let turns = game.turns();
                let earlier = turns.len().saturating_sub(self.throws_listed);
                let line = |(index, turn)| Line::of(game, index, turn);
                let lines = turns.iter().enumerate().skip(earlier).map(line).collect();
                PageView::Moves { lines, earlier }
            }
            Page::Settings => PageView::Settings(SettingsView {
                speed: settings.speed,
                speeds: Speed::SLOWEST_FIRST.into(),
                themes: Theme::VARIANTS.into(),
                auto_throw: settings.assists().throws,
                auto_move: settings.assists().forced_moves,
                danger: settings.assists().danger,
            }),
            Page::Share => {
                let signed = seating.signed(game.clone());
                PageView::Share {
                    game: signed.to_link(),
                    position: seating.signed(Game::new(snapshot.position())).to_link(),
                    record: signed.to_string(),
                }
            }
            Page::Open => PageView::Open {
                failure: self.open_failure.clone(),
                can_import: context.storage.is_enabled(),
            },
            Page::Resign => {
                PageView::Resign((seating.visitor()).map_or(Side::BOTH.into(), |side| vec![side]))
            }
            Page::Games => PageView::Games(self.games.view(mode, context)),
            // If another tab has deleted the game, the list shows that it is gone.
            Page::Delete(key) => match self.games.find(key) {
                Some(game) => PageView::Delete(game.clone()),
                None => PageView::Games(self.games.view(mode, context)),
            },
            Page::DeleteAll => PageView::DeleteAll,
            Page::Room => PageView::Room {
                finished: self.games.finished(context),
                exported: self.games.has_exported,
            },
            Page::Puzzles => PageView::Puzzles(PuzzleList::of(context)),
            Page::Undo => PageView::Undo,
            Page::Keys => PageView::Keys,
            Page::Friend => PageView::Friend,
            Page::Carry => PageView::Carry,
        })
    }
}
