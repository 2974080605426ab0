//! The one reader, which finds the record, link or position in a text and plays it.

use std::str::FromStr;

use super::error::Refinement;
use super::limits::check_size;
use super::line::{Header, Key, Line, classify, split_comment};
use super::link::find_link;
use super::mention::next_position;
use super::pasted::{behind_prefix, classify_loosely, has_line, holds_play, written_head};
use super::throw_line::ThrowLine;
use super::typed::{first_line, is_stray, keyword, trim};
use super::{Action, Fault, Game, MAX_THROWS, RecordError, decode};
use crate::rules::{Dice, Illegal, NotationError, Position, Side, Variant, excerpt};

/// Reads a record, a link or a position, alone or among other text. Text that could mean two
/// games is refused.
impl FromStr for Game {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Game, RecordError> {
        check_size(text.as_bytes())?;
        read(text, false)
    }
}

impl Game {
    /// Reads a file's bytes as `parse` reads text, in any encoding that [`decode`] knows. The
    /// limit is on the bytes, which may be fewer than those of the text.
    pub fn from_bytes(bytes: &[u8]) -> Result<Game, RecordError> {
        let text = decode(bytes)?;
        // What is wrong with some line of a picture is of no help to anyone.
        read(&text, false).map_err(|why| {
            if is_text(&text) {
                why
            } else {
                Refinement::NotText.into()
            }
        })
    }
}

/// Any other kind of file has about one control character in nine, and text has next to none.
fn is_text(text: &str) -> bool {
    let controls = text
        .bytes()
        .filter(|byte| *byte < b' ' && !byte.is_ascii_whitespace());
    controls.count() <= 4.max(text.len() / 50)
}

/// A save is not searched for pasted text, and may have been played past the limit of throws.
pub(super) fn read(text: &str, is_save: bool) -> Result<Game, RecordError> {
    let mut reader = Reader {
        rest: text,
        number: 0,
        head: if is_save {
            usize::MAX
        } else {
            written_head(text)
        },
        max_throws: if is_save { usize::MAX } else { MAX_THROWS },
        game: Game::new(Position::start(Variant::default(), Side::A)),
        settings: [None; 3],
        position: None,
        link: None,
        link_line: 0,
        link_is_header: false,
        has_key: false,
        is_chat: false,
        follows_gap: false,
        throws: 0,
        last_throw: 0,
    };
    while !reader.rest.is_empty() {
        let line;
        (line, reader.rest) = first_line(reader.rest);
        reader.number += 1;
        reader.line(line).map_err(|why| why.at(reader.number))?;
    }
    reader.finish()
}

/// A header that is applied only after all have been read, since they come in any order.
#[derive(Clone, Copy)]
enum Setting {
    Rules,
    Ending,
    Resigned,
}

