//! The analysis board in line mode.

use std::io::{self, Write};

use super::input::{Next, Source};
use crate::app::overlay::AnalysisBoard;
use crate::app::{self, App, Command, Effect, FrontEnd, Overlay, Session};
use crate::effects::Effects;
use crate::record::Sides;
use crate::settings::Marks;
use crate::text::{self, RecordMsg, Text};
use crate::tty::Exit;

pub fn on_top(app: &App) -> Option<&AnalysisBoard> {
    if let Overlay::Analysis(board) = app.overlays.last()? { Some(board) } else { None }
}

/// Runs for as long as the analysis board is open, and then plays on if that was asked for.
pub fn explore(
    mut app: App,
    mut asked: Vec<Effect>,
    effects: &mut Effects,
    text: &Text,
) -> io::Result<Exit> {
    let Some(board) = on_top(&app) else { return Ok(Exit::Done) };
    let (naming, mut out) = (app.session.settings.naming(board.picker.rules), io::stdout().lock());
    let mut source = Source::for_board(naming.rules)?;
    let mut lines = vec![text.board_title(naming.rules)];
    lines.extend(
        text.players(&board.sheet)
            .into_iter()
            .chain([board.line.to_string(), text.say(RecordMsg::AnalysisKeys)]),
    );
    let (mut shown, mut command) = (None, None);
    while let Some(board) = on_top(&app) {
        if effects.perform(std::mem::take(&mut asked)).is_break() {
            return Ok(Exit::Done);
        } else if let Some(reply) = effects.reply() {
            asked = app::update(&mut app, reply);
            continue;
        }
        let here = Some(board.line.moves()[..board.ply].to_vec());
        match (&app.message, command.take()) {
            (Some(message), _) => lines.push(text.message(message)),
            (_, Some(Command::Help)) => lines.push(text.say(RecordMsg::AnalysisKeys)),
            (_, Some(Command::Tip)) => lines.extend(best_moves(board, &app.session, text)),
            (_, command) if shown != here || command == Some(Command::Board) => {
                lines.extend(position(
                    board,
                    &app.session,
                    text,
                    shown.is_none() || command == Some(Command::Board),
                ));
            }
            _ => lines.push(text.place_in_game(board)),
        }
        shown = here;
        lines.drain(..).try_for_each(|line| writeln!(out, "{line}"))?;
        let action = match source.next()? {
            Next::Input(input) => input.action(naming),
            Next::End(ending) => return Ok(ending),
            Next::Exhausted => return Ok(Exit::Done),
        };
        command = app.command_of(&action);
        asked = app::update(&mut app, action);
    }
    // The source may have read ahead.
    super::board::play(app, asked, source, effects, text)
}

/// Read aloud, a step tells only its move, unless the `whole` board is wanted.
fn position(board: &AnalysisBoard, session: &Session, text: &Text, whole: bool) -> Vec<String> {
    let (position, sides, naming) =
        (board.position(), Sides::TWO_PEOPLE, session.settings.naming(board.picker.rules));
    let mut lines = vec![text.place_in_game(board)];
    lines.extend(
        board
            .ply
            .checked_sub(1)
            .map(|ply| text.move_made(sides, naming, ply, board.line.moves()[ply])),
    );
    match session.front_end {
        FrontEnd::Described if whole => lines.extend(text.board_in_words(&position, sides, naming)),
        FrontEnd::Described => {}
        _ => lines.extend(
            text::diagram(&position, |player| sides.mark(player, Marks::Xo))
                .lines()
                .map(String::from),
        ),
    }
    let more = [
        text.comment(board),
        text.result_here(board),
        text.forbidden_points(&position, naming),
        text.open_boards(&position, naming.keys),
    ];
    lines.into_iter().chain(more.into_iter().flatten()).collect()
}

fn best_moves(board: &AnalysisBoard, session: &Session, text: &Text) -> Vec<String> {
    let naming = session.settings.naming(board.picker.rules);
    let lines = board.best.iter().map(|line| {
        let labels: Vec<String> = line.moves.iter().map(|&spot| naming.of(spot)).collect();
        let blanks = [
            ("cell", labels[0].clone().into()),
            ("score", text.worth(line.worth).into()),
            ("moves", labels.join(" ").into()),
        ];
        text.fill(RecordMsg::LineValue, blanks)
    });
    lines.chain(text.result_here(board).filter(|_| board.best.is_empty())).collect()
}
