//! What the editors' page asks about games. None of it changes a session.

use std::rc::Rc;

use super::storage::Storage;
use super::{Failure, World};
use crate::app::{ActiveGame, Line, Player};
use crate::boundary::{apply, to_js};
use crate::record::Game;
use crate::rules::Side;

#[apply(to_js)]
pub(crate) struct AnnotatedGame {
    pub link: String,
    pub names: [String; 2],
    /// The comment on the start.
    pub preface: String,
    pub lines: Vec<Line>,
}

#[apply(to_js)]
pub(crate) struct SavedLink {
    pub link: String,
    pub time: f64,
    pub players: Vec<Player>,
    pub winner: Option<Side>,
    pub throws: usize,
}

/// Reads a link, a record or a position.
pub(crate) fn read_game(text: &str) -> Result<AnnotatedGame, Box<Failure>> {
    let game: Game = text.parse()?;
    Ok(AnnotatedGame {
        link: game.to_link(),
        names: game.names.clone(),
        preface: Line::comment(&game, None),
        lines: Line::all(&game),
    })
}

/// A link with other texts: the two names, the comment on the start, and one for each throw.
pub(crate) fn annotate(link: &str, texts: &[String]) -> Option<String> {
    let mut game = Game::from_link(link).ok()?;
    // A record gives each name one line.
    let one_line = |text: &String| Vec::from_iter(text.split_whitespace()).join(" ");
    let (names, comments) = texts.split_first_chunk::<2>()?;
    game.names = names.each_ref().map(one_line);
    let turns = [None].into_iter().chain((0..game.turns().len()).map(Some));
    game.comments.clear();
    for (turn, text) in turns.zip(comments) {
        game.add_comment(turn, text);
    }
    Some(game.to_link())
}

/// The games that were played in this browser under a `save` name.
pub(crate) fn saved_games(world: Rc<dyn World>, name: &str) -> Vec<SavedLink> {
    let mut storage = Storage::new(world);
    storage.open(name);
    let mut links = Vec::new();
    for saved in storage.library().games {
        if let Some(game) = storage.peek(&saved.key).map(ActiveGame::resume) {
            links.push(SavedLink {
                link: game.seating().signed(game.game().clone()).to_link(),
                time: saved.time,
                players: saved.players,
                winner: saved.winner,
                throws: game.game().throws().count(),
            });
        }
    }
    links
}
