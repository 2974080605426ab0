//! What the engine knows about one board: a net, and the ending table.

use std::sync::OnceLock;

use super::{Endings, Net};
use crate::rules::{Board, Boat, Side};

pub struct Model {
    pub net: Net,
    pub endings: Endings,
}

impl Model {
    /// The model that is built into the library. It is unpacked at its first use.
    pub fn shipped(boat: Boat) -> &'static Model {
        static DALDOSA: OnceLock<Model> = OnceLock::new();
        static DALDOS: OnceLock<Model> = OnceLock::new();
        let (model, net, endings): (_, &[u8], &[u8]) = match boat {
            Boat::Daldosa => (
                &DALDOSA,
                include_bytes!("data/daldosa.net"),
                include_bytes!("data/daldosa.endings"),
            ),
            Boat::Daldos => (
                &DALDOS,
                include_bytes!("data/daldos.net"),
                include_bytes!("data/daldos.endings"),
            ),
        };
        model.get_or_init(
            || match (Net::from_bytes(net), Endings::from_bytes(endings)) {
                (Ok(net), Ok(endings)) => Model { net, endings },
                (Err(error), _) | (_, Err(error)) => panic!("built with bad engine data: {error}"),
            },
        )
    }

    /// The winning chance of `side`, which is to throw or has won, where it is known exactly.
    #[inline]
    pub fn exact(&self, board: &Board, side: Side) -> Option<f32> {
        if board.has_lost(side.other()) {
            return Some(1.0);
        }
        self.endings.chance(board, side)
    }
}
