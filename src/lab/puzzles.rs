//! Positions from self-play in which one play is clearly the best.

use std::cmp::Ordering;

use serde::Serialize;

use super::arena::Match;
use super::baseline::Baseline;
use crate::engine::{CHANCE_DEPTH, Hint, Principle, Rated, Reason, Search, Sieve, Why};
use crate::rules::Position;

const VERSION: u32 = 1;
/// Any other play loses at least this much chance, which a review would call bad.
pub const CLEAR_LEAD: f32 = 0.04;
const FEWEST_PLAYS: usize = 3;
/// A puzzle is more fun while the game is open.
const OPEN_GAME: std::ops::Range<f32> = 0.25..0.9;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Puzzle {
    position: String,
    moves: Vec<String>,
    chance: f32,
    /// Kept for programs that read the list. The game reads `why`.
    reasons: Vec<Reason>,
    why: Why,
    hardness: f32,
    runner_up: RunnerUp,
    /// Each side's pegs and sleepers, the thrower's first, so that a mirror image has the same.
    #[serde(skip)]
    pegs: [(u64, u64); 2],
    #[serde(skip)]
    theme: Theme,
}

#[derive(Serialize)]
struct RunnerUp {
    chance: f32,
}

/// What a puzzle is about.
#[derive(Clone, Copy, PartialEq)]
struct Theme {
    /// How the best play's captures compare with the most that another play makes.
    captures: Ordering,
    principle: Option<Principle>,
}

/// One principle to look for, read from its name in the list, such as `wait`.
#[derive(Clone, Copy)]
pub struct Topic(Principle);

impl std::str::FromStr for Topic {
    type Err = String;

    fn from_str(text: &str) -> Result<Topic, String> {
        let names = Principle::ALL.map(|it| format!("{it:?}").to_lowercase());
        let at = names.iter().position(|name| name == text);
        at.map(|at| Topic(Principle::ALL[at]))
            .ok_or_else(|| format!("the principles are {}", names.join(", ")))
    }
}

impl Topic {
    fn puzzle_at(self, search: &mut Search, position: &Position) -> Option<Puzzle> {
        // The net alone rules out most positions, which saves searching them.
        let [best, second, ..] = &search.rank(position, &[])[..] else {
            return None;
        };
        let why = Why::over(position, &best.play.after, &[second.play.after]);
        if why.principle != Some(self.0) {
            return None;
        }
        Puzzle::at(search, position).filter(|it| it.why.principle == Some(self.0))
    }
}

/// Up to `count` puzzles on different boards, from as many themes as can be, easiest first.
pub fn find(games: &Match, count: usize) -> Vec<Puzzle> {
    find_about(games, count, None)
}

/// As [`find`]. With a `topic`, all are about that, and their themes are the numbers of pegs.
pub fn find_about(games: &Match, count: usize, topic: Option<Topic>) -> Vec<Puzzle> {
    let by_game = games.each_game(|search, steps| {
        let found = steps.iter().filter_map(|step| match topic {
            Some(topic) => topic.puzzle_at(search, &step.position()),
            None => Puzzle::at(search, &step.position()),
        });
        let found = found.filter(|it| it.why.principle.is_some() && it.moves.len() == 2);
        found.max_by(|one, other| one.hardness.total_cmp(&other.hardness))
    });

    // Each theme gives its first puzzle before any gives its second.
    let mut found: Vec<(usize, Puzzle)> = Vec::new();
    for puzzle in by_game.into_iter().flatten() {
        if found.iter().any(|(_, other)| other.pegs == puzzle.pegs) {
            continue;
        }
        let alike = found.iter().filter(|(_, other)| match topic {
            // Or nearly all would be duels of a few pegs.
            Some(_) => other.peg_count() == puzzle.peg_count(),
            None => other.theme == puzzle.theme,
        });
        found.push((alike.count(), puzzle));
    }
    found.sort_by_key(|(turn, _)| *turn);
    let mut puzzles: Vec<Puzzle> = found.into_iter().take(count).map(|found| found.1).collect();
    puzzles.sort_by(|one, other| one.hardness.total_cmp(&other.hardness));
    puzzles
}

/// The puzzles as JSON, one to a line.
pub fn to_json(puzzles: &[Puzzle]) -> serde_json::Result<String> {
    let lines: Vec<String> = puzzles
        .iter()
        .map(serde_json::to_string)
        .collect::<Result<_, _>>()?;
    let lines = lines.join(",\n");
    Ok(format!(
        "{{\"version\":{VERSION},\"puzzles\":[\n{lines}\n]}}\n"
    ))
}

impl Puzzle {
    /// The puzzle in a position, if one play is clearly the best.
    #[doc(hidden)]
    pub fn at(search: &mut Search, position: &Position) -> Option<Puzzle> {
        let (board, side, dice) = (position.board(), position.side(), position.dice()?);
        let ranked = clear_ranking(search, position)?;
        let (best, others) = ranked.split_first()?;
        let hint = Hint::new(search, position).ok()?;
        if hint.after != best.play.after.to_string() {
            return None;
        }
        // What the next best play lacks is what the puzzle is about.
        let why = Why::over(position, &best.play.after, &[others[0].play.after]);

        let captures = |rated: &Rated| rated.play.moves.iter().filter(|hop| hop.captures).count();
        let theme = Theme {
            captures: captures(best).cmp(&others.iter().map(captures).max()?),
            principle: why.principle,
        };
        // It is harder with more plays to weigh, and when simple players miss it.
        let misled = [Baseline::Greedy, Baseline::Material].map(|player| {
            let picks = player.favourites(&board, side, dice);
            1.0 - f32::from(picks.contains(&best.play.after.board())) / picks.len() as f32
        });
        let declines = f32::from(theme.captures == Ordering::Less);
        let hardness = (ranked.len() as f32).sqrt() / 2.0 + misled[0] + misled[1] + declines;

        let rounded = |chance: f32| (chance * 1000.0).round() / 1000.0;
        let runner_up = RunnerUp {
            chance: rounded(search.rate(&others[0].play.after, side, CHANCE_DEPTH)),
        };
        Some(Puzzle {
            position: position.to_string(),
            moves: hint.moves,
            chance: rounded(hint.chance),
            reasons: hint.reasons,
            why,
            hardness: rounded(hardness),
            runner_up,
            pegs: [side, side.other()].map(|side| (board.pegs(side), board.asleep(side))),
            theme,
        })
    }

    fn peg_count(&self) -> u32 {
        self.pegs.iter().map(|(pegs, _)| pegs.count_ones()).sum()
    }
}

/// The plays, best first, if the same one leads clearly at every depth up to three throws.
fn clear_ranking(search: &mut Search, position: &Position) -> Option<Vec<Rated>> {
    let sieves = [Sieve::ALL, Sieve::ALL, Sieve::new(3, 1.0)];
    let mut ranked: Vec<Rated> = Vec::new();
    for depth in 0..=sieves.len() {
        let deeper = search.rank(position, &sieves[..depth]);
        let clear = deeper.len() >= FEWEST_PLAYS
            && OPEN_GAME.contains(&deeper[0].chance)
            && deeper[0].chance - deeper[1].chance >= CLEAR_LEAD
            && ranked
                .first()
                .is_none_or(|best| best.play == deeper[0].play);
        ranked = clear.then_some(deeper)?;
    }
    Some(ranked)
}
