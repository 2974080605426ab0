//! Figures with far more arrows and marks than can be read. Work that grew with the square of their
//! number would keep these tests running for minutes.

use daldosa::app::{Figure, Picture};
use daldosa::rules::{Position, Side, Variant};
use daldosa::scene::svg::{self, Sheet};
use daldosa::scene::{Damage, Stage};

const CROWD: usize = 20_000;

fn pointing(marks: &str, arrows: &str, times: usize) -> Picture {
    let figure = Figure {
        position: Position::start(Variant::default(), Side::A),
        marks: &format!("{marks} ").repeat(times),
        arrows: &format!("{arrows} ").repeat(times),
        route: "",
    };
    figure.picture().unwrap()
}

#[test]
fn an_image_grows_in_proportion_to_its_arrows_and_marks() {
    let image = |times| {
        svg::figure(
            pointing("m4", "m1-m4", times),
            680.0,
            false,
            Sheet::default(),
        )
    };
    let (small, large) = (image(CROWD / 10), image(CROWD));
    assert!(large.len() < 11 * small.len());
    assert!(large.contains(&format!(">{CROWD}</text>")));
    // A shape is defined once, however often it is drawn. Only the fifth digit needs a wider label.
    let shapes = |image: &str| image.matches("<path id=").count();
    assert!(shapes(&large) <= shapes(&small) + 1);
}

#[test]
fn a_change_of_every_arrow_and_mark_repaints_the_old_and_the_new() {
    let stage = |marks, arrows| {
        let mut stage = Stage::new();
        stage.resize(680.0, 400.0);
        stage.show(pointing(marks, arrows, CROWD), &[], 0.0);
        stage
    };
    let (old, new) = (stage("m4", "m1-m4"), stage("m9", "m7-m9"));
    let (before, after, stamps) = (old.frame(0.0), new.frame(0.0), new.stamps());
    let damage = Damage::between(&before, &after, &stamps);
    for frame in [&before, &after] {
        let mut arrows = frame.commands.iter().rev().take(CROWD);
        assert!(arrows.all(|command| damage.touches(command)));
    }
    assert!(Damage::between(&after, &after, &stamps).areas.is_empty());
}
