//! The first minute, and the next day.

use super::*;

pub fn play(tab: &Tab) -> PlayView {
    match &tab.screen().mode {
        ModeView::Play(view) => view.clone(),
        other => panic!("{other:?}"),
    }
}

fn tip_of(tab: &Tab) -> Option<Rule> {
    play(tab).tip.map(|tip| tip.rule)
}

fn guided(position: &str) -> Vec<(&str, &str)> {
    let mut attributes = against("1", position);
    attributes[2].1 = "guided";
    attributes
}

/// Whether the player's next throw is made for them.
fn throws_by_itself(tab: &mut Tab) -> bool {
    tab.send([set_position(CHOICE.replace("13", "-")), NUDGE]);
    tab.wait();
    tab.screen().board.throws > 0
}

#[test]
fn a_guided_player_is_helped_only_after_a_wake_and_a_real_choice() {
    let forced_wake = "aaaaaaaaaaaa/............./bbbbbbbbbbbb a 13";
    let mut tab = Profile::new().open(&guided(forced_wake));
    tab.send([NUDGE]);
    tab.wait();
    assert_eq!(
        (&*tab.position(), tip_of(&tab)),
        (forced_wake, Some(Rule::Wake))
    );
    tab.tap("a1 m1");
    tab.wait();
    assert_eq!(tip_of(&tab), Some(Rule::Awake));
    tab.tap("m4");
    assert!(!throws_by_itself(&mut tab));

    tab.send([set_position(CHOICE)]);
    tab.tap("m2 m5");
    assert!(throws_by_itself(&mut tab));
    assert!(throws_by_itself(&mut tab.reload()));
}

#[test]
fn each_rule_is_told_once_and_stays_until_the_player_acts_or_it_stops_being_true() {
    let mut attributes = guided("");
    attributes.push(("seed", "2"));
    let (mut tab, mut told) = (Profile::new().open(&attributes), Vec::new());
    for seed in 2..8 {
        tab.set("seed", &seed.to_string());
        while tab.screen().board.winner.is_none() {
            tab.take_turn();
            let mut shown = None;
            loop {
                let tip = tip_of(&tab);
                told.extend(tip.filter(|_| tip != shown));
                let is_timeless = matches!(shown, Some(Rule::Double | Rule::Capture | Rule::Prow));
                assert!(!is_timeless || tip == shown || tab.screen().board.winner.is_some());
                shown = tip;
                if !tab.step() {
                    break;
                }
            }
        }
    }
    told.sort_by_key(|&rule| rule as u8);
    assert_eq!(told, <Rule as strum::VariantArray>::VARIANTS);
}

#[test]
fn someone_who_has_played_before_is_not_guided() {
    let profile = Profile::new();
    profile.open(&by_hand(CHOICE)).tap("m2 m5");
    assert!(throws_by_itself(&mut profile.open(&guided(CHOICE))));
}

#[test]
fn a_first_visit_offers_the_lessons_and_a_later_one_shows_the_last_result() {
    let profile = Profile::new();
    let mut tab = profile.open(HOME);
    assert_eq!(
        (play(&tab).is_opening, play(&tab).offer),
        (true, Some(Offer::Learn))
    );
    tab.play_to_the_end();
    let mut later = profile.open(HOME);
    assert!(play(&later).result.is_some() && play(&later).result == play(&tab).result);
    later.send([Intent::Escape]);
    assert_eq!(play(&later).offer, Some(Offer::Rematch));
}

#[test]
fn escape_closes_one_thing_at_a_time() {
    let mut tab = Profile::new().open(&by_hand(LAST_PEG));
    tab.tap("m1 m3");
    tab.wait();
    tab.send([REVIEW, page(Page::Main)]);
    let mut closed = Vec::new();
    while let Some(layer) = tab.screen().uppermost {
        closed.push(format!("{layer:?}"));
        tab.send([Intent::Escape]);
    }
    assert_eq!(closed, ["Page", "Mode", "Result"]);
}
