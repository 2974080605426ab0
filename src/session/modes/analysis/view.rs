//! What a set-up board shows.

use super::{Analysis, Purpose, Tool};
use crate::app::{BoardView, Picture, Snapshot};
use crate::boundary::{apply, to_js};
use crate::engine::names;
use crate::rules::{Dice, Die, Hole, Side, Throw};
use crate::session::modes::figure::FigureView;
use crate::session::{Context, Failure};

#[apply(to_js)]
pub(crate) struct AnalysisView {
    pub purpose: Purpose,
    pub tools: Vec<Tool>,
    pub tool: Tool,
    /// The draft, as the attributes of these names. Moves towards an answer are not in it.
    pub position: String,
    pub marks: String,
    pub arrows: String,
    #[serde(rename = "loop")]
    pub moves: String,
    pub figure: FigureView,
    pub answers: Vec<AnswerView>,
    pub side: Side,
    /// The draft's dice, and all that it could have.
    pub dice: Option<DiceView>,
    pub all_dice: Vec<DiceView>,
    /// Why the rules forbid the draft or its loop cannot be played, and which holes are to blame.
    pub fault: Option<Box<Failure>>,
    pub culprits: Vec<String>,
    pub is_lost_throw: bool,
    pub refusal: Option<Box<Failure>>,
    /// An arrow, a move or a crop has its start, and waits for its end.
    pub is_aiming: bool,
    pub can_undo: bool,
    pub can_leave: bool,
}

#[apply(to_js)]
pub(crate) struct AnswerView {
    pub moves: Vec<String>,
    pub after: String,
}

#[apply(to_js)]
pub(crate) struct DiceView {
    pub written: String,
    pub marks: Vec<&'static str>,
    /// It is the last X of a double X.
    pub is_last_x: bool,
}

impl AnalysisView {
    pub(super) fn of(analysis: &Analysis, context: &Context) -> AnalysisView {
        let (draft, pegs) = (&analysis.draft, analysis.draft.pegs);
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
        // A figure is no game, so it may show any board.
        let (fault, culprits) = match analysis.purpose {
            Purpose::Figure => (draft.play_loop().err().map(Into::into), Vec::new()),
            _ => (pegs.position().err().map(Into::into), pegs.culprits()),
        };
        AnalysisView {
            purpose: analysis.purpose,
            tools: match analysis.purpose {
                Purpose::Figure => vec![
                    Tool::A,
                    Tool::B,
                    Tool::Erase,
                    Tool::Mark,
                    Tool::Arrow,
                    Tool::Loop,
                    Tool::Crop,
                    Tool::Label,
                ],
                Purpose::Analysis | Purpose::Exercise => {
                    vec![Tool::A, Tool::B, Tool::Erase, Tool::Play]
                }
            },
            tool: analysis.tool,
            position: pegs.unchecked().to_string(),
            marks: draft.written_marks(),
            arrows: draft.written_arrows(),
            moves: draft.written_loop(),
            figure: FigureView::of(&draft.picture(), &draft.presentation(), context),
            answers: answers.collect(),
            side: pegs.side,
            dice: pegs.dice.map(dice_view),
            all_dice: all_dice.map(dice_view).collect(),
            fault,
            culprits: culprits.iter().map(Hole::to_string).collect(),
            is_lost_throw: pegs.position().is_ok_and(|it| it.is_lost_throw()),
            refusal: analysis.refusal.clone(),
            is_aiming: analysis.aim.is_some(),
            can_undo: !analysis.history.is_empty() || analysis.is_answering(),
            can_leave: analysis.purpose == Purpose::Analysis && context.config.is_for_playing(),
        }
    }
}

pub(super) fn picture(analysis: &Analysis, snapshot: Snapshot) -> (Picture, BoardView) {
    let mut draft = analysis.draft.clone();
    if let Some((from, to)) = analysis.aim {
        draft.marks.push(from);
        draft
            .marks
            .extend((analysis.tool == Tool::Crop).then_some(to));
        if from != to {
            _ = analysis.tool.join(&mut draft, from, to);
        }
    }
    if let (Purpose::Exercise, Some(answer)) = (analysis.purpose, draft.answers.first()) {
        draft.arrows.extend(answer.moves.clone());
    }
    let mut picture = if analysis.is_playing() {
        snapshot.picture()
    } else {
        Picture {
            near: analysis.near,
            ..draft.picture()
        }
    };
    let mut board = snapshot.view(&picture);
    if analysis.game.is_none() {
        board.position = draft.pegs.unchecked().to_string();
        board.dice = Vec::from_iter(picture.dice.iter().map(|die| die.face.mark(board.boat)));
    }
    picture.arrows.extend(draft.presentation().arrows());
    // The controls name the dice, so the boat keeps its place and its size when they change.
    picture.dice.clear();
    (picture, board)
}
