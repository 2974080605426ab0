//! The board's WebAssembly module. Its exports are in `daldosa::web`.

// A `main` would bring the standard library's start-up code along.
#![cfg_attr(target_arch = "wasm32", no_main)]

use daldosa as _;

/// Smaller than the standard allocator, in a module that every visitor waits for.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
