//! A game shown throw by throw.

use super::Mode;
use crate::app::{Line, Playback, Seating};
use crate::record::{Game, RecordError};
use crate::session::settings::Setup;
use crate::session::{Intent, Outcome, Session};

pub(in crate::session) struct Replay {
    pub playback: Playback,
    /// An editor's game, which stands alone. Any other lies over the player's own.
    pub published: bool,
}

for_the_shell! {
    pub(crate) struct ReplayView {
        /// How many throws have been played out on the board, and how many there are.
        pub step: u32,
        pub count: u32,
        /// The last of those throws.
        pub line: Option<Line>,
        /// The comment that comes before the first throw.
        pub preface: String,
        pub published: bool,
    }
}

impl Replay {
    pub fn published(game: Game) -> Replay {
        let mut playback = Playback::new(game, Seating::STRANGERS);
        playback.seek(0);
        Replay {
            playback,
            published: true,
        }
    }

    pub fn seek(&mut self, step: usize) {
        let mut turns = self.playback.snapshot().game.turns();
        turns.truncate(step);
        self.playback.seek(turns.last().map_or(0, |turn| turn.ends));
    }

    pub fn view(&self) -> ReplayView {
        let snapshot = self.playback.snapshot();
        let (game, shown) = (snapshot.game, snapshot.count);
        let mut turns = game.turns();
        // A position with its dice thrown is no game to step through.
        let count = turns.len() * usize::from(!game.moments().is_empty());
        turns.retain(|turn| shown > 0 && turn.ends <= shown);
        ReplayView {
            step: turns.len() as u32,
            count: count as u32,
            line: (turns.last()).map(|turn| Line::of(game, turns.len() - 1, turn)),
            preface: Line::comment(game, None),
            published: self.published,
        }
    }
}

impl Session {
    /// Shows a game from elsewhere, at its end. The player's own game waits, untouched.
    pub(in crate::session) fn visit(&mut self, game: Game, seating: Seating) {
        self.enter(Mode::Replay(if self.attributes.is("mode", "replay") {
            Replay::published(game)
        } else {
            Replay {
                playback: Playback::new(game, seating),
                published: false,
            }
        }));
    }

    pub(in crate::session) fn visit_shared(&mut self, read: Result<Game, RecordError>) -> Outcome {
        let game = read?;
        let seating = Seating::of_strangers(&game);
        self.visit(game, seating);
        Ok(())
    }

    /// An address holds a game, or ends in `#puzzle=NUMBER` or `#daily`.
    pub(in crate::session) fn open_link(&mut self, address: &str) -> Outcome {
        let fragment = address.rsplit('#').next().unwrap_or_default();
        let digits = fragment.strip_prefix("puzzle=").unwrap_or_default();
        let number = digits.split(|it: char| !it.is_ascii_digit()).next();
        if let Some(Ok(number @ 1..)) = number.map(str::parse::<u32>) {
            return self.handle(Intent::Puzzle(number - 1));
        } else if fragment.starts_with("daily") {
            return self.handle(Intent::Daily);
        } else if let Err(failure) = self.visit_shared(address.parse()) {
            self.report(failure, None);
        }
        Ok(())
    }

    /// Plays on from the moment on show, with the game's own seats unless others have been chosen.
    pub(in crate::session) fn play_on(&mut self, chosen: Option<Setup>) {
        let snapshot = self.snapshot();
        let setup = chosen.unwrap_or_else(|| Session::setup_of(snapshot.game, snapshot.seating));
        let mut sitting = snapshot.branch(setup.seating(), self.world.seed());
        sitting.seat(setup.seating(), self.own_assists());
        sitting.name(setup.seated_names());
        self.launch(sitting);
    }
}
