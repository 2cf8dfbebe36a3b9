//! The analysis board in line mode.

use std::io::{self, Write};
use std::ops::ControlFlow;

use super::input::{Next, Source};
use crate::app::overlay::AnalysisBoard;
use crate::app::{self, Action, App, Command, Effect, FrontEnd, Overlay, Session};
use crate::effects::Effects;
use crate::record::Sides;
use crate::settings::Marks;
use crate::text::{self, RecordMsg, Text};
use crate::tictactoe::rules::Labels;
use crate::tty::Ending;

fn on_top(app: &App) -> Option<&AnalysisBoard> {
    if let Overlay::Analysis(board) = app.overlays.last()? { Some(board) } else { None }
}

/// Runs for as long as the analysis board is open. Continues, with the effects still to be
/// performed, if there is then a game to play.
pub fn explore(
    app: &mut App,
    mut asked: Vec<Effect>,
    effects: &mut Effects,
    text: &Text,
) -> io::Result<ControlFlow<Ending, Vec<Effect>>> {
    let Some(board) = on_top(app) else { return Ok(ControlFlow::Continue(asked)) };
    let (naming, mut out) = (app.session.settings.naming(board.picker.rules), io::stdout().lock());
    let mut source = Source::open(naming.rules.labels() == Labels::Digit)?;
    let mut lines = vec![text.board_title(naming.rules)];
    lines.extend(
        text.players(&board.sheet)
            .into_iter()
            .chain([board.line.to_string(), text.say(RecordMsg::AnalysisKeys)]),
    );
    let (mut shown, mut command) = (None, None);
    while let Some(board) = on_top(app) {
        if effects.perform(std::mem::take(&mut asked)).is_break() {
            return Ok(ControlFlow::Break(Ending::Done));
        } else if let Some(reply) = effects.reply() {
            asked = app::update(app, reply);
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
            Next::End(ending) => return Ok(ControlFlow::Break(ending)),
            Next::Exhausted => return Ok(ControlFlow::Break(Ending::Done)),
        };
        if let Action::Key(key) = action {
            command = app.command(key);
        }
        asked = app::update(app, action);
    }
    Ok(ControlFlow::Continue(asked))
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
