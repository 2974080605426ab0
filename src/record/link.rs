//! A game in the fragment of an address.

use super::bits::{Packer, Unpacker};
use super::limits::check_size;
use super::mention::next_link;
use super::seal::{open, seal};
use super::typed::trim;
use super::{Action, Fault, Game, MAX_THROWS, RecordError};
use crate::rules::{Move, Position, Side, Throw, Variant};

/// The starts that need no text: four rule sets, with either side to throw.
const USUAL_STARTS: usize = 8;

fn usual_start(index: usize) -> Position {
    Position::start(Variant::ALL[index / 2 % 4], Side::BOTH[index % 2])
}

/// What can happen next. The order is part of the format: throws as in [`Throw::ALL`], and moves
/// by their holes, whatever order the generator finds them in.
fn actions(position: Position) -> Vec<Action> {
    let mut actions = Vec::new();
    if position.dice().is_none() {
        actions.extend(Throw::ALL.map(Action::Throw));
        return actions;
    }
    let moves = position.legal_moves();
    // Each move is placed by its rank, to keep the standard sort out of the board's download.
    actions.resize(moves.len().max(1), Action::Pass);
    for &legal in &moves {
        let is_earlier = |other: &&Move| (other.from, other.to) < (legal.from, legal.to);
        actions[moves.iter().filter(is_earlier).count()] = Action::Move(legal);
    }
    actions
}

impl Game {
    /// The whole game as text that needs no escaping in an address. A position is a game with no
    /// throws.
    pub fn to_link(&self) -> String {
        let mut packer = Packer::default();
        let usual = (0..USUAL_STARTS).find(|&index| usual_start(index) == self.start());
        packer.number(usual.unwrap_or(USUAL_STARTS));
        if usual.is_none() {
            packer.text(&self.start().to_string());
        }
        packer.number(self.moments().len());
        for (index, moment) in self.moments().iter().enumerate() {
            let actions = actions(self.position_at(index));
            let chosen = actions.iter().position(|&action| action == moment.action);
            packer.choice(chosen.unwrap_or(0), actions.len());
        }
        packer.choice(self.resigned().map_or(2, Side::index), 3);
        for name in &self.names {
            packer.text(name);
        }
        packer.number(self.headers.len());
        for (key, value) in &self.headers {
            packer.text(key);
            packer.text(value);
        }
        packer.number(self.comments.len());
        for (turn, comment) in &self.comments {
            packer.number(turn.map_or(0, |turn| turn + 1));
            packer.text(comment);
        }
        seal(&packer.finish())
    }

    /// Reads what [`to_link`](Self::to_link) wrote, alone, in an address or among other words.
    /// Unlike `parse`, it takes nothing but a link.
    pub fn from_link(text: &str) -> Result<Game, RecordError> {
        check_size(text.as_bytes())?;
        let mut link = None;
        find_link(text, &mut link)?;
        Game::from_sealed(link.unwrap_or(trim(text)))
    }

    pub(super) fn from_sealed(link: &str) -> Result<Game, RecordError> {
        let body = open(link, Fault::DamagedLink)?;
        let mut throws = 0;
        let game = unpack(&mut Unpacker::new(body), &mut throws);
        game.ok_or_else(|| match throws {
            ..=MAX_THROWS => Fault::DamagedLink.into(),
            _ => Fault::TooManyThrows.into(),
        })
    }
}

/// Whether the text has a link. The first is put in `found`, and a different one is a conflict.
pub(super) fn find_link<'a>(
    text: &'a str,
    found: &mut Option<&'a str>,
) -> Result<bool, RecordError> {
    let mut rest = text;
    while let Some((link, after)) = next_link(rest) {
        if *found.get_or_insert(link) != link {
            return Err(RecordError::conflict());
        }
        rest = after;
    }
    Ok(rest.len() < text.len())
}

/// Counts `throws` as it goes, and gives up past the limit.
fn unpack(unpacker: &mut Unpacker, throws: &mut usize) -> Option<Game> {
    let mut game = Game::new(match unpacker.number()? {
        index @ ..USUAL_STARTS => usual_start(index),
        _ => unpacker.text()?.parse().ok()?,
    });
    *throws = usize::from(game.start().dice().is_some());
    for _ in 0..unpacker.number()? {
        let actions = actions(game.position());
        let action = *actions.get(unpacker.choice(actions.len())?)?;
        *throws += usize::from(matches!(action, Action::Throw(_)));
        game.act(action).ok().filter(|()| *throws <= MAX_THROWS)?;
    }
    if let Some(&side) = Side::BOTH.get(unpacker.choice(3)?) {
        game.resign(side).ok()?;
    }
    game.names = [unpacker.text()?, unpacker.text()?];
    for _ in 0..unpacker.number()? {
        game.headers.push((unpacker.text()?, unpacker.text()?));
    }
    let mut latest = 0;
    for _ in 0..unpacker.number()? {
        latest = unpacker
            .number()
            .filter(|turn| (latest..=*throws).contains(turn))?;
        game.comments
            .push((latest.checked_sub(1), unpacker.text()?));
    }
    Some(game)
}
