//! Pictures made of block elements.

use ratatui::style::Style;
use ratatui::text::Span;

/// A mask tells which of a cell's 8×8 points are inked. Its lowest byte is the top row, and the
/// lowest bit of a byte is the left column.
type Mask = u64;

const TOP_LEFT: Mask = 0x0000_0000_0f0f_0f0f;
const TOP_RIGHT: Mask = 0x0000_0000_f0f0_f0f0;
const BOTTOM_LEFT: Mask = 0x0f0f_0f0f_0000_0000;
const BOTTOM_RIGHT: Mask = 0xf0f0_f0f0_0000_0000;

/// The block elements that common fonts have, with the points that each covers.
const BLOCKS: [(char, Mask); 20] = [
    (' ', 0),
    ('▘', TOP_LEFT),
    ('▝', TOP_RIGHT),
    ('▖', BOTTOM_LEFT),
    ('▗', BOTTOM_RIGHT),
    ('▞', TOP_RIGHT | BOTTOM_LEFT),
    ('▁', bottom_rows(1)),
    ('▂', bottom_rows(2)),
    ('▃', bottom_rows(3)),
    ('▄', bottom_rows(4)),
    ('▅', bottom_rows(5)),
    ('▆', bottom_rows(6)),
    ('▇', bottom_rows(7)),
    ('▏', left_columns(1)),
    ('▎', left_columns(2)),
    ('▍', left_columns(3)),
    ('▌', left_columns(4)),
    ('▋', left_columns(5)),
    ('▊', left_columns(6)),
    ('▉', left_columns(7)),
];

const fn bottom_rows(count: u32) -> Mask {
    Mask::MAX << (8 * (8 - count))
}

const fn left_columns(count: u32) -> Mask {
    let row = (1 << count) - 1;
    Mask::from_le_bytes([row; 8])
}

/// One character cell of a picture: a block element, or the rest of the cell beside one.
///
/// Where a font draws the blocks, `█` and `▀` leave hairlines, unlike a reversed space or `▄`.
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

    /// A tile of one of the glyphs, which are strings of one character.
    pub fn of_symbol(symbol: &str) -> Self {
        symbol.chars().next().map_or(Self::EMPTY, Self::plain)
    }

    pub const fn reversed(self) -> Self {
        Self { is_reversed: !self.is_reversed, ..self }
    }

    pub fn span(self, ink: Style) -> Span<'static> {
        let style = if self.is_reversed { ink.reversed() } else { ink };
        Span::styled(self.symbol.to_string(), style)
    }

    /// A bar that fills so many eighths of the cell, from the bottom.
    pub fn bar(eighths: usize) -> Self {
        " ▁▂▃▄▅▆▇".chars().nth(eighths).map_or(Self::FULL, Self::plain)
    }

    /// The tile nearest to a shape. `is_inked` is asked about points from (0, 0) at the cell's
    /// top left to (1, 1) at its bottom right.
    pub fn fit(is_inked: impl Fn(f32, f32) -> bool) -> Self {
        let middle_of = |eighth: u8| (f32::from(eighth) + 0.5) / 8.0;
        let mut mask = 0;
        for row in 0..8 {
            for column in 0..8 {
                if is_inked(middle_of(column), middle_of(row)) {
                    mask |= 1 << (8 * row + column);
                }
            }
        }
        Self::nearest(mask)
    }

    /// Does what [`Self::fit`] does, more quickly, for a shape that is made of quarters of cells.
    pub fn of_quarters(is_inked: impl Fn(f32, f32) -> bool) -> Self {
        let quarter = |across, down, mask| if is_inked(across, down) { mask } else { 0 };
        let top = quarter(0.25, 0.25, TOP_LEFT) | quarter(0.75, 0.25, TOP_RIGHT);
        let bottom = quarter(0.25, 0.75, BOTTOM_LEFT) | quarter(0.75, 0.75, BOTTOM_RIGHT);
        Self::nearest(top | bottom)
    }

    /// The block, plain or reversed, that differs from a mask in the fewest points.
    fn nearest(wanted: Mask) -> Self {
        let mut best = Self::EMPTY;
        let mut fewest_wrong = u32::MAX;
        for (symbol, mask) in BLOCKS {
            let plain = Self::plain(symbol);
            for (tile, inked) in [(plain, mask), (plain.reversed(), !mask)] {
                let wrong = (inked ^ wanted).count_ones();
                if wrong == 0 {
                    return tile;
                }
                if wrong < fewest_wrong {
                    best = tile;
                    fewest_wrong = wrong;
                }
            }
        }
        best
    }
}

/// A drawing in `#` and `.`, in which four signs make a character cell.
#[derive(Clone, Copy, Debug)]
pub struct Bitmap(pub &'static [&'static str]);

impl Bitmap {
    /// Whether the drawing has ink at a point, which is measured in cells from its middle.
    pub fn is_inked(self, across: f32, down: f32) -> bool {
        let Self(lines) = self;
        let Some(row) = sign_index(down, lines.len()) else { return false };
        let signs = lines[row].as_bytes();
        sign_index(across, signs.len()).is_some_and(|column| signs[column] == b'#')
    }
}

/// Which of `count` signs lies so many cells from their middle, if any does.
fn sign_index(cells: f32, count: usize) -> Option<usize> {
    const SIGNS_PER_CELL: f32 = 2.0;
    let index = (cells * SIGNS_PER_CELL + count as f32 / 2.0).floor();
    (0.0..count as f32).contains(&index).then_some(index as usize)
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
