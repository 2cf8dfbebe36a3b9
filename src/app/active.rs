//! The game being played, and the change from one game to the next.

use super::board::{BoardScreen, Peer, Turn};
use super::crown::CardTable;
use super::launch::GameToStart;
use super::screen::Screen;
use super::session::Session;
use crate::net;
use crate::record::{GameId, Route, Saved};
use crate::settings::Opponent;

#[derive(Clone, Debug)]
pub enum Active {
    Board(Box<BoardScreen>),
    Crown(Box<CardTable>),
}

impl Active {
    pub fn screen(&self) -> &dyn Screen {
        match self {
            Self::Board(board) => &**board,
            Self::Crown(table) => &**table,
        }
    }

    pub(super) fn screen_mut(&mut self) -> &mut dyn Screen {
        match self {
            Self::Board(board) => &mut **board,
            Self::Crown(table) => &mut **table,
        }
    }

    pub fn board(&self) -> Option<&BoardScreen> {
        if let Self::Board(board) = self { Some(board) } else { None }
    }

    pub fn peer(&self) -> Option<&Peer> {
        self.board()?.peer.as_deref()
    }

    pub fn table(&self) -> Option<&CardTable> {
        if let Self::Crown(table) = self { Some(table) } else { None }
    }

    pub(super) fn id(&self) -> GameId {
        match self {
            Self::Board(board) => board.id,
            Self::Crown(table) => table.record.id,
        }
    }

    /// Whether a person has moved and the game goes on, so that there is something to lose.
    pub fn is_under_way(&self) -> bool {
        match self {
            Self::Board(board) => board.is_under_way(),
            Self::Crown(table) => table.is_under_way(),
        }
    }

    pub(super) fn is_opponents_turn(&self) -> bool {
        match self {
            Self::Board(board) => matches!(board.turn, Turn::Machine(..) | Turn::Friend(_)),
            Self::Crown(table) => !table.is_users_move() && !table.is_over(),
        }
    }

    /// Saves what is saved only now and then: the time on a clock.
    pub(super) fn pause(&mut self, session: &mut Session) {
        if let Self::Board(board) = self {
            board.pause(session);
        }
    }

    /// Another game of the same kind.
    pub(super) fn rematch(&self) -> GameToStart {
        match self {
            Self::Board(_) => GameToStart::Board,
            Self::Crown(_) => GameToStart::Crown,
        }
    }

    pub(super) fn first(opening: GameToStart, session: &mut Session) -> Self {
        // The first seed is always the board's, whichever game opens.
        let record = session.new_record();
        if matches!(opening, GameToStart::Board) {
            return Self::Board(BoardScreen::new(record, session).into());
        }
        Self::open(opening, session)
    }

    /// Puts another game in play, and says whether the old one is kept to be continued.
    pub(super) fn switch(&mut self, opening: GameToStart, session: &mut Session) -> bool {
        if let (Self::Board(board), GameToStart::Retry { record, ply }) = (&mut *self, &opening)
            && board.continues(record)
        {
            board.rewind(*ply, session);
            return false;
        }
        let goes_on =
            matches!(&opening, GameToStart::Received(record, _) if record.id == self.id());
        let is_kept = self.is_under_way() && !goes_on;
        match self {
            Self::Board(board) => board.leave(session),
            Self::Crown(table) => table.leave(session),
        }
        *self = Self::open(opening, session);
        is_kept
    }

    fn open(opening: GameToStart, session: &mut Session) -> Self {
        let board = match opening {
            GameToStart::Crown => return Self::Crown(CardTable::deal(session).into()),
            GameToStart::Redeal(record) => {
                return Self::Crown(CardTable::redeal(*record, session).into());
            }
            GameToStart::Guided => return Self::Crown(CardTable::guided(session).into()),
            GameToStart::Resume(Saved::Crown(record)) => {
                return Self::Crown(CardTable::resume(*record, session).into());
            }
            GameToStart::Board if session.next.opponent == Opponent::Network => {
                BoardScreen::meet(Route::Host(net::ANYWHERE, None), session)
            }
            GameToStart::Meet(route) => BoardScreen::meet(route, session),
            GameToStart::Received(record, _) => BoardScreen::resume(record, session),
            GameToStart::Board => BoardScreen::new(session.new_record(), session),
            GameToStart::Resume(Saved::TicTacToe(record)) => BoardScreen::resume(record, session),
            GameToStart::Retry { record, ply } => BoardScreen::retry(record, ply, session),
        };
        Self::Board(board.into())
    }
}
