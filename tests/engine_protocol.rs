//! `daldosa engine` and the other commands of the player, as another program meets them.
#![cfg(feature = "cli")]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};

const START: &str = "aaaaaaaaaaaa/............./bbbbbbbbbbbb a";
const MIDDLE_GAME: &str = ".A.aaa.a.Baa/.A..B...A..../.B.bbbbb.b.. a";

fn spawn(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_daldosa"));
    command
        .args(arguments.split(' '))
        .current_dir(std::env::temp_dir());
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn run(arguments: &str, input: &[u8]) -> Output {
    let mut child = spawn(arguments);
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

fn answers(arguments: &str, input: impl AsRef<[u8]>) -> Vec<String> {
    let output = run(arguments, input.as_ref());
    assert!(output.status.success());
    output.stdout.lines().map(Result::unwrap).collect()
}

#[test]
fn each_request_is_answered_before_the_next_is_sent() {
    let mut child = spawn("engine");
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    for (request, answer) in [
        (format!("moves {START} 31"), "a1-m1"),
        (format!("moves {START} 23"), "-"),
        (
            format!("play a1-m1 {START} 13"),
            ".aaaaaaaaaaa/A............/bbbbbbbbbbbb a 3",
        ),
        (
            format!("play - {START} 23 short"),
            "aaaaaaaaaaaa/............./bbbbbbbbbbbb b - short",
        ),
        (format!("perft 0 {START} -"), "1"),
        (format!("perft 3 {START} -"), "2838"),
        (format!("best {START} 13"), "a1-m1 m1-m4"),
        (format!("best {START} 1+"), "a1-m1"),
        (format!("best {START} 44"), "-"),
        (
            "chance ............/A.B........../............ a 24".into(),
            "1.000000",
        ),
    ] {
        writeln!(input, "{request}").unwrap();
        assert_eq!(output.next().unwrap().unwrap(), answer, "{request}");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bad_line_gets_one_error_that_names_the_cause() {
    let text = |request: String| request.into_bytes();
    for (request, cause) in [
        (Vec::new(), "unknown request"),
        (b"fly\x0baway\x1b".into(), "unknown request"),
        (b"moves \xff\xfe".into(), "UTF-8"),
        (vec![b'x'; 20_000], "longer than"),
        (b"moves".into(), "three rows"),
        (b"chance a/b/A a -".into(), "row lengths"),
        (text(format!("moves {START} -")), "not been thrown"),
        (text(format!("best {START} -")), "not been thrown"),
        (text(format!("best {START} 15")), "no die shows 5"),
        (text(format!("play a2-a1 {START} 13")), "nearest the stern"),
        (text(format!("play - {START} 13")), "could be played"),
        (text(format!("play {START} 13")), "not a move"),
        (text(format!("perft 1 {START} 13")), "already thrown"),
        (text(format!("perft -1 {START} -")), "whole number"),
        (
            text(format!("perft 99999999999999999999 {START} -")),
            "whole number",
        ),
        (text(format!("perft 9 {MIDDLE_GAME} -")), "too deep"),
        (
            b"best ............/A............/............ a -".into(),
            "game is over",
        ),
    ] {
        let input = [request, text(format!("\nmoves {START} 13\n"))].concat();
        let [error, next] = answers("engine", input).try_into().unwrap();
        assert!(
            error.starts_with("error: ") && error.contains(cause),
            "{error}"
        );
        assert_eq!(next, "a1-m1");
    }
}

#[test]
fn lines_may_come_from_windows_and_the_last_needs_no_end() {
    let input = format!("\u{feff}moves {START} 13\r\n  MOVES\t{START}  13 \r\nmoves {START} 13");
    assert_eq!(answers("engine", input), ["a1-m1"; 3]);
}

#[test]
fn the_seed_decides_a_weak_level_and_nothing_else() {
    let requests =
        ["12", "13", "14", "23", "24", "34"].map(|dice| format!("best {MIDDLE_GAME} {dice}\n"));
    let best = |options: &str| answers(&format!("engine {options}"), requests.concat());
    assert_eq!(best("--level 1 --seed 1"), best("--level 1 --seed 1"));
    assert_ne!(best("--level 1 --seed 1"), best("--level 1 --seed 2"));
    assert_eq!(best("--seed 1"), best("--level 5 --seed 2"));

    let chance = |arguments| answers(arguments, format!("chance {MIDDLE_GAME} 13"));
    assert_eq!(chance("engine --level 1"), chance("engine"));
}

#[test]
fn a_match_prints_a_confidence_interval() {
    let lines = answers(
        "match greedy random --games 50 --rules daldos --ending short",
        "",
    );
    assert!(
        lines[1].starts_with("wins: ") && lines[1].contains("% ± "),
        "{lines:?}"
    );
}

fn daldosa(arguments: &[&str]) -> Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_daldosa"))
        .args(arguments)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success())
        .then(|| text(output.stdout))
        .ok_or(text(output.stderr))
}

#[test]
fn another_program_plays_a_match_as_the_same_level_does() {
    let program = format!("run:'{}' engine --level 5", env!("CARGO_BIN_EXE_daldosa"));
    let [outside, own] = [&*program, "5"].map(|player| {
        let printed = daldosa(&["match", "5", player, "--games", "4"]).unwrap();
        printed.split_once('\n').unwrap().1.to_owned()
    });
    assert_eq!(outside, own);
}

#[test]
#[cfg(unix)]
fn a_program_that_fails_ends_the_match_with_the_cause() {
    for (program, cause) in [
        ("run:no-such-program", "cannot start no-such-program"),
        ("run:true", "ended without an answer"),
        ("run:cat", "it answered \"best "),
        (
            "run:sh -c 'while read line; do echo a9-m9; done'",
            "it answered \"a9-m9\"",
        ),
        ("run:", "not a command"),
    ] {
        let error = daldosa(&["match", program, "greedy", "--games", "4"]).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_comparison_finds_level_5_better_than_level_1_and_equal_to_itself() {
    let [weak, same] = [1, 5].map(|level| {
        let program = format!("'{}' engine --level {level}", env!("CARGO_BIN_EXE_daldosa"));
        daldosa(&["compare", &program, "--games", "2", "--rollouts", "16"]).unwrap()
    });
    let gain = weak
        .split_once("per game: ")
        .unwrap()
        .1
        .split_once('%')
        .unwrap()
        .0;
    assert!(gain.parse::<f32>().unwrap() > 10.0, "{weak}");
    assert!(same.starts_with("0 of "), "{same}");
}

#[test]
fn bad_arguments_are_refused_with_the_cause() {
    for (arguments, cause) in [
        ("engine --level 6", "1, 2, 3, 4 or 5"),
        ("match 5 nobody", "not a player"),
        ("match 5 greedy --games 0", "--games"),
        ("match 5 greedy --net no-such.net", "cannot use no-such.net"),
        ("solve no-such-folder/table", "cannot write"),
        ("train no-such-folder/net --rate 0", "the rate"),
    ] {
        let output = run(arguments, b"");
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && error.contains(cause), "{error}");
    }
}

#[test]
fn the_book_answers_requests_and_plays_matches() {
    let requests = format!("best {START} 13\nbest {START} 23\nbest {START} -\n");
    let lines = answers("engine --book", requests);
    assert_eq!(lines[..2], ["a1-m1 m1-m4", "-"]);
    assert!(lines[2].starts_with("error: "));

    let lines = answers("match book random --games 20", "");
    assert!(lines[0].starts_with("book against random"), "{lines:?}");
}
