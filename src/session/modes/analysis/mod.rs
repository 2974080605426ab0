//! The set-up board. It is the analysis board, and the editors' form for a figure or an exercise.
//! It holds whatever has been laid out, and takes moves only while the rules allow the position.

mod edit;
mod view;

use super::{Mode, ModeView, Next};
use crate::app::{
    ActiveGame, Assists, BoardView, DiagramText, Draft, Event, Picture, Playback, Seating,
    Snapshot, read_answers,
};
use crate::boundary::{apply, from_js, to_and_from_js};
use crate::record::Game;
use crate::rules::{Arrangement, Hole, Play, Position, Side};
use crate::session::config::Config;
use crate::session::input::Input;
use crate::session::options::GameOptions;
use crate::session::route::Place;
use crate::session::settings::Settings;
use crate::session::{Context, Failure, Outcome};
pub(in crate::session) use edit::{AnalysisIntent, Edit};
pub(in crate::session) use view::AnalysisView;

/// Undo reaches so many changes back.
const MOST_UNDONE: usize = 500;

pub(in crate::session) struct Analysis {
    purpose: Purpose,
    draft: Draft,
    history: Vec<Draft>,
    /// Whether it holds more than a position from a game and the moves played from there.
    is_set_by_hand: bool,
    tool: Tool,
    near: Side,
    /// The ends of an arrow, a move or a crop that is being drawn.
    aim: Option<(Hole, Hole)>,
    /// Why the last edit could not be made.
    refusal: Option<Box<Failure>>,
    /// Takes the moves, while the draft is a legal position.
    game: Option<ActiveGame>,
    /// Stands in for that game otherwise.
    placeholder: Playback,
}

#[apply(to_and_from_js)]
#[derive(Copy)]
pub(crate) enum Purpose {
    Analysis,
    Figure,
    Exercise,
}

/// What a tap or a drag does.
#[apply(to_and_from_js)]
#[derive(Copy)]
pub(crate) enum Tool {
    /// Places pegs of side a, or of side b.
    A,
    B,
    Erase,
    Mark,
    Arrow,
    /// Adds a move to a figure's loop.
    Loop,
    Crop,
    Label,
    /// Moves by the rules.
    Play,
}

/// A figure or an exercise, as the attributes of the same names.
#[apply(from_js)]
pub(crate) struct DraftText {
    pub purpose: Purpose,
    pub position: String,
    pub figure: DiagramText,
    pub answer: String,
}

impl Analysis {
    pub fn of(position: Position, near: Side, context: &Context) -> Analysis {
        Analysis::new(Purpose::Analysis, Draft::of(position), near, context)
    }

    pub fn of_text(position: &str, context: &Context) -> Outcome<Analysis> {
        let draft = Draft::of(read_pegs(position)?);
        let mut analysis = Analysis::new(Purpose::Analysis, draft, Side::A, context);
        // After a reload there is no telling how the position came about.
        analysis.is_set_by_hand = true;
        Ok(analysis)
    }

    pub fn editor(text: &DraftText, context: &Context) -> Outcome<Analysis> {
        let mut draft = match text.position.trim() {
            "" => Draft::of(Position::start(context.settings.game.variant, Side::A)),
            position => Draft::of(read_pegs(position)?),
        };
        draft.point(&text.figure)?;
        if !text.answer.trim().is_empty() {
            draft.answers = read_answers(draft.pegs.position()?, &text.answer)?;
        }
        Ok(Analysis::new(text.purpose, draft, Side::A, context))
    }

    fn new(purpose: Purpose, draft: Draft, near: Side, context: &Context) -> Analysis {
        let start = Position::start(draft.pegs.variant(), draft.pegs.side);
        let has_plays = draft.pegs.position().is_ok_and(|it| it != start);
        let mut analysis = Analysis {
            tool: match purpose {
                Purpose::Analysis if has_plays => Tool::Play,
                _ => Tool::A,
            },
            purpose,
            draft,
            history: Vec::new(),
            is_set_by_hand: purpose != Purpose::Analysis,
            near,
            aim: None,
            refusal: None,
            game: None,
            placeholder: Playback::new(Game::new(start), Seating::STRANGERS),
        };
        analysis.lay_out(context);
        analysis
    }

