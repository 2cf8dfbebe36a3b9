//! Pictures made of block elements.

use ratatui::style::Style;
use ratatui::text::Span;

/// A quarter of a cell, as one of the [`masks`].
const TOP_LEFT: u64 = 0x0f0f_0f0f;

/// One character cell of a picture: a block element, or the rest of the cell beside one.
///
/// Where a font draws the blocks, `█` and `▀` leave hairlines, and a reversed space or `▄` does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub symbol: char,
    pub is_reversed: bool,
}

impl Tile {
    pub const EMPTY: Self = Self::plain(' ');
    pub const FULL: Self = Self::EMPTY.reversed();
    pub const LOWER_HALF: Self = Self::plain('▄');
    pub const UPPER_HALF: Self = Self::LOWER_HALF.reversed();

    pub const fn plain(symbol: char) -> Self {
        Self { symbol, is_reversed: false }
    }

    pub const fn reversed(self) -> Self {
        Self { is_reversed: !self.is_reversed, ..self }
    }

    pub fn span(self, ink: Style) -> Span<'static> {
        Span::styled(self.symbol.to_string(), if self.is_reversed { ink.reversed() } else { ink })
    }

    /// A bar that fills so many eighths of the cell, from the bottom.
    pub fn bar(eighths: usize) -> Self {
        " ▁▂▃▄▅▆▇".chars().nth(eighths).map_or(Self::FULL, Self::plain)
    }

    /// The tile nearest to a shape. `is_inked` is asked about points from (0, 0) at the cell's
    /// top left to (1, 1) at its bottom right.
    pub fn fit(is_inked: impl Fn(f32, f32) -> bool) -> Self {
        let at = |eighth: u8| (f32::from(eighth) + 0.5) / 8.0;
        let bit = |index: u8| u64::from(is_inked(at(index % 8), at(index / 8))) << index;
        Self::nearest((0..64).map(bit).sum())
    }

    /// As [`Self::fit`], for a shape that is made of quarters of cells.
    pub fn of_quarters(is_inked: impl Fn(f32, f32) -> bool) -> Self {
        let quarters = [(0.25, 0.25, 0), (0.75, 0.25, 4), (0.25, 0.75, 32), (0.75, 0.75, 36)];
        let inked = quarters.into_iter().filter(|&(across, down, _)| is_inked(across, down));
        Self::nearest(inked.map(|(.., shift)| TOP_LEFT << shift).sum())
    }

    fn nearest(wanted: u64) -> Self {
        match wanted {
            0 => return Self::EMPTY,
            u64::MAX => return Self::FULL,
            _ => {}
        }
        let both_ways = masks().flat_map(|(symbol, mask)| {
            [(Self::plain(symbol), mask), (Self::plain(symbol).reversed(), !mask)]
        });
        both_ways
            .min_by_key(|(_, mask)| (mask ^ wanted).count_ones())
            .map_or(Self::EMPTY, |best| best.0)
    }
}

/// The block elements that common fonts have, each with the 8×8 points that it covers. The lowest
/// byte is the top row, and its lowest bit the left column.
fn masks() -> impl Iterator<Item = (char, u64)> {
    const EACH_ROW: u64 = 0x0101_0101_0101_0101;
    let quadrants = [
        (' ', 0),
        ('▘', TOP_LEFT),
        ('▝', TOP_LEFT << 4),
        ('▖', TOP_LEFT << 32),
        ('▗', TOP_LEFT << 36),
        ('▞', TOP_LEFT << 4 | TOP_LEFT << 32),
    ];
    let lower =
        "▁▂▃▄▅▆▇".chars().zip(1..).map(|(symbol, rows)| (symbol, !(u64::MAX >> (8 * rows))));
    let left = "▏▎▍▌▋▊▉"
        .chars()
        .zip(1..)
        .map(|(symbol, columns)| (symbol, ((1 << columns) - 1) * EACH_ROW));
    quadrants.into_iter().chain(lower).chain(left)
}

/// A drawing in `#` and `.`, in which four signs make a character cell.
#[derive(Clone, Copy, Debug)]
pub struct Bitmap(pub &'static [&'static str]);

impl Bitmap {
    /// Whether the drawing has ink at a point, which is measured in cells from its middle.
    pub fn is_inked(self, across: f32, down: f32) -> bool {
        let index = |at: f32, length: usize| {
            usize::try_from((at * 2.0 + length as f32 / 2.0).floor() as isize).ok()
        };
        let row = index(down, self.0.len()).and_then(|row| self.0.get(row));
        row.and_then(|row| row.as_bytes().get(index(across, row.len())?)) == Some(&b'#')
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_gets_the_tile_that_covers_it() {
        assert_eq!(Tile::fit(|_, _| true), Tile::FULL);
        assert_eq!(Tile::fit(|_, down| down < 0.5), Tile::UPPER_HALF);
        assert_eq!(Tile::fit(|_, down| down > 0.75), Tile::plain('▂'));
        assert_eq!(Tile::fit(|across, down| across > 0.5 && down < 0.5), Tile::plain('▝'));
    }
}
