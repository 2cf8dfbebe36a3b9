//! A line of text being typed.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::canvas::{Canvas, prose, wrapped};
use super::layout::{centred, take_last_rows, take_rows};
use super::view::{Scene, View};
use crate::app::overlay::Field;
use crate::app::overlay::menu::FriendsRow;
use crate::app::{Purpose, Session};
use crate::text::{FriendMsg, Msg, printable};

impl View for Field {
    fn draw(&self, canvas: &mut Canvas, body: Rect, scene: Scene) {
        let (text, theme) = (canvas.text, canvas.theme);
        let (row, about, size) = match self.purpose {
            Purpose::Name(person) => (
                [FriendsRow::FirstName, FriendsRow::SecondName][person],
                FriendMsg::AboutNameField,
                Size::new(48, 7),
            ),
            Purpose::Join => (FriendsRow::Join, FriendMsg::AboutJoinField, Size::new(72, 10)),
        };
        let mut inside =
            canvas.titled_panel(centred(body, size), &text.friends_row(row, scene.session).label);
        take_rows(&mut inside, u16::from(body.height > 10));
        let about = prose(&[(text.say(about), theme.faint)], inside.width);
        canvas.lines(take_last_rows(&mut inside, about.len() as u16), about);
        // The end is where the typing is, so the beginning gives way.
        let lines = wrapped(&format!("{}_", printable(&self.text)), inside.width);
        let hidden = lines.len().saturating_sub(inside.height.into());
        canvas.lines(
            inside,
            lines.into_iter().skip(hidden).map(|line| line.style(theme.accent.bold())),
        );
    }

    fn status(&self, canvas: &Canvas, _: &Session) -> Option<Line<'static>> {
        Some(canvas.text.say(Msg::EscGoesBack).into())
    }

    fn main_keys(&self, canvas: &Canvas, _: &Session) -> Vec<[String; 2]> {
        vec![["Enter".to_owned(), canvas.text.say(Msg::BarPick)]]
    }
}
