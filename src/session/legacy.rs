//! What a session hands to a newer build's, when its own files are gone from the server. The words
//! are a format: the game as a record, the guide's progress, whether the game was helped, the place,
//! and the key and entry of each distant game that storage does not have.

use super::modes::Place;
use super::{Intent, Outcome, Session};
use crate::app::{ActiveGame, Seating};
use crate::record::Game;

impl Session {
    pub fn legacy(&mut self) -> Vec<String> {
        let game = &self.game;
        let mut words = vec![
            game.seating().signed(game.game().clone()).to_string(),
            self.guide.progress.to_string(),
            u8::from(game.is_helped()).to_string(),
        ];
        self.with_extras(|session| {
            words.push(session.place());
            words.extend((session.unstored_seats.iter().cloned()).flat_map(<[_; 2]>::from));
        });
        words
    }

    pub(super) fn inherit(&mut self, words: &[String]) -> Outcome {
        // With `save`, the start has already found all this in storage.
        let ([record, progress, helped, rest @ ..], None) = (words, &self.shelf) else {
            return Ok(());
        };
        let game: Game = record.parse()?;
        let seating = Seating::of_strangers(&game).taken_over();
        self.guide.progress = progress.parse().unwrap_or(0);
        if self.attributes.is("mode", "play") && !game.moments().is_empty() {
            let mut sitting = ActiveGame::new(game, seating, self.dice_seed());
            sitting.seat(seating, self.own_assists());
            if helped == "1" {
                sitting.count_as_helped();
            }
            self.launch(sitting);
        }
        let [place, seats @ ..] = rest else {
            return Ok(());
        };
        let seats = seats.as_chunks().0.iter().cloned();
        self.unstored_seats = seats.map(|[key, entry]| (key, entry)).collect();
        let part = Place::read(place).map(Place::part);
        part.map_or(Ok(()), |part| {
            self.handle(Intent::Revisit(part, place.clone()))
        })
    }
}
