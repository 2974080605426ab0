//! The positions on the page "How to win" show what it says that they show.

// The library keeps the principles private.
#[path = "../src/engine/principles.rs"]
mod principles;

use daldosa::engine::{CHANCE_DEPTH, Engine, Level};
use daldosa::rules::{self, Position, Side};
use principles::Principle;
use serde_json::{Value, json};

/// A play is clearly worse if it loses this much winning chance.
const CLEAR: f32 = 0.04;

struct Example {
    principle: Principle,
    thrown: Position,
    /// What the two plays leave.
    best: Position,
    other: Position,
    hits: Value,
}

fn chapter(principle: Principle) -> Value {
    let file: Value = serde_json::from_str(include_str!("../www/reading/examples.json")).unwrap();
    file[format!("{principle:?}").to_lowercase()].clone()
}

fn examples(kind: &str) -> [Example; 6] {
    Principle::ALL.map(|principle| {
        let entry = &chapter(principle)[kind];
        let text = |key: &str| entry[key].as_str().unwrap();
        let thrown: Position = text("position").parse().unwrap();
        let play = |at: Position, word: &str| at.play(word.parse().unwrap()).unwrap();
        let after = |key| text(key).split(' ').fold(thrown, play);
        Example {
            principle,
            thrown,
            best: after("best"),
            other: after("other"),
            hits: entry["hits"].clone(),
        }
    })
}

impl Example {
    fn points(&self, after: &Position) -> i32 {
        self.principle.points(&self.thrown, after)
    }

    /// What every other play leaves.
    fn rivals(&self) -> impl Iterator<Item = Position> {
        let plays = self.thrown.plays().into_iter();
        plays.map(|play| play.after).filter(|&it| it != self.best)
    }

    fn assert_clearly_worse(&self, engine: &mut Engine, rival: &Position) {
        let search = engine.search(&self.thrown);
        let mut chance = |after| search.rate(after, Side::A, CHANCE_DEPTH);
        let loss = chance(&self.best) - chance(rival);
        assert!(loss >= CLEAR, "{}: {rival} loses {loss}", self.thrown);
    }
}

#[test]
fn every_play_shown_is_the_engines_own_and_its_hits_are_counted_right() {
    let mut engine = Engine::new();
    for example in ["holds", "fails", "exercise"]
        .into_iter()
        .flat_map(examples)
    {
        let thrown = example.thrown;
        assert_eq!(thrown.side(), Side::A, "the reader has the red pegs");
        let moves = engine.best(&thrown, Level::STRONGEST, 0).unwrap();
        let after = moves.iter().fold(thrown, |at, &it| at.play(it).unwrap());
        assert_eq!(after, example.best, "{thrown}");
        assert!(example.rivals().any(|it| it == example.other), "{thrown}");

        let hits = |after| Principle::Shelter.count(&thrown, after);
        let counted = json!({ "best": hits(&example.best), "other": hits(&example.other) });
        assert!(
            example.hits.is_null() || example.hits == counted,
            "{thrown}"
        );
    }
}

#[test]
fn where_a_principle_holds_it_singles_out_the_one_good_play() {
    let mut engine = Engine::new();
    for example in ["holds", "exercise"].into_iter().flat_map(examples) {
        for rival in example.rivals() {
            let follows = example.points(&example.best) > example.points(&rival);
            assert!(follows, "{}: {rival}", example.thrown);
            example.assert_clearly_worse(&mut engine, &rival);
        }
    }
}

#[test]
fn where_a_principle_fails_every_play_that_follows_it_better_is_clearly_worse() {
    let mut engine = Engine::new();
    for example in examples("fails") {
        let follows = |after: &Position| example.points(after) > example.points(&example.best);
        assert!(follows(&example.other), "{}", example.thrown);
        for rival in example.rivals().filter(follows) {
            example.assert_clearly_worse(&mut engine, &rival);
        }
    }
}

#[test]
fn the_table_has_the_books_own_points() {
    for example in examples("holds") {
        let principle = example.principle;
        let each = chapter(principle)["points"].as_i64().unwrap();
        let per = if principle == Principle::Aim { 2 } else { 1 };
        for after in [example.best, example.other] {
            let count = i64::from(principle.count(&example.thrown, &after) / per);
            assert_eq!(i64::from(example.points(&after)), each * count);
        }
    }
}
