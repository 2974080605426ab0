//! A lesson, a puzzle or the host's own task on the board.

use super::course::{LESSONS, Lesson};
use super::task::Task;
use super::{Mode, Place, Puzzles};
use crate::app::{ActiveGame, Assists, Seating, Solution, Verdict};
use crate::record::Game;
use crate::session::{Guide, Outcome, Session};

pub(in crate::session) struct Exercise {
    pub attempt: ActiveGame,
    pub(super) solution: Solution,
    pub(super) origin: Origin,
    /// Which try this is.
    tries: u8,
}

#[derive(Clone, Copy)]
pub(super) enum Origin {
    Lesson(usize),
    Puzzle(usize),
    Host(Task),
}

for_the_shell! {
    pub(crate) struct ExerciseView {
        pub index: u32,
        pub count: u32,
        pub verdict: Verdict,
        /// A lesson's name, and how far it has come.
        pub name: &'static str,
        pub stage: u32,
        /// The try that first solved a puzzle: 0 for none, and 9 after the solution was shown.
        pub solved_by: u8,
        /// Days since 1970, if this is that day's puzzle.
        pub day: Option<u32>,
    }
}

impl Exercise {
    pub(super) fn new(solution: Solution, seating: Seating, origin: Origin) -> Box<Exercise> {
        Box::new(Exercise {
            attempt: solution.attempt(seating),
            solution,
            origin,
            tries: 1,
        })
    }

    fn recorded(record: &str, origin: Origin) -> Outcome<Box<Exercise>> {
        let model = record.parse::<Game>()?;
        let seating = Seating::learner(model.start().side());
        Ok(Exercise::new(Solution::recorded(model), seating, origin))
    }

    pub fn puzzle(record: &str, index: usize) -> Outcome<Box<Exercise>> {
        Exercise::recorded(record, Origin::Puzzle(index))
    }

    /// The very first throw is the learner's own, so nothing moves before they are ready.
    pub fn assists(&self) -> Assists {
        Assists {
            throws: matches!(self.origin, Origin::Lesson(1..)),
            ..Assists::default()
        }
    }

    pub fn place(&self) -> Option<Place<'static>> {
        match self.origin {
            Origin::Lesson(index) => Some(Place::Lesson(index)),
            Origin::Puzzle(index) => Some(Place::Puzzle(index)),
            Origin::Host(_) => None,
        }
    }

    /// The lesson, and its stage. A throw that has been judged stays in the stage that asked for it.
    fn stage(&self) -> Option<(&'static Lesson, usize)> {
        let Origin::Lesson(index) = self.origin else {
            return None;
        };
        let (lesson, game) = (LESSONS.get(index)?, self.attempt.game());
        let moments = match self.solution.verdict(&self.attempt) {
            Verdict::Open => game.moments().len(),
            _ => game.moments().len().saturating_sub(1),
        };
        let mut stages = lesson.stages.iter();
        Some((lesson, stages.rposition(|stage| stage.from <= moments)?))
    }
}

impl Session {
    /// Opens a lesson; past the last one, a first game. One that the learner has `asked` for throws
    /// its own dice at once.
    pub(in crate::session) fn open_lesson(&mut self, index: usize, asked: bool) -> Outcome {
        let Some(lesson) = LESSONS.get(index) else {
            self.guide.progress = Guide::FINISHED;
            self.play_first_game();
            return Ok(());
        };
        let mut exercise = Exercise::recorded(lesson.solution, Origin::Lesson(index))?;
        if asked {
            exercise.attempt.begin();
        }
        self.enter(Mode::Exercise(exercise));
        Ok(())
    }

    /// A game that is under way is worth more than a new one.
    pub(in crate::session) fn skip_lessons(&mut self) {
        if self.game.is_untouched() || self.game.game().winner().is_some() {
            self.play_first_game();
        } else {
            self.enter(Mode::play());
        }
    }

    fn play_first_game(&mut self) {
        self.choose("opponent", "1");
        self.choose("side", "a");
        self.launch(self.seated(None));
    }

    pub(in crate::session) fn retry(&mut self, shown: bool) {
        if let Mode::Exercise(exercise) = &mut self.mode {
            exercise.solution.retry(&mut exercise.attempt, shown);
            exercise.tries = match exercise.tries {
                tries if shown || tries == Puzzles::SHOWN => Puzzles::SHOWN,
                tries => (tries + 1).min(Puzzles::SHOWN - 1),
            };
        }
    }

    pub(in crate::session) fn exercise_view(&self, exercise: &Exercise) -> ExerciseView {
        let stage = exercise.stage();
        let (index, count, solved_by) = match exercise.origin {
            Origin::Lesson(index) => (index, LESSONS.len(), 0),
            Origin::Puzzle(index) => (index, self.puzzles.records.len(), self.puzzles.tries(index)),
            Origin::Host(_) => (0, 1, 0),
        };
        ExerciseView {
            index: index as u32,
            count: count as u32,
            verdict: exercise.solution.verdict(&exercise.attempt),
            name: stage.map_or("", |(lesson, _)| lesson.name),
            stage: stage.map_or(0, |(_, stage)| stage as u32),
            solved_by,
            day: (index == self.daily_puzzle()).then(|| self.today() as u32),
        }
    }

    /// Follows each change of an exercise with its verdict, its other side's move and its marks.
    pub(in crate::session) fn direct_exercise(&mut self) {
        let Mode::Exercise(exercise) = &mut self.mode else {
            return;
        };
        exercise.solution.direct(&mut exercise.attempt);
        if let Some((lesson, stage)) = exercise.stage() {
            let stage = &lesson.stages[stage];
            let marked = exercise.attempt.mark(stage.marks, stage.route);
            debug_assert_eq!(marked, Ok(()));
        }
        let (verdict, tries) = (exercise.solution.verdict(&exercise.attempt), exercise.tries);
        if let (Origin::Puzzle(index), Verdict::Solved) = (exercise.origin, verdict) {
            self.mark_solved(index, tries);
        }
    }
}
