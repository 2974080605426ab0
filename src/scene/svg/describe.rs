//! The text alternative of a figure whose author gives none.

use crate::app::{Diagram, Picture};
use crate::rules::{Hole, Peg, Side};

/// What a picture shows, in English.
pub fn describe(picture: &Picture) -> String {
    let (board, boat) = (&picture.board, picture.board.boat());
    let mut sentences = vec![format!(
        "A boat-shaped Daldøsa board with {} holes",
        boat.hole_count()
    )];
    for side in Side::BOTH {
        let mut groups = Vec::new();
        for (awake, state) in [(true, "awake"), (false, "asleep")] {
            let peg = Some(Peg { side, awake });
            let holes: Vec<_> = boat
                .holes()
                .filter(|&hole| board.peg(hole) == peg)
                .collect();
            if !holes.is_empty() {
                groups.push(format!("{state} in {}", list(&holes)));
            }
        }
        sentences.push(if groups.is_empty() {
            format!("Side {side} has no pegs")
        } else {
            format!("Side {side} is {}", groups.join(", and "))
        });
    }
    sentences.extend(picture.winner.map(|side| format!("Side {side} has won")));
    if let Some(side) = picture.turn.filter(|_| !picture.dice.is_empty()) {
        let faces: Vec<_> = picture.dice.iter().map(|die| die.face.mark(boat)).collect();
        sentences.push(format!("Side {side} is to play {}", faces.join(" and ")));
    }
    if !picture.marks.is_empty() {
        sentences.push(format!("Marked: {}", list(&picture.marks)));
    }
    for path in &picture.arrows {
        if let [from, .., to] = path[..] {
            sentences.push(format!("An arrow leads from {from} to {to}"));
        }
    }
    sentences.extend(picture.route.map(|side| {
        format!(
            "The route of side {side} runs down its home row to the stern, up the middle row, \
             down the other side's row and into the middle row again"
        )
    }));
    sentences.join(". ") + "."
}

/// The same, with the crop and the labels.
pub fn describe_diagram(diagram: &Diagram) -> String {
    let (mut text, figure) = (describe(&diagram.picture), &diagram.presentation);
    if let Some(crop) = figure.crop {
        text += &format!(" Holes {} to {} are shown.", crop.first, crop.last);
    }
    for (hole, words) in figure.shown_labels() {
        text += &format!(" At {hole}: {words}.");
    }
    text
}

/// Holes by name, with three or more neighbours as a range.
fn list(holes: &[Hole]) -> String {
    let runs = holes.chunk_by(|one, next| one.row == next.row && one.number + 1 == next.number);
    let names: Vec<_> = runs
        .flat_map(|run| match run {
            [first, _, .., last] => vec![format!("{first} to {last}")],
            _ => run.iter().map(Hole::to_string).collect(),
        })
        .collect();
    names.join(", ")
}
