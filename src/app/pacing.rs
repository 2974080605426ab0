//! What happens without the player: automatic throws, forced moves and the computer's play.

use super::active_game::Run;
use super::figure::words;
use super::seats::Mover;
use super::{ActiveGame, Refusal, choices};
use crate::engine::Level;
use crate::record::Action;

/// What is done for a human player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assists {
    pub throws: bool,
    pub forced_moves: bool,
    /// Shows each peg's chance of being hit.
    pub danger: bool,
}

/// What a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wait {
    /// A person.
    Input,
    /// A call of [`ActiveGame::advance`], this many milliseconds (at normal speed) after the board rests.
    Step { pause: u16 },
    /// The engine's moves. The seed makes a weak level's slips repeatable.
    Engine { level: Level, seed: u32 },
}

impl ActiveGame {
    pub fn wait(&self, assists: Assists) -> Wait {
        let side = self.position().side();
        let pause = match self.automatic(assists) {
            // Long enough for a newcomer to read the dice and the sentence.
            Some(Action::Pass) => 650,
            Some(Action::Move(_)) if self.is_human(side) => 700,
            Some(Action::Move(_)) => 350,
            Some(Action::Throw(_)) => 280,
            None if self.is_running() && !self.is_human(side) => {
                let level = match self.seating.mover(side) {
                    Mover::Computer(level) => level,
                    _ => Level::STRONGEST,
                };
                let seed = self.engine_seed();
                return Wait::Engine { level, seed };
            }
            None => return Wait::Input,
        };
        Wait::Step { pause }
    }

    /// Takes the next automatic step, if there is one.
    pub fn advance(&mut self, assists: Assists) -> Result<(), Refusal> {
        self.automatic(assists)
            .map_or(Ok(()), |action| self.commit(action))
    }

    /// Takes the engine's moves, to be played step by step.
    pub fn follow(&mut self, moves: &str) -> Result<(), Refusal> {
        let (mut position, mut plan) = (self.position(), Vec::new());
        for word in words(moves) {
            let planned = word.parse()?;
            position = position.play(planned)?;
            plan.push(planned);
        }
        self.plan = plan;
        Ok(())
    }

    /// Differs from move to move, and is too short to give the dice away.
    fn engine_seed(&self) -> u32 {
        (self.dice.seed() as u32).wrapping_mul(0x9E37_79B9) ^ self.game.moments().len() as u32
    }

    fn is_running(&self) -> bool {
        self.has_begun()
            && !self.is_manual
            && self.check_playable().and(self.check_own_turn()).is_ok()
            && !self.is_at_limit()
    }

    pub(super) fn automatic(&self, assists: Assists) -> Option<Action> {
        let position = self.position();
        let human = self.is_human(position.side());
        if !self.is_running() {
            None
        } else if position.dice().is_none() {
            (!human || assists.throws).then(|| self.next_throw())
        } else if position.is_lost_throw() {
            Some(Action::Pass)
        } else if human {
            let wanted = assists.forced_moves && self.run != Run::TakenBack;
            choices::forced_move(&position)
                .filter(|_| wanted)
                .map(Action::Move)
        } else {
            let planned = self.plan.first().copied();
            planned
                .or_else(|| choices::forced_move(&position))
                .map(Action::Move)
        }
    }
}
