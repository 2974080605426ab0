//! The lines of the boat, in *pitches*: the distance from one hole of a row to the next.
//!
//! `along` runs from the stern holes, at 0, toward the prow. `out` runs from the middle row toward
//! the near side.

use super::curve::{mix, progress};

/// The width of the rail.
pub const RAIL: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hull {
    /// Where the last hole of the middle row lies.
    pub last: f64,
    /// How far the hull reaches behind the first holes.
    pub stern: f64,
    /// Where the two sides meet.
    pub tip: f64,
    /// From the middle row to an outer row, amidships.
    pub gap: f64,
    /// The same at the ends of the outer rows.
    pub narrow: f64,
    /// From the middle row to the outside of the rail, amidships.
    pub beam: f64,
}

impl Hull {
    /// How much the hull has narrowed toward the prow: 0 amidships and 1 at the tip.
    fn bow(&self, along: f64) -> f64 {
        let length = (self.tip - self.last + 1.0) * 2.75;
        let share = progress(along, self.tip - length, self.tip);
        share * share * share * share
    }

    /// How much it has narrowed toward the stern: 0 amidships and 1 at the transom.
    fn quarter(&self, along: f64) -> f64 {
        let share = progress(along, 5.0, -self.stern);
        share * share
    }

    /// From the middle row to the outside of the rail.
    pub fn breadth(&self, along: f64) -> f64 {
        self.beam * (1.0 - 0.14 * self.quarter(along)) * (1.0 - self.bow(along))
    }

    /// From the middle row to an outer row.
    pub fn row(&self, along: f64) -> f64 {
        let narrowed = self.bow(along) / self.bow(self.last - 1.0) + self.quarter(along);
        mix(self.gap, self.narrow, narrowed.min(1.0))
    }

    /// The point `(along, out)` at a share of the way from the transom to the tip, on a line that
    /// runs `inset` inside the rail's outer edge.
    pub fn side(&self, share: f64, inset: f64) -> (f64, f64) {
        // The sides meet at a slant, so an inner line ends further back than it lies inside.
        let back = inset * 1.5;
        let along = mix(inset - self.stern, self.tip - back, share);
        let slant = self.bow(along + back * share);
        let breadth = self.breadth(along + back * slant * slant);
        (along, breadth - inset * (1.0 - slant * slant))
    }
}
