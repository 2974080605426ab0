//! What can be done to a set-up board.

use super::{Analysis, Purpose, Tool, read_pegs};
use crate::app::{Draft, Refusal};
use crate::boundary::{apply, from_js};
use crate::rules::{Boat, Dice, Ending, Hole, Position, Side, Variant};
use crate::session::{Context, Next, Outcome};

#[apply(from_js)]
pub(crate) enum AnalysisIntent {
    Tool(Tool),
    Edit(Edit),
    Undo,
    /// Points out a play's moves.
    Show(String),
    /// Makes a play's moves.
    Step(String),
}

/// A change of the draft.
#[apply(from_js)]
pub(crate) enum Edit {
    #[serde(skip)]
    Tap(Hole),
    /// A drag has come to a hole, has ended in one, or has ended off the board.
    Aim(Hole, Hole),
    Drop(Hole, Hole),
    DropOff(Hole),
    Erase(Hole),
    Label(Hole, String),
    Uncrop,
    Turn(Side),
    /// In notation; empty for none.
    Dice(String),
    Variant(Boat, Ending),
    /// Lays out the usual start.
    Reset,
    Empty,
    Paste(String),
    DropAnswers,
}

impl Tool {
    /// What a drag from one hole to another does, with a tool that places no pegs.
    pub(super) fn join(self, draft: &mut Draft, from: Hole, to: Hole) -> Result<(), Refusal> {
        match self {
            Tool::Loop => draft.add_move(from, to)?,
            Tool::Crop => draft.crop_to(from, to),
            Tool::Mark | Tool::Arrow => draft.toggle_arrow(from, to)?,
            Tool::A | Tool::B | Tool::Erase | Tool::Label | Tool::Play => {}
        }
        Ok(())
    }
}

impl Analysis {
    pub fn update(&mut self, intent: AnalysisIntent, context: &mut Context) -> Outcome<Next> {
        self.refusal = None;
        let game = self.game.as_mut().ok_or(Refusal::OnShow);
        match intent {
            AnalysisIntent::Show(moves) => game?.point("", &moves, "")?,
            AnalysisIntent::Step(moves) => context.pacer.act(game?, &|game| {
                (moves.split_ascii_whitespace()).try_for_each(|word| game.play(word))
            })?,
            AnalysisIntent::Tool(tool) => {
                self.tool = tool;
                self.start_over(context);
            }
            AnalysisIntent::Undo => {
                if !self.is_answering() {
                    self.draft = self.history.pop().ok_or(Refusal::NothingToUndo)?;
                }
                self.start_over(context);
            }
            AnalysisIntent::Edit(edit) => match self.edited(edit) {
                Ok(draft) => {
                    if self.adopt(draft) {
                        self.is_set_by_hand = true;
                        self.start_over(context);
                    }
                }
                Err(why) => (self.refusal, self.aim) = (Some(why), None),
            },
        }
        Ok(Next::Stay)
    }

    fn start_over(&mut self, context: &mut Context) {
        self.lay_out(context);
        context.pacer.new_board();
    }

    /// The draft after an edit.
    fn edited(&mut self, edit: Edit) -> Outcome<Draft> {
        let (mut draft, aim) = (self.draft.clone(), self.aim.take());
        let side = match self.tool {
            Tool::A => Some(Side::A),
            Tool::B => Some(Side::B),
            _ => None,
        };
        let joins_holes = side.is_none() && !matches!(self.tool, Tool::Erase | Tool::Play);
        match edit {
            Edit::Tap(hole) => match (self.tool, aim) {
                (Tool::A, _) => draft.cycle(hole, Side::A),
                (Tool::B, _) => draft.cycle(hole, Side::B),
                (Tool::Erase, _) => draft.erase(hole),
                (Tool::Mark, _) => draft.toggle_mark(hole),
                (Tool::Label, _) if draft.labels.iter().any(|label| label.0 == hole) => {}
                (Tool::Label, _) => draft.label(hole, String::new()),
                (Tool::Arrow | Tool::Loop | Tool::Crop, None) => self.aim = Some((hole, hole)),
                (Tool::Arrow | Tool::Loop | Tool::Crop, Some((from, _))) if from != hole => {
                    self.tool.join(&mut draft, from, hole)?;
                }
                (Tool::Arrow | Tool::Loop | Tool::Crop | Tool::Play, _) => {}
            },
            Edit::Aim(from, to) => self.aim = joins_holes.then_some((from, to)),
            Edit::Drop(from, to) if from == to => {}
            Edit::Drop(from, to) if joins_holes => self.tool.join(&mut draft, from, to)?,
            Edit::Drop(from, to) if side.is_some() && draft.pegs.peg(from).is_some() => {
                draft.carry(from, Some(to));
            }
            Edit::Drop(from, to) => draft.fill(from, to, side),
            Edit::DropOff(_) if joins_holes => {}
            Edit::DropOff(from) => draft.carry(from, None),
            Edit::Erase(hole) => draft.erase(hole),
            Edit::Label(hole, words) => draft.label(hole, words),
            Edit::Uncrop => draft.crop = None,
            Edit::Turn(side) => draft.pegs.side = side,
            Edit::Dice(text) => draft.pegs.dice = text.parse::<Dice>().ok(),
            Edit::Variant(boat, ending) => draft.change_variant(Variant::new(boat, ending)),
            Edit::Reset => draft = Draft::of(Position::start(draft.pegs.variant(), Side::A)),
            Edit::Empty => {
                let variant = draft.pegs.variant();
                draft = Draft::of(Position::start(variant, Side::A));
                (variant.boat.holes()).for_each(|hole| draft.pegs.put(hole, None));
            }
            Edit::Paste(text) => {
                draft = Draft::of(read_pegs(&text)?);
                if self.purpose == Purpose::Analysis && draft.pegs.position().is_ok() {
                    self.tool = Tool::Play;
                }
            }
            Edit::DropAnswers => draft.answers.clear(),
        }
        Ok(draft)
    }
}
