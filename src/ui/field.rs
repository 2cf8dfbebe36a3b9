//! A line of text being typed.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::canvas::Canvas;
use super::help::{self, MainKey};
use super::layout::{centred, take_last_rows, take_rows};
use super::sentence::Sentence;
use super::view::{Scene, View};
use crate::app::overlay::Field;
use crate::app::overlay::menu::FriendsRow;
use crate::app::{Purpose, Session};
use crate::text::{FriendMsg, Msg, printable};

const NAME_PANEL: Size = Size::new(48, 7);
const JOIN_PANEL: Size = Size::new(72, 10);
/// A body of this height or less cannot spare an empty row under the title.
const LOW_BODY: u16 = 10;

/// The panel around the text.
struct Dialogue {
    /// The row of the menu that opened it, whose label is its title.
    row: FriendsRow,
    about: FriendMsg,
    size: Size,
}

impl Dialogue {
    fn of(purpose: Purpose) -> Self {
        match purpose {
            Purpose::Name(person) => Self {
                row: if person == 0 { FriendsRow::FirstName } else { FriendsRow::SecondName },
                about: FriendMsg::AboutNameField,
                size: NAME_PANEL,
            },
            Purpose::Join => {
                Self { row: FriendsRow::Join, about: FriendMsg::AboutJoinField, size: JOIN_PANEL }
            }
        }
    }
}

impl View for Field {
    fn draw(&self, canvas: &mut Canvas, body: Rect, scene: Scene) {
        let dialogue = Dialogue::of(self.purpose);
        let title = canvas.text.friends_row(dialogue.row, scene.session).label;
        let mut inside = canvas.titled_panel(centred(body, dialogue.size), &title);
        if body.height > LOW_BODY {
            take_rows(&mut inside, 1);
        }
        let about = Sentence::new(canvas.text.say(dialogue.about), canvas.theme.faint);
        let lines = about.lines(inside.width);
        let bottom = take_last_rows(&mut inside, lines.len() as u16);
        canvas.lines(bottom, lines);
        draw_typed(canvas, inside, &self.text);
    }

    fn status(&self, canvas: &Canvas, _: &Session) -> Option<Line<'static>> {
        Some(canvas.text.say(Msg::EscGoesBack).into())
    }

    fn main_keys(&self, canvas: &Canvas, _: &Session) -> Vec<MainKey> {
        vec![help::enter(canvas, Msg::BarDone)]
    }
}

/// The end is where the typing is, so the beginning of a long text gives way.
fn draw_typed(canvas: &mut Canvas, area: Rect, typed: &str) {
    let with_caret = format!("{}_", printable(typed));
    let lines = Sentence::new(with_caret, canvas.theme.accent.bold()).lines(area.width);
    let hidden = lines.len().saturating_sub(area.height.into());
    canvas.lines(area, lines.into_iter().skip(hidden));
}
