//! A friend at a distance, in a browser of their own.

use std::rc::Rc;

use super::*;
use crate::session::friends::inbox::Alert;
use crate::session::storage::{Delivery, FriendState};

pub const BY_HAND: &[(&str, &str)] = &[("save", "test"), ("auto", "off")];

pub fn browser(salt: u64) -> Rc<Profile> {
    let profile = Profile::new();
    profile.salt.set(salt << 32);
    profile
}

pub fn friend(tab: &Tab) -> FriendView {
    match &tab.screen().mode {
        ModeView::Friend(view) => (**view).clone(),
        other => panic!("{other:?}"),
    }
}

pub fn take_link(tab: &mut Tab) -> String {
    tab.send([RELEASE]);
    let link = friend(tab).link.unwrap();
    tab.send([Intent::Friend(FriendIntent::HandedOver(link.clone()))]);
    format!("Look: https://example.org/#{link}.")
}

pub fn play_throw(tab: &mut Tab) {
    while let Some(legal) = tab.session.moves().pop() {
        tab.send([play_move(legal)]);
    }
}

/// Two who have exchanged links until the first has dice to play.
pub fn started(profiles: &[Rc<Profile>; 2]) -> [Tab; 2] {
    let mut tabs = profiles.each_ref().map(|profile| profile.open(BY_HAND));
    tabs[0].send([INVITE]);
    while tabs[0].session.moves().is_empty() {
        let link = take_link(&mut tabs[0]);
        tabs[1].send([open_link(link)]);
        tabs.swap(0, 1);
    }
    tabs
}

#[test]
fn a_whole_game_by_links_each_opened_in_a_new_tab() {
    let mut profiles = [browser(1), browser(2)];
    let mut tab = profiles[0].open(BY_HAND);
    tab.start(&[
        GameOption::Opponent(Opponent::Friend),
        GameOption::Name(Side::A, "Åse".into()),
        GameOption::Ending(crate::rules::Ending::Short),
    ]);
    let mut other;
    loop {
        while !tab.session.moves().is_empty() {
            assert!(!tab.screen().board.can_hint);
            tab.take_turn();
        }
        let link = take_link(&mut tab);
        profiles.swap(0, 1);
        other = std::mem::replace(&mut tab, profiles[0].open(BY_HAND));
        tab.send([open_link(link)]);
        if !friend(&tab).has_started {
            tab.send([Intent::Friend(FriendIntent::Rename("<b>Bjørn".into()))]);
        }
        if friend(&tab).link.is_none() && tab.session.moves().is_empty() {
            break;
        }
    }
    assert_eq!(tab.session.record(), other.session.record());
    assert_eq!(tab.players(), ["Åse", "<b>Bjørn"]);
    assert!(tab.position().ends_with("short"));
    assert_eq!([tab.ends(), other.ends()], [1, 1]);

    tab.send([REVIEW, Intent::Leave, Intent::Friend(FriendIntent::Rematch)]);
    other.send([open_link(take_link(&mut tab))]);
    assert_eq!(
        (friend(&other).side, friend(&other).state),
        (Side::B, FriendState::Send)
    );
}

#[test]
fn opening_a_link_plays_out_what_the_friend_did() {
    let profiles = [browser(3), browser(4)];
    let [mut first, second] = started(&profiles);
    play_throw(&mut first);
    let mut second = second.reload();
    second.send([Intent::NewGame, open_link(take_link(&mut first))]);
    assert!(second.screen().arriving.is_some());
}

#[test]
fn only_the_seat_to_move_can_act_and_only_what_has_not_left_is_undone() {
    let [mut first, mut second] = started(&[browser(5), browser(6)]);
    assert!(second.session.moves().is_empty());
    for intent in [THROW, play_move("a1-m1"), UNDO] {
        assert!(second.attempt(intent).is_err());
    }
    let thrown = first.position();
    play_throw(&mut first);
    while first.screen().board.can_undo {
        first.send([UNDO]);
    }
    assert_eq!((first.position(), friend(&first).link), (thrown, None));
    first.take_turn();
    assert_eq!(first.reload().position(), first.position());
    play_throw(&mut first);
    take_link(&mut first);
    assert_eq!(first.attempt(UNDO), Err("illegal-nothing-to-undo"));
}

#[test]
fn a_link_that_is_of_no_use_gets_a_sentence_and_harms_nothing() {
    let [mut first, mut second] = started(&[browser(7), browser(8)]);
    play_throw(&mut first);
    let link = take_link(&mut first);
    second.send([open_link(link.clone())]);
    let mut stranger = browser(9).open(BY_HAND);
    let tabs = [&mut first, &mut second, &mut stranger];
    for (at, text, told, is_refused) in [
        (0, link.clone(), "friend-own", false),
        (1, link.clone(), "friend-old", false),
        (1, link[..link.len() - 9].into(), "friend-damaged", true),
        (1, link.replace("=1.", "=2."), "friend-newer", true),
        (2, link.clone(), "friend-no-seat", true),
    ] {
        let (record, outcome) = (tabs[at].session.record(), tabs[at].attempt(open_text(text)));
        assert_eq!(
            (outcome.is_err(), tabs[at].notice()),
            (is_refused, Some(told))
        );
        assert_eq!(tabs[at].session.record(), record);
    }
}

