//! The course of a game: after each move, how it stood for one side.

use ratatui::layout::Rect;
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use crate::app::Command;
use crate::app::overlay::{Review, ReviewCommand};
use crate::boards::Player;
use crate::boards::advisor::Verdict;
use crate::record::Sides;
use crate::text::Msg;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{take_last_rows, take_rows};
use crate::ui::theme::Theme;

/// Each side's share of an even game.
const EVEN_SHARE: f32 = 0.5;
/// A lead smaller than this is shown in neither side's colour.
const SMALL_LEAD: f32 = 0.05;
/// The share of the faint ink's colour that the bar of an even game keeps.
const EVEN_STRENGTH: f32 = 0.6;
const EIGHTHS_IN_ROW: u16 = 8;
/// A move with this many columns or more leaves its last one empty, to part it from the next.
const WIDTH_FOR_GAP: u16 = 3;

/// The room for the bars. Each move gets as many columns as there is room for, and in a long game
/// several moves share one column.
struct Plot {
    area: Rect,
    moves: usize,
    move_width: u16,
}

impl Plot {
    /// There must be at least one move.
    fn new(room: Rect, moves: usize) -> Self {
        let columns = usize::from(room.width);
        let move_width = (columns / moves).max(1);
        let width = (move_width * moves).min(columns) as u16;
        Self { area: Rect { width, ..room }, moves, move_width: move_width as u16 }
    }

    /// The columns that belong to a move.
    fn slot(&self, ply: usize) -> Rect {
        let offset = ply * usize::from(self.area.width) / self.moves;
        Rect { x: self.area.x + offset as u16, width: self.move_width, ..self.area }
    }

    /// The part of a move's slot that its bar can fill.
    fn bar(&self, ply: usize) -> Rect {
        let gap = if self.move_width >= WIDTH_FOR_GAP { 1 } else { 0 };
        Rect { width: self.move_width - gap, ..self.slot(ply) }
    }
}

/// Draws a heading, a bar for each move, and a row of signs under the bars.
pub fn draw(canvas: &mut Canvas, mut area: Rect, review: &Review) {
    let theme = canvas.theme;
    let sides = review.record.sides;
    let side = sides.user().unwrap_or(Player::X);
    let heading = canvas.text.fill(Msg::Chances, [("who", canvas.text.who(review.who(side)))]);
    canvas.put(take_rows(&mut area, 1), heading.set_style(theme.faint));
    let signs_row = take_last_rows(&mut area, 1);
    if review.verdicts.is_empty() {
        canvas.paint(area, theme.panel);
        return;
    }

    let plot = Plot::new(area, review.verdicts.len());
    canvas.paint(plot.area, theme.panel);
    for (ply, verdict) in review.verdicts.iter().enumerate() {
        let slot = plot.slot(ply);
        canvas.erase(slot, theme.panel);
        let with_sign = Rect { height: slot.height + signs_row.height, ..slot };
        canvas.clickable(with_sign, go_to(ply));
        let share = share_of(side, ply, verdict);
        draw_bar(canvas, plot.bar(ply), share, ink_of_leader(theme, sides, side, share));
    }
    for ply in review.mistakes() {
        draw_sign(canvas, signs_row, plot.bar(ply), "?", theme.bad);
    }
    draw_sign(canvas, signs_row, plot.bar(review.ply), canvas.glyphs.up, theme.accent);
}

/// What a click on a move does.
pub fn go_to(ply: usize) -> Command {
    Command::Review(ReviewCommand::GoTo(ply))
}

/// What `side` could expect of the game after a move, from 0 for a loss to 1 for a win.
fn share_of(side: Player, ply: usize, verdict: &Verdict) -> f32 {
    let is_own_move = Player::at_ply(ply) == side;
    let worth = if is_own_move { verdict.worth } else { verdict.worth.one_move_earlier() };
    worth.expectation().unwrap_or(EVEN_SHARE)
}

/// The ink of whoever is ahead when `side` has this share.
fn ink_of_leader(theme: &Theme, sides: Sides, side: Player, share: f32) -> Style {
    let lead = share - EVEN_SHARE;
    if lead >= SMALL_LEAD {
        theme.side(sides.who(side))
    } else if lead < -SMALL_LEAD {
        theme.side(sides.who(side.opponent()))
    } else {
        theme.faded(theme.faint, EVEN_STRENGTH).not_dim()
    }
}

/// Fills a share of `area` from the bottom. Even a lost game shows a sliver.
fn draw_bar(canvas: &mut Canvas, area: Rect, share: f32, ink: Style) {
    let full_height = f32::from(EIGHTHS_IN_ROW * area.height);
    let eighths = ((share * full_height).round() as usize).max(1);
    for place in area.positions() {
        let rows_below = area.bottom() - 1 - place.y;
        let eighths_here = eighths.saturating_sub(usize::from(EIGHTHS_IN_ROW * rows_below));
        canvas.tile(place, canvas.glyphs.bar(eighths_here), ink);
    }
}

fn draw_sign(canvas: &mut Canvas, row: Rect, bar: Rect, sign: &str, ink: Style) {
    let under_bar = Rect { x: bar.x, width: bar.width, ..row };
    canvas.put(under_bar, Line::from(sign.set_style(ink.bold())).centered());
}
