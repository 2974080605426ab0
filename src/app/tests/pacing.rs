use super::{AUTOMATIC, MANUAL, MIDDLE_GAME, against_computer, game_at, run, two_people, view};
use crate::app::{ActiveGame, Prompt, Seating, Wait};
use crate::engine::Level;
use crate::rules::{Side, Variant};

#[test]
fn nothing_happens_before_the_first_input() {
    let mut active = ActiveGame::opening(Variant::default(), against_computer(), 1);
    assert_eq!(
        (active.wait(AUTOMATIC), view(&active, AUTOMATIC).prompt),
        (Wait::Input, Prompt::Begin)
    );
    active.begin();
    assert!(matches!(active.wait(AUTOMATIC), Wait::Step { .. }));
}

#[test]
fn without_assists_only_a_lost_throw_passes() {
    let mut lost = game_at("aaaaaaaaaaaa/............./bbbbbbbbbbbb a 24", two_people());
    lost.begin();
    assert_eq!(view(&lost, MANUAL).prompt, Prompt::LostAsleep);
    run(&mut lost, MANUAL);
    assert_eq!(
        lost.position().to_string(),
        "aaaaaaaaaaaa/............./bbbbbbbbbbbb b -"
    );

    let mut forced = game_at("aaaaaaaaaaaa/............./bbbbbbbbbbbb a 13", two_people());
    forced.begin();
    assert_eq!(forced.wait(MANUAL), Wait::Input);
}

#[test]
fn assists_stop_at_a_real_choice() {
    let mut active = ActiveGame::opening(Variant::default(), two_people(), 2);
    active.begin();
    run(&mut active, AUTOMATIC);
    assert!(active.moves().len() > 1 && !active.position().is_forced());
    assert!(active.game().moments().len() > 2);
}

#[test]
fn a_move_outdates_the_question_to_the_engine() {
    let mut active = game_at(MIDDLE_GAME, Seating::new(Side::B, Level::new(1).ok()));
    active.begin();
    let asked = active.revision();
    active.play("m9-m10").unwrap();
    assert_ne!(active.revision(), asked);
    assert!(matches!(active.wait(MANUAL), Wait::Engine { level, .. } if level.number() == 1));
}

#[test]
fn a_game_can_be_handed_over_only_for_the_last_hunt() {
    let mut early = game_at(MIDDLE_GAME, two_people());
    early.hand_over(true);
    assert!(!view(&early, MANUAL).handed_over);

    let mut hunt = game_at("............/A..A....B..../............ a -", two_people());
    hunt.hand_over(true);
    run(&mut hunt, MANUAL);
    assert!(hunt.game().winner().is_some());
}
