//! Whenever the game waits for its player, the bar has something true for them to press.

use super::newcomer::play;
use super::*;
use crate::app::Prompt;
use crate::record::Game;

/// The shell words each of these prompts as an instruction, and puts tips and refusals beside it.
fn check_instruction(tab: &Tab) {
    let board = &tab.screen().board;
    let has_target = board.holes.iter().any(|hole| hole.target);
    let has_peg = board.holes.iter().any(|hole| !hole.reaches.is_empty());
    let is_true = match board.prompt {
        Prompt::Begin | Prompt::Throw | Prompt::ThrowAgain => board.can_throw && !has_peg,
        Prompt::ChoosePeg | Prompt::ChoosePegToCapture | Prompt::ChoosePegToWake => {
            has_peg && !has_target
        }
        Prompt::ChooseTarget | Prompt::ChooseTargetToWake => has_target,
        _ => false,
    };
    assert!(
        is_true && board.waits,
        "{:?} in {}",
        board.prompt,
        board.position
    );
}

#[test]
fn at_every_resting_point_of_a_game() {
    for (seed, auto) in (0..30).zip(["guided", "off", "on"].into_iter().cycle()) {
        let mut tab = Profile::new().open(&[
            ("seed", &seed.to_string()),
            ("auto", auto),
            ("ending", "short"),
        ]);
        while tab.screen().board.winner.is_none() {
            check_instruction(&tab);
            let (board, tip) = (&tab.screen().board, play(&tab).tip.map(|tip| tip.rule));
            let can_wake = board
                .holes
                .iter()
                .any(|hole| !hole.awake && !hole.reaches.is_empty());
            assert!(tip != Some(Rule::Wake) || can_wake);
            assert!(tip != Some(Rule::Asleep) || !can_wake);
            tab.now += 1000.0;
            if let Some(legal) = tab.session.moves().pop() {
                tab.send([PRESS_DICE]);
                let answer = tab.screen().board.refusal.as_ref().map(|why| why.key);
                assert_eq!(answer, Some("illegal-already-thrown"));
                tab.tap(legal.split(['-', 'x']).next().unwrap());
                check_instruction(&tab);
            }
            tab.take_turn();
            tab.wait();
        }
    }
}

#[test]
fn at_every_resting_point_of_each_lesson_and_of_the_game_after_them() {
    let mut tab = Profile::new().open(HOME);
    for (index, lesson) in LESSONS.iter().enumerate() {
        tab.send([lesson_at(index)]);
        tab = tab.reload();
        check_instruction(&tab);
        tab.send([PRESS_DICE]);
        let turns = lesson.solution.parse::<Game>().unwrap().turns();
        let own = turns.iter().filter(|turn| turn.thrown.side() == Side::A);
        for hole in own
            .flat_map(|turn| &turn.moves)
            .flat_map(|it| [it.from, it.to])
        {
            tab.wait();
            check_instruction(&tab);
            tab.send([tap(hole)]);
        }
    }
    tab.send([lesson_at(LESSONS.len())]);
    tab.wait();
    assert_eq!((tab.screen().board.throws, play(&tab).offer), (0, None));
    check_instruction(&tab);
}

#[test]
fn a_ringed_hole_that_is_tapped_four_times_a_second_after_a_skip_is_moved_to() {
    let mut tried = 0;
    for seed in 0..40 {
        let mut tab = Profile::new().open(&[("seed", &seed.to_string())]);
        tab.send([PRESS_DICE, NUDGE]);
        let Some(target) = tab
            .screen()
            .board
            .holes
            .iter()
            .find(|hole| hole.target)
            .cloned()
        else {
            continue;
        };
        let before = tab.position();
        for _ in 0..2 {
            tab.now += 250.0;
            tab.tap(&target.name);
        }
        assert_ne!(tab.position(), before);
        tried += 1;
    }
    assert!(tried > 0);
}
