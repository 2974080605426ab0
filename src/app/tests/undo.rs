use super::{
    AUTOMATIC, MANUAL, MIDDLE_GAME, against_computer, game_at, picture, run, tap, two_people, view,
};
use crate::app::{ActiveGame, Assists, Playback, Refusal, Wait};
use crate::rules::{Side, Variant};

fn at_first_choice(seed: u64) -> ActiveGame {
    let mut active = ActiveGame::opening(Variant::default(), against_computer(), seed);
    active.begin();
    run(&mut active, AUTOMATIC);
    active
}

fn choose_and_run(active: &mut ActiveGame, assists: Assists) {
    active.play(&active.moves()[0]).unwrap();
    run(active, assists);
}

#[test]
fn undo_passes_replies_and_the_same_dice_fall_again() {
    for seed in 0..10 {
        let mut active = at_first_choice(seed);
        assert_eq!(active.undo(), Err(Refusal::NothingToUndo));
        let before = active.game().clone();
        choose_and_run(&mut active, AUTOMATIC);
        let after = active.game().clone();
        active.undo().unwrap();
        assert_eq!(
            (active.game(), active.wait(AUTOMATIC)),
            (&before, Wait::Input)
        );
        choose_and_run(&mut active, AUTOMATIC);
        assert_eq!(active.game(), &after);
        assert!(active.is_helped());
    }
}

#[test]
fn a_records_dice_fall_again_even_after_a_save() {
    let record = "a 13 a1-m1 m1-m4\nb 44 -\na 22";
    let mut active = ActiveGame::new(record.parse().unwrap(), two_people(), 99);
    active.seat(against_computer(), MANUAL);
    active.undo().unwrap();
    let mut active = ActiveGame::resume(active.save().to_string().parse().unwrap());
    choose_and_run(&mut active, MANUAL);
    active.throw().unwrap();
    assert_eq!(active.game(), &record.parse().unwrap());
}

#[test]
fn one_undo_takes_back_a_move_to_the_far_hole() {
    let mut active = game_at(MIDDLE_GAME, two_people());
    tap(&mut active, "m9 m13");
    assert_eq!(active.game().moments().len(), 2);
    active.undo().unwrap();
    assert_eq!(active.position().to_string(), MIDDLE_GAME);
}

#[test]
fn a_resignation_can_be_taken_back() {
    let mut active = game_at(MIDDLE_GAME, two_people());
    active.resign(Side::A).unwrap();
    assert_eq!(
        (view(&active, MANUAL).winner, active.moves().len()),
        (Some(Side::B), 0)
    );
    active.undo().unwrap();
    assert_eq!(view(&active, MANUAL).winner, None);
}

#[test]
fn a_save_resumes_to_the_same_picture() {
    let mut active = at_first_choice(4);
    choose_and_run(&mut active, AUTOMATIC);
    let resumed = ActiveGame::resume(active.save().to_string().parse().unwrap());
    assert_eq!(picture(&resumed), picture(&active));
}

#[test]
fn a_branch_plays_on_from_the_moment_on_show() {
    let mut playback = Playback::new("a 13 a1-m1 m1-m4\nb 44 -".parse().unwrap(), two_people());
    playback.seek(2);
    let branch = playback.snapshot().branch(two_people(), 2);
    assert_eq!(branch.position(), playback.snapshot().position());
    assert_eq!(branch.moves(), ["m1-m4"]);
    assert!(branch.is_helped());
}
