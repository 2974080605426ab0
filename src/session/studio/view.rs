//! What a set-up board shows.

use super::{Purpose, Studio, Tool};
use crate::app::{BoardView, Picture};
use crate::engine::names;
use crate::rules::{Dice, Die, Hole, Side, Throw};
use crate::session::{Failure, Mode, Session};

for_the_shell! {
    pub(crate) struct StudioView {
        pub purpose: Purpose,
        pub tools: Vec<Tool>,
        pub tool: Tool,
        /// The draft, as the attributes of these names. Moves towards an answer are not in it.
        pub position: String,
        pub marks: String,
        pub arrows: String,
        pub answers: Vec<AnswerView>,
        pub side: Side,
        /// The draft's dice, and all that it could have.
        pub dice: Option<DiceView>,
        pub all_dice: Vec<DiceView>,
        /// Why the rules forbid the draft, and which holes are to blame.
        pub fault: Option<Box<Failure>>,
        pub culprits: Vec<String>,
        pub is_lost_throw: bool,
        pub refusal: Option<Box<Failure>>,
        /// An arrow has its start, and waits for its end.
        pub is_aiming: bool,
        pub can_undo: bool,
        pub can_leave: bool,
    }

    pub(crate) struct AnswerView {
        pub moves: Vec<String>,
        pub after: String,
    }

    pub(crate) struct DiceView {
        pub written: String,
        pub marks: Vec<&'static str>,
        /// It is the last X of a double X.
        pub is_last_x: bool,
    }
}

impl Session {
    pub(in crate::session) fn studio_view(&self, studio: &Studio) -> StudioView {
        let (draft, pegs) = (&studio.draft, studio.draft.pegs);
        let dice_view = |dice: Dice| DiceView {
            written: dice.to_string(),
            marks: Vec::from_iter(dice.faces().iter().map(|die| die.mark(pegs.variant().boat))),
            is_last_x: dice == Dice::LastX,
        };
        let all_dice = (Throw::ALL.map(Dice::Both).into_iter())
            .chain(Die::ALL.map(Dice::One))
            .chain([Dice::LastX]);
        let answers = draft.answers.iter().map(|play| AnswerView {
            moves: names(&play.moves),
            after: play.after.to_string(),
        });
        StudioView {
            purpose: studio.purpose,
            tools: studio.purpose.tools().to_vec(),
            tool: studio.tool,
            position: studio.position(),
            marks: draft.written_marks(),
            arrows: draft.written_arrows(),
            answers: answers.collect(),
            side: pegs.side,
            dice: pegs.dice.map(dice_view),
            all_dice: all_dice.map(dice_view).collect(),
            fault: pegs.position().err().map(Into::into),
            culprits: pegs.culprits().iter().map(Hole::to_string).collect(),
            is_lost_throw: pegs.position().is_ok_and(|it| it.is_lost_throw()),
            refusal: studio.refusal.clone(),
            is_aiming: studio.aim.is_some(),
            can_undo: !studio.history.is_empty() || studio.is_answering(),
            can_leave: studio.purpose == Purpose::Analysis && self.can_leave(),
        }
    }

    /// The picture of a set-up board, if that has the board.
    pub(in crate::session) fn drafted_picture(&self) -> Option<(Picture, BoardView)> {
        let Mode::Studio(studio) = &self.mode else {
            return None;
        };
        let (snapshot, plays) = (
            self.snapshot(),
            studio.tool == Tool::Play && studio.sitting.is_some(),
        );
        let mut draft = studio.draft.clone();
        if let Some((from, to)) = studio.aim {
            draft.marks.push(from);
            if from != to {
                _ = draft.toggle_arrow(from, to);
            }
        }
        if studio.purpose == Purpose::Exercise {
            draft
                .arrows
                .extend(draft.answers.iter().take(1).flat_map(|it| it.moves.clone()));
        }
        let mut picture = if plays {
            snapshot.picture()
        } else {
            Picture {
                near: studio.near,
                ..draft.picture()
            }
        };
        let mut board = snapshot.view(&picture);
        if studio.sitting.is_none() {
            let dice = picture.dice.iter().map(|die| die.face.mark(board.boat));
            (board.position, board.dice) = (studio.position(), dice.collect());
        }
        // The controls name the dice, so the boat keeps its place and its size when they change.
        picture.dice.clear();
        Some((picture, board))
    }
}
