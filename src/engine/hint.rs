//! The best play, and what can be said for it.

use super::reasons::{reasons, reasons_over};
use super::{CHANCE_DEPTH, Search, Sieve, names};
use crate::rules::{Illegal, Play, Position};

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

/// Something that a play does and another play does not, if there is another. Throws are counted
/// among the 16 ways that two dice can fall. In a review, the "next best play" is the one made,
/// if that was worse.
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
        if let Some(best) = ranked.first() {
            let reasons = reasons(position, &best.play.after, &ranked);
            return Ok(Hint::of(search, position, &best.play, reasons));
        }
        let after = position.pass()?;
        Ok(Hint {
            moves: Vec::new(),
            after: after.to_string(),
            chance: search.rate(&after, position.side(), CHANCE_DEPTH),
            reasons: vec![Reason::LostThrow],
        })
    }

    /// The best play, once the dice have been played to `made`. If that was as good, it is the
    /// one explained. If not, only what it lacks counts as a reason.
    pub(crate) fn in_hindsight(
        search: &mut Search,
        position: &Position,
        made: &Position,
    ) -> Option<Hint> {
        let ranked = search.rank(position, Sieve::strongest(&position.board()));
        let best = &ranked.first()?.play;
        let mut chance = |after| search.rate(after, position.side(), CHANCE_DEPTH);
        let as_good = chance(made) >= chance(&best.after);
        let (play, reasons) = match ranked.iter().find(|rated| rated.play.after == *made) {
            Some(rated) if as_good => (&rated.play, reasons(position, made, &ranked)),
            _ => (best, reasons_over(position, &best.after, made)),
        };
        Some(Hint::of(search, position, play, reasons))
    }

    fn of(search: &mut Search, position: &Position, play: &Play, reasons: Vec<Reason>) -> Hint {
        Hint {
            moves: names(&play.moves),
            after: play.after.to_string(),
            chance: search.rate(&play.after, position.side(), CHANCE_DEPTH),
            reasons,
        }
    }
}
