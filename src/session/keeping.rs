//! The session's side of the shelf: when to store, and what the player can do with what is kept.

use super::shelf::{Entry, FarEntry, Health, Skill, Tally, Trouble};
use super::{Effect, Intent, Mode, Outcome, Page, Session, Unreadable};
use crate::app::ActiveGame;

for_the_shell! {
    pub(crate) enum Export {
        Games(Vec<Entry>),
        /// The text of each entry that could not be read.
        Aside(Vec<String>),
    }
}

impl Session {
    /// Stores the game and notes the place, and tells of any trouble with that.
    pub(super) fn keep(&mut self) {
        let Some(mut shelf) = self.shelf.take() else {
            return;
        };
        let before = shelf.health_when_told;
        if self.attributes.is_for_playing() || matches!(self.mode, Mode::Play(_)) {
            shelf.store(&mut self.game);
            shelf.note_place(self.place());
            if self.settings.guided {
                shelf.store_guide(self.guide.progress);
            }
        }
        if shelf.health == Health::Storing && before != Health::Storing {
            self.effects.push(Effect::Persist);
            self.withdraw_notice("keep-full");
            self.withdraw_notice("keep-failed");
        }
        shelf.health_when_told = shelf.health;
        match shelf.take_trouble() {
            Some(Trouble::Refused) if shelf.droppable().is_empty() => {
                self.notify("keep-failed", None);
            }
            Some(Trouble::Refused) => {
                self.notify(
                    "keep-full",
                    Some(("keep-room", Intent::Page("room".into()))),
                );
            }
            Some(Trouble::SetAside(Unreadable::Damaged)) => self.notify("keep-damaged", None),
            Some(Trouble::SetAside(Unreadable::Newer)) => self.notify("keep-newer", None),
            Some(Trouble::Forked) => self.notify("keep-forked", None),
            None => {}
        }
        self.shelf = Some(shelf);
    }

    /// Takes up the player's game as another tab has left it, and says whether the board changed.
    /// It then waits for a tap, so that two tabs never play the computer's moves against each other.
    pub(super) fn follow_other_tab(&mut self) -> bool {
        self.with_extras(Session::take_newer_game) == Some(true)
    }

    fn take_newer_game(&mut self) -> bool {
        let on_board = matches!(self.mode, Mode::Play(_));
        let shelf = self
            .shelf
            .as_mut()
            .filter(|_| on_board && self.seen.is_some());
        let Some(newer) = shelf.and_then(|shelf| shelf.newer_game()) else {
            return false;
        };
        self.game = newer;
        self.enter(Mode::play());
        self.notify("keep-followed", None);
        true
    }

    /// Plays on with a kept game, or shows one that is over.
    pub(super) fn open_kept(&mut self, key: &str) -> Outcome {
        if key.starts_with(FarEntry::KIND) {
            return self.handle(Intent::OpenFar(key.into()));
        }
        self.open_kept_here(key);
        Ok(())
    }

    fn open_kept_here(&mut self, key: &str) {
        let Some(shelf) = &mut self.shelf else { return };
        let Some(kept) = shelf.peek(key).map(|(_, save)| ActiveGame::resume(save)) else {
            return;
        };
        if kept.game().winner().is_some() {
            self.visit(kept.game().clone(), kept.seating());
        } else if shelf.key_in_play() == Some(key) {
            self.enter(Mode::play());
            self.follow_other_tab();
        } else if let Some(taken) = shelf.take(key) {
            self.game = taken;
            self.game.begin();
            self.enter(Mode::play());
        }
    }

    pub(super) fn ask_to_delete(&mut self, key: &str) {
        if let Some(kept) = self.shelf.as_mut().and_then(|shelf| shelf.kept(key)) {
            self.page = Some(Page::Delete(kept));
        }
    }

