//! `mode="diagram"`: a still figure.

use super::{Mode, ModeView};
use crate::app::{Playback, Seating, Snapshot};
use crate::record::Game;
use crate::session::config::Pointers;
use crate::session::settings::Settings;
use crate::session::{Context, Outcome};

pub(in crate::session) struct Figure(Playback);

impl Figure {
    pub fn new(game: Game, pointers: &Pointers) -> Outcome<Figure> {
        let mut playback = Playback::new(game, Seating::STRANGERS);
        playback.point(&pointers.marks, &pointers.arrows, &pointers.route)?;
        Ok(Figure(playback))
    }
}

impl Mode for Figure {
    fn snapshot(&self, _: &Settings) -> Snapshot<'_> {
        self.0.snapshot()
    }

    fn view(&self, context: &Context) -> ModeView {
        ModeView::Figure(context.config.alt.clone())
    }

    fn is_figure(&self) -> bool {
        true
    }
}
