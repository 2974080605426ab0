//! The doors to the board's later WebAssembly files. `scripts/build/split.ts` finds these functions
//! by their names, and moves all that is reached only through one into that one's file. A gate
//! traps if its file has not come, so its caller must know that it has.

/// What an untouched board does not show: pegs in motion, trails, arrows, labels and summaries.
#[inline(never)]
pub(crate) fn trimmings<R>(work: impl FnOnce() -> R) -> R {
    expect_open("trimmings");
    work()
}

/// The menu, the other modes and storage.
#[inline(never)]
pub(crate) fn extras<R>(work: impl FnOnce() -> R) -> R {
    expect_open("extras");
    work()
}

/// The exchange and its cryptography.
#[inline(never)]
pub(crate) fn distant<R>(work: impl FnOnce() -> R) -> R {
    expect_open("distant");
    work()
}

/// The set-up board and the pictures.
#[inline(never)]
pub(crate) fn studio<R>(work: impl FnOnce() -> R) -> R {
    expect_open("studio");
    work()
}

#[cfg(test)]
thread_local! {
    /// The files that have not come. With it, a native test fails where a browser would trap.
    pub(crate) static SHUT: std::cell::RefCell<Vec<&'static str>> = const { std::cell::RefCell::new(Vec::new()) };
}

#[inline(always)]
fn expect_open(_gate: &str) {
    #[cfg(test)]
    SHUT.with_borrow(|shut| assert!(!shut.contains(&_gate), "{_gate} has not come"));
}
