//! Whether a turn has reached the friend, by link and through a relay.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::friends::{BY_HAND, browser, friend, play_throw, started, take_link};
use super::*;
use crate::session::friends::inbox::{Alert, Presence, RelayEvent};
use crate::session::storage::{Delivery, FriendState};

const RELAY: (&str, &str) = ("relay", "ws://127.0.0.1:1");

/// The retained messages, by room and mailbox.
#[derive(Default)]
struct Broker(BTreeMap<(String, String), String>);

impl Broker {
    fn publish(&mut self, tab: &Tab) {
        for post in &tab.screen().inbox.posts {
            for (mailbox, text) in [(&*post.mailbox, &post.text), ("taken", &post.claim)] {
                let topic = (post.room.clone(), mailbox.into());
                self.0.extend(text.clone().map(|text| (topic, text)));
            }
        }
    }

    fn deliver(&self, tab: &mut Tab) {
        for post in tab.screen().inbox.posts.clone() {
            let messages = self.0.iter().filter(|((room, _), _)| *room == post.room);
            let events = messages.map(|(_, text)| RelayEvent::Message(text.clone()));
            for event in [RelayEvent::Presence(Presence::Here)]
                .into_iter()
                .chain(events)
            {
                tab.send([Intent::Host(HostEvent::Relay(post.key.clone(), event))]);
            }
        }
    }

    fn sync(&mut self, tab: &mut Tab) {
        self.deliver(tab);
        self.publish(tab);
        self.deliver(tab);
    }

    fn settle(&mut self, tabs: &mut [Tab]) {
        for at in (0..tabs.len()).cycle().take(4 * tabs.len()) {
            self.sync(&mut tabs[at]);
        }
    }
}

fn go_offline(tab: &mut Tab) {
    for post in tab.screen().inbox.posts.clone() {
        let offline = RelayEvent::Presence(Presence::Offline);
        tab.send([Intent::Host(HostEvent::Relay(post.key, offline))]);
    }
}

/// Two who play through a relay. The first has dice to play.
fn live(salt: u64) -> ([Tab; 2], Broker) {
    let (mut tabs, mut broker) = (
        started(&[browser(salt), browser(salt + 1)]),
        Broker::default(),
    );
    tabs.iter_mut().for_each(|tab| tab.set(RELAY.0, RELAY.1));
    broker.settle(&mut tabs);
    (tabs, broker)
}

/// Whether opening a link would change the game in a tab's browser. It is tried in a copy.
fn is_news(link: &str, tab: &Tab) -> bool {
    let mut copy = tab.in_a_copy_of_its_browser();
    let before = (copy.session.record(), friend(&copy).has_guest);
    copy.send([open_link(link)]);
    before != (copy.session.record(), friend(&copy).has_guest)
}

#[test]
fn through_loss_silence_and_reloads_a_screen_always_asks_for_what_moves_the_game_on() {
    for seed in 0..4 {
        let mut random = Pcg32::seed_from_u64(seed);
        let attributes = [
            BY_HAND,
            &[("ending", "short")],
            &[RELAY][..usize::from(seed > 0)],
        ]
        .concat();
        let mut tabs = [0, 1].map(|at| browser(100 + 2 * seed + at).open(&attributes));
        tabs[0].send([INVITE]);
        let invitation = take_link(&mut tabs[0]);
        tabs[1].send([open_link(invitation)]);
        let (mut broker, mut in_the_mail) = (Broker::default(), [Vec::new(), Vec::new()]);
        // In one game, the relay is blocked for the guest throughout.
        let reaches_relay = |at| seed != 1 || at == 0;

        for step in 0..160 {
            let at = random.random_range(0..2);
            let (view, tab) = (friend(&tabs[at]), &mut tabs[at]);
            match random.random_range(0..20) {
                0..5 if view.state == FriendState::Choose => tab.take_turn(),
                0..8 if view.link.is_some() => in_the_mail[1 - at].push(take_link(tab)),
                8..11 => tab.send(in_the_mail[at].pop().map(open_link)),
                11..14 if reaches_relay(at) => broker.sync(tab),
                14 if reaches_relay(at) => {
                    let key = tab.library().games.remove(0).key;
                    tab.send([puzzle_at(0)]);
                    broker.sync(tab);
                    let is_marked = tab.screen().inbox.waiting > 0;
                    tab.send([open_saved(key)]);
                    assert!(is_marked || friend(tab).state != FriendState::Choose);
                }
                // A share sheet is dismissed, a link or the broker's store is lost, the line goes dead.
                15 => tab.send([RELEASE]),
                16 => _ = (in_the_mail[at].pop(), broker.0.pop_first()),
                17 => go_offline(tab),
                18 => *tab = tab.reload(),
                19 if step > 130 && tab.screen().board.winner.is_none() => {
                    tab.send([resign(view.side)]);
                }
                _ => _ = tab.attempt(UNDO),
            }

            let views = tabs.each_ref().map(friend);
            let asks = |at: usize| {
                let link = views[at].link.as_ref();
                views[at].state == FriendState::Choose
                    || link.is_some_and(|it| is_news(it, &tabs[1 - at]))
            };
            let is_over = views
                .iter()
                .all(|it| matches!(it.state, FriendState::Won | FriendState::Lost));
            assert!(
                is_over || asks(0) || asks(1),
                "seed {seed}, step {step}: {views:#?}"
            );
            let (view, alert) = (&views[at], tabs[at].screen().inbox.alert);
            assert_eq!(view.link.is_none(), view.delivery == Delivery::Received);
            if view.state == FriendState::Send && !view.is_live {
                assert_eq!(alert, Some(Alert::Send));
            }
            assert!(
                view.delivery == Delivery::Unsent
                    || !tabs[at].screen().board.can_undo
                    || view.state == FriendState::Choose
            );
        }
        assert!(
            tabs[0].screen().board.throws > 3,
            "seed {seed} hardly moved"
        );
    }
}

