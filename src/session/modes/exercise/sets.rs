//! The sets of puzzles, and how far the player has come in them.

use super::daily;
use crate::boundary::{apply, to_js};
use crate::session::storage::PuzzleProgress;
use crate::session::{Context, PuzzleSet};

#[apply(to_js)]
pub(crate) struct PuzzleList {
    pub sets: Vec<SetView>,
    pub is_daily_solved: bool,
    pub streak: usize,
}

#[apply(to_js)]
pub(crate) struct SetView {
    pub name: String,
    pub solved: usize,
    pub count: usize,
}

impl PuzzleList {
    pub(in crate::session) fn of(context: &Context) -> PuzzleList {
        let (progress, today) = (&context.storage.puzzles, daily::today(&*context.world));
        let view = |set: PuzzleSet| SetView {
            solved: set.puzzles.len() - unsolved(&set.puzzles, progress).count(),
            count: set.puzzles.len(),
            name: set.name,
        };
        PuzzleList {
            sets: context.world.puzzle_sets().into_iter().map(view).collect(),
            is_daily_solved: progress.solved_by(daily::puzzle_of(today), Some(today)) > 0,
            streak: progress.streak(today),
        }
    }
}

fn unsolved(puzzles: &[usize], progress: &PuzzleProgress) -> impl Iterator<Item = usize> {
    (puzzles.iter().copied()).filter(|&index| progress.solved_by(index, None) == 0)
}

/// The first unsolved one from the latest on, or else from the set's start.
fn next_in(set: &PuzzleSet, progress: &PuzzleProgress) -> Option<usize> {
    let latest = (set.puzzles.iter()).position(|&it| Some(it) == progress.latest);
    let (before, after) = set.puzzles.split_at(latest.unwrap_or(0));
    (unsolved(after, progress).chain(unsolved(before, progress))).next()
}

/// Where the set with this name opens. One that is finished begins again.
pub(super) fn entry(name: &str, context: &Context) -> Option<usize> {
    let sets = context.world.puzzle_sets();
    let set = sets.iter().find(|set| set.name == name)?;
    next_in(set, &context.storage.puzzles).or(set.puzzles.first().copied())
}

/// Where the player left off: in the latest set, or else in the first that is unfinished.
pub(super) fn resumed(context: &Context) -> usize {
    let (sets, progress) = (context.world.puzzle_sets(), &context.storage.puzzles);
    let is_latest = |set: &&PuzzleSet| progress.latest.is_some_and(|it| set.puzzles.contains(&it));
    let latest = sets.iter().find(is_latest);
    let next = (latest.into_iter().chain(&sets)).find_map(|set| next_in(set, progress));
    next.or(latest.and(progress.latest)).unwrap_or(0)
}
