//! Skill with the dice taken out: what the player's choices gave away, game by game.

use super::habits::{self, Habit};
use super::{Library, SavedGame, Storage};
use crate::boundary::{apply, from_js, to_js};
use crate::engine::Level;
use crate::record::Save;
use crate::session::Field;

/// So many of the latest games are plotted, and the verdict goes by so many of those.
const PLOTTED: usize = 30;
const JUDGED: usize = 10;
/// With fewer choices, about eight games' worth, the verdict is often off by a level.
const ENOUGH_CHOICES: u64 = 140;
/// Anyone can get fewer choices than this right, so such a game says nothing of the player.
const FEWEST_CHOICES: u64 = 5;

/// What the engine found in one game.
#[apply(from_js)]
pub(crate) struct Measurement {
    /// Of all the choices, in thousandths of a percentage point.
    pub loss: u32,
    pub choices: u32,
    pub habits: Vec<Habit>,
}

#[apply(to_js)]
#[derive(Default)]
pub(crate) struct Skill {
    /// Each game's loss per choice, oldest first, in thousandths of a percentage point.
    pub losses: Vec<u32>,
    /// The same for each level.
    pub levels: Vec<u32>,
    /// Over the latest games.
    pub loss: Option<u32>,
    pub plays_like: Option<u8>,
    pub is_rough: bool,
    /// The costliest over the latest games, and how many games those are.
    pub habit: Option<Habit>,
    pub habit_games: usize,
    /// Some games are yet to be measured.
    pub measuring: bool,
}

/// The finished games against the computer that had no help, latest first.
fn rated_games(library: &Library) -> Vec<&SavedGame> {
    let mut latest: Vec<&SavedGame> = Vec::new();
    for game in (library.games.iter()).filter(|it| it.cell.is_some() && !it.is_helped) {
        latest.insert(latest.partition_point(|it| it.time > game.time), game);
        latest.truncate(PLOTTED);
    }
    latest
}

impl Storage {
    /// The skill as far as it is measured, and the next game to measure, with its key.
    pub fn skill(&mut self, library: &Library) -> (Skill, Option<(String, Save)>) {
        let (mut skill, mut unmeasured) = (Skill::default(), None);
        let (mut total, mut choices) = (0, 0);
        let mut habits = Vec::new();
        for game in rated_games(library) {
            match ["loss", "choices"].map(|field| self.read_number(&game.key, field)) {
                [Some(_), Some(..FEWEST_CHOICES)] => {}
                [Some(loss), Some(count)] => {
                    if skill.losses.len() < JUDGED {
                        total = loss.saturating_add(total);
                        choices = count.saturating_add(choices);
                        match self.read(&game.key, "habits") {
                            Some(text) => habits.push(text),
                            // An earlier release measured it, and noted no habits.
                            None => unmeasured = unmeasured.or(Some(&game.key)),
                        }
                    }
                    skill.losses.insert(0, (loss / count) as u32);
                }
                _ => unmeasured = unmeasured.or(Some(&game.key)),
            }
        }
        skill.loss = total.checked_div(choices).map(|loss| loss as u32);
        (skill.habit, skill.habit_games) = (habits::costliest(&habits), habits.len());
        skill.is_rough = choices < ENOUGH_CHOICES;
        skill.plays_like = skill.loss.map(|loss| Level::playing_like(loss).number());
        skill.levels = Level::all().map(Level::usual_loss).collect();
        let next = unmeasured.and_then(|key| Some((key.clone(), self.peek(key)?)));
        skill.measuring = next.is_some();
        (skill, next)
    }

    /// Says whether it was stored. It never goes out of date, since a game that is played on
    /// counts as helped.
    pub fn save_measurement(&mut self, key: &str, measured: &Measurement) -> bool {
        let habits = habits::written(&measured.habits);
        let fields = [
            ("loss", Field::Number(measured.loss.into())),
            ("choices", Field::Number(measured.choices.into())),
            ("habits", Field::Text(&habits)),
        ];
        self.read(key, "save").is_some() && self.write(key, &fields)
    }
}
