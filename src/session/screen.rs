//! All that the shell shows, as facts for it to put into words and controls.

use super::menu::PageView;
use super::modes::{Advice, ExerciseView, Place, ReplayView, ReviewView};
use super::{Extra, Failure, Mode, Part, Session};
use crate::app::BoardView;
use crate::engine::Level;
use crate::rules::{Boat, Side};
use crate::scene::{Rect, Sound, Stage};

for_the_shell! {
    pub(crate) struct Screen {
        pub board: BoardView,
        pub mode: ModeView,
        pub page: Option<Extra<PageView>>,
        pub notice: Option<NoticeView>,
        /// Where the holes and controls lie, while the element is in a page.
        pub places: Option<Places>,
        pub theme: String,
        /// Nothing will happen by itself until the first tap or key.
        pub waits_to_begin: bool,
    }

    #[cfg_attr(feature = "board", serde(tag = "kind", content = "view"))]
    pub(crate) enum ModeView {
        Play(PlayView),
        Lessons(Extra<ExerciseView>),
        Puzzles(Extra<ExerciseView>),
        Replay(Extra<ReplayView>),
        Review(Extra<ReviewView>),
        /// With its text alternative, if the page gives one.
        Figure(String),
    }

    pub(crate) struct PlayView {
        /// The ticket of a hint that has been asked for.
        pub hint: Option<u32>,
        /// The hunt for the last peg can be handed over, or taken back.
        pub offers_finish: bool,
        pub result: Option<ResultView>,
    }

    pub(crate) struct ResultView {
        pub winner: Side,
        /// Won against the computer, with help.
        pub helped: bool,
        pub next_level: Option<u8>,
    }

    pub(crate) struct NoticeView {
        pub failure: Box<Failure>,
        /// The message key of its button.
        pub remedy: Option<&'static str>,
    }

    /// Where the element lays its controls, in CSS pixels. A box is left, top, width and height.
    pub struct Places {
        upright: bool,
        /// The centre of each hole, in the order of the view's holes.
        holes: Vec<[f64; 2]>,
        cell: [f64; 2],
        plates: [[f64; 4]; 2],
        dice: [f64; 4],
        tools: [f64; 4],
    }

    pub struct Cue {
        /// On the session's clock.
        at: f64,
        #[cfg_attr(feature = "board", tsify(type = r#""roll" | "hop" | "wake" | "capture" | "win""#))]
        sound: &'static str,
    }
}

impl Places {
    pub(crate) fn of(stage: &Stage, boat: Boat) -> Places {
        let layout = stage.layout();
        let boxed = |rect: Rect| [rect.x0, rect.y0, rect.width(), rect.height()];
        let centres = boat.holes().map(|hole| layout.centre(hole));
        Places {
            upright: layout.upright,
            holes: centres.map(|at| [at.x, at.y]).collect(),
            cell: [layout.cell().width, layout.cell().height],
            plates: Side::BOTH.map(|side| boxed(layout.plate(side))),
            dice: boxed(layout.dice()),
            tools: boxed(layout.tools()),
        }
    }
}

impl Cue {
    /// The sounds of what the stage was last shown.
    pub(crate) fn all(stage: &Stage) -> Vec<Cue> {
        let named = |cue: &crate::scene::Cue| Cue {
            at: cue.at,
            sound: match cue.sound {
                Sound::Roll => "roll",
                Sound::Hop => "hop",
                Sound::Wake => "wake",
                Sound::Capture => "capture",
                Sound::Win => "win",
            },
        };
        stage.cues().iter().map(named).collect()
    }
}

impl Session {
    pub(super) fn screen(&self, board: BoardView, now: f64) -> Option<Screen> {
        let has_words = !self.parts.coming.contains(&Part::Faults);
        let notice = self.notice.as_ref().filter(|_| has_words);
        Some(Screen {
            mode: self.mode_view(&board, now)?,
            page: self.extra(|| self.page_view()),
            notice: notice.map(|notice| NoticeView {
                failure: notice.failure.clone(),
                remedy: notice.remedy.as_ref().map(|(label, _)| *label),
            }),
            places: (self.pacer.is_awake()).then(|| Places::of(&self.stage, board.boat)),
            waits_to_begin: (self.outlook().sitting).is_some_and(|it| !it.has_begun()),
            theme: self.attributes.get("theme"),
            board,
        })
    }

    fn mode_view(&self, board: &BoardView, now: f64) -> Option<ModeView> {
        Some(match &self.mode {
            Mode::Play(play) => {
                // The result waits for the last capture.
                let shows_result = !play.result_closed && now >= self.stage.ends_at();
                let result = |winner| ResultView {
                    winner,
                    helped: self.game.is_helped() && self.game.seating().visitor() == Some(winner),
                    next_level: self.next_level().map(Level::number),
                };
                ModeView::Play(PlayView {
                    hint: (play.advice).map(|(Advice::Asked(it) | Advice::Given(it))| it),
                    offers_finish: board.can_hand_over && self.game.has_begun(),
                    result: board.winner.filter(|_| shows_result).map(result),
                })
            }
            Mode::Exercise(exercise) => {
                let view = self.extra(|| Some(exercise.view(self.parts.puzzles.len())))?;
                match exercise.place() {
                    Place::Lesson(_) => ModeView::Lessons(view),
                    _ => ModeView::Puzzles(view),
                }
            }
            Mode::Replay(replay) => ModeView::Replay(self.extra(|| Some(replay.view()))?),
            Mode::Review(review) => ModeView::Review(self.extra(|| Some(review.view()))?),
            Mode::Figure(_) => ModeView::Figure(self.attributes.get("alt")),
        })
    }
}