    /// Does the removing that the open page has asked about.
    pub(super) fn confirm(&mut self) -> Outcome {
        let Some(shelf) = &mut self.shelf else {
            return Ok(());
        };
        match self.page.take() {
            Some(Page::Room { .. }) => shelf.make_room(),
            Some(Page::Delete(kept)) => {
                let in_play = shelf.key_in_play() == Some(&kept.key);
                shelf.remove(&kept.key);
                if in_play {
                    self.lay_out_afresh()?;
                } else if matches!(&self.mode, Mode::Far(far) if far.key == kept.key) {
                    self.enter(Mode::play());
                } else if shelf.health == Health::Refusing {
                    shelf.store_again();
                }
                self.open_page("games");
            }
            Some(Page::Clear) => {
                self.forget_settings();
                self.unstored_seats.clear();
                self.shelf.iter_mut().for_each(|shelf| shelf.clear());
                self.lay_out_afresh()?;
            }
            other => self.page = other,
        }
        Ok(())
    }

    /// A new game that waits for a tap, so that nothing is stored until the player plays again.
    fn lay_out_afresh(&mut self) -> Outcome {
        self.game = self.first_position()?;
        self.enter(Mode::play());
        if let Some(shelf) = &mut self.shelf {
            shelf.pass_over_if_untouched(&self.game);
        }
        Ok(())
    }

    pub(super) fn export(&mut self) {
        let Some(shelf) = &mut self.shelf else { return };
        let entries = shelf.export(&self.game);
        self.offer(Export::Games(entries));
        if let Some(Page::Room { exported, .. }) = &mut self.page {
            *exported = true;
        }
    }

    pub(super) fn export_aside(&mut self) {
        let texts = self.shelf.iter().flat_map(|shelf| shelf.export_aside());
        self.offer(Export::Aside(texts.collect()));
    }

    fn offer(&mut self, file: Export) {
        let file = self.extra(|| Some(file));
        self.effects
            .extend(file.map(|file| Effect::Export { file }));
    }

    pub(super) fn import(&mut self, version: u32, entries: &[String]) {
        let Some(shelf) = &mut self.shelf else { return };
        let imported = Some(shelf.import(version, entries));
        self.follow_other_tab();
        self.withdraw_notice("keep-followed");
        self.open_games(imported);
    }

    pub(super) fn open_games(&mut self, imported: Option<Tally>) {
        self.page = self.shelf.as_mut().map(|shelf| Page::Games {
            library: shelf.library(),
            imported,
            skill: Skill::default(),
            measuring: None,
        });
        self.measure_next();
    }

    /// Brings the skill on show up to date, and has the engine go through one more game for it.
    fn measure_next(&mut self) {
        let (
            Some(shelf),
            Some(Page::Games {
                library,
                skill,
                measuring,
                ..
            }),
        ) = (&mut self.shelf, &mut self.page)
        else {
            return;
        };
        let next;
        (*skill, next) = shelf.skill(library);
        if let Some((key, save)) = next {
            let (ticket, record, side) = (self.pacer.ticket(), save.game.to_string(), save.human);
            *measuring = Some((ticket, key));
            self.effects.push(Effect::Measure {
                ticket,
                record,
                side,
            });
        }
    }

    /// Takes a game's loss and number of choices. Without them, the plot stays as far as it has come.
    pub(super) fn measured(&mut self, ticket: u32, answer: &[String]) {
        let (
            Some(shelf),
            Some(Page::Games {
                skill, measuring, ..
            }),
        ) = (&mut self.shelf, &mut self.page)
        else {
            return;
        };
        let Some((_, key)) = measuring.take_if(|(asked, _)| *asked == ticket) else {
            return;
        };
        skill.measuring = false;
        let numbers = Vec::from_iter(answer.iter().filter_map(|it| it.parse().ok()));
        if matches!(numbers[..], [loss, choices] if shelf.note_skill(&key, loss, choices)) {
            self.measure_next();
        }
    }
}
