//! The offer of the guided card game.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::canvas::{Canvas, prose};
use super::help;
use super::layout::{centred, take_rows};
use super::view::{Scene, View};
use crate::app::overlay::{Welcome, WelcomeCommand};
use crate::app::{Command, Session};
use crate::text::Msg;

impl View for Welcome {
    fn draw(&self, canvas: &mut Canvas, body: Rect, _: Scene) {
        let (text, theme) = (canvas.text, canvas.theme);
        let mut inside =
            canvas.titled_panel(centred(body, Size::new(48, 10)), &text.say(Msg::Welcome));
        take_rows(&mut inside, u16::from(body.height > 10));
        let answers =
            [(Msg::GuidedGame, WelcomeCommand::Accept), (Msg::JustPlay, WelcomeCommand::Decline)];
        for (answer, command) in answers {
            let style = if command == self.answer() { theme.selection() } else { Style::new() };
            let place = take_rows(&mut inside, 1);
            canvas.put(place, Line::styled(format!(" {}", text.say(answer)), style));
            canvas.clickable(place, Command::Welcome(command));
        }
        take_rows(&mut inside, 1);
        let about = text.say(if self.declines { Msg::AboutSkipGuide } else { Msg::AboutGuided });
        canvas.lines(inside, prose(&[(about, theme.faint)], inside.width));
    }

    fn main_keys(&self, canvas: &Canvas, _: &Session) -> Vec<[String; 2]> {
        vec![
            help::arrows(canvas, Msg::BarChoose),
            ["Enter".to_owned(), canvas.text.say(Msg::BarPick)],
        ]
    }
}
