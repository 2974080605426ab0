//! Holes, moves, dice and positions as text.

use std::fmt::{self, Display, Formatter, Write};
use std::str::FromStr;

use super::{
    Board, BoardError, Boat, Cause, Dice, Die, Ending, Hole, Move, Peg, Position, Row, Side, Throw,
    Variant,
};

/// Why some text is not the hole, move, dice or position that was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("\"{0}\" is not a side; write a or b")]
    Side(String),
    #[error("\"{0}\" is not a hole; write one like a1 or m13")]
    Hole(String),
    #[error("\"{0}\" is not a move; write one like a1-m1 or m3xm5")]
    Move(String),
    #[error("no die shows {0}")]
    Die(char),
    #[error("\"{0}\" is not dice; write them like 13, 3, 1+ or -")]
    Dice(String),
    #[error("\"{0}\" is not a board; write daldosa or daldos")]
    Boat(String),
    #[error("\"{0}\" is not an ending; write all or short")]
    Ending(String),
    #[error("a position is three rows joined by /, then the side and the dice")]
    Shape,
    #[error("wrong row lengths {0}; they must be 12/13/12 or 16/17/16")]
    RowLengths(String),
    #[error("\"{0}\" is not a peg; rows hold only . a b A B")]
    Peg(char),
    #[error("{0}")]
    Board(#[from] BoardError),
    #[error("side {0} is to move, but has already lost")]
    SideHasLost(Side),
    #[error("the game is over, so there are no dice to play")]
    DiceAfterEnd,
}

impl NotationError {
    /// The message's key and its subject.
    fn parts(&self) -> (&'static str, &dyn Display) {
        match self {
            Self::Side(text) => ("notation-side", text),
            Self::Hole(text) => ("notation-hole", text),
            Self::Move(text) => ("notation-move", text),
            Self::Die(face) => ("notation-die", face),
            Self::Dice(text) => ("notation-dice", text),
            Self::Boat(text) => ("notation-boat", text),
            Self::Ending(text) => ("notation-ending", text),
            Self::Shape => ("notation-shape", &""),
            Self::RowLengths(lengths) => ("notation-row-lengths", lengths),
            Self::Peg(letter) => ("notation-peg", letter),
            Self::Board(BoardError::NoSuchHole(hole)) => ("illegal-no-such-hole", hole),
            Self::Board(BoardError::SharedHole(hole)) => ("notation-shared-hole", hole),
            Self::Board(BoardError::SleeperAway(hole)) => ("notation-sleeper-away", hole),
            Self::Board(BoardError::TooManyPegs(side)) => ("notation-too-many-pegs", side),
            Self::Board(BoardError::WokenBehindSleeper(hole)) => ("notation-woken-behind", hole),
            Self::SideHasLost(side) => ("notation-side-has-lost", side),
            Self::DiceAfterEnd => ("notation-dice-after-end", &""),
        }
    }
}

impl Cause for NotationError {
    fn key(&self) -> &'static str {
        self.parts().0
    }

    fn subject(&self) -> String {
        self.parts().1.to_string()
    }
}

/// Enough of some bad input to recognise it by.
pub(crate) fn excerpt(text: &str) -> String {
    let mut letters = text.chars();
    let mut excerpt: String = letters.by_ref().take(32).map(printable).collect();
    if letters.next().is_some() {
        excerpt.push('…');
    }
    excerpt
}

/// A control character could drive the terminal that shows the error.
fn printable(letter: char) -> char {
    match letter {
        '\t' => ' ',
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    }
}

/// Implements `Display` and a case-insensitive `FromStr` for an enum.
macro_rules! words {
    ($type:ident, $error:ident, $($value:ident => $word:literal),+) => {
        impl Display for $type {
            fn fmt(&self, f: &mut Formatter) -> fmt::Result {
                f.write_str(match self { $($type::$value => $word),+ })
            }
        }

        impl FromStr for $type {
            type Err = NotationError;

            fn from_str(text: &str) -> Result<Self, NotationError> {
                $(if text.eq_ignore_ascii_case($word) {
                    return Ok($type::$value);
                })+
                Err(NotationError::$error(excerpt(text)))
            }
        }
    };
}

words!(Side, Side, A => "a", B => "b");
words!(Row, Hole, A => "a", Middle => "m", B => "b");
words!(Boat, Boat, Daldosa => "daldosa", Daldos => "daldos");
words!(Ending, Ending, All => "all", Short => "short");

/// A hyphen, or what a word processor makes of one.
pub(crate) fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// What editors leave in text unseen: soft hyphens, zero-width and direction marks, end-of-file marks.
pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\0' | '\u{1A}' | '\u{AD}' | '\u{FEFF}' | '\u{200B}'..='\u{200F}'
    ) || matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}')
}

impl Display for Hole {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}{}", self.row, self.number)
    }
}

impl FromStr for Hole {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Hole, NotationError> {
        let read = || {
            let (row, digits) = text.split_at_checked(1)?;
            let number = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
            Some(Hole::new(row.parse().ok()?, number))
        };
        read().ok_or_else(|| NotationError::Hole(excerpt(text)))
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Move { from, to, captures } = *self;
        let sign = if captures { 'x' } else { '-' };
        write!(f, "{from}{sign}{to}")
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Move, NotationError> {
        let read = || {
            let (from, to) = text.split_once(|c| is_dash(c) || matches!(c, 'x' | 'X' | '×'))?;
            let captures = !text.chars().any(is_dash);
            Some(Move {
                from: from.parse().ok()?,
                to: to.parse().ok()?,
                captures,
            })
        };
        read().ok_or_else(|| NotationError::Move(excerpt(text)))
    }
}

impl Display for Die {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(self.mark(Boat::Daldosa))
    }
}

