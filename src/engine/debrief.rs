//! What a reviewed game teaches each side, in terms of the principles.

use super::{Grade, Principle, Reply, Report, ReviewedThrow, Search, Why};
use crate::rules::{Position, Side};

/// How many of a side's worst choices are offered for another try.
const RETRIES: usize = 3;

#[cfg_attr(feature = "coach", derive(serde::Serialize, tsify::Tsify))]
pub struct Debrief {
    report: Report,
    /// One for each throw that was a real choice.
    explanations: Vec<Option<Explanation>>,
    a: SideDebrief,
    b: SideDebrief,
}

#[cfg_attr(feature = "coach", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Explanation {
    /// What the best play has over the one made, or over all others if it was made.
    pub why: Why,
    /// To a play that was not the best.
    pub reply: Option<Reply>,
}

#[cfg_attr(feature = "coach", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct SideDebrief {
    /// The principle behind the most of its best plays.
    pub strength: Option<Habit>,
    /// The principles that its doubtful or worse choices lacked, costliest first.
    pub habits: Vec<Habit>,
    /// The indexes of its costliest throws, worst first.
    pub worst: Vec<usize>,
}

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "coach", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Habit {
    pub principle: Principle,
    pub times: usize,
    /// The winning chance that those choices gave away, as a fraction of 1.
    pub loss: f32,
}

impl Debrief {
    pub fn of(search: &mut Search, report: Report) -> Debrief {
        let explanations = Vec::from_iter(report.throws.iter().map(|throw| explain(search, throw)));
        let [a, b] = Side::BOTH.map(|side| SideDebrief::of(side, &report.throws, &explanations));
        Debrief {
            report,
            explanations,
            a,
            b,
        }
    }
}

fn explain(search: &mut Search, throw: &ReviewedThrow) -> Option<Explanation> {
    let best: Position = throw.best.as_ref()?.after.parse().ok()?;
    let thrown: Position = throw.position.parse().ok()?;
    let play = |at: Position, word: &String| at.play(word.parse().ok()?).ok();
    let made = throw.moves.iter().try_fold(thrown, play)?;
    Some(match made == best {
        true => Explanation {
            why: Why::among_all(&thrown, &best),
            reply: None,
        },
        false => Explanation {
            why: Why::over(&thrown, &best, &[made]),
            reply: Reply::worst(search, &thrown, &best, &made),
        },
    })
}

impl SideDebrief {
    fn of(
        side: Side,
        throws: &[ReviewedThrow],
        explanations: &[Option<Explanation>],
    ) -> SideDebrief {
        let own = || throws.iter().filter(move |throw| throw.side == side);
        let best = Vec::from_iter(own().filter(|throw| throw.grade == Some(Grade::Best)));
        let mut poor = Vec::from_iter(own().filter(|throw| throw.grade >= Some(Grade::Doubtful)));
        poor.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        let mut habits = habits_in(&poor, explanations);
        habits.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        SideDebrief {
            strength: (habits_in(&best, explanations).into_iter())
                // Praise for the very thing that is then blamed would only confuse.
                .filter(|it| {
                    habits
                        .first()
                        .is_none_or(|worst| worst.principle != it.principle)
                })
                .max_by_key(|it| it.times),
            habits,
            worst: poor.iter().take(RETRIES).map(|it| it.index).collect(),
        }
    }
}

fn habits_in(throws: &[&ReviewedThrow], explanations: &[Option<Explanation>]) -> Vec<Habit> {
    let named = |throw: &ReviewedThrow| explanations[throw.index].as_ref()?.why.principle;
    let habits = Principle::ALL.map(|principle| {
        let alike = throws
            .iter()
            .filter(|throw| named(throw) == Some(principle));
        Habit {
            principle,
            times: alike.clone().count(),
            loss: alike.map(|throw| throw.loss).sum(),
        }
    });
    habits.into_iter().filter(|it| it.times > 0).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Engine, Review};

    #[test]
    fn each_side_hears_only_of_its_own_choices() {
        let record = include_str!("../../tests/data/records/clean.txt");
        let (mut engine, mut review) = (Engine::new(), Review::new(record.parse().unwrap()));
        while review.step(&mut engine) < 1.0 {}
        let Debrief {
            report,
            explanations,
            a,
            b,
        } = Debrief::of(engine.search(&review.start()), review.report());
        for (throw, explanation) in report.throws.iter().zip(&explanations) {
            assert_eq!(explanation.is_some(), throw.choice);
        }
        assert!(!a.habits.is_empty() && a.strength.is_some());
        for (side, debrief, totals) in [(Side::A, a, &report.a), (Side::B, b, &report.b)] {
            let worst = Vec::from_iter(debrief.worst.iter().map(|&index| &report.throws[index]));
            assert!(worst.iter().all(|throw| throw.side == side));
            assert!(worst.is_sorted_by(|one, other| one.loss >= other.loss));
            assert!((debrief.habits).is_sorted_by(|one, other| one.loss >= other.loss));
            let times: usize = debrief.habits.iter().map(|habit| habit.times).sum();
            assert!(times as u32 <= totals.doubtful + totals.bad + totals.very_bad);
        }
    }
}
