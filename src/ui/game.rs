//! The game screen: the board, and beside it the players, the moves, the coach and the result.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::board::{self, BoardView};
use super::canvas::{Canvas, wrapped};
use super::layout::Stage;
use super::panel::{INDENT, Panel, indented, prose, take_rows};
use crate::app::{App, Command};
use crate::record::Who;
use crate::text::Msg;
use crate::tictactoe::{Cell, Outcome};

const BANNER: Size = Size::new(28, 3);
const PLAYERS_HEIGHT: u16 = 3;

pub fn draw(canvas: &mut Canvas, stage: Stage, app: &App) {
    let play = &app.play;
    let view = BoardView {
        cursor: play.turn().map(|_| play.cursor),
        tip: play.tip(),
        shows_values: play.shows_values(),
        ..BoardView::of(app, &play.record)
    };
    view.draw(canvas, stage.grid);
    for cell in Cell::all() {
        canvas.clickable(board::inside(stage.grid, cell), Command::Place(cell));
    }
    if stage.is_wide {
        beside_board(canvas, stage, app);
    } else {
        under_board(canvas, stage, app);
    }
}

fn beside_board(canvas: &mut Canvas, stage: Stage, app: &App) {
    let (mut area, board) = (stage.panel, app.play.board());
    let panel = Panel { record: &app.play.record, settings: &app.settings };
    let mut advice = advice(canvas, stage, app);
    if !advice.is_empty() {
        advice.insert(0, (canvas.text.say(Msg::Coach), canvas.theme.hint.bold()));
    }
    let advice = prose(&advice, area.width - INDENT);
    let needed = if board.outcome().is_some() { BANNER.height } else { advice.len() as u16 };

    take_rows(&mut area, 1);
    if area.height >= PLAYERS_HEIGHT + needed {
        panel.players(canvas, take_rows(&mut area, PLAYERS_HEIGHT), board.to_move());
    }
    if area.height >= panel.moves_height() + needed {
        panel.moves(canvas, take_rows(&mut area, panel.moves_height()), None, &[]);
    }
    match board.outcome() {
        Some(outcome) => {
            let place = indented(take_rows(&mut area, BANNER.height + 1));
            banner(canvas, place.resize(BANNER).intersection(place), app, outcome);
            if app.play.record.seats.winner(outcome).is_some_and(|who| who != Who::User) {
                let offer =
                    wrapped(&canvas.text.say(Msg::SeeWhyLost), BANNER.width.min(place.width));
                canvas.lines(indented(area), offer);
            }
        }
        None => canvas.lines(indented(area), advice),
    }
}

fn under_board(canvas: &mut Canvas, stage: Stage, app: &App) {
    let (mut area, board) = (stage.panel, app.play.board());
    let advice = prose(&advice(canvas, stage, app), area.width);
    if !advice.is_empty() {
        return canvas.lines(stage.strip_with_status_row(), advice);
    }
    if area.height > 2 {
        take_rows(&mut area, 1);
    }
    let area = Rect { y: area.y, height: area.height.min(BANNER.height), ..stage.grid.area };
    match board.outcome() {
        Some(outcome) if area.height == BANNER.height => banner(canvas, area, app, outcome),
        Some(outcome) => banner(canvas, Rect { height: 1, ..area }, app, outcome),
        None => Panel { record: &app.play.record, settings: &app.settings }.players(
            canvas,
            area,
            board.to_move(),
        ),
    }
}

/// What the coach has to say.
fn advice(canvas: &Canvas, stage: Stage, app: &App) -> Vec<(String, Style)> {
    let (text, mut sentences) = (canvas.text, Vec::new());
    if let Some(tip) = app.play.tip() {
        sentences.push((text.reason(tip, app.settings.keys), Style::new()));
        if stage.is_wide {
            sentences.push((text.valued(Msg::Outlook, tip.value), canvas.theme.value(tip.value)));
        }
    } else if app.play.shows_values() {
        let legend = if stage.grid.cell.height < 3 { Msg::SignsLegend } else { Msg::ValuesLegend };
        sentences.push((text.say(legend), Style::new()));
    }
    sentences
}

fn banner(canvas: &mut Canvas, area: Rect, app: &App, outcome: Outcome) {
    let seats = app.play.record.seats;
    let ink = match outcome {
        Outcome::Won(winner) => canvas.theme.side(seats.who(winner)),
        Outcome::Drawn => Style::new(),
    };
    canvas.banner(area, &canvas.text.result(seats, outcome), ink);
}
