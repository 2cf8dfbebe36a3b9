//! What a friend on the network adds to a game in line mode.

use super::notices;
use crate::app::shortcut::NEW_GAME;
use crate::app::{BoardScreen, Key, News};
use crate::line::input::Input;
use crate::line::narrator::{Happened, Voice};
use crate::protocol::{Peer, Status};
use crate::record::{Invitation, Who};
use crate::text::FriendMsg;

/// Tells of a change in the connection, and at the first meeting the keys. A failure is not told
/// here, for it ends the program with an error.
pub fn tell_connection(screen: &BoardScreen, peer: &Peer, happened: &Happened, voice: &mut Voice) {
    let text = voice.text;
    if happened.has(News::Connection) && peer.is_alive() {
        let who = ("who", text.who(Who::Friend(peer.name())));
        voice.line(text.connection(peer).unwrap_or_else(|| text.fill(FriendMsg::Connected, [who])));
        if *peer.status() == Status::Waiting && !peer.invitations().is_empty() {
            voice.say(FriendMsg::GiveCommand);
            voice.lines(peer.invitations().iter().map(Invitation::command));
        }
    }
    // A described game tells its keys by itself.
    let needs_keys = happened.has(News::Met) || happened.has(News::HelpAsked);
    if needs_keys && !voice.session.is_described() {
        let range = notices::naming(screen, voice).range();
        voice.line(text.fill(FriendMsg::NetworkKeys, [("range", range.into())]));
    }
}

/// Tells what is waited for: an answer, or the chance to tell the friend the result.
pub fn tell_what_waits(screen: &BoardScreen, peer: &Peer, happened: &Happened, voice: &mut Voice) {
    if happened.has(News::Request) || happened.has(News::Uncovered) {
        let rematch_key = voice.text.key(NEW_GAME.keys[0]);
        voice.lines(voice.text.pending_question(peer, &rematch_key));
    }
    let is_news = notices::is_new_turn(happened) || happened.has(News::Connection);
    if is_news && screen.turn.is_over() && peer.is_result_stuck() {
        voice.say(FriendMsg::ResultUnheard);
    }
}

/// A script's move waits for its turn, and its yes or no for a question.
pub fn is_ready_for(screen: &BoardScreen, peer: &Peer, input: &Input) -> bool {
    if *input == Input::Key(Key::Char('q')) {
        return true;
    }
    if is_held_up(peer) {
        return false;
    }
    match input {
        Input::Key(Key::Char('y' | 'n')) => screen.question().is_some() || screen.turn.is_over(),
        Input::Key(Key::Char('0'..='9')) | Input::Text(_) => !screen.turn.is_friends(),
        Input::Key(_) => true,
    }
}

/// Whether nothing more can come of waiting for the friend.
pub fn is_finished(
    screen: &BoardScreen,
    peer: &Peer,
    has_input_ended: bool,
    voice: &Voice,
) -> bool {
    let has_left = *peer.status() == Status::Left;
    if !has_input_ended {
        return has_left && screen.turn.is_over() && !voice.has_listener();
    }
    let is_users_turn = screen.question().is_some() || !screen.turn.is_friends();
    has_left || (is_users_turn && !is_held_up(peer))
}

/// Whether this side must hear from the friend before it goes on.
fn is_held_up(peer: &Peer) -> bool {
    !peer.allows_moves() || peer.own_question().is_some()
}
