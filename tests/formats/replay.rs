//! `daldosa replay`, run as a user runs it.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use daldosa::record::{Game, MAX_BYTES};

use crate::versions::{LINK, RECORD};
use crate::{data, game};

/// Standard output on success, and standard error on failure.
fn replay(args: &[&str], input: Stdio) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_daldosa"));
    command
        .current_dir(data(""))
        .arg("replay")
        .args(args)
        .stdin(input);
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() {
        Ok(text(output.stdout))
    } else {
        Err(text(output.stderr))
    }
}

#[test]
fn a_file_standard_input_and_a_link_give_the_final_position() {
    let expected = Ok(format!("{}\n", game(RECORD).position()));
    let address = format!("https://example.org/#game={}", LINK.trim());
    for source in ["version-1/record.txt", "version-1/link.txt", "-", &address] {
        let input = File::open(data("version-1/record.txt")).unwrap();
        assert_eq!(replay(&[source], input.into()), expected, "{source}");
    }
}

#[test]
fn the_record_can_be_printed_first() {
    let printed = replay(&["--record", LINK.trim()], Stdio::null());
    assert_eq!(
        printed,
        Ok(format!("{RECORD}\n{}\n", game(RECORD).position()))
    );
}

#[test]
fn a_failure_names_its_cause_on_standard_error() {
    for (source, cause) in [
        ("records/bad-die.txt", "line 2: no die shows 5"),
        ("missing.txt", "cannot read missing.txt"),
        ("../../a/b.txt", "cannot read ../../a/b.txt"),
        ("a23", "cannot read a23"),
        ("a/./b a -", "wrong row lengths"),
        ("-", "no game in this text"),
        (&LINK[..30], "cut short"),
    ] {
        assert!(
            replay(&[source], Stdio::null())
                .unwrap_err()
                .contains(cause),
            "{source}"
        );
    }
}

#[test]
fn an_argument_that_names_no_file_may_be_a_position() {
    let position = ".A.aaa.a.Baa/.A..B...A..../.B.bbbbb.b.. a 13 short";
    let printed = replay(&[&format!("Try {position}!")], Stdio::null());
    assert_eq!(printed, Ok(format!("{position}\n")));
}

#[test]
fn all_that_is_printed_reads_back_even_at_the_limit() {
    let mut largest = b"a 23 -#".to_vec();
    largest.resize(MAX_BYTES, b'x');
    let path = format!("{}/largest.txt", env!("CARGO_TARGET_TMPDIR"));
    for record in [RECORD.as_bytes(), &largest] {
        fs::write(&path, record).unwrap();
        let printed = replay(&["--record", &path], Stdio::null()).unwrap();
        assert!(Game::from_bytes(printed.as_bytes()) == Game::from_bytes(record));
    }
}
