//! All that can be asked of a session, or reported to it.

use serde_bytes::ByteBuf;

use super::Chunk;
use super::friends::inbox::RelayEvent;
use super::input::Input;
use super::kiosk::Visitor;
use super::menu::MenuIntent;
use super::modes::{
    AnalysisIntent, ExerciseIntent, FriendIntent, InvitationIntent, PlayIntent, ReplayIntent,
    ReviewIntent,
};
use super::route::Route;
use super::settings::Setting;
use super::storage::Measurement;
use crate::boundary::{apply, from_js};

#[apply(from_js)]
pub(crate) enum Intent {
    /// Asks for the screen as it is.
    Refresh,
    Host(HostEvent),
    Reply(Reply),
    /// Puts a game on the board, as the `mode` attribute asks.
    Load(GameText),
    /// Starts the attributes' mode again.
    NewGame,
    Open(Route),
    /// Closes the mode, and goes back to the one under it.
    Leave,
    /// Closes the uppermost thing that is open.
    Escape,
    Visitor(Visitor),
    Set(Setting),
    Notice(NoticeIntent),
    Board(Input),
    Menu(MenuIntent),

    // Each of these is refused unless its mode has the board.
    Play(PlayIntent),
    Friend(FriendIntent),
    Invitation(InvitationIntent),
    Exercise(ExerciseIntent),
    Replay(ReplayIntent),
    Review(ReviewIntent),
    Analysis(AnalysisIntent),
}

/// What has happened to the element in its page.
#[apply(from_js)]
pub(crate) enum HostEvent {
    /// The name and value of each attribute that the element has.
    Attributes(Vec<(String, String)>),
    #[serde(rename_all = "camelCase")]
    Attached {
        reduced_motion: bool,
    },
    Detached,
    Resized(f64, f64),
    /// The tab is back in view.
    Returned,
    /// Another tab has written to storage.
    StorageChanged,
    /// In the room of the game with this key.
    Relay(String, RelayEvent),
    /// Storage has taken in an exported file.
    #[serde(skip)]
    Imported,
    /// The [state](super::takeover) of the session that this one replaces.
    TakeOver(Vec<String>),
}

/// What came of an [`Effect`](super::Effect), mostly with its ticket. An `Err` has the cause.
#[apply(from_js)]
pub(crate) enum Reply {
    Timer(u32),
    Best(u32, Result<Vec<String>, String>),
    Hint(u32, Result<Vec<String>, String>),
    /// For each throw, a better play or an empty text.
    Review(u32, Result<Vec<String>, String>),
    /// The plays that are as good as any.
    Rank(u32, Result<Vec<String>, String>),
    /// The moves of the reply that hurts, or an empty text.
    Explain(u32, String),
    /// Nothing if the engine failed or was stopped.
    Measure(u32, Option<Measurement>),
    Fetch(String, Result<ByteBuf, String>),
    Load(Chunk, Result<(), String>),
    LanguageFailed(String),
}

#[apply(from_js)]
pub(crate) enum GameText {
    Position(String),
    Record(String),
}

#[apply(from_js)]
pub(crate) enum NoticeIntent {
    Close,
    /// Does what the notice's button offers.
    Accept,
    #[serde(skip)]
    RetryLanguage,
}

impl Intent {
    /// The chunk that the shell must have before this can be carried out.
    pub(super) fn chunk(&self) -> Option<Chunk> {
        match self {
            Intent::Open(route) => route.chunk(),
            Intent::Menu(MenuIntent::Import(file)) if file.has_seats() => Some(Chunk::Friend),
            Intent::Menu(_) => Some(Chunk::Menu),
            Intent::Play(PlayIntent::Hint) => Some(Chunk::Hint),
            _ => None,
        }
    }

    /// Whether a person or the page's script is behind it.
    pub(super) fn is_input(&self) -> bool {
        !matches!(self, Intent::Refresh | Intent::Host(_) | Intent::Reply(_))
    }
}