    /// Puts the draft on the board, with no move made.
    fn lay_out(&mut self, context: &Context) {
        let (pegs, seating) = (self.draft.pegs, Seating::new(self.near, None));
        let start = Position::start(pegs.variant(), pegs.side);
        self.placeholder = Playback::new(Game::new(pegs.position().unwrap_or(start)), seating);
        let playable = (pegs.position().ok()).filter(|_| self.purpose != Purpose::Figure);
        self.game = playable.map(|it| ActiveGame::manual(it, self.near, context.dice_seed()));
        self.aim = None;
    }

    /// Changes the draft so that undo can go back, and says whether it did change.
    fn adopt(&mut self, mut draft: Draft) -> bool {
        if draft.pegs != self.draft.pegs && draft.answers == self.draft.answers {
            draft.answers.clear();
        }
        let is_new = draft != self.draft;
        if is_new {
            (self.history).drain(..self.history.len().saturating_sub(MOST_UNDONE));
            self.history.push(std::mem::replace(&mut self.draft, draft));
        }
        is_new
    }

    fn is_playing(&self) -> bool {
        self.tool == Tool::Play && self.game.is_some()
    }

    /// Whether an exercise's answer is half played.
    fn is_answering(&self) -> bool {
        let is_midway = |it: &ActiveGame| !it.is_untouched() && it.position().dice().is_some();
        self.purpose == Purpose::Exercise && self.game.as_ref().is_some_and(is_midway)
    }
}

impl Mode for Analysis {
    fn snapshot(&self, _: &Settings) -> Snapshot<'_> {
        match &self.game {
            Some(game) => game.snapshot(Assists::default()),
            None => self.placeholder.snapshot(),
        }
    }

    fn view(&self, context: &Context) -> ModeView {
        ModeView::Analysis(AnalysisView::of(self, context).into())
    }

    fn game_mut(&mut self) -> Option<&mut ActiveGame> {
        self.game.as_mut()
    }

    fn take_events(&mut self) -> Vec<Event> {
        let events = (self.game.as_mut().map(ActiveGame::take_events)).unwrap_or_default();
        // This board has no room for dice to roll in.
        let has_thrown = events.iter().any(|it| matches!(it, Event::Threw { .. }));
        if has_thrown {
            vec![Event::Jumped]
        } else {
            events
        }
    }

    fn picture(&self, settings: &Settings) -> (Picture, BoardView) {
        view::picture(self, self.snapshot(settings))
    }

    /// An analysis has no players of its own.
    fn players(&self, settings: &Settings) -> GameOptions {
        let snapshot = self.snapshot(settings);
        GameOptions {
            level: settings.game.level,
            side: snapshot.position().side(),
            ..GameOptions::of(&snapshot)
        }
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Analysis(self.draft.pegs.unchecked().to_string()))
    }

    fn intercept(&mut self, input: &Input, context: &mut Context) -> Option<Outcome<Next>> {
        let intent = match *input {
            Input::Tap(_) if self.is_playing() => {
                self.refusal = None;
                return None;
            }
            Input::Tap(hole) => AnalysisIntent::Edit(Edit::Tap(hole)),
            Input::Undo => AnalysisIntent::Undo,
            _ => return None,
        };
        Some(self.update(intent, context))
    }

    /// Takes in what has been played by the rules: as the next position, or as an answer.
    fn follow(&mut self, _: &mut Context) {
        let Some(game) = self.game.as_ref().filter(|it| !it.is_untouched()) else {
            return;
        };
        let (mut draft, after) = (self.draft.clone(), game.position());
        if self.purpose == Purpose::Analysis {
            draft.pegs = after.into();
        } else if let Some(turn) = game.game().turns().pop()
            && after.dice().is_none()
            && draft.answers.iter().all(|known| known.after != after)
        {
            let moves = turn.moves;
            draft.answers.push(Play { moves, after });
        }
        if self.adopt(draft) {
            (self.tool, self.refusal) = (Tool::Play, None);
        }
    }

    fn is_figure(&self) -> bool {
        true
    }

    fn allows_analysis(&self) -> bool {
        false
    }

    /// Escape is pressed to let go of a peg or a list, so only the close button ends such work.
    fn can_leave(&self, config: &Config) -> bool {
        config.is_for_playing() && !self.is_set_by_hand
    }
}

/// A position that the rules may forbid, or the end of whatever game the text holds.
fn read_pegs(text: &str) -> Outcome<Arrangement> {
    match text.parse() {
        Ok(pegs) => Ok(pegs),
        Err(_) => Ok(text.parse::<Game>()?.position().into()),
    }
}
