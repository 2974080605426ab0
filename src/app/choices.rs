//! What a position offers a player who points at pegs and holes.

use super::figure::{path, path_of};
use super::{Refusal, Target};
use crate::rules::{Hole, Move, Play, Position};

/// The pegs that can move.
pub(super) fn movable(position: &Position) -> Vec<Hole> {
    let mut holes = Vec::new();
    for legal in position.legal_moves() {
        if !holes.contains(&legal.from) {
            holes.push(legal.from);
        }
    }
    holes
}

/// The next move, when the player has no say in it.
pub(super) fn forced_move(position: &Position) -> Option<Move> {
    let moves = position.legal_moves();
    moves
        .first()
        .copied()
        .filter(|_| moves.len() == 1 || position.is_forced())
}

/// Where a peg can go.
pub(super) fn targets(position: &Position, from: Hole) -> Vec<Target> {
    let mut targets = Vec::new();
    for legal in position
        .legal_moves()
        .into_iter()
        .filter(|legal| legal.from == from)
    {
        targets.push(Target {
            hole: legal.to,
            path: path_of(position, legal),
            dice: Vec::from_iter(position.die_between(from, legal.to)),
            captures: legal.captures,
        });
    }
    if let Some(run) = Run::of(position, from).filter(|run| !run.order_matters) {
        let way = path(
            position.board().boat(),
            position.side(),
            from,
            run.moves[1].to,
        );
        targets.push(Target {
            hole: run.moves[1].to,
            path: way.unwrap_or_default(),
            dice: run
                .moves
                .iter()
                .filter_map(|leg| position.die_between(leg.from, leg.to))
                .collect(),
            captures: run.moves.iter().any(|leg| leg.captures),
        });
    }
    targets
}

/// The move, or the two moves, that take a peg to a hole.
pub(super) fn moves_to(position: &Position, from: Hole, to: Hole) -> Result<Vec<Move>, Refusal> {
    match Run::of(position, from).filter(|run| run.moves[1].to == to) {
        Some(run) if run.order_matters => Err(Refusal::OrderMatters),
        Some(run) => Ok(run.moves.to_vec()),
        None => Ok(vec![position.find_move(from, to)?]),
    }
}

/// One peg playing both dice.
struct Run {
    moves: [Move; 2],
    order_matters: bool,
}

impl Run {
    fn of(position: &Position, from: Hole) -> Option<Run> {
        let is_run = |play: &Play| matches!(play.moves[..], [one, two] if two.from == one.to);
        let mut plays = position.plays();
        plays.retain(|play| {
            let wins_at_once = play.moves.len() == 1 && play.after.winner().is_some();
            play.moves[0].from == from && (is_run(play) || wins_at_once)
        });
        let run = plays.iter().find(|play| is_run(play))?;
        let order_matters = plays.iter().any(|play| play.after != run.after);
        Some(Run {
            moves: [run.moves[0], run.moves[1]],
            order_matters,
        })
    }
}
