//! Adding to a published list of puzzles, whose numbers must not change.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use daldosa::engine::Engine;
use daldosa::lab::puzzles::Puzzle;
use daldosa::rules::Position;
use serde_json::{Value, json};

pub struct KeptPuzzles(Vec<Value>);

impl KeptPuzzles {
    /// Reads a list, and gives each puzzle the explanation that the coach now gives.
    pub fn read(path: &Path) -> Result<KeptPuzzles> {
        let read = || {
            let mut puzzles = puzzles_in(&serde_json::from_slice(&std::fs::read(path)?)?)?;
            let mut engine = Engine::new();
            for puzzle in &mut puzzles {
                let position = position_of(puzzle)?;
                let hint = engine.hint(&position)?;
                ensure!(
                    puzzle["moves"] == json!(hint.moves),
                    "the best play has changed in {position}"
                );
                puzzle["reasons"] = json!(hint.reasons);
                if let Some(fresh) = Puzzle::at(engine.search(&position), &position) {
                    // By way of text, which keeps the numbers short.
                    let fresh: Value = serde_json::to_string(&fresh)?.parse()?;
                    for key in ["why", "hardness"] {
                        puzzle[key] = fresh[key].clone();
                    }
                }
            }
            Ok(KeptPuzzles(puzzles))
        };
        read().with_context(|| format!("cannot use {}", path.display()))
    }

    /// The JSON of these puzzles, and then of those in `found` that have a new board.
    pub fn followed_by(self, found: &str) -> Result<String> {
        let found: Value = serde_json::from_str(found)?;
        let (kept, mut boards, mut lines) = (self.0.len(), HashSet::new(), Vec::new());
        for puzzle in self.0.into_iter().chain(puzzles_in(&found)?) {
            let position = position_of(&puzzle)?;
            let (board, side) = (position.board(), position.side());
            let pegs = [side, side.other()].map(|side| (board.pegs(side), board.asleep(side)));
            if boards.insert(pegs) || lines.len() < kept {
                lines.push(puzzle.to_string());
            }
        }
        let (version, lines) = (&found["version"], lines.join(",\n"));
        Ok(format!(
            "{{\"version\":{version},\"puzzles\":[\n{lines}\n]}}\n"
        ))
    }
}

fn puzzles_in(file: &Value) -> Result<Vec<Value>> {
    let puzzles = file["puzzles"].as_array();
    puzzles.cloned().context("it has no list of puzzles")
}

fn position_of(puzzle: &Value) -> Result<Position> {
    let text = puzzle["position"].as_str();
    Ok(text.context("a puzzle has no position")?.parse()?)
}
