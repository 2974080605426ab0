//! The exchange under loss, repeats, reordering, cheating and noise. All chance is seeded.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::link::MARK;
use super::*;

fn seed(number: u64) -> Secret {
    derive("test", &[&number.to_be_bytes()])
}

fn invitation(host: &Exchange) -> Invitation {
    match Link::read(&host.link().unwrap()) {
        Ok(Link::Invitation(invitation)) => invitation,
        _ => panic!("no invitation"),
    }
}

fn pair(number: u64) -> [Exchange; 2] {
    let host = Exchange::host(seed(2 * number), Variant::ALL[number as usize % 4], "Åse");
    let guest = Exchange::join(seed(2 * number + 1), invitation(&host), "Bjørn");
    [host, guest.unwrap()]
}

fn deliver(link: &str, to: &mut Exchange) -> Result<bool, Rejection> {
    let before = to.seat();
    match Link::read(link)? {
        Link::Turn(sealed) => to.receive(&sealed).map(|_| to.seat() != before),
        _ => Err(Rejection::Damaged),
    }
}

fn restored(seat: &str) -> Exchange {
    match Link::read(seat) {
        Ok(Link::Seat(exchange)) => *exchange,
        _ => panic!("no seat"),
    }
}

/// Captures where it can.
fn choose(side: &mut Exchange) {
    let position = side.game().position();
    let plays = position.plays().into_iter();
    let best = plays.min_by_key(|it| {
        (
            it.after.board().count(position.side().other()),
            Choice::of(&it.moves).0,
        )
    });
    side.choose(&best.unwrap().moves).unwrap();
}

/// Makes the next choice, or passes the next link and returns it.
fn step(sides: &mut [Exchange; 2], turn: &mut usize) -> Option<String> {
    if sides[*turn].is_to_choose() {
        choose(&mut sides[*turn]);
        return None;
    }
    let link = sides[*turn].link().expect("the game is stuck");
    sides[*turn].release();
    *turn = 1 - *turn;
    assert_eq!(deliver(&link, &mut sides[*turn]), Ok(true));
    Some(link)
}

/// A game in which the first side has dice to play, after some choices.
fn at_a_choice(number: u64, choices: usize) -> [Exchange; 2] {
    let (mut sides, mut turn) = (pair(number), 1);
    while sides[turn].kept.choices.len() < choices || !sides[turn].is_to_choose() {
        step(&mut sides, &mut turn);
    }
    sides.rotate_left(turn);
    sides
}

fn is_over(sides: &[Exchange; 2]) -> bool {
    sides.iter().all(|side| side.game().winner().is_some())
}

#[test]
fn a_game_by_links_needs_fewer_links_than_turns_and_each_is_short() {
    let (mut links, mut turns) = (0, 0);
    for number in 0..12 {
        let (mut sides, mut turn, earlier) = (pair(number), 1, links);
        while !is_over(&sides) {
            let link = step(&mut sides, &mut turn);
            assert!(link.as_ref().is_none_or(|link| link.len() < 300));
            links += usize::from(link.is_some());
        }
        assert_eq!(sides[0].game(), sides[1].game());
        assert_eq!(sides[0].game().names, ["Åse", "Bjørn"]);
        assert_eq!(sides[turn].link(), None);
        let throws = sides[0].game().turns();
        let doubles = throws.iter().filter(|turn| turn.dice.earns_throw()).count();
        // Beside the guest's answer and the end, only a double X takes more than one.
        assert!(links - earlier - 2 <= throws.len() + doubles);
        turns += throws.len() - doubles;
    }
    assert!(links < turns, "{links} links for {turns} turns");
}

#[test]
fn both_arrive_at_one_game_whatever_is_lost_repeated_reordered_or_reloaded() {
    for number in 0..6 {
        let (mut sides, mut random) = (pair(number), Pcg32::seed_from_u64(number));
        let mut posted: [Vec<String>; 2] = Default::default();
        while !is_over(&sides) {
            let at = random.random_range(0..2);
            let (side, theirs) = (&mut sides[at], &posted[1 - at]);
            let before = side.game();
            match random.random_range(0..40) {
                0 => *side = restored(&side.seat()),
                1..=12 if side.is_to_choose() => choose(side),
                1..=20 => {
                    side.release();
                    posted[at].extend(side.post());
                }
                _ if theirs.is_empty() => {}
                reach => {
                    let back = random.random_range(0..if reach > 30 { theirs.len() } else { 1 });
                    deliver(&theirs[theirs.len() - 1 - back], side).unwrap();
                }
            }
            assert!(side.game().moments().starts_with(before.moments()));
        }
        let (mut calm, mut turn) = (pair(number), 1);
        while !is_over(&calm) {
            step(&mut calm, &mut turn);
        }
        assert!(sides.iter().all(|side| side.game() == calm[0].game()));
    }
}

