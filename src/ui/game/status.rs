//! What the status bar says during a game.

use ratatui::style::{Styled, Stylize};
use ratatui::text::Line;

use crate::app::board::DRAW;
use crate::app::{BoardScreen, Screen, Session, Turn};
use crate::protocol::Peer;
use crate::text::{FriendMsg, Msg};
use crate::ui::canvas::Canvas;
use crate::ui::{help, share};

/// The most pressing thing that there is to say, or `None` if the row is taken.
pub fn line(canvas: &Canvas, screen: &BoardScreen, session: &Session) -> Option<Line<'static>> {
    // While the keys answer a question, a label that was half typed must not hide it.
    let is_asking = screen.question().is_some() && screen.picker.prompt().is_none();
    if !is_asking && let Some(typing) = screen.picker.status(canvas, session) {
        return Some(typing);
    }
    if let Some(question) = screen.question() {
        let words = canvas.text.board_question(question, |player| screen.record.who(player));
        return Some(words.set_style(canvas.theme.accent).bold().into());
    }
    if let Some(peer) = screen.lobby() {
        if peer.invitations().is_empty() {
            return Some(Line::default());
        }
        return Some(share::how_to_copy(canvas, &screen.keymap(session)));
    }
    if let Some(peer) = screen.peer()
        && !screen.turn.is_over()
    {
        return news_of_friend(canvas, peer).or_else(|| whose_turn(canvas, screen));
    }
    if screen.coach.sees_no_winner() {
        return Some(advice_to_draw(canvas, screen, session));
    }
    whose_turn(canvas, screen)
}

/// Trouble with the connection, or else a question that has not been answered.
fn news_of_friend(canvas: &Canvas, peer: &Peer) -> Option<Line<'static>> {
    if let Some(trouble) = canvas.text.connection(peer) {
        return Some(trouble.set_style(canvas.theme.bad).bold().into());
    }
    let question = canvas.text.own_question(peer)?;
    Some(question.set_style(canvas.theme.accent).into())
}

/// Says that nobody can win, and which key ends the game as a draw.
fn advice_to_draw(canvas: &Canvas, screen: &BoardScreen, session: &Session) -> Line<'static> {
    let key = help::first_key(canvas, &screen.keymap(session), DRAW);
    let words = canvas.text.fill(Msg::NobodyCanWin, [("key", key.into())]);
    words.set_style(canvas.theme.accent).into()
}

fn whose_turn(canvas: &Canvas, screen: &BoardScreen) -> Option<Line<'static>> {
    let words = match screen.turn {
        // The buttons of Swap2 or the banner have taken the row.
        Turn::Choosing(_) | Turn::Over(_) => return None,
        Turn::Friend(_) if screen.is_by_message() => canvas.text.say(FriendMsg::AwaitingCode),
        Turn::Keyboard(player) | Turn::Friend(player) | Turn::Machine(player, _) => {
            canvas.text.turn(screen.record.who(player))
        }
    };
    Some(words.into())
}
