//! `daldosa diagram`, run as an editor would.
#![cfg(feature = "cli")]

use std::process::{Command, Output};

const POSITION: &str = "..aaaaaaaaaa/A..B........./.bbbbbbbbbbb a 13";

fn run(args: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_daldosa"));
    command.arg("diagram").args(args).output().unwrap()
}

fn image(args: &[&str]) -> String {
    let output = run(args);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Every stretch of text between `before` and `after`.
fn between<'a>(text: &'a str, before: &str, after: &str) -> Vec<&'a str> {
    let parts = text.split(before).skip(1);
    parts
        .map(|part| part.split(after).next().unwrap())
        .collect()
}

fn size(svg: &str) -> [f64; 2] {
    [" width=\"", " height=\""].map(|name| between(svg, name, "\"")[0].parse().unwrap())
}

#[test]
fn the_text_alternative_tells_all_that_is_shown() {
    let svg = image(&[POSITION, "--marks", "m4", "--arrows", "a3-a2 m1-m4"]);
    assert_eq!(
        between(&svg, "<title>", "</title>"),
        ["A boat-shaped Daldøsa board with 37 holes. \
          Side a is awake in m1, and asleep in a3 to a12. \
          Side b is awake in m4, and asleep in b2 to b12. Side a is to play X and III. Marked: m4. \
          An arrow leads from a3 to a2. An arrow leads from m1 to m4."]
    );
}

#[test]
fn a_crop_and_labels_are_drawn_and_told_on_any_board() {
    let empty = "............/............./............ a -";
    let labels = "a1: <Stern>; m13: Prow";
    for more in [&[][..], &["--line-art"]] {
        let svg = image(&[&[empty, "--crop", "1-5", "--labels", labels], more].concat());
        let [width, height] = size(&svg);
        assert!(height > 0.7 * width && svg.contains("<clipPath"));
        assert!(svg.contains(">&lt;Stern&gt;</text>") && !svg.contains("Prow"));
        assert!(svg.contains(
            "Side a has no pegs. Side b has no pegs. Holes 1 to 5 are shown. At a1: &lt;Stern&gt;."
        ));
    }
}

#[test]
fn a_loop_is_drawn_as_arrows() {
    let moves = "a1-m1 m1-m4";
    assert_eq!(image(&["--loop", moves]), image(&["--arrows", moves]));
}

#[test]
fn a_title_stays_text() {
    let svg = image(&["--title", "<b>Åse</b> & \u{1}co"]);
    assert_eq!(
        between(&svg, "<title>", "</title>"),
        ["&lt;b&gt;Åse&lt;/b&gt; &amp;  co"]
    );
}

#[test]
fn a_figure_has_no_styles_and_needs_nothing_outside_itself() {
    let svg = image(&[POSITION, "--route", "b", "--arrows", "m1-m4"]);
    assert!(!svg.contains("style") && !svg.contains("script"));
    let ids = between(&svg, " id=\"", "\"");
    let mut used = between(&svg, "href=\"", "\"");
    used.extend(between(&svg, "url(", ")"));
    assert!(used.len() > 37);
    for address in used {
        assert!(
            ids.contains(&address.strip_prefix('#').unwrap()),
            "{address}"
        );
    }
}

#[test]
fn two_figures_on_a_page_share_no_id() {
    let (one, other) = (image(&[]), image(&[POSITION]));
    let ids = between(&one, " id=\"", "\"");
    assert!(
        between(&other, " id=\"", "\"")
            .iter()
            .all(|id| !ids.contains(id))
    );
    assert_eq!(one, image(&[]));
}

#[test]
fn the_options_set_the_shape_and_the_sea() {
    let [width, height] = size(&image(&["--width", "500"]));
    assert!(width == 500.0 && height < 200.0);
    let [width, height] = size(&image(&["--upright"]));
    assert!(height > 2.0 * width);
    assert!(image(&[]).contains("<rect"));
    assert!(!image(&["--no-sea"]).contains("<rect"));
}

#[test]
fn a_position_needs_no_quotes_and_a_file_gets_the_same_figure() {
    let path = format!("{}/figure.svg", env!("CARGO_TARGET_TMPDIR"));
    let mut args: Vec<_> = POSITION.split(' ').collect();
    args.extend(["-o", &path]);
    assert_eq!(image(&args), "");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), image(&[POSITION]));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (args, cause) in [
        (["--marks", "m14"], "m14"),
        (["--arrows", "m1-a20"], "a20"),
        (["--crop", "9-14"], "9-14"),
        (["--labels", "Stern"], "a hole, a colon and words"),
        (["--loop", "m1-m4"], "no peg stands in m1"),
        (["--width", "0"], "100..=4000"),
        (["-o", "no/such/folder.svg"], "cannot write"),
    ] {
        let output = run(&args);
        assert!(!output.status.success() && output.stdout.is_empty());
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn what_is_drawn_for_paper_is_all_black_white_and_grey() {
    let figure = [POSITION, "--line-art", "--route", "a", "--arrows", "m1-m4"];
    for args in [&figure[..], &["--paper", "board"], &["--paper", "die"]] {
        let svg = image(args);
        let colours = ["fill=\"#", "stroke=\"#"].map(|name| between(&svg, name, "\""));
        assert!(!colours[1].is_empty());
        for colour in colours.concat() {
            assert_eq!(colour, colour[..2].repeat(3));
        }
    }
}

#[test]
fn a_part_of_the_paper_set_takes_no_position() {
    assert!(!run(&["--paper", "board", POSITION]).status.success());
}