impl Display for Dice {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        for die in self.faces() {
            write!(f, "{}", die.pips())?;
        }
        f.write_str(if *self == Dice::LastX { "+" } else { "" })
    }
}

impl Dice {
    /// One or two ASCII digits as dice.
    pub(crate) fn from_digits(digits: &[u8]) -> Result<Dice, NotationError> {
        let die = |digit: u8| Die::new(digit - b'0').ok_or(NotationError::Die(digit.into()));
        match *digits {
            [one, other] => Ok(Dice::Both(Throw::new(die(one)?, die(other)?))),
            [only] => Ok(Dice::One(die(only)?)),
            _ => Err(NotationError::Shape),
        }
    }
}

impl FromStr for Dice {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Dice, NotationError> {
        match text.as_bytes() {
            b"1+" => Ok(Dice::LastX),
            digits @ ([b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9']) => Dice::from_digits(digits),
            _ => Err(NotationError::Dice(excerpt(text))),
        }
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        for hole in self.board().boat().holes() {
            if hole.number == 1 && hole.row != Row::A {
                f.write_char('/')?;
            }
            f.write_char(
                match self.board().peg(hole).map(|peg| (peg.side, peg.awake)) {
                    None => '.',
                    Some((Side::A, false)) => 'a',
                    Some((Side::A, true)) => 'A',
                    Some((Side::B, false)) => 'b',
                    Some((Side::B, true)) => 'B',
                },
            )?;
        }
        match self.dice() {
            Some(dice) => write!(f, " {} {dice}", self.side())?,
            None => write!(f, " {} -", self.side())?,
        }
        f.write_str(if self.variant().ending == Ending::Short {
            " short"
        } else {
            ""
        })
    }
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Position, NotationError> {
        let (board, side, dice) = read_position(text, Board::with_pegs)?;
        Position::new(board, side, dice)
    }
}

/// The parts of a position. `make_board` makes a board of the pegs.
pub(super) fn read_position(
    text: &str,
    make_board: impl FnOnce(Variant, &[(Hole, Peg)]) -> Result<Board, BoardError>,
) -> Result<(Board, Side, Option<Dice>), NotationError> {
    let text = tidy_position(text);
    let mut words = text.split_ascii_whitespace();
    let [Some(rows), Some(side), Some(dice), ending, None] = [(); 5].map(|()| words.next()) else {
        return Err(NotationError::Shape);
    };
    let ending = ending.map_or(Ok(Ending::All), str::parse)?;
    let (boat, pegs) = read_rows(rows)?;
    let board = make_board(Variant { boat, ending }, &pegs)?;
    let unthrown = dice.strip_prefix(is_dash) == Some("");
    Ok((
        board,
        side.parse()?,
        (!unthrown).then(|| dice.parse()).transpose()?,
    ))
}

/// Drops what typing and pasting add: quotes, punctuation after the rows, and spaces round a `/`.
fn tidy_position(text: &str) -> String {
    let (mut tidy, mut spaced, mut past_rows) = (String::new(), false, false);
    for letter in text.chars() {
        let quote = matches!(letter, '"' | '\'' | '`' | '*' | '«' | '»' | '‘'..='„');
        if letter.is_whitespace() || matches!(letter, ',' | ';') || (past_rows && letter == '.') {
            spaced = true;
        } else if !quote && !is_invisible(letter) {
            if spaced && letter != '/' && !tidy.is_empty() && !tidy.ends_with('/') {
                tidy.push(' ');
                past_rows = true;
            }
            spaced = false;
            tidy.push(letter);
        }
    }
    tidy
}

fn read_rows(text: &str) -> Result<(Boat, Vec<(Hole, Peg)>), NotationError> {
    let mut lengths = [0_usize; 3];
    let mut row = 0;
    let mut pegs = Vec::new();
    for letter in text.chars() {
        match letter {
            '/' if row == 2 => return Err(NotationError::Shape),
            '/' => row += 1,
            '.' => lengths[row] += 1,
            // Word processors join three dots into one character.
            '…' => lengths[row] += 3,
            'a' | 'A' | 'b' | 'B' => {
                lengths[row] += 1;
                let side = if matches!(letter, 'a' | 'A') {
                    Side::A
                } else {
                    Side::B
                };
                let peg = Peg {
                    side,
                    awake: letter.is_ascii_uppercase(),
                };
                pegs.push((Hole::new(Row::ALL[row], lengths[row] as u8), peg));
            }
            _ => return Err(NotationError::Peg(printable(letter))),
        }
    }
    let boat = match lengths {
        _ if row != 2 => return Err(NotationError::Shape),
        [12, 13, 12] => Boat::Daldosa,
        [16, 17, 16] => Boat::Daldos,
        [a, m, b] => {
            return Err(NotationError::RowLengths(format!("{a}/{m}/{b}")));
        }
    };
    Ok((boat, pegs))
}
