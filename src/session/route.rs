//! Everything that can be opened on the board.

use super::Chunk;
use super::friends::links::Consent;
use super::modes::DraftText;
use super::storage::FriendEntry;
use crate::app::{Seating, Snapshot};
use crate::boundary::{apply, from_js};
use crate::exchange::api::has_link;
use crate::record::{Game, RecordError};

#[apply(from_js)]
pub(crate) enum Route {
    OwnGame,
    /// Past the last lesson comes a first game.
    Lesson(usize),
    SkipLessons,
    /// The puzzle that the player has come to.
    Puzzles,
    Puzzle(usize),
    Daily,
    /// Of the game on the board.
    Review,
    /// Of the position on the board.
    Analysis,
    /// The set-up board on which an editor makes a figure or an exercise.
    Editor(DraftText),
    Invite,
    /// Any address of ours, or any text with a game in it.
    Link(String),
    /// The same, but an invitation or a seat in it waits for the player to agree.
    Offer(String),
    /// A row of "My games", by its key.
    Saved(String),
    /// Opens a stored game with a friend, and resigns it.
    ResignSaved(String),
    /// An invitation, a turn or a seat.
    #[serde(skip)]
    FriendLink(String, Consent),
    #[serde(skip)]
    Place(Place),
}

/// Where a tab is, other than in its own game, so that a reload can go back there.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Place {
    Lesson(usize),
    Puzzle(usize),
    /// A game, shown after so many moments.
    Replay(Box<Game>, Seating, usize),
    /// A game under review, at a throw.
    Review(Box<Game>, Seating, usize),
    /// A game with a friend, by its key.
    Friend(String),
    /// The analysis board, with its position.
    Analysis(String),
}

impl Route {
    /// What a text leads to, where it holds a friend's link or a game.
    pub fn of_text(text: &str, consent: Consent) -> Result<Route, RecordError> {
        if has_link(text) {
            return Ok(Route::FriendLink(text.into(), consent));
        }
        text.parse().map(Route::shared)
    }

    /// As [`of_text`](Self::of_text), but an address may also end in `#puzzle=NUMBER`, `#daily`,
    /// `#puzzles` or `#play`.
    pub fn of_link(address: &str, consent: Consent) -> Result<Route, RecordError> {
        let fragment = address.rsplit('#').next().unwrap_or_default();
        let digits = fragment.strip_prefix("puzzle=").unwrap_or_default();
        let number = digits.split(|it: char| !it.is_ascii_digit()).next();
        match number.map(str::parse::<usize>) {
            Some(Ok(number @ 1..)) => Ok(Route::Puzzle(number - 1)),
            _ if fragment.starts_with("daily") => Ok(Route::Daily),
            _ if fragment.starts_with("puzzles") => Ok(Route::Puzzles),
            _ if fragment.starts_with("play") => Ok(Route::OwnGame),
            _ => Route::of_text(address, consent),
        }
    }

    /// Someone else's game, shown at its end.
    pub fn shared(game: Game) -> Route {
        let seating = Seating::of_strangers(&game);
        Route::Place(Place::Replay(game.into(), seating, usize::MAX))
    }

    pub(super) fn chunk(&self) -> Option<Chunk> {
        match self {
            Route::Lesson(_) | Route::SkipLessons => Some(Chunk::Lessons),
            Route::Puzzles | Route::Puzzle(_) | Route::Daily => Some(Chunk::Puzzles),
            Route::Review => Some(Chunk::Review),
            Route::Analysis | Route::Editor(_) => Some(Chunk::Analysis),
            Route::Invite | Route::FriendLink(..) | Route::ResignSaved(_) => Some(Chunk::Friend),
            Route::Saved(key) if key.starts_with(FriendEntry::PREFIX) => Some(Chunk::Friend),
            Route::Place(place) => Some(place.chunk()),
            // These lead on to another route, or to the player's own game.
            Route::OwnGame | Route::Link(_) | Route::Offer(_) | Route::Saved(_) => None,
        }
    }
}

impl Place {
    pub fn replay_of(snapshot: &Snapshot) -> Place {
        Place::Replay(
            snapshot.game.clone().into(),
            snapshot.seating,
            snapshot.count,
        )
    }

    /// Reads what [`written`](Self::written) wrote.
    pub fn read(text: &str) -> Option<Place> {
        let mut words = text.split_ascii_whitespace();
        let (kind, number) = (words.next()?, words.next()?.parse().ok()?);
        Some(match kind {
            "lesson" => Place::Lesson(number),
            "puzzle" => Place::Puzzle(number),
            "far" => Place::Friend(words.next()?.into()),
            "board" => Place::Analysis(words.next()?.replace('_', " ")),
            _ => {
                let game = Game::from_link(words.next()?).ok()?;
                let strangers = Seating::of_strangers(&game);
                let own = kind.starts_with("own").then(|| strangers.taken_over());
                let place = if kind.ends_with("review") {
                    Place::Review
                } else {
                    Place::Replay
                };
                place(game.into(), own.unwrap_or(strangers), number)
            }
        })
    }

    /// A kind, a number and a word. This is a stored format.
    pub fn written(&self) -> String {
        let (kind, number, word) = match self {
            Place::Lesson(index) => ("lesson", *index, String::new()),
            Place::Puzzle(index) => ("puzzle", *index, String::new()),
            Place::Friend(key) => ("far", 0, key.clone()),
            Place::Analysis(position) => ("board", 0, position.replace(' ', "_")),
            Place::Replay(game, seating, at) | Place::Review(game, seating, at) => {
                let is_own = *seating == seating.taken_over();
                let kind = match (self, is_own) {
                    (Place::Review(..), true) => "own-review",
                    (Place::Review(..), false) => "shared-review",
                    (_, true) => "own",
                    (_, false) => "shared",
                };
                (kind, *at, seating.signed(Game::clone(game)).to_link())
            }
        };
        format!("{kind} {number} {word}")
    }

    pub fn chunk(&self) -> Chunk {
        match self {
            Place::Lesson(_) => Chunk::Lessons,
            Place::Puzzle(_) => Chunk::Puzzles,
            Place::Replay(..) => Chunk::Replay,
            Place::Review(..) => Chunk::Review,
            Place::Friend(_) => Chunk::Friend,
            Place::Analysis(_) => Chunk::Analysis,
        }
    }
}
