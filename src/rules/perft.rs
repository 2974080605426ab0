//! Counts the ways to play, which checks the generator against other programs.

use super::{Board, Dice, Side, Throw};

/// The number of ways to play `depth` throws, with `side` to throw. Each of the ten distinct
/// throws counts once, as does each legal sequence, a lost throw and a game that has ended.
pub fn perft(board: Board, side: Side, depth: u32) -> u64 {
    if depth == 0 || board.has_lost(side.other()) {
        return 1;
    }
    let after_throw = |dice| {
        let onward = |after: Board| perft(after, after.next_side(side, dice), depth - 1);
        let mut ways = 0;
        board.for_each_play(side, dice, |_, after| ways += onward(after));
        if ways == 0 { onward(board) } else { ways }
    };
    Throw::ALL
        .into_iter()
        .map(Dice::Both)
        .map(after_throw)
        .sum()
}
