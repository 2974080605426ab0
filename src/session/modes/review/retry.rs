//! Another try at one throw of a reviewed game.

use crate::app::{ActiveGame, Seating, Solution, Verdict, read_answers};
use crate::boundary::{apply, from_js};
use crate::rules::Position;
use crate::session::Outcome;

pub(super) struct Retry {
    pub attempt: ActiveGame,
    solution: Solution,
    /// What each wrong play leaves, and the enemy's reply to it.
    replies: Vec<(Position, String)>,
}

/// One way to play the throw, as the engine judges it.
#[apply(from_js)]
pub(crate) struct Choice {
    pub moves: String,
    pub is_right: bool,
    pub reply: String,
}

impl Retry {
    /// The `choices` come best first.
    pub fn new(thrown: Position, choices: Vec<Choice>, seating: Seating) -> Outcome<Retry> {
        let (mut right, mut replies) = (Vec::new(), Vec::new());
        for choice in choices {
            for play in read_answers(thrown, &choice.moves)? {
                match choice.is_right {
                    true => right.push(play),
                    false => replies.push((play.after, choice.reply.clone())),
                }
            }
        }
        let solution = Solution::any_of(thrown, &right)?;
        Ok(Retry {
            attempt: solution.attempt(seating),
            solution,
            replies,
        })
    }

    pub fn start_over(&mut self, shows_solution: bool) {
        self.solution.retry(&mut self.attempt, shows_solution);
    }

    /// Stops the attempt at its verdict, and points out the reply to a wrong play.
    pub fn follow(&mut self) {
        self.solution.direct(&mut self.attempt);
        let position = self.attempt.position();
        if let Some((_, reply)) = self.replies.iter().find(|(after, _)| *after == position) {
            _ = self.attempt.point("", reply, "");
        }
    }

    pub fn verdict(&self) -> Verdict {
        self.solution.verdict(&self.attempt)
    }
}
