//! How exposed a side's pegs are.

use super::{Board, Dice, Hole, Side, Steps, Throw};

impl Board {
    /// For each of a side's pegs, hindmost first: with how many of the 16 throws the other side
    /// could capture it, were it to throw now. The further throw after a double X is not counted.
    pub fn danger(&self, side: Side) -> Vec<(Hole, u8)> {
        let mut hits = [0; u64::BITS as usize];
        for throw in Throw::ALL {
            let mut exposed = 0;
            self.for_each_play(side.other(), Dice::Both(throw), |_, after| {
                exposed |= self.pegs(side) & !after.pegs(side);
            });
            for step in Steps(exposed) {
                hits[usize::from(step)] += throw.ways();
            }
        }
        Steps(self.pegs(side))
            .map(|step| (self.boat().hole_at(side, step), hits[usize::from(step)]))
            .collect()
    }
}
