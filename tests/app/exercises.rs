use daldosa::app::{Next, Table, Verdict};
use daldosa::rules::Side;

use crate::{run, tap};

const SOLUTION: &str = "Position: ..aaaaaaaaaa/.A....A....../bbbbbbbbbbbb a 23
a 23 m2-m5 m7-m9
b 12 b1-m1 m1-m3
a 44";

fn exercise(lines: usize) -> Table {
    let solution = SOLUTION.lines().take(lines).collect::<Vec<_>>().join("\n");
    Table::exercise(solution.parse().unwrap(), Side::A)
}

#[test]
fn any_order_that_leaves_the_same_board_solves_it() {
    let mut table = exercise(2);
    tap(&mut table, "m7 m9");
    assert_eq!(table.verdict(), Some(Verdict::Open));
    tap(&mut table, "m2 m5");
    assert_eq!(
        (table.verdict(), table.next()),
        (Some(Verdict::Solved), Next::Input)
    );
}

#[test]
fn a_miss_stops_play_until_it_is_tried_again() {
    let mut table = exercise(4);
    tap(&mut table, "m2 m4 m7 m10");
    assert_eq!(
        (table.verdict(), table.next()),
        (Some(Verdict::Missed), Next::Input)
    );
    table.retry(true);
    assert_eq!(
        (table.verdict(), table.picture().arrows.len()),
        (Some(Verdict::Open), 2)
    );
}

#[test]
fn the_other_side_and_the_dice_follow_the_solution() {
    let mut table = exercise(4);
    tap(&mut table, "m2 m5 m7 m9");
    run(&mut table);
    table.throw().unwrap();
    assert_eq!(
        table.position().to_string(),
        "..aaaaaaaaaa/..B.A...A..../.bbbbbbbbbbb a 44"
    );
}
