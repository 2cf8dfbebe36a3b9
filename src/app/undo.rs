//! Taking moves back and putting them down again.

use super::{App, Notice, board};
use crate::record::Who;

pub(super) fn undo(app: &mut App) {
    // A move that is still waiting for its turn is the user's last one.
    if let Some(cell) = app.play.typed_ahead.pop_back() {
        app.play.cursor = cell;
        return;
    }
    match app.play.record.last_persons_ply() {
        Some(ply) => rewind(app, ply),
        None => app.notice = Some(Notice::NothingToUndo),
    }
}

/// Goes back to the first `ply` moves.
pub(super) fn rewind(app: &mut App, ply: usize) {
    let play = &mut app.play;
    for cell in play.record.game.rewind(ply).into_iter().rev() {
        play.undone.push_front(cell);
        play.cursor = cell;
    }
    play.typed_ahead.clear();
    play.wants_tip = false;
    play.record.helped = true;
    board::pass_turn(app);
}

/// Replays a person's move, and the machine's answer if it had given one.
pub(super) fn redo(app: &mut App) {
    let play = &mut app.play;
    let Some(&first) = play.undone.front() else {
        app.notice = Some(Notice::NothingToRedo);
        return;
    };
    play.cursor = first;
    play.wants_tip = false;
    while let Some(cell) = play.undone.pop_front()
        && play.record.game.play(cell).is_ok()
        && play.turn() == Some(Who::Machine)
    {}
    board::pass_turn(app);
}