#[test]
fn a_cheats_turn_is_refused_with_its_cause_and_changes_nothing() {
    for number in 0..16 {
        let [mut cheat, mut honest] = at_a_choice(number, number as usize % 4 + 1);
        let dice = cheat.game().position();
        choose(&mut cheat);
        let (turn, seat) = (cheat.turn(), honest.seat());
        let with_choice = |last_choice| {
            let mut choices = cheat.kept.choices.clone();
            *choices.last_mut().unwrap() = last_choice;
            let digest = replay::digest(&choices);
            Turn {
                last_choice,
                digest,
                ..turn.clone()
            }
        };
        let mut refusal = |turn: Turn| {
            let refused = honest.receive(&cheat.seal(&turn).unwrap()).unwrap_err();
            assert_eq!(honest.seat(), seat);
            refused
        };
        let whole = dice.plays().into_iter().find(|play| play.moves.len() == 2);
        let half = whole.map(|play| Choice::of(&play.moves[..1]));
        for choice in
            half.into_iter()
                .chain([Choice([33, 45, 0, 0]), Choice([255; 4]), Choice::default()])
        {
            assert!(matches!(
                refusal(with_choice(choice)),
                Rejection::Illegal(_)
            ));
        }
        let reveal = Reveal {
            secret: seed(number),
            ..turn.reveal
        };
        assert_eq!(
            refusal(Turn {
                reveal,
                ..turn.clone()
            }),
            Rejection::FalseDice
        );
        let reveal = cheat.chain.reveal(turn.reveal.round + 1);
        assert_eq!(
            refusal(Turn {
                reveal,
                ..turn.clone()
            }),
            Rejection::Ahead
        );
        assert_eq!(
            refusal(Turn {
                digest: [0; 16],
                ..turn.clone()
            }),
            Rejection::Contradicts
        );
    }
}

#[test]
fn a_choice_cannot_be_made_again_or_made_for_the_other_side() {
    let [mut first, mut second] = at_a_choice(4, 2);
    let plays = first.game().position().plays();
    let mut copy = first.clone();

    // The waiting side learns the dice, and answers them itself.
    let mut thief = second.clone();
    deliver(&first.post().unwrap(), &mut thief).unwrap();
    thief.kept.choices.push(Choice::of(&plays[0].moves));
    assert_eq!(
        deliver(&thief.post().unwrap(), &mut first),
        Err(Rejection::Ahead)
    );

    first.choose(&plays[0].moves).unwrap();
    copy.choose(&plays[plays.len() - 1].moves).unwrap();
    assert_eq!(deliver(&first.link().unwrap(), &mut second), Ok(true));
    assert_eq!(deliver(&first.link().unwrap(), &mut second), Ok(false));
    assert_eq!(
        deliver(&copy.link().unwrap(), &mut second),
        Err(Rejection::Contradicts)
    );
}

#[test]
fn no_secret_for_later_dice_leaves_before_the_choice_that_they_follow() {
    let (mut sides, mut turn) = (pair(0), 1);
    while !is_over(&sides) {
        step(&mut sides, &mut turn);
        for side in sides.iter().filter(|side| side.is_to_choose()) {
            assert_eq!(side.kept.theirs.unwrap().round, side.kept.choices.len() + 1);
        }
    }
}

#[test]
fn a_latecomer_can_neither_take_the_seat_nor_read_or_write_a_turn() {
    let [mut host, guest] = pair(0);
    let mut late = Exchange::join(seed(99), invitation(&host), "Mallory").unwrap();
    deliver(&guest.link().unwrap(), &mut host).unwrap();
    assert_eq!(
        deliver(&late.link().unwrap(), &mut host),
        Err(Rejection::Taken)
    );
    assert_eq!(
        deliver(&host.post().unwrap(), &mut late),
        Err(Rejection::Taken)
    );

    late.kept.guest_key = guest.kept.guest_key;
    assert_eq!(
        deliver(&late.link().unwrap(), &mut host),
        Err(Rejection::Damaged)
    );
    assert_eq!(
        deliver(&host.post().unwrap(), &mut late),
        Err(Rejection::Damaged)
    );
    let bytes = body(&host.post().unwrap());
    assert!(!bytes.windows(4).any(|it| it == "Åse".as_bytes()));
}

#[test]
fn dice_stay_uniform_when_one_side_picks_its_secrets() {
    for (own, picked) in [(0, [0; 32]), (1, [0xFF; 32]), (1, seed(7))] {
        let (mut counts, chain) = ([0.0_f64; 10], Chain::new(&seed(own as u64), Side::A));
        for round in 1..=dice::ROUNDS {
            let mut secrets = [chain.reveal(round).secret; 2];
            // The last kind echoes what the honest side showed a round before.
            secrets[own] = if picked == seed(7) {
                chain.reveal(round - 1).secret
            } else {
                picked
            };
            for throw in dice::throws(secrets).take(4) {
                counts[Throw::ALL.iter().position(|&it| it == throw).unwrap()] += 1.0;
            }
        }
        let total: f64 = counts.iter().sum();
        let misfit = |(throw, count): (&Throw, f64)| {
            let expected = total * f64::from(throw.ways()) / 16.0;
            (count - expected).powi(2) / expected
        };
        // Chi-square with nine degrees of freedom passes this once in a thousand.
        assert!(
            Throw::ALL.iter().zip(counts).map(misfit).sum::<f64>() < 27.9,
            "{counts:?}"
        );
    }
}

