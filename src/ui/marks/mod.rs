//! The marks U, M, X and O and the stones, at any size.
//!
//! A large mark is a few strokes of a round pen. At four rows or fewer that comes out ragged, so
//! the small ones are drawn by hand.

mod by_hand;
mod pen;

use pen::{Path, Point};
use ratatui::layout::{Position, Rect, Size};

use super::blocks::{Bitmap, Tile};

pub const SOLID_STONE: char = '●';
pub const HOLLOW_STONE: char = '○';

/// A stone's radius, as a share of its room's height.
const STONE_RADIUS: f32 = 0.46;
/// The height of a large letter, as a share of its room's.
const LARGE_LETTER: f32 = 0.72;
/// A room of this width or more takes the wide form of a small letter.
const WIDE_ROOM: u16 = 10;
/// A cell whose middle is more rows than this from the edge of a stroke is all ink or all paper.
const NEAR_THE_EDGE: f32 = 0.6;

/// One inked cell of a mark.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub column: u16,
    pub row: u16,
    pub tile: Tile,
    /// When the pen passes it, from 0 to 1.
    pub order: f32,
    /// Whether its middle is inked, for drawing in whole characters.
    pub is_solid: bool,
}

/// A mark in the middle of a room, with a margin. It is empty if the room is a single row.
pub fn picture(sign: char, room: Size, has_blocks: bool) -> Vec<Piece> {
    // A cell is twice as tall as it is wide.
    let square_rows = room.height.min(room.width / 2);
    let path = path_of(sign);
    if sign == SOLID_STONE || sign == HOLLOW_STONE {
        if room.height == 2 {
            return medium_stone(sign);
        }
        let radius = f32::from(square_rows) * STONE_RADIUS;
        return Mark { room, radius, path, bitmap: None }.pieces(has_blocks);
    }
    let Some(rows) = letter_rows(square_rows) else { return Vec::new() };
    if !has_blocks && let Some(lines) = by_hand::in_ascii(sign, rows) {
        return lettering(lines, room);
    }
    let bitmap = by_hand::in_blocks(sign, rows, room.width >= WIDE_ROOM);
    Mark { room, radius: f32::from(rows) / 2.0, path, bitmap }.pieces(has_blocks)
}

fn path_of(sign: char) -> Path {
    match sign {
        SOLID_STONE => Path::disc(),
        HOLLOW_STONE => Path::ring(),
        'O' => Path::letter_o(),
        'U' => Path::letter_u(),
        'M' => Path::letter_m(),
        _ => Path::letter_x(),
    }
}

/// How tall a letter is in a square room of so many rows, if there is room to draw one.
fn letter_rows(room_rows: u16) -> Option<u16> {
    match room_rows {
        0 | 1 => None,
        2 | 3 => Some(room_rows),
        4 => Some(3),
        5 | 6 => Some(4),
        _ => Some((f32::from(room_rows) * LARGE_LETTER).round() as u16),
    }
}

/// A mark at one size.
struct Mark {
    room: Size,
    /// The rows from the middle of the room to the edge of the mark.
    radius: f32,
    path: Path,
    /// A drawing that gives the shape, so that the path gives only the order of the pieces.
    bitmap: Option<Bitmap>,
}

impl Mark {
    fn pieces(&self, has_blocks: bool) -> Vec<Piece> {
        let cells = Rect::new(0, 0, self.room.width, self.room.height).positions();
        let pieces = cells.map(|cell| self.piece(cell, has_blocks));
        pieces.filter(|piece| piece.tile != Tile::EMPTY).collect()
    }

    fn piece(&self, cell: Position, has_blocks: bool) -> Piece {
        let is_inked = |across, down| self.is_inked(self.offset(cell, across, down));
        let is_solid = is_inked(0.25, 0.5) && is_inked(0.75, 0.5);
        let nearest = self.path.nearest(self.in_path_units(self.offset(cell, 0.5, 0.5)));
        let rows_from_edge = (nearest.distance - self.path.pen_radius).abs() * self.radius;
        let tile = if !has_blocks {
            Tile::plain(if is_solid { '#' } else { ' ' })
        } else if self.bitmap.is_some() {
            Tile::of_quarters(is_inked)
        } else if rows_from_edge > NEAR_THE_EDGE {
            if is_solid { Tile::FULL } else { Tile::EMPTY }
        } else {
            Tile::fit(is_inked)
        };
        Piece { column: cell.x, row: cell.y, tile, order: nearest.order, is_solid }
    }

    /// A point within a cell, in columns and rows from the middle of the room.
    fn offset(&self, cell: Position, across: f32, down: f32) -> Point {
        Point {
            x: f32::from(cell.x) + across - f32::from(self.room.width) / 2.0,
            y: f32::from(cell.y) + down - f32::from(self.room.height) / 2.0,
        }
    }

    fn in_path_units(&self, offset: Point) -> Point {
        Point { x: offset.x / 2.0 / self.radius, y: offset.y / self.radius }
    }

    fn is_inked(&self, offset: Point) -> bool {
        match self.bitmap {
            Some(bitmap) => bitmap.is_inked(offset.x, offset.y),
            None => self.path.nearest(self.in_path_units(offset)).distance < self.path.pen_radius,
        }
    }
}

/// A stone of five columns by two rows.
fn medium_stone(sign: char) -> Vec<Piece> {
    let lines = if sign == SOLID_STONE { by_hand::SOLID_STONE } else { by_hand::HOLLOW_STONE };
    let mut pieces = Vec::new();
    for (row, line) in (0..).zip(lines) {
        for (column, symbol) in (0..).zip(line.chars()) {
            // Reversed, a low bar is the rest of its cell, which rounds off the stone's bottom.
            let tile = Tile { symbol, is_reversed: matches!(symbol, '▁' | '▂') };
            pieces.push(Piece { column, row, tile, order: 0.0, is_solid: true });
        }
    }
    pieces
}

/// The pieces of a drawing in which each sign but the dot is a whole character.
fn lettering(lines: &[&str], room: Size) -> Vec<Piece> {
    let top = room.height.saturating_sub(lines.len() as u16).div_ceil(2);
    let mut pieces = Vec::new();
    for (row, line) in (top..).zip(lines) {
        let left = room.width.saturating_sub(line.len() as u16) / 2;
        let order = f32::from(row - top) / lines.len() as f32;
        for (column, sign) in (left..).zip(line.chars()) {
            if sign != '.' {
                pieces.push(Piece { column, row, tile: Tile::plain(sign), order, is_solid: true });
            }
        }
    }
    pieces
}
