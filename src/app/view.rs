//! A game as a view model: facts for the shell to put into words and controls.

use super::{ActiveGame, Event, Picture, Player, Snapshot, choices};
use crate::boundary::{apply, to_js};
use crate::record::{Action, Game, Turn};
use crate::rules::{Boat, Cause, Dice, Ending, Hole, Move, Side};

#[apply(to_js)]
pub(crate) struct BoardView {
    pub position: String,
    pub boat: Boat,
    pub ending: Ending,
    /// The side to move.
    pub side: Side,
    pub near: Side,
    pub winner: Option<Side>,
    pub resigned: bool,
    /// Of sides a and b.
    pub players: Vec<Player>,
    /// The marks on the dice left to play.
    pub dice: Vec<&'static str>,
    /// The totals of sides a and b in the throw for who starts, if there was one.
    pub contest: Vec<u8>,
    /// How many throws have fallen.
    pub throws: u32,
    pub holes: Vec<HoleView>,
    /// What is pointed out: holes, the two ends of each arrow, and a side's route.
    pub marks: Vec<String>,
    pub arrows: Vec<String>,
    pub route: Option<Side>,
    pub prompt: Prompt,
    /// Why the last tap did nothing, or why the game cannot go on.
    pub refusal: Option<Fault>,
    pub can_throw: bool,
    /// Nothing will happen until a person acts.
    pub waits: bool,
    pub can_undo: bool,
    pub can_hint: bool,
    pub can_hand_over: bool,
    pub handed_over: bool,
}

#[apply(to_js)]
#[derive(Eq)]
pub struct HoleView {
    pub name: String,
    pub side: Option<Side>,
    pub awake: bool,
    pub selected: bool,
    /// The selected peg can go here.
    pub target: bool,
    /// Where the peg can go now.
    pub reaches: Vec<String>,
    /// With how many of 16 throws it can be hit, if that is on show.
    pub danger: Option<u8>,
}

/// What is going on, or what the player should do.
#[apply(to_js)]
#[derive(Eq)]
pub enum Prompt {
    /// Nothing happens until the first tap.
    Begin,
    Throw,
    /// A double X has earned another throw.
    ThrowAgain,
    Throwing,
    /// The throw is lost, because only an X can wake a peg.
    LostAsleep,
    /// The throw is lost, because friends are in the way.
    LostBlocked,
    Forced,
    ChoosePeg,
    ChoosePegToCapture,
    ChoosePegToWake,
    ChooseTarget,
    ChooseTargetToWake,
    Computer,
    HandedOver,
    Over,
    OnShow,
}

/// An error, ready to be put in the player's language.
#[apply(to_js)]
#[derive(Eq)]
pub struct Fault {
    pub key: &'static str,
    pub subject: String,
    pub line: Option<u32>,
}

/// A throw in the move list.
#[apply(to_js)]
#[derive(Eq)]
pub struct Line {
    pub side: Side,
    pub dice: Vec<&'static str>,
    pub moves: Vec<String>,
    pub passed: bool,
    pub comment: String,
    /// The moment counts before its first move and after its last.
    pub begins: u32,
    pub ends: u32,
}

/// An event, for reading aloud.
#[apply(to_js)]
#[derive(Eq)]
pub struct News {
    #[cfg_attr(
        feature = "board",
        tsify(type = r#""threw" | "moved" | "woke" | "captured" | "passed" | "won""#)
    )]
    pub kind: &'static str,
    pub side: Side,
    /// The two dice, the two holes of a move, or the hole of a capture.
    pub subjects: Vec<String>,
}

impl Fault {
    pub fn of(cause: &dyn Cause, line: Option<usize>) -> Fault {
        Fault {
            key: cause.key(),
            subject: cause.subject(),
            line: line.map(|line| line as u32),
        }
    }
}

impl News {
    pub fn of(events: &[Event], boat: Boat) -> Vec<News> {
        let mut news = Vec::new();
        let mut tell = |kind, side: &Side, subjects| {
            news.push(News {
                kind,
                side: *side,
                subjects,
            })
        };
        for event in events {
            match event {
                Event::Threw { side, throw } => {
                    tell(
                        "threw",
                        side,
                        vec![
                            throw.low().mark(boat).into(),
                            throw.high().mark(boat).into(),
                        ],
                    );
                }
                Event::Moved {
                    side,
                    path,
                    woke,
                    captured,
                    ..
                } => {
                    let [from, to] = [0, path.len() - 1].map(|end| path[end].to_string());
                    tell(
                        if *woke { "woke" } else { "moved" },
                        side,
                        vec![from, to.clone()],
                    );
                    if captured.is_some() {
                        tell("captured", side, vec![to]);
                    }
                }
                Event::Passed { side } => tell("passed", side, Vec::new()),
                Event::Won { side } => tell("won", side, Vec::new()),
                Event::Refused { .. } | Event::Jumped => {}
            }
        }
        news
    }
}

fn marks(dice: Option<Dice>, boat: Boat) -> Vec<&'static str> {
    dice.map(Dice::faces)
        .unwrap_or_default()
        .iter()
        .map(|die| die.mark(boat))
        .collect()
}

impl Line {
    /// The throw with this index.
    pub(crate) fn of(game: &Game, index: usize, turn: &Turn) -> Line {
        Line {
            side: turn.thrown.side(),
            dice: marks(Some(turn.dice), turn.thrown.board().boat()),
            moves: turn.moves.iter().map(Move::to_string).collect(),
            passed: turn.passed,
            comment: Line::comment(game, Some(index)),
            begins: turn.begins as u32,
            ends: turn.ends as u32,
        }
    }