#[test]
fn a_third_person_cannot_take_the_seat() {
    let [mut host, mut guest, mut late] = [1, 2, 3].map(|salt| browser(salt).open(BY_HAND));
    host.send([INVITE]);
    let invitation = take_link(&mut host);
    for tab in [&mut guest, &mut late] {
        tab.send([open_link(invitation.clone())]);
    }
    host.send([open_link(take_link(&mut guest))]);
    assert_eq!(
        host.attempt(open_link(take_link(&mut late))),
        Err("friend-taken")
    );
}

#[test]
fn a_seat_is_carried_by_a_link_or_an_export_and_an_old_copy_takes_nothing_back() {
    let [mut first, mut second] = started(&[browser(10), browser(11)]);
    second.send([Intent::Friend(FriendIntent::ShowSeat)]);
    assert_eq!(second.page(), &PageView::Carry);
    let seat = friend(&second).seat_link;
    let [mut phone, mut laptop] = [12, 13].map(|salt| browser(salt).open(BY_HAND));
    phone.send([open_link(seat.clone())]);
    laptop.send([Intent::Menu(MenuIntent::Import(second.export()))]);
    play_throw(&mut first);
    let link = take_link(&mut first);
    for tab in [&mut second, &mut phone, &mut laptop] {
        tab.send([open_link(link.clone()), open_link(seat.clone())]);
    }
    assert!(second.session.record().starts_with(&first.session.record()));
    assert_eq!(
        [phone.position(), laptop.position()],
        [0; 2].map(|_| second.position())
    );
}

#[test]
fn a_stale_tab_never_sends_a_second_version_of_a_turn() {
    let [mut first, _] = started(&[browser(14), browser(15)]);
    let mut stale = first.reload();
    play_throw(&mut first);
    let link = take_link(&mut first);
    stale.take_turn();
    assert_eq!(take_link(&mut stale), link);
}

#[test]
fn several_games_are_listed_by_what_they_wait_for() {
    let profiles = [browser(16), browser(17)];
    let [mut tab, mut other] = started(&profiles);
    tab.send([INVITE]);
    take_link(&mut tab);
    tab.send([INVITE]);
    let games = tab.library().games.into_iter();
    let mut states =
        Vec::from_iter(games.filter_map(|game| Some(<&str>::from(game.friend?.state))));
    states.sort();
    assert_eq!(states, ["choose", "send", "wait"]);

    other.send([resign(friend(&other).side)]);
    assert!(other.attempt(UNDO).is_err());
    tab.send([open_link(take_link(&mut other))]);
    assert_eq!(friend(&tab).state, FriendState::Won);
}

#[test]
fn a_page_that_is_merely_loaded_with_an_invitation_takes_no_seat() {
    let mut host = browser(20).open(BY_HAND);
    host.start(&[
        GameOption::Opponent(Opponent::Friend),
        GameOption::Name(Side::A, "Åse".into()),
    ]);
    let profile = browser(21);
    let mut guest = profile.open(BY_HAND);
    guest.send([Intent::Open(Route::Offer(take_link(&mut host)))]);
    assert!(matches!(&guest.screen().mode, ModeView::Invitation(it) if !it.is_seat));
    assert_eq!(
        (guest.players(), profile.used()),
        (vec!["Åse".into(), "you".into()], 0)
    );
    guest.send([Intent::Invitation(InvitationIntent::Accept("Bjørn".into()))]);
    host.send([open_link(take_link(&mut guest))]);
    assert_eq!(host.players(), ["Åse", "Bjørn"]);
}

#[test]
fn a_strange_seat_is_never_taken_in_silence() {
    let [first, _] = started(&[browser(22), browser(23)]);
    let seat = friend(&first).seat_link;
    for intent in [Intent::Open(Route::Offer(seat.clone())), open_text(&seat)] {
        let mut tab = browser(24).open(BY_HAND);
        tab.send([intent]);
        assert!(matches!(&tab.screen().mode, ModeView::Invitation(it) if it.is_seat));
        assert!(tab.library().games.is_empty());
        tab.send([Intent::Invitation(InvitationIntent::Accept(String::new()))]);
        assert_eq!(tab.position(), first.position());
    }
    let mut tab = browser(25).open(BY_HAND);
    tab.send([open_link(seat)]);
    assert!(friend(&tab.reload()).is_carried && !friend(&first).is_carried);
}

