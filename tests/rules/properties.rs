//! The library against the naive rules, on all four rule sets.

use std::collections::BTreeMap;

use daldosa::rules::{Move, Position, Side, Variant, perft};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::naive::{Naive, name};

/// Drops pegs into holes as `draws` say, keeping to what a position may hold.
fn scatter(length: usize, fill: u8, sleeping: [usize; 2], draws: &[u8]) -> [Vec<char>; 3] {
    let mut rows = [length, length + 1, length].map(|holes| vec!['.'; holes]);
    let mut counts = [0; 2];
    let spots = (0..3).flat_map(|row| (0..length + row % 2).map(move |index| (row, index)));
    let spots = Vec::from_iter(spots);
    // Start anywhere, so that the limit on pegs does not always empty the same row.
    let spots = spots
        .iter()
        .cycle()
        .skip(usize::from(draws[0]))
        .take(spots.len());
    for (&(row, index), &draw) in spots.zip(&draws[1..]) {
        let asleep = |side: usize| row == 2 * side && index >= sleeping[side];
        let side = if asleep(row / 2) && draw % 8 > 1 {
            row / 2
        } else {
            usize::from(draw % 2)
        };
        if draw < fill && counts[side] < length {
            counts[side] += 1;
            rows[row][index] = [['A', 'a'], ['B', 'b']][side][usize::from(asleep(side))];
        }
    }
    rows
}

/// Unfinished positions before the throw, from a few pegs to a crowded boat.
fn unthrown() -> impl Strategy<Value = Naive> {
    let board = (
        prop_oneof![Just(12), Just(16)],
        16..=255_u8,
        [0..20_usize, 0..20],
    );
    (board, vec(any::<u8>(), 50), any::<[bool; 2]>())
        .prop_map(
            |((length, fill, sleeping), draws, [a_moves, short])| Naive {
                rows: scatter(length, fill, sleeping, &draws),
                side: if a_moves { 'a' } else { 'b' },
                dice: Vec::new(),
                again: false,
                short,
            },
        )
        .prop_filter("unfinished", |naive| {
            !naive.has_lost('a') && !naive.has_lost('b')
        })
}

/// The mover's pegs spread right round the loop, where they block each other and strand dice.
fn ringed() -> impl Strategy<Value = Naive> {
    (unthrown(), vec(1..=4_usize, 16), 0..5_usize).prop_map(|(mut naive, gaps, first)| {
        for (row, index) in naive.pegs(naive.side) {
            naive.rows[row][index] = '.';
        }
        let spare = naive.pegs(naive.enemy()).into_iter().take(2);
        let spare = Vec::from_iter(spare);
        let mut spot = (1, first);
        for gap in gaps.into_iter().take(naive.rows[0].len()) {
            if !spare.contains(&spot) {
                naive.rows[spot.0][spot.1] = naive.side.to_ascii_uppercase();
            }
            spot = (0..gap).fold(spot, |spot, _| naive.next(spot));
        }
        naive
    })
}

fn thrown() -> impl Strategy<Value = Naive> {
    (
        prop_oneof![unthrown(), ringed()],
        1..=4_usize,
        1..=4_usize,
        0..4,
    )
        .prop_map(|(naive, one, other, played)| {
            let mut naive = naive.thrown(one, other);
            naive.dice.truncate(if played == 0 { 1 } else { 2 });
            naive
        })
}

fn position(naive: &Naive) -> Position {
    naive.text().parse().unwrap()
}

fn assert_same_moves(naive: &Naive) {
    let position = position(naive);
    let legal = position.legal_moves().into_iter();
    let played = legal.map(|legal| (legal.to_string(), position.play(legal).unwrap()));
    let passed = position.pass().map(|after| ("-".to_string(), after));
    let mut found = Vec::from_iter(
        played
            .chain(passed)
            .map(|(m, after)| (m, after.to_string())),
    );
    found.sort();
    let expected = naive
        .moves()
        .into_iter()
        .map(|(text, after)| (text, after.text()));
    assert_eq!(found, Vec::from_iter(expected), "{position}");
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1927),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn moves_and_their_results_agree(naive in thrown()) {
        prop_assert_eq!(position(&naive).to_string(), naive.text());
        assert_same_moves(&naive);
    }

    #[test]
    fn whole_plays_agree(naive in thrown()) {
        let position = position(&naive);
        let plays = position.plays().into_iter().map(|play| play.after);
        let mut found = Vec::from_iter(plays.chain(position.pass()).map(|p| p.to_string()));
        let mut expected = Vec::from_iter(naive.outcomes().iter().map(Naive::text));
        found.sort();
        expected.sort();
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn an_x_can_always_be_played_so_no_game_locks(naive in unthrown(), other in 1..=4_usize) {
        prop_assert!(!position(&naive.thrown(1, other)).is_lost_throw());
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn danger_agrees(naive in unthrown()) {
        let position = position(&naive);
        let danger = position.board().danger(position.side().other());
        let found = danger.into_iter().map(|(hole, throws)| (hole.to_string(), throws));
        prop_assert_eq!(BTreeMap::from_iter(found), naive.threats());
    }

    #[test]
    fn perft_agrees(naive in unthrown()) {
        let throws = (1..=4).flat_map(|one| (one..=4).map(move |other| (one, other)));
        let count: usize = throws.map(|(one, other)| naive.thrown(one, other).outcomes().len()).sum();
        let position = position(&naive);
        prop_assert_eq!(perft(position.board(), position.side(), 1), count as u64);
    }

    #[test]
    fn of_all_conceivable_moves_only_the_legal_are_played(naive in thrown()) {
        let (position, legal) = (position(&naive), naive.moves());
        for from in naive.spots().into_iter().map(name) {
            let mut movable = false;
            for to in naive.spots().into_iter().map(name) {
                let is_legal = ['-', 'x'].iter().any(|sign| legal.contains_key(&format!("{from}{sign}{to}")));
                let wanted: Move = format!("{from}-{to}").parse().unwrap();
                prop_assert_eq!(position.play(wanted).is_ok(), is_legal);
                movable |= is_legal;
            }
            prop_assert_eq!(position.why_stuck(from.parse().unwrap()).is_none(), movable);
        }
    }

    #[test]
    fn games_from_the_start_agree(variant in 0..4_usize, draws in vec(any::<usize>(), 400)) {
        let start = Position::start(Variant::ALL[variant], Side::A);
        let length = usize::from(start.board().boat().pegs());
        let mut naive = Naive {
            rows: [vec!['a'; length], vec!['.'; length + 1], vec!['b'; length]],
            side: 'a',
            dice: Vec::new(),
            again: false,
            short: variant % 2 == 1,
        };
        prop_assert_eq!(position(&naive), start);
        for draw in draws {
            if naive.has_lost(naive.enemy()) {
                prop_assert_eq!(position(&naive).winner(), naive.side.to_string().parse().ok());
            } else if naive.dice.is_empty() {
                naive = naive.thrown(draw % 4 + 1, draw / 4 % 4 + 1);
            } else {
                assert_same_moves(&naive);
                let moves = Vec::from_iter(naive.moves().into_values());
                naive = moves[draw % moves.len()].clone();
            }
        }
    }
}
