//! The wait for a friend on the network.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use crate::app::Session;
use crate::protocol::Peer;
use crate::record::Record;
use crate::text::FriendMsg;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{centred, take_rows};
use crate::ui::previews;
use crate::ui::sentence::Sentence;
use crate::ui::surfaces::{PANEL_EXTRA_COLUMNS, panel_height};

const WIDTH: u16 = 70;
/// The rows for a picture of the game above the panel.
const LOWEST_PICTURE: u16 = 13;
const TALLEST_PICTURE: u16 = 25;

pub fn draw(canvas: &mut Canvas, body: Rect, peer: &Peer, record: &Record, session: &Session) {
    let columns = body.width.min(WIDTH) - PANEL_EXTRA_COLUMNS;
    let paragraphs = paragraphs(canvas, peer, columns);
    let close_lines = paragraphs.concat();
    // A guest has yet to hear which game it is.
    let is_host = !peer.invitations().is_empty();
    let has_picture = is_host && panel_height(close_lines.len()) + LOWEST_PICTURE <= body.height;
    let room_for_panel = if has_picture { body.height - LOWEST_PICTURE } else { body.height };
    let mut lines = with_empty_lines_around(&paragraphs);
    if panel_height(lines.len()) > room_for_panel {
        lines = close_lines;
    }

    let height = panel_height(lines.len());
    let picture_height = if has_picture { TALLEST_PICTURE.min(body.height - height) } else { 0 };
    let mut area = centred(body, Size::new(WIDTH, picture_height + height));
    if has_picture {
        let room = take_rows(&mut area, picture_height);
        previews::of_board(canvas, room, record.game.rules(), record.sides, session);
    }
    let inside = canvas.panel(area);
    canvas.paragraph(inside, lines.into_iter().map(Line::centered));
    canvas.drawn.has_text_to_select = is_host;
}

/// The state of the connection, and for a host the commands with which the friend can join.
fn paragraphs(canvas: &Canvas, peer: &Peer, columns: u16) -> Vec<Vec<Line<'static>>> {
    let text = canvas.text;
    let theme = canvas.theme;
    let ink = if peer.is_alive() { theme.accent } else { theme.bad };
    let heading = Sentence::new(text.connection(peer).unwrap_or_default(), ink.bold());
    if peer.invitations().is_empty() {
        return vec![heading.lines(columns)];
    }
    let mut commands = Vec::new();
    for invitation in peer.invitations() {
        commands.extend(Sentence::new(invitation.command(), theme.good.bold()).lines(columns));
    }
    vec![
        heading.lines(columns),
        Sentence::plain(text.say(FriendMsg::GiveCommand)).lines(columns),
        commands,
        Sentence::new(text.say(FriendMsg::NeedsNetwork), theme.faint).lines(columns),
    ]
}

fn with_empty_lines_around(paragraphs: &[Vec<Line<'static>>]) -> Vec<Line<'static>> {
    let mut lines = vec![Line::default()];
    for paragraph in paragraphs {
        lines.extend_from_slice(paragraph);
        lines.push(Line::default());
    }
    lines
}
