//! The six principles of good play. The book player, the coach and the puzzles all count them here.

use crate::rules::{Board, Dice, Position, Row, Side, Throw};

/// Something that a person can count on the board that a play leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "boundary", derive(tsify::Tsify))]
pub(crate) enum Principle {
    /// Take woken pegs.
    Hunt,
    /// Take sleepers.
    Feed,
    /// Wake pegs.
    Wake,
    /// Leave woken pegs where few throws can hit them.
    Shelter,
    /// Stand where the next throw can take something.
    Aim,
    /// Keep out of the middle row.
    Wait,
}

impl Principle {
    pub const ALL: [Principle; 6] = {
        use Principle::*;
        [Hunt, Feed, Wake, Shelter, Aim, Wait]
    };

    /// What there is to count once the dice of `thrown` have been played to `after`.
    pub fn count(self, thrown: &Position, after: &Position) -> u8 {
        let (side, enemy) = (thrown.side(), thrown.side().other());
        let (before, board) = (thrown.board(), after.board());
        match self {
            Principle::Hunt => pegs(before.awake(enemy) & !board.pegs(enemy)),
            Principle::Feed => pegs(before.asleep(enemy) & !board.pegs(enemy)),
            Principle::Wake => pegs(before.asleep(side) & !board.asleep(side)),
            // After a double X, the enemy does not throw next.
            Principle::Shelter if after.side() == side => 0,
            Principle::Shelter => hits(&board, side),
            Principle::Aim => shots(&board, side),
            Principle::Wait => in_middle(&board, side),
        }
    }

    pub fn points(self, thrown: &Position, after: &Position) -> i32 {
        let count = i32::from(self.count(thrown, after));
        match self {
            Principle::Hunt => 16 * count,
            Principle::Feed => 4 * count,
            Principle::Wake => 6 * count,
            Principle::Shelter | Principle::Wait => -count,
            Principle::Aim => count / 2,
        }
    }
}

fn pegs(set: u64) -> u8 {
    set.count_ones() as u8
}

/// For each of a side's woken pegs, how many of the enemy's 16 throws can take it, added up.
fn hits(board: &Board, side: Side) -> u8 {
    let danger = board.danger(side).into_iter();
    danger
        .filter(|&(hole, _)| board.peg(hole).is_some_and(|peg| peg.awake))
        .map(|(_, throws)| throws)
        .sum()
}

/// For each of a side's 16 throws, the most pegs that it can take, added up.
fn shots(board: &Board, side: Side) -> u8 {
    let enemies = board.count(side.other());
    let most_taken = |throw: Throw| {
        let mut fewest = enemies;
        board.for_each_play(side, Dice::Both(throw), |_, after| {
            fewest = fewest.min(after.count(side.other()));
        });
        throw.ways() * (enemies - fewest)
    };
    Throw::ALL.into_iter().map(most_taken).sum()
}

fn in_middle(board: &Board, side: Side) -> u8 {
    let holes = board.holes(side);
    holes.filter(|hole| hole.row == Row::Middle).count() as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The counts after a play, in the order of `ALL`.
    fn counts(position: &str, moves: &str) -> [u8; 6] {
        let thrown: Position = position.parse().unwrap();
        let play = |at: Position, word: &str| at.play(word.parse().unwrap()).unwrap();
        let after = moves.split(' ').fold(thrown, play);
        Principle::ALL.map(|principle| principle.count(&thrown, &after))
    }

    #[test]
    fn captures_and_wakes_are_counted_apart() {
        let position = "..aaaaaaaaaa/A...B.......A/..bbbbbbbbbb a 14";
        assert_eq!(counts(position, "m1xm5 a3-a2")[..3], [1, 0, 1]);
        assert_eq!(counts(position, "m13xb12 b12xb8")[..3], [0, 2, 0]);
    }

    #[test]
    fn hits_and_shots_are_counted_in_throws() {
        // Four holes ahead is reached by any IIII (7 ways), X and III (2) and double II (1).
        let chased = "............/B........A.../............ b 23";
        assert_eq!(counts(chased, "m1-m3 m3-m6")[3..], [0, 10, 1]);
        let passed = "............/AB.........../............ a 23";
        assert_eq!(counts(passed, "m1-m3 m3-m6")[3..], [10, 0, 1]);
    }

    #[test]
    fn there_is_nothing_to_shelter_from_after_a_double_x() {
        let position = "............/B.A........../............ a 11";
        assert_eq!(counts(position, "m3-m4 m4-m5")[3], 0);
    }
}
