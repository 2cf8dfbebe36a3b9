//! A code or an invitation, in a strip under the board.
//!
//! The strip has no frame and takes the whole width, so that dragging over it selects only its text.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Styled, Stylize};
use ratatui::text::Line;

use super::canvas::Canvas;
use super::frame;
use super::help::{self, MainKey};
use super::layout::take_last_rows;
use super::sentence::Sentence;
use super::view::{Scene, View};
use crate::app::overlay::SharePanel;
use crate::app::shortcut::COPY;
use crate::app::{Keymap, Screen, Session, ToSend};
use crate::text::{FriendMsg, Msg, printable, width};

/// The row between the board and the strip. A result's banner reaches into it.
const GAP: u16 = 1;

impl View for SharePanel {
    fn draw(&self, canvas: &mut Canvas, body: Rect, scene: Scene) {
        let lines = lines(self, canvas, body.width, scene.active.game().is_under_way());
        let mut above = body;
        let strip = take_last_rows(&mut above, body.height.min(lines.len() as u16));
        above.height = above.height.saturating_sub(GAP);
        if let Some((board, below)) = scene.below.split_last()
            && above.height >= frame::body(Rect::from(board.least_size())).height
        {
            board.draw(canvas, above, Scene { below, ..scene });
        }
        let whole_width = Rect { x: 0, width: canvas.buffer.area.width, ..strip };
        canvas.erase(whole_width, canvas.theme.panel);
        // The signs of a strip that scrolls need a row above and below.
        let sign_rows = u16::from(lines.len() > strip.height.into());
        let inside = strip.inner(Margin::new(0, sign_rows));
        canvas.scrolled(strip, inside, lines, self.scroller.first_row);
        canvas.drawn.has_text_to_select = true;
    }

    fn status(&self, canvas: &Canvas, session: &Session) -> Option<Line<'static>> {
        if self.reply.is_some() {
            return Some(canvas.text.say(FriendMsg::OpenReply).into());
        }
        Some(how_to_copy(canvas, &self.keymap(session)))
    }

    fn main_keys(&self, canvas: &Canvas, _: &Session) -> Vec<MainKey> {
        if self.reply.is_some() {
            vec![help::enter(canvas, Msg::BarDone)]
        } else if canvas.can_scroll() {
            vec![help::arrows(canvas, Msg::BarScroll)]
        } else {
            Vec::new()
        }
    }
}

pub fn how_to_copy<C: Copy>(canvas: &Canvas, keymap: &Keymap<C>) -> Line<'static> {
    let key = help::first_key(canvas, keymap, COPY);
    canvas.text.fill(FriendMsg::HowToCopy, [("key", key.into())]).into()
}

fn lines(
    panel: &SharePanel,
    canvas: &Canvas,
    columns: u16,
    awaits_reply: bool,
) -> Vec<Line<'static>> {
    let heading = match panel.to_send {
        ToSend::Code(_) => FriendMsg::SendCode,
        ToSend::Invitation(_) => FriendMsg::GiveCommand,
    };
    let mut lines = Sentence::plain(canvas.text.say(heading)).lines(columns);
    lines.extend(Sentence::new(panel.to_send.text(), canvas.theme.good.bold()).lines(columns));
    if let Some(reply) = &panel.reply {
        lines.push(reply_line(&reply.text, canvas, columns));
    } else if awaits_reply && matches!(panel.to_send, ToSend::Code(_)) {
        let hint = Sentence::new(canvas.text.say(FriendMsg::PasteReply), canvas.theme.faint);
        lines.extend(hint.lines(columns));
    }
    lines.into_iter().map(Line::centered).collect()
}

/// The end of a long reply is shown, since that is where the typing is.
fn reply_line(reply: &str, canvas: &Canvas, columns: u16) -> Line<'static> {
    let typed = format!("{}_", printable(reply));
    let starts = typed.char_indices().rev().map(|(start, _)| start);
    let fitting = starts.take_while(|&start| width(&typed[start..]) <= columns);
    let start = fitting.last().unwrap_or(0);
    typed[start..].to_owned().set_style(canvas.theme.accent).bold().into()
}
