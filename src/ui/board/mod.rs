//! A board of any size, and what is on it.

mod boxed;
mod cell_style;
mod crossings;
mod lattice;
mod mark;
mod nested;
mod picture;
mod point;
mod points;
mod ruling;
mod values;
mod winning_line;

pub use cell_style::CellStyle;
pub use lattice::Lattice;
pub use mark::draw_mark;
pub use picture::BoardPicture;
pub use point::stone_sign;

use super::canvas::Canvas;

pub fn draw(canvas: &mut Canvas, lattice: Lattice, picture: &BoardPicture) {
    match lattice.style {
        CellStyle::Boxed(_) => boxed::draw(canvas, lattice, picture),
        CellStyle::Nested(_) => nested::draw(canvas, lattice, picture),
        CellStyle::Points { .. } => points::draw(canvas, lattice, picture),
    }
}
