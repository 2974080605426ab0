//! All the stored games at once: the list and the score.

use std::collections::HashMap;

use super::current::{game_id, restore};
use super::{ASIDE, Delivery, FriendEntry, FriendRow, GAME, RESULT, Storage};
use crate::app::Player;
use crate::boundary::{apply, to_js};
use crate::engine::Level;
use crate::rules::Side;
use crate::session::Field;

#[apply(to_js)]
#[derive(Default)]
pub(crate) struct Library {
    /// Every game in which something has happened, in no order.
    pub games: Vec<SavedGame>,
    /// For each level, the games won, won with help and lost.
    pub score: Vec<[u32; 3]>,
    /// How many entries could not be read.
    pub aside: usize,
}

#[apply(to_js)]
pub(crate) struct SavedGame {
    pub key: String,
    pub time: f64,
    pub players: Vec<Player>,
    /// Of sides a and b. An entry from before these were noted has none.
    pub pegs: Option<[u8; 2]>,
    /// In an unfinished game at this screen.
    pub to_move: Option<Side>,
    pub winner: Option<Side>,
    /// Won against the computer, with help.
    pub is_helped_win: bool,
    /// Played with help, however it ended.
    #[serde(skip)]
    pub is_helped: bool,
    /// Its cell in the score, counted row by row.
    #[serde(skip)]
    pub cell: Option<u64>,
    /// Set for a game with a friend.
    pub friend: Option<FriendRow>,
}

impl Storage {
    pub fn library(&mut self) -> Library {
        let keys = [self.keys(GAME), self.friend_keys()].concat();
        let games = Vec::from_iter(keys.iter().filter_map(|key| self.saved_game(key)));
        Library {
            score: self.score(&games),
            games,
            aside: self.keys(ASIDE).len(),
        }
    }

    fn saved_game(&mut self, key: &str) -> Option<SavedGame> {
        if key.starts_with(FriendEntry::PREFIX) {
            return self.saved_friend_game(key);
        }
        let active = Some(restore(key, self.peek(key)?)).filter(|it| !it.is_untouched())?;
        let (game, seating) = (active.game(), active.seating());
        let won = game.winner().is_some() && game.winner() == seating.visitor();
        let column = if won { active.is_helped().into() } else { 2 };
        let level =
            (seating.level()).filter(|_| game.winner().is_some() && active.counts_in_score());
        Some(SavedGame {
            key: key.into(),
            time: self.time(key) as f64,
            players: seating.players(game),
            pegs: Some(Side::BOTH.map(|side| game.position().board().count(side))),
            to_move: game.winner().is_none().then_some(game.position().side()),
            winner: game.winner(),
            is_helped_win: won && active.is_helped(),
            is_helped: active.is_helped(),
            cell: level.map(|level| 3 * u64::from(level.number() - 1) + column),
            friend: None,
        })
    }

    /// A game counts once, however many copies it has: by the first of them to end.
    fn score(&mut self, games: &[SavedGame]) -> Vec<[u32; 3]> {
        let result_keys = self.keys(RESULT);
        let of_games = (games.iter()).map(|game| (&game.key, game.time as u64, game.cell));
        let of_results =
            (result_keys.iter()).map(|key| (key, self.time(key), self.read_number(key, "cell")));
        let mut first_ends = HashMap::new();
        for (key, time, cell) in of_games.chain(of_results) {
            if let Some(cell) = cell {
                let first = first_ends.entry(game_id(key)).or_insert((time, cell));
                if time < first.0 {
                    *first = (time, cell);
                }
            }
        }
        let mut score = Vec::from_iter(Level::all().map(|_| [0; 3]));
        for (_, cell) in first_ends.into_values() {
            if let Some(count) = score.as_flattened_mut().get_mut(cell as usize) {
                *count += 1;
            }
        }
        score
    }

    pub(super) fn time(&mut self, key: &str) -> u64 {
        self.read_number(key, "time").unwrap_or(0)
    }

    /// The games that could make room for the one in progress.
    pub fn finished_games(&mut self) -> Vec<SavedGame> {
        let mut games = self.library().games;
        games.retain(|game| self.is_removable(game));
        games
    }

    pub fn is_removable(&self, game: &SavedGame) -> bool {
        let is_told = (game.friend.as_ref()).is_none_or(|it| it.delivery != Delivery::Unsent);
        game.winner.is_some() && is_told && Some(&*game.key) != self.current_key()
    }

    /// Removes the finished games, and keeps their results for the score.
    pub fn make_room(&mut self) {
        let games = self.finished_games();
        games.iter().for_each(|game| self.remove(&game.key));
        for game in games {
            if let (Some(id), Some(cell)) = (game.key.strip_prefix(GAME), game.cell) {
                self.write_result(id, game.time as u64, cell);
            }
        }
        self.save_again();
    }

    pub(super) fn write_result(&mut self, id: &str, time: u64, cell: u64) -> bool {
        let fields = [("time", Field::Number(time)), ("cell", Field::Number(cell))];
        self.write(&format!("{RESULT}{id}"), &fields)
    }
}
