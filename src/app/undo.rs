//! Taking moves back and putting them down again.

use super::{App, Notice, board};
use crate::record::Who;

pub(super) fn undo(app: &mut App) {
    // A move that is still waiting for its turn is the user's last one.
    if let Some(spot) = app.play.typed_ahead.pop_back() {
        app.play.cursor = spot;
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
    for spot in play.record.game.rewind(ply).into_iter().rev() {
        play.undone.push_front(spot);
        play.cursor = spot;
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
    while let Some(spot) = play.undone.pop_front()
        && play.record.game.play(spot).is_ok()
        && play.turn() == Some(Who::Machine)
    {}
    board::pass_turn(app);
}
