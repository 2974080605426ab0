//! The game that follows from the secrets and the choices. Both sides work it out alike.

use super::Rejection;
use super::dice::{Chain, ROUNDS, throws};
use super::keys::derive;
use super::seat::Seat;
use crate::record::{Action, Game, MAX_THROWS};
use crate::rules::{Hole, Illegal, Move, Position, Row, Side, Throw, Variant};

/// The holes of one or two moves, each as 32 × its row + its number. Zero is no hole.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choice(pub [u8; 4]);

impl Choice {
    pub fn of(moves: &[Move]) -> Choice {
        let holes = moves.iter().flat_map(|played| [played.from, played.to]);
        let mut choice = Choice::default();
        for (byte, hole) in choice.0.iter_mut().zip(holes) {
            *byte = 32 * hole.row as u8 + hole.number;
        }
        choice
    }

    fn moves(self) -> impl Iterator<Item = Move> {
        let hole = |byte: u8| Hole::new(Row::ALL[usize::from(byte / 32).min(2)], byte % 32);
        let [a, b, c, d] = self.0;
        let pairs = [[a, b], [c, d]].into_iter().filter(|&pair| pair != [0; 2]);
        pairs.map(move |[from, to]| Move {
            from: hole(from),
            to: hole(to),
            captures: false,
        })
    }
}

/// A hash of all the choices, so that a short turn can confirm the whole history.
pub fn digest(choices: &[Choice]) -> [u8; 16] {
    let bytes = Vec::from_iter(choices.iter().flat_map(|choice| choice.0));
    let whole = derive("choices", &[&bytes]);
    std::array::from_fn(|at| whole[at])
}

#[derive(Clone)]
pub struct Course {
    /// It stops at a choice that is yet to be made, before dice that are not known yet, or at its end.
    pub game: Game,
    pub contest: Option<[Throw; 2]>,
    /// Before any choice it is the guest, who is the first to reveal.
    pub last_chooser: Side,
    pub ended_by_choice: bool,
    /// The secrets have run out.
    is_spent: bool,
}

impl Course {
    pub fn unstarted(variant: Variant) -> Course {
        Course {
            game: Game::new(Position::start(variant, Side::A)),
            contest: None,
            last_chooser: Side::B,
            ended_by_choice: false,
            is_spent: false,
        }
    }

    pub fn of(seat: &Seat, chain: &Chain) -> Result<Course, Rejection> {
        let mut course = Course::unstarted(seat.invitation.variant);
        let theirs = seat.theirs.map(|it| it.unrolled(seat.side.other()));
        let mut choices = seat.choices.iter();
        for (round, &secret) in theirs.iter().flatten().enumerate().skip(1) {
            let mut secrets = [secret; 2];
            secrets[seat.side.index()] = chain.reveal(round).secret;
            let mut dice = throws(secrets);
            if round == 1 {
                course.settle_who_starts(&mut dice);
            }
            course.run_to_a_choice(&mut dice)?;
            course.is_spent = round == ROUNDS;
            match choices.next() {
                Some(&choice) => course.play(choice)?,
                None => break,
            }
        }
        choices.next().map_or(Ok(course), |_| Err(Rejection::Ahead))
    }

    /// The side that has dice to play.
    pub fn chooser(&self) -> Option<Side> {
        let position = self.game.position();
        position.dice().filter(|_| !self.is_spent)?;
        Some(position.side())
    }

    fn settle_who_starts(&mut self, dice: &mut impl Iterator<Item = Throw>) {
        while let (None, Some(a), Some(b)) = (self.contest, dice.next(), dice.next()) {
            if a.total() != b.total() {
                let starter = Side::BOTH[usize::from(b.total() > a.total())];
                self.game = Game::new(Position::start(self.game.start().variant(), starter));
                self.contest = Some([a, b]);
            }
        }
    }

    /// Throws, and plays all that leaves no choice.
    fn run_to_a_choice(&mut self, dice: impl Iterator<Item = Throw>) -> Result<(), Illegal> {
        for throw in dice.take(MAX_THROWS - self.game.throws().count()) {
            if self.game.winner().is_some() {
                break;
            }
            self.game.act(Action::Throw(throw))?;
            let position = self.game.position();
            if position.is_lost_throw() {
                self.game.act(Action::Pass)?;
            } else if position.is_forced() {
                // Ordered by holes, so that the record does not depend on the generator's order.
                let plays = position.plays().into_iter().map(|it| Choice::of(&it.moves));
                self.make(plays.min_by_key(|choice| choice.0).unwrap_or_default())?;
            } else {
                break;
            }
        }
        Ok(())
    }

    fn play(&mut self, choice: Choice) -> Result<(), Illegal> {
        self.game.position().dice_to_play()?;
        self.last_chooser = self.chooser().ok_or(Illegal::GameOver)?;
        self.make(choice)?;
        self.ended_by_choice = self.game.winner().is_some();
        let left = self.game.position().playable_die();
        left.map_or(Ok(()), |die| Err(Illegal::MustPlay(die)))
    }

    fn make(&mut self, choice: Choice) -> Result<(), Illegal> {
        (choice.moves()).try_for_each(|played| self.game.act(Action::Move(played)))
    }
}
