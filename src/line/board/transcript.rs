//! Line mode's fixed format: each key, then the error or the board.

use super::notices;
use crate::app::{BoardScreen, GameChange, News};
use crate::line::input::Input;
use crate::line::narrator::{Happened, Voice};
use crate::record::Who;
use crate::text::{self, printable};

pub fn narrate(screen: &BoardScreen, happened: &Happened, voice: &mut Voice) {
    let is_new_game = happened.has(News::Opened);
    if !is_new_game {
        echo(happened, voice);
    }
    voice.message(happened);
    voice.lines(notices::question(screen, voice));

    let change = notices::change(happened);
    // A new game has a board to show only if it is being continued.
    let has_new_marks = if is_new_game {
        screen.has_marks()
    } else {
        change.is_some_and(|change| change != GameChange::Result)
    };
    if has_new_marks {
        let is_opponents_move =
            happened.input.is_none() && matches!(change, Some(GameChange::Played { .. }));
        if is_new_game || is_opponents_move {
            name_last_move(screen, voice);
        }
        show_board(screen, voice);
        notices::tell_danger(screen, voice);
    } else if happened.has(News::BoardAsked) {
        show_board(screen, voice);
    }

    if notices::is_new_turn(happened) {
        if notices::owners(screen).has_friend() && screen.turn.is_at_keyboard() {
            voice.line(voice.text.turn(Who::User));
        }
        notices::tell_before_acting(screen, voice);
        notices::tell_result(screen, voice);
    }
}

fn echo(happened: &Happened, voice: &mut Voice) {
    match &happened.input {
        Some(Input::Key(key)) => voice.line(voice.text.key(*key)),
        Some(Input::Text(label)) => voice.line(printable(label)),
        None => {}
    }
}

/// A new mark would be hard to find on a large board, or after a wait for a friend.
fn name_last_move(screen: &BoardScreen, voice: &mut Voice) {
    if (!screen.rules().is_three_by_three() || notices::owners(screen).has_friend())
        && let Some(ply) = screen.moves().len().checked_sub(1)
    {
        notices::tell_move(screen, ply, voice);
    }
}

fn show_board(screen: &BoardScreen, voice: &mut Voice) {
    let owners = notices::owners(screen);
    let marks = voice.session.settings.marks;
    voice.line(text::diagram(screen.position(), |player| owners.mark(player, marks)));
}
