//! The game being played, and the change from one game to the next.

use super::board::{self, BoardScreen};
use super::command::Command;
use super::crown::CardTable;
use super::keys::Keymap;
use super::launch::GameToStart;
use super::message::Message;
use super::screen::{GameScreen, Screen, Transition};
use super::session::Session;
use crate::net;
use crate::protocol::Peer;
use crate::record::{Route, Saved};
use crate::settings::Opponent;

#[derive(Clone, Debug)]
pub enum Active {
    Board(Box<BoardScreen>),
    Crown(Box<CardTable>),
}

impl Active {
    pub fn game(&self) -> &dyn GameScreen {
        match self {
            Self::Board(board) => board.as_ref(),
            Self::Crown(table) => table.as_ref(),
        }
    }

    pub(super) fn game_mut(&mut self) -> &mut dyn GameScreen {
        match self {
            Self::Board(board) => board.as_mut(),
            Self::Crown(table) => table.as_mut(),
        }
    }

    pub fn board(&self) -> Option<&BoardScreen> {
        match self {
            Self::Board(board) => Some(board),
            Self::Crown(_) => None,
        }
    }

    pub fn table(&self) -> Option<&CardTable> {
        match self {
            Self::Crown(table) => Some(table),
            Self::Board(_) => None,
        }
    }

    /// The friend, in a game across a network.
    pub fn peer(&self) -> Option<&Peer> {
        self.board()?.peer()
    }

    pub(super) fn keymap(&self, session: &Session) -> Keymap<Command> {
        match self {
            Self::Board(board) => board.keymap(session).map(Command::Board),
            Self::Crown(table) => table.keymap(session).map(Command::Table),
        }
    }

    pub(super) fn handle(&mut self, command: Command, session: &mut Session) -> Transition {
        match (self, command) {
            (Self::Board(board), Command::Board(command)) => board.handle(command, session),
            (Self::Crown(table), Command::Table(command)) => table.handle(command, session),
            // A click can be meant for a screen that has gone since the last frame.
            _ => Transition::Stay,
        }
    }

    pub(super) fn first(game: GameToStart, session: &mut Session) -> Self {
        // The first seed is always the board's, whichever game opens.
        let record = session.new_record(session.next.opponent);
        match game {
            GameToStart::Board => board::start(record, session).into(),
            other => Self::open(other, session),
        }
    }

    /// Puts another game in play, and returns what must be said about the change.
    pub(super) fn switch(&mut self, game: GameToStart, session: &mut Session) -> Option<Message> {
        if let Self::Board(board) = self
            && let GameToStart::Retry { record, ply } = &game
            && board.continues(record)
        {
            board.go_back_to(*ply, session);
            board.publish(session);
            return None;
        }
        let is_same_game =
            matches!(&game, GameToStart::Received(record, _) if record.id == self.game().id());
        let is_kept = self.game().is_under_way() && !is_same_game && !session.cannot_save;
        let caveat = game.caveat();
        self.game_mut().leave(session);
        *self = Self::open(game, session);
        caveat.or(is_kept.then_some(Message::GameKept))
    }

    fn open(game: GameToStart, session: &mut Session) -> Self {
        match game {
            GameToStart::Board if session.next.opponent == Opponent::Network => {
                board::meet(Route::Host(net::ANYWHERE, None), session).into()
            }
            GameToStart::Board => {
                let record = session.new_record(session.next.opponent);
                board::start(record, session).into()
            }
            GameToStart::Meet(route) => board::meet(route, session).into(),
            GameToStart::Received(record, arrival) => {
                board::receive(record, arrival, session).into()
            }
            GameToStart::Resume(Saved::TicTacToe(record)) => board::resume(record, session).into(),
            GameToStart::Retry { record, ply } => board::retry(record, ply, session).into(),
            GameToStart::Crown => CardTable::deal(session).into(),
            GameToStart::DailyDeal(day) => CardTable::daily(day, session).into(),
            GameToStart::Guided => CardTable::guided(session).into(),
            GameToStart::Redeal(record) => CardTable::redeal(*record, session).into(),
            GameToStart::Resume(Saved::Crown(record)) => CardTable::resume(*record, session).into(),
        }
    }
}

impl From<BoardScreen> for Active {
    fn from(board: BoardScreen) -> Self {
        Self::Board(Box::new(board))
    }
}

impl From<CardTable> for Active {
    fn from(table: CardTable) -> Self {
        Self::Crown(Box::new(table))
    }
}