struct Reader<'a> {
    /// The text below the line with this `number`.
    rest: &'a str,
    number: usize,
    /// The number of lines at the top that are read literally; see [`written_head`].
    head: usize,
    max_throws: usize,
    game: Game,
    /// The value and line of each [`Setting`].
    settings: [Option<(&'a str, usize)>; 3],
    /// The start, if one is given.
    position: Option<Position>,
    link: Option<&'a str>,
    link_line: usize,
    link_is_header: bool,
    has_key: bool,
    /// Whether a throw has come after a prefix such as `[12:01] Åse:`.
    is_chat: bool,
    /// Whether the line above had no comment, so that one on this line begins a paragraph.
    follows_gap: bool,
    throws: usize,
    /// The line of the latest throw.
    last_throw: usize,
}

impl<'a> Reader<'a> {
    fn line(&mut self, line: &'a str) -> Result<(), RecordError> {
        let (body, mut comment) = split_comment(line);
        let opening = self.throws == 0;
        let kind = if self.number <= self.head {
            classify(line)
        } else {
            self.pasted(line, body)?
        };
        match kind {
            Line::Blank => {}
            Line::Throw(throw) => self.throw(&throw)?,
            Line::Header(header) if opening => {
                // Any table may have a column called `Date` or `A`.
                let (key, has_colon) = (header.known_key(), line.contains(':'));
                self.has_key |= key.is_setting() || (key != Key::Other && has_colon);
                comment = self.header(&header)?;
            }
            // A title is kept as the caption of the start.
            Line::FreeText if opening && !line.starts_with("```") => comment = trim(line),
            Line::FreeText if opening => {}
            Line::Header(header) if !header.known_key().is_kept() => {
                return Err(Fault::LateHeader(excerpt(body)).into());
            }
            _ => return Err(Fault::Unreadable(excerpt(body)).into()),
        }
        let turn = self.throws.checked_sub(1);
        self.game.add_comment_line(turn, comment, self.follows_gap);
        self.follows_gap = comment.is_empty();
        Ok(())
    }

    /// Classifies a line of pasted text. A position in it is noted, and the line counts as blank.
    fn pasted(&mut self, line: &'a str, body: &str) -> Result<Line<'a>, RecordError> {
        let (kind, opening) = (classify_loosely(line), self.throws == 0);
        let is_free = match &kind {
            Line::Header(header) if header.known_key().is_setting() => return Ok(kind),
            // Only a comment, unless it is the end of an address.
            Line::Blank => matches!(
                trim(line).as_bytes(),
                [b'#', b'g' | b'v', b'=' | b'1'..=b'9', ..]
            ),
            Line::Throw(_) => false,
            _ => true,
        };
        let has_link = is_free && opening && find_link(line, &mut self.link)?;
        if has_link {
            self.link_line = self.number;
            self.link_is_header = matches!(kind, Line::Header(_));
        }
        let (mut rest, mut has_position) = (if is_free { line } else { body }, false);
        while let Some(mention) = next_position(rest) {
            if !opening && !mention.leads {
                break;
            }
            (rest, has_position) = (mention.rest, true);
            self.note_position(mention.read()?)?;
        }
        if has_position || (has_link && !self.link_is_header) {
            return Ok(Line::Blank);
        } else if has_link || !is_free {
            return Ok(kind);
        }
        if let Some((behind, throw)) = behind_prefix(line).filter(|_| opening || self.is_chat) {
            let is_first = !std::mem::replace(&mut self.is_chat, true);
            return Ok(match throw.moves[..] {
                // As in `Seat: B 12`.
                [] if opening && !throw.dash => Line::BadThrow,
                // A header that quotes a later line. Lost throws repeat too often to tell.
                [_, ..] if is_first && has_line(self.rest, |later| later == behind) => kind,
                _ => Line::Throw(throw),
            });
        }
        // The end of a position or a header, broken off by a mail program.
        let is_broken_off = match line.trim_matches(is_stray).as_bytes() {
            [b's', b'h', b'o', b'r', b't', ..] => self.has_key || self.position.is_some(),
            [b'1'..=b'4' | b'+'] | [b'1'..=b'4' | b'+', b' ', ..] => self.position.is_some(),
            _ => false,
        };
        Ok(if opening && (is_broken_off || holds_play(line)) {
            Line::BadThrow
        } else {
            kind
        })
    }

    /// Before the first throw a position is the start. After it, it is where the throws have led.
    fn note_position(&mut self, position: Position) -> Result<(), RecordError> {
        let reached = match self.throws {
            0 => *self.position.get_or_insert(position),
            _ => self.game.position(),
        };
        if reached != position {
            return Err(RecordError::conflict());
        }
        Ok(())
    }

    /// Applies a header, and returns its comment. Only a value of fixed form can have one.
    fn header(&mut self, header: &Header<'a>) -> Result<&'a str, RecordError> {
        let (value, comment) = split_comment(header.value);
        let setting = match header.known_key() {
            Key::Name(side) => {
                self.game.names[side] = header.value.into();
                return Ok("");
            }
            Key::Date | Key::Other => {
                let kept = (header.key.into(), header.value.into());
                self.game.headers.push(kept);
                return Ok("");
            }
            _ if value.is_empty() => return Ok(comment),
            Key::Format => return check_format(value).map(|()| comment),
            Key::Position => return self.note_position(value.parse()?).map(|()| comment),
            Key::Rules => Setting::Rules,
            Key::Ending => Setting::Ending,
            Key::Resigned => Setting::Resigned,
        };
        let (first, _) = self.settings[setting as usize].get_or_insert((value, self.number));
        if *first != value {
            return Err(RecordError::conflict());
        }
        Ok(comment)
    }

    fn setting<T: FromStr<Err = NotationError>>(
        &self,
        setting: Setting,
    ) -> Result<Option<T>, RecordError> {
        let Some((value, number)) = self.settings[setting as usize] else {
            return Ok(None);
        };
        // The error quotes what was written.
        let read = keyword(value)
            .parse()
            .or_else(|_| value.trim_matches(is_stray).parse());
        read.map(Some)
            .map_err(|why| RecordError::from(why).at(number))
    }

    fn begin(&mut self, first: Side) -> Result<(), RecordError> {
        self.game.start = match self.position {
            Some(position) => position,
            None => {
                let boat = self.setting(Setting::Rules)?.unwrap_or_default();
                let ending = self.setting(Setting::Ending)?.unwrap_or_default();
                Position::start(Variant { boat, ending }, first)
            }
        };
        Ok(())
    }

    fn throw(&mut self, line: &ThrowLine) -> Result<(), RecordError> {
        if self.throws == 0 {
            // Among a record's own headers, a link is a reference.
            if self.link.take().is_some() && !(self.link_is_header && self.has_key) {
                return Err(RecordError::conflict().at(self.link_line));
            }
            self.begin(line.side)?;
            // A start whose dice cannot be played need not say so.
            if line.side != self.game.start().side() && self.game.act(Action::Pass).is_ok() {
                self.throws = 1;
            }
        } else if self.game.position().dice().is_some() {
            // A lost throw needs no dash. Any other unfinished throw is reported at its own line.
            let passed = self.game.act(Action::Pass);
            passed.map_err(|why| RecordError::from(why).at(self.last_throw))?;
        }
        self.throws += 1;
        self.last_throw = self.number;
        self.play(line)
    }

    fn play(&mut self, line: &ThrowLine) -> Result<(), RecordError> {
        let game = &mut self.game;
        let before = game.position();
        if self.throws > self.max_throws {
            return Err(Fault::TooManyThrows.into());
        } else if before.winner().is_some() {
            return Err(Illegal::GameOver.into());
        } else if line.side != before.side() {
            return Err(Fault::WrongSide.into());
        }
        match (before.dice(), Dice::from_digits(&line.dice)?) {
            (None, Dice::Both(throw)) => game.act(Action::Throw(throw))?,
            (None, _) => return Err(Fault::OneDie.into()),
            (Some(held), written) if stands_for(written, held) => {}
            (Some(held), _) => return Err(Fault::OtherDice(held).into()),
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
        if let Some(link) = self.link {
            let at_link = |why: RecordError| why.at(self.link_line);
            self.game = Game::from_sealed(link).map_err(at_link)?;
            if self
                .position
                .is_some_and(|given| given != self.game.position())
            {
                return Err(at_link(RecordError::conflict()));
            }
        } else if self.throws == 0 && !self.has_key && self.position.is_none() {
            return Err(Fault::Empty.into());
        } else if self.throws == 0 {
            self.begin(Side::A)?;
        }
        if let Some((_, number)) = self.settings[Setting::Resigned as usize]
            && let Some(side) = self.setting(Setting::Resigned)?
        {
            let resigned = self.game.resign(side);
            resigned.map_err(|why| RecordError::from(why).at(number))?;
        }
        Ok(self.game)
    }
}

/// A start's last die may be written alone, or as the throw that it is left from.
fn stands_for(written: Dice, held: Dice) -> bool {
    let left_from = |die| written.without(die) == Some(held);
    written.faces() == held.faces() || written.faces().into_iter().any(left_from)
}

fn check_format(value: &str) -> Result<(), RecordError> {
    match keyword(value).as_bytes() {
        b"1" | b"01" | b"1 0" => Ok(()),
        [b'1'..=b'9', rest @ ..] if rest.iter().all(|b| matches!(b, b'0'..=b'9' | b' ')) => {
            Err(Fault::Newer.into())
        }
        _ => Err(Fault::Format(excerpt(value)).into()),
    }
}
