//! What drawing asks of every screen.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::canvas::Canvas;
use super::layout::MINIMUM;
use crate::app::{Active, Command, Session};

/// What a screen may read besides its own state.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub session: &'a Session,
    /// The game in play, for an overlay that shows some of it.
    pub active: &'a Active,
    /// The screens underneath, the nearest last.
    pub below: &'a [&'a dyn View],
}

/// The top row.
pub struct Title {
    pub name: String,
    /// What stands at the right.
    pub aside: String,
}

/// The look of a screen. Without a title or help of its own, it has those of the one underneath.
pub trait View {
    fn draw(&self, canvas: &mut Canvas, body: Rect, scene: Scene);

    fn title(&self, _: &Canvas, _: &Session, _columns: u16) -> Option<Title> {
        None
    }

    /// The smallest window that it works in.
    fn least_size(&self) -> Size {
        MINIMUM
    }

    fn help(&self, _: &Canvas, _: &Session, _columns: u16) -> Option<Vec<Line<'static>>> {
        None
    }

    /// What the status bar says when there is no message.
    fn status(&self, _: &Canvas, _: &Session) -> Option<Line<'static>> {
        None
    }

    /// The key bar's entries for keys that are not single bindings, such as the arrows.
    fn main_keys(&self, canvas: &Canvas, session: &Session, columns: u16) -> Vec<[String; 2]>;

    /// Whether a bound command is worth a place in the key bar now.
    fn offers(&self, command: Command) -> bool {
        command != Command::NewGame
    }
}
