//! All that can be asked of a session, or reported to it.

use super::Part;
use crate::rules::{Hole, Side};

/// An intent's arguments as the shell sends them.
pub(crate) struct Arguments {
    pub words: std::vec::IntoIter<String>,
    pub bytes: Vec<u8>,
}

trait Argument: Sized {
    fn take(from: &mut Arguments) -> Option<Self>;
}

macro_rules! parsed_arguments {
    ($($type:ty),+) => {$(
        impl Argument for $type {
            fn take(from: &mut Arguments) -> Option<Self> {
                from.words.next()?.parse().ok()
            }
        }
    )+};
}

parsed_arguments!(Phrase, Whole, Flag, Hole, Side, Part);

impl Argument for Phrases {
    fn take(from: &mut Arguments) -> Option<Self> {
        Some(from.words.by_ref().collect())
    }
}

impl Argument for Bytes {
    fn take(from: &mut Arguments) -> Option<Self> {
        Some(std::mem::take(&mut from.bytes))
    }
}

// These names stand for a type in each of the two languages.
type Phrase = String;
type Phrases = Vec<String>;
type Whole = u32;
type Flag = bool;
type Bytes = Vec<u8>;

/// Declares each intent once: as a variant, its reader, and a TypeScript tuple such as
/// `['Tap', Hole]`. Deriving `Deserialize` would bring serde's error texts into the first download.
macro_rules! intents {
    ($($(#[$doc:meta])* $name:ident $(($($type:ident),+))?,)+) => {
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum Intent {
            $($(#[$doc])* $name $(($($type),+))?,)+
        }

        impl Intent {
            pub fn read(name: &str, from: &mut Arguments) -> Option<Intent> {
                #[derive(Clone, Copy)]
                enum Kind { $($name,)+ }
                let mut names = concat!($(stringify!($name), " ",)+).split_ascii_whitespace();
                Some(match [$(Kind::$name,)+].get(names.position(|known| known == name)?)? {
                    $(Kind::$name => Intent::$name $(($(<$type>::take(from)?),+))?,)+
                })
            }
        }

        #[allow(dead_code, reason = "only wasm-bindgen reads it")]
        pub(crate) const TYPESCRIPT: &str = concat!(
            "type Phrase = string; type Phrases = string[]; type Whole = number; ",
            "type Flag = boolean; type Bytes = Uint8Array; type Hole = string;\n",
            "export type Intent =",
            $("\n  | ['", stringify!($name), "'", $($(", ", stringify!($type),)+)? "]",)+
            ";"
        );
    };
}

intents! {
    /// Asks for the screen as it is.
    Nothing,

    // The page and the browser.
    /// The names and values of the attributes that the element has.
    Attributes(Phrases),
    SetPosition(Phrase),
    SetRecord(Phrase),
    NewGame,
    OpenLink(Phrase),
    /// The element is in a page, where motion may be unwanted.
    Wake(Flag),
    Sleep,
    Resize(Whole, Whole),
    /// The tab is back in view.
    Returned,

    // What came of an effect.
    Fetched(Phrase, Bytes),
    FetchFailed(Phrase, Phrase),
    /// A part, with any data that it brings.
    Loaded(Part, Phrases),
    LoadFailed(Part, Phrase),
    LanguageFailed(Phrase),
    RetryLanguage,
    Timer(Whole),
    /// The engine's moves; for a review, the better moves of each throw that has any; for a
    /// measure, the loss and the number of choices.
    Replied(Whole, Phrases),
    EngineFailed(Whole, Phrase),

    // Play.
    /// A tap or a key that means nothing else.
    Nudge,
    Tap(Hole),
    /// Closes the uppermost thing that is open.
    Escape,
    PressDice,
    Throw,
    Play(Phrase),
    Undo,
    Resign(Side),
    HandOver(Flag),
    Hint,
    /// The same players again, or against the next level.
    Rematch(Flag),
    CloseResult,

    // The other modes.
    /// Past the last lesson comes a first game.
    Lesson(Whole),
    SkipLessons,
    /// The puzzle that the player has come to.
    Puzzles,
    Puzzle(Whole),
    Daily,
    /// Another try at an exercise, with its solution shown or not.
    Retry(Flag),
    Review,
    /// Goes to a throw of a replay or a review.
    Seek(Whole),
    ShowPlayed(Whole),
    PlayOn,
    Leave,
    /// Goes back to where the tab was before a reload.
    Revisit(Part, Phrase),

    // A friend at a distance.
    Invite,
    /// A link in some text. With the flag, even one's own invitation is taken up.
    FarLink(Flag, Phrase),
    OpenFar(Phrase),
    Relayed(Phrase),
    /// The link for the friend is leaving the device.
    Release,
    Rename(Phrase),
    CarrySeat,

    // The menu and notices.
    Page(Phrase),
    Back,
    Close,
    /// Changes a setting.
    Choose(Phrase, Phrase),
    /// Changes a field of the form that sets up a game.
    Draft(Phrase, Phrase),
    Start,
    OpenText(Phrase),
    OpenFile(Bytes),
    OpenKept(Phrase),
    AskToDelete(Phrase),
    /// Does what the open page asks about.
    Confirm,
    Export,
    ExportAside,
    /// An export's version, or 0 for another kind of file; then each entry's key, time and text.
    Import(Whole, Phrases),
    CloseNotice,
    /// Does what the notice offers.
    Remedy,
}
