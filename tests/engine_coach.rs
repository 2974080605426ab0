//! Hints and reviews.

use std::collections::HashSet;
use std::mem::discriminant;

use daldosa::engine::{Engine, Grade, Hint, Level, Reason, Report, Review, written};
use daldosa::record::Game;
use daldosa::rules::{Board, Move, Play, Position, Side, Throw};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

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

fn review_of_play(position: &Position, moves: &[Move]) -> Report {
    let text = position.to_string();
    let (_, throw) = text.split_once(' ').unwrap();
    review(&format!("Position: {text}\n{throw} {}", written(moves)))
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
fn a_choice_that_cost_little_is_no_turning_point() {
    let position: Position = "A.A...aaaaaa/.A......A..../..bbbbbbbbbb a 23"
        .parse()
        .unwrap();
    let mut slight = 0;
    for play in position.plays() {
        let report = review_of_play(&position, &play.moves);
        let loss = report.throws[0].loss;
        assert_eq!(report.turning_points.is_empty(), loss < 0.02, "{loss}");
        slight += usize::from(loss > 0.0 && loss < 0.02);
    }
    assert!(slight > 0);
}

/// The throws of the 16 with which a side could capture, found by playing them.
fn capturing_throws(board: Board, side: Side) -> u8 {
    let position = Position::new(board, side, None).unwrap();
    let captures = |throw: &Throw| {
        let plays = position.thrown(*throw).unwrap().plays();
        plays.iter().any(|play| captured(&play.moves) > 0)
    };
    Throw::ALL
        .into_iter()
        .filter(captures)
        .map(Throw::ways)
        .sum()
}

fn captured(moves: &[Move]) -> usize {
    moves.iter().filter(|made| made.captures).count()
}

/// Whether a reason is true of a play, and would not be of one of the `others`.
fn sets_apart(reason: Reason, position: &Position, play: &Play, others: &[Play]) -> bool {
    let (side, before) = (position.side(), position.board());
    let risk = |play: &Play| capturing_throws(play.after.board(), side.other());
    let threat = |play: &Play| capturing_throws(play.after.board(), side);
    let woken = |play: &Play| (before.asleep(side) ^ play.after.board().asleep(side)).count_ones();
    let enemy_row = side.other().to_string();
    let entry = |play: &Play| {
        let mut steps = play
            .moves
            .iter()
            .map(|made| (made.from.to_string(), made.to.to_string()));
        steps.any(|(from, to)| from.starts_with('m') && to.starts_with(&enemy_row))
    };
    let safer = |left| risk(play) == left && others.iter().any(|other| risk(other) > left);
    match reason {
        Reason::Wins => play.after.winner() == Some(side),
        Reason::Captures { count } => {
            captured(&play.moves) == usize::from(count)
                && others
                    .iter()
                    .any(|other| captured(&other.moves) < count.into())
        }
        Reason::Wakes { count } => {
            woken(play) == u32::from(count)
                && others.iter().any(|other| woken(other) < count.into())
        }
        Reason::Escapes { throws, left } => {
            safer(left) && capturing_throws(before, side.other()) == throws + left
        }
        Reason::KeepsSafe => safer(0),
        Reason::LeastRisk { throws } => {
            safer(throws) && others.iter().all(|other| risk(other) >= throws)
        }
        Reason::LessRisk { throws, instead } => {
            safer(throws) && others.iter().any(|other| risk(other) == instead)
        }
        Reason::Threatens { throws } => {
            threat(play) == throws && others.iter().any(|other| threat(other) < throws)
        }
        Reason::Raids { .. } => entry(play) && others.iter().any(|other| !entry(other)),
        Reason::HoldsBack => {
            let at_home = |play: &Play| {
                let holes = play.after.board().holes(side).map(|hole| hole.to_string());
                holes
                    .filter(|hole| hole.starts_with(&side.to_string()))
                    .count()
            };
            others.iter().any(|other| at_home(other) < at_home(play))
        }
        Reason::BestPlaced => true,
        Reason::Forced | Reason::LostThrow => false,
    }
}

#[test]
fn every_reason_in_whole_games_is_true_and_sets_its_play_apart() {
    let (mut engine, mut kinds) = (Engine::new(), HashSet::new());
    let mut dice = Pcg32::seed_from_u64(1);
    for _ in 0..8 {
        let mut position: Position = "aaaaaaaaaaaa/............./bbbbbbbbbbbb a -"
            .parse()
            .unwrap();
        while position.winner().is_none() {
            let thrown = position.thrown(Throw::from_bits(dice.next_u32())).unwrap();
            let level = Level::new(2).unwrap();
            let Some(made) = level.choose(engine.search(&thrown), &thrown, 0) else {
                position = thrown.pass().unwrap();
                continue;
            };
            position = made.after;
            let Some(reviewed) = review_of_play(&thrown, &made.moves).throws.pop() else {
                panic!("no throw in {thrown}");
            };
            let Some(in_review) = reviewed.best else {
                continue;
            };
            let was_best = reviewed.grade == Some(Grade::Best);
            assert_eq!(
                was_best,
                in_review.after == made.after.to_string(),
                "{thrown}"
            );
            let hint = engine.hint(&thrown).unwrap();
            for (hint, over_made) in [(hint, false), (in_review, !was_best)] {
                let (best, mut others): (Vec<Play>, _) = thrown
                    .plays()
                    .into_iter()
                    .partition(|play| play.after.to_string() == hint.after);
                others.retain(|other| !over_made || other.after == made.after);
                for &reason in &hint.reasons {
                    let holds = sets_apart(reason, &thrown, &best[0], &others);
                    assert!(holds, "{reason:?} of {:?} in {thrown}", hint.moves);
                    kinds.insert(discriminant(&reason));
                }
            }
        }
    }
    assert_eq!(kinds.len(), 11, "all but a forced play and a lost throw");
}
