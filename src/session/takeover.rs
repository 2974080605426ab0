//! The state that a session leaves to the one that replaces it: a newer build's, or a fresh one
//! after a crash.
//!
//! It passes between builds, so it is a format, and may only grow. It is a list of texts: the
//! player's game as a record, the guide's progress, `1` if the game was helped, the place, and then
//! the key and entry of each game with a friend that storage does not have.

use super::config::StartMode;
use super::modes::{Guide, Modes};
use super::route::{Place, Route};
use super::{Context, Next, Outcome};
use crate::app::{ActiveGame, Seating};
use crate::record::Game;
use crate::rules::Position;

pub(super) fn state(modes: &Modes, context: &Context) -> Vec<String> {
    let own = &modes.play.game;
    let place = modes.top().place();
    let mut state = vec![
        own.seating().signed(own.game().clone()).to_string(),
        context.settings.guide.0.to_string(),
        u8::from(own.is_helped()).to_string(),
        place.map(|place| place.written()).unwrap_or_default(),
    ];
    for (key, entry) in &context.storage.unsaved_seats {
        state.extend([key.clone(), entry.clone()]);
    }
    state
}

pub(super) fn restore(state: &[String], modes: &mut Modes, context: &mut Context) -> Outcome<Next> {
    // With `save`, the start has already found all this in storage.
    let ([record, guide, helped, rest @ ..], false) = (state, context.storage.is_enabled()) else {
        return Ok(Next::Stay);
    };
    let game: Game = record.parse()?;
    context.settings.guide = Guide(guide.parse().unwrap_or(0));
    if context.config.mode == StartMode::Play && !is_usual_start(&game) {
        let seating = Seating::of_strangers(&game).taken_over();
        let mut own = ActiveGame::new(game, seating, context.dice_seed());
        own.seat(seating, context.settings.assists());
        if helped == "1" {
            own.count_as_helped();
        }
        if !own.is_untouched() {
            own.begin();
        }
        modes.replace_own_game(own, context);
        modes.close_all(context);
    }
    let [place, seats @ ..] = rest else {
        return Ok(Next::Stay);
    };
    let seats = seats.as_chunks().0.iter().cloned();
    context.storage.unsaved_seats = seats.map(|[key, entry]| (key, entry)).collect();
    context.storage.friends_changed = true;
    Ok(Place::read(place).map_or(Next::Stay, |place| Route::Place(place).into()))
}

fn is_usual_start(game: &Game) -> bool {
    let position = game.position();
    game.moments().is_empty() && position == Position::start(position.variant(), position.side())
}
