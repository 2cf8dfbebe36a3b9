//! Positions as text, read as people write them.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::Position;
use super::basics::{Player, Spot};
use super::grid::{Grid, Shape};
use super::tictactoe::{Board, Cell};
use crate::decode::{BYTE_ORDER_MARK, narrow};

/// Why text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// A character that is no mark, empty cell or separator.
    #[error("unknown sign {0:?}")]
    UnknownSign(char),
    /// There are this many cells, which is not what the board has.
    #[error("{0} cells, which is the wrong number")]
    CellCount(usize),
    /// The rows are not all as long as the board is wide.
    #[error("rows of uneven length")]
    UnevenRows,
    /// X moves first, so it has as many marks as O, or one more.
    #[error("{x} X marks and {o} O marks")]
    MarkCounts {
        /// The number of X marks.
        x: usize,
        /// The number of O marks.
        o: usize,
    },
    /// The other side moved after this player had won.
    #[error("play went on after {0:?} had won")]
    PlayAfterWin(Player),
    /// Empty cells are left blank between separators, as in `x,,o`, and that makes this many
    /// fields, which is not one for each cell.
    #[error("{0} fields, blank ones included, which is the wrong number")]
    FieldCount(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Cell(Option<Player>),
    Separator(char),
}

fn sign(character: char) -> Result<Sign, ParseBoardError> {
    Ok(match narrow(character) {
        'x' | 'X' | '×' | '✕' | '✖' | '✗' | '╳' | '❌' => Sign::Cell(Some(Player::X)),
        'o' | 'O' | '○' | '◯' | '〇' | '⭕' => Sign::Cell(Some(Player::O)),
        '.' | '-' | '_' | '*' | '・' | '･' | '·' | '•' | '。' | 'ー' | '−' | '–' | '□' | '⬜'
        | '―' | '—' | '‐' => Sign::Cell(None),
        separator if is_separator(separator) => Sign::Separator(separator),
        _ => return Err(ParseBoardError::UnknownSign(character)),
    })
}

pub(super) fn is_separator(character: char) -> bool {
    // U+FE0F follows a character that a phone shows as an emoji.
    character.is_whitespace()
        || character == BYTE_ORDER_MARK
        || "/|│,;:、\"'[]\u{fe0f}".contains(character)
}

/// The nine cells, row by row, as `x`, `o` and `.`.
impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Cell::all().try_for_each(|cell| formatter.write_char(letter(self.mark(cell))))
    }
}

/// Every cell in order, as for [`Board`].
impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules().spots().try_for_each(|spot| formatter.write_char(letter(self.mark(spot))))
    }
}

fn letter(mark: Option<Player>) -> char {
    match mark {
        Some(Player::X) => 'x',
        Some(Player::O) => 'o',
        None => '.',
    }
}

/// Reads the cells row by row, in either case, with the usual signs and separators.
///
/// ```
/// # use sanmoku::tictactoe::Board;
/// let board: Board = "X-- / -○- / ---".parse()?;
/// assert_eq!(board.to_string(), "x...o....");
/// # Ok::<(), sanmoku::tictactoe::ParseBoardError>(())
/// ```
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(read_position(text, Shape::CLASSIC)?.classic().unwrap_or_default())
    }
}

/// Reads a position on a grid of any shape.
pub fn read_position(text: &str, shape: Shape) -> Result<Position, ParseBoardError> {
    // A drawn board has rules such as `-+-+-` between its rows, and those are not cells.
    let is_drawn = text.contains('\n') && text.contains('|');
    let is_rule = |line: &&str| {
        let is_no_row = line.contains('+') || is_drawn && line.contains("----");
        is_no_row && line.chars().all(|c| "-+ ".contains(c))
    };
    let text = text.lines().filter(|line| !is_rule(line)).collect::<Vec<_>>().join("/");
    let signs = text.chars().map(sign).collect::<Result<Vec<_>, _>>()?;
    let cells = match cells_of(&signs) {
        written if written.len() == shape.cells() => check_rows(&signs, shape).map(|()| written)?,
        _ => cells_left_blank(&signs, shape)?,
    };
    reachable(&cells, shape).map(Position::Grid)
}

fn cells_of(signs: &[Sign]) -> Vec<Option<Player>> {
    let cell = |sign: &Sign| if let Sign::Cell(mark) = sign { Some(*mark) } else { None };
    signs.iter().filter_map(cell).collect()
}

/// A separator that cuts the cells into as many parts as there are rows must cut them into rows,
/// or something is missing from one row and extra in another.
fn check_rows(signs: &[Sign], shape: Shape) -> Result<(), ParseBoardError> {
    for separator in signs.iter().filter(|sign| matches!(sign, Sign::Separator(_))) {
        let parts = signs.split(|sign| sign == separator).map(|part| cells_of(part).len());
        let lengths: Vec<usize> = parts.filter(|&length| length > 0).collect();
        if lengths.len() == shape.height() && lengths.iter().any(|&length| length != shape.width())
        {
            return Err(ParseBoardError::UnevenRows);
        }
    }
    Ok(())
}

