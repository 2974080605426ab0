//! Where a tab is, other than in its own game, so that a reload can go back there.

use super::{Mode, Replay, Review};
use crate::app::Seating;
use crate::record::Game;
use crate::session::{Intent, Outcome, Part, Session};

#[derive(Clone, Copy)]
pub(in crate::session) enum Place<'a> {
    Lesson(usize),
    Puzzle(usize),
    /// How many moments are on show of the game in a link, and whether it is the player's own.
    Visit(usize, &'a str, bool),
    /// The distant game with this key.
    Far(&'a str),
    /// The analysis board, with `_` for each space in its position.
    Board(&'a str),
}

impl Place<'_> {
    pub fn read(text: &str) -> Option<Place<'_>> {
        let mut words = text.split_ascii_whitespace();
        let (kind, number) = (words.next()?, words.next()?.parse().ok()?);
        Some(match kind {
            "lesson" => Place::Lesson(number),
            "puzzle" => Place::Puzzle(number),
            "far" => Place::Far(words.next()?),
            "board" => Place::Board(words.next()?),
            _ => Place::Visit(number, words.next()?, kind == "own"),
        })
    }

    pub fn written(self) -> String {
        let (kind, number, link) = match self {
            Place::Lesson(index) => ("lesson", index, ""),
            Place::Puzzle(index) => ("puzzle", index, ""),
            Place::Far(key) => ("far", 0, key),
            Place::Board(position) => ("board", 0, position),
            Place::Visit(count, link, true) => ("own", count, link),
            Place::Visit(count, link, false) => ("shared", count, link),
        };
        format!("{kind} {number} {link}")
    }

    pub fn part(self) -> Part {
        match self {
            Place::Lesson(_) => Part::Lessons,
            Place::Puzzle(_) => Part::Puzzles,
            Place::Far(_) => Part::Friend,
            Place::Board(_) => Part::Studio,
            Place::Visit(..) => Part::Replay,
        }
    }
}

impl Session {
    /// The place as text, which is empty in the player's own game and in what the host has put up.
    pub(in crate::session) fn place(&self) -> String {
        let snapshot = self.snapshot();
        match &self.mode {
            Mode::Far(far) => Place::Far(&far.key).written(),
            Mode::Exercise(exercise) => exercise.place().map(Place::written).unwrap_or_default(),
            Mode::Studio(studio) => Place::Board(&studio.position().replace(' ', "_")).written(),
            Mode::Replay(Replay {
                published: false, ..
            })
            | Mode::Review(Review { .. }) => {
                let link = snapshot.seating.signed(snapshot.game.clone()).to_link();
                let own = snapshot.seating == snapshot.seating.taken_over();
                Place::Visit(snapshot.count, &link, own).written()
            }
            _ => String::new(),
        }
    }

    pub(in crate::session) fn revisit(&mut self, place: &str) -> Outcome {
        match Place::read(place) {
            Some(Place::Lesson(index)) => self.open_lesson(index, false)?,
            Some(Place::Puzzle(index)) => self.open_puzzle(Some(index))?,
            Some(Place::Visit(count, link, own)) => {
                let game = Game::from_link(link)?;
                let seating = Seating::of_strangers(&game);
                self.visit(game, if own { seating.taken_over() } else { seating });
                if let Mode::Replay(replay) = &mut self.mode {
                    replay.playback.seek(count);
                }
            }
            Some(Place::Far(key)) => self.handle(Intent::OpenFar(key.into()))?,
            Some(Place::Board(position)) => {
                self.handle(Intent::Analyse)?;
                self.handle(Intent::Edit(
                    "Paste".into(),
                    vec![position.replace('_', " ")],
                ))?;
            }
            None => {}
        }
        Ok(())
    }
}
