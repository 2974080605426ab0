//! The best play, and what can be said for it.

use std::cmp::Reverse;

use super::{CHANCE_DEPTH, Rated, Search, Sieve, names};
use crate::rules::{Board, Dice, Illegal, Play, Position, Side, Throw};

/// The best way to play the dice.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "boundary", derive(tsify::Tsify))]
pub struct Hint {
    /// The moves in order, such as `m1xm4`; none for a lost throw.
    pub moves: Vec<String>,
    /// The position that they leave.
    pub after: String,
    /// The player's winning chance after them, from 0 to 1.
    pub chance: f32,
    /// The most telling first, and never empty.
    pub reasons: Vec<Reason>,
}

/// Something that a play does. Throws are counted among the 16 ways that two dice can fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "camelCase"))]
#[cfg_attr(feature = "boundary", derive(tsify::Tsify))]
pub enum Reason {
    /// It wins the game.
    Wins,
    /// It captures `count` pegs.
    Captures { count: u8 },
    /// `throws` fewer of the enemy's throws can capture than before it; `left` still can.
    Escapes { throws: u8, left: u8 },
    /// No enemy throw can capture after it, though some could after another play.
    KeepsSafe,
    /// `throws` enemy throws can capture after it. No play allows fewer, and some allow more.
    LeastRisk { throws: u8 },
    /// `throws` enemy throws can capture after it, where the next best play allows `instead`.
    LessRisk { throws: u8, instead: u8 },
    /// It brings a peg into the enemy row, with `count` sleepers ahead of it.
    Raids { count: u8 },
    /// As the board then stands, the player could capture with `throws` throws.
    Threatens { throws: u8 },
    /// It wakes `count` pegs.
    Wakes { count: u8 },
    /// It leaves a woken peg waiting in the home row, which the next best play brings out.
    HoldsBack,
    /// Nothing simple sets it apart: it leaves the pegs best placed for later throws.
    BestPlaced,
    /// There is no other way to play the dice.
    Forced,
    /// No die can be played.
    LostThrow,
}

impl Hint {
    pub fn new(search: &mut Search, position: &Position) -> Result<Hint, Illegal> {
        position.dice_to_play()?;
        let ranked = search.rank(position, Sieve::strongest(&position.board()));
        let (moves, after, reasons) = match &ranked[..] {
            [] => (Vec::new(), position.pass()?, vec![Reason::LostThrow]),
            [best, others @ ..] => (
                names(&best.play.moves),
                best.play.after,
                reasons(position, &best.play, others),
            ),
        };
        Ok(Hint {
            moves,
            after: after.to_string(),
            chance: search.rate(&after, position.side(), CHANCE_DEPTH),
            reasons,
        })
    }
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

/// What speaks for a play, beginning with any capture, and then with what the next best of the
/// `others` can least match.
fn reasons(position: &Position, play: &Play, others: &[Rated]) -> Vec<Reason> {
    use Reason::*;

    if play.after.winner().is_some() {
        return vec![Wins];
    }
    let side = position.side();
    let before = Facts::of(position.board(), side);
    let after = Facts::of(play.after.board(), side);
    let rival = Facts::of(
        others.first().map_or(play, |next| &next.play).after.board(),
        side,
    );

    let (risk, safer) = (after.risk, after.risk < rival.risk);
    let risks = || {
        let boards = others.iter().map(|other| other.play.after.board());
        boards.map(|board| capturing_throws(board, side.other()))
    };
    let safest = risks().all(|other| other >= risk) && risks().any(|other| other > risk);
    let safety = match (before.risk.saturating_sub(risk), risk) {
        // After a double X the enemy does not throw next, so its throws say little.
        _ if play.after.side() == side => None,
        (throws @ 1.., left) => Some(Escapes { throws, left }),
        (_, 0) if safest => Some(KeepsSafe),
        (_, throws) if safest => Some(LeastRisk { throws }),
        (_, throws) => safer.then_some(LessRisk {
            throws,
            instead: rival.risk,
        }),
    };

    let (taken, woken) = (
        before.enemies - after.enemies,
        before.sleepers - after.sleepers,
    );
    let raids = after.raiders > before.raiders && after.raided > 0;
    let threatens = after.threat > before.threat.min(rival.threat);
    let holds_back = after.waiting > rival.waiting && after.sleepers == rival.sleepers;
    let (count, throws) = (after.raided, after.threat);
    // Each reason is weighed by how far it sets the play apart, in throws or the like of them.
    let mut found = [
        (u8::MAX, (taken > 0).then_some(Captures { count: taken })),
        (rival.risk.saturating_sub(risk), safety),
        (
            count * u8::from(after.raiders > rival.raiders),
            raids.then_some(Raids { count }),
        ),
        (
            4 * rival.sleepers.saturating_sub(after.sleepers),
            (woken > 0).then_some(Wakes { count: woken }),
        ),
        (
            throws.saturating_sub(rival.threat) / 2,
            threatens.then_some(Threatens { throws }),
        ),
        (1, holds_back.then_some(HoldsBack)),
    ];
    found.sort_by_key(|&(weight, _)| Reverse(weight));

    let mut reasons = Vec::from_iter(others.is_empty().then_some(Forced));
    reasons.extend(found.into_iter().filter_map(|(_, reason)| reason));
    if reasons.is_empty() {
        reasons.push(BestPlaced);
    }
    reasons
}
