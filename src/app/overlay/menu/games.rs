//! The menu's page of stored games: first those to continue, then those to review.

use crate::app::effect::StoreRequest;
use crate::app::keys::shortcut::{CONFIRM, CONTINUE, DELETE, EXPORT, NEXT, PREVIOUS, REVIEW};
use crate::app::keys::{Key, Keymap, Navigation, Shortcut};
use crate::app::launch::GameToStart;
use crate::app::message::Message;
use crate::app::news::News;
use crate::app::query::{Reply, Ticket};
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::session::Session;
use crate::interchange::ScoreSheet;
use crate::record::{Dated, GameId, Saved};

const ANALYSE: Shortcut = Shortcut::new("analyse", &[Key::Char('a')]).in_bar(2);
/// Line mode reads out this many games at a time, so that each has a digit.
const GAMES_AT_A_TIME: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GamesCommand {
    Navigate(Navigation),
    Select(usize),
    /// Continues the game in this row, or reviews it if it is finished.
    Open(usize),
    /// A click on a row. The first shows its game, and the second opens it.
    Click(usize),
    Analyse,
    Export,
    Delete,
}

#[derive(Clone, Debug)]
pub struct GameList {
    /// The unfinished games and then the finished ones, each from the newest, once they have been
    /// read.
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
        if self.ticket.is_none() {
            self.ticket = Some(session.load(StoreRequest::Games));
        }
    }

    pub fn selected(&self) -> Option<&Saved> {
        self.rows().get(self.row).map(|game| &game.item)
    }

    /// The games that line mode reads out, from the cursor on, each with its key.
    pub fn with_digits(&self) -> impl Iterator<Item = (char, &Dated<Saved>)> {
        ('1'..='9').zip(&self.rows()[self.row..])
    }

    /// Whether there are more games than those.
    pub fn has_more_to_read(&self) -> bool {
        self.row + GAMES_AT_A_TIME < self.rows().len()
    }

    fn rows(&self) -> &[Dated<Saved>] {
        self.games.as_deref().unwrap_or_default()
    }

    fn select(&mut self, row: usize) {
        self.row = row.min(self.rows().len().saturating_sub(1));
    }

    fn remove_unfinished(&mut self, id: GameId) {
        if let Some(games) = &mut self.games {
            games.retain(|game| !game.item.can_be_continued() || game.item.id() != id);
        }
        self.select(self.row);
    }

    fn open(&self, row: usize) -> Transition {
        let Some(game) = self.rows().get(row) else { return Transition::Stay };
        match &game.item {
            Saved::TicTacToe(record) if !record.can_be_continued() => {
                Transition::Open(Destination::Review(record.clone()))
            }
            Saved::Crown(record) if game.item.is_over() => {
                Transition::Open(Destination::CardReview(record.clone()))
            }
            unfinished => Transition::Play(GameToStart::Resume(unfinished.clone())),
        }
    }

    /// The record of the game under the cursor, if that is played on a board.
    fn sheet(&self) -> Option<ScoreSheet> {
        let game = self.rows().get(self.row)?;
        match &game.item {
            Saved::TicTacToe(record) => Some(ScoreSheet::of_own_game(record, Some(game.time))),
            Saved::Crown(_) => None,
        }
    }

    /// The first press asks for a second. `confirmed` is the game that the last command asked about.
    fn delete(&mut self, confirmed: Option<GameId>, session: &mut Session) -> Transition {
        let Some(id) = self.selected().map(Saved::id) else { return Transition::Stay };
        if confirmed != Some(id) {
            self.to_delete = Some(id);
            session.guard.await_release();
            return Transition::Say(Message::AgainToDelete);
        }
        self.remove_unfinished(id);
        session.store(StoreRequest::Discard(id));
        Transition::Stay
    }

    fn keys_in_line_mode(&self) -> Keymap<GamesCommand> {
        let mut keymap = Keymap::new();
        for (offset, (digit, _)) in self.with_digits().enumerate() {
            keymap.bind_row(digit, GamesCommand::Open(self.row + offset));
        }
        let next = if self.has_more_to_read() { self.row + GAMES_AT_A_TIME } else { self.row };
        keymap.bind(NEXT, GamesCommand::Select(next));
        keymap.bind(PREVIOUS, GamesCommand::Select(self.row.saturating_sub(GAMES_AT_A_TIME)));
        keymap
    }
}

impl Screen for GameList {
    type Command = GamesCommand;

    fn keymap(&self, session: &Session) -> Keymap<GamesCommand> {
        if !session.is_full_screen() {
            return self.keys_in_line_mode();
        }
        let selected = self.selected();
        let mut keymap = Keymap::with_arrows(GamesCommand::Navigate);
        if selected.is_some_and(|game| !game.can_be_continued()) {
            keymap.bind(REVIEW.on(CONFIRM.keys), GamesCommand::Open(self.row));
        } else {
            keymap.bind(CONTINUE, GamesCommand::Open(self.row)).offer_if(selected.is_some());
            keymap.bind(DELETE, GamesCommand::Delete).offer_if(selected.is_some());
        }
        let is_on_a_board = matches!(selected, Some(Saved::TicTacToe(_)));
        keymap.bind(ANALYSE, GamesCommand::Analyse).offer_if(is_on_a_board);
        keymap.bind(EXPORT, GamesCommand::Export).offer_if(is_on_a_board);
        keymap
    }

    fn handle(&mut self, command: GamesCommand, session: &mut Session) -> Transition {
        let to_delete = self.to_delete.take();
        match command {
            GamesCommand::Navigate(Navigation::Step(direction)) => {
                self.select(self.row.saturating_add_signed(direction.rows()));
            }
            GamesCommand::Navigate(Navigation::Scroll(scroll)) => {
                self.select(scroll.of_cursor(self.row, usize::MAX));
            }
            GamesCommand::Select(row) => {
                self.select(row);
                session.announce(News::Stepped);
            }
            GamesCommand::Click(row) if row != self.row => self.select(row),
            GamesCommand::Click(row) | GamesCommand::Open(row) => return self.open(row),
            GamesCommand::Analyse => {
                if let Some(sheet) = self.sheet() {
                    return Transition::Open(Destination::Analysis {
                        sheet: Box::new(sheet),
                        is_home: false,
                    });
                }
            }
            GamesCommand::Export => {
                if let Some(sheet) = self.sheet() {
                    session.store(StoreRequest::Export(sheet));
                }
            }
            GamesCommand::Delete => return self.delete(to_delete, session),
        }
        Transition::Stay
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        self.ticket == Some(ticket)
    }

    fn receive(&mut self, reply: Reply, session: &mut Session) -> Transition {
        if let Reply::Games { games, now } = reply {
            self.games = Some(games);
            self.now = now;
            self.remove_unfinished(self.in_play);
            session.announce(News::Loaded);
        }
        Transition::Stay
    }
}
