//! A comment while it is being written.

use crate::app::keys::{Direction, Navigation};

/// The most characters that a comment can be typed up to.
const LONGEST_COMMENT: usize = 10_000;
/// Up and down move the caret by about a row.
const LEAP: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommentCommand {
    MoveCaret(Navigation),
    Erase,
    Clear,
    Keep,
}

#[derive(Clone, Debug, Default)]
pub struct CommentDraft {
    characters: Vec<char>,
    /// How many of them come before the caret.
    caret: usize,
}

impl CommentDraft {
    pub(super) fn of(comment: &str) -> Self {
        let characters: Vec<char> = comment.chars().collect();
        Self { caret: characters.len(), characters }
    }

    /// The text before the caret, and that after it.
    pub fn halves(&self) -> [String; 2] {
        let (before, after) = self.characters.split_at(self.caret);
        [before, after].map(String::from_iter)
    }

    pub(super) fn text(&self) -> String {
        String::from_iter(&self.characters)
    }

    /// A terminal sends the line breaks of a paste as carriage returns.
    pub(super) fn insert(&mut self, character: char) {
        let character = if character == '\r' { '\n' } else { character };
        let is_text = character.is_whitespace() || !character.is_control();
        if is_text && self.characters.len() < LONGEST_COMMENT {
            self.characters.insert(self.caret, character);
            self.caret += 1;
        }
    }

    pub(super) fn erase(&mut self) {
        if self.caret > 0 {
            self.caret -= 1;
            self.characters.remove(self.caret);
        }
    }

    pub(super) fn move_caret(&mut self, navigation: Navigation) {
        let caret = match navigation {
            Navigation::Step(Direction::Up) => self.caret.saturating_sub(LEAP),
            Navigation::Step(Direction::Down) => self.caret + LEAP,
            Navigation::Step(sideways) => self.caret.saturating_add_signed(sideways.columns()),
            Navigation::Scroll(scroll) => scroll.from(self.caret, LEAP, 10 * LEAP),
        };
        self.caret = caret.min(self.characters.len());
    }
}
