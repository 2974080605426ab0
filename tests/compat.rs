//! `app::Table`, from the first release, still works for the programs that were written against it.

use daldosa::app::{Assists, Next, Refusal, Seats, Table, Verdict};
use daldosa::record::Game;
use daldosa::rules::{Side, Variant};

const MIDDLE_GAME: &str = ".A.aaa.a.Baa/.A..B...A..../.B.bbbbb.b.. a 13";

/// Takes automatic steps until a person is needed. The first legal play stands in for the engine's.
fn run(table: &mut Table) {
    loop {
        match table.next() {
            Next::Input => return,
            Next::Step { .. } => table.advance().unwrap(),
            Next::Engine { .. } => {
                let moves = table.position().plays().remove(0).moves;
                let written: Vec<_> = moves.iter().map(ToString::to_string).collect();
                table
                    .reply(table.view().revision, &written.join(" "))
                    .unwrap();
            }
        }
    }
}

#[test]
fn a_table_plays_saves_undoes_and_looks_back() {
    let mut table = Table::opening(Variant::default(), 4);
    table.set_assists(Assists {
        throws: true,
        forced_moves: true,
        danger: false,
    });
    table.seat(Seats {
        level: Some(3),
        human: Side::A,
    });
    table.begin();
    run(&mut table);
    let before = table.game().clone();
    table.play(&table.moves()[0]).unwrap();
    run(&mut table);

    let mut resumed = Table::resume(table.save().to_string().parse().unwrap());
    assert_eq!(resumed.picture(), table.picture());
    resumed.undo().unwrap();
    assert_eq!(resumed.game(), &before);
    resumed.resign().unwrap();
    assert_eq!(resumed.view().winner, Some(Side::B));

    table.seek(before.moments().len());
    assert_eq!(table.throw(), Err(Refusal::OnShow));
    assert_eq!(table.branch(2).position(), before.position());
}

#[test]
fn a_table_drops_a_stale_reply() {
    let mut table = Table::new(Game::new(MIDDLE_GAME.parse().unwrap()), 7);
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
fn a_table_judges_an_exercise() {
    let solution = format!("Position: {MIDDLE_GAME}\na 13 m2xm5 m9-m10");
    let mut table = Table::exercise(solution.parse().unwrap(), Side::A);
    for (holes, verdict) in [
        ("m2 m5 m5 m6", Verdict::Missed),
        ("m9 m10 m2 m5", Verdict::Solved),
    ] {
        for hole in holes.split(' ') {
            table.tap(hole.parse().unwrap());
        }
        assert_eq!(table.verdict(), Some(verdict));
        table.retry(false);
    }
}
