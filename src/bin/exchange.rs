//! The exchange's WebAssembly module. Its exports are in `daldosa::web`.

use daldosa as _;

fn main() {}
