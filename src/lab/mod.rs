//! Training, solving, matches and benchmarks.
//!
//! Work is cut into numbered pieces that each have their own random numbers, so a result depends
//! on the seed and never on the number of threads.

pub mod arena;
pub mod audit;
pub mod baseline;
pub mod bench;
#[doc(hidden)]
pub mod book;
pub mod distil;
#[doc(hidden)]
pub mod edge;
mod learner;
#[doc(hidden)]
pub mod losses;
#[doc(hidden)]
pub mod outsider;
pub mod protocol;
pub mod puzzles;
mod selfplay;
pub mod solve;
pub mod study;
#[doc(hidden)]
pub mod teach;
pub mod train;

use indicatif::{ProgressBar, ProgressStyle};
use rand::SeedableRng;
use rand_pcg::Pcg32;

/// The random numbers of one piece of work.
fn generator(seed: u64, piece: u64) -> Pcg32 {
    Pcg32::seed_from_u64(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(piece))
}

/// A progress bar on standard error, if that is a terminal.
fn progress(task: &'static str, steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {percent}% {eta} {msg}");
    ProgressBar::new(steps)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_prefix(task)
        .with_finish(indicatif::ProgressFinish::AndClear)
}
