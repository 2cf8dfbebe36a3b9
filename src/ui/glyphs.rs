//! The characters that pictures are made of. The Unicode ones are all in common fonts.

use ratatui::symbols::{border, line};

use super::blocks::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyphs {
    /// The lines around and between cells.
    pub grid: line::Set<'static>,
    pub frame: border::Set<'static>,
    /// The frame around what the cursor is on.
    pub cursor: border::Set<'static>,
    /// The lines of a board for stones, whose corners are square.
    pub crossings: line::Set<'static>,
    pub star_point: &'static str,
    /// The sign of each seat in a chart.
    pub markers: [&'static str; 4],
    /// The triangle, the square, the circle and the cross that a record may draw on a cell.
    pub shapes: [&'static str; 4],
    pub star: &'static str,
    pub dot: &'static str,
    /// The sign of a link in a chain of cards that another card can take.
    pub open_link: &'static str,
    /// The sign of a card without links, and of a forbidden point.
    pub dead_end: &'static str,
    /// Whether there are block elements and round stones.
    pub has_blocks: bool,
    /// What a ghost is made of where it cannot be faded.
    pub stipple: char,
    /// The sign of a step that is reached, and that of one that is not.
    pub pips: [&'static str; 2],
    /// The won, drawn and lost parts of a bar: in colour, and without.
    pub bar_parts: [[&'static str; 3]; 2],
    /// The signs of the arrow keys, or `None` where they must be called by name.
    pub arrows: Option<&'static str>,
    pub pointer: &'static str,
    pub left: &'static str,
    pub up: &'static str,
    pub down: &'static str,
    pub last_move: &'static str,
    pub ellipsis: &'static str,
    /// The name of the classic game in the title bar.
    pub subtitle: &'static str,
}

impl Glyphs {
    /// The part of a chart's bar that fills so many eighths of a cell.
    pub fn bar(&self, eighths: usize) -> Tile {
        if self.has_blocks {
            return Tile::bar(eighths);
        }
        match eighths {
            0 => Tile::EMPTY,
            1..4 => Tile::plain('_'),
            _ => Tile::plain('#'),
        }
    }

    pub const UNICODE: Self = Self {
        grid: line::ROUNDED,
        frame: border::ROUNDED,
        cursor: border::THICK,
        crossings: line::NORMAL,
        star_point: "╋",
        markers: ["★", "●", "▲", "■"],
        shapes: ["△", "□", "○", "×"],
        star: "★",
        dot: "·",
        open_link: "○",
        dead_end: "×",
        has_blocks: true,
        stipple: '░',
        pips: ["●", "○"],
        bar_parts: [["▆"; 3], ["█", "▒", "░"]],
        arrows: Some("←↑↓→"),
        pointer: "▸",
        left: "◂",
        up: "▴",
        down: "▾",
        last_move: "•",
        ellipsis: "…",
        subtitle: "三目並べ",
    };

    /// The glyphs of the Linux console, which both the kernel's font and those of console-setup
    /// have. The latter lack even the half blocks.
    pub const CONSOLE: Self = Self {
        grid: line::NORMAL,
        frame: border::PLAIN,
        cursor: border::DOUBLE,
        crossings: ascii_lines("·", " ", " "),
        markers: ["*", "o", "▲", "■"],
        dot: "·",
        stipple: '░',
        pips: ["■", "·"],
        bar_parts: [["■"; 3], ["█", "▒", "░"]],
        arrows: Some("←↑↓→"),
        up: "▲",
        down: "▼",
        last_move: "•",
        ..Self::ASCII
    };

    pub const ASCII: Self = Self {
        grid: ascii_lines("+", "-", "|"),
        frame: ascii_border("+", "-", "|"),
        cursor: ascii_border("#", "=", "#"),
        crossings: ascii_lines(".", " ", " "),
        star_point: "+",
        markers: ["*", "o", "+", "#"],
        shapes: ["^", "#", "o", "x"],
        star: "*",
        dot: ".",
        open_link: "o",
        dead_end: "x",
        has_blocks: false,
        stipple: ':',
        pips: ["*", "."],
        bar_parts: [["#", "=", "-"]; 2],
        arrows: None,
        pointer: ">",
        left: "<",
        up: "^",
        down: "v",
        last_move: "*",
        ellipsis: "...",
        subtitle: "",
    };
}

const fn ascii_border(
    corner: &'static str,
    level: &'static str,
    upright: &'static str,
) -> border::Set<'static> {
    border::Set {
        top_left: corner,
        top_right: corner,
        bottom_left: corner,
        bottom_right: corner,
        vertical_left: upright,
        vertical_right: upright,
        horizontal_top: level,
        horizontal_bottom: level,
    }
}

const fn ascii_lines(
    junction: &'static str,
    level: &'static str,
    upright: &'static str,
) -> line::Set<'static> {
    line::Set {
        vertical: upright,
        horizontal: level,
        top_right: junction,
        top_left: junction,
        bottom_right: junction,
        bottom_left: junction,
        vertical_left: junction,
        vertical_right: junction,
        horizontal_down: junction,
        horizontal_up: junction,
        cross: junction,
    }
}
