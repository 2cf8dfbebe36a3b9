//! A wooden board with stones on its crossings. Other grids come to this, as dots and letters,
//! when the window has no room for their boxes.

use ratatui::style::{Style, Styled};

use super::lattice::Lattice;
use super::picture::BoardPicture;
use super::point::Point;
use super::winning_line::WinningLine;
use super::{crossings, ruling};
use crate::ui::canvas::Canvas;
use crate::ui::layout::middle_cell;

pub fn draw(canvas: &mut Canvas, lattice: Lattice, picture: &BoardPicture) {
    let theme = canvas.theme;
    if lattice.rules.has_stones() {
        draw_wood(canvas, lattice);
        ruling::axes(canvas, lattice, picture.cursor, Style::new(), theme.wood.marker.bold());
    } else {
        ruling::axes(canvas, lattice, picture.cursor, theme.faint, theme.accent.bold());
    }
    let line = WinningLine::of_cells(canvas, lattice, picture);
    for (spot, area) in lattice.cells() {
        Point::new(picture, spot, area, &line).draw(canvas);
    }
    draw_forbidden_points(canvas, lattice, picture);
    // The brackets of a small point lie over its neighbours, so they come last.
    for spot in [picture.cursor, picture.alarming, picture.refused_spot()].into_iter().flatten() {
        if let Some(area) = lattice.cell(spot) {
            Point::new(picture, spot, area, &line).draw_cursor(canvas);
        }
    }
}

fn draw_wood(canvas: &mut Canvas, lattice: Lattice) {
    let wood = canvas.theme.wood.board;
    canvas.erase(lattice.within_rim(), wood);
    let has_rim = lattice.within_rim() != lattice.area;
    if has_rim {
        canvas.slab(lattice.area, wood);
    }
    crossings::draw(canvas, lattice);
}

fn draw_forbidden_points(canvas: &mut Canvas, lattice: Lattice, picture: &BoardPicture) {
    let style = canvas.theme.wood.marker.bold().not_underlined().not_reversed();
    for spot in picture.position.forbidden() {
        if let Some(area) = lattice.cell(spot) {
            canvas.put(middle_cell(area), canvas.glyphs.dead_end.set_style(style));
        }
    }
}
