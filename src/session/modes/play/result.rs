//! What the card at the end of a game says.

use crate::app::ActiveGame;
use crate::boundary::{apply, to_js};
use crate::engine::Level;
use crate::record::{Action, Game};
use crate::rules::{Ending, Side};

/// A winner who was this many pegs behind has made a comeback.
const COMEBACK: u8 = 3;
/// In a shorter game, to lose no peg is no feat.
const REAL_GAME: usize = 10;

#[apply(to_js)]
pub(crate) struct ResultView {
    pub winner: Side,
    /// Won against the computer, with help.
    pub helped: bool,
    pub story: Story,
    /// The hole of the winning peg, which the card leaves in view.
    pub last_hole: Option<String>,
    /// The games that sides a and b have won against each other, this one included.
    pub score: [u32; 2],
    pub next_level: Option<u8>,
    /// The game, if the coach is to say a word about it.
    pub record: Option<String>,
}

/// The most notable thing about a finished game.
#[apply(to_js)]
#[serde(tag = "kind")]
pub(crate) enum Story {
    Resigned,
    /// The pegs of the winner and the loser, when the winner was furthest behind.
    Comeback {
        own: u8,
        other: u8,
    },
    /// The winner lost no peg.
    Flawless,
    /// The winner had no peg to spare.
    Narrow,
    Plain {
        pegs: u8,
        throws: usize,
    },
}

impl Story {
    pub(super) fn of(game: &Game, winner: Side) -> Story {
        let pegs_at = |moments| {
            let board = game.position_at(moments).board();
            (board.count(winner), board.count(winner.other()))
        };
        let (all, throws) = (game.moments().len(), game.turns().len());
        let worst = (0..all)
            .map(pegs_at)
            .max_by_key(|&(own, other)| other.saturating_sub(own));
        let (pegs, _) = pegs_at(all);
        let fewest = if game.start().variant().ending == Ending::Short {
            2
        } else {
            1
        };
        match worst {
            _ if game.resigned().is_some() => Story::Resigned,
            Some((own, other)) if other >= own + COMEBACK => Story::Comeback { own, other },
            _ if throws >= REAL_GAME && pegs == pegs_at(0).0 => Story::Flawless,
            _ if pegs == fewest => Story::Narrow,
            _ => Story::Plain { pegs, throws },
        }
    }
}

impl ResultView {
    pub(super) fn of(active: &ActiveGame, score: [u32; 2], is_kept: bool) -> Option<ResultView> {
        let (game, winner) = (active.game(), active.game().winner()?);
        let last_hole = match game.moments().last().map(|moment| moment.action) {
            Some(Action::Move(played)) if game.resigned().is_none() => Some(played.to.to_string()),
            _ => None,
        };
        Some(ResultView {
            winner,
            helped: active.is_helped() && active.seating().visitor() == Some(winner),
            story: Story::of(game, winner),
            last_hole,
            score,
            next_level: next_level(active).map(Level::number),
            // The coach is a large download, which an article's one-off game should not make.
            record: (is_kept && active.seating().visitor().is_some()).then(|| game.to_string()),
        })
    }
}

/// The level after the one that the player has just beaten.
pub(super) fn next_level(active: &ActiveGame) -> Option<Level> {
    let seating = active.seating();
    let beaten = (seating.level()).filter(|_| active.game().winner() == seating.visitor());
    Level::new(beaten?.number() + 1).ok()
}
