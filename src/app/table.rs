//! The state of one game on screen, and the one place where it changes.

use super::figure::{Pointers, path_of};
use super::{Event, Refusal, choices};
use crate::record::{Action, Game, Save};
use crate::rules::{DiceCup, Hole, Move, Position, Side, Throw, Variant};

/// Who plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    /// The computer's level; none when two people play.
    pub level: Option<u8>,
    /// The visitor's side, which lies nearest.
    pub human: Side,
}

/// What is done for a human player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assists {
    pub throws: bool,
    pub forced_moves: bool,
    /// Shows each peg's chance of being hit.
    pub danger: bool,
}

/// A game, its dice, who plays it and what they are pointing at.
#[derive(Clone, Debug)]
pub struct Table {
    pub(super) seats: Seats,
    pub(super) assists: Assists,
    pub(super) game: Game,
    cup: DiceCup,
    /// Dice from a record, by throw number. They fall in place of the cup's, also after an undo.
    scripted: Vec<Throw>,
    /// The moment counts at which a human chose a move.
    pub(super) choices: Vec<usize>,
    pub(super) helped: bool,
    pub(super) contest: Option<[Throw; 2]>,
    /// The model play, in a lesson or a puzzle.
    pub(super) solution: Option<Game>,
    /// How many moments are shown, while the game is looked through and not played.
    pub(super) cursor: Option<usize>,
    /// Nothing happens by itself until this is set.
    pub(super) begun: bool,
    /// The computer plays both sides to the end.
    pub(super) handed_over: bool,
    /// An undo led here, so a forced move waits for the player.
    pub(super) taken_back: bool,
    /// What the engine has chosen and is yet to play.
    pub(super) plan: Vec<Move>,
    pub(super) chosen_peg: Option<Hole>,
    pub(super) refusal: Option<Refusal>,
    pub(super) pointers: Pointers,
    /// Counts changes, so that an answer to an older question can be dropped.
    pub(super) revision: u32,
    pub(super) events: Vec<Event>,
}

impl Table {
    /// A table for two players, with nothing done for them.
    pub fn new(game: Game, seed: u64) -> Table {
        Table {
            seats: Seats {
                level: None,
                human: Side::A,
            },
            assists: Assists::default(),
            scripted: game.throws().collect(),
            game,
            cup: DiceCup { seed },
            choices: Vec::new(),
            helped: false,
            contest: None,
            solution: None,
            cursor: None,
            begun: false,
            handed_over: false,
            taken_back: false,
            plan: Vec::new(),
            chosen_peg: None,
            refusal: None,
            pointers: Pointers::default(),
            revision: 0,
            events: vec![Event::Jumped],
        }
    }

    /// The usual start. The dice settle who begins.
    pub fn opening(variant: Variant, seed: u64) -> Table {
        let (side, throws) = DiceCup { seed }.contest();
        let game = Game::new(Position::start(variant, side));
        Table {
            contest: Some(throws),
            ..Table::new(game, seed)
        }
    }

    pub fn resume(save: Save) -> Table {
        let mut table = Table::new(save.game, save.seed);
        table.scripted.extend(save.ahead);
        table.seats = Seats {
            level: save.level,
            human: save.human,
        };
        let (starter, throws) = table.cup.contest();
        let from_contest =
            table.game.start() == Position::start(table.game.start().variant(), starter);
        Table {
            choices: save.choices,
            helped: save.helped,
            contest: from_contest.then_some(throws),
            ..table
        }
    }

