//! Text and numbers for `{}`, written as they are. The standard library's own `Display` can also
//! pad and align them, which would add more than a kilobyte to the board's first download.

use std::fmt::{self, Display, Formatter, Write};

pub(crate) struct Plain<T>(pub T);

impl Display for Plain<&str> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl Display for Plain<&String> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl Display for Plain<&char> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_char(*self.0)
    }
}

impl Display for Plain<usize> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if self.0 >= 10 {
            Plain(self.0 / 10).fmt(f)?;
        }
        f.write_char(char::from(b'0' + (self.0 % 10) as u8))
    }
}

impl Display for Plain<u8> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        Plain(usize::from(self.0)).fmt(f)
    }
}
