//! The reducer of the game screen.

use super::{
    App, Command, Direction, Effect, Menu, Notice, Play, Question, Screen, Seats, Ticket, Who,
};
use crate::rng;
use crate::tictactoe::{Cell, Player};

pub(super) fn obey(app: &mut App, command: Command) {
    match command {
        Command::Place(cell) => place(app, cell),
        Command::Confirm => place(app, app.play.cursor),
        Command::Move(direction) => app.play.cursor = beside(app.play.cursor, direction),
        Command::ToggleKeys => app.show_keys = !app.show_keys,
        Command::Menu => app.screens.push(Screen::Menu(Menu::open(app))),
        _ => {}
    }
}

pub(super) fn new_game(app: &mut App) {
    let user = app.opener.side_of_user(app.play.seats.user());
    new_game_as(app, user);
}

pub(super) fn new_game_as(app: &mut App, user: Player) {
    let seats = Seats::new(app.opponent, app.settings.level, user);
    app.play = Play::new(seats, rng::branch(app.seed, app.games_begun));
    app.games_begun += 1;
    app.screens.clear();
    pass_turn(app);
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
    play.typed_ahead.push_back(cell);
    play_typed_moves(app);
}

pub(super) fn machine_moved(app: &mut App, ticket: Ticket, cell: Cell) {
    let is_awaited = app.play.awaited.take_if(|awaited| *awaited == ticket).is_some();
    if is_awaited && app.play.game.play(cell).is_ok() {
        pass_turn(app);
        play_typed_moves(app);
    }
}

/// Plays the waiting moves for as long as it is a person's turn.
fn play_typed_moves(app: &mut App) {
    while app.play.turn() != Some(Who::Machine)
        && let Some(cell) = app.play.typed_ahead.pop_front()
    {
        match app.play.game.play(cell) {
            Ok(()) => pass_turn(app),
            // The machine got there first. A later key has already cleared that error.
            Err(_) if !app.play.typed_ahead.is_empty() => {}
            Err(_) => app.notice = Some(Notice::WrongPosition),
        }
    }
}

/// Does what a new position calls for: counts the result, or asks the machine for its move.
pub(super) fn pass_turn(app: &mut App) {
    let play = &mut app.play;
    let board = play.board();
    if let Some(outcome) = board.outcome() {
        play.typed_ahead.clear();
        app.tally.count(play.seats, outcome);
    } else if let Seats::Machine { level, .. } = play.seats
        && play.turn() == Some(Who::Machine)
    {
        app.last_ticket = app.last_ticket.next();
        play.awaited = Some(app.last_ticket);
        let question = Question { ticket: app.last_ticket, board, level, seed: play.seed };
        app.effects.push(Effect::Think { question, pause: app.settings.delay });
    }
}
