//! What a session needs in order to keep time with a stage.

use super::Stage;

impl Stage {
    /// Lets later events take this share of the time that the pace gives them.
    pub(crate) fn set_tempo(&mut self, share: f64) {
        self.timeline.haste = 1.0 - share;
    }

    /// When the dice have landed and the last peg stands in its hole. Captives may still be flying.
    pub(crate) fn arrives_at(&self) -> f64 {
        self.timeline.arrives_at()
    }
}
