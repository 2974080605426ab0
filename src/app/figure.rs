//! Holes, moves and routes pointed out on a position.

use super::diagram::on_board;
use super::{Path, Picture, Refusal};
use crate::rules::{Boat, Hole, Move, Position, Side};

/// A position and what to point out on it, as an editor writes it.
#[derive(Clone, Copy, Debug)]
pub struct Figure<'a> {
    pub position: Position,
    /// Holes, such as `m4 m5`.
    pub marks: &'a str,
    /// Moves of any length along the route, such as `a1-m1 m1-m4`.
    pub arrows: &'a str,
    /// The side whose route to draw, or nothing.
    pub route: &'a str,
}

/// A figure's pointers, checked against its board.
#[derive(Clone, Debug, Default)]
pub(super) struct Pointers {
    pub marks: Vec<Hole>,
    pub arrows: Vec<Path>,
    pub route: Option<Side>,
}

impl Pointers {
    pub fn on(position: Position, marks: &str, arrows: &str, route: &str) -> Result<Self, Refusal> {
        let figure = Figure {
            position,
            marks,
            arrows,
            route,
        };
        figure.pointers()
    }
}

impl Figure<'_> {
    pub fn picture(&self) -> Result<Picture, Refusal> {
        let Pointers {
            marks,
            arrows,
            route,
        } = self.pointers()?;
        Ok(Picture {
            marks,
            arrows,
            route,
            ..Picture::of(&self.position)
        })
    }

    fn pointers(&self) -> Result<Pointers, Refusal> {
        let board = self.position.board();
        let on_board = |hole| on_board(hole, board.boat());
        let mut pointers = Pointers::default();
        for word in words(self.marks) {
            pointers.marks.push(on_board(word.parse()?)?);
        }
        let (mut side, mut landing) = (self.position.side(), None);
        for word in words(self.arrows) {
            let Move { from, to, .. } = word.parse()?;
            let (from, to) = (on_board(from)?, on_board(to)?);
            // An arrow that carries on from the last one is the same peg, whatever stood there.
            if landing != Some(from) {
                side = board.peg(from).map_or(side, |peg| peg.side);
            }
            let way = |side| path(board.boat(), side, from, to);
            pointers.arrows.push(
                way(side)
                    .or_else(|| way(side.other()))
                    .ok_or(Refusal::NoRoute(to))?,
            );
            landing = Some(to);
        }
        pointers.route = words(self.route).next().map(str::parse).transpose()?;
        Ok(pointers)
    }
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter == ',' || letter.is_whitespace())
        .filter(|word| !word.is_empty())
}

/// The way from one hole to another along a side's route, if it leads there.
pub(super) fn path(boat: Boat, side: Side, from: Hole, to: Hole) -> Option<Path> {
    let mut path = vec![from];
    for hole in boat.route(side, from).take(boat.hole_count().into()) {
        path.push(hole);
        if hole == to {
            return Some(path);
        }
    }
    None
}

/// The way that a legal move takes.
pub(super) fn path_of(position: &Position, played: Move) -> Path {
    path(
        position.board().boat(),
        position.side(),
        played.from,
        played.to,
    )
    .unwrap_or_default()
}
