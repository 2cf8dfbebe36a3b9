//! The wait for a friend on the network.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::app::{BoardCommand, Command};
use crate::protocol::Peer;
use crate::text::FriendMsg;
use crate::ui::canvas::{Canvas, prose};
use crate::ui::layout::centred;

const WIDTH: u16 = 70;

pub fn draw(canvas: &mut Canvas, body: Rect, peer: &Peer) {
    let (text, theme, columns) = (canvas.text, canvas.theme, body.width.min(WIDTH) - 4);
    let heading = text.connection(peer).unwrap_or_default();
    let mut paragraphs = vec![prose(
        &[(heading, if peer.is_alive() { theme.accent } else { theme.bad }.bold())],
        columns,
    )];
    if !peer.invitations().is_empty() {
        let commands =
            peer.invitations().iter().map(|invitation| (invitation.command(), theme.good.bold()));
        paragraphs.extend([
            prose(&[(text.say(FriendMsg::GiveCommand), Style::new())], columns),
            prose(&Vec::from_iter(commands), columns),
            prose(&[(text.say(FriendMsg::NeedsNetwork), theme.faint)], columns),
        ]);
    }
    let mut lines =
        [vec![Line::default()], paragraphs.join(&Line::default()), vec![Line::default()]].concat();
    if lines.len() + 2 > body.height.into() {
        lines = paragraphs.concat();
    }
    let area = centred(body, Size::new(WIDTH, lines.len() as u16 + 2));
    let inside = canvas.panel(area);
    canvas.paragraph(inside, lines.into_iter().map(Line::centered));
    if !peer.invitations().is_empty() {
        canvas.clickable(area, Command::Board(BoardCommand::Share));
    }
}
