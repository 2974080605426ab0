//! Taps, keys and a script's calls on the game that is on the board, whichever mode has it.

use super::modes::Mode;
use super::{Context, Next, Outcome};
use crate::app::{ActiveGame, Refusal};
use crate::boundary::{apply, from_js};
use crate::record::{Fault, RecordError};
use crate::rules::{Hole, Side};

#[apply(from_js)]
pub(crate) enum Input {
    /// A tap or a key that means nothing else. It starts a game, or skips a wait.
    Nudge,
    Tap(Hole),
    /// Throws if the dice are waiting for that, and is otherwise a nudge or a tap on the wrong thing.
    PressDice,
    Throw,
    /// A move in notation.
    Move(String),
    Undo,
    #[serde(skip)]
    Resign(Side),
}

pub(super) fn apply(input: Input, mode: &mut dyn Mode, context: &mut Context) -> Outcome<Next> {
    if let Some(outcome) = mode.intercept(&input, context) {
        return outcome;
    }
    let is_waiting = mode.snapshot(&context.settings).is_waiting();
    let may_be_stray = is_waiting || context.pacer.expects_stray_taps();
    match input {
        Input::Nudge => nudge(mode, context),
        Input::Tap(hole) => tap(hole, may_be_stray, mode, context)?,
        Input::PressDice if !may_be_stray && game(mode)?.awaits_move() => {
            nudge(mode, context);
            mode.game_mut()
                .into_iter()
                .for_each(ActiveGame::refuse_throw);
        }
        Input::PressDice if is_waiting || !game(mode)?.awaits_throw() => nudge(mode, context),
        Input::PressDice | Input::Throw => {
            if game(mode)?.is_at_limit() {
                return Err(RecordError::from(Fault::TooManyThrows).into());
            }
            act_if_current(mode, context, &ActiveGame::throw)?;
        }
        Input::Move(text) => context.pacer.act(game(mode)?, &|game| game.play(&text))?,
        Input::Undo => {
            game(mode).or(Err(Refusal::NothingToUndo))?;
            act_if_current(mode, context, &ActiveGame::undo)?;
        }
        Input::Resign(side) => act_if_current(mode, context, &|game| game.resign(side))?,
    }
    Ok(Next::Stay)
}

fn game(mode: &mut dyn Mode) -> Result<&mut ActiveGame, Refusal> {
    mode.game_mut().ok_or(Refusal::OnShow)
}

fn nudge(mode: &mut dyn Mode, context: &mut Context) {
    let snapshot = mode.snapshot(&context.settings);
    let Some(has_begun) = snapshot.active.map(ActiveGame::has_begun) else {
        return;
    };
    if has_begun {
        let skips = snapshot.is_waiting() && !mode.catch_up(context);
        context.pacer.hurry(skips);
    } else {
        mode.catch_up(context);
        mode.game_mut().into_iter().for_each(ActiveGame::begin);
    }
}

/// During a wait and just after it, a tap moves only a peg that the player has picked.
fn tap(hole: Hole, may_be_stray: bool, mode: &mut dyn Mode, context: &mut Context) -> Outcome {
    let (assists, game) = (mode.snapshot(&context.settings).assists, game(mode)?);
    if may_be_stray && !game.is_deliberate(hole) {
        nudge(mode, context);
    } else if game.awaits_move() {
        context.pacer.act(game, &|game| {
            game.tap(hole, assists);
            Ok(())
        })?;
    } else {
        game.tap(hole, assists);
    }
    Ok(())
}

/// If another tab has gone on with the game, the board catches up instead. Only a move is worth
/// making a copy of the game for.
fn act_if_current(
    mode: &mut dyn Mode,
    context: &mut Context,
    action: &dyn Fn(&mut ActiveGame) -> Result<(), Refusal>,
) -> Outcome {
    if !mode.catch_up(context) {
        context.pacer.act(game(mode)?, action)?;
    }
    Ok(())
}
