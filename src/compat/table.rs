//! `app::Table`.

use crate::app::{
    ActiveGame, Assists, Event, Fault, HoleView, Line, Picture, Playback, Prompt, Refusal, Seating,
    Snapshot, Solution, Verdict, Wait,
};
use crate::boundary::{apply, to_js};
use crate::engine::Level;
use crate::record::{Game, Save};
use crate::rules::{Boat, Ending, Hole, Position, Side, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    pub level: Option<u8>,
    pub human: Side,
}

#[apply(to_js)]
#[derive(Copy, Eq)]
#[serde(tag = "kind")]
pub enum Next {
    Input,
    Step { pause: u16 },
    Engine { level: u8, seed: u32 },
}

#[apply(to_js)]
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

#[derive(Clone, Debug)]
pub struct Table {
    active: ActiveGame,
    assists: Assists,
    solution: Option<Solution>,
    /// What is on show once `seek` has stopped play, and how often it has been called.
    playback: Option<Playback>,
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
    pub fn new(game: Game, seed: u64) -> Table { Table::of(ActiveGame::new(game, two_people(), seed)) }
    pub fn opening(variant: Variant, seed: u64) -> Table { Table::of(ActiveGame::opening(variant, two_people(), seed)) }
    pub fn resume(save: Save) -> Table { Table::of(ActiveGame::resume(save)) }
    pub fn branch(&self, seed: u64) -> Table { Table::of(self.snapshot().branch(two_people(), seed)) }
    pub fn save(&self) -> Save { Save { level: self.level(), ..self.active.save() } }
    pub fn game(&self) -> &Game { self.active.game() }
    pub fn position(&self) -> Position { self.snapshot().position() }
    pub fn picture(&self) -> Picture { self.snapshot().picture() }
    pub fn lines(&self) -> Vec<Line> {
        let flat = |line: Line| Line { comment: on_one_line(&line.comment), ..line };
        Line::all(self.game()).into_iter().map(flat).collect()
    }
    pub fn comment(&self, turn: Option<usize>) -> String { on_one_line(&Line::comment(self.game(), turn)) }
    pub fn moves(&self) -> Vec<String> { self.snapshot().active.map(ActiveGame::moves).unwrap_or_default() }
    pub fn verdict(&self) -> Option<Verdict> { Some(self.solution.as_ref()?.verdict(&self.active)) }
    pub fn set_names(&mut self, names: [String; 2]) { self.active.name(names) }
    pub fn set_assists(&mut self, assists: Assists) { self.assists = assists }
    pub fn seat(&mut self, seats: Seats) { self.active.seat(seating(seats), self.assists) }
    pub fn reseat(&mut self, seats: Seats) { self.active.reseat(seating(seats)) }
    pub fn begin(&mut self) { self.active.begin() }
    pub fn deselect(&mut self) { self.active.deselect() }
    pub fn tap(&mut self, hole: Hole) { _ = self.act(|active, assists| { active.tap(hole, assists); Ok(()) }) }
    pub fn hand_over(&mut self, handed_over: bool) { _ = self.act(|active, _| { active.hand_over(handed_over); Ok(()) }) }
    pub fn throw(&mut self) -> Outcome { self.act(|active, _| active.throw()) }
    pub fn play(&mut self, text: &str) -> Outcome { self.act(|active, _| active.play(text)) }
    pub fn undo(&mut self) -> Outcome { self.act(|active, _| active.undo()).or(Err(Refusal::NothingToUndo)) }
    pub fn resign(&mut self) -> Outcome { self.act(|active, assists| active.resign(active.snapshot(assists).viewer())) }
    pub fn advance(&mut self) -> Outcome { if self.playback.is_some() { Ok(()) } else { self.act(ActiveGame::advance) } }
    pub fn reply(&mut self, revision: u32, moves: &str) -> Outcome { if revision == self.revision() { self.active.follow(moves) } else { Ok(()) } }
    pub fn hint(&mut self, moves: &str) -> Outcome { if self.playback.is_some() { self.point("", moves, "") } else { self.active.hint(moves) } }
    fn of(active: ActiveGame) -> Table { Table { active, assists: Assists::default(), solution: None, playback: None, seeks: 0 } }
    fn revision(&self) -> u32 { self.active.revision().wrapping_add(self.seeks) }
    fn level(&self) -> Option<u8> { self.active.seating().level().map(Level::number).or(self.solution.as_ref().map(|_| 1)) }
}

impl Table {
    pub fn exercise(solution: Game, learner: Side) -> Table {
        let solution = Solution::recorded(solution);
        let mut table = Table::of(solution.attempt(Seating::learner(learner)));
        solution.direct(&mut table.active);
        table.solution = Some(solution);
        table
    }

    pub fn retry(&mut self, with_solution: bool) {
        if let Some(solution) = &self.solution {
            solution.retry(&mut self.active, with_solution);
            solution.direct(&mut self.active);
        }
    }

    pub fn seek(&mut self, count: usize) {
        let whole = || Playback::new(self.active.game().clone(), self.active.seating());
        self.playback.get_or_insert_with(whole).seek(count);
        self.seeks += 1;
    }

    pub fn point(&mut self, marks: &str, arrows: &str, route: &str) -> Outcome {
        match &mut self.playback {
            Some(playback) => playback.point(marks, arrows, route),
            None => self.active.point(marks, arrows, route),
        }
    }

    pub fn mark(&mut self, marks: &str, route: &str) -> Outcome {
        let ends = |way: &Vec<Hole>| format!("{}-{} ", way[0], way[way.len() - 1]);
        let arrows = String::from_iter(self.picture().arrows.iter().map(ends));
        match &mut self.playback {
            Some(playback) => playback.point(marks, &arrows, route),
            None => self.active.mark(marks, route),
        }
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        let mut events = self.active.take_events();
        events.extend(self.playback.iter_mut().flat_map(Playback::take_events));
        events
    }

    pub fn next(&self) -> Next {
        match self.snapshot().active.map(|it| it.wait(self.assists)) {
            None | Some(Wait::Input) => Next::Input,
            Some(Wait::Step { pause }) => Next::Step { pause },
            Some(Wait::Engine { level, seed }) => Next::Engine {
                level: level.number(),
                seed,
            },
        }
    }

    pub fn view(&self) -> View {
        let snapshot = self.snapshot();
        let board = snapshot.view(&snapshot.picture());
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
            moments: snapshot.count as u32,
            begun: self.active.has_begun(),
            can_throw: board.can_throw,
            can_undo: board.can_undo,
            can_hint: board.can_hint,
            can_hand_over: board.can_hand_over,
            handed_over: board.handed_over,
            helped: self.active.is_helped(),
        }
    }

    fn snapshot(&self) -> Snapshot<'_> {
        let mut snapshot = self.active.snapshot(self.assists);
        if let Some(playback) = &self.playback {
            snapshot = playback.snapshot();
            snapshot.seating = self.active.seating();
        }
        snapshot
    }

    fn act(&mut self, deed: impl FnOnce(&mut ActiveGame, Assists) -> Outcome) -> Outcome {
        if self.playback.is_some() {
            return Err(Refusal::OnShow);
        }
        deed(&mut self.active, self.assists)?;
        if let Some(solution) = &self.solution {
            solution.direct(&mut self.active);
        }
        Ok(())
    }
}

/// The first release gave a comment as one line.
fn on_one_line(comment: &str) -> String {
    Vec::from_iter(comment.split('\n').filter(|line| !line.is_empty())).join(" ")
}
