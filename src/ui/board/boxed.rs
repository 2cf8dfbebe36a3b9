//! A board with a box around each cell.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use super::lattice::Lattice;
use super::picture::BoardPicture;
use super::{ruling, values};
use crate::boards::Spot;
use crate::boards::rules::Labels;
use crate::ui::canvas::Canvas;

pub fn draw(canvas: &mut Canvas, lattice: Lattice, picture: &BoardPicture) {
    let theme = canvas.theme;
    ruling::boxes(canvas, lattice, theme.lines);
    ruling::axes(canvas, lattice, picture.cursor, theme.faint, theme.accent.bold());
    let tile = picture.tile(theme);
    let winning = picture.winning_cells(lattice);
    let swept = picture.sweep(canvas, winning.iter().copied());
    for (spot, area) in lattice.cells() {
        // A lone letter needs its side's colour behind it to be seen at a glance.
        let lettered = picture.position.mark(spot).filter(|_| area.height == 1 && area.width <= 3);
        let tile = lettered.map_or(tile, |player| theme.tint(picture.colour(theme, player), 0.24));
        canvas.paint(area, tile.patch(picture.tint(theme, spot)));
        let owner = picture.position.mark(spot).filter(|_| winning.contains(&area));
        let lit = owner.map_or(Rect::ZERO, |owner| picture.light(canvas, area, swept, owner));
        picture.draw_cell(canvas, spot, area, !winning.is_empty() && owner.is_none(), lit);
        values::draw(canvas, area, picture.worth(spot));
        corners(canvas, lattice, picture, spot, area, lit);
    }
    if let Some(outline) = picture.cursor.and_then(|spot| lattice.outline(spot)) {
        canvas.focus_frame(outline);
    }
}

/// The cell's key at the top left, and a sign at the top right.
fn corners(
    canvas: &mut Canvas,
    lattice: Lattice,
    picture: &BoardPicture,
    spot: Spot,
    area: Rect,
    lit: Rect,
) {
    let (theme, glyphs, mark) = (canvas.theme, canvas.glyphs, picture.position.mark(spot));
    let top = Rect { height: 1, ..area.inner(Margin::new(u16::from(area.width > 14), 0)) };
    let on_surface = |ink: Style| if lit.is_empty() { ink } else { Style::new() };
    let has_room = match lattice.rules.labels() {
        Labels::Digit => true,
        _ if lattice.has_axes => false,
        _ => area.height > 5 || mark.is_none() && picture.ghost(spot).is_none(),
    };
    if picture.shows_labels && has_room {
        let is_open = mark.is_none() && picture.position.outcome().is_none();
        let is_key = is_open && lattice.rules.labels() == Labels::Digit;
        let style = if is_key { Style::new().bold() } else { on_surface(theme.faint) };
        canvas.put(top, picture.naming.of(spot).set_style(style));
    }
    let sign = match mark {
        _ if picture.is_tip(spot) => glyphs.star.set_style(theme.hint.bold()),
        _ if theme.is_flat() && picture.is_refused(spot) => "!".set_style(theme.bad.bold()),
        _ if theme.is_flat() && picture.is_concerned(spot) => "!".set_style(theme.hint.bold()),
        Some(player) if picture.last_move == Some(spot) && picture.position.outcome().is_none() => {
            glyphs.last_move.set_style(picture.colour(theme, player))
        }
        _ => return,
    };
    canvas.put(top, Line::from(sign).right_aligned());
}
