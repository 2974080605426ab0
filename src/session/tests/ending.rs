//! The card at the end of a game, and what counts in the score.

use super::newcomer::play;
use super::*;

const HUNT: &str = "............/AAAA....B..../............ a -";

fn story_of(record: &str) -> Story {
    let mut tab = Profile::new().open(&by_hand(""));
    tab.send([set_record(record)]);
    play(&tab).result.unwrap().story
}

#[test]
fn the_story_is_the_most_notable_true_thing() {
    let comeback = "Position: ............/ABBBB......../............ a -\n\
        a 11 m1xm2 m2xm3\na 11 m3xm4 m4xm5";
    assert_eq!(story_of(comeback), Story::Comeback { own: 1, other: 4 });
    let narrow = "Position: ............/A.B........../............ a 24\na 24 m1xm3";
    assert_eq!(story_of(narrow), Story::Narrow);
    let plain = format!("Position: {LAST_PEG}\na 24 m1xm3");
    assert_eq!(story_of(&plain), Story::Plain { pegs: 3, throws: 1 });
    let lost_throws = "a 23 -\nb 23 -\n".repeat(5);
    let flawless = format!(
        "Position: aa........../............./b........... a -\n{lost_throws}a 23 -\nb 11 b1-m1 m1-m2\nb 23 m2-m4 m4-m7\na 11 a1-m1 m1-m2\na 23 m2-m4 m4xm7"
    );
    assert_eq!(story_of(&flawless), Story::Flawless);
    assert_eq!(story_of("Resigned: a\na 23 -"), Story::Resigned);
}

#[test]
fn the_running_score_is_kept_with_and_without_storage() {
    for attributes in [
        &against("2", LAST_PEG)[..],
        &against("2", LAST_PEG)[1..],
        &by_hand(LAST_PEG),
    ] {
        let mut tab = Profile::new().open(attributes);
        tab.send([
            resign(Side::A),
            REMATCH,
            play_move("m1xm3"),
            REMATCH,
            play_move("m1xm3"),
        ]);
        tab.wait();
        let result = play(&tab).result.unwrap();
        assert_eq!(
            (result.score, result.last_hole),
            ([2, 1], Some("m3".into()))
        );
    }
}

#[test]
fn a_hand_over_that_is_taken_back_at_once_is_no_help_and_is_offered_after_a_reload() {
    let mut tab = Profile::new().open(&against("1", HUNT));
    tab.send([THROW]);
    tab.send([true, false].map(PlayIntent::HandOver).map(Intent::Play));
    assert!(!tab.library().games[0].is_helped);
    assert_eq!(play(&tab.reload()).offer, Some(Offer::Finish));
}

#[test]
fn an_undo_of_a_loss_asks_first() {
    let mut tab = Profile::new().open(&against("1", CHOICE));
    tab.send([resign(Side::A)]);
    let mut later = tab.reload();
    assert!(play(&later).undo_asks);
    later.send([page(Page::Undo), Intent::Menu(MenuIntent::Undo)]);
    assert_eq!(
        (later.screen().board.winner, play(&later).undo_asks),
        (None, false)
    );
}

#[test]
fn a_lost_trial_is_no_loss_and_a_win_with_the_danger_shown_is_helped() {
    let mut tab = Profile::new().open(&against("1", LAST_PEG));
    tab.send([
        open_link("B: Computer, level 1\na 23 -"),
        Intent::Replay(ReplayIntent::PlayOn),
    ]);
    tab = tab.reload();
    tab.send([resign(Side::A)]);
    assert_eq!(tab.library().score[0], [0, 0, 0]);
    tab.send([
        Intent::NewGame,
        Intent::Set(Setting::Danger(true)),
        play_move("m1xm3"),
    ]);
    assert_eq!(tab.library().score[0], [0, 1, 0]);
}

#[test]
fn a_game_that_is_reopened_is_the_one_that_a_new_tab_gets() {
    let profile = Profile::new();
    let mut tab = profile.open(&by_hand(CHOICE));
    tab.tap("m2 m5");
    let (first, position) = (tab.library().games.remove(0).key, tab.position());
    tab.send([
        Intent::NewGame,
        play_move("m9-m12"),
        open_saved(first),
        lesson_at(1),
    ]);
    assert_eq!(profile.open(HOME).position(), position);
    tab.send([open_link("https://example.org/#play")]);
    assert_eq!(tab.position(), position);
}
