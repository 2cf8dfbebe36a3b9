//! How things look and read: the terminal's abilities, and the user's theme and language.

use ratatui::buffer::Buffer;

use super::canvas::{Canvas, Drawn, Memory};
use super::colour::Colours;
use super::finish::Finisher;
use super::glyphs::Glyphs;
use super::motion::Motion;
use super::theme::Theme;
use crate::app::{Command, Session};
use crate::settings::{Language, Palette};
use crate::text::Text;

/// What the terminal and its locale allow. It does not change during a run.
#[derive(Clone, Copy, Debug)]
pub struct Display {
    pub glyphs: Glyphs,
    pub colours: Colours,
    /// What [`Language::Auto`] stands for.
    pub locale: Language,
}

/// All that drawing needs besides the state. It lasts from one frame to the next.
pub struct Look {
    pub display: Display,
    /// What a click would do where the mouse pointer is.
    pub pointed: Option<Command>,
    /// It is kept between frames, because its messages take a moment to parse.
    text: Text,
    theme: Theme,
    memory: Memory,
    finisher: Finisher,
}

impl Look {
    pub fn new(display: Display, text: Text) -> Self {
        Self {
            display,
            pointed: None,
            text,
            theme: Theme::new(&Palette::default(), display.colours),
            memory: Memory::default(),
            finisher: Finisher::new(display.colours),
        }
    }

    /// An empty canvas, in the theme and the language that are set now.
    pub(super) fn canvas<'a>(
        &'a mut self,
        buffer: &'a mut Buffer,
        session: &'a Session,
    ) -> Canvas<'a> {
        self.follow_settings(session);
        buffer.set_style(buffer.area, self.theme.base);
        let time_for_motion = session.settings.has_motion.then_some(session.now);
        Canvas {
            buffer,
            theme: &self.theme,
            glyphs: &self.display.glyphs,
            text: &self.text,
            memory: &mut self.memory,
            finisher: &mut self.finisher,
            own_keys: session.own_keys(),
            motion: Motion::at(time_for_motion),
            pointed: self.pointed,
            drawn: Drawn::default(),
        }
    }

    fn follow_settings(&mut self, session: &Session) {
        let language = session.settings.language.or(self.display.locale);
        if !self.text.is_for(language, session.own_keys()) {
            self.text = Text::with_keys(language, session.own_keys());
        }
        let chosen = session.themes.iter().find(|theme| theme.name == session.settings.theme);
        self.theme = Theme::new(chosen.unwrap_or(&Palette::default()), self.display.colours);
    }
}
