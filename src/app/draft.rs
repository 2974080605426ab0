//! What a set-up board holds, and what pointing at it does.

use super::diagram::{play_loop, read_crop, read_labels, read_moves};
use super::figure::Pointers;
use super::{DiagramError, DiagramText, Event, Picture, Presentation, Refusal, Span};
use crate::rules::{Arrangement, Hole, Move, Peg, Play, Position, Side, Variant};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    pub pegs: Arrangement,
    pub marks: Vec<Hole>,
    pub arrows: Vec<Move>,
    /// The moves of its loop, as a figure. They stay when their pegs are taken away.
    pub moves: Vec<Move>,
    pub crop: Option<Span>,
    pub labels: Vec<(Hole, String)>,
    /// The plays that solve it, as an exercise.
    pub answers: Vec<Play>,
}

impl Draft {
    pub fn of(pegs: impl Into<Arrangement>) -> Draft {
        Draft {
            pegs: pegs.into(),
            marks: Vec::new(),
            arrows: Vec::new(),
            moves: Vec::new(),
            crop: None,
            labels: Vec::new(),
            answers: Vec::new(),
        }
    }

    /// Takes all of a figure's attributes but its route.
    pub fn point(&mut self, text: &DiagramText) -> Result<(), DiagramError> {
        let boat = self.pegs.variant().boat;
        self.marks = Pointers::on(self.pegs.unchecked(), &text.marks, &text.arrows, "")?.marks;
        self.arrows = read_moves(&text.arrows)?;
        self.moves = read_moves(&text.moves)?;
        self.crop = read_crop(&text.crop, boat)?;
        self.labels = read_labels(&text.labels, boat)?;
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

    /// Takes away what points at a hole, or else its peg. A loop ends before the move to it.
    pub fn erase(&mut self, hole: Hole) {
        let before = self.clone();
        self.marks.retain(|&mark| mark != hole);
        self.arrows.retain(|arrow| arrow.to != hole);
        self.labels.retain(|label| label.0 != hole);
        if let Some(at) = self.moves.iter().rposition(|it| it.to == hole) {
            self.moves.truncate(at);
        }
        if *self == before {
            self.pegs.put(hole, None);
        }
    }

    /// Adds a move to the end of the loop.
    pub fn add_move(&mut self, from: Hole, to: Hole) -> Result<(), Refusal> {
        let captures = false;
        self.moves.push(Move { from, to, captures });
        let checked = self.play_loop().map(drop);
        checked.inspect_err(|_| _ = self.moves.pop())
    }

    pub fn play_loop(&self) -> Result<Vec<Event>, Refusal> {
        play_loop(self.pegs, &self.moves)
    }

    /// Shows the holes from one to another. All of them is no crop.
    pub fn crop_to(&mut self, from: Hole, to: Hole) {
        let (first, last) = (from.number.min(to.number), from.number.max(to.number));
        let is_part = first > 1 || last <= self.pegs.variant().boat.pegs();
        let (first, last) = (first.into(), last.into());
        self.crop = is_part.then_some(Span { first, last });
    }

    /// Gives a hole a label, or other words.
    pub fn label(&mut self, hole: Hole, words: String) {
        match self.labels.iter_mut().find(|label| label.0 == hole) {
            Some(label) => label.1 = words,
            None => self.labels.push((hole, words)),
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
        self.labels.retain(|label| has(label.0));
        self.crop
            .take_if(|crop| crop.last > usize::from(variant.boat.pegs()) + 1);
    }

    pub fn written_marks(&self) -> String {
        Vec::from_iter(self.marks.iter().map(Hole::to_string)).join(" ")
    }

    pub fn written_arrows(&self) -> String {
        written(&self.arrows)
    }

    pub fn written_loop(&self) -> String {
        written(&self.moves)
    }

    pub fn presentation(&self) -> Presentation {
        Presentation {
            moves: self.play_loop().unwrap_or_default(),
            crop: self.crop,
            labels: self.labels.clone(),
        }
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

fn written(moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().map(Move::to_string)).join(" ")
}

fn toggle<T: PartialEq>(items: &mut Vec<T>, item: T) {
    match items.iter().position(|other| *other == item) {
        Some(at) => _ = items.remove(at),
        None => items.push(item),
    }
}
