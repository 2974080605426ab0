use daldosa::app::{Next, Refusal, Table};
use daldosa::rules::{Side, Variant};

use crate::{AUTOMATIC, COMPUTER, MIDDLE_GAME, run, table, tap};

fn at_first_choice(seed: u64) -> Table {
    let mut table = Table::opening(Variant::default(), seed);
    table.set_assists(AUTOMATIC);
    table.seat(COMPUTER);
    table.begin();
    run(&mut table);
    table
}

fn choose_and_run(table: &mut Table) {
    table.play(&table.moves()[0]).unwrap();
    run(table);
}

#[test]
fn undo_passes_replies_and_the_same_dice_fall_again() {
    for seed in 0..10 {
        let mut table = at_first_choice(seed);
        assert_eq!(table.undo(), Err(Refusal::NothingToUndo));
        let before = table.game().clone();
        choose_and_run(&mut table);
        let after = table.game().clone();
        table.undo().unwrap();
        assert_eq!((table.game(), table.next()), (&before, Next::Input));
        choose_and_run(&mut table);
        assert_eq!(table.game(), &after);
        assert!(table.view().helped);
    }
}

#[test]
fn a_records_dice_fall_again_even_after_a_save() {
    let record = "a 13 a1-m1 m1-m4\nb 44 -\na 22";
    let mut table = Table::new(record.parse().unwrap(), 99);
    table.seat(COMPUTER);
    table.undo().unwrap();
    let mut table = Table::resume(table.save().to_string().parse().unwrap());
    choose_and_run(&mut table);
    table.throw().unwrap();
    assert_eq!(table.game(), &record.parse().unwrap());
}

#[test]
fn one_undo_takes_back_a_move_to_the_far_hole() {
    let mut table = table(MIDDLE_GAME);
    tap(&mut table, "m9 m13");
    assert_eq!(table.game().moments().len(), 2);
    table.undo().unwrap();
    assert_eq!(table.position().to_string(), MIDDLE_GAME);
}

#[test]
fn a_resignation_can_be_taken_back() {
    let mut table = table(MIDDLE_GAME);
    table.resign().unwrap();
    assert_eq!(
        (table.view().winner, table.moves().len()),
        (Some(Side::B), 0)
    );
    table.undo().unwrap();
    assert_eq!(table.view().winner, None);
}

#[test]
fn a_save_resumes_to_the_same_picture() {
    let mut table = at_first_choice(4);
    choose_and_run(&mut table);
    let resumed = Table::resume(table.save().to_string().parse().unwrap());
    assert_eq!(resumed.picture(), table.picture());
}

#[test]
fn a_branch_plays_on_from_the_moment_on_show() {
    let mut table = Table::new("a 13 a1-m1 m1-m4\nb 44 -".parse().unwrap(), 1);
    table.seek(2);
    assert_eq!(table.throw(), Err(Refusal::OnShow));
    let branch = table.branch(2);
    assert_eq!(
        (branch.position(), branch.moves()),
        (table.position(), vec!["m1-m4".to_owned()])
    );
    assert!(branch.view().helped);
}