    /// The whole game, a throw to a line.
    pub(crate) fn all(game: &Game) -> Vec<Line> {
        let line = |(index, turn)| Line::of(game, index, turn);
        game.turns().iter().enumerate().map(line).collect()
    }

    /// The comment on the throw with this index, or on the start, with its line breaks.
    pub(crate) fn comment(game: &Game, turn: Option<usize>) -> String {
        let mut all = String::new();
        for (_, text) in game.comments.iter().filter(|(on, _)| *on == turn) {
            all += if all.is_empty() { "" } else { "\n" };
            all += text;
        }
        all
    }
}

impl Snapshot<'_> {
    pub fn picture_and_view(&self) -> (Picture, BoardView) {
        let picture = self.picture();
        let view = self.view(&picture);
        (picture, view)
    }

    /// The facts that go with a picture of this snapshot.
    pub fn view(&self, picture: &Picture) -> BoardView {
        let (position, prompt, danger) = (self.position(), self.prompt(), self.danger());
        let boat = position.board().boat();
        let in_play = |holds: fn(&ActiveGame) -> bool| self.active.is_some_and(holds);
        let refusal = match self.active.and_then(|active| active.refusal.as_ref()) {
            _ if in_play(ActiveGame::is_at_limit) => Some(Fault {
                key: "illegal-past-limit",
                subject: String::new(),
                line: None,
            }),
            why => why.map(|why| Fault {
                key: why.key(),
                subject: why.subject(),
                line: None,
            }),
        };
        let arrow_ends = (picture.arrows.iter()).flat_map(|way| [way[0], way[way.len() - 1]]);
        BoardView {
            position: position.to_string(),
            boat,
            ending: position.variant().ending,
            side: position.side(),
            near: self.seating.near,
            winner: picture.winner,
            resigned: picture.winner.is_some() && self.game.resigned().is_some(),
            players: self.seating.players(self.game),
            dice: marks(position.dice(), boat),
            throws: self.game.throws().count() as u32,
            contest: (self.active.and_then(|active| active.dice.contest()))
                .map(|[a, b]| vec![a.total(), b.total()])
                .unwrap_or_default(),
            holes: boat
                .holes()
                .map(|hole| self.hole_view(hole, picture, &danger))
                .collect(),
            marks: picture.marks.iter().map(Hole::to_string).collect(),
            arrows: arrow_ends.map(|hole| hole.to_string()).collect(),
            route: picture.route,
            refusal,
            can_throw: prompt == Prompt::Begin || in_play(ActiveGame::awaits_throw),
            waits: !self.is_waiting(),
            can_undo: in_play(|active| active.undo_point().is_some()),
            can_hint: in_play(ActiveGame::awaits_move) && self.seating.allows_help(),
            can_hand_over: in_play(ActiveGame::is_last_hunt),
            handed_over: in_play(ActiveGame::is_handed_over),
            prompt,
        }
    }

    fn hole_view(&self, hole: Hole, picture: &Picture, danger: &[(Hole, u8)]) -> HoleView {
        let peg = picture.board.peg(hole);
        let movable = picture.movable.contains(&hole);
        let targets = if movable {
            choices::targets(&self.position(), hole)
        } else {
            Vec::new()
        };
        HoleView {
            name: hole.to_string(),
            side: peg.map(|peg| peg.side),
            awake: peg.is_some_and(|peg| peg.awake),
            selected: picture.selected == Some(hole),
            target: picture.targets.iter().any(|target| target.hole == hole),
            reaches: targets
                .iter()
                .map(|target| target.hole.to_string())
                .collect(),
            danger: danger
                .iter()
                .find(|(at, _)| *at == hole)
                .map(|&(_, throws)| throws),
        }
    }

    fn prompt(&self) -> Prompt {
        let active = match self.active {
            _ if self.winner().is_some() => return Prompt::Over,
            Some(active) if active.check_playable().is_ok() => active,
            _ => return Prompt::OnShow,
        };
        let position = self.position();
        let (side, board) = (position.side(), position.board());
        let sleeps = |hole| board.peg(hole).is_some_and(|peg| !peg.awake);
        let (legal, automatic) = (position.legal_moves(), active.automatic(self.assists));
        match active.selected() {
            _ if !active.has_begun() && !active.awaits_move() => Prompt::Begin,
            _ if active.is_handed_over() => Prompt::HandedOver,
            _ if position.is_lost_throw() && board.awake(side) == 0 => Prompt::LostAsleep,
            _ if position.is_lost_throw() => Prompt::LostBlocked,
            _ if position.dice().is_none() => match self.turns().last() {
                Some(turn) if turn.dice.earns_throw() => Prompt::ThrowAgain,
                _ if automatic.is_some() => Prompt::Throwing,
                _ => Prompt::Throw,
            },
            _ if !active.is_human(side) => Prompt::Computer,
            _ if matches!(automatic, Some(Action::Move(_))) => Prompt::Forced,
            Some(peg) if sleeps(peg) => Prompt::ChooseTargetToWake,
            Some(_) => Prompt::ChooseTarget,
            None if legal.iter().any(|legal| legal.captures) => Prompt::ChoosePegToCapture,
            None if legal.iter().any(|legal| sleeps(legal.from)) => Prompt::ChoosePegToWake,
            None => Prompt::ChoosePeg,
        }
    }
}
