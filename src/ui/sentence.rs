//! Words with their style, before they are wrapped to a width.

use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::Line;

use super::canvas::wrapped;

/// Words that are shown whole or not at all. They may be more than one sentence of grammar.
#[derive(Clone, Debug)]
pub struct Sentence {
    words: String,
    style: Style,
}

impl Sentence {
    pub fn new(words: String, style: Style) -> Self {
        Self { words, style }
    }

    pub fn plain(words: String) -> Self {
        Self::new(words, Style::new())
    }

    pub fn bold(words: String) -> Self {
        Self::new(words, Style::new().bold())
    }

    pub fn lines(&self, columns: u16) -> Vec<Line<'static>> {
        wrapped(&self.words, columns).into_iter().map(|line| line.style(self.style)).collect()
    }
}

/// Wraps some sentences, each on a new line.
pub fn lines_of(sentences: &[Sentence], columns: u16) -> Vec<Line<'static>> {
    sentences.iter().flat_map(|sentence| sentence.lines(columns)).collect()
}

/// Wraps the first sentence, and as many after it as fit whole.
pub fn lines_that_fit(mut sentences: &[Sentence], room: Size) -> Vec<Line<'static>> {
    while let [kept @ .., _] = sentences
        && !kept.is_empty()
        && lines_of(sentences, room.width).len() > room.height.into()
    {
        sentences = kept;
    }
    lines_of(sentences, room.width)
}

/// Wraps some sentences as paragraphs, with an empty line between each and the next.
pub fn spaced_lines_of(sentences: &[Sentence], columns: u16) -> Vec<Line<'static>> {
    let paragraphs: Vec<_> = sentences.iter().map(|sentence| sentence.lines(columns)).collect();
    paragraphs.join(&Line::default())
}
