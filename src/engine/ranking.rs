//! Every way to play the dice, best first, for the analysis board and for exercises.

use super::{CHANCE_DEPTH, Rated, Reply, Search, Sieve, Why, names};
use crate::rules::Position;

/// A play that loses no more than this, half a point, is as good as the best.
const CLOSE: f32 = 0.005;
const CONTENDERS: Sieve = Sieve::new(4, 0.02);

#[derive(Clone, Debug)]
#[cfg_attr(feature = "coach", derive(serde::Serialize, tsify::Tsify))]
pub struct Ranking {
    /// The winning chance of the side to move, from 0 to 1.
    pub chance: f32,
    /// One for each board that the dice can leave. None before the throw or for a lost one.
    pub plays: Vec<RankedPlay>,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "coach", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "coach", serde(rename_all = "camelCase"))]
pub struct RankedPlay {
    pub moves: Vec<String>,
    pub after: String,
    pub chance: f32,
    pub is_close: bool,
    /// It is one of the first few, and so near the best that a rollout may put it first.
    pub contends: bool,
    /// What speaks for it, among all the plays.
    pub(super) why: Why,
    /// What the best play has over it, and the enemy's answer that shows it. None for the best.
    pub(super) lacks: Option<Why>,
    pub(super) reply: Option<Reply>,
}

impl Ranking {
    pub fn new(search: &mut Search, position: &Position) -> Ranking {
        let best = search.best(position);
        let mut ranked: Vec<Rated> = Vec::new();
        for play in best.into_iter().chain(position.plays()) {
            if ranked.iter().all(|known| known.play.after != play.after) {
                let chance = search.rate(&play.after, position.side(), CHANCE_DEPTH);
                ranked.push(Rated { play, chance });
            }
        }
        let chance = search.chance(position);
        ranked.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        let told = |(place, rated): (usize, &Rated)| {
            let (top, after) = (&ranked[0], &rated.play.after);
            let better = (place > 0).then_some(&top.play.after);
            RankedPlay {
                moves: names(&rated.play.moves),
                after: after.to_string(),
                chance: rated.chance,
                is_close: chance - rated.chance <= CLOSE,
                contends: place < CONTENDERS.plays
                    && top.chance - rated.chance <= CONTENDERS.margin,
                why: Why::among_all(position, after),
                lacks: better.map(|better| Why::over(position, better, &[*after])),
                reply: better.and_then(|better| Reply::worst(search, position, better, after)),
            }
        };
        let plays = ranked.iter().enumerate().map(told).collect();
        Ranking { chance, plays }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Engine;

    fn ranking(text: &str) -> (Position, Ranking) {
        let position = text.parse().unwrap();
        let ranking = Ranking::new(Engine::new().search(&position), &position);
        (position, ranking)
    }

    #[test]
    fn every_board_is_ranked_once_with_the_engines_own_play_first() {
        let (position, ranking) = ranking(".A.aaa.a.Baa/.A..B...A..../.B.bbbbb.b.. a 13");
        let mut boards = Vec::from_iter(position.plays().iter().map(|it| it.after.to_string()));
        boards.sort();
        boards.dedup();
        let mut ranked = Vec::from_iter(ranking.plays.iter().map(|it| it.after.clone()));
        ranked.sort();
        assert_eq!(ranked, boards);

        let hint = Engine::new().hint(&position).unwrap();
        let (top, last) = (&ranking.plays[0], ranking.plays.last().unwrap());
        assert_eq!((&top.moves, top.chance), (&hint.moves, ranking.chance));
        assert!(ranking.plays.is_sorted_by(|a, b| a.chance >= b.chance));
        assert!(top.is_close && top.lacks.is_none() && top.why.principle.is_some());
        assert!(top.contends && !last.contends);
        assert!(!last.is_close && last.reply.is_some());
        assert!(last.lacks.as_ref().unwrap().principle.is_some());
    }

    #[test]
    fn a_win_does_not_hide_the_other_plays() {
        let (_, ranking) = ranking("............/A.B...A....../............ a 23");
        assert!(ranking.plays[0].why.wins);
        assert!(ranking.plays.iter().any(|play| play.chance < 1.0));
    }
}
