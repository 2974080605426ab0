//! The pages that cover the board. The game stands still while one is open.

use super::attributes::choices;
use super::settings::{PACES, SETUP, Setup};
use super::shelf::{Health, Kept, Library, Skill, Tally};
use super::{Failure, Intent, Mode, Outcome, Session};
use crate::app::Line;
use crate::record::{Game, RecordError};
use crate::rules::Side;

pub(super) enum Page {
    Menu,
    Setup(Draft),
    Moves,
    Settings,
    Share,
    /// With why the last text could not be opened.
    Open(Option<Box<Failure>>),
    Resign,
    Games {
        library: Library,
        imported: Option<Tally>,
        skill: Skill,
        /// The ticket and the key of the game that the engine is going through.
        measuring: Option<(u32, String)>,
    },
    Puzzles,
    Keys,
    Friend,
    /// With the link that holds the seat.
    Carry(String),
    Delete(Kept),
    Clear,
    /// Offers to export and drop this many finished games.
    Room {
        finished: u32,
        exported: bool,
    },
}

/// A form that touches nothing until the game is started.
pub(super) struct Draft {
    setup: Setup,
    /// It seats players at the game on show, and not at a new one.
    plays_on: bool,
    /// The name on the player's side is their own, so it goes with them to the other side.
    name_is_own: bool,
    /// The opponent is a friend at a distance, whatever the setup's level.
    is_distant: bool,
}

for_the_shell! {
    #[cfg_attr(feature = "board", serde(tag = "kind", rename_all_fields = "camelCase"))]
    pub(crate) enum PageView {
        /// The entries, in order.
        Menu {
            #[cfg_attr(feature = "board", tsify(type = r#"("new" | "leave" | "invite" | "learn" | "daily" | "puzzles" | "moves" | "settings" | "share" | "open" | "games" | "resign")[]"#))]
            entries: Vec<&'static str>,
            daily_solved: bool,
        },
        /// The opponent, side, rules, ending and two names.
        Setup { fields: [String; 6], opponents: Vec<String>, plays_on: bool, is_distant: bool },
        Moves { lines: Vec<Line> },
        /// Automatic throws, automatic moves, danger and sound are the flags.
        Settings { speed: &'static str, speeds: Vec<&'static str>, themes: Vec<String>, flags: [bool; 4] },
        /// Two links and a record.
        Share { game: String, position: String, record: String },
        Open { failure: Option<Box<Failure>>, can_import: bool },
        /// Those who may give up.
        Resign { sides: Vec<Side> },
        Games { library: Library, imported: Option<Tally>, skill: Skill, is_full: bool },
        /// For each puzzle, the try that solved it, or 0.
        Puzzles { tries: Vec<u8>, daily: u32 },
        Keys,
        Friend,
        Carry { link: String },
        Delete { game: Kept },
        Clear,
        Room { finished: u32, exported: bool },
    }
}

impl Session {
    pub(super) fn open_page(&mut self, name: &str) {
        // The page shows the link, so it may leave the device from now on.
        if name == "friend" {
            self.with_far(Session::release);
        }
        self.recall_puzzles();
        let outlook = self.outlook();
        let on_show = Draft {
            setup: Session::setup_of(outlook.game, outlook.seating),
            plays_on: true,
            name_is_own: outlook.seating.level().is_some(),
            is_distant: false,
        };
        self.page = Some(match (name, &mut self.shelf) {
            ("new" | "invite", _) => Page::Setup(Draft {
                setup: self.settings.setup.clone(),
                plays_on: false,
                name_is_own: true,
                is_distant: name == "invite",
            }),
            ("players", _) => Page::Setup(on_show),
            ("moves", _) => Page::Moves,
            ("settings", _) => Page::Settings,
            ("share", _) => Page::Share,
            ("open", _) => Page::Open(None),
            ("resign", _) => Page::Resign,
            ("clear", _) => Page::Clear,
            ("games", Some(_)) => return self.open_games(None),
            ("puzzles", _) => Page::Puzzles,
            ("friend", _) => Page::Friend,
            ("keys", _) => Page::Keys,
            ("room", Some(shelf)) => Page::Room {
                finished: shelf.droppable().len() as u32,
                exported: false,
            },
            _ => Page::Menu,
        });
    }

    pub(super) fn page_back(&mut self) {
        match self.page {
            Some(Page::Delete(_) | Page::Clear | Page::Room { .. }) => self.open_page("games"),
            Some(
                Page::Menu
                | Page::Puzzles
                | Page::Friend
                | Page::Carry(_)
                | Page::Setup(Draft { plays_on: true, .. }),
            )
            | None => self.page = None,
            Some(_) => self.page = Some(Page::Menu),
        }
    }

