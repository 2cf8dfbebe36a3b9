//! The offer of the guided card game.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::canvas::Canvas;
use super::help::{self, MainKey};
use super::layout::{centred, take_rows};
use super::previews;
use super::sentence::Sentence;
use super::view::{Scene, View};
use crate::app::overlay::{Welcome, WelcomeCommand};
use crate::app::{Command, Session};
use crate::text::Msg;

const PANEL: Size = Size::new(48, 9);
/// The rows for the crown above the panel, and for the larger one in a tall window.
const PICTURE_HEIGHTS: [u16; 2] = [11, 18];
const ANSWERS: [(Msg, WelcomeCommand); 2] =
    [(Msg::GuidedGame, WelcomeCommand::Accept), (Msg::JustPlay, WelcomeCommand::Decline)];

impl View for Welcome {
    fn draw(&self, canvas: &mut Canvas, body: Rect, _: Scene) {
        let text = canvas.text;
        let theme = canvas.theme;
        let fits = |&height: &u16| height + PANEL.height <= body.height;
        let picture_height = PICTURE_HEIGHTS.into_iter().rfind(fits).unwrap_or(0);
        let mut area = centred(body, Size::new(PANEL.width, picture_height + PANEL.height));
        if picture_height > 0 {
            previews::of_crown(canvas, take_rows(&mut area, picture_height));
        }
        let mut inside = canvas.titled_panel(area, &text.say(Msg::Welcome));
        if body.height > PANEL.height {
            take_rows(&mut inside, 1);
        }
        for (label, command) in ANSWERS {
            let style = if command == self.answer() { theme.selection() } else { Style::new() };
            let row = take_rows(&mut inside, 1);
            canvas.put(row, Line::styled(format!(" {}", text.say(label)), style));
            canvas.clickable(row, Command::Welcome(command));
        }
        take_rows(&mut inside, 1);
        let about = if self.declines { Msg::AboutSkipGuide } else { Msg::AboutGuided };
        canvas.lines(inside, Sentence::new(text.say(about), theme.faint).lines(inside.width));
    }

    fn main_keys(&self, canvas: &Canvas, _: &Session) -> Vec<MainKey> {
        vec![help::arrows(canvas, Msg::BarChoose), help::enter(canvas, Msg::BarPick)]
    }
}
