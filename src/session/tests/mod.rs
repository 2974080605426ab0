//! Whole visits, with a stand-in for the browser.

mod analysis;
mod bar;
mod browser;
mod delivery;
mod ending;
mod exercises;
mod figures;
mod friends;
mod hosting;
mod intents;
mod kiosk;
mod modes;
mod newcomer;
mod pace;
mod puzzles;
mod review;
mod score;
mod seats;
mod skill;
mod storage;
mod story;
mod tab;
mod tabs;

use super::intent::{HostEvent, Reply};
use super::menu::{MenuIntent, Page, PageView};
use super::modes::*;
use super::options::{GameOption, Opponent};
use super::route::Route;
use super::settings::Setting;
use super::{Chunk, Effect, Intent, PageEvent};
use crate::rules::Side;
use browser::Profile;
use intents::*;
use tab::Tab;

/// Side a can capture with the III, or wake a peg with the X.
const CHOICE: &str = ".A.aaa.a.Baa/.A..B...A..../.B.bbbbb.b.. a 13";
/// m1xm3 wins for side a.
const LAST_PEG: &str = ".....aa...../A.B........../............ a 24";

/// Two players whose games are kept, and for whom nothing happens by itself.
fn by_hand(position: &str) -> Vec<(&str, &str)> {
    vec![
        ("save", "test"),
        ("opponent", "human"),
        ("auto", "off"),
        ("position", position),
    ]
}

fn against<'a>(level: &'a str, position: &'a str) -> Vec<(&'a str, &'a str)> {
    let mut attributes = by_hand(position);
    attributes[1].1 = level;
    attributes
}

/// The game page.
const HOME: &[(&str, &str)] = &[("save", "test"), ("opponent", "2")];
