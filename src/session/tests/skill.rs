//! The skill plot, and the costliest habit.

use super::*;
use crate::session::storage::{Habit, Measurement, Skill};

fn skill(tab: &mut Tab) -> Skill {
    tab.send([page(Page::Games)]);
    let PageView::Games(games) = tab.page() else {
        unreachable!()
    };
    games.skill.clone()
}

fn habit(principle: &str, times: u32, loss: u32) -> Habit {
    let principle = principle.into();
    Habit {
        principle,
        times,
        loss,
    }
}

fn found(choices: u32, habits: &[Habit]) -> Measurement {
    let loss = habits.iter().map(|it| it.loss).sum();
    Measurement {
        loss,
        choices,
        habits: habits.into(),
    }
}

fn resign_games(tab: &mut Tab, count: usize) {
    for _ in 0..count {
        tab.send([Intent::NewGame]);
        tab.tap("m2 m5");
        tab.send([resign(Side::A)]);
    }
}

#[test]
fn skill_is_measured_once_from_the_games_without_help() {
    let mut tab = Profile::new().open(HOME);
    for helped in [false, true, false, false] {
        tab.send([Intent::NewGame]);
        tab.wait();
        tab.send(helped.then_some(HINT));
        tab.play_to_the_end();
    }
    for mut tab in [tab.reload(), tab.reload()] {
        tab.send([page(Page::Games)]);
        let PageView::Games(games) = tab.page() else {
            unreachable!()
        };
        assert_eq!(
            (&games.skill.losses[..], games.skill.plays_like),
            (&[0; 3][..], Some(5))
        );
    }
    let mut tab = tab.reload();
    tab.library();
    let is_measure = |it| matches!(it, &Effect::Measure { .. });
    assert!(!tab.effects.iter().any(is_measure));
}

#[test]
fn a_game_resigned_after_one_choice_is_not_plotted() {
    let profile = Profile::new();
    let mut tab = profile.open(&against("2", CHOICE));
    resign_games(&mut tab, 1);
    profile.measurements.replace(vec![found(1, &[])]);
    let skill = skill(&mut tab);
    assert!(profile.measurements.borrow().is_empty());
    assert_eq!((skill.losses.len(), skill.plays_like), (0, None));
}

#[test]
fn the_habit_is_the_one_that_cost_most_in_all_over_the_last_ten_games() {
    let profile = Profile::new();
    let mut tab = profile.open(&against("2", CHOICE));
    resign_games(&mut tab, 11);
    let mut games = vec![found(20, &[habit("aim", 9, 90_000)])];
    games.extend(vec![found(20, &[habit("wake", 2, 3000)]); 9]);
    games.push(found(
        20,
        &[habit("hunt", 1, 20_000), habit("wake", 1, 1000)],
    ));
    profile.measurements.replace(games);
    for skill in [skill(&mut tab), skill(&mut tab.reload())] {
        assert_eq!(
            (skill.habit, skill.habit_games),
            (Some(habit("wake", 19, 28_000)), 10)
        );
    }
}

#[test]
fn a_game_that_was_measured_without_habits_is_measured_again() {
    let profile = Profile::new();
    let mut tab = profile.open(&against("2", CHOICE));
    resign_games(&mut tab, 1);
    skill(&mut tab);
    for entry in profile.stored.borrow_mut().values_mut() {
        *entry = entry.replace("habits", "other");
    }
    let wake = habit("wake", 2, 3000);
    profile
        .measurements
        .replace(vec![found(20, std::slice::from_ref(&wake))]);
    assert_eq!(skill(&mut tab.reload()).habit, Some(wake));
}
