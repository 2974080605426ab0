//! The running score between two players.

use super::Storage;
use crate::app::ActiveGame;
use crate::engine::Level;
use crate::rules::Side;

/// A game that has ended during this visit.
pub(super) struct PastGame {
    level: Option<Level>,
    names: [String; 2],
    near_has_won: bool,
}

impl PastGame {
    fn of(game: &ActiveGame) -> Option<PastGame> {
        let seating = game.seating();
        Some(PastGame {
            level: seating.level(),
            names: game.game().names.clone(),
            near_has_won: game.game().winner().filter(|_| game.counts_in_score())? == seating.near,
        })
    }
}

impl Storage {
    /// Notes the result of a game that is leaving the board, for when storage has no score.
    pub fn note_result(&mut self, game: &ActiveGame) {
        self.past_games.extend(PastGame::of(game));
    }

    /// The player's wins and losses against each level. `current` is their game, stored or not.
    pub fn scores(&mut self, current: Option<&ActiveGame>) -> Vec<[u32; 2]> {
        if self.is_enabled() {
            let rows = self.library().score.into_iter();
            return rows
                .map(|[won, helped, lost]| [won + helped, lost])
                .collect();
        }
        Level::all()
            .map(|level| self.visit_score(current, |it| it.level == Some(level)))
            .collect()
    }

    /// The wins of sides a and b against each other. Between two people it counts this visit's games.
    pub fn score_of(&mut self, game: &ActiveGame) -> [u32; 2] {
        let (seating, names) = (game.seating(), &game.game().names);
        let [near, far] = match seating.level() {
            Some(level) => self.scores(Some(game))[usize::from(level.number() - 1)],
            None => self.visit_score(Some(game), |it| it.level.is_none() && it.names == *names),
        };
        if seating.near == Side::A {
            [near, far]
        } else {
            [far, near]
        }
    }

    fn visit_score(
        &self,
        current: Option<&ActiveGame>,
        counts: impl Fn(&PastGame) -> bool,
    ) -> [u32; 2] {
        let mut score = [0; 2];
        let current = current.and_then(PastGame::of);
        for game in self
            .past_games
            .iter()
            .chain(&current)
            .filter(|it| counts(it))
        {
            score[usize::from(!game.near_has_won)] += 1;
        }
        score
    }
}
