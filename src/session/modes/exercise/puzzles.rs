//! One puzzle: which is opened, what comes next, and what is noted of each try.

use super::{daily, sets};
use crate::app::{ActiveGame, Verdict};
use crate::boundary::{apply, to_js};
use crate::session::route::Place;
use crate::session::{Context, Effect, Failure, Outcome, PuzzleSet};

pub(in crate::session) struct Puzzle {
    pub index: usize,
    /// The day whose puzzle it was opened as. That lasts past midnight.
    pub day: Option<u32>,
    set: PuzzleSet,
    /// Where it is in its set.
    place: usize,
    /// How many there are in all the sets.
    count: usize,
    /// The ticket of the question about the miss that is on the board.
    miss: Option<u32>,
}

#[apply(to_js)]
pub(crate) struct PuzzleView {
    pub index: usize,
    pub count: usize,
    /// Where it is in its set, and how many the set has.
    pub place: usize,
    pub set_size: usize,
    pub verdict: Verdict,
    /// The try that first solved it: 0 for none, and 9 after the solution was shown.
    pub solved_by: u8,
    /// Days since 1970, if this is that day's puzzle.
    pub day: Option<u32>,
    pub is_todays: bool,
    /// The days in a row up to that day.
    pub streak: usize,
    pub miss: Option<u32>,
}

impl Puzzle {
    pub fn new(index: usize, day: Option<u32>, context: &mut Context) -> Outcome<Puzzle> {
        context.storage.refresh_puzzles();
        let sets = context.world.puzzle_sets();
        let count = sets.iter().map(|set| set.puzzles.len()).sum();
        let found = sets.into_iter().find_map(|set| {
            let place = set.puzzles.iter().position(|&it| it == index)?;
            Some((set, place))
        });
        let (set, place) = found.ok_or_else(|| report_unknown(context))?;
        Ok(Puzzle {
            index,
            day,
            set,
            place,
            count,
            miss: None,
        })
    }

    /// One that the player goes to, and will come back to.
    fn picked(index: usize, context: &mut Context) -> Outcome<Puzzle> {
        let puzzle = Puzzle::new(index, None, context)?;
        context.storage.set_latest_puzzle(index);
        Ok(puzzle)
    }

    /// A shared result links to the daily puzzle by its number, so that counts as today's.
    pub fn numbered(index: usize, context: &mut Context) -> Outcome<Puzzle> {
        match daily::today(&*context.world) {
            today if daily::puzzle_of(today) == index => Puzzle::of_day(today, context),
            _ => Puzzle::picked(index, context),
        }
    }

    pub fn of_day(day: u32, context: &mut Context) -> Outcome<Puzzle> {
        Puzzle::new(daily::puzzle_of(day), Some(day), context)
    }

    pub fn todays(context: &mut Context) -> Outcome<Puzzle> {
        Puzzle::of_day(daily::today(&*context.world), context)
    }

    pub fn of_set(name: &str, context: &mut Context) -> Outcome<Puzzle> {
        context.storage.refresh_puzzles();
        let index = sets::entry(name, context).ok_or_else(|| report_unknown(context))?;
        Puzzle::picked(index, context)
    }

    pub fn resumed(context: &mut Context) -> Outcome<Puzzle> {
        context.storage.refresh_puzzles();
        Puzzle::new(sets::resumed(context), None, context)
    }

    /// The one so many places on in the set, if the set has it. The daily one leads back to the sets.
    pub(super) fn neighbour(&self, by: isize, context: &mut Context) -> Option<Outcome<Puzzle>> {
        if self.day.is_some() {
            return Some(Puzzle::resumed(context));
        }
        let &index = self.set.puzzles.get(self.place.checked_add_signed(by)?)?;
        Some(Puzzle::picked(index, context))
    }

    pub(super) fn place(&self) -> Place {
        self.day.map_or(Place::Puzzle(self.index), Place::Daily)
    }

    /// Notes a new verdict, and asks the engine what is wrong with a miss.
    pub(super) fn judged(&mut self, attempt: &ActiveGame, verdict: Verdict, context: &mut Context) {
        self.miss = None;
        match verdict {
            Verdict::Open => {}
            Verdict::Solved => context.storage.mark_solved(self.index, self.day),
            Verdict::Missed => {
                context.storage.mark_missed(self.index, self.day);
                let ticket = context.pacer.ticket();
                self.miss = Some(ticket);
                context.emit(Effect::Explain {
                    ticket,
                    position: attempt.game().start().to_string(),
                    after: attempt.position().to_string(),
                });
            }
        }
    }

    pub(super) fn has_asked(&self, ticket: u32) -> bool {
        self.miss == Some(ticket)
    }

    pub(super) fn view(&self, verdict: Verdict, context: &Context) -> PuzzleView {
        let progress = &context.storage.puzzles;
        PuzzleView {
            index: self.index,
            count: self.count,
            place: self.place,
            set_size: self.set.puzzles.len(),
            verdict,
            solved_by: progress.solved_by(self.index, self.day),
            day: self.day,
            is_todays: self.day == Some(daily::today(&*context.world)),
            streak: self.day.map_or(0, |day| progress.streak(day)),
            miss: self.miss,
        }
    }
}

fn report_unknown(context: &mut Context) -> Box<Failure> {
    let failure = Failure::new("fault-no-puzzle", "there is no such puzzle".into());
    context.report(failure, None)
}
