//! A lesson or a puzzle on the board.

use super::course::{LESSONS, Lesson};
use super::{Mode, Place};
use crate::app::{Assists, Sitting, Solution, Verdict};
use crate::record::Game;
use crate::session::{Outcome, Session, Value};

pub(in crate::session) struct Exercise {
    pub attempt: Sitting,
    solution: Solution,
    origin: Origin,
}

#[derive(Clone, Copy)]
enum Origin {
    Lesson(usize),
    Puzzle(usize),
}

for_the_shell! {
    pub(crate) struct ExerciseView {
        pub index: u32,
        pub count: u32,
        pub verdict: Verdict,
        /// A lesson's name, and how far it has come.
        pub name: &'static str,
        pub stage: u32,
    }
}

impl Exercise {
    fn new(record: &str, origin: Origin) -> Outcome<Box<Exercise>> {
        let solution = Solution(record.parse::<Game>()?);
        Ok(Box::new(Exercise {
            attempt: solution.attempt(solution.0.start().side()),
            solution,
            origin,
        }))
    }

    /// The very first throw is the learner's own, so nothing moves before they are ready.
    pub fn assists(&self) -> Assists {
        Assists {
            throws: matches!(self.origin, Origin::Lesson(1..)),
            ..Assists::default()
        }
    }

    pub fn place(&self) -> Place<'static> {
        match self.origin {
            Origin::Lesson(index) => Place::Lesson(index),
            Origin::Puzzle(index) => Place::Puzzle(index),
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

    pub fn view(&self, puzzles: usize) -> ExerciseView {
        let (index, count) = match self.origin {
            Origin::Lesson(index) => (index, LESSONS.len()),
            Origin::Puzzle(index) => (index, puzzles),
        };
        let stage = self.stage();
        ExerciseView {
            index: index as u32,
            count: count as u32,
            verdict: self.solution.verdict(&self.attempt),
            name: stage.map_or("", |(lesson, _)| lesson.name),
            stage: stage.map_or(0, |(_, stage)| stage as u32),
        }
    }
}

impl Session {
    /// Opens a lesson; past the last one, a first game. One that the learner has `asked` for throws
    /// its own dice at once.
    pub(in crate::session) fn open_lesson(&mut self, index: usize, asked: bool) -> Outcome {
        let Some(lesson) = LESSONS.get(index) else {
            self.play_first_game();
            return Ok(());
        };
        let mut exercise = Exercise::new(lesson.solution, Origin::Lesson(index))?;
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

    /// Opens a puzzle, or the furthest one that any tab has come to. Past the last, they begin again.
    pub(in crate::session) fn open_puzzle(&mut self, wanted: Option<usize>) -> Outcome {
        let stored = self.shelf.as_mut().and_then(|it| it.setting("puzzle"));
        let furthest = (stored.and_then(|it| it.parse().ok())).unwrap_or(self.settings.puzzle);
        let (index, progress) = match wanted.unwrap_or(furthest) {
            index if index < self.parts.puzzles.len() => (index, index.max(furthest)),
            _ => (0, 0),
        };
        let record = self.parts.puzzles.get(index).map_or("", String::as_str);
        let exercise = Exercise::new(record, Origin::Puzzle(index))?;
        self.enter(Mode::Exercise(exercise));
        self.settings.puzzle = progress;
        if let Some(shelf) = self.shelf.as_mut().filter(|_| progress != furthest) {
            shelf.store_setting("puzzle", Value::Number(progress as u64));
        }
        Ok(())
    }

    pub(in crate::session) fn retry(&mut self, shown: bool) {
        if let Mode::Exercise(exercise) = &mut self.mode {
            exercise.solution.retry(&mut exercise.attempt, shown);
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
    }
}
