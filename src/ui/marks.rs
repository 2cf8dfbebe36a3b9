//! The marks U, M, X and O and the stones, at any size.
//!
//! A large mark is a few strokes of a round pen. At four rows or fewer that comes out ragged, so
//! the small ones are drawn by hand.

use std::f32::consts::{PI, TAU};

use ratatui::layout::Size;

use super::blocks::{Bitmap, Tile};

pub const SOLID_STONE: char = '●';
pub const HOLLOW_STONE: char = '○';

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

type Point = (f32, f32);

/// A mark in the middle of a room, with a margin. It is empty if the room is a single row.
pub fn picture(sign: char, room: Size, has_blocks: bool) -> Vec<Piece> {
    let is_stone = [SOLID_STONE, HOLLOW_STONE].contains(&sign);
    if is_stone && room.height == 2 {
        return medium_stone(sign);
    }
    let rows = f32::from(room.height.min(room.width / 2));
    // From the middle of the room to the edge of the mark, in rows.
    let radius = match rows {
        _ if is_stone => rows * 0.46,
        ..2.0 => return Vec::new(),
        ..7.0 => ((rows + 3.0) / 2.0).floor().min(rows) / 2.0,
        _ => (rows * 0.72).round() / 2.0,
    };
    let (segments, pen) = strokes(sign);
    let bitmap = small(sign, radius, room.width >= 10).filter(|_| !is_stone);
    let mut pieces = Vec::new();
    for (row, column) in (0..room.height).flat_map(|row| (0..room.width).map(move |x| (row, x))) {
        // In cells from the middle of the room. A cell is twice as tall as it is wide.
        let from_middle = |across: f32, down: f32| {
            let across = f32::from(column) + across - f32::from(room.width) / 2.0;
            (across, f32::from(row) + down - f32::from(room.height) / 2.0)
        };
        let nearest = |across, down| {
            let (across, down) = from_middle(across, down);
            nearest(&segments, (across / 2.0 / radius, down / radius))
        };
        let is_inked = |across, down| match bitmap {
            Some(bitmap) => {
                bitmap.is_inked(from_middle(across, down).0, from_middle(across, down).1)
            }
            None => nearest(across, down).0 < pen,
        };
        let (distance, order) = nearest(0.5, 0.5);
        let is_solid = is_inked(0.25, 0.5) && is_inked(0.75, 0.5);
        let tile = match bitmap {
            _ if !has_blocks => Tile::plain(if is_solid { '#' } else { ' ' }),
            // Only a cell on the pen's edge needs a closer look.
            None if (distance - pen).abs() * radius > 0.6 => {
                if is_solid {
                    Tile::FULL
                } else {
                    Tile::EMPTY
                }
            }
            None => Tile::fit(is_inked),
            Some(_) => Tile::of_quarters(is_inked),
        };
        pieces.extend((tile != Tile::EMPTY).then_some(Piece {
            column,
            row,
            tile,
            order,
            is_solid,
        }));
    }
    match in_ascii(sign, radius).filter(|_| !has_blocks) {
        Some(lines) => lettering(lines, room),
        None => pieces,
    }
}

/// The pen's path through a square from -1 to 1, and the pen's radius.
fn strokes(sign: char) -> (Vec<[Point; 2]>, f32) {
    const PEN: f32 = 0.25;
    const REACH: f32 = 1.0 - PEN;
    let arc = |radius: f32, down: f32, from: f32, sweep: f32| {
        let angle = move |step: u8| from - sweep * f32::from(step) / 32.0;
        (0..=32).map(move |step| {
            (radius * libm::cosf(angle(step)), down + radius * libm::sinf(angle(step)))
        })
    };
    let joined = |path: Vec<Point>| path.windows(2).map(|ends| [ends[0], ends[1]]).collect();
    let (low, high) = (-REACH, REACH);
    match sign {
        SOLID_STONE => (vec![[(0.0, 0.0); 2]], 1.0),
        HOLLOW_STONE => (joined(arc(0.8, 0.0, 0.0, TAU).collect()), 0.2),
        'O' => (joined(arc(REACH, 0.0, -PI / 2.0, TAU).collect()), PEN),
        'U' => {
            let (side, bowl) = (0.66, arc(0.66, REACH - 0.66, PI, PI));
            (joined([(-side, low)].into_iter().chain(bowl).chain([(side, low)]).collect()), PEN)
        }
        'M' => (joined(vec![(low, high), (low, low), (0.0, 0.3), (high, low), (high, high)]), PEN),
        _ => (vec![[(low, low), (high, high)], [(high, low), (low, high)]], PEN),
    }
}

