//! The computer player: its endings, its levels, and the data that it ships with.

use daldosa::engine::{
    DataError, Endings, Engine, Inputs, Level, Model, Net, Scope, mean, written,
};
use daldosa::rules::{Board, Boat, Dice, Illegal, Position, Side, Variant};
use rand::SeedableRng;
use rand_pcg::Pcg32;

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn levels() -> impl Iterator<Item = Level> {
    (1..=5).map(|number| Level::new(number).unwrap())
}

/// Each throw of some random games under every rule set, with the board that it left.
fn random_throws(games: usize) -> Vec<(Position, Board)> {
    let (mut random, mut throws) = (Pcg32::seed_from_u64(1), Vec::new());
    for (game, variant) in Variant::ALL.repeat(games).into_iter().enumerate() {
        let mut board = Board::start(variant);
        board.play_at_random(Side::BOTH[game % 2], &mut random, |side, throw, after| {
            let thrown = Position::new(board, side, Some(Dice::Both(throw))).unwrap();
            throws.push((thrown, *after));
            board = *after;
        });
        assert!(board.has_lost(Side::A) != board.has_lost(Side::B));
    }
    throws
}

#[test]
fn random_play_is_legal() {
    for (thrown, after) in random_throws(20) {
        let legal = thrown
            .plays()
            .iter()
            .any(|play| play.after.board() == after);
        assert!(
            legal || (thrown.is_lost_throw() && after == thrown.board()),
            "{thrown}"
        );
    }
}

#[test]
fn endings_agree_with_another_solver() {
    for line in include_str!("data/endings.txt").lines() {
        let (exact, text) = line.split_once(' ').unwrap();
        let (exact, ending): (f32, _) = (exact.parse().unwrap(), position(text));
        let pegs = ending.board().count(Side::A) + ending.board().count(Side::B);
        let allowed = if pegs <= 3 { 0.0005 } else { 0.002 };
        let chance = Engine::new().chance(&ending);
        assert!((chance - exact).abs() <= allowed, "{line}: {chance}");
    }
}

#[test]
fn a_chance_is_the_mean_of_the_chances_after_each_throw() {
    let mut engine = Engine::new();
    for (text, allowed) in [
        ("............/A..A....B..../............ b -", 0.0007),
        ("....a......./..A........../.....B...... a -", 0.0007),
        (
            "................/A..A....B......../................ a -",
            0.0007,
        ),
        (
            "..........a...../A................/.......b........ b -",
            0.0007,
        ),
        (".A.aaa.a.Baa/.A..B...A..../.B.bbbbb.b.. a -", 0.01),
    ] {
        let before = position(text);
        let after = mean(|throw| engine.chance(&before.thrown(throw).unwrap()));
        assert!((engine.chance(&before) - after).abs() < allowed, "{text}");
    }
}

#[test]
fn every_level_plays_out_the_dice_legally() {
    let mut engine = Engine::new();
    for (thrown, _) in random_throws(1).into_iter().step_by(7) {
        let midway = thrown
            .legal_moves()
            .first()
            .map(|&first| thrown.play(first).unwrap());
        for start in midway
            .into_iter()
            .filter(|at| at.dice().is_some())
            .chain([thrown])
        {
            for level in levels() {
                let moves = engine.best(&start, level, 3).unwrap();
                let end = moves.iter().fold(start, |at, &next| at.play(next).unwrap());
                assert!(end.dice().is_none() || start.is_lost_throw(), "{start}");
            }
            assert!((0.0..=1.0).contains(&engine.chance(&start)), "{start}");
        }
    }
}

#[test]
fn every_level_takes_a_win() {
    let mut engine = Engine::new();
    let can_win = |thrown: &Position| {
        thrown
            .plays()
            .iter()
            .any(|play| play.after.winner().is_some())
    };
    let wins: Vec<_> = random_throws(10)
        .into_iter()
        .map(|throw| throw.0)
        .filter(can_win)
        .collect();
    assert!(wins.len() >= 40);
    for (seed, thrown) in (0..).zip(wins) {
        for level in levels() {
            let moves = engine.best(&thrown, level, seed).unwrap();
            let end = moves
                .iter()
                .fold(thrown, |at, &next| at.play(next).unwrap());
            assert_eq!(end.winner(), Some(thrown.side()), "{level}: {thrown}");
        }
    }
}

#[test]
fn weaker_levels_stray_from_the_best_play_more_often() {
    let mut engine = Engine::new();
    let thrown = position(".A.aaa.a.Baa/.A..B...A..../.B.bbbbb.b.. a 13");
    let best = engine.best(&thrown, Level::STRONGEST, 0);
    let strays = |level| {
        (0..300)
            .filter(|&seed| engine.best(&thrown, level, seed) != best)
            .count()
    };
    let strays: Vec<usize> = levels().map(strays).collect();
    assert!(
        strays.is_sorted_by(|weaker, stronger| weaker > stronger),
        "{strays:?}"
    );
    assert_eq!(strays[4], 0);
}

