//! Which level a player's losses are like.

use super::Level;

/// From `daldosa skill`, weakest level first.
const USUAL_LOSS: [u32; 5] = [4528, 2755, 1542, 529, 0];

impl Level {
    /// Its mean loss per real choice against level 2, in thousandths of a percentage point.
    pub(crate) fn usual_loss(self) -> u32 {
        USUAL_LOSS[usize::from(self.number()) - 1]
    }

    /// The level whose usual loss is nearest; the weaker of two that are as near.
    pub(crate) fn playing_like(loss: u32) -> Level {
        Level::all()
            .min_by_key(|level| level.usual_loss().abs_diff(loss))
            .unwrap_or(Level::STRONGEST)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_level_changes_halfway_between_two_usual_losses() {
        for (weaker, stronger) in Level::all().zip(Level::all().skip(1)) {
            let halfway = (weaker.usual_loss() + stronger.usual_loss()).div_ceil(2);
            assert_eq!(Level::playing_like(halfway), weaker);
            assert_eq!(Level::playing_like(halfway - 1), stronger);
        }
        assert_eq!(Level::playing_like(0), Level::STRONGEST);
        assert_eq!(Level::playing_like(u32::MAX).number(), 1);
    }
}
