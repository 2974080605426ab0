//! Hints, reviews and puzzles.

use daldosa::engine::{Engine, Grade, Hint, Reason, Report, Review, Sieve};
use daldosa::record::Game;
use daldosa::rules::{Position, Side};

fn hint(position: &str) -> Hint {
    Engine::new().hint(&position.parse().unwrap()).unwrap()
}

fn review(record: &str) -> Report {
    let (mut engine, mut review) = (Engine::new(), Review::new(record.parse().unwrap()));
    let mut done = 0.0;
    while done < 1.0 {
        let further = review.step(&mut engine);
        assert!(further > done && further <= 1.0);
        done = further;
    }
    assert_eq!(review.step(&mut engine), 1.0);
    review.report()
}

#[test]
fn a_hint_wins_by_the_shortest_way() {
    let hint = hint("............/A..B...A...../............ a 23");
    assert_eq!((hint.moves, hint.chance), (vec!["m1xm4".into()], 1.0));
    assert_eq!(hint.reasons, [Reason::Wins]);
}

#[test]
fn a_hint_counts_captures_and_woken_pegs() {
    let hint = hint("aaaaaaaaaa../B..B...A...../..bbbbbbbbbb a 13");
    assert_eq!(hint.moves, ["a1xm1", "m1xm4"]);
    assert_eq!(hint.reasons[0], Reason::Captures { count: 2 });
    assert!(hint.reasons.contains(&Reason::Wakes { count: 1 }));
}

#[test]
fn a_hint_counts_the_throws_that_are_escaped() {
    // Four holes ahead of B, the peg is hit by seven throws with a IIII, by 1-3 twice and by 2-2.
    let hint = hint("............/B...A......../A........... a 44");
    assert_eq!(
        hint.reasons[0],
        Reason::Escapes {
            throws: 10,
            left: 0
        }
    );
}

#[test]
fn a_hint_sees_a_raid() {
    let hint = hint("....aaaaaaaa/..........A../.bbbbbbb.... a 23");
    assert_eq!(
        hint.reasons[..2],
        [Reason::Forced, Reason::Raids { count: 7 }]
    );
}

#[test]
fn a_lost_throw_has_a_hint_too() {
    let hint = hint("aaaaaaaaaaaa/............./bbbbbbbbbbbb a 23");
    assert_eq!(
        (hint.moves.len(), hint.reasons),
        (0, vec![Reason::LostThrow])
    );
    assert_eq!(hint.after, "aaaaaaaaaaaa/............./bbbbbbbbbbbb b -");
}

#[test]
fn grades_change_at_two_four_and_eight_points() {
    use Grade::*;
    let grades = [0.0, 0.019, 0.02, 0.039, 0.04, 0.079, 0.08].map(Grade::of);
    assert_eq!(grades, [Best, Good, Doubtful, Doubtful, Bad, Bad, VeryBad]);
}

#[test]
fn a_review_accounts_for_a_whole_game() {
    let record = include_str!("data/records/clean.txt");
    let (game, report): (Game, _) = (record.parse().unwrap(), review(record));
    assert_eq!(report.throws.len(), game.turns().len());
    assert_eq!(report.winner, Some(Side::A));
    assert_eq!(report.throws.last().unwrap().chance, 1.0);
    for throw in &report.throws {
        assert_eq!(throw.position, game.position_at(throw.begins).to_string());
        assert_eq!(
            (throw.grade.is_some(), throw.best.is_some()),
            (throw.choice, throw.choice)
        );
        assert!(throw.loss >= 0.0 && (throw.choice || throw.loss == 0.0));
    }

    // What is not luck is skill, give or take the engine changing its mind.
    let (a, b) = (&report.a, &report.b);
    let explained = report.start + (a.luck - a.loss) - (b.luck - b.loss);
    assert!((explained - 1.0).abs() < 0.1, "{explained}");

    let mut losses: Vec<f32> = report.throws.iter().map(|throw| throw.loss).collect();
    losses.sort_by(|one, other| other.total_cmp(one));
    let turning = report
        .turning_points
        .iter()
        .map(|&index| report.throws[index].loss);
    assert_eq!(turning.collect::<Vec<_>>(), losses[..3]);
}

#[test]
fn a_review_tallies_the_dice_of_an_unfinished_game() {
    let report = review("a 11 a1-m1 a2-a1\na 23 m1-m3 m3-m6\nb 44 -\na 13 m6-m7");
    assert_eq!(
        (report.a.faces, report.a.expected_face),
        ([3, 1, 2, 0], 1.5)
    );
    assert_eq!(
        (report.a.double_x, report.a.expected_double_x),
        (1, 3.0 / 16.0)
    );
    assert_eq!((report.b.faces, report.b.choices), ([0, 0, 0, 2], 0));
    assert!(report.throws[0].luck > 0.0 && report.throws[2].luck < 0.0);
    assert!(
        !report.throws[3].choice,
        "the last throw is only half played"
    );
    assert_eq!(report.winner, None);
}

#[test]
fn a_missed_win_is_graded_and_the_win_is_shown() {
    let report = review("Position: ............/A..B........./............ a 34\na 34 m1-m5 m5-m8");
    let throw = &report.throws[0];
    assert_eq!(
        (throw.grade, &report.turning_points[..]),
        (Some(Grade::VeryBad), &[0][..])
    );
    assert_eq!(throw.best.as_ref().unwrap().moves, ["m1xm4"]);
    assert!((throw.loss + throw.chance - 1.0).abs() < 1e-6);
}

#[test]
fn a_review_takes_games_with_little_in_them() {
    let resigned = review("Resigned: a\na 23 -");
    assert_eq!(
        (resigned.winner, resigned.resigned),
        (Some(Side::B), Some(Side::A))
    );

    let empty = review("Rules: daldos\nEnding: short");
    assert!(empty.throws.is_empty() && empty.turning_points.is_empty());
    assert!((empty.start - 0.5).abs() < 0.1);

    let one_die = review("Position: ............/A..B........./............ a 3");
    assert_eq!(
        (one_die.a.throws, one_die.a.luck, one_die.start),
        (0, 0.0, 1.0)
    );
}

#[test]
fn every_puzzle_still_has_its_one_best_play() {
    let file: serde_json::Value =
        serde_json::from_str(include_str!("../www/parts/coach/puzzles.json")).unwrap();
    let (puzzles, mut engine) = (file["puzzles"].as_array().unwrap(), Engine::new());
    assert_eq!(file["version"], 1);
    assert!(puzzles.len() >= 36);
    let mut quiet = 0;
    for puzzle in puzzles {
        let position: Position = puzzle["position"].as_str().unwrap().parse().unwrap();
        let hint = engine.hint(&position).unwrap();
        assert_eq!(puzzle["moves"], serde_json::json!(hint.moves), "{position}");
        assert_eq!(puzzle["after"], hint.after);
        let ranked = engine.search(&position).rank(&position, &[Sieve::ALL]);
        assert!(ranked[0].chance - ranked[1].chance >= 0.04, "{position}");
        quiet += usize::from(!matches!(hint.reasons[0], Reason::Captures { .. }));
    }
    assert!(quiet >= puzzles.len() / 4, "only {quiet} are not captures");
}
