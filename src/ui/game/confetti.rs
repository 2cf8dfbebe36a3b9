//! Confetti around a game that a person has won.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Styled;

use crate::rng::Rng;
use crate::ui::canvas::Canvas;

/// The character cells for each piece, and the most pieces in a window of any size.
const SPARSENESS: u32 = 7;
const MOST: u32 = 320;

/// Scatters it over `sky`, but not on what is `taken`. It spreads from the middle as `progress`
/// goes from 0 to 1.
pub fn draw(canvas: &mut Canvas, sky: Rect, taken: &[Rect], progress: f32) {
    let (theme, glyphs, mut rng) = (canvas.theme, canvas.glyphs, Rng::new(3));
    let signs = [glyphs.star, glyphs.last_move, glyphs.last_move, glyphs.dot, glyphs.dot];
    let inks = [theme.accent, theme.user, theme.machine, theme.good, theme.hint];
    for _ in 0..(sky.area() / SPARSENESS).min(MOST) {
        let [x, y] = [sky.width, sky.height].map(|length| rng.below(length.into()) as u16);
        let (sign, ink) = (signs[rng.below(signs.len())], inks[rng.below(inks.len())]);
        let place = Position::new(sky.x + x, sky.y + y);
        let is_reached =
            f32::from(x.abs_diff(sky.width / 2)) <= progress * f32::from(sky.width / 2);
        if is_reached && !taken.iter().any(|area| area.outer(Margin::new(1, 0)).contains(place)) {
            canvas.put(Rect::new(place.x, place.y, 1, 1), sign.set_style(ink));
        }
    }
}
