//! Confetti for a game that a person has won, or a course that they have finished.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Styled;

use crate::rng::Rng;
use crate::ui::canvas::Canvas;

const CELLS_FOR_EACH_PIECE: u32 = 7;
/// The most pieces in a window of any size.
const MOST_PIECES: u32 = 320;
/// The seed is fixed, so that every frame has the pieces in the same places.
const SEED: u64 = 3;

/// Scatters confetti over `sky`, but not on what is `taken`. It spreads from the middle as
/// `progress` goes from 0 to 1.
pub fn draw(canvas: &mut Canvas, sky: Rect, taken: &[Rect], progress: f32) {
    let theme = canvas.theme;
    let glyphs = canvas.glyphs;
    let signs = [glyphs.star, glyphs.last_move, glyphs.last_move, glyphs.dot, glyphs.dot];
    let inks = [theme.accent, theme.user, theme.machine, theme.good, theme.hint];
    let pieces = (sky.area() / CELLS_FOR_EACH_PIECE).min(MOST_PIECES);
    let middle = sky.width / 2;
    let reach = progress * f32::from(middle);
    let mut rng = Rng::new(SEED);
    for _ in 0..pieces {
        let column = rng.below(sky.width.into()) as u16;
        let row = rng.below(sky.height.into()) as u16;
        let sign = signs[rng.below(signs.len())];
        let ink = inks[rng.below(inks.len())];
        let place = Position::new(sky.x + column, sky.y + row);
        let is_reached = f32::from(column.abs_diff(middle)) <= reach;
        if is_reached && is_clear_of(taken, place) {
            canvas.put(Rect::new(place.x, place.y, 1, 1), sign.set_style(ink));
        }
    }
}

/// Whether a place is outside all the areas, and not right beside one either.
fn is_clear_of(areas: &[Rect], place: Position) -> bool {
    !areas.iter().any(|area| area.outer(Margin::new(1, 0)).contains(place))
}
