//! A board of any size, and what is on it.

mod boxed;
mod lattice;
mod nested;
mod picture;
mod points;
mod ruling;
mod values;

pub use lattice::{CellStyle, Lattice};
pub use picture::{BoardPicture, draw_mark};
pub use points::stone_sign;

use super::canvas::Canvas;

pub fn draw(canvas: &mut Canvas, lattice: Lattice, picture: &BoardPicture) {
    match lattice.style {
        CellStyle::Boxed(_) => boxed::draw(canvas, lattice, picture),
        CellStyle::Nested(_) => nested::draw(canvas, lattice, picture),
        CellStyle::Points { .. } => points::draw(canvas, lattice, picture),
    }
}
