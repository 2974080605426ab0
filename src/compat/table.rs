//! `app::Table`.

use crate::app::{
    Assists, Event, Fault, HoleView, Line, Outlook, Picture, Prompt, Refusal, Seating, Showing,
    Sitting, Solution, Verdict, Wait,
};
use crate::engine::Level;
use crate::record::{Game, Save};
use crate::rules::{Boat, Ending, Hole, Position, Side, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    pub level: Option<u8>,
    pub human: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "board", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "board", serde(tag = "kind", rename_all = "lowercase"))]
pub enum Next {
    Input,
    Step { pause: u16 },
    Engine { level: u8, seed: u32 },
}

for_the_shell! {
    #[derive(Eq)]
    pub struct View {
        pub revision: u32,
        pub position: String,
        pub boat: Boat,
        pub ending: Ending,
        pub side: Side,
        pub winner: Option<Side>,
        pub resigned: bool,
        pub level: Option<u8>,
        pub human: Side,
        pub names: Vec<String>,
        pub dice: Vec<&'static str>,
        pub contest: Vec<u8>,
        pub holes: Vec<HoleView>,
        pub prompt: Prompt,
        pub refusal: Option<Fault>,
        pub next: Next,
        pub verdict: Option<Verdict>,
        pub moments: u32,
        pub begun: bool,
        pub can_throw: bool,
        pub can_undo: bool,
        pub can_hint: bool,
        pub can_hand_over: bool,
        pub handed_over: bool,
        pub helped: bool,
    }
}

#[derive(Clone, Debug)]
pub struct Table {
    sitting: Sitting,
    assists: Assists,
    solution: Option<Solution>,
    /// What is on show once `seek` has stopped play, and how often it has been called.
    showing: Option<Showing>,
    seeks: u32,
}

type Outcome = Result<(), Refusal>;

fn seating(Seats { level, human }: Seats) -> Seating {
    let level = level.map(|number| Level::new(number).unwrap_or(Level::STRONGEST));
    Seating::new(human, level)
}

fn two_people() -> Seating {
    Seating::new(Side::A, None)
}

// A method to a line shows at a glance where each one leads.
#[rustfmt::skip]
impl Table {
    pub fn new(game: Game, seed: u64) -> Table { Table::of(Sitting::new(game, two_people(), seed)) }
    pub fn opening(variant: Variant, seed: u64) -> Table { Table::of(Sitting::opening(variant, two_people(), seed)) }
    pub fn resume(save: Save) -> Table { Table::of(Sitting::resume(save)) }
    pub fn branch(&self, seed: u64) -> Table { Table::of(self.outlook().branch(two_people(), seed)) }
    pub fn save(&self) -> Save { Save { level: self.level(), ..self.sitting.save() } }
    pub fn game(&self) -> &Game { self.sitting.game() }
    pub fn position(&self) -> Position { self.outlook().position() }
    pub fn picture(&self) -> Picture { self.outlook().picture() }
    pub fn lines(&self) -> Vec<Line> { Line::all(self.game()) }
    pub fn comment(&self, turn: Option<usize>) -> String { Line::comment(self.game(), turn) }
    pub fn moves(&self) -> Vec<String> { self.outlook().sitting.map(Sitting::moves).unwrap_or_default() }
    pub fn verdict(&self) -> Option<Verdict> { Some(self.solution.as_ref()?.verdict(&self.sitting)) }
    pub fn set_names(&mut self, names: [String; 2]) { self.sitting.name(names) }
    pub fn set_assists(&mut self, assists: Assists) { self.assists = assists }
    pub fn seat(&mut self, seats: Seats) { self.sitting.seat(seating(seats), self.assists) }
    pub fn reseat(&mut self, seats: Seats) { self.sitting.reseat(seating(seats)) }
    pub fn begin(&mut self) { self.sitting.begin() }
    pub fn deselect(&mut self) { self.sitting.deselect() }
    pub fn tap(&mut self, hole: Hole) { _ = self.act(|sitting, assists| { sitting.tap(hole, assists); Ok(()) }) }
    pub fn hand_over(&mut self, handed_over: bool) { _ = self.act(|sitting, _| { sitting.hand_over(handed_over); Ok(()) }) }
    pub fn throw(&mut self) -> Outcome { self.act(|sitting, _| sitting.throw()) }
    pub fn play(&mut self, text: &str) -> Outcome { self.act(|sitting, _| sitting.play(text)) }
    pub fn undo(&mut self) -> Outcome { self.act(|sitting, _| sitting.undo()).or(Err(Refusal::NothingToUndo)) }
    pub fn resign(&mut self) -> Outcome { self.act(|sitting, assists| sitting.resign(sitting.outlook(assists).viewer())) }
    pub fn advance(&mut self) -> Outcome { if self.showing.is_some() { Ok(()) } else { self.act(Sitting::advance) } }
    pub fn reply(&mut self, revision: u32, moves: &str) -> Outcome { if revision == self.revision() { self.sitting.follow(moves) } else { Ok(()) } }
    pub fn hint(&mut self, moves: &str) -> Outcome { if self.showing.is_some() { self.point("", moves, "") } else { self.sitting.hint(moves) } }
    fn of(sitting: Sitting) -> Table { Table { sitting, assists: Assists::default(), solution: None, showing: None, seeks: 0 } }
    fn revision(&self) -> u32 { self.sitting.revision().wrapping_add(self.seeks) }
    fn level(&self) -> Option<u8> { self.sitting.seating().level().map(Level::number).or(self.solution.as_ref().map(|_| 1)) }
}

