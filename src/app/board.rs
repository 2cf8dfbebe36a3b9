//! The reducer of the game screen.

use super::{
    App, Command, Effect, Errand, FrontEnd, Lane, Menu, MenuKind, Notice, Play, Query, Screen,
    Ticket, crown, placing, review, undo,
};
use crate::record::{Finished, Record, Saved, Seats, Who};
use crate::settings::Opponent;
use crate::tictactoe::advisor::Analysis;
use crate::tictactoe::{Player, Spot};

pub(super) fn obey(app: &mut App, command: Command) {
    match command {
        Command::Place(spot) => placing::place(app, spot),
        Command::Digit(digit) => placing::digit(app, digit),
        Command::Confirm => placing::place(app, app.play.cursor),
        Command::Move(direction) => placing::move_cursor(app, direction),
        Command::Prompt => app.play.prompt = app.play.turn().map(|_| String::new()),
        Command::Menu if app.play.chosen_board.is_some() => app.play.chosen_board = None,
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
            ask_coach(app);
        }
        Command::Values => {
            // Read aloud, the values are told once and so are never switched off by the same key.
            app.play.wants_values = !app.play.wants_values || app.front_end != FrontEnd::FullScreen;
            note_help(app);
            ask_coach(app);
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
    let record = Record::new(app.new_id(), app.rules, seats, app.new_seed());
    switch_to(app, record);
}

pub(super) fn resume(app: &mut App, record: Record) {
    let (old, new) = (record.id, app.new_id());
    app.rules = record.game.rules();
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

pub(super) fn machine_moved(app: &mut App, ticket: Ticket, spot: Spot) {
    if app.play.awaited.take_if(|awaited| *awaited == ticket).is_some()
        && app.play.record.game.play(spot).is_ok()
    {
        app.notice.take_if(|notice| *notice == Notice::MachineIsThinking);
        pass_turn(app);
        placing::play_typed_moves(app);
    }
}

pub(super) fn advised(app: &mut App, ticket: Ticket, analysis: Analysis) {
    let play = &mut app.play;
    if play.consulting.take_if(|consulting| *consulting == ticket).is_some() {
        play.analysis = Some(analysis);
        ask_coach(app);
    }
}

/// Gets the coach's view of the position, if it is wanted and not yet had.
fn ask_coach(app: &mut App) {
    let play = &mut app.play;
    // Enter then takes the tip. On a larger board its cell could otherwise be out of sight.
    if let Some(analysis) = play.tip() {
        play.cursor = analysis.tip.spot;
    }
    if (play.wants_tip || play.wants_values)
        && play.is_persons_turn()
        && play.analysis.is_none()
        && play.consulting.is_none()
    {
        let ticket = app.new_ticket();
        app.play.consulting = Some(ticket);
        app.consult(Query::Analysis {
            ticket,
            position: app.play.position().clone(),
            effort: app.effort,
        });
    }
}

/// Drops whatever the machine or the coach is working on.
pub(super) fn call_off(app: &mut App) {
    (app.play.awaited, app.play.consulting) = (None, None);
    app.effects.push(Effect::CallOff(Lane::Play));
}

/// Does what a new position calls for: records the result, or saves and goes on.
pub(super) fn pass_turn(app: &mut App) {
    call_off(app);
    app.play.analysis = None;
    app.play.wants_values &= app.front_end == FrontEnd::FullScreen;
    placing::follow_the_play(app);
    match app.play.record.summary() {
        Some(finished) => {
            app.play.typed_ahead.clear();
            app.tally.count(&finished);
            app.send(Errand::Record(Finished::TicTacToe(finished)));
        }
        None => {
            save(app);
            ask_machine(app);
            ask_coach(app);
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
        let query = Query::Move {
            ticket,
            position: app.play.position().clone(),
            level,
            seed: app.play.record.seed,
            effort: app.effort,
        };
        app.effects.push(Effect::Think { query, pause: app.settings.delay });
    }
}
