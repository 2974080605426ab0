//! `mode="diagram"`: a figure, which stands still or plays a loop.

use super::{Mode, ModeView};
use crate::app::{DiagramText, News, Picture, Playback, Presentation, Seating, Snapshot};
use crate::boundary::{apply, to_js};
use crate::record::Game;
use crate::scene;
use crate::session::settings::Settings;
use crate::session::{Context, Outcome};

pub(in crate::session) struct Figure {
    playback: Playback,
    presentation: Presentation,
}

/// What a figure has besides the board.
#[apply(to_js)]
pub(crate) struct FigureView {
    /// Its text alternative, if the page gives one.
    pub alt: String,
    /// The moves of its loop.
    pub moves: Vec<News>,
    /// False without a loop, and where the reader or the page wants no motion.
    pub can_loop: bool,
    /// The first and last hole numbers that it shows, unless it shows all.
    pub crop: Vec<usize>,
    pub labels: Vec<LabelView>,
    /// Its width for each unit of its height, where that is not the whole boat's.
    pub shape: Option<f64>,
}

#[apply(to_js)]
pub(crate) struct LabelView {
    pub hole: String,
    pub text: String,
}

impl FigureView {
    pub(super) fn of(picture: &Picture, presentation: &Presentation, context: &Context) -> Self {
        let labels = presentation.labels.iter().map(|(hole, text)| LabelView {
            hole: hole.to_string(),
            text: text.clone(),
        });
        FigureView {
            alt: context.config.alt.clone(),
            moves: News::of(&presentation.moves, picture.board.boat()),
            can_loop: context.pacer.stage.can_loop(),
            crop: (presentation.crop).map_or(Vec::new(), |crop| vec![crop.first, crop.last]),
            labels: labels.collect(),
            shape: scene::shape(picture, presentation),
        }
    }
}

impl Figure {
    pub fn new(game: Game, text: &DiagramText) -> Outcome<Figure> {
        let position = game.position();
        let mut playback = Playback::new(game, Seating::STRANGERS);
        playback.point(&text.marks, &text.arrows, &text.route)?;
        Ok(Figure {
            playback,
            presentation: Presentation::read(position, text)?,
        })
    }
}

impl Mode for Figure {
    fn snapshot(&self, _: &Settings) -> Snapshot<'_> {
        self.playback.snapshot()
    }

    fn view(&self, context: &Context) -> ModeView {
        let picture = self.playback.snapshot().picture();
        ModeView::Figure(FigureView::of(&picture, &self.presentation, context))
    }

    fn is_figure(&self) -> bool {
        true
    }

    fn presentation(&self) -> Option<&Presentation> {
        Some(&self.presentation)
    }
}
