//! `daldosa replay`, run as a user runs it.

use std::fs::File;
use std::process::{Command, Stdio};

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
        ("-", "no header and no throw"),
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
