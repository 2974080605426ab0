//! The lessons. A lesson's words are the messages `lesson-NAME` and `lesson-NAME-STAGE`.

pub(in crate::session) struct Lesson {
    pub name: &'static str,
    /// A game record. Its dice fall, and the learner must leave the boards that side a leaves in it.
    pub solution: &'static str,
    pub stages: &'static [Stage],
}

/// What to point out from some moment of a lesson on.
pub(in crate::session) struct Stage {
    /// How many throws, moves and passes have happened.
    pub from: usize,
    pub marks: &'static str,
    pub route: &'static str,
}

const fn stage(from: usize, marks: &'static str, route: &'static str) -> Stage {
    Stage { from, marks, route }
}

pub(in crate::session) const LESSONS: [Lesson; 7] = [
    Lesson {
        name: "wake",
        solution: "a 13 a1-m1 m1-m4",
        stages: &[stage(0, "", ""), stage(1, "", ""), stage(2, "", "")],
    },
    Lesson {
        name: "route",
        solution: "Position: ............/...........A./..bb........ a -\n\
            a 44 m12-b10 b10-b6\n\
            b 23 -\n\
            a 44 b6-b2 b2-m3",
        stages: &[stage(0, "", "a"), stage(3, "", "a")],
    },
    Lesson {
        name: "dice",
        solution: "Position: ..aaaaaaaaaa/.A....A....../bbbbbbbbbbbb a -\n\
            a 23 m2-m5 m7-m9",
        stages: &[stage(0, "m5 m9", "")],
    },
    Lesson {
        name: "capture",
        solution: "Position: .aaaaaaaaaaa/..AB.BB.B..../....bbbbbbbb a -\n\
            a 24 m3xm7 m7xm9",
        stages: &[stage(0, "", "")],
    },
    Lesson {
        name: "friends",
        solution: "Position: ..aaaaaaaaaa/..AA.B......./.bbbbbbbbbbb a -\n\
            a 34 m4-m8 m3xm6",
        stages: &[stage(0, "m6", "")],
    },
    Lesson {
        name: "double",
        solution: "Position: aaaaaaaaaaaa/.....B......./.bbbbbbbbbbb a -\n\
            a 11 a1-m1 a2-a1\n\
            a 23 m1-m3 m3xm6",
        stages: &[stage(0, "", ""), stage(3, "", "")],
    },
    Lesson {
        name: "raid",
        solution: "Position: .aaaaaaaaaaa/............A/..bbbbbbbbbb a -\n\
            a 22 m13xb11 b11xb9\n\
            b 12 b3-b2 b2-m1\n\
            a 22 b9xb7 b7xb5",
        stages: &[stage(0, "", ""), stage(3, "b10", "")],
    },
];
