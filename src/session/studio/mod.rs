//! The set-up board, which is the analysis board and the form of a figure or an exercise.

mod edit;
mod queries;
mod view;

use super::{Arguments, Failure, Intent, Mode, Outcome, Session};
use crate::app::{ActiveGame, Draft, Playback, Refusal, Seating};
use crate::record::Game;
use crate::rules::{Hole, Play, Position, Side};
pub(crate) use edit::Edit;
#[cfg(feature = "board")]
pub(crate) use queries::Query;
#[cfg(test)]
pub(super) use queries::Reading;
pub(super) use view::StudioView;

/// Undo reaches so many changes back.
const MOST_UNDONE: usize = 500;

for_the_shell! {
    #[derive(Copy)]
    pub(crate) enum Purpose {
        Analysis,
        Figure,
        Exercise,
    }

    /// What a tap or a drag does.
    #[derive(Copy)]
    pub(crate) enum Tool {
        /// Pegs of side a, and of side b.
        A,
        B,
        Erase,
        Mark,
        Arrow,
        /// Moves by the rules.
        Play,
    }
}

pub(super) struct Studio {
    purpose: Purpose,
    draft: Draft,
    history: Vec<Draft>,
    tool: Tool,
    near: Side,
    /// The ends of an arrow that is being drawn.
    aim: Option<(Hole, Hole)>,
    /// Why the last thing that was asked could not be done.
    refusal: Option<Box<Failure>>,
    /// Takes the moves, while the draft is a position.
    pub sitting: Option<ActiveGame>,
    /// Stands in for it otherwise.
    pub backdrop: Playback,
    /// The review or replay that it was opened from.
    pub behind: Option<Mode>,
}

impl Purpose {
    fn tools(self) -> &'static [Tool] {
        use Tool::*;
        match self {
            Purpose::Figure => &[A, B, Erase, Mark, Arrow],
            _ => &[A, B, Erase, Play],
        }
    }
}

impl Studio {
    fn new(purpose: Purpose, draft: Draft, near: Side, seed: u64) -> Box<Studio> {
        let start = Position::start(draft.pegs.variant(), draft.pegs.side);
        let has_plays = draft.pegs.position().is_ok_and(|it| it != start);
        let mut studio = Box::new(Studio {
            tool: match purpose {
                Purpose::Analysis if has_plays => Tool::Play,
                _ => Tool::A,
            },
            purpose,
            draft,
            history: Vec::new(),
            near,
            aim: None,
            refusal: None,
            sitting: None,
            backdrop: Playback::new(Game::new(start), Seating::STRANGERS),
            behind: None,
        });
        studio.lay_out(seed);
        studio
    }

    /// In notation, even where the rules forbid it.
    pub fn position(&self) -> String {
        self.draft.pegs.unchecked().to_string()
    }

    /// Puts the draft on the board, with no move made.
    fn lay_out(&mut self, seed: u64) {
        let (pegs, seating) = (self.draft.pegs, Seating::new(self.near, None));
        let start = Position::start(pegs.variant(), pegs.side);
        self.backdrop = Playback::new(Game::new(pegs.position().unwrap_or(start)), seating);
        let playable = pegs
            .position()
            .ok()
            .filter(|_| self.purpose != Purpose::Figure);
        self.sitting = playable.map(|position| ActiveGame::still(position, self.near, seed));
        self.aim = None;
    }

    /// Changes the draft so that undo can go back, and says whether it did change.
    fn adopt(&mut self, mut draft: Draft) -> bool {
        if draft.pegs != self.draft.pegs && draft.answers == self.draft.answers {
            draft.answers.clear();
        }
        let is_new = draft != self.draft;
        if is_new {
            self.history
                .drain(..self.history.len().saturating_sub(MOST_UNDONE));
            self.history.push(std::mem::replace(&mut self.draft, draft));
        }
        is_new
    }

    /// Whether an exercise's answer is half played.
    fn is_answering(&self) -> bool {
        let is_midway = |it: &ActiveGame| !it.is_untouched() && it.position().dice().is_some();
        self.purpose == Purpose::Exercise && self.sitting.as_ref().is_some_and(is_midway)
    }
}

impl Session {
    pub(super) fn analysis(&self, position: Position, near: Side) -> Mode {
        let draft = Draft::of(position);
        Mode::Studio(Studio::new(
            Purpose::Analysis,
            draft,
            near,
            self.dice_seed(),
        ))
    }

    /// The engine must not solve an exercise, nor play against a distant friend.
    pub(super) fn can_analyse(&self) -> bool {
        match &self.mode {
            Mode::Exercise(_) | Mode::Studio(_) => false,
            Mode::Far(_) => self.snapshot().winner().is_some(),
            _ => true,
        }
    }

    pub(super) fn handle_studio(&mut self, intent: Intent) -> Outcome {
        let edit = match intent {
            Intent::Tap(hole) => Some(Edit::Tap(hole)),
            Intent::Undo => Some(Edit::Undo),
            Intent::Edit(name, words) => {
                let (words, bytes) = (words.into_iter(), Vec::new());
                Edit::read(&name, &mut Arguments { words, bytes })
            }
            _ => return self.open_analysis(),
        };
        edit.map_or(Ok(()), |edit| self.edit(edit))
    }

    fn open_analysis(&mut self) -> Outcome {
        if !self.can_analyse() {
            return Err(Refusal::OnShow.into());
        }
        let snapshot = self.snapshot();
        let analysis = self.analysis(snapshot.position(), snapshot.seating.near);
        if matches!(self.mode, Mode::Play(_)) && snapshot.winner().is_none() && snapshot.count > 0 {
            self.game.count_as_helped();
        }
        let is_returned_to = matches!(self.mode, Mode::Review(_) | Mode::Replay(_));
        let behind = is_returned_to.then(|| std::mem::replace(&mut self.mode, Mode::play()));
        self.enter(analysis);
        if let Mode::Studio(studio) = &mut self.mode {
            studio.behind = behind;
        }
        Ok(())
    }

    /// Takes in what has been played by the rules: as the next position, or as an answer.
    pub(super) fn follow_moves(&mut self) {
        let Mode::Studio(studio) = &mut self.mode else {
            return;
        };
        let Some(sitting) = studio.sitting.as_ref().filter(|it| !it.is_untouched()) else {
            return;
        };
        let has_thrown = sitting.position().dice().is_some() && studio.draft.pegs.dice.is_none();
        // The board has no room for dice to roll in.
        self.boards += u32::from(has_thrown);
        let (mut draft, after) = (studio.draft.clone(), sitting.position());
        if studio.purpose == Purpose::Analysis {
            draft.pegs = after.into();
        } else if let Some(turn) = sitting.game().turns().pop()
            && after.dice().is_none()
            && draft.answers.iter().all(|known| known.after != after)
        {
            let moves = turn.moves;
            draft.answers.push(Play { moves, after });
        }
        if studio.adopt(draft) {
            (studio.tool, studio.refusal) = (Tool::Play, None);
        }
    }
}
