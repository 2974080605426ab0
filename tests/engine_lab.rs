//! The baselines, matches, the solver and the trainer.
#![cfg(feature = "cli")]

use daldosa::engine::{Level, Model};
use daldosa::lab::arena::{Estimate, Match, Player};
use daldosa::lab::baseline::Baseline;
use daldosa::lab::losses::Losses;
use daldosa::lab::solve::{Solution, endings};
use daldosa::lab::teach::Teaching;
use daldosa::lab::train::Training;
use daldosa::rules::{Boat, Position, Variant};

/// The positions that a baseline might leave.
fn favourites(baseline: Baseline, position: &str) -> Vec<String> {
    let position: Position = position.parse().unwrap();
    let boards = baseline.favourites(&position.board(), position.side(), position.dice().unwrap());
    let rows = |board| {
        Position::new(board, position.side(), None)
            .unwrap()
            .to_string()
    };
    boards.into_iter().map(rows).collect()
}

fn against_greedy(player: Player, variant: Variant, model: &Model, games: u64) -> Estimate {
    let players = [player, Player::Baseline(Baseline::Greedy)];
    Match {
        players,
        variant,
        model,
        games,
        seed: 1,
    }
    .score()
    .wins
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    pool.unwrap().install(work)
}

#[test]
fn random_counts_each_board_once() {
    let lone = "............/A............/...........B a 23";
    assert_eq!(favourites(Baseline::Random, lone).len(), 1);
}

#[test]
fn greedy_captures_first_and_wakes_next() {
    let capture = favourites(
        Baseline::Greedy,
        "...aaaaaaaaa/A...B......../.bbbbbbbbbbb a 13",
    );
    assert_eq!(capture, ["...aaaaaaaaa/....A......../.bbbbbbbbbbb a -"]);
    let wake = favourites(
        Baseline::Greedy,
        "...aaaaaaaaa/A............/.bbbbbbbbbbb a 1",
    );
    assert_eq!(wake, ["..A.aaaaaaaa/A............/.bbbbbbbbbbb a -"]);
}

#[test]
fn material_flees_where_greedy_does_not_care() {
    let position = "............/B...A......../A..........b a 44";
    assert!(favourites(Baseline::Greedy, position).len() > 1);
    let fled = "............/B...........A/A..........b a -";
    assert_eq!(favourites(Baseline::Material, position), [fled]);
}

#[test]
fn the_engine_beats_greedy_under_every_rule_set() {
    for variant in Variant::ALL {
        let level = Player::Level(Level::new(4).unwrap());
        let wins = against_greedy(level, variant, Model::shipped(variant.boat), 100);
        assert!(wins.mean - wins.margin > 0.55, "{variant:?}: {wins}");
    }
}

#[test]
fn an_estimate_has_a_95_percent_interval() {
    let coin = Estimate::of((0..10_000).map(|toss| (toss % 2) as f32));
    assert_eq!(coin.to_string(), "50.00% ± 0.98");
}

#[test]
fn the_solver_makes_the_shipped_table() {
    let count = |pegs| endings(Variant::default(), pegs).len();
    assert_eq!((count(2), count(3)), (2_340, 102_060));
    let table = Solution::new(Boat::Daldosa, 3).table();
    assert!(table == include_bytes!("../src/engine/data/daldosa.endings"));
}

#[test]
fn training_learns_and_does_not_depend_on_the_threads() {
    let shipped = Model::shipped(Boat::Daldosa);
    let training = Training {
        endings: &shipped.endings,
        games: 32,
        rate: 0.1,
        seed: 1,
    };
    let [one, three] = [1, 3].map(|threads| on_threads(threads, || training.run(None, |_, _| ())));
    assert!(one.to_bytes() == three.to_bytes());

    let chance = |text: &str| {
        let position: Position = text.parse().unwrap();
        one.chance(&position.board(), position.side())
    };
    let ahead = chance("..........aa/A...A...B..../............ a -");
    let behind = chance("..........aa/A...A...B..../............ b -");
    assert!(ahead > behind + 0.1, "{ahead} {behind}");
}

#[test]
fn a_taught_net_is_narrow_and_does_not_depend_on_the_threads() {
    let teaching = Teaching {
        teacher: Model::shipped(Boat::Daldosa),
        width: 4,
        grain: 2,
        games: 256,
        seed: 1,
    };
    let [one, three] = [1, 3].map(|threads| on_threads(threads, || teaching.run().0));
    assert!(one.to_bytes() == three.to_bytes());
    let first_row = Vec::from_iter(one.weights().take(128));
    assert!(first_row[4..].iter().all(|&weight| weight == 0));
    assert!(one.weights().any(|weight| weight != 0) && one.weights().all(|weight| weight % 2 == 0));
}

#[test]
fn rollouts_find_that_a_random_player_loses_much_in_each_game() {
    let series = Match {
        players: [Player::Baseline(Baseline::Random); 2],
        variant: Variant::default(),
        model: Model::shipped(Boat::Daldosa),
        games: 2,
        seed: 1,
    };
    let printed = Losses::of(&series, None, 32).unwrap().to_string();
    let least = printed
        .rsplit_once("per game ")
        .unwrap()
        .1
        .split_once('%')
        .unwrap()
        .0;
    assert!(least.parse::<f32>().unwrap() > 20.0, "{printed}");
}
