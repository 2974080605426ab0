//! Why an intent or a figure is turned down.

use crate::rules::{Cause, Hole, Illegal, NotationError};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{0}")]
    Illegal(#[from] Illegal),
    #[error("{0}")]
    Notation(#[from] NotationError),
    #[error("it is not this player's turn")]
    NotYourTurn,
    #[error("choose a peg first")]
    NoPegChosen,
    #[error("the order of the dice matters here, so play one at a time")]
    OrderMatters,
    #[error("there is no move to undo")]
    NothingToUndo,
    #[error("this game is only on show, and cannot be played")]
    OnShow,
    #[error("no route leads to {0} from the start of that arrow")]
    NoRoute(Hole),
}

impl Cause for Refusal {
    fn key(&self) -> &'static str {
        match self {
            Refusal::Illegal(why) => why.key(),
            Refusal::Notation(why) => why.key(),
            Refusal::NotYourTurn => "illegal-not-your-turn",
            Refusal::NoPegChosen => "illegal-no-peg-chosen",
            Refusal::OrderMatters => "illegal-order-matters",
            Refusal::NothingToUndo => "illegal-nothing-to-undo",
            Refusal::OnShow => "illegal-on-show",
            Refusal::NoRoute(_) => "notation-no-route",
        }
    }

    fn subject(&self) -> String {
        match self {
            Refusal::Illegal(why) => why.subject(),
            Refusal::Notation(why) => why.subject(),
            Refusal::NoRoute(hole) => hole.to_string(),
            _ => String::new(),
        }
    }
}
