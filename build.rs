//! Takes the Windows-1252 table from `encoding_rs`, which is too large to link into the board, and
//! has the linker say what refers to what, so that the site's build can split the board's module.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|it| it == "wasm32") {
        println!("cargo::rustc-link-arg-bin=board=--emit-relocs");
        // The constants lie above the stack, and below a mebibyte their addresses are shorter.
        println!("cargo::rustc-link-arg-bin=board=-zstack-size=524288");
    }
    let bytes = Vec::from_iter(0x80..=0x9F);
    let (letters, _) = encoding_rs::WINDOWS_1252.decode_without_bom_handling(&bytes);
    let table = Vec::from_iter(letters.encode_utf16());
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(folder.join("windows_1252.rs"), format!("{table:?}"))
}
