//! The code that a plain game can do without. The build moves all that is reached only through
//! [`gate`] into a second WebAssembly file, which arrives as [`Part::Extras`].

use super::{Part, Session};

/// `scripts/build/split.ts` finds this function by its name.
#[inline(never)]
fn gate<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// The same for a third file, with the exchange and its cryptography: [`Part::Distant`].
#[inline(never)]
fn gate_far<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// And for a fourth, with the set-up board and the pictures: [`Part::Studio`].
#[inline(never)]
fn gate_studio<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// Something that only the extras make, so that they also hold the code that hands it to the shell.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "board", derive(tsify::Tsify))]
pub(crate) struct Extra<T>(Box<T>);

impl<T> std::ops::Deref for Extra<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

#[cfg(feature = "board")]
impl<T: serde::Serialize> serde::Serialize for Extra<T> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        gate(|| self.0.serialize(to))
    }
}

impl Session {
    /// Runs some of the extras. Before they have come, there is nothing for them to do.
    pub(super) fn with_extras<R>(&mut self, work: impl FnOnce(&mut Session) -> R) -> Option<R> {
        (self.parts.is_here(Part::Extras)).then(|| gate(|| work(self)))
    }

    pub(super) fn with_far<R>(&mut self, work: impl FnOnce(&mut Session) -> R) -> Option<R> {
        self.has_far().then(|| gate_far(|| work(self)))
    }

    pub(crate) fn with_studio<R>(&mut self, work: impl FnOnce(&mut Session) -> R) -> Option<R> {
        self.has_studio().then(|| gate_studio(|| work(self)))
    }

    pub(super) fn studio_extra<T>(&self, make: impl FnOnce() -> T) -> Option<Extra<T>> {
        (self.has_studio()).then(|| gate_studio(|| Extra(Box::new(make()))))
    }

    fn has_studio(&self) -> bool {
        self.parts.is_here(Part::Extras) && self.parts.is_here(Part::Studio)
    }

    pub(super) fn far_extra<T>(&self, make: impl FnOnce() -> T) -> Option<Extra<T>> {
        self.has_far().then(|| gate_far(|| Extra(Box::new(make()))))
    }

    fn has_far(&self) -> bool {
        self.parts.is_here(Part::Extras) && self.parts.is_here(Part::Distant)
    }

    pub(super) fn extra<T>(&self, make: impl FnOnce() -> Option<T>) -> Option<Extra<T>> {
        let boxed = || Some(Extra(Box::new(make()?)));
        self.parts.is_here(Part::Extras).then(|| gate(boxed))?
    }
}