#[test]
fn an_answer_does_not_depend_on_earlier_questions() {
    let mut used = Engine::new();
    for (thrown, _) in random_throws(1).into_iter().take(160) {
        let answer = |engine: &mut Engine| (engine.hint(&thrown), engine.chance(&thrown));
        assert_eq!(answer(&mut used), answer(&mut Engine::new()), "{thrown}");
    }
}

/// The browser's SIMD build is held to the same file.
#[test]
fn answers_are_the_same_on_every_device() {
    let mut engine = Engine::new();
    for line in include_str!("data/engine-answers.tsv").lines() {
        let thrown = position(line.split('\t').next().unwrap());
        let [weak, strong] =
            [1, 5].map(|level| engine.best(&thrown, Level::new(level).unwrap(), 0));
        let (weak, strong) = (written(&weak.unwrap()), written(&strong.unwrap()));
        let chance = engine.chance(&thrown);
        assert_eq!(format!("{thrown}\t{weak}\t{strong}\t{chance:.6}"), line);
    }
}

#[test]
fn both_sides_are_played_alike() {
    let mut engine = Engine::new();
    let a = position(".A.aaa.a.Baa/.A..B...A..../.B.bbbbb.b.. a 13");
    let b = position(".A.aaaaa.a../.B..A...B..../.B.bbb.b.Abb b 13");
    assert_eq!(engine.chance(&a), engine.chance(&b));
}

#[test]
fn best_needs_dice_and_an_unfinished_game() {
    let mut engine = Engine::new();
    let unthrown = Position::start(Variant::default(), Side::A);
    let won = position("............/A............/............ a -");
    assert_eq!(
        engine.best(&unthrown, Level::STRONGEST, 0),
        Err(Illegal::NotThrown)
    );
    assert_eq!(
        engine.best(&won, Level::STRONGEST, 0),
        Err(Illegal::GameOver)
    );
    assert_eq!(engine.chance(&won), 1.0);
    assert!(Level::new(0).is_err() && Level::new(6).is_err());
}

#[test]
fn the_fullest_boards_fit_the_net() {
    for text in [
        "AAAAAAAAAAAAAAAA/................./BBBBBBBBBBBBBBBB a -",
        "BBBBBBBBBBBBBBBB/................./AAAAAAAAAAAAAAAA b - short",
        "A.B.A.B.A.B.A.B./ABABABABABABABABA/.A.B.A.B.A.B...B a -",
        "BBBBBBBBBBBB/A............/.AAAAAAAAAAA a -",
    ] {
        let (full, mut inputs) = (position(text), Inputs::new());
        let scope = Scope::Game(full.board().boat());
        scope.encode(&full.board(), full.side(), &mut inputs);
        assert!(
            inputs
                .iter()
                .all(|&input| usize::from(input) < scope.input_count())
        );
        assert!((0.0..=1.0).contains(&Engine::new().chance(&full)));
    }
}

#[test]
fn data_files_carry_a_kind_and_a_version() {
    let net = include_bytes!("../src/engine/data/daldosa.net");
    let endings = include_bytes!("../src/engine/data/daldosa.endings");
    assert!(net.starts_with(b"DNET\x01") && endings.starts_with(b"DEND\x01"));
    let (model, duel) = (
        Model::shipped(Boat::Daldosa),
        include_bytes!("../src/engine/data/duel.net"),
    );
    assert!(duel.starts_with(b"DUEL\x01"));
    assert!(model.net.to_bytes() == net && model.duel.as_ref().unwrap().to_bytes() == duel);

    type Reader = fn(&[u8]) -> Option<DataError>;
    let read_net: Reader = |bytes| Net::from_bytes(bytes).err();
    let read_endings: Reader = |bytes| Endings::from_bytes(bytes).err();
    for (read, own, other) in [
        (read_net, &net[..], &endings[..]),
        (read_endings, endings, net),
    ] {
        let newer = [&own[..4], &[2], &own[5..]].concat();
        assert_eq!(read(own), None);
        assert_eq!(
            read(&newer),
            Some(DataError::Version { found: 2, known: 1 })
        );
        assert_eq!(read(&own[..own.len() / 2]), Some(DataError::Damaged));
        assert_eq!(read(&[own, &[0]].concat()), Some(DataError::Damaged));
        assert!(matches!(read(other), Some(DataError::Kind(_))));
        assert!(matches!(read(b""), Some(DataError::Kind(_))));
    }
}
