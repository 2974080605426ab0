//! Which puzzles have been tried and solved, and on which days the daily one was.

use super::Storage;
use crate::session::Field;

/// In place of a number of tries: the solution was shown.
const SHOWN: u8 = 9;
/// The settings that hold the progress.
pub(super) const PUZZLE_FIELDS: [&str; 4] = ["puzzle", "solved", "tried", "daily"];

#[derive(Default)]
pub(in crate::session) struct PuzzleProgress {
    /// The one that the player last went to, other than a daily one.
    pub latest: Option<usize>,
    /// The try that first solved each, or [`SHOWN`].
    solved: Digits,
    /// The misses at each since it was last solved, or [`SHOWN`].
    tried: Digits,
    /// The days whose puzzle was solved, in order, each with the try that did it.
    daily: Vec<(u32, u8)>,
}

/// A digit for each puzzle, which is 0 until it is set.
#[derive(Default)]
struct Digits(Vec<u8>);

impl Digits {
    fn read(text: &str) -> Option<Digits> {
        let digit = |it: char| Some(it.to_digit(10)? as u8);
        text.chars().map(digit).collect::<Option<_>>().map(Digits)
    }

    fn written(&self) -> String {
        let text = String::from_iter(self.0.iter().map(|it| char::from(b'0' + it)));
        text.trim_end_matches('0').into()
    }

    fn get(&self, index: usize) -> u8 {
        self.0.get(index).copied().unwrap_or(0)
    }

    fn set(&mut self, index: usize, digit: u8) {
        self.0.resize(self.0.len().max(index + 1), 0);
        self.0[index] = digit;
    }

    /// Takes the other's digits where there are none here.
    fn fill(&mut self, other: &Digits) {
        for (index, &digit) in other.0.iter().enumerate() {
            if self.get(index) == 0 {
                self.set(index, digit);
            }
        }
    }
}

impl PuzzleProgress {
    /// The try that solved a puzzle, or that solved it as a day's; 0 for none.
    pub fn solved_by(&self, index: usize, day: Option<u32>) -> u8 {
        match day {
            Some(day) => self.find(day).map_or(0, |at| self.daily[at].1),
            None => self.solved.get(index),
        }
    }

    pub fn solved_count(&self) -> usize {
        self.solved.0.iter().filter(|&&it| it > 0).count()
    }

    /// How many days in a row were solved, up to this one or, while it is open, the one before.
    pub fn streak(&self, day: u32) -> usize {
        let is_solved = |day: &u32| self.find(*day).is_ok();
        let earlier = (0..day).rev().take_while(is_solved).count();
        earlier + usize::from(is_solved(&day))
    }

    fn find(&self, day: u32) -> Result<usize, usize> {
        self.daily.binary_search_by_key(&day, |it| it.0)
    }

    fn add_day(&mut self, day: u32, tries: u8) {
        if let Err(at) = self.find(day) {
            self.daily.insert(at, (day, tries));
        }
    }

    /// One of [`PUZZLE_FIELDS`], as it is stored and exported.
    pub(super) fn written(&self, field: &str) -> String {
        match field {
            "puzzle" => self.latest.map(|it| it.to_string()).unwrap_or_default(),
            "solved" => self.solved.written(),
            "tried" => self.tried.written(),
            _ => {
                let word = |(day, tries): &(u32, u8)| format!("{day}:{tries}");
                Vec::from_iter(self.daily.iter().map(word)).join(" ")
            }
        }
    }

    /// Adds what [`written`](Self::written) wrote to what is here, unless it cannot be read.
    fn merge(&mut self, field: &str, text: &str) -> Option<()> {
        match field {
            "puzzle" => self.latest = self.latest.or(Some(text.parse().ok()?)),
            "solved" => self.solved.fill(&Digits::read(text)?),
            "tried" => self.tried.fill(&Digits::read(text)?),
            "daily" => {
                let read = |word: &str| {
                    let (day, tries) = word.split_once(':')?;
                    let tries = tries.parse().ok().filter(|it| (1..=SHOWN).contains(it))?;
                    Some((day.parse().ok()?, tries))
                };
                let days: Option<Vec<_>> = text.split_ascii_whitespace().map(read).collect();
                for (day, tries) in days? {
                    self.add_day(day, tries);
                }
            }
            _ => return None,
        }
        Some(())
    }
}

impl Storage {
    /// Takes in what other tabs have done, so that this one never writes over it.
    pub fn refresh_puzzles(&mut self) {
        self.puzzles.latest = self.setting("puzzle").or(self.puzzles.latest);
        if let Some(tried) = self.setting::<String>("tried") {
            self.puzzles.tried = Digits::read(&tried).unwrap_or_default();
        }
        for field in ["solved", "daily"] {
            let text: String = self.setting(field).unwrap_or_default();
            self.puzzles.merge(field, &text);
        }
    }

    pub fn set_latest_puzzle(&mut self, index: usize) {
        self.puzzles.latest = Some(index);
        self.set_setting("puzzle", Field::Number(index as u64));
    }

    pub fn mark_missed(&mut self, index: usize, day: Option<u32>) {
        // The try that solves it must still have a digit of its own.
        self.mark_tried(index, day, |misses| (misses + 1).min(SHOWN - 2).max(misses));
    }

    pub fn mark_shown(&mut self, index: usize, day: Option<u32>) {
        self.mark_tried(index, day, |_| SHOWN);
    }

    fn mark_tried(&mut self, index: usize, day: Option<u32>, change: fn(u8) -> u8) {
        self.refresh_puzzles();
        if self.puzzles.solved_by(index, day) == 0 {
            let tried = &mut self.puzzles.tried;
            tried.set(index, change(tried.get(index)));
            self.save_puzzles("tried");
        }
    }

    /// Only the first solving counts, and the first as each day's.
    pub fn mark_solved(&mut self, index: usize, day: Option<u32>) {
        self.refresh_puzzles();
        let progress = &mut self.puzzles;
        if progress.solved_by(index, day) > 0 {
            return;
        }
        let tries = (progress.tried.get(index) + 1).min(SHOWN);
        progress.tried.set(index, 0);
        if progress.solved.get(index) == 0 {
            progress.solved.set(index, tries);
        }
        if let Some(day) = day {
            progress.add_day(day, tries);
        }
        for field in ["solved", "tried", "daily"] {
            self.save_puzzles(field);
        }
    }

    /// Takes in a field of an export, and says how many solved puzzles that added.
    pub fn import_puzzles(&mut self, field: &str, text: &str) -> Option<usize> {
        self.refresh_puzzles();
        let before = self.puzzles.solved_count();
        self.puzzles.merge(field, text)?;
        self.save_puzzles(field);
        Some(self.puzzles.solved_count() - before)
    }

    fn save_puzzles(&mut self, field: &str) {
        self.set_setting(field, Field::Text(&self.puzzles.written(field)));
    }
}