impl Table {
    pub fn exercise(solution: Game, learner: Side) -> Table {
        let solution = Solution::recorded(solution);
        let mut table = Table::of(solution.attempt(Seating::learner(learner)));
        solution.direct(&mut table.sitting);
        table.solution = Some(solution);
        table
    }

    pub fn retry(&mut self, with_solution: bool) {
        if let Some(solution) = &self.solution {
            solution.retry(&mut self.sitting, with_solution);
            solution.direct(&mut self.sitting);
        }
    }

    pub fn seek(&mut self, count: usize) {
        let whole = || Showing::new(self.sitting.game().clone(), self.sitting.seating());
        self.showing.get_or_insert_with(whole).seek(count);
        self.seeks += 1;
    }

    pub fn point(&mut self, marks: &str, arrows: &str, route: &str) -> Outcome {
        match &mut self.showing {
            Some(showing) => showing.point(marks, arrows, route),
            None => self.sitting.point(marks, arrows, route),
        }
    }

    pub fn mark(&mut self, marks: &str, route: &str) -> Outcome {
        let ends = |way: &Vec<Hole>| format!("{}-{} ", way[0], way[way.len() - 1]);
        let arrows = String::from_iter(self.picture().arrows.iter().map(ends));
        match &mut self.showing {
            Some(showing) => showing.point(marks, &arrows, route),
            None => self.sitting.mark(marks, route),
        }
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        let mut events = self.sitting.take_events();
        events.extend(self.showing.iter_mut().flat_map(Showing::take_events));
        events
    }

    pub fn next(&self) -> Next {
        match self.outlook().sitting.map(|it| it.wait(self.assists)) {
            None | Some(Wait::Input) => Next::Input,
            Some(Wait::Step { pause }) => Next::Step { pause },
            Some(Wait::Engine { level, seed }) => Next::Engine {
                level: level.number(),
                seed,
            },
        }
    }

    pub fn view(&self) -> View {
        let outlook = self.outlook();
        let board = outlook.view(&outlook.picture());
        View {
            revision: self.revision(),
            position: board.position,
            boat: board.boat,
            ending: board.ending,
            side: board.side,
            winner: board.winner,
            resigned: board.resigned,
            level: self.level(),
            human: board.near,
            names: self.game().names.to_vec(),
            dice: board.dice,
            contest: Vec::from_iter(board.contest.into_iter().filter(|_| board.throws == 0)),
            holes: board.holes,
            prompt: board.prompt,
            refusal: board.refusal,
            next: self.next(),
            verdict: self.verdict(),
            moments: outlook.count as u32,
            begun: self.sitting.has_begun(),
            can_throw: board.can_throw,
            can_undo: board.can_undo,
            can_hint: board.can_hint,
            can_hand_over: board.can_hand_over,
            handed_over: board.handed_over,
            helped: self.sitting.is_helped(),
        }
    }

    fn outlook(&self) -> Outlook<'_> {
        let mut outlook = self.sitting.outlook(self.assists);
        if let Some(showing) = &self.showing {
            outlook = showing.outlook();
            outlook.seating = self.sitting.seating();
        }
        outlook
    }

    fn act(&mut self, deed: impl FnOnce(&mut Sitting, Assists) -> Outcome) -> Outcome {
        if self.showing.is_some() {
            return Err(Refusal::OnShow);
        }
        deed(&mut self.sitting, self.assists)?;
        if let Some(solution) = &self.solution {
            solution.direct(&mut self.sitting);
        }
        Ok(())
    }
}
