//! A list of stored games: those to continue, or those to review.

use super::{App, Command, Errand, Screen, review};
use crate::record::{Dated, Saved};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShelfKind {
    Unfinished,
    History,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelf {
    pub kind: ShelfKind,
    /// From the newest. `None` until they have been read.
    pub games: Option<Vec<Dated<Saved>>>,
    /// When they were read.
    pub now: u64,
    pub row: usize,
}

impl Shelf {
    pub fn selected(&self) -> Option<&Saved> {
        Some(&self.games.as_ref()?.get(self.row)?.item)
    }

    fn select(&mut self, row: usize) {
        self.row = row.min(self.games.as_ref().map_or(0, Vec::len).saturating_sub(1));
    }
}

pub(super) fn open(app: &mut App, kind: ShelfKind) {
    app.screens.push(Screen::Shelf(Shelf { kind, games: None, now: 0, row: 0 }));
    app.send(Errand::List(kind));
}

pub(super) fn fill(app: &mut App, kind: ShelfKind, mut games: Vec<Dated<Saved>>, now: u64) {
    games.reverse();
    if kind == ShelfKind::Unfinished {
        let in_play = app.cards.as_ref().map_or(app.play.record.id, |table| table.record.id);
        games.retain(|game| game.item.id() != in_play);
    }
    let waiting = app.screens.iter_mut().find_map(|screen| match screen {
        Screen::Shelf(shelf) if shelf.kind == kind && shelf.games.is_none() => Some(shelf),
        _ => None,
    });
    if let Some(shelf) = waiting {
        (shelf.games, shelf.now) = (Some(games), now);
    }
}

pub(super) fn obey(app: &mut App, command: Command) {
    let Some(Screen::Shelf(shelf)) = app.screens.last_mut() else { return };
    let Some(selected) = shelf.selected().cloned() else { return };
    match command {
        Command::Move(direction) => shelf.select(shelf.row.saturating_add_signed(direction.leap())),
        // The first click shows a game, and the second opens it.
        Command::Pick(row) if row != shelf.row => shelf.select(row),
        Command::Open | Command::Pick(_) => match (shelf.kind, selected) {
            (ShelfKind::History, Saved::TicTacToe(record)) => review::open(app, record),
            (_, game) => app.resume(game),
        },
        Command::Delete => {
            shelf
                .games
                .iter_mut()
                .for_each(|games| games.retain(|game| game.item.id() != selected.id()));
            shelf.select(shelf.row);
            app.send(Errand::Discard(selected.id()));
        }
        _ => {}
    }
}