#[test]
fn a_damaged_seat_in_an_export_replaces_nothing_and_stops_nothing_else() {
    let [mut first, _] = started(&[browser(26), browser(27)]);
    let mut other = browser(28).open(BY_HAND);
    other.send([Intent::Menu(MenuIntent::Import(first.export()))]);
    let good = other.export();
    play_throw(&mut first);
    first.send([INVITE]);
    let mut later = first.export();
    let entry = later
        .entries
        .iter_mut()
        .find(|it| it.key == good.entries[0].key)
        .unwrap();
    let at = entry.text.find("=1.").unwrap() + 20;
    let letter = if &entry.text[at..=at] == "A" {
        "B"
    } else {
        "A"
    };
    entry.text.replace_range(at..=at, letter);
    other.send([Intent::Menu(MenuIntent::Import(later))]);
    let PageView::Games(games) = other.page() else {
        unreachable!()
    };
    let report = games.imported.as_ref().unwrap();
    assert_eq!((report.added, report.unreadable), (1, 1));
    assert!(other.export().entries.contains(&good.entries[0]));
}

#[test]
fn an_unanswered_invitation_is_withdrawn_and_nobody_has_won() {
    let [mut host, mut guest] = [29, 30].map(|salt| browser(salt).open(BY_HAND));
    host.send([INVITE]);
    guest.send([open_link(take_link(&mut host))]);
    let key = host.library().games.remove(0).key;
    host.send([Intent::NewGame, Intent::Open(Route::ResignSaved(key))]);
    host.send([open_link(take_link(&mut guest))]);
    guest.send([open_link(take_link(&mut host))]);
    for tab in [&host, &guest] {
        assert!(friend(tab).is_withdrawn && tab.screen().board.winner.is_none());
    }
    assert_eq!(guest.ends(), 0);
}

#[test]
fn a_notice_about_a_link_goes_when_the_game_goes_on() {
    let [mut first, mut second] = started(&[browser(31), browser(32)]);
    let seat = friend(&first).seat_link;
    first.send([open_link(seat), Intent::Refresh]);
    assert_eq!(first.notice(), Some("friend-old"));
    play_throw(&mut first);
    second.send([open_link(take_link(&mut first))]);
    assert_eq!((first.notice(), second.notice()), (None, None));
}

#[test]
fn a_rematch_by_links_carries_the_end_and_is_one_game_however_it_is_asked_for() {
    const AGAIN: Intent = Intent::Friend(FriendIntent::Rematch);
    let [mut first, mut second] = started(&[browser(33), browser(34)]);
    let old = first.library().games.remove(0).key;
    first.send([resign(friend(&first).side), AGAIN]);
    let owed = first.library().games.into_iter().filter_map(|it| it.friend);
    assert!(owed.map(|it| it.delivery).eq([Delivery::Unsent; 2]));
    let seat = friend(&first).seat_link;
    first.send([open_saved(old), AGAIN]);
    assert_eq!(friend(&first).seat_link, seat);
    second.send([open_link(take_link(&mut first))]);
    assert!(second.ends() == 1 && friend(&second).offers_rematch);
    assert_eq!(second.screen().inbox.alert, Some(Alert::Resigned));

    for opens_first in [0, 1] {
        let mut tabs = started(&[browser(35), browser(36)]);
        tabs[0].send([resign(friend(&tabs[0]).side)]);
        let end = take_link(&mut tabs[0]);
        tabs[1].send([open_link(end)]);
        tabs.iter_mut().for_each(|tab| tab.send([AGAIN]));
        let mut at = opens_first;
        while !tabs.iter().all(|tab| friend(tab).has_started) {
            let link = take_link(&mut tabs[1 - at]);
            tabs[at].send([open_link(link)]);
            at = 1 - at;
        }
        assert_eq!(tabs[0].position(), tabs[1].position());
        assert_eq!(tabs.each_mut().map(|tab| tab.library().games.len()), [2, 2]);
    }
}

#[test]
fn seats_as_version_1_stored_them_still_play_on() {
    let text = include_str!("../../../tests/data/version-1/friend-storage.json");
    let [mut a, mut b] = serde_json::from_str::<[_; 2]>(text).unwrap().map(|stored| {
        let profile = Profile::new();
        profile.stored.replace(stored);
        profile.open(BY_HAND)
    });
    assert_eq!(b.position(), "...aa.aa.aa./.B.........../.bbbbbbbAbb. b 1");
    b.send([play_move("m2-m3")]);
    a.send([open_link(take_link(&mut b))]);
    let record = a.session.record();
    assert!(
        record.contains("a 34 m10xb12 b12xb9\nb 13 a2-m2 m2-m3\n"),
        "{record}"
    );
}
