//! A lesson, a puzzle or the host's own task: an attempt at a known solution.

mod daily;
mod lessons;
mod puzzles;
mod sets;
mod task;

use super::{Mode, ModeView, Next};
use crate::app::{ActiveGame, Assists, Event, Seating, Snapshot, Solution, Verdict};
use crate::boundary::{apply, from_js};
use crate::record::Game;
use crate::rules::{Position, Side};
use crate::session::config::{Config, StartMode};
use crate::session::menu::Page;
use crate::session::route::Place;
use crate::session::settings::Settings;
use crate::session::{Context, Outcome};
pub(in crate::session) use lessons::{LESSONS, LessonView, lesson_count, resumed_lesson};
pub(in crate::session) use puzzles::{Puzzle, PuzzleView};
pub(in crate::session) use sets::PuzzleList;
use task::Task;
pub(in crate::session) use task::TaskView;

pub(in crate::session) struct Exercise {
    kind: Kind,
    solution: Solution,
    attempt: ActiveGame,
    /// The verdict that was last acted on.
    noted: Option<Verdict>,
}

enum Kind {
    Lesson(usize),
    Puzzle(Puzzle),
    Task(Task),
}

#[apply(from_js)]
pub(crate) enum ExerciseIntent {
    Retry,
    /// Another try, with the solution pointed out.
    ShowSolution,
    /// Goes along the puzzle's set. Past its end comes the list of sets.
    NextPuzzle,
    PreviousPuzzle,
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

    pub fn puzzle(puzzle: Puzzle, context: &Context) -> Outcome<Exercise> {
        let record = context.world.puzzle(puzzle.index);
        Exercise::recorded(Kind::Puzzle(puzzle), &record)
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
            noted: None,
        }
    }

    pub fn update(&mut self, intent: ExerciseIntent, context: &mut Context) -> Outcome<Next> {
        match intent {
            ExerciseIntent::Retry => self.solution.retry(&mut self.attempt, false),
            ExerciseIntent::ShowSolution => {
                self.solution.retry(&mut self.attempt, true);
                if let Kind::Puzzle(puzzle) = &self.kind {
                    context.storage.mark_shown(puzzle.index, puzzle.day);
                }
            }
            ExerciseIntent::NextPuzzle => return self.go_along(1, context),
            ExerciseIntent::PreviousPuzzle => return self.go_along(-1, context),
        }
        Ok(Next::Stay)
    }

    fn go_along(&self, by: isize, context: &mut Context) -> Outcome<Next> {
        let Kind::Puzzle(puzzle) = &self.kind else {
            return Ok(Next::Stay);
        };
        Ok(match puzzle.neighbour(by, context) {
            Some(other) => Next::open(Exercise::puzzle(other?, context)?),
            None => Page::Puzzles.into(),
        })
    }

    /// Points out the reply that hurts, if the miss that was asked about is still on the board.
    pub fn take_reply(&mut self, ticket: u32, moves: &str) -> Outcome {
        if matches!(&self.kind, Kind::Puzzle(puzzle) if puzzle.has_asked(ticket)) {
            self.attempt.point("", moves, "")?;
        }
        Ok(())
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
            Kind::Puzzle(puzzle) => ModeView::Puzzle(puzzle.view(verdict, context)),
            Kind::Task(task) => ModeView::Task(task.view(verdict, &context.config)),
        }
    }

    fn game_mut(&mut self) -> Option<&mut ActiveGame> {
        Some(&mut self.attempt)
    }

    fn place(&self) -> Option<Place> {
        match &self.kind {
            &Kind::Lesson(index) => Some(Place::Lesson(index)),
            Kind::Puzzle(puzzle) => Some(puzzle.place()),
            Kind::Task(_) => None,
        }
    }

    fn follow(&mut self, _: &mut Context) {
        self.solution.direct(&mut self.attempt);
    }

    fn observe(&mut self, _: &[Event], context: &mut Context) {
        let verdict = self.verdict();
        let is_new = self.noted.replace(verdict) != Some(verdict);
        match &mut self.kind {
            &mut Kind::Lesson(index) => {
                let lesson = &LESSONS[index];
                let step = &lesson.steps[lesson.step_of(&self.attempt, verdict)];
                let marked = self.attempt.mark(step.marks, step.route);
                debug_assert_eq!(marked, Ok(()));
                if is_new {
                    lessons::save_place(index, verdict, context);
                }
            }
            Kind::Puzzle(puzzle) if is_new => puzzle.judged(&self.attempt, verdict, context),
            Kind::Puzzle(_) => {}
            Kind::Task(task) => task.observe(&self.attempt, verdict, context),
        }
    }

    fn restart(&mut self, _: &mut Context) {
        self.solution.retry(&mut self.attempt, false);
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
