//! What the engine knows about one board.

use std::sync::OnceLock;

use super::duel::is_duel;
use super::{DataError, Endings, Net};
use crate::rules::{Board, Boat, Side};

#[derive(Clone)]
pub struct Model {
    pub net: Net,
    /// Takes over from `net` with two pegs a side in the standard game.
    pub duel: Option<Net>,
    pub endings: Endings,
}

impl Model {
    /// The model that is built into the library. It is unpacked at its first use.
    pub fn shipped(boat: Boat) -> &'static Model {
        static DALDOSA: OnceLock<Model> = OnceLock::new();
        static DALDOS: OnceLock<Model> = OnceLock::new();
        let model = match boat {
            Boat::Daldosa => &DALDOSA,
            Boat::Daldos => &DALDOS,
        };
        model.get_or_init(|| Model::unpack(boat).expect("the built-in data is sound"))
    }

    fn unpack(boat: Boat) -> Result<Model, DataError> {
        Ok(match boat {
            Boat::Daldosa => Model {
                net: Net::from_bytes(include_bytes!("data/daldosa.net"))?,
                duel: Some(Net::from_bytes(include_bytes!("data/duel.net"))?),
                endings: Endings::from_bytes(include_bytes!("data/daldosa.endings"))?,
            },
            Boat::Daldos => Model {
                net: Net::from_bytes(include_bytes!("data/daldos.net"))?,
                duel: None,
                endings: Endings::from_bytes(include_bytes!("data/daldos.endings"))?,
            },
        })
    }

    /// The winning chance of `side`, which is to throw or has won, where it is known exactly.
    #[inline]
    pub fn exact(&self, board: &Board, side: Side) -> Option<f32> {
        if board.has_lost(side.other()) {
            return Some(1.0);
        }
        self.endings.chance(board, side)
    }

    /// The winning chance of `side`, which is to throw, by the net that knows the board best.
    #[inline]
    pub fn estimate(&self, board: &Board, side: Side) -> f32 {
        let duel = self.duel.as_ref().filter(|_| is_duel(board));
        duel.unwrap_or(&self.net).chance(board, side)
    }
}
