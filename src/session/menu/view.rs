//! What each page of the menu shows.

use super::{BEYOND_A_KIOSK, Page};
use crate::app::Line;
use crate::record::Game;
use crate::rules::Side;
use crate::session::attributes::choices;
use crate::session::settings::PACES;
use crate::session::shelf::{Health, Kept, Library, Skill, Tally};
use crate::session::{Failure, Mode, Session};

for_the_shell! {
    #[cfg_attr(feature = "board", serde(tag = "kind", rename_all_fields = "camelCase"))]
    pub(crate) enum PageView {
        /// The entries, in order.
        Menu {
            #[cfg_attr(feature = "board", tsify(type = r#"("new" | "leave" | "invite" | "learn" | "daily" | "puzzles" | "analyse" | "moves" | "settings" | "share" | "open" | "games" | "resign")[]"#))]
            entries: Vec<&'static str>,
            daily_solved: bool,
        },
        /// The opponent, side, rules, ending and two names.
        Setup { fields: [String; 6], opponents: Vec<String>, plays_on: bool, is_distant: bool },
        /// The latest throws, and how many come before them.
        Moves { lines: Vec<Line>, earlier: u32 },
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
    fn entries(&self) -> Vec<&'static str> {
        // What an editor has published is all that its element is for.
        let plays = self.attributes.is_for_playing();
        let own_game = matches!(self.mode, Mode::Play(_));
        let is_distant = matches!(self.mode, Mode::Far(_));
        let entries = [
            ("new", plays),
            ("leave", plays && !own_game && !is_distant),
            ("invite", plays),
            ("learn", plays),
            ("daily", plays),
            ("puzzles", plays),
            ("analyse", plays && self.can_analyse()),
            ("moves", true),
            ("settings", true),
            ("share", true),
            ("open", plays),
            ("games", plays && self.shelf.is_some()),
            (
                "resign",
                (own_game || is_distant) && self.snapshot().winner().is_none(),
            ),
        ];
        let is_barred = |name| self.kiosk.is_some() && BEYOND_A_KIOSK.contains(&name);
        let offered = entries
            .into_iter()
            .filter(|&(name, offered)| offered && !is_barred(name));
        offered.map(|(name, _)| name).collect()
    }

    pub(in crate::session) fn page_view(&self) -> Option<PageView> {
        let (snapshot, settings) = (self.snapshot(), &self.settings);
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
            &Page::Moves(count) => {
                let turns = snapshot.game.turns();
                let earlier = turns.len().saturating_sub(count);
                let line = |(index, turn)| Line::of(snapshot.game, index, turn);
                PageView::Moves {
                    lines: turns.iter().enumerate().skip(earlier).map(line).collect(),
                    earlier: earlier as u32,
                }
            }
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
                let game = snapshot.seating.signed(snapshot.game.clone());
                PageView::Share {
                    game: game.to_link(),
                    position: (snapshot.seating.signed(Game::new(snapshot.position()))).to_link(),
                    record: game.to_string(),
                }
            }
            Page::Open(failure) => PageView::Open {
                failure: failure.clone(),
                can_import: self.shelf.is_some(),
            },
            Page::Resign => PageView::Resign {
                sides: (snapshot.seating.visitor()).map_or(Side::BOTH.into(), |side| vec![side]),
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
