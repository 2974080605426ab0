//! What can be done to a set-up board.

use super::{Purpose, Studio, Tool};
use crate::app::{Draft, Refusal, read_answers};
use crate::record::Game;
use crate::rules::{Arrangement, Dice, Hole, Position, Side, Variant};
use crate::session::request::{Flag, Phrase, Whole, requests};
use crate::session::{Mode, Outcome, Session};

requests! {
    Edit:
    /// Opens the form of a figure, or with the flag of an exercise. The rest are the attributes
    /// `position`, `marks`, `arrows` and `answer`.
    Open(Flag, Phrase, Phrase, Phrase, Phrase),
    /// By its place among the view's tools.
    Tool(Whole),
    Tap(Hole),
    /// A drag has come to a hole, has ended in one, or has ended off the board.
    Aim(Hole, Hole),
    Drop(Hole, Hole),
    DropOff(Hole),
    Erase(Hole),
    Turn(Side),
    /// In notation, as are the board and the ending.
    Dice(Phrase),
    Variant(Phrase, Phrase),
    /// Lays out the usual start, or else an empty board.
    Reset(Flag),
    Paste(Phrase),
    Undo,
    DropAnswers,
    /// Points out a play's moves, or makes them.
    Show(Phrase),
    Step(Phrase),
}

impl Session {
    pub(super) fn edit(&mut self, edit: Edit) -> Outcome {
        let seed = self.dice_seed();
        if let Edit::Open(is_exercise, position, marks, arrows, answer) = &edit {
            let draft = self.read_draft(position, marks, arrows, answer)?;
            let purpose = [Purpose::Figure, Purpose::Exercise][usize::from(*is_exercise)];
            self.enter(Mode::Studio(Studio::new(purpose, draft, Side::A, seed)));
            return Ok(());
        }
        let Mode::Studio(studio) = &mut self.mode else {
            return Ok(());
        };
        studio.refusal = None;
        let plays = studio.tool == Tool::Play && studio.sitting.is_some();
        let starts_over = match edit {
            Edit::Tap(hole) if plays => return self.tap(hole),
            Edit::Step(moves) => {
                let play = |word| self.act(|sitting| sitting.play(word));
                return moves.split_ascii_whitespace().try_for_each(play);
            }
            Edit::Show(moves) => return Ok(self.sitting_mut()?.point("", &moves, "")?),
            Edit::Undo => studio.undo().map(|()| true)?,
            Edit::Tool(index) => {
                studio.tool = *studio
                    .purpose
                    .tools()
                    .get(index as usize)
                    .unwrap_or(&Tool::A);
                true
            }
            edit => match studio.changed_by(edit) {
                Ok(draft) => studio.adopt(draft),
                Err(why) => {
                    (studio.refusal, studio.aim) = (Some(why), None);
                    false
                }
            },
        };
        if starts_over {
            studio.lay_out(seed);
            self.boards += 1;
        }
        Ok(())
    }

    fn read_draft(
        &self,
        position: &str,
        marks: &str,
        arrows: &str,
        answer: &str,
    ) -> Outcome<Draft> {
        let mut draft = match position.trim() {
            "" => Draft::of(Position::start(self.settings.setup.variant, Side::A)),
            text => Draft::of(read_pegs(text)?),
        };
        draft.point(marks, arrows)?;
        if !answer.trim().is_empty() {
            draft.answers = read_answers(draft.pegs.position()?, answer)?;
        }
        Ok(draft)
    }
}

/// A position that the rules may forbid, or the end of whatever game the text holds.
fn read_pegs(text: &str) -> Outcome<Arrangement> {
    match text.parse() {
        Ok(pegs) => Ok(pegs),
        Err(_) => Ok(text.parse::<Game>()?.position().into()),
    }
}

impl Studio {
    fn undo(&mut self) -> Result<(), Refusal> {
        if !self.is_answering() {
            self.draft = self.history.pop().ok_or(Refusal::NothingToUndo)?;
        }
        Ok(())
    }

    fn changed_by(&mut self, edit: Edit) -> Outcome<Draft> {
        let (mut draft, aim) = (self.draft.clone(), self.aim.take());
        let side = match self.tool {
            Tool::A => Some(Side::A),
            Tool::B => Some(Side::B),
            _ => None,
        };
        let points = matches!(self.tool, Tool::Mark | Tool::Arrow);
        match edit {
            Edit::Tap(hole) => match (self.tool, side, aim) {
                (_, Some(side), _) => draft.cycle(hole, side),
                (Tool::Erase, ..) => draft.erase(hole),
                (Tool::Mark, ..) => draft.toggle_mark(hole),
                (Tool::Arrow, _, None) => self.aim = Some((hole, hole)),
                (_, _, Some((from, _))) if from != hole => draft.toggle_arrow(from, hole)?,
                _ => {}
            },
            Edit::Aim(from, to) if points => self.aim = Some((from, to)),
            Edit::Drop(from, to) if from == to => {}
            Edit::Drop(from, to) if points => draft.toggle_arrow(from, to)?,
            Edit::Drop(from, to) if side.is_some() && draft.pegs.peg(from).is_some() => {
                draft.carry(from, Some(to));
            }
            Edit::Drop(from, to) => draft.fill(from, to, side),
            Edit::DropOff(from) if !points => draft.carry(from, None),
            Edit::Erase(hole) => draft.erase(hole),
            Edit::Turn(side) => draft.pegs.side = side,
            Edit::Dice(text) => draft.pegs.dice = text.parse::<Dice>().ok(),
            Edit::Variant(boat, ending) => {
                draft.change_variant(Variant::new(boat.parse()?, ending.parse()?));
            }
            Edit::Reset(is_full) => {
                let variant = draft.pegs.variant();
                draft = Draft::of(Position::start(variant, Side::A));
                for hole in variant.boat.holes().filter(|_| !is_full) {
                    draft.pegs.put(hole, None);
                }
            }
            Edit::Paste(text) => {
                draft = Draft::of(read_pegs(&text)?);
                if self.purpose == Purpose::Analysis && draft.pegs.position().is_ok() {
                    self.tool = Tool::Play;
                }
            }
            Edit::DropAnswers => draft.answers.clear(),
            _ => {}
        }
        Ok(draft)
    }
}
