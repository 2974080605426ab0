//! What the editors' page and `picture()` ask, which changes nothing.

use crate::app::{ActiveGame, Line, Picture, Player, Seating};
use crate::record::Game;
use crate::rules::Side;
use crate::scene::{Look, Stage};
use crate::session::request::{Flag, Phrase, Phrases, requests};
use crate::session::{Failure, Mode, Session, Shelf};

/// A picture's width, in CSS pixels.
const WIDTH: f64 = 800.0;

requests! {
    Query:
    /// With or without the sea, and with its text alternative.
    Svg(Flag, Phrase),
    /// Paints the canvas, and gives the colours at the top and the bottom of the sea.
    Paint(Flag),
    Read(Phrase),
    /// A link; then the two names, the comment on the start, and one for each throw.
    Annotate(Phrase, Phrases),
    /// The games under a `save` name.
    Kept(Phrase),
}

for_the_shell! {
    pub(crate) enum Reading {
        Game(AnnotatedView),
        Failure(Box<Failure>),
    }

    pub(crate) struct AnnotatedView {
        pub link: String,
        pub names: [String; 2],
        pub preface: String,
        pub lines: Vec<Line>,
    }

    pub(crate) struct KeptLink {
        pub link: String,
        pub time: f64,
        pub players: Vec<Player>,
        pub winner: Option<Side>,
        pub throws: u32,
    }
}

impl Session {
    /// The board as a figure, with what is pointed out and none of what only helps a player.
    pub(crate) fn still_picture(&mut self, sea: bool) -> Stage {
        let (shown, _) = self.picture();
        let position = match &self.mode {
            Mode::Studio(studio) if studio.sitting.is_none() => studio.draft.pegs.unchecked(),
            _ => self.snapshot().position(),
        };
        let picture = Picture {
            near: shown.near,
            winner: shown.winner,
            marks: shown.marks,
            arrows: shown.arrows,
            route: shown.route,
            ..Picture::of(&position)
        };
        let mut stage = Stage::still(picture, WIDTH, false, sea);
        stage.set_look(Look {
            dark: false,
            contrast: false,
            ..self.stage.look()
        });
        stage
    }

    pub(crate) fn annotated(text: &str) -> Reading {
        match text.parse::<Game>() {
            Ok(game) => Reading::Game(AnnotatedView {
                link: game.to_link(),
                names: game.names.clone(),
                preface: Line::comment(&game, None),
                lines: Line::all(&game),
            }),
            Err(why) => Reading::Failure(why.into()),
        }
    }

    /// A record gives each name and each comment one line.
    pub(crate) fn annotate(link: &str, texts: &[String]) -> Option<String> {
        let mut game = Game::from_link(link).ok()?;
        let one_line = |text: &String| Vec::from_iter(text.split_whitespace()).join(" ");
        let (names, comments) = texts.split_first_chunk::<2>()?;
        game.names = names.each_ref().map(one_line);
        let turns = [None].into_iter().chain((0..game.turns().len()).map(Some));
        game.comments = turns.zip(comments.iter().map(one_line)).collect();
        game.comments.retain(|(_, text)| !text.is_empty());
        Some(game.to_link())
    }

    pub(crate) fn kept_games(&self, name: String) -> Vec<KeptLink> {
        let Some(mut shelf) = Shelf::open(&self.world, name) else {
            return Vec::new();
        };
        let mut links = Vec::new();
        for kept in shelf.library().games {
            if kept.distant.is_none()
                && let Some((_, save)) = shelf.peek(&kept.key)
            {
                let sitting = ActiveGame::resume(save);
                links.push(KeptLink {
                    link: Seating::signed(sitting.seating(), sitting.game().clone()).to_link(),
                    time: kept.time,
                    players: kept.players,
                    winner: kept.winner,
                    throws: sitting.game().throws().count() as u32,
                });
            }
        }
        links
    }
}
