//! What the engine knows about one board.

use std::sync::OnceLock;

use super::duel::is_duel;
use super::{DataError, Endings, Level, Net};
use crate::rules::{Board, Boat, Side};

const SOUND: &str = "the built-in data is sound";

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
        let files: &[&[u8]] = match boat {
            Boat::Daldosa => &[
                include_bytes!("data/daldosa.net"),
                include_bytes!("data/daldosa.endings"),
                include_bytes!("data/duel.net"),
            ],
            Boat::Daldos => &[
                include_bytes!("data/daldos.net"),
                include_bytes!("data/daldos.endings"),
            ],
        };
        model.get_or_init(|| Model::unpack(files).expect(SOUND))
    }

    /// What a level plays with. The weak ones have a small net of their own beside the built-in model.
    pub(crate) fn for_level(&self, level: Level) -> &Model {
        static SMALL: [OnceLock<Model>; 2] = [const { OnceLock::new() }; 2];
        let boat = self.endings.boat();
        if !level.is_light() || !std::ptr::eq(self, Model::shipped(boat)) {
            return self;
        }
        let bytes: &[u8] = match boat {
            Boat::Daldosa => include_bytes!("data/daldosa-small.net"),
            Boat::Daldos => include_bytes!("data/daldos-small.net"),
        };
        SMALL[usize::from(boat == Boat::Daldos)]
            .get_or_init(|| Model::unpack(&[bytes]).expect(SOUND))
    }

    /// The files in `data/` that a level needs under some rules, as [`unpack`](Self::unpack) takes them.
    #[cfg(any(feature = "player", test))]
    pub(crate) fn files(variant: crate::rules::Variant, level: Level) -> &'static [&'static str] {
        let all: &[&str] = match (variant.boat, level.is_light()) {
            (Boat::Daldosa, true) => &["daldosa-small.net"],
            (Boat::Daldos, true) => &["daldos-small.net"],
            (Boat::Daldosa, false) => &["daldosa.net", "daldosa.endings", "duel.net"],
            (Boat::Daldos, false) => &["daldos.net", "daldos.endings"],
        };
        // Under the short ending, no game comes to the tables or the duel net.
        match variant.ending {
            crate::rules::Ending::All => all,
            crate::rules::Ending::Short => &all[..1],
        }
    }

    /// A net; then, as far as they are given, its tables and a duel net.
    pub(crate) fn unpack(files: &[&[u8]]) -> Result<Model, DataError> {
        let net = Net::from_bytes(files.first().ok_or(DataError::Damaged)?)?;
        let endings = files.get(1).copied().map(Endings::from_bytes).transpose()?;
        Ok(Model {
            endings: endings.unwrap_or(Endings::none(net.scope().boat())),
            duel: files.get(2).copied().map(Net::from_bytes).transpose()?,
            net,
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Engine, Search};
    use crate::rules::{Position, Variant};

    #[test]
    fn the_files_that_a_browser_fetches_give_the_built_in_answers() {
        let answers = include_str!("../../tests/data/engine-answers.tsv").lines();
        let positions = answers.map(|line| line.split('\t').next().unwrap().parse().unwrap());
        let (positions, mut engine): (Vec<Position>, _) = (positions.collect(), Engine::new());
        for (variant, level) in Variant::ALL
            .into_iter()
            .flat_map(|it| Level::all().map(move |level| (it, level)))
        {
            let read = |name| {
                std::fs::read(format!(
                    "{}/src/engine/data/{name}",
                    env!("CARGO_MANIFEST_DIR")
                ))
                .unwrap()
            };
            let files = Vec::from_iter(Model::files(variant, level).iter().map(read));
            let model = Model::unpack(&Vec::from_iter(files.iter().map(Vec::as_slice))).unwrap();
            let mut search = Search::new(&model);
            let own = Vec::from_iter(positions.iter().filter(|it| it.variant() == variant));
            assert!(!own.is_empty(), "no position under {variant:?}");
            for position in own.into_iter().take(8) {
                let moves = level
                    .choose(&mut search, position, 7)
                    .map(|play| play.moves.to_vec());
                assert_eq!(
                    Ok(moves.unwrap_or_default()),
                    engine.best(position, level, 7)
                );
            }
        }
    }
}
