//! The puzzles that the site ships.

use std::collections::HashSet;

use daldosa::engine::{Engine, Sieve};
use daldosa::rules::{Dice, Position, Variant};
use serde_json::{Value, json};

fn puzzles() -> Vec<(Position, Value)> {
    let file: Value =
        serde_json::from_str(include_str!("../www/chunks/coach/puzzles.json")).unwrap();
    assert_eq!(file["version"], 1);
    let position = |puzzle: &Value| puzzle["position"].as_str().unwrap().parse().unwrap();
    let puzzles = file["puzzles"].as_array().unwrap().iter();
    puzzles
        .map(|puzzle| (position(puzzle), puzzle.clone()))
        .collect()
}

#[test]
fn every_puzzle_still_has_its_one_best_play() {
    let mut engine = Engine::new();
    for (position, puzzle) in puzzles() {
        assert_eq!(position.variant(), Variant::default());
        assert!(matches!(position.dice(), Some(Dice::Both(_))), "{position}");
        let hint = engine.hint(&position).unwrap();
        assert_eq!(hint.moves.len(), 2, "{position}");
        assert_eq!(puzzle["moves"], json!(hint.moves), "{position}");
        #[cfg(feature = "serde")]
        assert_eq!(puzzle["reasons"], json!(hint.reasons), "{position}");
        let ranked = engine.search(&position).rank(&position, &[Sieve::ALL]);
        assert!(ranked[0].chance - ranked[1].chance >= 0.04, "{position}");
    }
}

#[test]
fn there_is_a_different_board_for_every_day_of_the_year() {
    let boards: HashSet<_> = puzzles()
        .iter()
        .map(|(position, _)| {
            let (board, side) = (position.board(), position.side());
            [side, side.other()].map(|side| (board.pegs(side), board.asleep(side)))
        })
        .collect();
    assert!(boards.len() >= 366, "{}", boards.len());
}

#[test]
fn the_puzzles_are_of_many_kinds() {
    let puzzles = puzzles();
    let kinds = (puzzles.iter()).filter_map(|(_, puzzle)| puzzle["why"]["principle"].as_str());
    let quiet = kinds
        .clone()
        .filter(|kind| !["hunt", "feed"].contains(kind))
        .count();
    assert!(quiet >= puzzles.len() / 3, "only {quiet} are not captures");
    assert_eq!(kinds.collect::<HashSet<_>>().len(), 6);
}

#[test]
fn each_principle_has_a_set_from_easy_to_hard() {
    let puzzles = puzzles();
    for principle in ["hunt", "feed", "wake", "shelter", "aim", "wait"] {
        let set = (puzzles.iter()).filter(|(_, puzzle)| puzzle["why"]["principle"] == principle);
        let hardness = Vec::from_iter(set.map(|(_, puzzle)| puzzle["hardness"].as_f64().unwrap()));
        assert!(hardness.len() >= 20, "{principle}: {}", hardness.len());
        assert!(hardness.iter().any(|&it| it < 2.0), "{principle}");
        assert!(hardness.iter().any(|&it| it > 3.5), "{principle}");
    }
}

#[test]
#[cfg(feature = "cli")]
fn a_search_for_one_principle_finds_only_that() {
    use daldosa::engine::{Level, Model};
    use daldosa::lab::arena::{Match, Player};
    use daldosa::lab::puzzles::{Topic, find_about};

    let games = Match {
        players: [Player::Level(Level::new(4).unwrap()); 2],
        variant: Variant::default(),
        model: Model::shipped(daldosa::rules::Boat::Daldosa),
        games: 200,
        seed: 3,
    };
    let found = find_about(&games, 2, Some("wait".parse().unwrap()));
    let principles = Vec::from_iter(found.iter().map(|it| json!(it)["why"]["principle"].take()));
    assert_eq!(principles, ["wait", "wait"]);
    assert!("dawdle".parse::<Topic>().is_err());
}

/// Progress is stored by number, and a date's puzzle is found by it.
#[test]
fn published_puzzles_keep_their_places() {
    let first: Vec<&str> = include_str!("data/version-1/puzzles.txt").lines().collect();
    let now: Vec<String> = puzzles()
        .iter()
        .map(|(position, _)| position.to_string())
        .collect();
    assert_eq!(now[..first.len()], first);
}
