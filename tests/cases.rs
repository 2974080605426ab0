//! The rules against cases computed by other programs.

use daldosa::rules::{Position, perft};

#[test]
fn every_legal_move_and_its_result() {
    for line in include_str!("data/moves.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let position: Position = case["position"].as_str().unwrap().parse().unwrap();
        let mut found = serde_json::Map::new();
        for legal in position.legal_moves() {
            let after = position.play(legal).unwrap().to_string();
            assert!(found.insert(legal.to_string(), after.into()).is_none());
        }
        if let Ok(after) = position.pass() {
            found.insert("-".into(), after.to_string().into());
        }
        assert_eq!(&found, case["moves"].as_object().unwrap(), "{line}");
    }
}

#[test]
fn perft_counts() {
    for line in include_str!("data/perft.txt").lines() {
        let [count, depth, position] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("bad case: {line}");
        };
        let position: Position = position.parse().unwrap();
        let found = perft(position.board(), position.side(), depth.parse().unwrap());
        assert_eq!(found.to_string(), count, "{line}");
    }
}
