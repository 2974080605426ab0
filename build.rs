//! Takes the Windows-1252 table from `encoding_rs`, which is too large to link into the board.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let bytes = Vec::from_iter(0x80..=0x9F);
    let (letters, _) = encoding_rs::WINDOWS_1252.decode_without_bom_handling(&bytes);
    let table = Vec::from_iter(letters.encode_utf16());
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(folder.join("windows_1252.rs"), format!("{table:?}"))
}
