//! Lessons, puzzles and an editor's exercises. Each is a game record: its dice fall, the other side
//! plays as recorded, and the learner must leave the same board after each throw, by any legal moves.

use super::active_game::Run;
use super::dice_source::DiceSource;
use super::figure::{path_of, words};
use super::{ActiveGame, Refusal, Seating, choices};
use crate::boundary::{apply, to_js};
use crate::record::{Action, Game, Turn};
use crate::rules::{Illegal, Move, Play, Position};

/// How an exercise stands.
#[apply(to_js)]
#[derive(Copy, Eq)]
pub enum Verdict {
    Open,
    Solved,
    /// The last throw was played legally, but not as in the solution.
    Missed,
}

/// The model play of an exercise.
#[derive(Clone, Debug)]
pub(crate) struct Solution {
    pub model: Game,
    /// Other endings that are as right.
    others: Vec<Position>,
}

/// Plays that each play out a position's dice, separated by commas.
pub(crate) fn read_answers(position: Position, text: &str) -> Result<Vec<Play>, Refusal> {
    let read = |answer: &str| {
        let (mut after, mut moves) = (position, arrayvec::ArrayVec::new());
        for word in words(answer) {
            let wanted: Move = word.parse()?;
            after.dice_to_play()?;
            // One peg's two dice may be written as one move, as they may be tapped.
            for leg in choices::moves_to(&after, wanted.from, wanted.to)? {
                let captures = wanted.captures && leg.to == wanted.to;
                after = after.play(Move { captures, ..leg })?;
                moves.push(leg);
            }
        }
        match after.playable_die() {
            Some(die) => Err(Illegal::MustPlay(die).into()),
            None => Ok(Play { moves, after }),
        }
    };
    let answers = text.split([',', ';']).filter(|it| !it.trim().is_empty());
    answers.map(read).collect()
}

impl Solution {
    pub fn recorded(model: Game) -> Solution {
        let others = Vec::new();
        Solution { model, others }
    }

    /// One throw, with the plays that are right. The first is the one to show.
    pub fn any_of(position: Position, plays: &[Play]) -> Result<Solution, Refusal> {
        let mut model = Game::new(position);
        for &played in plays.iter().take(1).flat_map(|play| &play.moves) {
            model.act(Action::Move(played))?;
        }
        let others = plays.iter().map(|play| play.after).collect();
        Ok(Solution { model, others })
    }

    /// Lays the exercise out for a learner to try.
    pub fn attempt(&self, seating: Seating) -> ActiveGame {
        let dice = DiceSource::Script(self.model.throws().collect());
        ActiveGame::with_dice(Game::new(self.model.start()), seating, dice)
    }

    pub fn verdict(&self, attempt: &ActiveGame) -> Verdict {
        let (solution, position) = (&self.model, attempt.position());
        let played_out = position.dice().is_none();
        match self.model_turn(attempt).filter(|_| played_out) {
            Some(_) if self.others.contains(&position) => Verdict::Solved,
            Some(model) if solution.position_at(model.ends) != position => Verdict::Missed,
            Some(model) if model.ends == solution.moments().len() => Verdict::Solved,
            None if solution.moments().is_empty() => Verdict::Solved,
            _ => Verdict::Open,
        }
    }

    /// Follows each change of an attempt: stops it at a verdict, or gives the other side its moves.
    pub fn direct(&self, attempt: &mut ActiveGame) {
        if self.verdict(attempt) != Verdict::Open {
            attempt.run = Run::Halted;
        } else if let (Some(model), Some(turn)) =
            (self.model_turn(attempt), attempt.game.turns().pop())
        {
            attempt.plan = Vec::from_iter(model.moves.get(turn.moves.len()).copied());
        }
    }

    /// Takes back the latest throw's moves, and points out the solution's if asked to.
    pub fn retry(&self, attempt: &mut ActiveGame, shown: bool) {
        let (Some(turn), Some(model)) = (attempt.game.turns().pop(), self.model_turn(attempt))
        else {
            return;
        };
        attempt.rewind(turn.begins);
        if shown {
            let ways = model.moves.iter().map(|&leg| path_of(&model.thrown, leg));
            attempt.pointers.arrows = ways.collect();
        }
    }

    /// How the solution plays the latest throw.
    fn model_turn(&self, attempt: &ActiveGame) -> Option<Turn> {
        let latest = attempt.game.turns().len().checked_sub(1)?;
        self.model.turns().into_iter().nth(latest)
    }
}
