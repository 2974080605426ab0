//! Which day it is, and which puzzle is that day's.

use crate::session::World;

const DAY: u64 = 24 * 60 * 60 * 1000;
/// The daily puzzles are the first so many, so that a longer list changes no date's puzzle.
const DAYS: u64 = 366;
/// Shares no factor with [`DAYS`], and keeps one day's puzzle far from the next day's.
const STRIDE: u64 = 97;

/// The player's own date, as days since 1970.
pub(super) fn today(world: &dyn World) -> u32 {
    (world.date().saturating_add_signed(world.utc_offset()) / DAY) as u32
}

/// A date has the same puzzle all over the world.
pub(super) fn puzzle_of(day: u32) -> usize {
    (u64::from(day) * STRIDE % DAYS) as usize
}
