//! The board's WebAssembly module. Its exports are in `daldosa::web`.

use daldosa as _;

/// Smaller than the standard allocator, in a module that every visitor waits for.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {}
