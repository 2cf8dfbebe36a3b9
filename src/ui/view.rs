//! What drawing asks of every screen.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::canvas::Canvas;
use super::help::MainKey;
use super::layout::MINIMUM;
use crate::app::{Active, Message, Session};
use crate::boards::Rules;
use crate::text::Msg;

/// What a screen may read besides its own state.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub session: &'a Session,
    /// The game in play, for an overlay that shows some of it.
    pub active: &'a Active,
    /// Whether the message line has something on it.
    pub has_message: bool,
    /// The screens underneath, the nearest last.
    pub below: &'a [&'a dyn View],
}

/// What the title bar says.
pub struct Title {
    pub name: String,
    /// What stands at the right.
    pub aside: String,
}

impl Title {
    /// The title of a board game. The classic game goes by its Japanese name.
    pub fn of_board(canvas: &Canvas, rules: Rules, aside: String) -> Self {
        let name = if rules.needs_introduction() {
            canvas.text.board_title(rules)
        } else {
            canvas.glyphs.subtitle.to_owned()
        };
        Self { name, aside }
    }
}

/// The look of a screen. Without a title or help of its own, it has those of the one underneath.
pub trait View {
    /// Draws the screen in `body`, which is the room between the bars.
    fn draw(&self, canvas: &mut Canvas, body: Rect, scene: Scene);

    fn title(&self, _: &Canvas, _: &Session, _columns: u16) -> Option<Title> {
        None
    }

    /// The smallest window that it works in.
    fn least_size(&self) -> Size {
        MINIMUM
    }

    /// The help page, in lines of at most so many columns.
    fn help(&self, _: &Canvas, _: &Session, _columns: u16) -> Option<Vec<Line<'static>>> {
        None
    }

    /// What the status bar says when there is no message, or `None` if the screen has taken its
    /// row.
    fn status(&self, _: &Canvas, _: &Session) -> Option<Line<'static>> {
        Some(Line::default())
    }

    /// A sentence to follow a message's fixed words.
    fn explain(&self, message: &Message, canvas: &Canvas, session: &Session) -> Option<String> {
        if *message != Message::WrongInput {
            return None;
        }
        let has_help = self.help(canvas, session, canvas.buffer.area.width).is_some();
        Some(canvas.text.say(if has_help { Msg::SeeTheKeys } else { Msg::EscGoesBack }))
    }

    /// The key bar's entries for keys that are not single bindings, such as the arrows.
    fn main_keys(&self, canvas: &Canvas, session: &Session) -> Vec<MainKey>;
}
