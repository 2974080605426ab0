//! All that can be asked of a session, or reported to it.

use super::Part;
use super::request::{Bytes, Flag, Phrase, Phrases, Whole, requests};
use crate::rules::{Hole, Side};

requests! {
    Intent =>
    read {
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
        /// What an earlier build's session has left.
        Inherit(Phrases),
        /// Only waits for a part.
        Need(Part),

        // What came of an effect.
        /// A part, with any data that it brings.
        Loaded(Part, Phrases),
        LoadFailed(Part, Phrase),
        LanguageFailed(Phrase),
        RetryLanguage,
        Timer(Whole),
        /// The engine's moves; for a review, the better moves of each throw that has any; for a
        /// measure, the loss and the number of choices; for a ranking, the plays that are as good as any.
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
        HandOver(Flag),
        Hint,
        /// The same players again, or against the next level.
        Rematch(Flag),
        CloseResult,

        // The other modes.
        /// Past the last lesson comes a first game.
        Lesson(Whole),
        Daily,
        Review,

        // A friend at a distance.
        Invite,

        // The menu and notices.
        Page(Phrase),
        CloseNotice,
        /// Does what the notice offers.
        Remedy,
    }

    // These come only from parts that need the extras, which therefore hold their reader.
    read_extra {
        // What came of an effect.
        Fetched(Phrase, Bytes),
        FetchFailed(Phrase, Phrase),

        // Play.
        Resign(Side),

        // The other modes.
        SkipLessons,
        /// The puzzle that the player has come to.
        Puzzles,
        Puzzle(Whole),
        /// Another try at an exercise, with its solution shown or not.
        Retry(Flag),
        /// Goes to a throw of a replay or a review.
        Seek(Whole),
        ShowPlayed(Whole),
        PlayOn,
        Leave,
        /// Goes back to where the tab was before a reload.
        Revisit(Part, Phrase),

        /// Takes the position on show to the analysis board.
        Analyse,
        /// The name and the arguments of an [`Edit`](super::studio::Edit).
        Edit(Phrase, Phrases),
        /// A kiosk's visitor is there, and may have chosen `play`, `pair` or `learn`.
        Visitor(Phrase),

        // A friend at a distance.
        /// A link in some text. With the flag, even one's own invitation is taken up.
        FarLink(Flag, Phrase),
        OpenFar(Phrase),
        Relayed(Phrase),
        /// The link for the friend is leaving the device.
        Release,
        Rename(Phrase),
        CarrySeat,

        // The menu and notices.
        /// Lists more of the moves.
        More,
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
    }
}
