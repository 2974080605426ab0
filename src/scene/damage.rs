//! The parts of a canvas that differ from one frame to the next, so that the rest can be left.

use kurbo::Rect;

use super::{Command, Drawing, Paint, Stamp};

/// Antialiased edges reach this far past a shape.
const FRINGE: f64 = 1.5;
/// How far ahead to search the old frame for an equal command. The bound keeps the comparison
/// linear, and a missed match only costs a repaint.
const LOOKAHEAD: usize = 500;

/// Areas outside of which two drawings look the same.
pub struct Damage<'a> {
    pub areas: Vec<Rect>,
    stamps: &'a [Stamp],
}

impl<'a> Damage<'a> {
    pub fn between(old: &Drawing, new: &Drawing, stamps: &'a [Stamp]) -> Damage<'a> {
        let mut damage = Damage {
            areas: Vec::new(),
            stamps,
        };
        // Commands that both have, in the same order, paint the same.
        let mut unmatched = &old.commands[..];
        for command in &new.commands {
            let near = &unmatched[..unmatched.len().min(LOOKAHEAD)];
            match near.iter().position(|other| other == command) {
                Some(index) => {
                    damage.add(&unmatched[..index]);
                    unmatched = &unmatched[index + 1..];
                }
                None => damage.add(std::slice::from_ref(command)),
            }
        }
        damage.add(unmatched);
        damage
    }

    /// Whether a command paints in any of the areas.
    pub fn touches(&self, command: &Command) -> bool {
        let bounds = self.bounds(command);
        self.areas.iter().any(|area| area.overlaps(bounds))
    }

    fn add(&mut self, commands: &[Command]) {
        for command in commands {
            let bounds = self.bounds(command);
            match self.areas.iter_mut().find(|area| area.overlaps(bounds)) {
                Some(area) => *area = area.union(bounds),
                None => self.areas.push(bounds),
            }
        }
    }

    fn bounds(&self, command: &Command) -> Rect {
        let around = |at: &kurbo::Point| Rect::new(at.x, at.y, at.x, at.y);
        let (core, reach) = match command {
            Command::Shape(_, Paint::Clip) | Command::Unclip => (Rect::ZERO, 1e5),
            Command::Shape(outline, Paint::Stroke(_, width)) => (outline.bounds(), width / 2.0),
            Command::Shape(outline, _) => (outline.bounds(), 0.0),
            Command::Stamp(index, at) => (
                around(at),
                self.stamps.get(*index).map_or(0.0, |stamp| stamp.reach),
            ),
            Command::Text { text, at, size, .. } => (
                around(at),
                f64::from(*size) * (0.6 + 0.4 * text.len() as f64),
            ),
        };
        core.inflate(reach + FRINGE, reach + FRINGE)
    }
}
