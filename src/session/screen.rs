//! All that the shell shows, as facts for it to put into words and controls.

use super::far::FriendView;
use super::kiosk::KioskView;
use super::menu::PageView;
use super::modes::{Advice, ExerciseView, Place, ReplayView, ReviewView, TaskView};
use super::play::Layer;
use super::studio::StudioView;
use super::{Extra, Failure, Mode, Part, Session};
use crate::app::BoardView;
use crate::engine::Level;
use crate::gates;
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
        /// Set while a peg or the dice are on their way, and different for each. The words and the
        /// counts stay as they were until then.
        pub arriving: Option<u32>,
        /// The game is about to go on by itself.
        pub waiting: bool,
        pub uppermost: Option<Layer>,
        pub kiosk: Option<Extra<KioskView>>,
    }

    #[cfg_attr(feature = "board", serde(tag = "kind", content = "view"))]
    pub(crate) enum ModeView {
        Play(PlayView),
        Lessons(Extra<ExerciseView>),
        Puzzles(Extra<ExerciseView>),
        Replay(Extra<ReplayView>),
        Review(Extra<ReviewView>),
        Friend(Extra<FriendView>),
        Exercise(Extra<TaskView>),
        Studio(Extra<StudioView>),
        Welcome,
        /// With its text alternative, if the page gives one.
        Figure(String),
    }

    pub(crate) struct PlayView {
        /// The ticket of a hint that has been asked for.
        pub hint: Option<u32>,
        /// The first screen of a game from the usual start.
        pub is_opening: bool,
        /// A rule that has come to matter.
        #[cfg_attr(feature = "board", tsify(type = r#""wake" | "awake" | "double" | "capture" | "prow" | "asleep" | undefined"#))]
        pub tip: Option<&'static str>,
        /// Why the game hurries.
        #[cfg_attr(feature = "board", tsify(type = r#""hunt" | "asleep" | "run" | undefined"#))]
        pub hurry: Option<&'static str>,
        /// The button beside the status line. `finish` hands the last hunt over, or takes it back.
        #[cfg_attr(feature = "board", tsify(type = r#""learn" | "daily" | "finish" | undefined"#))]
        pub offer: Option<&'static str>,
        /// The game was over before this visit, so the player is invited to another.
        pub welcomes: bool,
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
    pub(super) fn screen(&self, board: BoardView) -> Option<Screen> {
        let has_words = !self.parts.coming.contains(&Part::Faults);
        let notice = self.notice.as_ref().filter(|_| has_words);
        Some(Screen {
            mode: self.mode_view(&board)?,
            page: self.extra(|| self.page_view()),
            notice: notice.map(|notice| NoticeView {
                failure: notice.failure.clone(),
                remedy: notice.remedy.as_ref().map(|(label, _)| *label),
            }),
            places: (self.pacer.is_awake()).then(|| Places::of(&self.stage, board.boat)),
            arriving: self.is_arriving().then(|| self.snapshot().count as u32),
            waiting: self.is_waiting(),
            uppermost: self.uppermost(),
            kiosk: self.extra(|| self.kiosk_view()),
            theme: self.attributes.get("theme"),
            board,
        })
    }

    /// The result waits for the last capture, and for the trimmings, which have its card.
    pub(super) fn result(&self) -> Option<ResultView> {
        let is_open = matches!(&self.mode, Mode::Play(play) if !play.result_closed);
        let is_due = is_open && self.now >= self.stage.ends_at();
        let winner = self.game.game().winner().filter(|_| is_due)?;
        self.parts
            .is_here(super::Part::Trimmings)
            .then(|| ResultView {
                winner,
                helped: self.game.is_helped() && self.game.seating().visitor() == Some(winner),
                next_level: self.next_level().map(Level::number),
            })
    }

    fn mode_view(&self, board: &BoardView) -> Option<ModeView> {
        Some(match &self.mode {
            Mode::Play(play) => {
                let begun = self.game.has_begun();
                let is_opening = !begun && self.game.is_untouched() && !board.contest.is_empty();
                let returns = self.shelf.as_ref().is_some_and(|shelf| shelf.is_known);
                ModeView::Play(PlayView {
                    hint: (play.advice).map(|(Advice::Asked(it) | Advice::Given(it))| it),
                    is_opening,
                    tip: self.guide.tip,
                    hurry: self.hurry(),
                    offer: match () {
                        () if begun => board.can_hand_over.then_some("finish"),
                        () if returns => board.winner.is_none().then_some("daily"),
                        () => is_opening.then_some("learn"),
                    },
                    welcomes: play.ended_earlier,
                    result: self.result(),
                })
            }
            Mode::Figure(_) => ModeView::Figure(self.attributes.get("alt")),
            _ => gates::extras(|| self.extra_mode_view())?,
        })
    }

    /// The view of a mode that only the extras can enter.
    fn extra_mode_view(&self) -> Option<ModeView> {
        Some(match &self.mode {
            Mode::Play(_) | Mode::Figure(_) => return None,
            Mode::Exercise(exercise) => {
                let view = || self.extra(|| Some(self.exercise_view(exercise)));
                match exercise.place() {
                    Some(Place::Lesson(_)) => ModeView::Lessons(view()?),
                    Some(_) => ModeView::Puzzles(view()?),
                    None => ModeView::Exercise(
                        self.extra(|| Some(exercise.task_view(&self.attributes)))?,
                    ),
                }
            }
            Mode::Studio(studio) => {
                ModeView::Studio(self.studio_extra(|| self.studio_view(studio))?)
            }
            Mode::Welcome(_) => ModeView::Welcome,
            Mode::Replay(replay) => ModeView::Replay(self.extra(|| Some(replay.view()))?),
            Mode::Review(review) => ModeView::Review(self.extra(|| Some(review.view()))?),
            Mode::Far(far) => {
                let is_kept = self.unstored_seats.iter().all(|(key, _)| *key != far.key);
                let view = || far.view(self.attributes.get("relay"), is_kept);
                ModeView::Friend(self.far_extra(view)?)
            }
        })
    }
}
