//! The [`Reason`]s of the public [`Hint`](super::Hint), kept as released for other programs. The game
//! itself explains by `principles.rs`.

use std::cmp::Reverse;

use super::{Rated, Reason};
use crate::rules::{Board, Dice, Position, Side, Throw};

/// A smaller difference, in throws of the 16, is not worth a mention.
const TELLING_LEAD: u8 = 2;
/// A play that more throws can hit is not called safe, however bad the others are.
const HIGHEST_RISK: u8 = 12;

/// What speaks for the play that leaves `after`, among all the `ranked` plays.
pub(super) fn reasons(position: &Position, after: &Position, ranked: &[Rated]) -> Vec<Reason> {
    let others: Vec<Facts> = ranked
        .iter()
        .filter(|rated| rated.play.after != *after)
        .map(|rated| Facts::of(rated.play.after.board(), position.side()))
        .collect();
    compare(position, after, &others)
}

/// What speaks for the play that leaves `after`, and not for the one that leaves `worse`.
pub(super) fn reasons_over(position: &Position, after: &Position, worse: &Position) -> Vec<Reason> {
    let worse = Facts::of(worse.board(), position.side());
    let instead = worse.risk;
    let mut reasons = compare(position, after, &[worse]);
    for reason in &mut reasons {
        // A third play may be safer than both, and the worse one may have escaped some throws too.
        if let Reason::LeastRisk { throws }
        | Reason::Escapes {
            left: throws @ 1.., ..
        } = *reason
        {
            *reason = Reason::LessRisk { throws, instead };
        }
    }
    reasons
}

/// Begins with any capture, and goes on with what the first of the `others` can least match.
fn compare(position: &Position, after: &Position, others: &[Facts]) -> Vec<Reason> {
    use Reason::*;

    if after.winner().is_some() {
        return vec![Wins];
    }
    let side = position.side();
    // After a double X the enemy does not throw next, so its throws say little.
    let enemy_is_next = after.side() != side;
    let before = Facts::of(position.board(), side);
    let after = Facts::of(after.board(), side);
    // A forced play can only be compared with standing still.
    let forced = others.is_empty();
    let others = match forced {
        true => std::slice::from_ref(&before),
        false => others,
    };
    let rival = &others[0];

    let taken = before.enemies - after.enemies;
    let captures = others.iter().any(|other| other.enemies > after.enemies);
    let woken = before.sleepers - after.sleepers;
    let wakes = others.iter().any(|other| other.sleepers > after.sleepers);
    let raids = after.raiders > before.raiders
        && after.raided > 0
        && others.iter().any(|other| other.raiders <= before.raiders);
    let threatens = after.threat >= rival.threat + TELLING_LEAD;
    let holds_back = after.waiting > rival.waiting && after.sleepers == rival.sleepers;
    let (count, throws) = (after.raided, after.threat);
    // Each reason is weighed by how far it sets the play apart, in throws or the like of them.
    let mut found = [
        (u8::MAX, captures.then_some(Captures { count: taken })),
        (
            rival.risk.saturating_sub(after.risk),
            safety(before.risk, after.risk, others).filter(|_| enemy_is_next),
        ),
        (
            count * u8::from(after.raiders > rival.raiders),
            raids.then_some(Raids { count }),
        ),
        (
            4 * rival.sleepers.saturating_sub(after.sleepers),
            wakes.then_some(Wakes { count: woken }),
        ),
        (
            throws.saturating_sub(rival.threat) / 2,
            threatens.then_some(Threatens { throws }),
        ),
    ];
    found.sort_by_key(|&(weight, _)| Reverse(weight));

    let mut reasons = Vec::from_iter(forced.then_some(Forced));
    reasons.extend(found.into_iter().filter_map(|(_, reason)| reason));
    if reasons.is_empty() {
        // Holding back is mostly a by-product of another aim, so it comes only alone.
        reasons.push(if holds_back { HoldsBack } else { BestPlaced });
    }
    reasons
}

/// Safety counts if the play is safer than the first of the `others`, or the safest of them all.
fn safety(risk_before: u8, risk: u8, others: &[Facts]) -> Option<Reason> {
    let instead = others[0].risk;
    // Down to no risk at all, even one throw tells.
    let lead = if risk == 0 { 1 } else { TELLING_LEAD };
    let riskier = |other: &Facts| risk <= HIGHEST_RISK && other.risk >= risk + lead;
    let safest = others.iter().all(|other| other.risk >= risk) && others.iter().any(riskier);
    (safest || riskier(&others[0])).then_some(match (risk_before.saturating_sub(risk), risk) {
        (throws @ 1.., left) => Reason::Escapes { throws, left },
        (_, 0) => Reason::KeepsSafe,
        (_, throws) if safest => Reason::LeastRisk { throws },
        (_, throws) => Reason::LessRisk { throws, instead },
    })
}

/// What can be counted on a board, for one side.
struct Facts {
    enemies: u8,
    sleepers: u8,
    waiting: u8,
    raiders: u8,
    /// The sleepers that lie ahead of its hindmost raider.
    raided: u8,
    risk: u8,
    threat: u8,
}

impl Facts {
    fn of(board: Board, side: Side) -> Facts {
        let (boat, count) = (board.boat(), |pegs: u64| pegs.count_ones() as u8);
        let home = Board::start(board.variant()).pegs(side);
        let raiders = board.pegs(side) & boat.mirror(home);
        let prey = boat.mirror(board.asleep(side.other()));
        Facts {
            enemies: board.count(side.other()),
            sleepers: count(board.asleep(side)),
            waiting: count(board.awake(side) & home),
            raiders: count(raiders),
            raided: count(prey.unbounded_shr(raiders.trailing_zeros())),
            risk: capturing_throws(board, side.other()),
            threat: capturing_throws(board, side),
        }
    }
}

/// With how many of the 16 throws a side could capture.
fn capturing_throws(board: Board, side: Side) -> u8 {
    let captures = |throw: &Throw| {
        let mut any = false;
        board.for_each_play(side, Dice::Both(*throw), |_, after| {
            any |= after.pegs(side.other()) != board.pegs(side.other());
        });
        any
    };
    Throw::ALL
        .into_iter()
        .filter(captures)
        .map(Throw::ways)
        .sum()
}
