//! A table as a [`Picture`].

use super::figure::path_of;
use super::{Path, Picture, ShownDie, Table, choices};
use crate::record::Turn;
use crate::rules::{Hole, Side};

impl Table {
    pub fn picture(&self) -> Picture {
        let position = self.position();
        let turns = self.turns_shown();
        let selected = self.selected();
        let winner = self.winner_shown();
        // A row of sleepers that nothing can reach would only be cluttered by zeros.
        let mut danger = self.danger();
        danger.retain(|&(hole, throws)| {
            throws > 0 || position.board().peg(hole).is_some_and(|peg| peg.awake)
        });
        Picture {
            board: position.board(),
            near: self.seats.human,
            turn: winner.is_none().then_some(position.side()),
            winner,
            dice: turns
                .last()
                .map(|turn| self.dice_of(turn))
                .unwrap_or_default(),
            contest: self.contest.filter(|_| turns.is_empty()),
            movable: if self.awaits_move() {
                choices::movable(&position)
            } else {
                Vec::new()
            },
            selected,
            targets: selected
                .map(|from| choices::targets(&position, from))
                .unwrap_or_default(),
            trail: self.trail(&turns),
            arrows: self.pointers.arrows.clone(),
            marks: self.pointers.marks.clone(),
            route: self.pointers.route,
            danger,
        }
    }

    /// The throws up to the moment on show, the last one only as far as it is played there.
    pub(super) fn turns_shown(&self) -> Vec<Turn> {
        let (mut turns, count) = (self.game.turns(), self.moments_shown());
        turns.retain(|turn| turn.begins <= count);
        if let Some(last) = turns.last_mut() {
            last.moves.truncate(count - last.begins);
        }
        turns
    }

    pub(super) fn winner_shown(&self) -> Option<Side> {
        self.game
            .winner()
            .filter(|_| self.moments_shown() == self.game.moments().len())
    }

    pub(super) fn danger(&self) -> Vec<(Hole, u8)> {
        let wanted = self.assists.danger && self.winner_shown().is_none() && !self.handed_over;
        if wanted {
            self.position().board().danger(self.viewer())
        } else {
            Vec::new()
        }
    }

    fn dice_of(&self, turn: &Turn) -> Vec<ShownDie> {
        let left = self
            .position()
            .dice()
            .map(|dice| dice.faces())
            .unwrap_or_default();
        let mut dice = Vec::new();
        for face in turn.dice.faces() {
            let first_of_a_double = dice.is_empty() && turn.dice.faces()[..] == [face, face];
            dice.push(ShownDie {
                face,
                spent: !left.contains(&face) || (first_of_a_double && left.len() == 1),
            });
        }
        dice
    }

    /// The opponent's latest moves, over all the throws of a double X; in a replay, the last throw's.
    fn trail(&self, turns: &[Turn]) -> Vec<Path> {
        let opponent = self.viewer().other();
        let latest = turns
            .iter()
            .rev()
            .skip_while(|turn| self.cursor.is_none() && turn.thrown.side() != opponent);
        let mut trail = Vec::new();
        for (age, turn) in latest.enumerate() {
            if age > 0 && (self.cursor.is_some() || turn.thrown.side() != opponent) {
                break;
            }
            for &played in turn.moves.iter().rev() {
                trail.insert(0, path_of(&turn.thrown, played));
            }
        }
        trail
    }
}
