//! The characters that pictures are made of. The Unicode ones are all in common fonts.

use ratatui::symbols::{border, line};

use crate::text::{ASCII_BARS, BLOCK_BARS, BarGlyphs};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyphs {
    pub grid: line::Set<'static>,
    pub frame: border::Set<'static>,
    pub cursor: border::Set<'static>,
    /// The frame of a cell that the coach is talking about.
    pub concerned: border::Set<'static>,
    pub bars: BarGlyphs,
    /// The first player's stone and the second's, for marks too small to be letters.
    pub stones: Option<[char; 2]>,
    /// One for each seat in a chart.
    pub markers: [&'static str; 4],
    pub star: &'static str,
    pub dot: &'static str,
    pub open_link: &'static str,
    pub dead_end: &'static str,
    /// A character cell's two pixels: neither, the top one, the bottom one, both.
    /// `None` where there are no half blocks.
    pub pixels: Option<[char; 4]>,
    pub pointer: &'static str,
    pub left: &'static str,
    pub up: &'static str,
    pub down: &'static str,
    pub last_move: &'static str,
    pub ellipsis: &'static str,
    pub subtitle: &'static str,
}

impl Glyphs {
    pub const UNICODE: Self = Self {
        grid: line::ROUNDED,
        frame: border::ROUNDED,
        cursor: border::THICK,
        concerned: border::DOUBLE,
        bars: BLOCK_BARS,
        stones: Some(['●', '○']),
        markers: ["★", "●", "▲", "■"],
        star: "★",
        dot: "·",
        open_link: "○",
        dead_end: "×",
        pixels: Some([' ', '▀', '▄', '█']),
        pointer: "▸",
        left: "◂",
        up: "▴",
        down: "▾",
        last_move: "•",
        ellipsis: "…",
        subtitle: "三目並べ",
    };

    pub const ASCII: Self = Self {
        grid: line::Set {
            vertical: "|",
            horizontal: "-",
            top_right: "+",
            top_left: "+",
            bottom_right: "+",
            bottom_left: "+",
            vertical_left: "+",
            vertical_right: "+",
            horizontal_down: "+",
            horizontal_up: "+",
            cross: "+",
        },
        frame: ascii_border("+", "-", "|"),
        cursor: ascii_border("#", "=", "#"),
        concerned: ascii_border("*", "~", ":"),
        bars: ASCII_BARS,
        stones: None,
        markers: ["*", "o", "+", "#"],
        star: "*",
        dot: ".",
        open_link: "o",
        dead_end: "x",
        pixels: None,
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
