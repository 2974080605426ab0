use super::{MANUAL, picture, tap};
use crate::app::{ActiveGame, Seating, Solution, Verdict, Wait};
use crate::rules::Side;

const SOLUTION: &str = "Position: ..aaaaaaaaaa/.A....A....../bbbbbbbbbbbb a 23
a 23 m2-m5 m7-m9
b 12 b1-m1 m1-m3
a 44";

/// The first lines of the solution, and a fresh attempt at them.
fn exercise(lines: usize) -> (Solution, ActiveGame) {
    let record = SOLUTION.lines().take(lines).collect::<Vec<_>>().join("\n");
    let solution = Solution::recorded(record.parse().unwrap());
    let mut attempt = solution.attempt(Seating::learner(Side::A));
    solution.direct(&mut attempt);
    (solution, attempt)
}

fn answer(solution: &Solution, attempt: &mut ActiveGame, holes: &str) -> Verdict {
    tap(attempt, holes);
    solution.direct(attempt);
    solution.verdict(attempt)
}

#[test]
fn any_order_that_leaves_the_same_board_solves_it() {
    let (solution, mut attempt) = exercise(2);
    assert_eq!(answer(&solution, &mut attempt, "m7 m9"), Verdict::Open);
    assert_eq!(answer(&solution, &mut attempt, "m2 m5"), Verdict::Solved);
    assert_eq!(attempt.wait(MANUAL), Wait::Input);
}

#[test]
fn a_miss_stops_play_until_it_is_tried_again() {
    let (solution, mut attempt) = exercise(4);
    assert_eq!(
        answer(&solution, &mut attempt, "m2 m4 m7 m10"),
        Verdict::Missed
    );
    assert_eq!(attempt.wait(MANUAL), Wait::Input);
    solution.retry(&mut attempt, true);
    solution.direct(&mut attempt);
    assert_eq!(solution.verdict(&attempt), Verdict::Open);
    assert_eq!(picture(&attempt).arrows.len(), 2);
}

#[test]
fn the_other_side_and_the_dice_follow_the_solution() {
    let (solution, mut attempt) = exercise(4);
    answer(&solution, &mut attempt, "m2 m5 m7 m9");
    while matches!(attempt.wait(MANUAL), Wait::Step { .. }) {
        attempt.advance(MANUAL).unwrap();
        solution.direct(&mut attempt);
    }
    attempt.throw().unwrap();
    assert_eq!(
        attempt.position().to_string(),
        "..aaaaaaaaaa/..B.A...A..../.bbbbbbbbbbb a 44"
    );
}
