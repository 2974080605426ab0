//! Which puzzle is opened.

use crate::app::Verdict;
use crate::boundary::{apply, to_js};
use crate::session::{Context, World};

const DAY: u64 = 24 * 60 * 60 * 1000;
/// The daily puzzles are the first so many, so that a longer list changes no date's puzzle.
const DAYS: u64 = 366;
/// Shares no factor with [`DAYS`], and keeps one day's puzzle far from the next day's.
const STRIDE: u64 = 97;

#[apply(to_js)]
pub(crate) struct PuzzleView {
    pub index: usize,
    pub count: usize,
    pub verdict: Verdict,
    /// The try that first solved it: 0 for none, and 9 after the solution was shown.
    pub solved_by: u8,
    /// Days since 1970, if this is that day's puzzle.
    pub day: Option<u32>,
}

/// The day by UTC, so that it is the same for everyone.
fn today(world: &dyn World) -> u64 {
    world.date() / DAY
}

pub(in crate::session) fn daily_index(world: &dyn World) -> usize {
    (today(world) * STRIDE % DAYS) as usize
}

/// The wanted puzzle, or the furthest that any tab has come to. Past the last, they begin again.
pub(super) fn pick(wanted: Option<usize>, context: &mut Context) -> usize {
    context.storage.refresh_puzzles();
    let furthest = context.storage.puzzles.furthest;
    let (index, furthest) = match wanted.unwrap_or(furthest) {
        index if index >= context.world.puzzle_count() => (0, 0),
        index if index == furthest + 1 => (index, index),
        // One that is picked from elsewhere, as the daily one is, leaves the progress as it was.
        index => (index, furthest),
    };
    context.storage.set_furthest_puzzle(furthest);
    index
}

pub(super) fn view(index: usize, verdict: Verdict, context: &Context) -> PuzzleView {
    let world = &*context.world;
    PuzzleView {
        index,
        count: world.puzzle_count(),
        verdict,
        solved_by: context.storage.puzzles.tries(index),
        day: (index == daily_index(world)).then(|| today(world) as u32),
    }
}
