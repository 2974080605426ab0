//! Passes through the [`gates`] to the code that a plain game can do without, once it has come.

use std::mem::ManuallyDrop;

use super::{Part, Session};
use crate::gates;

/// Something that only the extras make, so that they also hold the code that hands it to the shell
/// and that drops it. It is empty only while it is dropped.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Extra<T>(ManuallyDrop<Option<Box<T>>>);

#[cfg(feature = "board")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const EXTRA: &str = "export type Extra<T> = T;";

impl<T> Extra<T> {
    fn new(value: T) -> Extra<T> {
        Extra(ManuallyDrop::new(Some(Box::new(value))))
    }
}

impl<T> Drop for Extra<T> {
    fn drop(&mut self) {
        gates::extras(|| *self.0 = None);
    }
}

impl<T> std::ops::Deref for Extra<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.as_ref().expect("it has not been dropped")
    }
}

#[cfg(feature = "board")]
impl<T: serde::Serialize> serde::Serialize for Extra<T> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        gates::extras(|| T::serialize(self, to))
    }
}

impl Session {
    pub(crate) fn with_trimmings<R>(&mut self, work: impl FnOnce(&mut Session) -> R) -> Option<R> {
        (self.parts.is_here(Part::Trimmings)).then(|| gates::trimmings(|| work(self)))
    }

    /// Runs some of the extras. Before they have come, there is nothing for them to do.
    pub(super) fn with_extras<R>(&mut self, work: impl FnOnce(&mut Session) -> R) -> Option<R> {
        (self.parts.is_here(Part::Extras)).then(|| gates::extras(|| work(self)))
    }

    pub(super) fn with_far<R>(&mut self, work: impl FnOnce(&mut Session) -> R) -> Option<R> {
        self.has_far().then(|| gates::distant(|| work(self)))
    }

    pub(crate) fn with_studio<R>(&mut self, work: impl FnOnce(&mut Session) -> R) -> Option<R> {
        self.has_studio().then(|| gates::studio(|| work(self)))
    }

    pub(super) fn studio_extra<T>(&self, make: impl FnOnce() -> T) -> Option<Extra<T>> {
        (self.has_studio()).then(|| gates::studio(|| Extra::new(make())))
    }

    fn has_studio(&self) -> bool {
        self.parts.is_here(Part::Extras) && self.parts.is_here(Part::Studio)
    }

    pub(super) fn far_extra<T>(&self, make: impl FnOnce() -> T) -> Option<Extra<T>> {
        self.has_far()
            .then(|| gates::distant(|| Extra::new(make())))
    }

    fn has_far(&self) -> bool {
        self.parts.is_here(Part::Extras) && self.parts.is_here(Part::Distant)
    }

    pub(super) fn extra<T>(&self, make: impl FnOnce() -> Option<T>) -> Option<Extra<T>> {
        let boxed = || Some(Extra::new(make()?));
        self.parts
            .is_here(Part::Extras)
            .then(|| gates::extras(boxed))?
    }
}
