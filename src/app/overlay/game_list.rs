//! A list of stored games: those to continue, or those to review.

use crate::app::command::Command;
use crate::app::effect::{ListKind, StoreRequest};
use crate::app::key::Key::Char;
use crate::app::keymap::{BACK, Binding, CONFIRM, HELP, Keymap, NEW_GAME, QUIT, bind};
use crate::app::launch::Opening;
use crate::app::query::{Reply, Ticket};
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::session::Session;
use crate::record::{Dated, GameId, Saved};

const OPEN: Binding = bind(CONFIRM.keys, Command::Open);
const UNFINISHED: &[Binding] =
    &[OPEN, bind(&[Char('x')], Command::Delete), NEW_GAME, BACK, HELP, QUIT];
const HISTORY: &[Binding] = &[OPEN, NEW_GAME, BACK, HELP, QUIT];

#[derive(Clone, Debug)]
pub struct GameList {
    pub kind: ListKind,
    /// From the newest. `None` until they have been read.
    pub games: Option<Vec<Dated<Saved>>>,
    /// When they were read.
    pub now: u64,
    pub row: usize,
    /// The game being played, which is not one to continue.
    in_play: GameId,
    ticket: Ticket,
}

impl GameList {
    pub(super) fn new(kind: ListKind, in_play: GameId, session: &mut Session) -> Self {
        let ticket = session.load(|ticket| StoreRequest::List(ticket, kind));
        Self { kind, games: None, now: 0, row: 0, in_play, ticket }
    }

    pub fn selected(&self) -> Option<&Saved> {
        Some(&self.games.as_ref()?.get(self.row)?.item)
    }

    fn select(&mut self, row: usize) {
        self.row = row.min(self.games.as_ref().map_or(0, Vec::len).saturating_sub(1));
    }

    fn remove(&mut self, id: GameId) {
        self.games.iter_mut().for_each(|games| games.retain(|game| game.item.id() != id));
        self.select(self.row);
    }
}

impl Screen for GameList {
    fn keymap(&self, _: &Session) -> Keymap {
        Keymap::with_arrows(match self.kind {
            ListKind::Unfinished => UNFINISHED,
            ListKind::History => HISTORY,
        })
    }

    fn handle(&mut self, command: Command, session: &mut Session) -> Transition {
        match (command, self.selected().cloned()) {
            (Command::Back, _) => return Transition::Close,
            (Command::Move(direction), _) => {
                self.select(self.row.saturating_add_signed(direction.leap()));
            }
            // The first click shows a game, and the second opens it.
            (Command::Pick(row), _) if row != self.row => self.select(row),
            (Command::Open | Command::Pick(_), Some(game)) => {
                return match (self.kind, game) {
                    (ListKind::History, Saved::TicTacToe(record)) => {
                        Transition::Open(Destination::Review(record))
                    }
                    (_, game) => Transition::Play(Opening::Resume(game)),
                };
            }
            (Command::Delete, Some(game)) => {
                self.remove(game.id());
                session.store(StoreRequest::Discard(game.id()));
            }
            _ => {}
        }
        Transition::Stay
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        self.ticket == ticket
    }

    fn receive(&mut self, reply: Reply, _: &mut Session) -> Transition {
        if let Reply::Games { mut games, now } = reply {
            games.reverse();
            (self.games, self.now) = (Some(games), now);
        }
        if self.kind == ListKind::Unfinished {
            self.remove(self.in_play);
        }
        Transition::Stay
    }
}
