//! The menu's page of stored games: first those to continue, then those to review.

use crate::app::command::Command;
use crate::app::effect::StoreRequest;
use crate::app::key::Key::Char;
use crate::app::keymap::{
    BACK, Binding, CONFIRM, EXPORT, HELP, Keymap, NEXT_PAGE, PREVIOUS_PAGE, QUIT, bind,
};
use crate::app::launch::GameToStart;
use crate::app::message::Message;
use crate::app::query::{Reply, Ticket};
use crate::app::repeat::Press;
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::session::Session;
use crate::record::{Dated, GameId, Saved};

const ANALYSE: Binding = bind(&[Char('a')], Command::Analyse);
const ON_UNFINISHED: &[Binding] = &[
    bind(CONFIRM.keys, Command::Continue),
    bind(&[Char('x')], Command::Delete),
    ANALYSE,
    EXPORT,
    NEXT_PAGE,
    PREVIOUS_PAGE,
    BACK,
    HELP,
    QUIT,
];
const ON_FINISHED: &[Binding] = &[
    bind(CONFIRM.keys, Command::Review),
    ANALYSE,
    EXPORT,
    NEXT_PAGE,
    PREVIOUS_PAGE,
    BACK,
    HELP,
    QUIT,
];

#[derive(Clone, Debug)]
pub struct GameList {
    /// The unfinished games and then the finished ones, each from the newest. `None` until they
    /// have been read.
    pub games: Option<Vec<Dated<Saved>>>,
    /// When they were read.
    pub now: u64,
    pub row: usize,
    /// The game being played, which is not one to continue.
    in_play: GameId,
    ticket: Option<Ticket>,
    /// The game that the next press of the same key deletes.
    to_delete: Option<GameId>,
}

impl GameList {
    pub(super) fn new(in_play: GameId) -> Self {
        Self { games: None, now: 0, row: 0, in_play, ticket: None, to_delete: None }
    }

    pub(super) fn load(&mut self, session: &mut Session) {
        self.ticket.get_or_insert_with(|| session.load(StoreRequest::Games));
    }

    pub fn selected(&self) -> Option<&Saved> {
        Some(&self.games.as_ref()?.get(self.row)?.item)
    }

    fn select(&mut self, row: usize) {
        self.row = row.min(self.games.as_ref().map_or(0, Vec::len).saturating_sub(1));
    }

    fn remove_unfinished(&mut self, id: GameId) {
        if let Some(games) = &mut self.games {
            games.retain(|game| game.item.is_over() || game.item.id() != id);
        }
        self.select(self.row);
    }
}

impl Screen for GameList {
    fn keymap(&self, _: &Session) -> Keymap {
        let is_finished = self.selected().is_some_and(Saved::is_over);
        Keymap::with_arrows(if is_finished { ON_FINISHED } else { ON_UNFINISHED })
    }

    fn handle(&mut self, command: Command, session: &mut Session) -> Transition {
        let to_delete = self.to_delete.take();
        match (command, self.selected().cloned()) {
            (Command::Back, _) => return Transition::Close,
            (Command::Move(direction), _) => {
                self.select(self.row.saturating_add_signed(direction.rows()));
            }
            (Command::Scroll(scroll), _) => self.select(scroll.of_cursor(self.row, usize::MAX)),
            // The first click shows a game, and the second opens it.
            (Command::Pick(row), _) if row != self.row => self.select(row),
            (Command::Continue | Command::Review | Command::Pick(_), Some(game)) => {
                return match (game.is_over(), game) {
                    (true, Saved::TicTacToe(record)) => {
                        Transition::Open(Destination::Review(record))
                    }
                    (_, game) => Transition::Play(GameToStart::Resume(game)),
                };
            }
            (Command::Analyse, Some(Saved::TicTacToe(record))) => {
                return Transition::Open(Destination::Analysis {
                    sheet: (&record).into(),
                    is_home: false,
                });
            }
            (Command::Export, Some(Saved::TicTacToe(record))) => {
                session.store(StoreRequest::Export((&record).into()))
            }
            (Command::Delete, Some(game)) => {
                if to_delete != Some(game.id()) || session.press != Press::Fresh {
                    self.to_delete = Some(game.id());
                    return Transition::Say(Message::AgainToDelete);
                }
                self.remove_unfinished(game.id());
                session.store(StoreRequest::Discard(game.id()));
            }
            _ => {}
        }
        Transition::Stay
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        self.ticket == Some(ticket)
    }

    fn receive(&mut self, reply: Reply, _: &mut Session) -> Transition {
        if let Reply::Games { games, now } = reply {
            (self.games, self.now) = (Some(games), now);
            self.remove_unfinished(self.in_play);
        }
        Transition::Stay
    }
}
