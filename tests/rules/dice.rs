//! The dice cup.

use daldosa::rules::{Dice, DiceCup, Throw};

/// Pearson's statistic for counts against their expected shares.
fn chi_square(counts: impl Iterator<Item = (usize, f64)>, total: usize) -> f64 {
    let term = |(count, share): (usize, f64)| {
        let expected = share * total as f64;
        (count as f64 - expected).powi(2) / expected
    };
    counts.map(term).sum()
}

fn share(throw: Throw) -> f64 {
    f64::from(throw.ways()) / 16.0
}

/// The bound is passed once in a thousand by fair dice.
fn assert_fair(throws: &[Throw]) {
    let count = |throw| throws.iter().filter(|&&fell| fell == throw).count();
    let counts = Throw::ALL
        .into_iter()
        .map(|throw| (count(throw), share(throw)));
    assert!(chi_square(counts, throws.len()) < 27.9);
}

#[test]
fn the_throws_of_a_game_are_fair() {
    assert_fair(&Vec::from_iter(
        (0..32_000).map(|n| DiceCup { seed: 7 }.throw(n)),
    ));
}

#[test]
fn neighbouring_seeds_open_fairly() {
    assert_fair(&Vec::from_iter(
        (0..32_000).map(|seed| DiceCup { seed }.throw(0)),
    ));
}

#[test]
fn a_throw_says_nothing_of_the_next() {
    let cup = DiceCup { seed: 11 };
    let pairs = Vec::from_iter((0..32_000).map(|n| [cup.throw(2 * n), cup.throw(2 * n + 1)]));
    let cells = Throw::ALL
        .into_iter()
        .flat_map(|first| Throw::ALL.map(|next| [first, next]));
    let counts = cells.map(|cell| {
        let count = pairs.iter().filter(|&&pair| pair == cell).count();
        (count, share(cell[0]) * share(cell[1]))
    });
    assert!(chi_square(counts, pairs.len()) < 148.2);
}

/// Saves and the `seed` attribute hold a seed alone, so these may never change.
#[test]
fn a_seed_always_gives_the_same_dice() {
    let fallen = [0, 1, u64::MAX].map(|seed| {
        let cup = DiceCup { seed };
        let (side, contest) = cup.contest();
        let throws = contest
            .into_iter()
            .chain([0, 1, 2, 3, 4, 9999].map(|n| cup.throw(n)));
        throws.fold(side.to_string(), |text, throw| {
            format!("{text} {}", Dice::Both(throw))
        })
    });
    assert_eq!(
        fallen,
        [
            "a 34 23 14 24 14 34 34 23",
            "a 24 23 23 34 12 11 34 33",
            "a 44 13 34 23 14 24 33 11"
        ]
    );
}
