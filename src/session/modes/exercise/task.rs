//! `mode="exercise"`: one throw to play, judged by the host's answer or else by the engine.

use crate::app::{ActiveGame, Refusal, Solution, Verdict, read_answers};
use crate::boundary::{apply, to_js};
use crate::rules::Position;
use crate::session::config::Config;
use crate::session::{Context, Effect, Failure, Outcome, PageEvent, pacer};

pub(super) struct Task {
    answers: Answers,
    /// The page has been told the verdict on this try.
    is_reported: bool,
}

/// Whether it is known which plays are right.
#[derive(PartialEq)]
enum Answers {
    Known,
    Unknown,
    /// The engine has been asked, with this ticket.
    Asked(u32),
}

#[apply(to_js)]
pub(crate) struct TaskView {
    /// `None` when the dice are played out and the engine has yet to answer.
    pub verdict: Option<Verdict>,
    pub question: String,
    /// Empty until it is solved.
    pub explanation: String,
}

impl Task {
    pub fn new(position: Option<Position>, answer: &str) -> Outcome<(Task, Solution)> {
        let Some(position) = position.filter(|it| it.playable_die().is_some()) else {
            let message = "an exercise needs a position with dice that can be played";
            return Err(Failure::new("fault-exercise", message.into()));
        };
        let (answers, plays) = match read_answers(position, answer).map_err(bad_answer)? {
            // Until the engine has answered, any play will do to tell where the throw ends.
            plays if plays.is_empty() => (Answers::Unknown, position.plays()),
            plays => (Answers::Known, plays),
        };
        let task = Task {
            answers,
            is_reported: false,
        };
        Ok((task, Solution::any_of(position, &plays)?))
    }

    fn known(&self, verdict: Verdict) -> Option<Verdict> {
        (self.answers == Answers::Known || verdict == Verdict::Open).then_some(verdict)
    }

    pub fn view(&self, verdict: Verdict, config: &Config) -> TaskView {
        let verdict = self.known(verdict);
        TaskView {
            verdict,
            question: config.question.clone(),
            explanation: match verdict {
                Some(Verdict::Solved) => config.explanation.clone(),
                _ => String::new(),
            },
        }
    }

    /// Asks the engine if that is needed, and tells the page of each verdict once.
    pub fn observe(&mut self, attempt: &ActiveGame, verdict: Verdict, context: &mut Context) {
        // The engine is a large download, so it waits until the reader has touched the board.
        let may_ask = attempt.has_begun() && !context.shows_notice(Failure::ENGINE);
        if self.answers == Answers::Unknown && may_ask {
            let (ticket, position) = (context.pacer.ticket(), attempt.game().start().to_string());
            self.answers = Answers::Asked(ticket);
            context.emit(Effect::Rank { ticket, position });
        }
        let verdict = self.known(verdict).filter(|&it| it != Verdict::Open);
        if let (Some(verdict), false) = (verdict, self.is_reported) {
            let correct = verdict == Verdict::Solved;
            context.outbox.events.push(PageEvent::Answer { correct });
        }
        self.is_reported = verdict.is_some();
    }

    /// Gives the solution that follows from the engine's plays, unless it failed or is too late.
    pub fn take_answers(
        &mut self,
        ticket: u32,
        plays: Result<Vec<String>, String>,
        start: Position,
        context: &mut Context,
    ) -> Outcome<Option<Solution>> {
        match plays {
            _ if self.answers != Answers::Asked(ticket) => Ok(None),
            Ok(plays) => {
                self.answers = Answers::Known;
                let plays = read_answers(start, &plays.join(","))?;
                Ok(Some(Solution::any_of(start, &plays)?))
            }
            Err(why) => {
                self.answers = Answers::Unknown;
                pacer::report_engine_failure(&why, context);
                Ok(None)
            }
        }
    }
}

fn bad_answer(why: Refusal) -> Box<Failure> {
    let cause: Box<Failure> = why.into();
    Box::new(Failure {
        message: format!("the answer cannot be played: {}", cause.message),
        key: "fault-answer",
        detail: cause.key.into(),
        ..*cause
    })
}