#[test]
fn a_live_turn_is_handed_over_by_the_broker_and_received_by_the_friend() {
    let friend_chooses_next = |salt: &u64| {
        let (mut tabs, mut broker) = live(*salt);
        play_throw(&mut tabs[0]);
        broker.settle(&mut tabs);
        !tabs[1].session.moves().is_empty()
    };
    let ([mut first, mut second], mut broker) = live((0..20).find(friend_chooses_next).unwrap());
    play_throw(&mut first);
    assert_eq!(
        (friend(&first).delivery, first.screen().inbox.alert),
        (Delivery::Unsent, None)
    );
    broker.sync(&mut first);
    assert_eq!(friend(&first).delivery, Delivery::HandedOver);
    let row = first.library().games.remove(0).friend.unwrap();
    assert_eq!(row.state, FriendState::Wait);

    second.send([puzzle_at(0)]);
    broker.sync(&mut second);
    let inbox = &second.screen().inbox;
    assert_eq!((inbox.alert, inbox.waiting), (Some(Alert::Choose), 1));
    broker.sync(&mut first);
    assert_eq!(
        (friend(&first).delivery, friend(&first).link),
        (Delivery::Received, None)
    );
}

#[test]
fn a_resignation_is_received_too() {
    let (mut tabs, mut broker) = live(42);
    tabs[1].send([resign(friend(&tabs[1]).side)]);
    broker.settle(&mut tabs);
    assert_eq!(friend(&tabs[1]).delivery, Delivery::Received);
    assert_eq!(tabs[0].screen().inbox.alert, Some(Alert::Resigned));
    tabs[0].send([NUDGE]);
    assert_eq!(tabs[0].screen().inbox.alert, None);
}

#[test]
fn a_friend_who_sends_a_link_is_answered_with_one() {
    let ([mut blocked, mut other], mut broker) = live(44);
    go_offline(&mut blocked);
    play_throw(&mut blocked);
    other.send([open_link(take_link(&mut blocked))]);
    play_throw(&mut other);
    broker.sync(&mut other);
    let view = friend(&other);
    assert_eq!((view.state, view.is_live), (FriendState::Send, false));
}

#[test]
fn a_link_counts_as_sent_only_if_it_is_the_current_one() {
    let [mut first, _] = started(&[browser(46), browser(47)]);
    play_throw(&mut first);
    let stale = Intent::Friend(FriendIntent::HandedOver("friend=1.earlier".into()));
    first.send([RELEASE, Intent::Friend(FriendIntent::ShowLink), stale]);
    assert_eq!(friend(&first).state, FriendState::Send);
}

#[test]
fn on_a_relay_two_offers_of_a_rematch_become_one_game() {
    let (mut tabs, mut broker) = live(48);
    tabs[0].send([resign(friend(&tabs[0]).side)]);
    broker.settle(&mut tabs);
    tabs.iter_mut()
        .for_each(|tab| tab.send([Intent::Friend(FriendIntent::Rematch)]));
    broker.settle(&mut tabs);
    assert!(
        tabs.iter()
            .all(|tab| friend(tab).has_started && tab.notice().is_none())
    );
    assert_eq!(tabs[0].position(), tabs[1].position());
}

#[test]
fn only_the_hosts_own_word_turns_a_latecomer_away() {
    let attributes = [BY_HAND, &[RELAY]].concat();
    let [mut host, mut guest, mut late] = [50, 51, 52].map(|salt| browser(salt).open(&attributes));
    let mut broker = Broker::default();
    host.send([INVITE]);
    let invitation = take_link(&mut host);
    guest.send([open_link(&invitation)]);
    late.send([open_link(&invitation)]);
    broker.sync(&mut guest);
    broker.sync(&mut host);
    // The outside of the host's turn names another guest, but a relay could have written that.
    let claim = broker
        .0
        .extract_if(.., |(_, mailbox), _| mailbox == "taken")
        .next()
        .unwrap();
    broker.deliver(&mut late);
    assert_eq!((late.notice(), late.library().games.len()), (None, 1));

    broker.0.extend([claim]);
    broker.deliver(&mut late);
    broker.deliver(&mut guest);
    assert_eq!(
        (late.notice(), late.library().games.len()),
        (Some("friend-taken"), 0)
    );
    assert!(friend(&guest).has_started && guest.notice().is_none());
}

#[test]
fn only_so_many_games_are_listened_for() {
    let mut tab = browser(53).open(&[BY_HAND, &[RELAY]].concat());
    tab.send([INVITE; 12]);
    assert_eq!(tab.screen().inbox.posts.len(), 9);
    tab.send([Intent::NewGame]);
    assert_eq!(tab.reload().screen().inbox.posts.len(), 8);
}
