//! The lessons. A lesson's words are the messages `lesson-NAME` and `lesson-NAME-STEP`.

use crate::app::{ActiveGame, Verdict};
use crate::boundary::{apply, to_js};
use crate::session::{Context, Field};

pub(in crate::session) struct Lesson {
    pub name: &'static str,
    /// A game record. Its dice fall, and the learner must leave the boards that side a leaves in it.
    pub solution: &'static str,
    pub steps: &'static [Step],
}

/// What to point out from some moment of a lesson on.
pub(in crate::session) struct Step {
    /// How many throws, moves and passes have happened.
    pub from: usize,
    pub marks: &'static str,
    pub route: &'static str,
}

const fn step(from: usize, marks: &'static str, route: &'static str) -> Step {
    Step { from, marks, route }
}

#[apply(to_js)]
pub(crate) struct LessonView {
    pub index: usize,
    pub count: usize,
    pub name: &'static str,
    pub step: usize,
    pub verdict: Verdict,
}

pub(in crate::session) fn lesson_count() -> usize {
    LESSONS.len()
}

/// The lesson that the learner has come to.
pub(in crate::session) fn resumed_lesson(context: &mut Context) -> usize {
    let stored = context.storage.setting("lesson");
    stored.filter(|&index| index < LESSONS.len()).unwrap_or(0)
}

/// A solved lesson is left behind, and after the last they begin again.
pub(super) fn save_place(index: usize, verdict: Verdict, context: &mut Context) {
    let place = (index + usize::from(verdict == Verdict::Solved)) % LESSONS.len();
    if place != resumed_lesson(context) {
        (context.storage).set_setting("lesson", Field::Number(place as u64));
    }
}

impl Lesson {
    /// The step that an attempt has come to. A judged throw stays in the step that asked for it.
    pub(super) fn step_of(&self, attempt: &ActiveGame, verdict: Verdict) -> usize {
        let moments = attempt.game().moments().len();
        let moments = moments.saturating_sub(usize::from(verdict != Verdict::Open));
        (self.steps.iter().rposition(|step| step.from <= moments)).unwrap_or(0)
    }
}

pub(in crate::session) const LESSONS: [Lesson; 7] = [
    Lesson {
        name: "wake",
        solution: "a 13 a1-m1 m1-m4",
        steps: &[step(0, "", ""), step(1, "", ""), step(2, "", "")],
    },
    Lesson {
        name: "route",
        solution: "Position: ............/...........A./..bb........ a -\n\
            a 44 m12-b10 b10-b6\n\
            b 23 -\n\
            a 44 b6-b2 b2-m3",
        steps: &[step(0, "", "a"), step(3, "", "a")],
    },
    Lesson {
        name: "dice",
        solution: "Position: ..aaaaaaaaaa/.A....A....../bbbbbbbbbbbb a -\n\
            a 23 m2-m5 m7-m9",
        steps: &[step(0, "m5 m9", "")],
    },
    Lesson {
        name: "capture",
        solution: "Position: .aaaaaaaaaaa/..AB.BB.B..../....bbbbbbbb a -\n\
            a 24 m3xm7 m7xm9",
        steps: &[step(0, "", "")],
    },
    Lesson {
        name: "friends",
        solution: "Position: ..aaaaaaaaaa/..AA.B......./.bbbbbbbbbbb a -\n\
            a 34 m4-m8 m3xm6",
        steps: &[step(0, "m6", "")],
    },
    Lesson {
        name: "double",
        solution: "Position: aaaaaaaaaaaa/.....B......./.bbbbbbbbbbb a -\n\
            a 11 a1-m1 a2-a1\n\
            a 23 m1-m3 m3xm6",
        steps: &[step(0, "", ""), step(3, "", "")],
    },
    Lesson {
        name: "raid",
        solution: "Position: .aaaaaaaaaaa/............A/..bbbbbbbbbb a -\n\
            a 22 m13xb11 b11xb9\n\
            b 12 b3-b2 b2-m1\n\
            a 22 b9xb7 b7xb5",
        steps: &[step(0, "", ""), step(3, "b10", "")],
    },
];
