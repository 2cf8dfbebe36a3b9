//! The ways of picking a cell: the cursor, digits, and a typed label.

use super::{App, Command, Direction, Notice, board};
use crate::tictactoe::{Cell, Position, Refusal, Rules, Spot, ultimate};

/// As in `t20`.
const LONGEST_LABEL: usize = 3;

/// Moves the cursor, which stops at the edge of the board.
pub(super) fn move_cursor(app: &mut App, direction: Direction) {
    let play = &mut app.play;
    let (column, row) = play.rules().place(play.cursor);
    let beside = play.rules().spot(
        column.saturating_add_signed(direction.columns()),
        row.saturating_add_signed(direction.rows()),
    );
    play.cursor = beside.unwrap_or(play.cursor);
    play.chosen_board = None;
}

pub(super) fn digit(app: &mut App, digit: Cell) {
    let play = &mut app.play;
    match (play.position(), play.board_for_digits()) {
        _ if play.rules().is_three_by_three() => place(app, digit.into()),
        (Position::Grid(_), _) => app.notice = Some(Notice::WrongInput),
        _ if play.turn().is_none() => {}
        _ if !play.is_persons_turn() => app.notice = Some(Notice::MachineIsThinking),
        (_, Some(board)) => place(app, ultimate::join(board, digit.index())),
        (position, None) => {
            match position
                .legal_moves()
                .into_iter()
                .find(|&spot| ultimate::split(spot).0 == digit.index())
            {
                Some(first) => (play.chosen_board, play.cursor) = (Some(digit.index()), first),
                None => app.notice = Some(Notice::WrongBoard),
            }
        }
    }
}

pub(super) fn obey_in_prompt(app: &mut App, command: Command) {
    let Some(mut label) = app.play.prompt.take() else { return };
    match command {
        Command::Type(character) if label.len() < LONGEST_LABEL => label.push(character),
        Command::Type(_) => app.notice = Some(Notice::WrongInput),
        Command::Erase => label.truncate(label.len().saturating_sub(1)),
        Command::Confirm if !label.is_empty() => return place_labelled(app, &label),
        Command::Place(spot) => return place(app, spot),
        _ => return,
    }
    let play = &mut app.play;
    play.cursor =
        play.rules().spot_labelled(&label, app.settings.keys.digits()).unwrap_or(play.cursor);
    play.prompt = Some(label);
}

pub(super) fn place_labelled(app: &mut App, label: &str) {
    match app.play.rules().spot_labelled(label, app.settings.keys.digits()) {
        Some(spot) => place(app, spot),
        None => app.notice = Some(Notice::WrongInput),
    }
}

pub(super) fn place(app: &mut App, spot: Spot) {
    let play = &mut app.play;
    // A cell that is already waiting will be taken by one side or the other before this move.
    let is_taken = play.position().mark(spot).is_some() || play.typed_ahead.contains(&spot);
    let refusal = match play.position().after(spot) {
        Err(Refusal::GameOver) => return,
        _ if is_taken => Some(Notice::WrongPosition),
        // Only on the classic board is a move worth making without having seen the answer.
        _ if !play.is_persons_turn() && play.rules() != Rules::CLASSIC => {
            play.cursor = spot;
            Some(Notice::MachineIsThinking)
        }
        Err(_) => Some(Notice::WrongBoard),
        Ok(_) => None,
    };
    if refusal.is_some() {
        return app.notice = refusal;
    }
    play.cursor = spot;
    play.wants_tip = false;
    play.undone.clear();
    play.typed_ahead.push_back(spot);
    play_typed_moves(app);
}

/// Plays the waiting moves for as long as it is a person's turn.
pub(super) fn play_typed_moves(app: &mut App) {
    while app.play.is_persons_turn()
        && let Some(spot) = app.play.typed_ahead.pop_front()
    {
        match app.play.record.game.play(spot) {
            Ok(()) => board::pass_turn(app),
            // The machine got there first. A later key has already cleared that error.
            Err(_) if !app.play.typed_ahead.is_empty() => {}
            Err(_) => app.notice = Some(Notice::WrongPosition),
        }
    }
}

/// In Ultimate, brings the cursor into a board that can be played in.
pub(super) fn follow_the_play(app: &mut App) {
    let play = &mut app.play;
    play.chosen_board = None;
    if let (Position::Ultimate(position), true) = (play.position(), play.is_persons_turn())
        && !position.allowed_boards().any(|board| board == ultimate::split(play.cursor).0)
    {
        let is_central = |spot: &Spot| ultimate::split(*spot).1 == Cell::CENTRE.index();
        let moves: Vec<Spot> = position.legal_moves().collect();
        play.cursor = moves
            .iter()
            .copied()
            .find(is_central)
            .or(moves.first().copied())
            .unwrap_or(play.cursor);
    }
}
