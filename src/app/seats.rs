//! Who moves for each side. With the names in the game, these are its two seats.

use crate::boundary::{apply, to_js};
use crate::engine::Level;
use crate::record::Game;
use crate::rules::Side;

/// How a record names the computer, before its level. The first is written; the others are what
/// the first release wrote in its other languages.
const COMPUTER: [&str; 5] = [
    "Computer, level ",
    "Maskinen, nivå ",
    "Maskina, nivå ",
    "Computeren, niveau ",
    "Ordinateur, niveau ",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mover {
    /// Someone at this screen.
    Person,
    /// Someone whose game is only being looked at.
    Stranger,
    Computer(Level),
    /// The other side of an exercise.
    Script,
    /// A friend at another device.
    Friend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seating {
    movers: [Mover; 2],
    /// The side whose home row lies nearest.
    pub near: Side,
}

/// A seat, as it is spoken of.
#[apply(to_js)]
pub(crate) struct Player {
    pub who: Who,
    /// Empty unless a person has given one.
    pub name: String,
    pub level: Option<u8>,
}

#[apply(to_js)]
pub(crate) enum Who {
    You,
    Computer,
    Other,
}

impl Seating {
    pub const STRANGERS: Seating = Seating {
        movers: [Mover::Stranger; 2],
        near: Side::A,
    };

    /// A person on the near side, against the computer or another person.
    pub fn new(near: Side, level: Option<Level>) -> Seating {
        Seating::facing(near, Mover::Person, level)
    }

    pub fn learner(near: Side) -> Seating {
        let mut movers = [Mover::Script; 2];
        movers[near.index()] = Mover::Person;
        Seating { movers, near }
    }

    pub fn with_friend(near: Side) -> Seating {
        let mut movers = [Mover::Friend; 2];
        movers[near.index()] = Mover::Person;
        Seating { movers, near }
    }

    pub fn has_friend(self) -> bool {
        self.movers.contains(&Mover::Friend)
    }

    /// The seats that a record or a link was [`signed`](Self::signed) with.
    pub fn of_strangers(game: &Game) -> Seating {
        let (near, level) = match game.names.each_ref().map(|name| level_named(name)) {
            [Some(level), None] => (Side::B, Some(level)),
            [_, level] => (Side::A, level),
        };
        Seating::facing(near, Mover::Stranger, level)
    }

    fn facing(near: Side, person: Mover, level: Option<Level>) -> Seating {
        let mut movers = [level.map_or(person, Mover::Computer); 2];
        movers[near.index()] = person;
        Seating { movers, near }
    }

    /// The same seats, with people here in the place of strangers.
    pub fn taken_over(self) -> Seating {
        Seating::new(self.near, self.level())
    }

    pub fn mover(self, side: Side) -> Mover {
        self.movers[side.index()]
    }

    pub fn is_person(self, side: Side) -> bool {
        self.mover(side) == Mover::Person
    }

    /// Whether the engine may advise or take over: not in an exercise, nor against a friend.
    pub fn allows_help(self) -> bool {
        !self.movers.contains(&Mover::Script) && !self.has_friend()
    }

    /// The computer's level, if it has a seat.
    pub fn level(self) -> Option<Level> {
        match self.mover(self.near.other()) {
            Mover::Computer(level) => Some(level),
            _ => None,
        }
    }

    /// The one person here, who is spoken to as "you".
    pub fn visitor(self) -> Option<Side> {
        let [near, far] = [self.near, self.near.other()].map(|side| self.mover(side));
        (near == Mover::Person && far != Mover::Person).then_some(self.near)
    }

    /// The names of the people. A game that has changed seats may hold others.
    pub fn names(self, game: &Game) -> [String; 2] {
        Side::BOTH.map(|side| {
            let name = &game.names[side.index()];
            let is_person = !matches!(self.mover(side), Mover::Computer(_) | Mover::Script);
            let second_computer = self.level().is_some() && level_named(name).is_some();
            if is_person && !second_computer {
                name.clone()
            } else {
                String::new()
            }
        })
    }

    /// The game as others should get it: the computer goes by its level.
    pub fn signed(self, mut game: Game) -> Game {
        game.names = self.names(&game);
        if let Some(level) = self.level() {
            game.names[self.near.other().index()] = format!("{}{}", COMPUTER[0], level.number());
        }
        game
    }

    pub fn players(self, game: &Game) -> Vec<Player> {
        let player = |(side, name)| {
            let (who, level) = match self.mover(side) {
                Mover::Computer(level) => (Who::Computer, Some(level.number())),
                Mover::Script => (Who::Computer, None),
                _ if self.visitor() == Some(side) => (Who::You, None),
                _ => (Who::Other, None),
            };
            Player { who, name, level }
        };
        let named = Side::BOTH.into_iter().zip(self.names(game));
        named.map(player).collect()
    }
}

fn level_named(name: &str) -> Option<Level> {
    let mut numbers = COMPUTER.iter().filter_map(|lead| name.strip_prefix(lead));
    numbers.next()?.parse().ok()
}
