//! What happens without the player: automatic throws, forced moves and the computer's play.

use super::figure::words;
use super::{Refusal, Table, choices};
use crate::record::Action;

/// The strongest level, which plays for the human once a game is handed over.
const STAND_IN_LEVEL: u8 = 5;

/// What a table waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "board", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "board", serde(tag = "kind", rename_all = "lowercase"))]
pub enum Next {
    /// A person.
    Input,
    /// A call of [`Table::advance`], this many milliseconds (at normal speed) after the board rests.
    Step { pause: u16 },
    /// The engine's moves, through [`Table::reply`]. The seed makes a weak level's slips repeatable.
    Engine { level: u8, seed: u32 },
}

impl Table {
    pub fn next(&self) -> Next {
        let side = self.position().side();
        let pause = match self.automatic() {
            // Long enough for a newcomer to read the dice and the sentence.
            Some(Action::Pass) => 650,
            Some(Action::Move(_)) if self.is_human(side) => 700,
            Some(Action::Move(_)) => 350,
            Some(Action::Throw(_)) => 280,
            None if self.is_running() && !self.is_human(side) => {
                let own_level = self.seats.level.filter(|_| side != self.seats.human);
                return Next::Engine {
                    level: own_level.unwrap_or(STAND_IN_LEVEL),
                    seed: self.engine_seed(),
                };
            }
            None => return Next::Input,
        };
        Next::Step { pause }
    }

    /// Takes the next automatic step, if there is one.
    pub fn advance(&mut self) -> Result<(), Refusal> {
        self.automatic()
            .map_or(Ok(()), |action| self.commit(action))
    }

    /// Takes the engine's moves for the view with this revision. A stale reply is dropped.
    pub fn reply(&mut self, revision: u32, moves: &str) -> Result<(), Refusal> {
        if revision == self.revision {
            let (mut position, mut plan) = (self.position(), Vec::new());
            for word in words(moves) {
                let planned = word.parse()?;
                position = position.play(planned)?;
                plan.push(planned);
            }
            self.plan = plan;
        }
        Ok(())
    }

    fn is_running(&self) -> bool {
        self.begun && self.check_playable().is_ok()
    }

    pub(super) fn automatic(&self) -> Option<Action> {
        let position = self.position();
        let human = self.is_human(position.side());
        if !self.is_running() {
            None
        } else if position.dice().is_none() {
            (!human || self.assists.throws).then(|| self.next_throw())
        } else if position.is_lost_throw() {
            Some(Action::Pass)
        } else if human {
            let wanted = self.assists.forced_moves && !self.taken_back;
            choices::forced_move(&position)
                .filter(|_| wanted)
                .map(Action::Move)
        } else {
            let known = self.plan.first().copied().or_else(|| self.model_move());
            known
                .or_else(|| choices::forced_move(&position))
                .map(Action::Move)
        }
    }
}
