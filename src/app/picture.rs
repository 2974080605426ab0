//! What the board should show, and what happened on the way there.

use super::figure::path_of;
use crate::record::{Action, Game};
use crate::rules::{Board, Die, Hole, Peg, Position, Side, Throw};

/// Holes in the order that a peg passes them, its start and its landing included.
pub type Path = Vec<Hole>;

/// Everything on the board once it is at rest. It holds no words in any language.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub board: Board,
    /// The side whose home row lies nearest the viewer.
    pub near: Side,
    /// Whose turn it is; nobody's after the end.
    pub turn: Option<Side>,
    pub winner: Option<Side>,
    /// The dice on the table: none before the first throw, else the latest throw.
    pub dice: Vec<ShownDie>,
    /// The throws of sides a and b for who starts, shown until the first throw.
    pub contest: Option<[Throw; 2]>,
    pub movable: Vec<Hole>,
    pub selected: Option<Hole>,
    pub targets: Vec<Target>,
    /// The other side's last moves.
    pub trail: Vec<Path>,
    /// Moves pointed out, in order: a hint, a lesson or a figure.
    pub arrows: Vec<Path>,
    /// Holes pointed out.
    pub marks: Vec<Hole>,
    /// Draws this side's whole route boldly.
    pub route: Option<Side>,
    /// With how many of 16 throws each of these pegs can be hit.
    pub danger: Vec<(Hole, u8)>,
}

impl Picture {
    /// A position with nothing pointed out.
    pub fn of(position: &Position) -> Picture {
        let faces = position.dice().into_iter().flat_map(|dice| dice.faces());
        Picture {
            board: position.board(),
            near: Side::A,
            turn: position.winner().is_none().then_some(position.side()),
            winner: position.winner(),
            dice: faces.map(|face| ShownDie { face, spent: false }).collect(),
            contest: None,
            movable: Vec::new(),
            selected: None,
            targets: Vec::new(),
            trail: Vec::new(),
            arrows: Vec::new(),
            marks: Vec::new(),
            route: None,
            danger: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShownDie {
    pub face: Die,
    /// Played, or lost.
    pub spent: bool,
}

/// A hole that the selected peg can go to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    pub hole: Hole,
    pub path: Path,
    /// One die, or both for the far hole.
    pub dice: Vec<Die>,
    pub captures: bool,
}

/// Something that has already happened to the game, for the picture to catch up with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Threw {
        side: Side,
        throw: Throw,
    },
    Moved {
        side: Side,
        path: Path,
        woke: bool,
        captured: Option<Peg>,
        after: Board,
    },
    /// A lost throw passed.
    Passed {
        side: Side,
    },
    Won {
        side: Side,
    },
    /// A tap on this hole was illegal.
    Refused {
        hole: Hole,
    },
    /// The game was replaced or taken back, so whatever was moving stops.
    Jumped,
}

impl Event {
    /// Adds the events of the moment with this index.
    pub(super) fn report(game: &Game, index: usize, events: &mut Vec<Event>) {
        let (before, moment) = (game.position_at(index), &game.moments()[index]);
        let (side, board) = (before.side(), before.board());
        events.push(match moment.action {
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
            events.push(Event::Won { side });
        }
    }
}
