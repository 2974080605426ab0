//! A lesson, a puzzle or the host's own task: an attempt at a known solution.

mod lessons;
mod puzzles;
mod task;

use super::{Mode, ModeView, Next};
use crate::app::{ActiveGame, Assists, Event, Seating, Snapshot, Solution, Verdict};
use crate::boundary::{apply, from_js};
use crate::record::Game;
use crate::rules::{Position, Side};
use crate::session::config::{Config, StartMode};
use crate::session::route::Place;
use crate::session::settings::Settings;
use crate::session::storage::PuzzleProgress;
use crate::session::{Context, Outcome};
pub(in crate::session) use lessons::{LESSONS, LessonView, lesson_count};
pub(in crate::session) use puzzles::{PuzzleView, daily_index};
use task::Task;
pub(in crate::session) use task::TaskView;

pub(in crate::session) struct Exercise {
    kind: Kind,
    solution: Solution,
    attempt: ActiveGame,
    /// Which try this is.
    tries: u8,
}

enum Kind {
    Lesson(usize),
    Puzzle(usize),
    Task(Task),
}

#[apply(from_js)]
pub(crate) enum ExerciseIntent {
    Retry,
    /// Another try, with the solution pointed out.
    ShowSolution,
}

impl Exercise {
    /// With `begins`, its dice are thrown without waiting for a tap.
    pub fn lesson(index: usize, begins: bool) -> Outcome<Exercise> {
        let mut lesson = Exercise::recorded(Kind::Lesson(index), LESSONS[index].solution)?;
        if begins {
            lesson.attempt.begin();
        }
        Ok(lesson)
    }

    /// The wanted puzzle, or else the one that the player has come to.
    pub fn puzzle(wanted: Option<usize>, context: &mut Context) -> Outcome<Exercise> {
        let index = puzzles::pick(wanted, context);
        Exercise::recorded(Kind::Puzzle(index), &context.world.puzzle(index))
    }

    pub fn daily_puzzle(context: &mut Context) -> Outcome<Exercise> {
        Exercise::puzzle(Some(daily_index(&*context.world)), context)
    }

    pub fn task(position: Option<Position>, answer: &str) -> Outcome<Exercise> {
        let (task, solution) = Task::new(position, answer)?;
        // The board lies as the editor saw it, and the question can name the colours.
        let seating = Seating::new(Side::A, None);
        Ok(Exercise::new(Kind::Task(task), solution, seating))
    }

    fn recorded(kind: Kind, record: &str) -> Outcome<Exercise> {
        let model: Game = record.parse()?;
        let seating = Seating::learner(model.start().side());
        Ok(Exercise::new(kind, Solution::recorded(model), seating))
    }

    fn new(kind: Kind, solution: Solution, seating: Seating) -> Exercise {
        Exercise {
            kind,
            attempt: solution.attempt(seating),
            solution,
            tries: 1,
        }
    }

    pub fn update(&mut self, intent: ExerciseIntent, _: &mut Context) -> Outcome<Next> {
        match intent {
            ExerciseIntent::Retry => self.retry(false),
            ExerciseIntent::ShowSolution => self.retry(true),
        }
        Ok(Next::Stay)
    }

    /// Takes the engine's answers to a task that has none of its own.
    pub fn take_answers(
        &mut self,
        ticket: u32,
        plays: Result<Vec<String>, String>,
        context: &mut Context,
    ) -> Outcome {
        let start = self.attempt.game().start();
        if let Kind::Task(task) = &mut self.kind
            && let Some(solution) = task.take_answers(ticket, plays, start, context)?
        {
            self.solution = solution;
        }
        Ok(())
    }

    fn retry(&mut self, shows_solution: bool) {
        const SHOWN: u8 = PuzzleProgress::SHOWN;
        self.solution.retry(&mut self.attempt, shows_solution);
        self.tries = match self.tries {
            tries if shows_solution || tries == SHOWN => SHOWN,
            tries => (tries + 1).min(SHOWN - 1),
        };
    }

    fn verdict(&self) -> Verdict {
        self.solution.verdict(&self.attempt)
    }
}

impl Mode for Exercise {
    fn has_plates(&self) -> bool {
        false
    }

    fn snapshot(&self, _: &Settings) -> Snapshot<'_> {
        self.attempt.snapshot(Assists {
            // In the first lesson, the learner throws.
            throws: matches!(self.kind, Kind::Lesson(1..)),
            ..Assists::default()
        })
    }

    fn view(&self, context: &Context) -> ModeView {
        let (attempt, verdict) = (&self.attempt, self.verdict());
        match &self.kind {
            &Kind::Lesson(index) => ModeView::Lesson(LessonView {
                index,
                count: LESSONS.len(),
                name: LESSONS[index].name,
                step: LESSONS[index].step_of(attempt, verdict),
                verdict,
            }),
            &Kind::Puzzle(index) => ModeView::Puzzle(puzzles::view(index, verdict, context)),
            Kind::Task(task) => ModeView::Task(task.view(attempt, verdict, &context.config)),
        }
    }

    fn game_mut(&mut self) -> Option<&mut ActiveGame> {
        Some(&mut self.attempt)
    }

    fn place(&self) -> Option<Place> {
        match self.kind {
            Kind::Lesson(index) => Some(Place::Lesson(index)),
            Kind::Puzzle(index) => Some(Place::Puzzle(index)),
            Kind::Task(_) => None,
        }
    }

    fn follow(&mut self, _: &mut Context) {
        self.solution.direct(&mut self.attempt);
    }

    fn observe(&mut self, _: &[Event], context: &mut Context) {
        let verdict = self.verdict();
        match &mut self.kind {
            &mut Kind::Lesson(index) => {
                let lesson = &LESSONS[index];
                let step = &lesson.steps[lesson.step_of(&self.attempt, verdict)];
                let marked = self.attempt.mark(step.marks, step.route);
                debug_assert_eq!(marked, Ok(()));
            }
            &mut Kind::Puzzle(index) if verdict == Verdict::Solved => {
                context.storage.mark_solved(index, self.tries);
            }
            Kind::Puzzle(_) => {}
            Kind::Task(task) => task.observe(&self.attempt, verdict, context),
        }
    }

    fn restart(&mut self, _: &mut Context) {
        self.retry(false);
    }

    /// The engine must not solve it for the player.
    fn allows_analysis(&self) -> bool {
        false
    }

    fn can_leave(&self, config: &Config) -> bool {
        let is_hosts = config.mode == StartMode::Learn && matches!(self.kind, Kind::Lesson(_));
        config.is_for_playing() && !is_hosts
    }
}
