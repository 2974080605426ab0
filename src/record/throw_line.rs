//! The grammar of a throw: `[number] side dice [moves or -]`, glued or spaced.

use super::typed::word;
use crate::rules::{Hole, Move, Row, Side};

/// A throw as it was written, not yet checked against the game.
pub struct ThrowLine {
    pub side: Side,
    /// One or two digits, as ASCII. They need not be on a die.
    pub dice: Vec<u8>,
    pub moves: Vec<Move>,
    /// It ends with a dash: nothing more could be played.
    pub dash: bool,
    /// Nothing follows the dice, and they could be a word or a number, as in `B: AI`.
    pub doubtful: bool,
}

/// How much a line that is no throw looks like one.
#[derive(PartialEq, Eq)]
pub enum Likeness {
    None,
    /// More than a title would, but a header's value could.
    Some,
    /// It can only be a mistyped throw.
    Strong,
}

/// Reads a line that has been through [`plain`](super::typed::plain).
pub fn read(line: &str) -> Result<ThrowLine, Likeness> {
    let mut cursor = Cursor(line.as_bytes());
    cursor.skip(b"0123456789 -+");
    let unnumbered = cursor;
    let side = match cursor.take(b"ab") {
        Some(b'a') => Side::A,
        Some(_) => Side::B,
        None => return Err(unnumbered.likeness()),
    };
    let (mut dice, mut doubtful, mut lettered) = (Vec::new(), false, false);
    while dice.len() < 2 {
        let mut ahead = cursor;
        let spaced = ahead.skip(b" -+");
        lettered |= ahead.0.first().is_some_and(u8::is_ascii_alphabetic);
        let lone_i = ahead.0.starts_with(b"i");
        let Some(die) = ahead.die() else { break };
        doubtful |= !(b'1'..=b'4').contains(&die);
        doubtful |= lettered && (!spaced || (lone_i && die == b'1'));
        dice.push(die);
        cursor = ahead;
    }
    let after_dice = cursor;
    let mut moves = Vec::new();
    while let Some(played) = cursor.next_move(moves.last()) {
        moves.push(played);
    }
    cursor.skip(b" +");
    let dash = cursor.skip(b"-");
    cursor.skip(b" -+");
    if cursor.0.is_empty() && !dice.is_empty() {
        let doubtful = (doubtful || dice.len() < 2) && moves.is_empty() && !dash;
        return Ok(ThrowLine {
            side,
            dice,
            moves,
            dash,
            doubtful,
        });
    }
    Err(match after_dice.0 {
        _ if dice.len() < 2 => unnumbered.likeness(),
        _ if !moves.is_empty() => Likeness::Strong,
        [b' ', ..] if !doubtful => after_dice.likeness_after_dice(),
        _ => unnumbered.likeness(),
    })
}

/// Whether [`plain`](super::typed::plain) words hold a throw, or a setting that changes the game.
pub fn is_among(words: &str) -> bool {
    let (mut after_side, mut after_dice) = (false, false);
    let (mut rest, mut last) = (words, "");
    while !rest.is_empty() {
        let next;
        (next, rest) = word(rest);
        let mut cursor = Cursor(next.as_bytes());
        match (last, next) {
            ("ending", "short") | ("rules", "daldos") | ("resigned", "a" | "b") => return true,
            (_, "-") if after_side && after_dice => return true,
            (_, "-") => continue,
            _ if after_dice && cursor.at_move() => return true,
            _ => {}
        }
        let has_side = cursor.take(b"ab").is_some();
        after_dice = cursor.skip(b"0123456789ivx") && cursor.0.is_empty() && next.len() < 5;
        // The glued `a23` is a side and dice, but `a2` is a hole.
        after_side =
            (has_side && next.len() != 2 && cursor.0.is_empty()) || (after_side && after_dice);
        last = next;
    }
    false
}

/// The rest of a line.
#[derive(Clone, Copy)]
struct Cursor<'a>(&'a [u8]);

