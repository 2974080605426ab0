//! Skill with the dice taken out: what the player's choices gave away, game by game.

use super::{Kept, Library, Shelf};
use crate::engine::Level;
use crate::record::Save;
use crate::session::Value;

/// So many of the latest games are plotted, and so many of those are judged by.
const PLOTTED: usize = 30;
const JUDGED: usize = 10;
/// With fewer choices, about eight games' worth, the level is often off by one.
const ENOUGH_CHOICES: u64 = 140;

for_the_shell! {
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
        /// Some games are yet to be measured.
        pub measuring: bool,
    }
}

/// The games that tell of the player's skill, latest first: finished, against the computer, unaided.
fn telling(library: &Library) -> Vec<&Kept> {
    let mut games: Vec<&Kept> = Vec::new();
    for kept in library
        .games
        .iter()
        .filter(|it| it.cell.is_some() && !it.aided)
    {
        games.insert(games.partition_point(|it| it.time > kept.time), kept);
        games.truncate(PLOTTED);
    }
    games
}

impl Shelf {
    /// The skill as far as it is measured, and the next game to measure.
    pub fn skill(&mut self, library: &Library) -> (Skill, Option<(String, Save)>) {
        let (mut skill, mut unmeasured) = (Skill::default(), None);
        let (mut total, mut choices) = (0, 0);
        for kept in telling(library) {
            let number = |it: Option<String>| it?.parse::<u32>().ok();
            match ["loss", "choices"].map(|field| number(self.read(&kept.key, field))) {
                [Some(_), Some(0)] => {}
                [Some(loss), Some(count)] => {
                    if skill.losses.len() < JUDGED {
                        (total, choices) = (total + u64::from(loss), choices + u64::from(count));
                    }
                    skill.losses.insert(0, loss / count);
                }
                _ => unmeasured = unmeasured.or(Some(&kept.key)),
            }
        }
        skill.loss = total.checked_div(choices).map(|loss| loss as u32);
        skill.is_rough = choices < ENOUGH_CHOICES;
        skill.plays_like = skill.loss.map(|loss| Level::playing_like(loss).number());
        skill.levels = Level::all().map(Level::usual_loss).collect();
        let next = unmeasured.and_then(|key| Some((key.clone(), self.peek(key)?.1)));
        skill.measuring = next.is_some();
        (skill, next)
    }

    /// Notes a game's whole loss and its number of choices. A game that is played on counts as
    /// helped, so the note is never out of date. Says whether it was stored.
    pub fn note_skill(&mut self, key: &str, loss: u64, choices: u64) -> bool {
        let fields = [("loss", loss), ("choices", choices)];
        self.read(key, "save").is_some()
            && self.write(key, &fields.map(|(name, it)| (name, Value::Number(it))))
    }
}
