//! All the kept games at once: the list, the score, and the way in and out as one file.

use super::{FarEntry, GAME, Shelf, copy_key, family, leads_to};
use crate::app::{ActiveGame, Player};
use crate::engine::Level;
use crate::record::Save;
use crate::rules::Side;
use crate::session::Value;

/// What is left of a game that has made room for others: its level and its column in the score.
const RESULT: &str = "result:";

for_the_shell! {
    #[derive(Default)]
    pub(crate) struct Library {
        /// Every game in which something has happened, in no order.
        pub games: Vec<Kept>,
        /// For each level, the games won, won with help and lost.
        pub score: Vec<[u32; 3]>,
        /// How many entries could not be read.
        pub aside: u32,
    }

    pub(crate) struct Kept {
        pub key: String,
        pub time: f64,
        pub players: Vec<Player>,
        pub winner: Option<Side>,
        /// Won against the computer, with help.
        pub helped: bool,
        /// Played with help, however it ended.
        pub aided: bool,
        /// Its cell in the score, counted row by row.
        pub cell: Option<u32>,
        /// What a distant game waits for.
        #[cfg_attr(feature = "board", tsify(type = r#""choose" | "send" | "wait" | "won" | "lost" | undefined"#))]
        pub distant: Option<String>,
    }

    /// A game or a result, as it is exported.
    pub(crate) struct Entry {
        pub key: String,
        pub time: f64,
        pub text: String,
    }

    /// What came of an import.
    #[derive(Default)]
    pub(crate) struct Tally {
        pub added: u32,
        pub known: u32,
        pub unreadable: u32,
        /// Those that storage had no room for.
        pub refused: u32,
        /// The message key of what is wrong with the whole file.
        pub trouble: Option<&'static str>,
    }
}

impl Kept {
    fn of(key: String, time: f64, sitting: &ActiveGame) -> Kept {
        let (game, seating) = (sitting.game(), sitting.seating());
        let won = game.winner().is_some() && game.winner() == seating.visitor();
        let column = if won { sitting.is_helped().into() } else { 2 };
        let level = seating.level().filter(|_| game.winner().is_some());
        Kept {
            key,
            time,
            players: seating.players(game),
            winner: game.winner(),
            distant: None,
            aided: sitting.is_helped(),
            helped: won && sitting.is_helped(),
            cell: level.map(|level| 3 * u32::from(level.number() - 1) + column),
        }
    }
}

impl Shelf {
    fn time(&mut self, key: &str) -> f64 {
        let time = self.read(key, "time");
        time.and_then(|it| it.parse::<u64>().ok()).unwrap_or(0) as f64
    }

    fn keys(&self, kind: &str) -> Vec<String> {
        let mut keys = self.world.keys(&self.name);
        keys.retain(|key| key.starts_with(kind));
        keys
    }

    pub fn kept(&mut self, key: &str) -> Option<Kept> {
        if key.starts_with(FarEntry::KIND) {
            let time = self.time(key);
            return self.kept_far(key, time);
        }
        let sitting = ActiveGame::resume(self.peek(key)?.1);
        (!sitting.is_untouched()).then(|| Kept::of(key.into(), self.time(key), &sitting))
    }

    pub fn library(&mut self) -> Library {
        let mut library = Library::default();
        let mut results = Vec::new();
        for key in [self.keys(GAME), self.keys(FarEntry::KIND)].concat() {
            let Some(kept) = self.kept(&key) else {
                continue;
            };
            results.extend(kept.cell.map(|cell| (key, kept.time, cell)));
            library.games.push(kept);
        }
        for key in self.keys(RESULT) {
            let cell = self.read(&key, "cell").and_then(|it| it.parse().ok());
            let time = self.time(&key);
            results.extend(cell.map(|cell| (key, time, cell)));
        }
        library.score = Level::all().map(|_| [0; 3]).collect();
        let results = Vec::from_iter(results.iter().map(|it| (family(&it.0), it.1, it.2)));
        for (index, &(game, time, cell)) in results.iter().enumerate() {
            // A game counts once, however many copies it has: by the first of them to end.
            let mut others = results.iter().enumerate();
            let counted =
                others.any(|(at, other)| other.0 == game && (other.1, at) < (time, index));
            if let Some(count) = library.score.as_flattened_mut().get_mut(cell as usize) {
                *count += u32::from(!counted);
            }
        }
        library.aside = self.keys("aside:").len() as u32;
        library
    }

