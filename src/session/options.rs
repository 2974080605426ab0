//! Who plays a new game, and on which board.

use super::Context;
use crate::app::{ActiveGame, Seating, Snapshot};
use crate::boundary::{apply, from_js, to_and_from_js};
use crate::engine::{Level, NoSuchLevel};
use crate::record::Game;
use crate::rules::{Boat, Ending, Side, Variant};

#[derive(Clone, Debug)]
pub(super) struct GameOptions {
    /// The computer's level, or `None` for two people.
    pub level: Option<Level>,
    /// The side nearest the player.
    pub side: Side,
    pub names: [String; 2],
    pub variant: Variant,
}

impl Default for GameOptions {
    fn default() -> GameOptions {
        GameOptions {
            level: None,
            side: Side::A,
            names: Default::default(),
            variant: Variant::default(),
        }
    }
}

#[apply(from_js)]
pub(crate) enum GameOption {
    Opponent(Opponent),
    Side(Side),
    Rules(Boat),
    Ending(Ending),
    Name(Side, String),
}

#[apply(to_and_from_js)]
#[derive(Copy)]
pub(crate) enum Opponent {
    /// By its level.
    Computer(u8),
    /// Someone at the same screen.
    Human,
    /// Someone at another device.
    Friend,
}

impl Opponent {
    pub fn of(level: Option<Level>) -> Opponent {
        level.map_or(Opponent::Human, |level| Opponent::Computer(level.number()))
    }
}

impl std::str::FromStr for Opponent {
    type Err = NoSuchLevel;

    fn from_str(text: &str) -> Result<Opponent, NoSuchLevel> {
        let level = (text != "human").then(|| text.parse()).transpose()?;
        Ok(Opponent::of(level))
    }
}

impl GameOptions {
    /// The players and the board of a game, for another between them.
    pub fn of(snapshot: &Snapshot) -> GameOptions {
        let (game, seating) = (snapshot.game, snapshot.seating);
        GameOptions {
            level: seating.level(),
            side: seating.near,
            names: seating.names(game),
            variant: game.start().variant(),
        }
    }

    pub fn own_name(&self) -> &str {
        &self.names[self.side.index()]
    }

    pub fn set(&mut self, option: GameOption) {
        match option {
            GameOption::Opponent(Opponent::Computer(level)) => self.level = Level::new(level).ok(),
            GameOption::Opponent(Opponent::Human) => self.level = None,
            // An invitation leaves the opponent of the next game here as it was.
            GameOption::Opponent(Opponent::Friend) => {}
            GameOption::Side(side) => self.side = side,
            GameOption::Rules(boat) => self.variant.boat = boat,
            GameOption::Ending(ending) => self.variant.ending = ending,
            GameOption::Name(side, name) => self.names[side.index()] = name,
        }
    }

    /// Seats the players at a game, or at the usual start. A played game keeps its names.
    pub fn start(&self, game: Option<Game>, context: &Context) -> ActiveGame {
        let (seating, seed) = (self.seating(), context.dice_seed());
        let mut active = match game {
            Some(game) => ActiveGame::new(game, seating, seed),
            None => ActiveGame::opening(self.variant, seating, seed),
        };
        active.seat(seating, context.settings.assists());
        if active.is_untouched() && active.game().names.iter().all(String::is_empty) {
            active.name(self.seated_names());
        }
        active
    }

    /// Seats the players at the moment on show, with fresh dice.
    pub fn play_on(&self, snapshot: &Snapshot, context: &Context) -> ActiveGame {
        let mut active = snapshot.branch(self.seating(), context.world.random());
        active.seat(self.seating(), context.settings.assists());
        active.name(self.seated_names());
        active
    }

    fn seating(&self) -> Seating {
        Seating::new(self.side, self.level)
    }

    /// Against the computer, the other side's name is left out.
    fn seated_names(&self) -> [String; 2] {
        let is_seated = |side| self.level.is_none() || side == self.side;
        let name = |side: Side| is_seated(side).then(|| self.names[side.index()].trim().into());
        Side::BOTH.map(|side| name(side).unwrap_or_default())
    }
}
