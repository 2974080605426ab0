//! The WebAssembly module behind `picture()`. Its exports are in `daldosa::web`.

use daldosa as _;

fn main() {}
