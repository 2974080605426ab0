//! Reads a record by playing it.

use std::str::FromStr;

use super::line::{Header, Key, Line, classify, split_comment};
use super::throw_line::ThrowLine;
use super::typed::{first_line, is_stray, keyword, trim, trim_by};
use super::{Action, Fault, Game, MAX_BYTES, MAX_THROWS, RecordError, decode};
use crate::rules::{Dice, Illegal, NotationError, Position, Side, Variant, excerpt};

impl FromStr for Game {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Game, RecordError> {
        if text.len() > MAX_BYTES {
            return Err(Fault::TooLarge.into());
        }
        read(text)
    }
}

impl Game {
    /// Reads a record from a file's bytes, in any encoding that [`decode`] knows.
    pub fn from_bytes(bytes: &[u8]) -> Result<Game, RecordError> {
        read(&decode(bytes)?)
    }
}

pub(super) fn read(mut text: &str) -> Result<Game, RecordError> {
    let mut reader = Reader {
        game: Game::new(Position::start(Variant::default(), Side::A)),
        settings: [None; 4],
        has_header: false,
        throws: 0,
        last_throw: 0,
    };
    let mut number = 0;
    while !text.is_empty() {
        let line;
        (line, text) = first_line(text);
        number += 1;
        reader.line(line, number)?;
    }
    reader.finish()
}

/// A header whose meaning waits on the others, since they come in any order.
#[derive(Clone, Copy)]
enum Setting {
    Rules,
    Ending,
    Position,
    Resigned,
}

struct Reader<'a> {
    game: Game,
    /// The value and line of each [`Setting`].
    settings: [Option<(&'a str, usize)>; 4],
    has_header: bool,
    throws: usize,
    /// The line of the latest throw.
    last_throw: usize,
}

impl<'a> Reader<'a> {
    fn line(&mut self, line: &'a str, number: usize) -> Result<(), RecordError> {
        let (body, mut comment) = split_comment(line);
        let opening = self.throws == 0;
        match classify(line) {
            Line::Blank => {}
            Line::Throw(throw) => self.throw(&throw, number)?,
            Line::Header(header) if opening => {
                comment = self.header(&header, number).map_err(|f| f.at(number))?;
            }
            // A title is kept as the caption of the start.
            Line::FreeText if opening => comment = trim(line),
            Line::Header(header) if header.known_key() != Key::Other => {
                return Err(Fault::LateHeader(excerpt(body)).at(number));
            }
            _ => return Err(Fault::Unreadable(excerpt(body)).at(number)),
        }
        if !comment.is_empty() {
            let turn = self.throws.checked_sub(1);
            self.game.comments.push((turn, comment.into()));
        }
        Ok(())
    }

    /// Takes a header in, and returns its comment. Only a value of fixed form can have one.
    fn header(&mut self, header: &Header<'a>, number: usize) -> Result<&'a str, Fault> {
        self.has_header = true;
        let (value, comment) = split_comment(header.value);
        let setting = match header.known_key() {
            Key::Name(side) => {
                self.game.names[side] = header.value.into();
                return Ok("");
            }
            Key::Other => {
                let kept = (header.key.into(), header.value.into());
                self.game.headers.push(kept);
                return Ok("");
            }
            _ if value.is_empty() => return Ok(comment),
            Key::Format => return check_format(value).map(|()| comment),
            Key::Rules => Setting::Rules,
            Key::Ending => Setting::Ending,
            Key::Position => Setting::Position,
            Key::Resigned => Setting::Resigned,
        };
        self.settings[setting as usize] = Some((value, number));
        Ok(comment)
    }

    fn setting<T: FromStr<Err = NotationError>>(
        &self,
        setting: Setting,
    ) -> Result<Option<T>, RecordError> {
        let Some((value, number)) = self.settings[setting as usize] else {
            return Ok(None);
        };
        let read = match setting {
            Setting::Position => value.parse(),
            // The error quotes what was written.
            _ => keyword(value)
                .parse()
                .or_else(|_| trim_by(value, is_stray).parse()),
        };
        read.map(Some).map_err(|why| Fault::from(why).at(number))
    }

    fn begin(&mut self, first: Side) -> Result<(), RecordError> {
        let start = match self.setting(Setting::Position)? {
            Some(position) => position,
            None => {
                let boat = self.setting(Setting::Rules)?.unwrap_or_default();
                let ending = self.setting(Setting::Ending)?.unwrap_or_default();
                Position::start(Variant { boat, ending }, first)
            }
        };
        self.game.start = start;
        Ok(())
    }

    fn throw(&mut self, line: &ThrowLine, number: usize) -> Result<(), RecordError> {
        if self.throws == 0 {
            self.begin(line.side)?;
            // A start whose dice cannot be played need not say so.
            if line.side != self.game.start().side() && self.game.act(Action::Pass).is_ok() {
                self.throws = 1;
            }
        } else if self.game.position().dice().is_some() {
            // A lost throw needs no dash; any other unfinished one is its own line's fault.
            let passed = self.game.act(Action::Pass);
            passed.map_err(|why| Fault::from(why).at(self.last_throw))?;
        }
        self.throws += 1;
        self.last_throw = number;
        self.play(line).map_err(|fault| fault.at(number))
    }

    fn play(&mut self, line: &ThrowLine) -> Result<(), Fault> {
        let game = &mut self.game;
        let before = game.position();
        if self.throws > MAX_THROWS {
            return Err(Fault::TooManyThrows);
        } else if before.winner().is_some() {
            return Err(Illegal::GameOver.into());
        } else if line.side != before.side() {
            return Err(Fault::WrongSide);
        }
        match (before.dice(), Dice::from_digits(&line.dice)?) {
            (None, Dice::Both(throw)) => game.act(Action::Throw(throw))?,
            (None, _) => return Err(Fault::OneDie),
            (Some(held), written) if stands_for(written, held) => {}
            (Some(held), _) => return Err(Fault::OtherDice(held)),
        }
        for &played in &line.moves {
            game.act(Action::Move(played)).map_err(|why| match why {
                Illegal::NotThrown => Fault::ExtraMove(played.to_string()),
                _ => why.into(),
            })?;
        }
        if line.dash && game.position().dice().is_some() {
            game.act(Action::Pass)?;
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Game, RecordError> {
        if self.throws == 0 && !self.has_header {
            return Err(Fault::Empty.into());
        } else if self.throws == 0 {
            self.begin(Side::A)?;
        }
        if let Some((_, number)) = self.settings[Setting::Resigned as usize]
            && let Some(side) = self.setting(Setting::Resigned)?
        {
            let resigned = self.game.resign(side);
            resigned.map_err(|why| Fault::from(why).at(number))?;
        }
        Ok(self.game)
    }
}

/// A start's last die may be written alone, or as the throw that it is left from.
fn stands_for(written: Dice, held: Dice) -> bool {
    let left_from = |die| written.without(die) == Some(held);
    written.faces() == held.faces() || written.faces().into_iter().any(left_from)
}

fn check_format(value: &str) -> Result<(), Fault> {
    match keyword(value).as_bytes() {
        b"1" | b"01" | b"1 0" => Ok(()),
        [b'1'..=b'9', rest @ ..] if rest.iter().all(|b| matches!(b, b'0'..=b'9' | b' ')) => {
            Err(Fault::Newer)
        }
        _ => Err(Fault::Format(excerpt(value))),
    }
}
