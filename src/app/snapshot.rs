//! What there is to see of a game, whether it is played or on show, and its [`Picture`].

use super::figure::{Pointers, path_of};
use super::{ActiveGame, Assists, Path, Picture, Playback, Seating, ShownDie, Wait, choices};
use crate::record::{Action, Game, Turn};
use crate::rules::{Hole, Position, Side};

#[derive(Clone, Copy)]
pub(crate) struct Snapshot<'a> {
    pub game: &'a Game,
    pub seating: Seating,
    /// How many of the game's moments are on show.
    pub count: usize,
    pub(super) pointers: &'a Pointers,
    pub assists: Assists,
    /// The game in play, if it is.
    pub active: Option<&'a ActiveGame>,
}

impl ActiveGame {
    pub fn snapshot(&self, assists: Assists) -> Snapshot<'_> {
        Snapshot {
            game: &self.game,
            seating: self.seating,
            count: self.game.moments().len(),
            pointers: &self.pointers,
            assists,
            active: Some(self),
        }
    }
}

impl Playback {
    pub fn snapshot(&self) -> Snapshot<'_> {
        Snapshot {
            game: &self.game,
            seating: self.seating,
            count: self.count,
            pointers: &self.pointers,
            assists: Assists::default(),
            active: None,
        }
    }
}

impl Snapshot<'_> {
    pub fn position(&self) -> Position {
        self.game.position_at(self.count)
    }

    pub fn winner(&self) -> Option<Side> {
        let at_end = self.count == self.game.moments().len();
        self.game.winner().filter(|_| at_end)
    }

    /// The side that the screen speaks to.
    pub fn viewer(&self) -> Side {
        self.seating.visitor().unwrap_or(self.position().side())
    }

    /// The game as far as it is on show, to play on from with fresh dice. Like an undo, that is help.
    pub fn branch(&self, seating: Seating, seed: u64) -> ActiveGame {
        let mut game = self.game.clone();
        game.rewind(self.count);
        let mut active = ActiveGame::new(game, seating, seed);
        (active.helped, active.is_trial) = (true, true);
        active
    }

    /// What the game waits for.
    pub fn wait(&self) -> Wait {
        (self.active).map_or(Wait::Input, |game| game.wait(self.assists))
    }

    /// Whether the game is about to go on by itself.
    pub fn is_waiting(&self) -> bool {
        self.wait() != Wait::Input
    }

    pub fn picture(&self) -> Picture {
        let board = self.position().board();
        // A row of sleepers that nothing can reach would only be cluttered by zeros.
        let mut danger = self.danger();
        danger.retain(|&(hole, throws)| throws > 0 || board.peg(hole).is_some_and(|peg| peg.awake));
        let (position, turns, winner) = (self.position(), self.turns(), self.winner());
        let selected = self.active.and_then(ActiveGame::selected);
        Picture {
            board,
            near: self.seating.near,
            turn: winner.is_none().then_some(position.side()),
            winner,
            dice: turns
                .last()
                .map(|turn| self.dice_of(turn))
                .unwrap_or_default(),
            contest: (self.active.filter(|_| turns.is_empty()))
                .and_then(|active| active.dice.contest()),
            movable: if self.active.is_some_and(ActiveGame::awaits_move) {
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

    /// The ways of the `most` latest moves after the first `count` moments.
    pub fn moves_since(&self, count: usize, most: usize) -> Vec<Path> {
        let mut ways = Vec::new();
        for index in (count..self.count).rev() {
            match self.game.moments()[index].action {
                Action::Move(played) if ways.len() < most => {
                    ways.insert(0, path_of(&self.game.position_at(index), played));
                }
                _ => {}
            }
        }
        ways
    }

    /// The throws up to the moment on show, the last one only as far as it is played there.
    pub(super) fn turns(&self) -> Vec<Turn> {
        let mut turns = self.game.turns();
        turns.retain(|turn| turn.begins <= self.count);
        if let Some(last) = turns.last_mut() {
            last.moves.truncate(self.count - last.begins);
        }
        turns
    }

    pub(super) fn danger(&self) -> Vec<(Hole, u8)> {
        let watching = self.active.is_some_and(ActiveGame::is_handed_over);
        if self.assists.danger && self.winner().is_none() && !watching {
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

    /// The opponent's latest moves, over all the throws of a double X; on show, the last throw's.
    fn trail(&self, turns: &[Turn]) -> Vec<Path> {
        let (opponent, in_play) = (self.viewer().other(), self.active.is_some());
        let latest = turns
            .iter()
            .rev()
            .skip_while(|turn| in_play && turn.thrown.side() != opponent);
        let mut trail = Vec::new();
        for (age, turn) in latest.enumerate() {
            if age > 0 && (!in_play || turn.thrown.side() != opponent) {
                break;
            }
            for &played in turn.moves.iter().rev() {
                trail.insert(0, path_of(&turn.thrown, played));
            }
        }
        trail
    }
}
