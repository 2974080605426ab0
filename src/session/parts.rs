//! The code and words that load on demand. An intent waits for its part, so the session is never
//! in a state that the shell cannot show.

use super::{Effect, Failure, Intent, Outcome, Session};

for_the_shell! {
    #[derive(Copy)]
    pub(crate) enum Part {
        Menu,
        Lessons,
        Puzzles,
        Replay,
        Review,
        Hint,
        Friend,
        Exercise,
        Studio,
        Kiosk,
        /// The words for errors.
        Faults,
        /// The rest of this module's own code, as the [gates](crate::gates) divide it.
        Trimmings,
        Extras,
        Distant,
    }
}

impl std::str::FromStr for Part {
    type Err = ();

    fn from_str(name: &str) -> Result<Part, ()> {
        Ok(match name {
            "menu" => Part::Menu,
            "lessons" => Part::Lessons,
            "puzzles" => Part::Puzzles,
            "replay" => Part::Replay,
            "review" => Part::Review,
            "hint" => Part::Hint,
            "faults" => Part::Faults,
            "friend" => Part::Friend,
            "exercise" => Part::Exercise,
            "studio" => Part::Studio,
            "kiosk" => Part::Kiosk,
            "distant" => Part::Distant,
            "extras" => Part::Extras,
            "trimmings" => Part::Trimmings,
            _ => return Err(()),
        })
    }
}

#[derive(Default)]
pub(super) struct Parts {
    /// A bit for each part that is here.
    loaded: u16,
    pub coming: Vec<Part>,
    /// The latest intent that waits for its part.
    pub deferred: Option<Intent>,
}

impl Part {
    /// Whether this part cannot do without another.
    pub(super) fn needs(self, other: Part) -> bool {
        match other {
            _ if self == other => true,
            Part::Trimmings => self != Part::Faults,
            Part::Extras => !matches!(self, Part::Hint | Part::Faults | Part::Trimmings),
            _ => (self, other) == (Part::Friend, Part::Distant),
        }
    }
}

impl Parts {
    pub fn is_here(&self, part: Part) -> bool {
        self.loaded & (1 << part as u16) != 0
    }
}

impl Intent {
    fn part(&self) -> Option<Part> {
        Some(match self {
            Intent::Page(_) => Part::Menu,
            Intent::Lesson(_) => Part::Lessons,
            Intent::Puzzles | Intent::Puzzle(_) | Intent::Daily => Part::Puzzles,
            Intent::Review => Part::Review,
            Intent::Hint => Part::Hint,
            Intent::OpenLink(_) | Intent::OpenText(_) | Intent::OpenFile(_) => Part::Replay,
            Intent::OpenKept(_) => Part::Replay,
            Intent::Invite | Intent::FarLink(..) | Intent::OpenFar(_) => Part::Friend,
            Intent::Inherit(_) => Part::Extras,
            Intent::Analyse => Part::Studio,
            Intent::Revisit(part, _) | Intent::Need(part) => *part,
            _ => return None,
        })
    }
}

impl Session {
    /// Whether a part is here, with all that it needs. What is not is sent for.
    pub(super) fn has(&mut self, wanted: Part) -> bool {
        let mut here = true;
        for part in [wanted, Part::Trimmings, Part::Extras, Part::Distant] {
            if wanted.needs(part) && !self.parts.is_here(part) {
                here = false;
                if !self.parts.coming.contains(&part) {
                    self.parts.coming.push(part);
                    self.effects.push(Effect::Load { part });
                }
            }
        }
        here
    }

    pub(super) fn unless_deferred(&mut self, intent: Intent) -> Option<Intent> {
        if intent.part().is_none_or(|part| self.has(part)) {
            return Some(intent);
        }
        self.parts.deferred = Some(intent);
        None
    }

    pub(super) fn loaded(&mut self, part: Part, data: Vec<String>) -> Outcome {
        self.parts.loaded |= 1 << part as u16;
        if part == Part::Puzzles {
            self.puzzles.records = data;
        }
        let waiting = self.stop_waiting_for(part);
        self.try_start();
        waiting.map_or(Ok(()), |intent| self.handle(intent))
    }

    pub(super) fn load_failed(&mut self, part: Part, why: String) -> Outcome {
        let failure = Failure::new("fault-load", why);
        let waiting = self.stop_waiting_for(part);
        let is_promised = matches!(
            waiting,
            Some(Intent::Invite | Intent::FarLink(..) | Intent::Need(_))
        );
        if waiting.is_some() {
            self.report(failure.clone(), waiting);
        }
        self.start_without(part, failure.clone());
        if is_promised { Err(failure) } else { Ok(()) }
    }

    fn stop_waiting_for(&mut self, part: Part) -> Option<Intent> {
        self.parts.coming.retain(|&other| other != part);
        (self.parts.deferred).take_if(|intent| intent.part().is_some_and(|own| own.needs(part)))
    }
}