#[test]
fn only_what_has_not_left_can_be_taken_back() {
    let [mut side, _] = at_a_choice(1, 1);
    let before = side.game();
    assert!(!side.can_take_back());
    choose(&mut side);
    side.take_back().unwrap();
    assert_eq!(side.game(), before);
    choose(&mut side);
    side.release();
    assert!(!restored(&side.seat()).can_take_back());
}

#[test]
fn both_agree_on_the_winner_when_both_resign() {
    let mut sides = at_a_choice(2, 2);
    sides.iter_mut().for_each(Exchange::resign);
    let links = sides.each_ref().map(|side| side.link().unwrap());
    for (side, link) in sides.iter_mut().zip(links.iter().rev()) {
        deliver(link, side).unwrap();
    }
    assert_eq!(sides[0].game(), sides[1].game());
}

fn body(link: &str) -> Vec<u8> {
    let bytes = URL_SAFE_NO_PAD.decode(&link[MARK.len() + 2..link.len() - 1]);
    let mut bytes = bytes.unwrap();
    bytes.truncate(bytes.len() - 4);
    bytes
}

#[test]
fn a_link_is_found_in_a_sentence_and_a_cut_one_is_refused() {
    let link = pair(0)[1].link().unwrap();
    for text in [
        format!("Din tur! <https://example.org/?lang=nb#{link}>."),
        format!("_https://example.org/#{link}_ 🎲"),
        format!("#{link}?utm_source=x"),
    ] {
        assert_eq!(deliver(&text, &mut pair(0)[0]), Ok(true));
    }
    for end in 0..link.len() {
        assert_eq!(Link::read(&link[..end]).err(), Some(Rejection::Damaged));
    }
    assert_eq!(
        Link::read(&link.replace("=1.", "=2.")).err(),
        Some(Rejection::Newer)
    );
}

/// The check is mended after each change, so that the fields behind it are reached.
#[test]
fn fuzzed_links_never_panic_and_never_change_a_seat() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(1500, |it| it.parse().unwrap());
    let [mut sender, mut receiver] = at_a_choice(0, 3);
    choose(&mut sender);
    let (seat, mut random) = (receiver.seat(), Pcg32::seed_from_u64(1));
    let samples = [
        sender.link().unwrap(),
        sender.seat(),
        pair(0)[0].link().unwrap(),
    ];
    for round in 0..rounds {
        let original = body(&samples[round % 3]);
        let mut bytes = original.clone();
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(1..bytes.len().max(2)).min(bytes.len());
            match random.random_range(0..8) {
                0 => bytes.truncate(at),
                1 => bytes.insert(at, random.random()),
                _ => bytes
                    .iter_mut()
                    .skip(at)
                    .take(1)
                    .for_each(|it| *it = random.random()),
            }
        }
        match Link::read(&link::written(bytes[0], |to| _ = to.bytes(&bytes[1..]))) {
            Ok(Link::Turn(sealed)) if bytes != original => {
                assert!(receiver.receive(&sealed).is_err());
            }
            Ok(Link::Seat(exchange)) => {
                assert_eq!(restored(&exchange.seat()).link(), exchange.link());
            }
            _ => {}
        }
    }
    assert_eq!(receiver.seat(), seat);
}

/// A fixture has an invitation, the guest's seat, the host's turns, and the game as a record.
const WITHOUT_RECEIPTS: &str = include_str!("../../tests/data/version-1/friend.txt");
const WITH_RECEIPTS: &str = include_str!("../../tests/data/version-1/friend-receipts.txt");

#[test]
fn a_game_is_written_as_its_fixture() {
    let (mut sides, mut turn) = (pair(0), 1);
    let mut lines = vec![sides[0].link().unwrap(), sides[1].seat()];
    while sides[1].kept.choices.len() < 6 {
        lines.extend(step(&mut sides, &mut turn).filter(|_| turn == 1));
    }
    let written = format!("{}\n\n{}", lines.join("\n"), sides[1].game());
    assert_eq!(written, WITH_RECEIPTS);
}

#[test]
fn games_as_version_1_wrote_them_are_read_and_played_alike() {
    [WITHOUT_RECEIPTS, WITH_RECEIPTS]
        .into_iter()
        .for_each(play_fixture);
}

fn play_fixture(fixture: &str) {
    let (links, record) = fixture.split_once("\n\n").unwrap();
    let mut guest = restored(links.lines().nth(1).unwrap());
    for link in links.lines().skip(2) {
        if guest.is_to_choose() {
            choose(&mut guest);
        }
        assert_eq!(deliver(link, &mut guest), Ok(true));
    }
    if guest.is_to_choose() {
        choose(&mut guest);
    }
    assert_eq!(guest.game().to_string(), record);
}
