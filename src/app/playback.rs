//! A game that is looked through, and cannot be played.

use super::figure::Pointers;
use super::{Event, Refusal, Seating};
use crate::record::Game;

#[derive(Clone, Debug)]
pub(crate) struct Playback {
    pub(super) game: Game,
    pub(super) seating: Seating,
    /// How many of the game's moments are on show.
    pub(super) count: usize,
    pub(super) pointers: Pointers,
    events: Vec<Event>,
}

impl Playback {
    /// Shows a game at its end.
    pub fn new(game: Game, seating: Seating) -> Playback {
        Playback {
            count: game.moments().len(),
            game,
            seating,
            pointers: Pointers::default(),
            events: vec![Event::Jumped],
        }
    }

    /// Shows the game after its first `count` moments. A step of one throw is played out.
    pub fn seek(&mut self, count: usize) {
        const MOMENTS_IN_A_TURN: usize = 3;
        let count = count.min(self.game.moments().len());
        if (self.count..=self.count + MOMENTS_IN_A_TURN).contains(&count) {
            for index in self.count..count {
                Event::report(&self.game, index, &mut self.events);
            }
        } else {
            self.events.push(Event::Jumped);
        }
        self.count = count;
        self.pointers = Pointers::default();
    }

    /// Points out holes, moves and a route, written as in a [`Figure`](super::Figure).
    pub fn point(&mut self, marks: &str, arrows: &str, route: &str) -> Result<(), Refusal> {
        self.pointers = Pointers::on(self.game.position_at(self.count), marks, arrows, route)?;
        Ok(())
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }
}