    /// The finished games that could make room for the one in progress.
    pub fn droppable(&mut self) -> Vec<Kept> {
        let mut games = self.library().games;
        games.retain(|kept| kept.winner.is_some() && Some(&*kept.key) != self.key_in_play());
        games
    }

    /// Removes the finished games, and keeps their results for the score.
    pub fn make_room(&mut self) {
        let games = self.droppable();
        games.iter().for_each(|kept| self.remove(&kept.key));
        for kept in games {
            if let (Some(id), Some(cell)) = (kept.key.strip_prefix(GAME), kept.cell) {
                self.write_result(id, kept.time as u64, cell.into());
            }
        }
        self.store_again();
    }

    fn write_result(&mut self, id: &str, time: u64, cell: u64) -> bool {
        let fields = [("time", Value::Number(time)), ("cell", Value::Number(cell))];
        self.write(&format!("{RESULT}{id}"), &fields)
    }

    /// Every game and result. The game in progress is taken as it stands, stored or not.
    pub fn export(&mut self, in_play: &ActiveGame) -> Vec<Entry> {
        let mut entries = Vec::new();
        for (kind, field) in [(GAME, "save"), (RESULT, "cell"), (FarEntry::KIND, "text")] {
            for key in self.keys(kind) {
                let (time, text) = (self.time(&key), self.read(&key, field));
                entries.extend(text.map(|text| Entry { key, time, text }));
            }
        }
        if let (super::Health::Refusing, Some(key)) = (self.health, self.key_in_play()) {
            entries.retain(|entry| entry.key != key);
            entries.push(Entry {
                key: key.into(),
                time: self.world.date() as f64,
                text: in_play.save().to_string(),
            });
        }
        entries
    }

    /// The text of each entry that could not be read.
    pub fn export_aside(&self) -> Vec<String> {
        let text = |key: &String| self.world.text(&self.name, key);
        self.keys("aside:").iter().filter_map(text).collect()
    }

    /// Takes in each key, time and text. Nothing that is here already is lost to it.
    pub fn import(&mut self, version: u32, entries: &[String]) -> Tally {
        let (trouble, entries) = match version {
            0 => (Some("import-foreign"), &[][..]),
            1 => (None, entries),
            _ => (Some("record-newer"), &[][..]),
        };
        let mut tally = Tally {
            trouble,
            ..Tally::default()
        };
        for [key, time, text] in entries.as_chunks().0 {
            let count = match self.import_one(key, time.parse().unwrap_or(0), text) {
                Some(Some(true)) => &mut tally.added,
                Some(Some(false)) => &mut tally.refused,
                Some(None) => &mut tally.known,
                None => &mut tally.unreadable,
            };
            *count += 1;
        }
        tally
    }

    /// Nothing for an entry that cannot be read; else whether it was stored, unless it is known.
    fn import_one(&mut self, key: &str, time: u64, text: &str) -> Option<Option<bool>> {
        if key.starts_with(FarEntry::KIND) {
            return self.import_far(key, time, text);
        } else if let Some(id) = key.strip_prefix(RESULT) {
            let cell = text.parse().ok()?;
            let is_here = |key: &str| self.world.text(&self.name, key).is_some();
            let known = is_here(key) || is_here(&format!("{GAME}{id}"));
            return Some((!known).then(|| self.write_result(id, time, cell)));
        }
        let (id, save) = (key.strip_prefix(GAME)?, text.parse::<Save>().ok()?);
        for key in [key.into(), copy_key(key, time)] {
            match self.peek(&key) {
                Some((_, here)) if leads_to(&save, &here) => break,
                Some((_, here)) if !leads_to(&here, &save) => continue,
                _ => {}
            }
            let fields = [("time", Value::Number(time)), ("save", Value::Text(text))];
            let stored = self.write(&key, &fields);
            if stored {
                self.remove(&format!("{RESULT}{id}"));
            }
            return Some(Some(stored));
        }
        Some(None)
    }
}