/// How far a point is from the path, and how far along the path its nearest point lies.
fn nearest(segments: &[[Point; 2]], (x, y): Point) -> (f32, f32) {
    let mut best = (f32::MAX, 0.0);
    for (index, &[(x0, y0), (x1, y1)]) in segments.iter().enumerate() {
        let (dx, dy) = (x1 - x0, y1 - y0);
        let along = (((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy + 1e-9)).clamp(0.0, 1.0);
        let squared = (x - x0 - along * dx).powi(2) + (y - y0 - along * dy).powi(2);
        if squared < best.0 {
            best = (squared, (index as f32 + along) / segments.len() as f32);
        }
    }
    (best.0.sqrt(), best.1)
}

/// Uprights are whole cells wherever they can be, since some fonts leave gaps between half ones.
#[rustfmt::skip]
fn small(sign: char, radius: f32, is_wide: bool) -> Option<Bitmap> {
    Some(Bitmap(match ((radius * 2.0) as u8, sign) {
        (2, 'U') => &["##....##", "##....##", "##....##", ".######."],
        (2, 'M') => &["###..###", "########", "##.##.##", "##....##"],
        (2, 'O') => &[".######.", "##....##", "##....##", ".######."],
        (2, _)   => &["###..###", "..####..", "..####..", "###..###"],
        (3, 'U') => &["####....####", "####....####", "####....####", "####....####", "############", "..########.."],
        (3, 'M') if is_wide => &["#####......#####", "#######..#######", "################", "####.######.####", "####...##...####", "####........####"],
        (3, 'M') => &["####....####", "#####..#####", "############", "###.####.###", "###..##..###", "###......###"],
        (3, 'O') => &["...######...", ".####..####.", "####....####", "####....####", ".####..####.", "...######..."],
        (3, _)   => &["###......###", ".####..####.", "...######...", "...######...", ".####..####.", "###......###"],
        (4, 'U') => &[
            "####........####",
            "####........####",
            "####........####",
            "####........####",
            "####........####",
            "#####......#####",
            ".##############.",
            "...##########...",
        ],
        (4, 'M') => &[
            "#####......#####",
            "######....######",
            "#######..#######",
            "################",
            "####.######.####",
            "####..####..####",
            "####........####",
            "####........####",
        ],
        (4, 'O') => &[
            "....########....",
            ".##############.",
            "#####......#####",
            "####........####",
            "####........####",
            "#####......#####",
            ".##############.",
            "....########....",
        ],
        (4, _) => &[
            "#####......#####",
            "..#####..#####..",
            "....########....",
            ".....######.....",
            ".....######.....",
            "....########....",
            "..#####..#####..",
            "#####......#####",
        ],
        _ => return None,
    }))
}

/// Five columns by two rows.
fn medium_stone(sign: char) -> Vec<Piece> {
    let (top, bottom) = if sign == SOLID_STONE {
        ("▗▆▇▆▖", "▝▂▁▂▘")
    } else {
        ("╭───╮", "╰───╯")
    };
    let piece = |row, (column, symbol)| {
        let tile = Tile { symbol, is_reversed: matches!(symbol, '▁' | '▂') };
        Piece { column, row, tile, order: 0.0, is_solid: true }
    };
    let pieces =
        |(row, line): (u16, &'static str)| (0..).zip(line.chars()).map(move |at| piece(row, at));
    (0..).zip([top, bottom]).flat_map(pieces).collect()
}

fn in_ascii(sign: char, radius: f32) -> Option<&'static [&'static str]> {
    Some(match ((radius * 2.0) as u8, sign) {
        (_, SOLID_STONE | HOLLOW_STONE) | (5.., _) => return None,
        (4, 'M') => &["##....##", "###..###", "##.##.##", "##....##"],
        (4, _) => small(sign, 1.0, false)?.0,
        (3, 'U') => &["|....|", "|....|", "\\____/"],
        (3, 'M') => &["|\\../|", "|.\\/.|", "|....|"],
        (3, 'O') => &["/\"\"\"\"\\", "|....|", "\\____/"],
        (3, _) => &["\\\\..//", "..><..", "//..\\\\"],
        _ => &[],
    })
}

/// A drawing in which each sign but the dot is a whole character.
fn lettering(lines: &[&str], room: Size) -> Vec<Piece> {
    let top = (room.height + 1).saturating_sub(lines.len() as u16) / 2;
    let pieces = |(row, line): (u16, &&str)| -> Vec<Piece> {
        let left = room.width.saturating_sub(line.len() as u16) / 2;
        let order = f32::from(row - top) / lines.len() as f32;
        let piece =
            |(column, sign)| Piece { column, row, tile: Tile::plain(sign), order, is_solid: true };
        (left..).zip(line.chars()).filter(|&(_, sign)| sign != '.').map(piece).collect()
    };
    (top..).zip(lines).flat_map(pieces).collect()
}
