//! The marks that are too small for the pen, drawn by hand.

use crate::ui::blocks::Bitmap;

pub const SOLID_STONE: [&str; 2] = ["▗▆▇▆▖", "▝▂▁▂▘"];
pub const HOLLOW_STONE: [&str; 2] = ["╭───╮", "╰───╯"];

/// A letter of so many rows, if it is a small one. Any sign but U, M and O is an X.
///
/// Uprights are whole cells wherever they can be, since some fonts leave gaps between half ones.
pub fn in_blocks(letter: char, rows: u16, is_wide: bool) -> Option<Bitmap> {
    match rows {
        2 => Some(Bitmap(two_rows(letter))),
        3 => Some(Bitmap(three_rows(letter, is_wide))),
        4 => Some(Bitmap(four_rows(letter))),
        _ => None,
    }
}

/// The lines of a small letter for a terminal without blocks. Two rows are too few for any.
pub fn in_ascii(letter: char, rows: u16) -> Option<&'static [&'static str]> {
    match rows {
        ..=2 => Some(&[]),
        3 => Some(three_rows_of_ascii(letter)),
        4 if letter == 'M' => Some(&["##....##", "###..###", "##.##.##", "##....##"]),
        // A bitmap has two lines for each row, so that of two rows has the four that are needed.
        4 => Some(two_rows(letter)),
        5.. => None,
    }
}

#[rustfmt::skip]
fn three_rows_of_ascii(letter: char) -> &'static [&'static str] {
    match letter {
        'U' => &[
            r"|....|",
            r"|....|",
            r"\____/",
        ],
        'M' => &[
            r"|\../|",
            r"|.\/.|",
            r"|....|",
        ],
        'O' => &[
            r#"/""""\"#,
            r#"|....|"#,
            r#"\____/"#,
        ],
        _ => &[
            r"\\..//",
            r"..><..",
            r"//..\\",
        ],
    }
}

#[rustfmt::skip]
fn two_rows(letter: char) -> &'static [&'static str] {
    match letter {
        'U' => &[
            "##....##",
            "##....##",
            "##....##",
            ".######.",
        ],
        'M' => &[
            "###..###",
            "########",
            "##.##.##",
            "##....##",
        ],
        'O' => &[
            ".######.",
            "##....##",
            "##....##",
            ".######.",
        ],
        _ => &[
            "###..###",
            "..####..",
            "..####..",
            "###..###",
        ],
    }
}

#[rustfmt::skip]
fn three_rows(letter: char, is_wide: bool) -> &'static [&'static str] {
    match letter {
        'U' => &[
            "####....####",
            "####....####",
            "####....####",
            "####....####",
            "############",
            "..########..",
        ],
        'M' if is_wide => &[
            "#####......#####",
            "#######..#######",
            "################",
            "####.######.####",
            "####...##...####",
            "####........####",
        ],
        'M' => &[
            "####....####",
            "#####..#####",
            "############",
            "###.####.###",
            "###..##..###",
            "###......###",
        ],
        'O' => &[
            "...######...",
            ".####..####.",
            "####....####",
            "####....####",
            ".####..####.",
            "...######...",
        ],
        _ => &[
            "###......###",
            ".####..####.",
            "...######...",
            "...######...",
            ".####..####.",
            "###......###",
        ],
    }
}

#[rustfmt::skip]
fn four_rows(letter: char) -> &'static [&'static str] {
    match letter {
        'U' => &[
            "####........####",
            "####........####",
            "####........####",
            "####........####",
            "####........####",
            "#####......#####",
            ".##############.",
            "...##########...",
        ],
        'M' => &[
            "#####......#####",
            "######....######",
            "#######..#######",
            "################",
            "####.######.####",
            "####..####..####",
            "####........####",
            "####........####",
        ],
        'O' => &[
            "....########....",
            ".##############.",
            "#####......#####",
            "####........####",
            "####........####",
            "#####......#####",
            ".##############.",
            "....########....",
        ],
        _ => &[
            "#####......#####",
            "..#####..#####..",
            "....########....",
            ".....######.....",
            ".....######.....",
            "....########....",
            "..#####..#####..",
            "#####......#####",
        ],
    }
}
