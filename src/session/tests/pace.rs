//! Waits are short, can be skipped, and are told once. The clock is simulated.

use super::*;
use crate::engine::{Engine, Level, written};
use crate::rules::Position;

fn begun(seed: u64) -> Tab {
    let mut tab = Profile::new().open(&[("opponent", "2"), ("seed", &seed.to_string())]);
    tab.send([PRESS_DICE]);
    tab
}

/// The milliseconds that a player who answers at once waits for each choice, and for the end.
fn waits(seed: u64) -> Vec<f64> {
    let (mut tab, mut waits, mut engine) = (begun(seed), Vec::new(), Engine::new());
    let mut since = 0.0;
    loop {
        tab.wait();
        waits.push(tab.now - since);
        since = tab.now;
        if tab.screen().board.winner.is_some() {
            return waits;
        }
        let position: Position = tab.position().parse().unwrap();
        let moves = engine
            .best(&position, Level::new(2).unwrap(), seed)
            .unwrap();
        tab.tap(&written(&moves));
    }
}

#[test]
fn a_player_does_not_wait_long() {
    let games = Vec::from_iter((1..=40).map(waits));
    let mean = |of: fn(&Vec<f64>) -> f64| games.iter().map(of).sum::<f64>() / games.len() as f64;
    let mut between = Vec::from_iter(games.iter().flat_map(|game| game[1..].to_vec()));
    between.sort_by(f64::total_cmp);
    let figures = [
        mean(|game| game[0]),
        between[between.len() / 2],
        mean(|game| game.iter().sum()),
        between[between.len() - 1],
    ];
    let limits = [8e3, 3e3, 70e3, 30e3];
    let within = figures.iter().zip(limits).all(|(&it, limit)| it <= limit);
    assert!(within, "{figures:?}");
}

#[test]
fn a_tap_on_any_hole_ends_a_wait_and_a_second_one_moves_nothing() {
    for seed in 0..12 {
        let mut patient = begun(seed);
        patient.wait();
        let position: Position = patient.position().parse().unwrap();
        for hole in position.board().boat().holes() {
            let mut hasty = begun(seed);
            for _ in 0..3 {
                hasty.now += 150.0;
                hasty.send([tap(hole)]);
            }
            hasty.wait();
            assert_eq!(hasty.session.record(), patient.session.record(), "{hole}");
        }
    }
}

#[test]
fn a_skip_goes_straight_to_the_choice_and_is_told_in_one_summary() {
    for seed in 0..12 {
        let mut tab = begun(seed);
        tab.send([NUDGE]);
        assert!(tab.screen().board.can_hint && tab.screen().arriving.is_none());
        let is_summary = |effect: &&Effect| matches!(effect, Effect::Announce { .. });
        assert_eq!(tab.effects.iter().filter(is_summary).count(), 1);
    }
}

#[test]
fn the_words_wait_for_the_peg_but_not_for_its_captive() {
    let mut tab = Profile::new().open(&by_hand(CHOICE));
    tab.tap("m2 m5");
    assert!(tab.screen().arriving.is_some());
    tab.wait();
    assert!(tab.screen().arriving.is_none() && tab.now < tab.session.stage().ends_at());
}

#[test]
fn the_hunted_player_sees_a_short_hunt_with_its_last_capture_in_full() {
    let hunted = "............/A.....B...B../............ b -";
    for seed in 0..20 {
        let seed = seed.to_string();
        let mut tab = Profile::new().open(&[("position", hunted), ("seed", &seed)]);
        tab.send([NUDGE]);
        tab.wait();
        assert!(tab.now < 30e3, "{}", tab.now);
        if tab.screen().board.winner.is_some() {
            let is_timer = |effect: &&Effect| matches!(effect, Effect::Timer { .. });
            let finale = tab.effects.iter().rfind(is_timer);
            assert!(matches!(finale, Some(&Effect::Timer { delay, .. }) if delay > 1500.0));
        }
    }
}
