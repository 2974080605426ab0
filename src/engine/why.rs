//! Which principle sets a play apart from others.

use super::Principle;
use crate::rules::Position;

/// What speaks for a play.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "boundary", derive(tsify::Tsify))]
pub(crate) struct Why {
    /// The one on which it leads by most points. None if it leads on none.
    pub principle: Option<Principle>,
    /// What that principle counts after it, and after the first play that it leads.
    pub count: u8,
    pub instead: u8,
    pub wins: bool,
    /// There is no other play.
    pub is_forced: bool,
    /// The enemy throws next, and no throw can take a woken peg.
    pub is_safe: bool,
}

impl Why {
    /// For the play of the dice in `thrown` that leaves `after`, over those that leave `others`.
    pub fn over(thrown: &Position, after: &Position, others: &[Position]) -> Why {
        let lead = |principle: Principle, other| {
            principle.points(thrown, after) - principle.points(thrown, other)
        };
        let total = |principle| others.iter().map(|it| lead(principle, it)).sum::<i32>();
        // Reversed, so that the earlier principle wins a tie.
        let totals = Principle::ALL.into_iter().rev().map(|it| (it, total(it)));
        let leading = totals.filter(|it| it.1 > 0).max_by_key(|it| it.1);
        let principle = leading.map(|it| it.0);
        let counts = principle.and_then(|principle| {
            let led = others.iter().find(|other| lead(principle, other) > 0)?;
            Some([after, led].map(|left| principle.count(thrown, left)))
        });
        let [count, instead] = counts.unwrap_or_default();
        Why {
            principle,
            count,
            instead,
            wins: after.winner().is_some(),
            is_forced: others.is_empty(),
            is_safe: after.side() != thrown.side() && Principle::Shelter.count(thrown, after) == 0,
        }
    }

    /// For the play that leaves `after`, over every other.
    pub fn among_all(thrown: &Position, after: &Position) -> Why {
        let mut others = Vec::new();
        for play in thrown.plays() {
            if play.after != *after && !others.contains(&play.after) {
                others.push(play.after);
            }
        }
        Why::over(thrown, after, &others)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_principle_is_named_only_where_the_better_play_follows_it_further() {
        let thrown: Position = ".A.aaa.a.Baa/.A..B...A..../.B.bbbbb.b.. a 13"
            .parse()
            .unwrap();
        let plays = thrown.plays();
        for (one, other) in plays.iter().flat_map(|a| plays.iter().map(move |b| (a, b))) {
            let why = Why::over(&thrown, &one.after, &[other.after]);
            let leads =
                |it: Principle| it.points(&thrown, &one.after) > it.points(&thrown, &other.after);
            match why.principle {
                Some(principle) => assert!(leads(principle) && why.count != why.instead),
                None => assert!(!Principle::ALL.into_iter().any(leads)),
            }
        }
    }
}
