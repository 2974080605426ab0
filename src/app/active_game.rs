//! A game that is being played, and the one place where it changes.

use super::dice_source::DiceSource;
use super::figure::Pointers;
use super::{Assists, Event, Refusal, Seating, choices};
use crate::engine::Level;
use crate::record::{Action, Game, MAX_THROWS, Save};
use crate::rules::{DiceCup, Hole, Illegal, Move, Position, Side, Throw, Variant};

/// How far a game goes on by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Run {
    /// Not at all, until the first input.
    Waiting,
    Going,
    /// An undo led here, so a forced move waits for the player.
    TakenBack,
    /// The computer plays both sides to the end.
    HandedOver,
    /// An exercise has been judged.
    Halted,
}

/// A game with its seats and its dice. It commits every change at once, and never waits for a
/// clock, an animation or the engine.
#[derive(Clone, Debug)]
pub(crate) struct ActiveGame {
    pub(super) game: Game,
    pub(super) seating: Seating,
    pub(super) dice: DiceSource,
    pub(super) run: Run,
    /// The moment counts at which a person chose a move.
    pub(super) choices: Vec<usize>,
    pub(super) helped: bool,
    /// It was played on from the middle of another game, to try something.
    pub is_trial: bool,
    /// Nothing happens by itself, not even the passing of a lost throw.
    pub(super) is_manual: bool,
    /// What the engine or a script has chosen and is yet to play.
    pub(super) plan: Vec<Move>,
    pub(super) chosen_peg: Option<Hole>,
    pub(super) refusal: Option<Refusal>,
    pub(super) pointers: Pointers,
    revision: u32,
    pub(super) events: Vec<Event>,
}

impl ActiveGame {
    pub(super) fn with_dice(game: Game, seating: Seating, dice: DiceSource) -> ActiveGame {
        ActiveGame {
            game,
            seating,
            dice,
            run: Run::Waiting,
            choices: Vec::new(),
            helped: false,
            is_trial: false,
            is_manual: false,
            plan: Vec::new(),
            chosen_peg: None,
            refusal: None,
            pointers: Pointers::default(),
            revision: 0,
            events: vec![Event::Jumped],
        }
    }

    fn seeded(game: Game, seating: Seating, seed: u64, ahead: &[Throw], contested: bool) -> Self {
        let dice = DiceSource::Seed {
            cup: DiceCup { seed },
            recorded: game.throws().chain(ahead.iter().copied()).collect(),
            contested,
        };
        ActiveGame::with_dice(game, seating, dice)
    }

    /// Plays on from a position or a record.
    pub fn new(game: Game, seating: Seating, seed: u64) -> ActiveGame {
        ActiveGame::seeded(game, seating, seed, &[], false)
    }

    /// The usual start. The dice settle who begins.
    pub fn opening(variant: Variant, seating: Seating, seed: u64) -> ActiveGame {
        let game = Game::new(contested_start(variant, seed));
        ActiveGame::seeded(game, seating, seed, &[], true)
    }

    /// A position to try moves on, for both sides.
    pub fn manual(position: Position, near: Side, seed: u64) -> ActiveGame {
        ActiveGame {
            is_manual: true,
            ..ActiveGame::new(Game::new(position), Seating::new(near, None), seed)
        }
    }

    /// The computer plays both sides from the usual start.
    pub fn demo(variant: Variant, seed: u64) -> ActiveGame {
        ActiveGame {
            run: Run::HandedOver,
            ..ActiveGame::opening(variant, Seating::STRANGERS, seed)
        }
    }

    pub fn resume(save: Save) -> ActiveGame {
        let level = save.level.and_then(|level| Level::new(level).ok());
        let (seating, start) = (Seating::new(save.human, level), save.game.start());
        let contested = start == contested_start(start.variant(), save.seed);
        let mut active = ActiveGame::seeded(save.game, seating, save.seed, &save.ahead, contested);
        active.choices = save.choices;
        active.helped = save.helped;
        active
    }

