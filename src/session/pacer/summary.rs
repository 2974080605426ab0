//! What a screen reader is told once the game has come to rest.

use crate::app::{Event, News};
use crate::boundary::{apply, to_js};
use crate::rules::{Boat, Side};

/// A summary tells so many of the latest throws in full.
const THROWS_TOLD: usize = 3;

#[apply(to_js)]
pub(crate) struct Summary {
    /// How many earlier throws are left out, and how many pegs sides a and b lost in them.
    pub omitted: usize,
    pub lost: [u32; 2],
    pub news: Vec<News>,
}

impl Summary {
    /// `None` if there is nothing to tell.
    pub(super) fn of(events: Vec<Event>, boat: Boat) -> Option<Summary> {
        let is_throw = |event: &Event| matches!(event, Event::Threw { .. });
        let throws = events.iter().filter(|event| is_throw(event)).count();
        let omitted = throws.saturating_sub(THROWS_TOLD);
        let (mut lost, mut seen, mut told) = ([0; 2], 0, Vec::new());
        for event in events {
            seen += usize::from(is_throw(&event));
            if omitted == 0 || seen > omitted {
                told.push(event);
            } else if let Event::Moved { side, captured, .. } = event {
                lost[Side::other(side).index()] += u32::from(captured.is_some());
            }
        }
        let news = News::of(&told, boat);
        (!news.is_empty()).then_some(Summary {
            omitted,
            lost,
            news,
        })
    }
}
