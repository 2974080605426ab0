//! A game whose dice and whose other side are somewhere else.

use super::dice_source::DiceSource;
use super::{ActiveGame, Event, Seating};
use crate::record::Game;
use crate::rules::Throw;

impl ActiveGame {
    pub fn with_friend(game: Game, seating: Seating, contest: Option<[Throw; 2]>) -> ActiveGame {
        let mut active = ActiveGame::with_dice(game, seating, DiceSource::Exchange(contest));
        active.begin();
        active
    }

    /// Plays all that `known` has beyond the board. A throw that is half played stays so, and undo
    /// reaches no further back than `first_undoable` moments.
    pub fn catch_up(&mut self, known: &Game, contest: Option<[Throw; 2]>, first_undoable: usize) {
        let (own, all) = (self.game.moments(), known.moments());
        let is_half_played = own.starts_with(all) && self.position().dice().is_some();
        let agrees = self.game.start() == known.start() && (is_half_played || all.starts_with(own));
        if !agrees {
            self.events
                .extend((!own.is_empty()).then_some(Event::Jumped));
            self.game = Game::new(known.start());
            self.changed();
        } else if self.game.resigned() != known.resigned()
            || (own.len() != all.len() && known.resigned().is_some())
        {
            self.game.rewind(own.len().min(all.len()));
        }
        for moment in all.iter().skip(self.game.moments().len()) {
            // They are legal, since a game holds them.
            _ = self.commit(moment.action);
        }
        if let Some(side) = known.resigned() {
            _ = self.resign(side);
        }
        self.game.names = known.names.clone();
        self.dice = DiceSource::Exchange(contest);
        self.choices.retain(|&choice| choice >= first_undoable);
    }
}
