//! A finished game's turns, on the table as it was.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::note::Note;
use super::table;
use crate::app::overlay::Replay;
use crate::app::{Command, Direction, Navigation, Screen, Session};
use crate::text::CrownMsg;
use crate::ui::canvas::Canvas;
use crate::ui::help;
use crate::ui::view::{Scene, Title, View};

impl View for Replay {
    fn draw(&self, canvas: &mut Canvas, body: Rect, _: Scene) {
        let turn = &self.turns[self.shown];
        table::draw(canvas, body, turn, &Note::of(canvas, turn));
        let step = |direction| Command::Navigate(Navigation::Step(direction));
        let left_half = Rect { width: body.width / 2, ..body };
        canvas.clickable(body, step(Direction::Right));
        canvas.clickable(left_half, step(Direction::Left));
    }

    fn title(&self, canvas: &Canvas, _: &Session, _: u16) -> Option<Title> {
        let round = self.turns[self.shown].record.round();
        let aside = canvas.text.counted(CrownMsg::Round, round);
        Some(Title { name: canvas.text.say(CrownMsg::Replay), aside })
    }

    fn help(&self, canvas: &Canvas, session: &Session, columns: u16) -> Option<Vec<Line<'static>>> {
        let mut keys = vec![(help::moving_keys(canvas), canvas.text.say(CrownMsg::HelpReplay))];
        keys.extend(help::bound_keys(canvas, &self.keymap(session), CrownMsg::HelpCommand));
        Some(help::key_table(canvas, &keys, columns))
    }

    fn status(&self, canvas: &Canvas, _: &Session) -> Option<Line<'static>> {
        let blanks = [("count", (self.shown + 1).into()), ("turns", self.turns.len().into())];
        Some(canvas.text.fill(CrownMsg::ReplayTurn, blanks).into())
    }

    fn main_keys(&self, canvas: &Canvas, _: &Session) -> Vec<[String; 2]> {
        vec![help::arrows(canvas, CrownMsg::BarTurns)]
    }
}
