//! A game shown throw by throw.

use super::{Mode, ModeView, Next};
use crate::app::{Event, Line, Playback, Seating, Snapshot, Span};
use crate::boundary::{apply, from_js, to_js};
use crate::record::Game;
use crate::session::config::Speed;
use crate::session::options::GameOptions;
use crate::session::route::Place;
use crate::session::settings::Settings;
use crate::session::{Context, Failure, Outcome};

pub(in crate::session) struct Replay {
    playback: Playback,
    /// The steps that can be shown. A step is the game after so many throws.
    first: usize,
    last: usize,
    /// An editor's game, which stands alone. Any other lies over the player's own.
    is_published: bool,
}

#[apply(from_js)]
pub(crate) enum ReplayIntent {
    /// Shows the game after so many throws.
    Seek(usize),
    /// Plays on from the moment on show, in the game's own seats.
    PlayOn,
}

#[apply(to_js)]
pub(crate) struct ReplayView {
    /// How many throws have been played out on the board, and how many there are.
    pub step: usize,
    pub count: usize,
    /// The steps that can be shown: 0 and `count`, except in an excerpt.
    pub first: usize,
    pub last: usize,
    /// The throw that led to this step, unless it is the first.
    pub line: Option<Line>,
    /// The comment that comes before the first throw, unless an excerpt begins later.
    pub preface: String,
    /// The steps that show a comment, in order.
    pub commented: Vec<usize>,
    /// The one that needs the most room.
    pub longest_comment: String,
    pub speed: Speed,
    pub published: bool,
}

impl Replay {
    /// Shows a game after so many moments, or at its end if it has fewer.
    pub fn new(game: Game, seating: Seating, moments: usize) -> Replay {
        let last = throw_count(&game);
        let mut playback = Playback::new(game, seating);
        playback.seek(moments);
        Replay {
            playback,
            first: 0,
            last,
            is_published: false,
        }
    }

    /// Shows a game, or only these throws of it, from before the first.
    pub fn published(game: Game, throws: Option<Span>) -> Outcome<Replay> {
        let mut replay = Replay::new(game, Seating::STRANGERS, 0);
        replay.is_published = true;
        if let Some(throws) = throws {
            if throws.last > replay.last {
                return Err(past_the_end(throws, replay.last));
            }
            (replay.first, replay.last) = (throws.first - 1, throws.last);
            replay.show(0);
        }
        Ok(replay)
    }

    pub fn update(&mut self, intent: ReplayIntent, context: &mut Context) -> Outcome<Next> {
        let snapshot = self.playback.snapshot();
        match intent {
            ReplayIntent::Seek(step) => {
                self.seek(step, context);
                Ok(Next::Stay)
            }
            ReplayIntent::PlayOn => {
                let game = GameOptions::of(&snapshot).play_on(&snapshot, context);
                Ok(Next::launch(game))
            }
        }
    }

    fn seek(&mut self, step: usize, context: &mut Context) {
        self.show(step);
        context.pacer.stage.skip();
    }

    fn show(&mut self, step: usize) {
        let mut turns = self.playback.snapshot().game.turns();
        turns.truncate(step.max(self.first).min(self.last));
        self.playback.seek(turns.last().map_or(0, |turn| turn.ends));
    }

    /// The steps that show a comment, and the longest of those comments.
    fn comments(&self, game: &Game) -> (Vec<usize>, String) {
        /// The room that a line break leaves empty, in bytes of text.
        const LINE_BREAK: usize = 20;
        // The comment on the throw before an excerpt is no part of it.
        let shown = self.first + usize::from(self.first > 0)..self.last + 1;
        let (mut steps, mut length, mut longest) = (Vec::new(), 0, (0, None));
        for (turn, line) in &game.comments {
            let step = turn.map_or(0, |turn| turn + 1);
            if !shown.contains(&step) {
                continue;
            }
            if steps.last() != Some(&step) {
                steps.push(step);
                length = 0;
            }
            length += line.len() + LINE_BREAK;
            if length > longest.0 {
                longest = (length, Some(*turn));
            }
        }
        let text = longest.1.map(|turn| Line::comment(game, turn));
        (steps, text.unwrap_or_default())
    }
}

/// A position with its dice thrown is no game to step through.
fn throw_count(game: &Game) -> usize {
    if game.moments().is_empty() {
        0
    } else {
        game.turns().len()
    }
}

fn past_the_end(throws: Span, count: usize) -> Box<Failure> {
    let subject = format!("throws=\"{throws}\"");
    Box::new(Failure {
        message: format!(
            "{subject} goes past the end of the game, whose last throw is number {count}"
        ),
        key: "fault-throws",
        subject,
        detail: count.to_string(),
        line: None,
    })
}

impl Mode for Replay {
    fn snapshot(&self, _: &Settings) -> Snapshot<'_> {
        self.playback.snapshot()
    }

    fn view(&self, context: &Context) -> ModeView {
        let Snapshot {
            game, count: shown, ..
        } = self.playback.snapshot();
        let mut turns = game.turns();
        turns.retain(|turn| shown > 0 && turn.ends <= shown);
        let step = turns.len();
        let (commented, longest_comment) = self.comments(game);
        ModeView::Replay(ReplayView {
            step,
            count: throw_count(game),
            first: self.first,
            last: self.last,
            line: (turns.last().filter(|_| step > self.first))
                .map(|turn| Line::of(game, step - 1, turn)),
            preface: match self.first {
                0 => Line::comment(game, None),
                _ => String::new(),
            },
            commented,
            longest_comment,
            speed: context.settings.speed,
            published: self.is_published,
        })
    }

    fn take_events(&mut self) -> Vec<Event> {
        self.playback.take_events()
    }

    fn place(&self) -> Option<Place> {
        (!self.is_published).then(|| Place::replay_of(&self.playback.snapshot()))
    }

    fn restart(&mut self, context: &mut Context) {
        self.seek(0, context);
    }
}
