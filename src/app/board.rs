//! The reducer of the game screen.

use super::{
    App, Command, Direction, Effect, Errand, Menu, MenuKind, Notice, Play, Query, Screen, Ticket,
    crown, review, undo,
};
use crate::record::{Ended, Record, Saved, Seats, Who};
use crate::settings::Opponent;
use crate::tictactoe::{Cell, Player};

pub(super) fn obey(app: &mut App, command: Command) {
    match command {
        Command::Place(cell) => place(app, cell),
        Command::Confirm => place(app, app.play.cursor),
        Command::Move(direction) => app.play.cursor = beside(app.play.cursor, direction),
        Command::ToggleKeys => app.show_keys = !app.show_keys,
        Command::Menu => app.screens.push(Screen::Menu(Menu::open(app, MenuKind::Board))),
        Command::Undo => undo::undo(app),
        Command::Redo => undo::redo(app),
        Command::Tip | Command::Values if app.play.turn().is_none() => {
            app.notice = Some(Notice::GameIsOver);
        }
        Command::Tip => {
            app.play.wants_tip = true;
            note_help(app);
        }
        Command::Values => {
            app.play.wants_values = !app.play.wants_values;
            note_help(app);
        }
        Command::Review if app.play.moves().is_empty() => {
            app.notice = Some(Notice::NothingToReview)
        }
        Command::Review => review::open(app, app.play.record.clone()),
        _ => {}
    }
}

pub(super) fn new_game(app: &mut App) {
    let user = app.opener.side_of_user(app.play.record.seats.user());
    new_game_as(app, user);
}

pub(super) fn new_game_as(app: &mut App, user: Player) {
    let seats = Seats::new(app.opponent, app.settings.level, user);
    let record = Record::new(app.new_id(), seats, app.new_seed());
    switch_to(app, record);
}

pub(super) fn resume(app: &mut App, record: Record) {
    let (old, new) = (record.id, app.new_id());
    app.opponent =
        if record.seats == Seats::TwoPeople { Opponent::Person } else { Opponent::Machine };
    switch_to(app, Record { id: new, ..record });
    app.send(Errand::Supersede { old, new });
}

/// Puts another game on the board. The one that was there stays stored if it is worth continuing.
pub(super) fn switch_to(app: &mut App, record: Record) {
    crown::leave(app);
    let left = std::mem::replace(&mut app.play, Play::new(record));
    if left.is_under_way() {
        app.say_game_is_kept();
    } else if left.turn().is_some() && !left.moves().is_empty() {
        app.send(Errand::Discard(left.record.id));
    }
    app.screens.clear();
    pass_turn(app);
}

pub(super) fn note_help(app: &mut App) {
    if !app.play.record.helped && app.play.turn().is_some() {
        app.play.record.helped = true;
        save(app);
    }
}

/// The neighbouring cell, or the same one at the edge of the board.
fn beside(cell: Cell, direction: Direction) -> Cell {
    let row = cell.row().saturating_add_signed(direction.rows());
    let column = cell.column().saturating_add_signed(direction.columns());
    Cell::at(row, column).unwrap_or(cell)
}

fn place(app: &mut App, cell: Cell) {
    let play = &mut app.play;
    if play.turn().is_none() {
        return;
    }
    // A cell that is already waiting will be taken by one side or the other before this move.
    if play.board().mark(cell).is_some() || play.typed_ahead.contains(&cell) {
        app.notice = Some(Notice::WrongPosition);
        return;
    }
    play.cursor = cell;
    play.wants_tip = false;
    play.undone.clear();
    play.typed_ahead.push_back(cell);
    play_typed_moves(app);
}

pub(super) fn machine_moved(app: &mut App, ticket: Ticket, cell: Cell) {
    if app.play.awaited == Some(ticket) && app.play.record.game.play(cell).is_ok() {
        pass_turn(app);
        play_typed_moves(app);
    }
}

/// Plays the waiting moves for as long as it is a person's turn.
fn play_typed_moves(app: &mut App) {
    while app.play.is_persons_turn()
        && let Some(cell) = app.play.typed_ahead.pop_front()
    {
        match app.play.record.game.play(cell) {
            Ok(()) => pass_turn(app),
            // The machine got there first. A later key has already cleared that error.
            Err(_) if !app.play.typed_ahead.is_empty() => {}
            Err(_) => app.notice = Some(Notice::WrongPosition),
        }
    }
}

/// Does what a new position calls for: records the result, or saves and goes on.
pub(super) fn pass_turn(app: &mut App) {
    app.play.awaited = None;
    match app.play.record.finished() {
        Some(finished) => {
            app.play.typed_ahead.clear();
            app.tally.count(&finished);
            app.send(Errand::Record(Ended::TicTacToe(finished)));
        }
        None => {
            save(app);
            ask_machine(app);
        }
    }
}

fn save(app: &mut App) {
    let record = &app.play.record;
    let is_empty = record.game.moves().is_empty();
    app.send(if is_empty {
        Errand::Discard(record.id)
    } else {
        Errand::Save(Saved::TicTacToe(record.clone()))
    });
}

/// Asks for the machine's move, if it is the machine's turn.
pub(super) fn ask_machine(app: &mut App) {
    if let (Some(Who::Machine), Some(level)) = (app.play.turn(), app.play.record.seats.level()) {
        let ticket = app.new_ticket();
        app.play.awaited = Some(ticket);
        let query =
            Query::Board { ticket, board: app.play.board(), level, seed: app.play.record.seed };
        app.effects.push(Effect::Think { query, pause: app.settings.delay });
    }
}
