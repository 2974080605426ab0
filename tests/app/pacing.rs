use daldosa::app::{Next, Prompt, Seats, Table};
use daldosa::rules::{Side, Variant};

use crate::{AUTOMATIC, COMPUTER, MIDDLE_GAME, run, table};

#[test]
fn nothing_happens_before_the_first_input() {
    let mut table = Table::opening(Variant::default(), 1);
    table.set_assists(AUTOMATIC);
    table.seat(COMPUTER);
    assert_eq!(
        (table.next(), table.view().prompt),
        (Next::Input, Prompt::Begin)
    );
    table.begin();
    assert!(matches!(table.next(), Next::Step { .. }));
}

#[test]
fn without_assists_only_a_lost_throw_passes() {
    let mut lost = table("aaaaaaaaaaaa/............./bbbbbbbbbbbb a 24");
    lost.begin();
    assert_eq!(lost.view().prompt, Prompt::LostAsleep);
    run(&mut lost);
    assert_eq!(
        lost.position().to_string(),
        "aaaaaaaaaaaa/............./bbbbbbbbbbbb b -"
    );

    let mut forced = table("aaaaaaaaaaaa/............./bbbbbbbbbbbb a 13");
    forced.begin();
    assert_eq!(forced.next(), Next::Input);
}

#[test]
fn assists_stop_at_a_real_choice() {
    let mut table = Table::opening(Variant::default(), 2);
    table.set_assists(AUTOMATIC);
    table.begin();
    run(&mut table);
    assert!(table.moves().len() > 1 && !table.position().is_forced());
    assert!(table.game().moments().len() > 2);
}

#[test]
fn a_stale_reply_is_dropped() {
    let mut table = table(MIDDLE_GAME);
    table.seat(Seats {
        level: Some(1),
        human: Side::B,
    });
    table.begin();
    let asked = table.view().revision;
    table.play("m9-m10").unwrap();
    table.reply(asked, "m2xm5 m5-m6").unwrap();
    assert!(matches!(table.next(), Next::Engine { level: 1, .. }));
}

#[test]
fn a_game_can_be_handed_over_only_for_the_last_hunt() {
    let mut early = table(MIDDLE_GAME);
    early.hand_over(true);
    assert!(!early.view().handed_over);

    let mut hunt = table("............/A..A....B..../............ a -");
    hunt.hand_over(true);
    run(&mut hunt);
    assert!(hunt.game().winner().is_some());
}
