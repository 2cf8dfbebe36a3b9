//! The game screen: the board, and beside it the players, the moves, the coach and the result.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::board::{BoardView, Build};
use super::canvas::{Canvas, wrapped};
use super::layout::Stage;
use super::panel::{INDENT, Panel, indented, prose, take_rows};
use crate::app::{App, Command};
use crate::record::Who;
use crate::text::Msg;
use crate::tictactoe::{Outcome, Rules};

const BANNER: Size = Size::new(28, 3);
const PLAYERS_HEIGHT: u16 = 3;

pub fn draw(canvas: &mut Canvas, body: Rect, app: &App) {
    let play = &app.play;
    let stage = Stage::new(body, play.rules(), play.cursor);
    let view = BoardView {
        cursor: play.turn().map(|_| play.cursor),
        is_playable: play.turn().is_some_and(|who| who != Who::Machine),
        board_for_digits: play.board_for_digits(),
        tip: play.tip().map(|analysis| &analysis.tip),
        values: play.values(),
        ..BoardView::of(app, &play.record)
    };
    view.draw(canvas, stage.lattice);
    for (spot, area) in
        play.rules().spots().filter_map(|spot| Some((spot, stage.lattice.cell(spot)?)))
    {
        // A dot is a small target, so the gap after it counts too.
        canvas.clickable(Rect { width: area.width.max(2), ..area }, Command::Place(spot));
    }
    let panel = Panel::new(canvas, &view, stage.lattice, &play.record);
    if stage.is_wide {
        beside_board(canvas, stage, panel, app);
    } else {
        under_board(canvas, stage, panel, app);
    }
}

fn beside_board(canvas: &mut Canvas, stage: Stage, panel: Panel, app: &App) {
    let (mut area, position) = (stage.panel, app.play.position());
    let mut advice = advice(canvas, stage, app);
    if advice.is_empty() {
        advice.extend(
            canvas
                .text
                .aim(position, app.play.cursor, app.settings.keys)
                .map(|words| (words, Style::new())),
        );
    } else {
        advice.insert(0, (canvas.text.say(Msg::Coach), canvas.theme.hint.bold()));
    }
    let advice = prose(&advice, area.width - INDENT);
    let needed = if position.outcome().is_some() { BANNER.height + 3 } else { advice.len() as u16 };

    take_rows(&mut area, 1);
    if area.height >= PLAYERS_HEIGHT + needed.min(BANNER.height.max(advice.len() as u16)) {
        panel.players(canvas, take_rows(&mut area, PLAYERS_HEIGHT), position.to_move());
    }
    let moves_height = panel.moves_height(area.height.saturating_sub(needed));
    panel.moves(canvas, take_rows(&mut area, moves_height), None);
    match position.outcome() {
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

fn under_board(canvas: &mut Canvas, stage: Stage, panel: Panel, app: &App) {
    let (mut area, position) = (stage.panel, app.play.position());
    let advice = prose(&advice(canvas, stage, app), area.width);
    if !advice.is_empty() {
        return canvas.lines(stage.strip_with_status_row(), advice);
    }
    if area.height > 2 {
        take_rows(&mut area, 1);
    }
    let under = stage.lattice.area;
    let width = under.width.max(BANNER.width - 3);
    let area = Rect::new(under.x, area.y, width, area.height.min(BANNER.height)).clamp(area);
    match position.outcome() {
        Some(outcome) if area.height == BANNER.height => banner(canvas, area, app, outcome),
        Some(outcome) => banner(canvas, Rect { height: 1, ..area }, app, outcome),
        None => panel.players(canvas, area, position.to_move()),
    }
}

/// What the coach has to say.
fn advice(canvas: &Canvas, stage: Stage, app: &App) -> Vec<(String, Style)> {
    let (text, play, mut sentences) = (canvas.text, &app.play, Vec::new());
    let naming = app.settings.naming(play.rules());
    if let Some(analysis) = play.tip() {
        sentences.push((text.reason(&analysis.tip, naming), Style::new()));
        let style =
            analysis.worth().proved().map_or(Style::new(), |value| canvas.theme.value(value));
        sentences.extend(
            text.outlook(analysis.worth()).filter(|_| stage.is_wide).map(|words| (words, style)),
        );
    } else if let Some(analysis) = play.values() {
        let has_words = stage.lattice.cell(play.cursor).is_some_and(|cell| cell.height >= 3);
        if play.rules() != Rules::CLASSIC && play.position().after(play.cursor).is_ok() {
            sentences.push((
                text.cell_value(&naming.of(play.cursor), analysis.worth_of(play.cursor)),
                Style::new().bold(),
            ));
        }
        sentences.push((
            text.say(if has_words { Msg::ValuesLegend } else { Msg::SignsLegend }),
            Style::new(),
        ));
        if analysis.moves.iter().any(|rated| rated.1.proved().is_none()) {
            let legend = if stage.lattice.build == Build::Dotted {
                Msg::TenthsLegend
            } else {
                Msg::EstimatesLegend
            };
            sentences.push((text.say(legend), Style::new()));
        }
    } else if play.is_consulting() {
        sentences.push((text.say(Msg::CoachIsThinking), Style::new()));
    }
    sentences
}

fn banner(canvas: &mut Canvas, area: Rect, app: &App, outcome: Outcome) {
    let seats = app.play.record.seats;
    let ink = seats.winner(outcome).map_or(Style::new(), |who| canvas.theme.side(who));
    canvas.banner(area, &canvas.text.result(seats, outcome), ink);
}
