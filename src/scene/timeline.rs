//! Turns events into animations that play one after another.

use kurbo::Point;

use crate::app::{Event, Picture, ShownDie};
use crate::rules::{Board, Hole, Peg, Side};

const ROLL: f64 = 550.0;
const TURN: f64 = 450.0;
const HOP: f64 = 130.0;
const CAPTURE: f64 = 450.0;
const PASS: f64 = 300.0;
const WIN: f64 = 1300.0;

/// How fast things move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
    /// Nothing moves, which also serves for reduced motion.
    Instant,
}

impl Pace {
    /// How many times as long as usual things take.
    pub fn stretch(self) -> f64 {
        match self {
            Pace::Slow => 1.6,
            Pace::Normal => 1.0,
            Pace::Fast => 0.45,
            Pace::Instant => 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Roll,
    Hop,
    Wake,
    Capture,
    Win,
}

/// A sound, and when to play it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub at: f64,
    pub sound: Sound,
}

/// The pegs, the dice and the turn at one step of an animation, without the markings.
#[derive(Clone, Copy)]
pub(super) struct BoardState {
    pub board: Board,
    pub dice: [Option<ShownDie>; 2],
    /// Whose panel is lit.
    pub turn: Option<Side>,
}

impl BoardState {
    pub fn of(picture: &Picture) -> BoardState {
        BoardState {
            board: picture.board,
            dice: [picture.dice.first().copied(), picture.dice.get(1).copied()],
            turn: picture.turn.or(picture.winner),
        }
    }

    fn spend(&mut self, pips: usize) {
        let mut dice = self.dice.iter_mut().flatten();
        if let Some(die) = dice.find(|die| !die.spent && usize::from(die.face.pips()) == pips) {
            die.spent = true;
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum AnimationKind {
    /// Nothing moves, as between the moves of a loop.
    Rest,
    Roll,
    Pass,
    Wake(Hole),
    Hop {
        origin: Hole,
        from: Hole,
        to: Hole,
    },
    /// A dragged peg sinks from where it was dropped into its hole. With no hole, it only turns.
    Settle {
        origin: Hole,
        from: Point,
        to: Option<Hole>,
    },
    /// The peg that stood in a hole flies to the rack.
    Capture(Hole, Peg),
    Win(Side),
}

#[derive(Clone, Copy)]
pub(super) struct Animation {
    pub kind: AnimationKind,
    /// The state that it is drawn over.
    pub state: BoardState,
    pub start: f64,
    pub end: f64,
}

#[derive(Default)]
pub(super) struct Timeline {
    animations: Vec<Animation>,
    pub cues: Vec<Cue>,
    pub pace: Pace,
    /// The share by which animations are shortened, on top of the pace.
    pub haste: f64,
    /// When the next animation may start.
    next_start: f64,
}

impl Timeline {
    pub fn clear(&mut self) {
        self.animations.clear();
        self.cues.clear();
        self.next_start = 0.0;
    }

    pub fn ends_at(&self) -> f64 {
        self.animations
            .last()
            .map_or(0.0, |animation| animation.end)
    }

    /// When the last animation ends, not counting a capture or a win.
    pub fn arrives_at(&self) -> f64 {
        let follows_arrival = |animation: &Animation| {
            matches!(
                animation.kind,
                AnimationKind::Capture(..) | AnimationKind::Win(_)
            )
        };
        let last = self
            .animations
            .iter()
            .rfind(|animation| !follows_arrival(animation));
        last.map_or(0.0, |animation| animation.end)
    }

    /// The animation that is playing, if any.
    pub fn at(&self, now: f64) -> Option<&Animation> {
        self.animations.iter().find(|animation| now < animation.end)
    }

    /// Drops the finished animations. Call it before adding events.
    pub fn resume(&mut self, now: f64) {
        self.animations.retain(|animation| now < animation.end);
        self.cues.clear();
        self.next_start = self.ends_at().max(now);
    }

    fn cue(&mut self, sound: Sound) {
        let cue = Cue {
            at: self.next_start,
            sound,
        };
        if self.cues.last() != Some(&cue) {
            self.cues.push(cue);
        }
    }

    pub fn push(&mut self, kind: AnimationKind, state: &BoardState, length: f64) {
        let start = self.next_start;
        self.next_start += length * self.pace.stretch() * (1.0 - self.haste);
        if self.next_start > start {
            self.animations.push(Animation {
                kind,
                state: *state,
                start,
                end: self.next_start,
            });
        }
    }

    /// Animates the move of a dragged peg from where it was `dropped`.
    fn settle(
        &mut self,
        origin: Hole,
        to: Hole,
        woke: bool,
        state: &BoardState,
        dropped: &mut Option<(Point, Hole)>,
    ) {
        if let Some((from, landing)) = *dropped {
            // In the first of two moves, a waking peg turns where it was dropped.
            if woke || landing == to {
                let to = (landing == to).then_some(to);
                self.push(
                    AnimationKind::Settle { origin, from, to },
                    state,
                    if woke { TURN } else { HOP },
                );
            }
            if landing == to {
                *dropped = None;
                self.cue(Sound::Hop);
            }
        }
    }

    /// Queues an event and brings the state up to date with it. A peg that was
    /// `dropped` at a point goes straight to the hole there, which may take it two moves.
    pub fn add(
        &mut self,
        event: &Event,
        state: &mut BoardState,
        dropped: &mut Option<(Point, Hole)>,
    ) {
        match *event {
            Event::Threw { side, throw } => {
                let shown = |face| Some(ShownDie { face, spent: false });
                state.turn = Some(side);
                state.dice = [shown(throw.low()), shown(throw.high())];
                self.cue(Sound::Roll);
                self.push(AnimationKind::Roll, state, ROLL);
            }
            Event::Moved {
                side,
                ref path,
                woke,
                captured,
                after,
            } => {
                state.turn = Some(side);
                let [origin, .., to] = path[..] else {
                    return state.board = after;
                };
                if woke {
                    self.cue(Sound::Wake);
                }
                if dropped.is_some() {
                    self.settle(origin, to, woke, state, dropped);
                } else {
                    if woke {
                        self.push(AnimationKind::Wake(origin), state, TURN);
                    }
                    for pair in path.windows(2) {
                        let (from, to) = (pair[0], pair[1]);
                        let corner = if from.row == to.row { 1.0 } else { 1.5 };
                        self.push(AnimationKind::Hop { origin, from, to }, state, HOP * corner);
                        self.cue(Sound::Hop);
                    }
                }
                state.board = after;
                state.spend(path.len() - 1);
                if let Some(peg) = captured {
                    self.cue(Sound::Capture);
                    self.push(AnimationKind::Capture(to, peg), state, CAPTURE);
                }
            }
            Event::Passed { side } => {
                state.turn = Some(side);
                self.push(AnimationKind::Pass, state, PASS);
                for die in state.dice.iter_mut().flatten() {
                    die.spent = true;
                }
            }
            Event::Won { side } => {
                self.cue(Sound::Win);
                self.push(AnimationKind::Win(side), state, WIN);
            }
            Event::Refused { .. } | Event::Jumped => {}
        }
    }
}
