//! A game looked through with the engine's verdict on each throw.

use super::Mode;
use crate::app::Playback;
use crate::engine::written;
use crate::session::{Effect, Session};

pub(in crate::session) struct Review {
    pub playback: Playback,
    /// What the engine's report was asked with.
    pub ticket: u32,
    /// For each throw, a better play or nothing, once the engine has answered.
    better: Option<Vec<String>>,
    /// The throw on the board, before its moves; one past the last for the end.
    step: usize,
    /// Whether the arrows show the better play, where there is one, or the play that was made.
    shows_better: bool,
}

for_the_shell! {
    pub(crate) struct ReviewView {
        pub ticket: u32,
        pub step: u32,
        pub shows_better: bool,
    }
}

impl Review {
    pub fn seek(&mut self, step: usize, shows_better: bool) {
        let Some(better) = &self.better else { return };
        (self.step, self.shows_better) = (step.min(better.len()), shows_better);
        let Some(turn) = self.playback.snapshot().game.turns().into_iter().nth(step) else {
            return self.playback.seek(usize::MAX);
        };
        self.playback.seek(turn.begins);
        let arrows = match better.get(step) {
            Some(moves) if shows_better && !moves.is_empty() => moves.clone(),
            _ => written(&turn.moves),
        };
        // A lost throw has no arrows.
        _ = self.playback.point("", &arrows, "");
    }

    pub fn view(&self) -> ReviewView {
        ReviewView {
            ticket: self.ticket,
            step: self.step as u32,
            shows_better: self.shows_better,
        }
    }
}

impl Session {
    pub(in crate::session) fn reviewed(&mut self, ticket: u32, better: Vec<String>) {
        if let Mode::Review(review) = &mut self.mode
            && review.ticket == ticket
        {
            review.better = Some(better);
            review.seek(usize::MAX, true);
        }
    }

    /// Reviews a copy of the game on the board.
    pub(in crate::session) fn open_review(&mut self) {
        let snapshot = self.snapshot();
        let playback = Playback::new(snapshot.game.clone(), snapshot.seating);
        let (record, ticket) = (self.record(), self.pacer.ticket());
        self.enter(Mode::Review(Review {
            playback,
            ticket,
            better: None,
            step: 0,
            shows_better: true,
        }));
        self.effects.push(Effect::Review { ticket, record });
    }
}
