//! What a set-up board holds, and what pointing at it does.

use super::figure::{Pointers, words};
use super::{Picture, Refusal};
use crate::rules::{Arrangement, Hole, Move, Peg, Play, Position, Side, Variant};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    pub pegs: Arrangement,
    pub marks: Vec<Hole>,
    pub arrows: Vec<Move>,
    /// The plays that solve it, as an exercise.
    pub answers: Vec<Play>,
}

impl Draft {
    pub fn of(pegs: impl Into<Arrangement>) -> Draft {
        Draft {
            pegs: pegs.into(),
            marks: Vec::new(),
            arrows: Vec::new(),
            answers: Vec::new(),
        }
    }

    /// Takes marks and arrows, written as in a [`Figure`](super::Figure).
    pub fn point(&mut self, marks: &str, arrows: &str) -> Result<(), Refusal> {
        self.marks = Pointers::on(self.pegs.unchecked(), marks, arrows, "")?.marks;
        self.arrows = words(arrows).map(str::parse).collect::<Result<_, _>>()?;
        Ok(())
    }

    /// Puts a side's peg in a hole. Its own sleeper there wakes, and its woken peg goes.
    pub fn cycle(&mut self, hole: Hole, side: Side) {
        match self.pegs.peg(hole).filter(|peg| peg.side == side) {
            Some(Peg { awake: true, .. }) => self.pegs.put(hole, None),
            Some(_) => self.pegs.put(hole, Some(Peg { side, awake: true })),
            None => self.fill(hole, hole, Some(side)),
        }
    }

    /// Fills or empties the holes of a row from one to another, or else just those two.
    pub fn fill(&mut self, from: Hole, to: Hole, side: Option<Side>) {
        let between = |hole: &Hole| (from.min(to)..=from.max(to)).contains(hole);
        let is_meant =
            |hole: &Hole| [from, to].contains(hole) || from.row == to.row && between(hole);
        for hole in self.pegs.variant().boat.holes().filter(is_meant) {
            let peg = |side: Side| Peg {
                side,
                awake: hole.row != side.home(),
            };
            self.pegs.put(hole, side.map(peg));
        }
    }

    /// Carries a peg to a hole, or off the board. It cannot sleep away from home.
    pub fn carry(&mut self, from: Hole, to: Option<Hole>) {
        let Some(Peg { side, awake }) = self.pegs.peg(from) else {
            return;
        };
        self.pegs.put(from, None);
        if let Some(to) = to {
            let awake = awake || to.row != side.home();
            self.pegs.put(to, Some(Peg { side, awake }));
        }
    }

    /// Takes a hole's mark and arrows away, or else its peg.
    pub fn erase(&mut self, hole: Hole) {
        let count = self.marks.len() + self.arrows.len();
        self.marks.retain(|&mark| mark != hole);
        self.arrows.retain(|arrow| arrow.to != hole);
        if count == self.marks.len() + self.arrows.len() {
            self.pegs.put(hole, None);
        }
    }

    pub fn toggle_mark(&mut self, hole: Hole) {
        if self.pegs.variant().boat.has(hole) {
            toggle(&mut self.marks, hole);
        }
    }

    /// Draws an arrow, or takes the same one away.
    pub fn toggle_arrow(&mut self, from: Hole, to: Hole) -> Result<(), Refusal> {
        let captures = false;
        let arrow = Move { from, to, captures };
        Pointers::on(self.pegs.unchecked(), "", &arrow.to_string(), "")?;
        (self.arrows.iter_mut()).for_each(|arrow| arrow.captures = false);
        toggle(&mut self.arrows, arrow);
        Ok(())
    }

    /// On the usual start it gives the other board's start. Otherwise all stays that has a hole.
    pub fn change_variant(&mut self, variant: Variant) {
        let Arrangement { side, dice, .. } = self.pegs;
        let start = |variant| Position::start(variant, side);
        if self.pegs.unchecked().board() == start(self.pegs.variant()).board() {
            self.pegs = start(variant).into();
            self.pegs.dice = dice;
        }
        self.pegs.change_variant(variant);
        let has = |hole| variant.boat.has(hole);
        self.marks.retain(|&hole| has(hole));
        self.arrows.retain(|arrow| has(arrow.from) && has(arrow.to));
    }

    pub fn written_marks(&self) -> String {
        Vec::from_iter(self.marks.iter().map(Hole::to_string)).join(" ")
    }

    pub fn written_arrows(&self) -> String {
        Vec::from_iter(self.arrows.iter().map(Move::to_string)).join(" ")
    }

    pub fn picture(&self) -> Picture {
        let (position, arrows) = (self.pegs.unchecked(), self.written_arrows());
        let pointers = Pointers::on(position, "", &arrows, "").unwrap_or_default();
        Picture {
            marks: self.marks.clone(),
            arrows: pointers.arrows,
            // A side whose pegs are yet to be placed has not lost.
            winner: None,
            turn: Some(position.side()),
            ..Picture::of(&position)
        }
    }
}

fn toggle<T: PartialEq>(items: &mut Vec<T>, item: T) {
    match items.iter().position(|other| *other == item) {
        Some(at) => _ = items.remove(at),
        None => items.push(item),
    }
}
