//! The rules: holes, dice, positions, legal moves, and why a move is illegal.
//!
//! A [`Board`] is the pegs, and holds the one move generator. A [`Position`] adds whose turn it
//! is and which dice are left, and checks every move that it is given.

mod arrangement;
mod board;
mod danger;
mod dice;
mod hole;
mod illegal;
mod notation;
mod perft;
mod plays;
mod position;
mod variant;

pub(crate) use arrangement::Arrangement;
pub use board::{Board, BoardError, Peg, Steps};
pub use dice::{Dice, DiceCup, Die, Throw};
pub use hole::{Hole, Row, Side};
pub use illegal::{Cause, Illegal};
pub use notation::NotationError;
pub(crate) use notation::{excerpt, is_dash, is_invisible};
pub use perft::perft;
pub use plays::Hop;
pub use position::{Move, Play, Position};
pub use variant::{Boat, Ending, Variant};