    pub(super) fn draft(&mut self, name: &str, value: &str) {
        let Some(Page::Setup(draft)) = &mut self.page else {
            return;
        };
        let side = draft.setup.side;
        draft.setup.set(name, value);
        if name == "opponent" {
            draft.is_distant = value == "friend";
        }
        draft.name_is_own |= name.starts_with("name") && draft.setup.level.is_some();
        if draft.setup.side != side && draft.name_is_own {
            draft.setup.names.swap(0, 1);
        }
    }

    pub(super) fn start_draft(&mut self) -> Outcome {
        let Some(Page::Setup(draft)) = self.page.take() else {
            return Ok(());
        };
        if draft.plays_on {
            self.play_on(Some(draft.setup));
            return Ok(());
        }
        for (name, value) in SETUP.into_iter().zip(draft.setup.fields()) {
            self.choose(name, value.trim());
        }
        if draft.is_distant {
            return self.handle(Intent::Invite);
        }
        self.launch(self.seated(None));
        Ok(())
    }

    pub(super) fn open_text(&mut self, read: Result<Game, RecordError>) {
        if let Err(failure) = self.visit_shared(read) {
            self.page = Some(Page::Open(Some(failure)));
        }
    }

    fn entries(&self) -> Vec<&'static str> {
        // A game that an editor has published is all that its element is for.
        let plays = !self.attributes.is("mode", "replay");
        let own_game = matches!(self.mode, Mode::Play(_));
        let is_distant = matches!(self.mode, Mode::Far(_));
        let entries = [
            ("new", plays),
            ("leave", plays && !own_game && !is_distant),
            ("invite", plays),
            ("learn", plays),
            ("daily", plays),
            ("puzzles", plays),
            ("moves", true),
            ("settings", true),
            ("share", true),
            ("open", plays),
            ("games", plays && self.shelf.is_some()),
            (
                "resign",
                (own_game || is_distant) && self.outlook().winner().is_none(),
            ),
        ];
        let offered = entries.into_iter().filter(|&(_, offered)| offered);
        offered.map(|(name, _)| name).collect()
    }

    pub(super) fn page_view(&self) -> Option<PageView> {
        let (outlook, settings) = (self.outlook(), &self.settings);
        Some(match self.page.as_ref()? {
            Page::Menu => PageView::Menu {
                entries: self.entries(),
                daily_solved: self.puzzles.tries(self.daily_puzzle()) > 0,
            },
            Page::Setup(draft) => PageView::Setup {
                fields: draft.setup.fields(),
                opponents: choices("opponent"),
                plays_on: draft.plays_on,
                is_distant: draft.is_distant,
            },
            Page::Moves => PageView::Moves {
                lines: Line::all(outlook.game),
            },
            Page::Settings => PageView::Settings {
                speed: PACES.iter().find(|(_, pace)| *pace == settings.pace)?.0,
                speeds: PACES.iter().map(|&(name, _)| name).collect(),
                themes: choices("theme"),
                flags: [
                    self.own_assists().throws,
                    self.own_assists().forced_moves,
                    settings.assists.danger,
                    settings.sound,
                ],
            },
            Page::Share => {
                let game = outlook.seating.signed(outlook.game.clone());
                PageView::Share {
                    game: game.to_link(),
                    position: (outlook.seating.signed(Game::new(outlook.position()))).to_link(),
                    record: game.to_string(),
                }
            }
            Page::Open(failure) => PageView::Open {
                failure: failure.clone(),
                can_import: self.shelf.is_some(),
            },
            Page::Resign => PageView::Resign {
                sides: (outlook.seating.visitor()).map_or(Side::BOTH.into(), |side| vec![side]),
            },
            Page::Games {
                library,
                imported,
                skill,
                ..
            } => PageView::Games {
                skill: skill.clone(),
                library: library.clone(),
                imported: imported.clone(),
                is_full: self.shelf.as_ref()?.health == Health::Refusing,
            },
            Page::Delete(game) => PageView::Delete { game: game.clone() },
            Page::Puzzles => PageView::Puzzles {
                tries: Vec::from_iter(
                    (0..self.puzzles.records.len()).map(|at| self.puzzles.tries(at)),
                ),
                daily: self.daily_puzzle() as u32,
            },
            Page::Keys => PageView::Keys,
            Page::Friend => PageView::Friend,
            Page::Carry(link) => PageView::Carry { link: link.clone() },
            Page::Clear => PageView::Clear,
            &Page::Room { finished, exported } => PageView::Room { finished, exported },
        })
    }
}
