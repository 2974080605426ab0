//! What the player's choices lost by going against each principle.

use crate::boundary::{apply, to_and_from_js};

#[apply(to_and_from_js)]
pub(crate) struct Habit {
    /// The principle's name, which is also that of its set of puzzles.
    pub principle: String,
    pub times: u32,
    /// In thousandths of a percentage point.
    pub loss: u32,
}

/// A stored format: `wake:2:9100 hunt:1:4200`.
pub(super) fn written(habits: &[Habit]) -> String {
    let word = |it: &Habit| format!("{}:{}:{}", it.principle, it.times, it.loss);
    Vec::from_iter(habits.iter().map(word)).join(" ")
}

fn read(word: &str) -> Option<Habit> {
    let mut parts = word.split(':');
    Some(Habit {
        principle: parts.next()?.into(),
        times: parts.next()?.parse().ok()?,
        loss: parts.next()?.parse().ok()?,
    })
}

/// The one that cost most in all, over some games' [`written`] habits.
pub(super) fn costliest(games: &[String]) -> Option<Habit> {
    let mut sums: Vec<Habit> = Vec::new();
    for habit in (games.iter().flat_map(|it| it.split(' '))).filter_map(read) {
        match sums.iter_mut().find(|it| it.principle == habit.principle) {
            Some(sum) => {
                sum.times = sum.times.saturating_add(habit.times);
                sum.loss = sum.loss.saturating_add(habit.loss);
            }
            None => sums.push(habit),
        }
    }
    sums.into_iter().max_by_key(|it| it.loss)
}
