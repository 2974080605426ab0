//! Comments of several lines. Each line is an entry of [`Game::comments`].

use super::Game;
use super::typed::{first_line, trim};

impl Game {
    /// Adds a text with its lines and paragraphs, as a record would give it back.
    pub(crate) fn add_comment(&mut self, turn: Option<usize>, mut text: &str) {
        let mut follows_gap = false;
        while !text.is_empty() {
            let line;
            (line, text) = first_line(text);
            let line = trim(line);
            self.add_comment_line(turn, line, follows_gap);
            follows_gap = line.is_empty();
        }
    }

    /// An empty line is kept only between two lines on the same turn, where it parts paragraphs.
    pub(super) fn add_comment_line(&mut self, turn: Option<usize>, line: &str, follows_gap: bool) {
        if line.is_empty() {
            return;
        }
        if follows_gap && self.comments.last().is_some_and(|(last, _)| *last == turn) {
            self.comments.push((turn, String::new()));
        }
        self.comments.push((turn, line.into()));
    }
}
