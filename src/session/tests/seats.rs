//! Seats belong to the game, and settings only seed a new one.

use super::*;

fn two(a: &str, b: &str) -> [GameOption; 3] {
    [
        GameOption::Opponent(Opponent::Human),
        GameOption::Name(Side::A, a.into()),
        GameOption::Name(Side::B, b.into()),
    ]
}

const PLAY_ON: Intent = Intent::Replay(ReplayIntent::PlayOn);

fn visitor_of(link: String) -> Tab {
    let mut friend = Profile::new().open(HOME);
    friend.send([open_link(link)]);
    friend
}

#[test]
fn a_shared_game_is_played_on_in_its_own_seats_and_survives_a_reload() {
    let mut sender = Profile::new().open(&by_hand(""));
    sender.send([set_record("A: Åse\nB: Bjørn\na 13 a1-m1 m1-m4")]);
    let mut friend = visitor_of(sender.link()).reload();
    assert!(matches!(friend.screen().mode, ModeView::Replay(_)));
    friend.send([Intent::Set(Setting::AutoThrow(false)), PLAY_ON]);
    friend.wait();
    for friend in [&friend, &friend.reload()] {
        assert_eq!(friend.players(), ["Åse", "Bjørn"]);
        assert_eq!(friend.position(), sender.position());
    }
}

#[test]
fn a_game_sent_by_white_has_one_computer() {
    let mut sender = Profile::new().open(HOME);
    sender.start(&[
        GameOption::Opponent(Opponent::Computer(3)),
        GameOption::Side(Side::B),
    ]);
    sender.wait();
    let mut friend = visitor_of(sender.link());
    assert_eq!(friend.players(), ["level 3", "other"]);
    friend.send([PLAY_ON]);
    assert_eq!(friend.players(), ["level 3", "you"]);
    assert_eq!(friend.screen().board.near, Side::B);
}

#[test]
fn the_computer_is_known_in_every_language_that_a_release_has_named_it_in() {
    for name in [
        "Maskinen, nivå 4",
        "Maskina, nivå 4",
        "Computeren, niveau 4",
        "Ordinateur, niveau 4",
    ] {
        let mut friend = visitor_of(format!("A: {name}\nB: Kari\na 23 -"));
        friend.send([PLAY_ON]);
        assert_eq!(friend.players(), ["level 4", "Kari"]);
    }
}

#[test]
fn a_record_from_the_page_never_names_the_visitor_as_a_second_computer() {
    let mut tab = Profile::new().open(HOME);
    tab.send([set_record("A: Computer, level 3\na 23 -")]);
    assert_eq!(tab.players(), ["you", "level 2"]);
}

#[test]
fn other_seats_can_be_chosen_for_a_shared_game() {
    let mut friend = visitor_of("A: Åse\nB: Bjørn\na 23 -".into());
    friend.send([page(Page::Players)]);
    friend.fill(&[
        GameOption::Opponent(Opponent::Computer(5)),
        GameOption::Side(Side::B),
    ]);
    friend.send([START_GAME]);
    assert_eq!(friend.players(), ["level 5", "Bjørn"]);
    friend.send([Intent::NewGame]);
    assert_eq!(friend.players(), ["you", "level 2"]);
}

#[test]
fn a_rematch_is_between_those_who_played() {
    let mut tab = Profile::new().open(HOME);
    tab.start(&two("Åse", "Bjørn"));
    tab.wait();
    let first = tab.library().games.remove(0).key;
    tab.start(&two("Kari", "Ola"));
    tab.send([open_saved(first), resign(Side::A), REMATCH]);
    assert_eq!(tab.players(), ["Åse", "Bjørn"]);
}

#[test]
fn the_next_level_keeps_the_players_side_and_name() {
    let mut tab = Profile::new().open(HOME);
    let record = format!("Position: {}\nA: Computer, level 3\nB: Kari", {
        "............/B.A........../.....bb..... b 24"
    });
    tab.send([open_link(record), PLAY_ON]);
    tab.tap("m1 m3");
    tab.send([Intent::Play(PlayIntent::NextLevel)]);
    assert_eq!(tab.players(), ["level 4", "Kari"]);
}

#[test]
fn a_typed_name_follows_the_player_to_the_other_side() {
    let mut tab = Profile::new().open(HOME);
    tab.start(&two("Åse", "Bjørn"));
    tab.start(&[
        GameOption::Opponent(Opponent::Computer(1)),
        GameOption::Name(Side::A, " Kari ".into()),
        GameOption::Side(Side::B),
    ]);
    assert_eq!(tab.players(), ["level 1", "Kari"]);
    assert!(!tab.session.record().contains("Bjørn"));
    tab = tab.reload();
    tab.start(&[GameOption::Side(Side::A)]);
    assert_eq!(tab.players(), ["Kari", "level 1"]);
}

#[test]
fn either_of_two_players_can_resign_but_only_the_visitor_against_the_computer() {
    for (attributes, sides) in [
        (by_hand(CHOICE), vec![Side::A, Side::B]),
        (against("2", CHOICE), vec![Side::A]),
    ] {
        let mut tab = Profile::new().open(&attributes);
        tab.send([page(Page::Resign)]);
        let giver = *sides.last().unwrap();
        assert_eq!(tab.page(), &PageView::Resign(sides));
        tab.send([resign(giver)]);
        assert_eq!(tab.screen().board.winner, Some(giver.other()));
    }
}
