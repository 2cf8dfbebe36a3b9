//! The game screen: the board, and beside it the players, the moves and the result.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;

use super::board::{self, BoardView};
use super::canvas::Canvas;
use super::layout::{Stage, centred};
use crate::app::{App, Command};
use crate::text::Msg;
use crate::tictactoe::{Cell, Outcome, Player};

const BANNER_HEIGHT: u16 = 3;
/// A heading, five rounds and a blank line.
const MOVES_HEIGHT: u16 = 7;

pub fn draw(canvas: &mut Canvas, stage: Stage, app: &App) {
    let cursor = app.play.turn().map(|_| app.play.cursor);
    BoardView { cursor, ..BoardView::of(app) }.draw(canvas, stage.grid);
    for cell in Cell::all() {
        canvas.clickable(board::inside(stage.grid, cell), Command::Place(cell));
    }
    if stage.is_wide {
        panel(canvas, stage.panel, app);
    } else {
        strip(canvas, stage, app);
    }
}

fn panel(canvas: &mut Canvas, mut area: Rect, app: &App) {
    take_rows(&mut area, 1);
    let players = Player::BOTH.map(|player| player_line(canvas, app, player));
    canvas.lines(take_rows(&mut area, 3), players);
    if area.height >= MOVES_HEIGHT + BANNER_HEIGHT {
        let moves = move_list(canvas, app);
        canvas.lines(take_rows(&mut area, MOVES_HEIGHT), moves);
    }
    if let Some(outcome) = app.play.board().outcome() {
        let area = Rect { width: area.width.min(28), ..take_rows(&mut area, BANNER_HEIGHT) };
        banner(canvas, area, app, outcome);
    }
}

fn strip(canvas: &mut Canvas, stage: Stage, app: &App) {
    let mut area = stage.panel;
    if area.height > 2 {
        take_rows(&mut area, 1);
    }
    match app.play.board().outcome() {
        Some(outcome) => {
            let height = if area.height >= BANNER_HEIGHT { BANNER_HEIGHT } else { 1 };
            let under_board = Rect { y: area.y, height, ..stage.grid.area };
            banner(canvas, under_board, app, outcome);
        }
        None => {
            let players = Player::BOTH.map(|player| player_line(canvas, app, player));
            canvas.lines(Rect { x: stage.grid.area.x, ..area }, players);
        }
    }
}

/// Cuts rows off the top of `area`, and returns them.
fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: taken.bottom(), height: area.height - taken.height, ..*area };
    taken
}

fn mark(canvas: &Canvas, app: &App, player: Player) -> Span<'static> {
    let seats = app.play.seats;
    let ink = canvas.theme.side(seats.who(player));
    seats.mark(player, app.settings.marks).to_string().set_style(ink).bold()
}

fn player_line(canvas: &Canvas, app: &App, player: Player) -> Line<'static> {
    let has_turn = app.play.board().to_move() == Some(player);
    let pointer = if has_turn { canvas.glyphs.pointer } else { " " };
    let name = Span::from(canvas.text.player(app.play.seats, player));
    Line::from_iter([
        pointer.set_style(canvas.theme.accent),
        " ".into(),
        mark(canvas, app, player),
        "  ".into(),
        if has_turn { name.bold() } else { name },
    ])
}

fn move_list(canvas: &Canvas, app: &App) -> Vec<Line<'static>> {
    let moves = app.play.game.moves();
    if moves.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![Line::from(format!("  {}", canvas.text.say(Msg::Moves))).bold()];
    for (round, pair) in (1..).zip(moves.chunks(2)) {
        let mut line = Line::from(format!("  {round}  ").set_style(canvas.theme.faint));
        for (player, &cell) in Player::BOTH.into_iter().zip(pair) {
            line.push_span(mark(canvas, app, player));
            line.push_span(format!(" {}    ", app.settings.keys.key(cell)));
        }
        lines.push(line);
    }
    lines
}

fn banner(canvas: &mut Canvas, area: Rect, app: &App, outcome: Outcome) {
    let ink = match outcome {
        Outcome::Won(winner) => canvas.theme.side(app.play.seats.who(winner)),
        Outcome::Drawn => Style::new(),
    };
    canvas.put(area, Block::new().style(ink.reversed().bold()));
    let words = Line::from(canvas.text.result(app.play.seats, outcome)).centered();
    canvas.put(centred(area, Size::new(area.width, 1)), words);
}