/// Empty cells left blank are read only where separators pin each one down: a field for each, as
/// in `x,,,,o,,,,`, or full rows, as in `x  / o /   `.
fn cells_left_blank(signs: &[Sign], shape: Shape) -> Result<Vec<Option<Player>>, ParseBoardError> {
    let written = cells_of(signs);
    let wrong_count = ParseBoardError::CellCount(written.len());
    // Whoever writes a sign for one empty cell has not left another blank on purpose.
    if written.contains(&None) {
        return Err(wrong_count);
    }
    let divides = |sign: &Sign| matches!(sign, Sign::Separator('/' | '|' | ',' | ';' | '\t'));
    let mut fields: Vec<&[Sign]> = signs.split(divides).collect();
    if fields.len() == shape.height() {
        if fields.iter().all(|row| row.len() == shape.width()) {
            fields = fields.iter().flat_map(|row| row.chunks(1)).collect();
        } else if signs.contains(&Sign::Separator('/')) && fields.len() != shape.cells() {
            return Err(ParseBoardError::UnevenRows);
        }
    }
    let cell = |field: &&[Sign]| match cells_of(field)[..] {
        [] => Ok(None),
        [mark] => Ok(mark),
        _ => Err(wrong_count),
    };
    let cells = fields.iter().map(cell).collect::<Result<Vec<_>, _>>()?;
    match cells.len() {
        count if count == shape.cells() => Ok(cells),
        count if count > 1 && cells.contains(&None) => Err(ParseBoardError::FieldCount(count)),
        _ => Err(wrong_count),
    }
}

/// The position with these marks, if play can lead to it.
fn reachable(cells: &[Option<Player>], shape: Shape) -> Result<Grid, ParseBoardError> {
    let [x, o] =
        Player::BOTH.map(|player| cells.iter().filter(|&&mark| mark == Some(player)).count());
    if x != o && x != o + 1 {
        return Err(ParseBoardError::MarkCounts { x, o });
    } else if let Some(grid) = Grid::with_marks(shape, cells.to_vec()) {
        return Ok(grid);
    }
    let (next, last_mover) = (Player::at_ply(x + o), Player::at_ply(x + o + 1));
    let mark = |spot: Spot| cells[spot.index()];
    let has_line = |player| {
        shape
            .spots()
            .any(|spot| mark(spot) == Some(player) && shape.completes_line(mark, player, spot))
    };
    let finisher = if has_line(next) { next } else { last_mover };
    Err(ParseBoardError::PlayAfterWin(if shape.is_misere() {
        finisher.opponent()
    } else {
        finisher
    }))
}

#[cfg(test)]
mod tests {
    use super::ParseBoardError::*;
    use super::*;

    #[test]
    fn a_position_is_read_however_it_is_written() {
        for text in [
            "-X--O---x",
            "_x_ _o_ __x",
            ". x . / . o . / . . x",
            "|.x.|.o.|..x|",
            "・×・／・○・／・・×",
            "\u{feff}\"．ｘ．．Ｏ．．．ｘ\"\r",
            ",x,,,o,,,,x",
            ".|x|.\n-----\n.|o|.\n-----\n―|―|x",
            " x / o /  x",
            " |X| \n-+-+-\n |O| \n-+-+-\n | |X\n",
        ] {
            assert_eq!(
                text.parse::<Board>().map(|board| board.to_string()),
                Ok(".x..o...x".into()),
                "{text}"
            );
        }
    }

    #[test]
    fn a_doubtful_or_impossible_position_names_its_fault() {
        for (text, fault) in [
            ("x0.......", UnknownSign('0')),
            ("x o x o x", CellCount(5)),
            ("x,o,.,,.,.,.,.,.", CellCount(8)),
            ("", CellCount(0)),
            ("x,o,x", CellCount(3)),
            ("x,x,,o,o,,,,,", FieldCount(10)),
            ("x;x;;o;o;;;", FieldCount(8)),
            ("x,x,\no,o,,\n,,", FieldCount(10)),
            ("x  / o /  ", UnevenRows),
            ("xo/..x./...", UnevenRows),
            ("o........", MarkCounts { x: 0, o: 1 }),
            ("xxxoo.o..", PlayAfterWin(Player::X)),
            ("oooxx.xx.", PlayAfterWin(Player::O)),
            ("xxxooo...", PlayAfterWin(Player::X)),
        ] {
            assert_eq!(text.parse::<Board>(), Err(fault), "{text}");
        }
    }

    /// The solver's table relies on this.
    #[test]
    fn exactly_the_reachable_positions_are_accepted() {
        let spell = |code: u32| {
            (0..9).map(|place| ['.', 'x', 'o'][(code / 3u32.pow(place) % 3) as usize]).collect()
        };
        let accepted: Vec<Board> =
            (0..3u32.pow(9)).map(spell).flat_map(|text: String| text.parse()).collect();
        assert_eq!(accepted.len(), 5_478);
        assert!(
            accepted
                .into_iter()
                .all(|board| crate::boards::tictactoe::engine::score(board).plies() <= 9)
        );
    }

    #[test]
    fn on_a_larger_board_two_lines_must_cross() {
        let read = |text| read_position(text, Shape::new(4, 4, Some(3), false).unwrap());
        assert!(read("xxx./x.o./x.o./oo..").unwrap().outcome().is_some());
        assert_eq!(read("xxx./oo.o/xxx./oo.."), Err(PlayAfterWin(Player::X)));
    }
}
