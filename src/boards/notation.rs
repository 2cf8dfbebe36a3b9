//! Positions as text, read as people write them.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::basics::{Player, Spot};
use super::grid::{Grid, Shape};
use super::position::Position;
use super::tictactoe::{Board, Cell, ParseBoardError};
use crate::decode::{BYTE_ORDER_MARK, narrow};

/// What one character of a written position stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Cell(Option<Player>),
    Separator(char),
}

impl Sign {
    fn read(character: char) -> Result<Self, ParseBoardError> {
        match narrow(character) {
            'x' | 'X' | '×' | '✕' | '✖' | '✗' | '╳' | '❌' => {
                Ok(Self::Cell(Some(Player::X)))
            }
            'o' | 'O' | '○' | '◯' | '〇' | '⭕' => Ok(Self::Cell(Some(Player::O))),
            '.' | '-' | '_' | '*' | '・' | '･' | '·' | '•' | '。' | 'ー' | '−' | '–' | '□'
            | '⬜' | '―' | '—' | '‐' => Ok(Self::Cell(None)),
            separator if is_separator(separator) => Ok(Self::Separator(separator)),
            _ => Err(ParseBoardError::UnknownSign(character)),
        }
    }

    /// Whether this ends a field, which may be blank. A space does not.
    fn ends_field(&self) -> bool {
        matches!(self, Self::Separator('/' | '|' | ',' | ';' | '\t'))
    }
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
        let position = read_position(text, Shape::CLASSIC)?;
        Ok(position.classic().unwrap_or_default())
    }
}

/// Reads a position on a grid of any shape.
pub fn read_position(text: &str, shape: Shape) -> Result<Position, ParseBoardError> {
    reachable(&read_marks(text, shape)?, shape).map(Position::Grid)
}

/// How many cells a text has, if it is made of nothing but the signs of a position.
pub fn count_cells(text: &str) -> Option<usize> {
    let signs = on_one_line(text).chars().map(Sign::read).collect::<Result<Vec<_>, _>>().ok()?;
    Some(cells_of(&signs).len())
}

/// Reads the mark on each cell, whether or not a game leads to them.
pub fn read_marks(text: &str, shape: Shape) -> Result<Vec<Option<Player>>, ParseBoardError> {
    let text = on_one_line(text);
    let signs = text.chars().map(Sign::read).collect::<Result<Vec<_>, _>>()?;
    let mut cells = cells_of(&signs);
    if cells.len() == shape.cells() {
        check_rows(&signs, shape)?;
    } else {
        cells = cells_left_blank(&signs, shape)?;
    }
    Ok(cells)
}

/// Joins the lines with `/`. A drawn board has borders such as `-+-+-` between its rows, and
/// those are left out, since they are not cells.
fn on_one_line(text: &str) -> String {
    let is_drawn = text.contains('\n') && text.contains('|');
    let is_border = |line: &str| {
        let is_no_row = line.contains('+') || (is_drawn && line.contains("----"));
        is_no_row && line.chars().all(|character| "-+ ".contains(character))
    };
    let rows: Vec<&str> = text.lines().filter(|line| !is_border(line)).collect();
    rows.join("/")
}

fn cells_of(signs: &[Sign]) -> Vec<Option<Player>> {
    let cells = signs.iter().filter_map(|sign| match sign {
        Sign::Cell(mark) => Some(*mark),
        Sign::Separator(_) => None,
    });
    cells.collect()
}

/// A separator that cuts the cells into as many parts as there are rows must cut them into rows,
/// or something is missing from one row and extra in another.
fn check_rows(signs: &[Sign], shape: Shape) -> Result<(), ParseBoardError> {
    for separator in signs.iter().filter(|sign| matches!(sign, Sign::Separator(_))) {
        let parts = signs.split(|sign| sign == separator).map(|part| cells_of(part).len());
        let lengths: Vec<usize> = parts.filter(|&length| length > 0).collect();
        let is_uneven = lengths.iter().any(|&length| length != shape.width());
        if lengths.len() == shape.height() && is_uneven {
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
    let mut cells = Vec::new();
    for field in fields(signs, shape)? {
        match cells_of(field)[..] {
            [] => cells.push(None),
            [mark] => cells.push(mark),
            _ => return Err(wrong_count),
        }
    }
    if cells.len() == shape.cells() {
        Ok(cells)
    } else if cells.len() > 1 && cells.contains(&None) {
        Err(ParseBoardError::FieldCount(cells.len()))
    } else {
        Err(wrong_count)
    }
}

/// Cuts the signs into parts that should each stand for one cell.
fn fields(signs: &[Sign], shape: Shape) -> Result<Vec<&[Sign]>, ParseBoardError> {
    let parts: Vec<&[Sign]> = signs.split(Sign::ends_field).collect();
    let are_rows = parts.len() == shape.height();
    if are_rows && parts.iter().all(|row| row.len() == shape.width()) {
        return Ok(parts.iter().flat_map(|row| row.chunks(1)).collect());
    }
    if are_rows && signs.contains(&Sign::Separator('/')) {
        return Err(ParseBoardError::UnevenRows);
    }
    Ok(parts)
}

/// The position with these marks, if play can lead to it.
fn reachable(cells: &[Option<Player>], shape: Shape) -> Result<Grid, ParseBoardError> {
    let count = |player| cells.iter().filter(|&&mark| mark == Some(player)).count();
    let x = count(Player::X);
    let o = count(Player::O);
    if x != o && x != o + 1 {
        return Err(ParseBoardError::MarkCounts { x, o });
    }
    if let Some(grid) = Grid::with_marks(shape, cells.to_vec()) {
        return Ok(grid);
    }
    let to_move = Player::at_ply(x + o);
    let finisher = if has_line(cells, shape, to_move) { to_move } else { to_move.opponent() };
    Err(ParseBoardError::PlayAfterWin(shape.winner_after_line_by(finisher)))
}

fn has_line(cells: &[Option<Player>], shape: Shape, player: Player) -> bool {
    let mark = |spot: Spot| cells[spot.index()];
    let mut held = shape.spots().filter(|&spot| mark(spot) == Some(player));
    held.any(|spot| shape.completes_line(mark, player, spot))
}

#[cfg(test)]
mod tests {
    use super::ParseBoardError::*;
    use super::*;
    use crate::boards::tictactoe::engine::score;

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
        let spell = |code: u32| -> String {
            let digit = |place| code / 3u32.pow(place) % 3;
            (0..9).map(|place| ['.', 'x', 'o'][digit(place) as usize]).collect()
        };
        let accepted: Vec<Board> = (0..3u32.pow(9)).flat_map(|code| spell(code).parse()).collect();
        assert_eq!(accepted.len(), 5_478);
        assert!(accepted.into_iter().all(|board| score(board).plies() <= 9));
    }

    #[test]
    fn on_a_larger_board_two_lines_must_cross() {
        let read = |text| read_position(text, Shape::new(4, 4, Some(3), false).unwrap());
        assert!(read("xxx./x.o./x.o./oo..").unwrap().outcome().is_some());
        assert_eq!(read("xxx./oo.o/xxx./oo.."), Err(PlayAfterWin(Player::X)));
    }
}