    pub fn save(&self) -> Save {
        let ahead = self.dice.known().get(self.game.throws().count()..);
        Save {
            game: self.game.clone(),
            seed: self.dice.seed(),
            ahead: ahead.unwrap_or_default().to_vec(),
            choices: self.choices.clone(),
            helped: self.helped,
            level: self.seating.level().map(Level::number),
            human: self.seating.near,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    pub fn seating(&self) -> Seating {
        self.seating
    }

    /// Counts changes, so that an answer to an older question can be dropped.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The throws of sides a and b for who starts, if there were any.
    pub fn contest(&self) -> Option<[Throw; 2]> {
        self.dice.contest()
    }

    pub fn is_helped(&self) -> bool {
        self.helped
    }

    /// A trial that is lost is no defeat.
    pub fn counts_in_score(&self) -> bool {
        !self.is_trial || self.game.winner() == self.seating.visitor()
    }

    pub fn has_begun(&self) -> bool {
        self.run != Run::Waiting
    }

    pub fn is_handed_over(&self) -> bool {
        self.run == Run::HandedOver
    }

    /// Nothing has been thrown, moved or given up.
    pub fn is_untouched(&self) -> bool {
        self.game.moments().is_empty() && self.game.resigned().is_none()
    }

    /// One more throw would make a record that no reader takes.
    pub fn is_at_limit(&self) -> bool {
        self.game.moments().len() >= MAX_THROWS
            && self.game.winner().is_none()
            && self.position().dice().is_none()
            && self.game.turns().len() >= MAX_THROWS
    }

    pub fn name(&mut self, names: [String; 2]) {
        self.game.names = names;
    }

    pub fn count_as_helped(&mut self) {
        self.helped = true;
    }

    /// Seats the players of a game that has just been laid out, and works out what undo can
    /// return to among the moves that it came with.
    pub fn seat(&mut self, seating: Seating, assists: Assists) {
        self.seating = seating;
        self.choices.clear();
        for (count, moment) in self.game.moments().iter().enumerate() {
            let before = self.game.position_at(count);
            let automatic = assists.forced_moves && choices::forced_move(&before).is_some();
            if matches!(moment.action, Action::Move(_))
                && self.is_human(before.side())
                && !automatic
            {
                self.choices.push(count);
            }
        }
    }

    /// Changes who plays in mid-game. A win that was played for at another level counts as helped.
    pub fn reseat(&mut self, seating: Seating) {
        if seating != self.seating {
            self.helped |= !self.choices.is_empty() && self.game.winner().is_none();
            self.seating = seating;
            self.plan.clear();
            self.changed();
        }
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub(super) fn is_human(&self, side: Side) -> bool {
        !self.is_handed_over() && self.seating.is_person(side)
    }

    pub(super) fn check_playable(&self) -> Result<(), Refusal> {
        if self.game.winner().is_some() || self.run == Run::Halted {
            Err(Illegal::GameOver.into())
        } else {
            Ok(())
        }
    }

    pub(super) fn next_throw(&self) -> Action {
        Action::Throw(self.dice.throw(self.game.throws().count()))
    }

    /// Makes an action part of the game.
    pub(super) fn commit(&mut self, action: Action) -> Result<(), Refusal> {
        self.check_playable()?;
        self.game.act(action)?;
        Event::report(&self.game, self.game.moments().len() - 1, &mut self.events);
        // A hint or a plan of two moves outlives its first move, and nothing else.
        let played = match action {
            Action::Move(played) => Some((played.from, played.to)),
            _ => None,
        };
        drop_first_or_all(&mut self.plan, |next| played == Some((next.from, next.to)));
        drop_first_or_all(&mut self.pointers.arrows, |way| {
            played == way.first().copied().zip(way.last().copied())
        });
        if self.is_handed_over() {
            self.helped |= played.is_some();
        } else {
            self.run = Run::Going;
        }
        self.changed();
        Ok(())
    }

    /// Takes the game back to its first `count` moments.
    pub(super) fn rewind(&mut self, count: usize) {
        self.game.rewind(count);
        self.choices.retain(|&choice| choice < count);
        self.plan.clear();
        self.pointers.arrows.clear();
        self.run = Run::TakenBack;
        self.events.push(Event::Jumped);
        self.changed();
    }

    pub(super) fn changed(&mut self) {
        self.deselect();
        self.revision = self.revision.wrapping_add(1);
    }
}

fn contested_start(variant: Variant, seed: u64) -> Position {
    Position::start(variant, DiceCup { seed }.contest().0)
}

fn drop_first_or_all<T>(items: &mut Vec<T>, is_done: impl Fn(&T) -> bool) {
    if items.first().is_some_and(is_done) {
        items.remove(0);
    } else {
        items.clear();
    }
}
