//! How the enemy answers a poor play.

use super::{Search, names};
use crate::rules::{Position, Throw};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "coach", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Reply {
    /// The faces, lower first.
    pub dice: [u8; 2],
    pub moves: Vec<String>,
    pub captures: u8,
}

impl Reply {
    /// The enemy's best play with the throw that gains it most from `made` in place of `better`.
    /// None where the enemy does not throw next.
    pub fn worst(
        search: &mut Search,
        thrown: &Position,
        better: &Position,
        made: &Position,
    ) -> Option<Reply> {
        if made.side() == thrown.side() {
            return None;
        }
        let answers = Throw::ALL.into_iter().filter_map(|throw| {
            let answer = search
                .rank(&made.thrown(throw).ok()?, &[])
                .into_iter()
                .next()?;
            let instead = better.thrown(throw).ok()?;
            let otherwise = match search.rank(&instead, &[]).first() {
                Some(best) => best.chance,
                None => search.rate(&instead.pass().ok()?, instead.side(), 0),
            };
            Some((answer.chance - otherwise, throw, answer.play))
        });
        let (_, throw, play) = answers.max_by(|one, other| one.0.total_cmp(&other.0))?;
        let pegs = |left: &Position| left.board().count(made.side().other());
        Some(Reply {
            dice: [throw.low().pips(), throw.high().pips()],
            moves: names(&play.moves),
            captures: pegs(made) - pegs(&play.after),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Engine;

    fn played(thrown: Position, moves: &str) -> Position {
        let play = |at: Position, word: &str| at.play(word.parse().unwrap()).unwrap();
        moves.split(' ').fold(thrown, play)
    }

    #[test]
    fn the_reply_takes_the_peg_that_was_left_in_reach() {
        let thrown: Position = "A..........A/...B........./..........bb a 23"
            .parse()
            .unwrap();
        let better = played(thrown, "a12-a10 a10-a7");
        let made = played(thrown, "a1-m2 m2-m5");
        let reply = Reply::worst(Engine::new().search(&thrown), &thrown, &better, &made).unwrap();
        assert_eq!(reply.captures, 1);
        assert!(reply.moves.contains(&"m4xm5".to_string()), "{reply:?}");
    }
}