impl Cursor<'_> {
    fn take(&mut self, any_of: &[u8]) -> Option<u8> {
        let (first, rest) = self.0.split_first()?;
        if !any_of.contains(first) {
            return None;
        }
        self.0 = rest;
        Some(*first)
    }

    /// Whether there was anything to skip.
    fn skip(&mut self, any_of: &[u8]) -> bool {
        let before = self.0.len();
        while self.take(any_of).is_some() {}
        self.0.len() < before
    }

    fn word(&mut self) -> Option<Self> {
        self.skip(b" ");
        let length = self.0.iter().take_while(|&&byte| byte != b' ').count();
        let word;
        (word, self.0) = self.0.split_at_checked(length)?;
        (length > 0).then_some(Cursor(word))
    }

    fn digit(&mut self) -> Option<u8> {
        self.take(b"0123456789")
    }

    fn die(&mut self) -> Option<u8> {
        let (die, rest) = match self.0 {
            // The Danish face A is also the name of a row.
            _ if self.at_move() => return None,
            [b'x' | b'a', rest @ ..] => (b'1', rest),
            [b'i', b'v', rest @ ..] | [b'i', b'i', b'i', b'i', rest @ ..] => (b'4', rest),
            [b'i', b'i', b'i', rest @ ..] => (b'3', rest),
            [b'i', b'i', rest @ ..] => (b'2', rest),
            [b'i', rest @ ..] => (b'1', rest),
            _ => return self.digit(),
        };
        self.0 = rest;
        Some(die)
    }

    fn hole(&mut self) -> Option<Hole> {
        let row = match self.take(b"amb")? {
            b'a' => Row::A,
            b'm' => Row::Middle,
            _ => Row::B,
        };
        let first = self.digit()? - b'0';
        let number = self
            .digit()
            .map_or(first, |last| first * 10 + (last - b'0'));
        Some(Hole::new(row, number))
    }

    /// The sign and the target of a move, and whether there was a sign.
    fn onward(&mut self, from: Hole) -> Option<(Move, bool)> {
        let mut ahead = *self;
        ahead.skip(b" ");
        let dashed = ahead.skip(b"-");
        let captures = ahead.take(b"x").is_some();
        ahead.skip(b" ");
        let to = ahead.hole()?;
        *self = ahead;
        Some((Move { from, to, captures }, dashed || captures))
    }

    fn at_move(mut self) -> bool {
        let onward = self.hole().and_then(|from| self.onward(from));
        matches!(onward, Some((_, true)))
    }

    /// A move, or the second leg of one written like `a1-m1-m4`.
    fn next_move(&mut self, last: Option<&Move>) -> Option<Move> {
        let mut ahead = *self;
        ahead.skip(b" -+");
        let whole = ahead.hole().and_then(|from| ahead.onward(from));
        let (played, _) = whole.or_else(|| {
            ahead = *self;
            ahead.onward(last?.to).filter(|&(_, signed)| signed)
        })?;
        *self = ahead;
        Some(played)
    }

    /// Tells `a 13 a1-q1` and `a 23 pass` from the title `A 12 hole board`.
    fn likeness_after_dice(mut self) -> Likeness {
        self.skip(b" ");
        if let [b'-', ..] | [b'a'..=b'z', b'0'..=b'9', ..] = self.0 {
            return Likeness::Strong;
        }
        self.word();
        let mut likeness = Likeness::Some;
        while let Some(word) = self.word() {
            if word.at_move() {
                return Likeness::Some;
            }
            likeness = Likeness::None;
        }
        likeness
    }

    /// Finds a throw with a wrong side or wrong dice, but lets a title mention a move.
    fn likeness(mut self) -> Likeness {
        let (mut prose, mut after_number) = (false, false);
        while let Some(Cursor(word)) = self.word() {
            let is_move = Cursor(word).at_move();
            if (is_move && (after_number || !prose)) || (word == b"-" && after_number && !prose) {
                return Likeness::Some;
            }
            let numeral = word
                .iter()
                .all(|b| matches!(b, b'0'..=b'9' | b'i' | b'v' | b'x'));
            after_number = numeral && word.len() < 4;
            prose |= !numeral && word.len() > 2;
        }
        Likeness::None
    }
}
