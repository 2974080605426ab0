//! `mode="exercise"`: one throw to play, judged by the host's answer or else by the engine.

use super::exercise::Origin;
use super::{Exercise, Mode};
use crate::app::{Refusal, Seating, Solution, Verdict, read_answers};
use crate::engine::names;
use crate::rules::{Position, Side};
use crate::session::{Attributes, Effect, Failure, Intent, Outcome, Session};

#[derive(Clone, Copy)]
pub(super) struct Task {
    key: Key,
    /// The page has heard the verdict on this try.
    is_told: bool,
}

/// Whether it is known which plays are right.
#[derive(Clone, Copy, PartialEq)]
enum Key {
    Known,
    Unasked,
    Asked(u32),
}

for_the_shell! {
    pub(crate) struct TaskView {
        /// None while the dice are played out and the engine has yet to answer.
        pub verdict: Option<Verdict>,
        pub question: String,
        /// These two are empty until it is solved.
        pub explanation: String,
        pub played: Vec<String>,
    }
}

impl Exercise {
    pub fn hosted(attributes: &Attributes, position: Option<Position>) -> Outcome<Mode> {
        let Some(position) = position.filter(|it| it.playable_die().is_some()) else {
            let message = "an exercise needs a position with dice that can be played";
            return Err(Failure::new("fault-exercise", message.into()));
        };
        let mut plays = read_answers(position, &attributes.get("answer")).map_err(bad_answer)?;
        let key = if plays.is_empty() {
            // Any play shows where the throw ends, until the engine has been asked.
            plays = position.plays();
            Key::Unasked
        } else {
            Key::Known
        };
        let origin = Origin::Host(Task {
            key,
            is_told: false,
        });
        // The board lies as the editor saw it, and the question can name the colours.
        let seating = Seating::new(Side::A, None);
        let solution = Solution::any_of(position, &plays)?;
        Ok(Mode::Exercise(Exercise::new(solution, seating, origin)))
    }

    fn task_verdict(&self) -> Option<Verdict> {
        let is_known = matches!(self.origin, Origin::Host(task) if task.key == Key::Known);
        Some(self.solution.verdict(&self.attempt)).filter(|&it| is_known || it == Verdict::Open)
    }

    pub fn task_view(&self, attributes: &Attributes) -> TaskView {
        let verdict = self.task_verdict();
        let (mut explanation, mut played) = Default::default();
        if verdict == Some(Verdict::Solved) {
            explanation = attributes.get("explanation");
            played = (self.attempt.game().turns().first()).map_or(played, |it| names(&it.moves));
        }
        TaskView {
            verdict,
            question: attributes.get("question"),
            explanation,
            played,
        }
    }
}

fn bad_answer(why: Refusal) -> Box<Failure> {
    let mut failure: Box<Failure> = why.into();
    failure.message = format!("the answer cannot be played: {}", failure.message);
    (failure.key, failure.allowed) = ("fault-answer", failure.key.into());
    failure
}

impl Session {
    pub(in crate::session) fn judge_task(&mut self) {
        self.ask_for_answers();
        self.tell_verdict();
    }

    /// The engine is a large download, so it is not asked until the reader has touched the board.
    fn ask_for_answers(&mut self) {
        let may_ask = !self.shows_notice("engine-failed");
        if let Mode::Exercise(exercise) = &mut self.mode
            && let Origin::Host(task) = &mut exercise.origin
            && task.key == Key::Unasked
            && exercise.attempt.has_begun()
            && may_ask
        {
            let (ticket, start) = (self.pacer.ticket(), exercise.solution.model.start());
            task.key = Key::Asked(ticket);
            let position = start.to_string();
            self.effects.push(Effect::Rank { ticket, position });
        }
    }

    /// Takes the engine's plays, or why it has none.
    pub(in crate::session) fn ranked(
        &mut self,
        ticket: u32,
        plays: Result<&[String], &str>,
    ) -> Outcome {
        if let Mode::Exercise(exercise) = &mut self.mode
            && let Origin::Host(task) = &mut exercise.origin
            && task.key == Key::Asked(ticket)
        {
            task.key = plays.map_or(Key::Unasked, |_| Key::Known);
            let start = exercise.solution.model.start();
            match plays.map(|plays| read_answers(start, &plays.join(","))) {
                Ok(plays) => exercise.solution = Solution::any_of(start, &plays?)?,
                Err(why) => {
                    let failure = Failure::new("engine-failed", why.into());
                    self.report(failure, Some(Intent::CloseNotice));
                }
            }
        }
        Ok(())
    }

    /// Tells the page of each verdict, once.
    fn tell_verdict(&mut self) {
        let Mode::Exercise(exercise) = &mut self.mode else {
            return;
        };
        let verdict = exercise.task_verdict().filter(|&it| it != Verdict::Open);
        if let Origin::Host(task) = &mut exercise.origin
            && !std::mem::replace(&mut task.is_told, verdict.is_some())
            && let Some(verdict) = verdict
        {
            let correct = verdict == Verdict::Solved;
            self.effects.push(Effect::Answered { correct });
        }
    }
}
