//! What a player, or a page's script, asks of a game.

use super::active_game::Run;
use super::figure::Pointers;
use super::{ActiveGame, Assists, Event, Refusal, choices};
use crate::record::Action;
use crate::rules::{Ending, Hole, Illegal, Move, Side};

impl ActiveGame {
    /// Lets automatic throws and moves start.
    pub fn begin(&mut self) {
        if self.run == Run::Waiting {
            self.run = Run::Going;
        }
    }

    /// Chooses a peg, or moves the chosen one. A tap that does neither leaves its reason in the view.
    pub fn tap(&mut self, hole: Hole, assists: Assists) {
        let first_tap = !self.has_begun();
        self.begin();
        if self.check_playable().is_err() || self.is_handed_over() {
            return;
        }
        self.refusal = self.try_tap(hole).err().filter(|why| match why {
            // The player is asking for the game to go on, and it is about to.
            Refusal::NotYourTurn => !first_tap,
            Refusal::Illegal(Illegal::NotThrown) => !assists.throws,
            _ => !self.position().is_lost_throw(),
        });
        if self.refusal.is_some() {
            self.events.push(Event::Refused { hole });
        }
    }

    fn try_tap(&mut self, hole: Hole) -> Result<(), Refusal> {
        let position = self.position();
        if !self.is_human(position.side()) {
            return Err(Refusal::NotYourTurn);
        }
        position.dice_to_play()?;
        let owner = position.board().peg(hole).map(|peg| peg.side);
        if owner == Some(position.side()) {
            let stuck = position.why_stuck(hole);
            self.chosen_peg = stuck.is_none().then_some(hole);
            return stuck.map_or(Ok(()), |why| Err(why.into()));
        }
        match self.selected() {
            Some(from) => self.choose(&choices::moves_to(&position, from, hole)?),
            None if owner.is_some() => Err(Illegal::EnemyPeg(hole).into()),
            None => Err(Refusal::NoPegChosen),
        }
    }

    /// Answers a press on dice that have already fallen.
    pub fn refuse_throw(&mut self) {
        self.refusal = Some(Illegal::AlreadyThrown.into());
    }

    pub fn deselect(&mut self) {
        self.chosen_peg = None;
        self.refusal = None;
    }

    /// Throws for the side to move.
    pub fn throw(&mut self) -> Result<(), Refusal> {
        self.check_own_turn()?;
        self.commit(self.next_throw())
    }

    /// Plays a move in notation for the side to move; `-` passes a lost throw.
    pub fn play(&mut self, text: &str) -> Result<(), Refusal> {
        self.check_own_turn()?;
        match text.trim_ascii() {
            "-" => self.commit(Action::Pass),
            text => self.choose(&[text.parse()?]),
        }
    }

    /// The legal next moves in notation.
    pub fn moves(&self) -> Vec<String> {
        let position = self.position();
        if self.check_playable().and(self.check_own_turn()).is_err() {
            Vec::new()
        } else if position.is_lost_throw() {
            vec!["-".into()]
        } else {
            position.legal_moves().iter().map(Move::to_string).collect()
        }
    }

    /// A script may act for the computer, but not for a friend, and not for their shared dice.
    pub(super) fn check_own_turn(&self) -> Result<(), Refusal> {
        let position = self.position();
        let is_own = self.seating.is_person(position.side()) && position.dice().is_some();
        let is_refused = self.seating.has_friend() && !is_own && self.game.winner().is_none();
        if is_refused {
            Err(Refusal::NotYourTurn)
        } else {
            Ok(())
        }
    }

    /// Plays moves as one choice, which one undo takes back.
    fn choose(&mut self, moves: &[Move]) -> Result<(), Refusal> {
        let (count, side) = (self.game.moments().len(), self.position().side());
        for &chosen in moves {
            self.commit(Action::Move(chosen))?;
        }
        if self.is_human(side) {
            self.choices.push(count);
        }
        Ok(())
    }

    /// Goes back to just before the last move that a human chose. A resignation goes first.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        let count = self.undo_point().ok_or(Refusal::NothingToUndo)?;
        self.rewind(count);
        self.helped = true;
        Ok(())
    }

    pub(super) fn undo_point(&self) -> Option<usize> {
        let resigned_at = self.game.resigned().map(|_| self.game.moments().len());
        let is_final = resigned_at.is_some() && self.seating.has_friend();
        resigned_at
            .or(self.choices.last().copied())
            .filter(|_| !is_final)
    }

    pub fn resign(&mut self, side: Side) -> Result<(), Refusal> {
        self.check_playable()?;
        self.game.resign(side)?;
        self.pointers.arrows.clear();
        self.events.push(Event::Won { side: side.other() });
        self.changed();
        Ok(())
    }

    /// Lets the computer play both sides to the end, or takes the game back from it. Its first move
    /// counts as help.
    pub fn hand_over(&mut self, wanted: bool) {
        if wanted && self.is_last_hunt() {
            self.run = Run::HandedOver;
        } else if matches!(self.run, Run::HandedOver | Run::Waiting) {
            self.run = Run::Going;
        }
        self.plan.clear();
        self.changed();
    }

    /// Whether all that is left of a game is the hunt for one peg.
    pub fn is_last_hunt(&self) -> bool {
        let board = self.position().board();
        let down_to_one = Side::BOTH.iter().any(|&side| board.count(side) == 1);
        let real_game = self.seating.allows_help() && self.check_playable().is_ok();
        down_to_one && board.variant().ending == Ending::All && real_game
    }

    /// Points out holes, moves and a route, written as in a [`Figure`](super::Figure).
    pub fn point(&mut self, marks: &str, arrows: &str, route: &str) -> Result<(), Refusal> {
        self.pointers = Pointers::on(self.position(), marks, arrows, route)?;
        Ok(())
    }

    /// Points out holes and a route, and leaves any arrows as they are.
    pub fn mark(&mut self, marks: &str, route: &str) -> Result<(), Refusal> {
        let Pointers { marks, route, .. } = Pointers::on(self.position(), marks, "", route)?;
        (self.pointers.marks, self.pointers.route) = (marks, route);
        Ok(())
    }

    /// Shows the engine's advice on the board.
    pub fn hint(&mut self, moves: &str) -> Result<(), Refusal> {
        self.point("", moves, "")?;
        self.helped = true;
        self.deselect();
        Ok(())
    }

    /// Whether a human has dice to play.
    pub fn awaits_move(&self) -> bool {
        let position = self.position();
        self.check_playable().is_ok()
            && self.is_human(position.side())
            && position.playable_die().is_some()
    }

    /// Whether a tap on this hole is plainly meant: it picks a peg, or moves one that was picked.
    pub fn is_deliberate(&self, hole: Hole) -> bool {
        let picks = || choices::movable(&self.position()).contains(&hole);
        self.awaits_move() && (self.chosen_peg.is_some() || picks())
    }

    pub fn has_chosen_peg(&self) -> bool {
        self.chosen_peg.is_some()
    }

    /// Whether a press on the dice would throw them. The first press may throw for either side.
    pub fn awaits_throw(&self) -> bool {
        let position = self.position();
        self.check_playable().is_ok()
            && (self.is_human(position.side()) || !self.has_begun())
            && position.dice().is_none()
            && !self.is_at_limit()
            && !self.seating.has_friend()
    }

    /// The peg that a tap on a hole would move: the chosen one, or the only one that can.
    pub(super) fn selected(&self) -> Option<Hole> {
        let lone = || match choices::movable(&self.position())[..] {
            [only] => Some(only),
            _ => None,
        };
        self.chosen_peg.or_else(lone).filter(|_| self.awaits_move())
    }
}
