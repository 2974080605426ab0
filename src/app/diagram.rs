//! A figure's loop, crop and labels, and a whole figure read from its attributes.

use super::figure::{path, words};
use super::{Event, Figure, Path, Picture, Refusal, Span};
use crate::boundary::{apply, from_js};
use crate::rules::{
    Arrangement, Boat, Cause, Hole, Illegal, Move, NotationError, Peg, Position, excerpt,
};

/// A longer label would leave no room for the boat on a phone.
const LONGEST_LABEL: usize = 200;

/// A figure's attributes, as an editor writes them. An empty one was not given.
#[apply(from_js)]
#[derive(Default)]
pub struct DiagramText {
    pub marks: String,
    pub arrows: String,
    pub route: String,
    #[serde(rename = "loop")]
    pub moves: String,
    pub crop: String,
    pub labels: String,
}

/// What a figure has besides its [`Picture`].
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Presentation {
    /// The moves of its loop.
    pub moves: Vec<Event>,
    /// The numbers of the holes that it shows.
    pub crop: Option<Span>,
    pub labels: Vec<(Hole, String)>,
}

/// A figure that stands still, so that its loop is among its arrows.
pub struct Diagram {
    pub(crate) picture: Picture,
    pub(crate) presentation: Presentation,
}

#[derive(Debug, thiserror::Error)]
pub enum DiagramError {
    #[error("{0}")]
    Refused(Refusal),
    #[error("the crop \"{0}\" is not two hole numbers of this board, such as 1-5")]
    Crop(String),
    #[error("the label \"{0}\" is not a hole, a colon and words, such as m13: Prow")]
    Label(String),
    #[error("the label of {0} has more than {LONGEST_LABEL} characters")]
    LongLabel(Hole),
}

impl<Why: Into<Refusal>> From<Why> for DiagramError {
    fn from(why: Why) -> DiagramError {
        DiagramError::Refused(why.into())
    }
}

impl Cause for DiagramError {
    fn key(&self) -> &'static str {
        match self {
            DiagramError::Refused(why) => why.key(),
            DiagramError::Crop(_) => "notation-crop",
            DiagramError::Label(_) => "notation-label",
            DiagramError::LongLabel(_) => "notation-long-label",
        }
    }

    fn subject(&self) -> String {
        match self {
            DiagramError::Refused(why) => why.subject(),
            DiagramError::Crop(text) | DiagramError::Label(text) => text.clone(),
            DiagramError::LongLabel(hole) => hole.to_string(),
        }
    }
}

impl DiagramText {
    pub(crate) fn has_presentation(&self) -> bool {
        !(self.moves.is_empty() && self.crop.is_empty() && self.labels.is_empty())
    }
}

impl Diagram {
    /// The position may be one that the rules forbid, since a figure is no game.
    pub fn read(position: &str, text: &DiagramText) -> Result<Diagram, DiagramError> {
        let pegs: Arrangement = position.parse()?;
        let figure = Figure {
            position: pegs.unchecked(),
            marks: &text.marks,
            arrows: &text.arrows,
            route: &text.route,
        };
        let mut picture = figure.picture()?;
        if pegs.position().is_err() {
            (picture.winner, picture.turn) = (None, Some(pegs.side));
        }
        let mut presentation = Presentation::read(figure.position, text)?;
        picture.arrows.extend(presentation.arrows());
        presentation.moves.clear();
        Ok(Diagram {
            picture,
            presentation,
        })
    }
}

impl Presentation {
    pub fn read(position: Position, text: &DiagramText) -> Result<Presentation, DiagramError> {
        let boat = position.board().boat();
        Ok(Presentation {
            moves: play_loop(position.into(), &read_moves(&text.moves)?)?,
            crop: read_crop(&text.crop, boat)?,
            labels: read_labels(&text.labels, boat)?,
        })
    }

    /// The loop's moves, for when it does not run.
    pub fn arrows(&self) -> impl Iterator<Item = Path> {
        self.moves.iter().filter_map(|event| match event {
            Event::Moved { path, .. } => Some(path.clone()),
            _ => None,
        })
    }

    /// The labels that have words, and a hole inside the crop.
    pub fn shown_labels(&self) -> impl Iterator<Item = &(Hole, String)> {
        let is_inside = |hole: &Hole| self.crop.is_none_or(|it| it.contains(hole.number.into()));
        (self.labels.iter()).filter(move |(hole, words)| is_inside(hole) && !words.is_empty())
    }
}

/// A loop has no dice and no turns: any peg goes any distance along its own route.
pub(super) fn play_loop(mut pegs: Arrangement, moves: &[Move]) -> Result<Vec<Event>, Refusal> {
    let boat = pegs.variant().boat;
    let mut events = Vec::new();
    for &Move { from, to, .. } in moves {
        let (from, to) = (on_board(from, boat)?, on_board(to, boat)?);
        let Peg { side, awake } = pegs.peg(from).ok_or(Illegal::NoPeg(from))?;
        let path = path(boat, side, from, to).ok_or(Refusal::NoRoute(to))?;
        pegs.put(from, None);
        let captured = pegs.peg(to);
        if captured.is_some_and(|peg| peg.side == side) {
            return Err(Illegal::LandsOnFriend(to).into());
        }
        pegs.put(to, Some(Peg { side, awake: true }));
        events.push(Event::Moved {
            side,
            path,
            woke: !awake,
            captured,
            after: pegs.unchecked().board(),
        });
    }
    Ok(events)
}

pub(super) fn on_board(hole: Hole, boat: Boat) -> Result<Hole, Illegal> {
    (boat.has(hole).then_some(hole)).ok_or(Illegal::NoSuchHole(hole))
}

pub(super) fn read_moves(text: &str) -> Result<Vec<Move>, NotationError> {
    words(text).map(str::parse).collect()
}

pub(super) fn read_crop(text: &str, boat: Boat) -> Result<Option<Span>, DiagramError> {
    let fits = |crop: &Span| crop.last <= usize::from(boat.pegs()) + 1;
    match Span::read(text).filter(fits) {
        None if !text.trim().is_empty() => Err(DiagramError::Crop(excerpt(text))),
        crop => Ok(crop),
    }
}

/// Reads `a1: Stern; m13: Prow`. A semicolon that no hole follows is part of a label's words.
pub(super) fn read_labels(text: &str, boat: Boat) -> Result<Vec<(Hole, String)>, DiagramError> {
    let mut labels: Vec<(Hole, String)> = Vec::new();
    for piece in text.split([';', '\n']) {
        let piece = Vec::from_iter(piece.split_whitespace()).join(" ");
        let names_hole = matches!(piece.as_bytes(), [_, b'0'..=b'9', ..]);
        match (piece.split_once(':'), labels.last_mut()) {
            _ if piece.is_empty() => {}
            (_, Some((_, words))) if !names_hole => *words += &format!("; {piece}"),
            (Some((hole, words)), _) => {
                labels.push((on_board(hole.trim().parse()?, boat)?, words.trim().into()));
            }
            (None, _) => return Err(DiagramError::Label(excerpt(&piece))),
        }
    }
    match labels
        .iter()
        .find(|it| it.1.chars().count() > LONGEST_LABEL)
    {
        Some(&(hole, _)) => Err(DiagramError::LongLabel(hole)),
        None => Ok(labels),
    }
}