    pub fn save(&self) -> Save {
        Save {
            game: self.game.clone(),
            seed: self.cup.seed,
            ahead: self
                .scripted
                .iter()
                .skip(self.game.throws().count())
                .copied()
                .collect(),
            choices: self.choices.clone(),
            helped: self.helped,
            level: self.seats.level,
            human: self.seats.human,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The position on show.
    pub fn position(&self) -> Position {
        self.game.position_at(self.moments_shown())
    }

    pub fn set_names(&mut self, names: [String; 2]) {
        self.game.names = names;
    }

    pub fn set_assists(&mut self, assists: Assists) {
        self.assists = assists;
    }

    /// Seats the players of a game that has just been laid out, and works out what undo can
    /// return to among the moves that it came with.
    pub fn seat(&mut self, seats: Seats) {
        self.seats = seats;
        self.choices.clear();
        for (count, moment) in self.game.moments().iter().enumerate() {
            let before = self.game.position_at(count);
            let automatic = self.assists.forced_moves && choices::forced_move(&before).is_some();
            if matches!(moment.action, Action::Move(_))
                && self.is_human(before.side())
                && !automatic
            {
                self.choices.push(count);
            }
        }
    }

    /// Changes who plays in mid-game. A win that was played for at another level counts as helped.
    pub fn reseat(&mut self, seats: Seats) {
        if seats != self.seats {
            self.helped |= !self.choices.is_empty() && self.game.winner().is_none();
            self.seats = seats;
            self.plan.clear();
            self.changed();
        }
    }

    /// The game as far as it is on show, to play on from with fresh dice. Like an undo, that is help.
    pub fn branch(&self, seed: u64) -> Table {
        let mut game = self.game.clone();
        game.rewind(self.moments_shown());
        Table {
            helped: true,
            ..Table::new(game, seed)
        }
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub(super) fn script(&mut self, throws: Vec<Throw>) {
        self.scripted = throws;
    }

    pub(super) fn moments_shown(&self) -> usize {
        self.cursor.unwrap_or(self.game.moments().len())
    }

    pub(super) fn is_human(&self, side: Side) -> bool {
        !self.handed_over && (self.seats.level.is_none() || side == self.seats.human)
    }

    pub(super) fn next_throw(&self) -> Action {
        let number = self.game.throws().count();
        Action::Throw(
            self.scripted
                .get(number)
                .copied()
                .unwrap_or(self.cup.throw(number as u64)),
        )
    }

    /// Differs from move to move, and is too short to give the dice away.
    pub(super) fn engine_seed(&self) -> u32 {
        (self.cup.seed as u32).wrapping_mul(0x9E37_79B9) ^ self.game.moments().len() as u32
    }

    /// Makes an action part of the game.
    pub(super) fn commit(&mut self, action: Action) -> Result<(), Refusal> {
        self.check_playable()?;
        self.game.act(action)?;
        self.report(self.game.moments().len() - 1);
        // A hint or a plan of two moves outlives its first move, and nothing else.
        let played = match action {
            Action::Move(played) => Some((played.from, played.to)),
            _ => None,
        };
        drop_first_or_all(&mut self.plan, |next| played == Some((next.from, next.to)));
        drop_first_or_all(&mut self.pointers.arrows, |way| {
            played == way.first().copied().zip(way.last().copied())
        });
        self.begun = true;
        self.taken_back = false;
        self.changed();
        Ok(())
    }

    /// Takes the game back to its first `count` moments.
    pub(super) fn rewind(&mut self, count: usize) {
        self.game.rewind(count);
        self.choices.retain(|&choice| choice < count);
        self.plan.clear();
        self.pointers.arrows.clear();
        self.handed_over = false;
        self.taken_back = true;
        self.events.push(Event::Jumped);
        self.changed();
    }

    pub(super) fn changed(&mut self) {
        self.chosen_peg = None;
        self.refusal = None;
        self.revision = self.revision.wrapping_add(1);
    }

    /// Adds the events of the moment with this index.
    pub(super) fn report(&mut self, index: usize) {
        let (before, moment) = (self.game.position_at(index), &self.game.moments()[index]);
        let (side, board) = (before.side(), before.board());
        self.events.push(match moment.action {
            Action::Throw(throw) => Event::Threw { side, throw },
            Action::Pass => Event::Passed { side },
            Action::Move(played) => Event::Moved {
                side,
                path: path_of(&before, played),
                woke: board.peg(played.from).is_some_and(|peg| !peg.awake),
                captured: board.peg(played.to),
                after: moment.after.board(),
            },
        });
        if let Some(side) = moment.after.winner() {
            self.events.push(Event::Won { side });
        }
    }
}

fn drop_first_or_all<T>(items: &mut Vec<T>, is_done: impl Fn(&T) -> bool) {
    if items.first().is_some_and(is_done) {
        items.remove(0);
    } else {
        items.clear();
    }
}
