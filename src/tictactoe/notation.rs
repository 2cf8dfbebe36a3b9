//! Positions and move lists as text, read as people write them.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Board, Cell, Game, MoveError, Player};
use crate::decode::{BYTE_ORDER_MARK, narrow};

/// Why text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// A character that is no mark, empty cell or separator.
    #[error("unknown sign {0:?}")]
    UnknownSign(char),
    /// There are this many cells, and not nine.
    #[error("{0} cells instead of 9")]
    CellCount(usize),
    /// The rows are not three cells each.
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
}

/// Why text is not a list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveListError {
    NotACell(char),
    /// The move with this number, counted from 1, is illegal.
    Illegal(usize, MoveError),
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

fn is_separator(character: char) -> bool {
    // U+FE0F follows a character that a phone shows as an emoji.
    character.is_whitespace()
        || character == BYTE_ORDER_MARK
        || "/|│,;:、\"'[]\u{fe0f}".contains(character)
}

/// The nine cells, row by row, as `x`, `o` and `.`.
impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Cell::all().try_for_each(|cell| {
            formatter.write_char(match self.mark(cell) {
                Some(Player::X) => 'x',
                Some(Player::O) => 'o',
                None => '.',
            })
        })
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
        // A drawn board has rules such as `-+-+-` between its rows, and those are not cells.
        let is_drawn = text.contains('\n') && text.contains('|');
        let is_rule = |line: &&str| {
            let is_no_row = line.contains('+') || is_drawn && line.contains("----");
            is_no_row && line.chars().all(|c| "-+ ".contains(c))
        };
        let text = text.lines().filter(|line| !is_rule(line)).collect::<Vec<_>>().join("/");
        let signs = text.chars().map(sign).collect::<Result<Vec<_>, _>>()?;
        let cells = match cells_of(&signs) {
            written if written.len() == 9 => check_rows(&signs).map(|()| written)?,
            written => cells_left_blank(&signs).ok_or(ParseBoardError::CellCount(written.len()))?,
        };
        reachable(&cells)
    }
}

fn cells_of(signs: &[Sign]) -> Vec<Option<Player>> {
    let cell = |sign: &Sign| if let Sign::Cell(mark) = sign { Some(*mark) } else { None };
    signs.iter().filter_map(cell).collect()
}

/// A separator that cuts the cells in three must cut them into rows, or something is missing
/// from one row and extra in another.
fn check_rows(signs: &[Sign]) -> Result<(), ParseBoardError> {
    for separator in signs.iter().filter(|sign| matches!(sign, Sign::Separator(_))) {
        let parts = signs.split(|sign| sign == separator).map(|part| cells_of(part).len());
        let lengths: Vec<usize> = parts.filter(|&length| length > 0).collect();
        if lengths.len() == 3 && lengths != [3, 3, 3] {
            return Err(ParseBoardError::UnevenRows);
        }
    }
    Ok(())
}

/// Empty cells left blank are read only where separators pin each one down: nine fields as in
/// `x,,,,o,,,,`, or three rows of three as in `x  / o /   `.
fn cells_left_blank(signs: &[Sign]) -> Option<Vec<Option<Player>>> {
    let divides = |sign: &Sign| matches!(sign, Sign::Separator('/' | '|' | ',' | ';' | '\t'));
    let fields: Vec<&[Sign]> = signs.split(divides).collect();
    let fields: Vec<&[Sign]> = match fields[..] {
        [a, b, c] if [a, b, c].map(<[Sign]>::len) == [3; 3] => {
            [a, b, c].iter().flat_map(|row| row.chunks(1)).collect()
        }
        _ => fields,
    };
    let cell = |field: &&[Sign]| match cells_of(field)[..] {
        [] => Some(None),
        [Some(mark)] => Some(Some(mark)),
        // Whoever writes a sign for one empty cell has not left another blank on purpose.
        _ => None,
    };
    fields.iter().map(cell).collect::<Option<Vec<_>>>().filter(|cells| cells.len() == 9)
}

fn reachable(cells: &[Option<Player>]) -> Result<Board, ParseBoardError> {
    let marked = || Cell::all().zip(cells).filter_map(|(cell, mark)| Some((cell, (*mark)?)));
    let [x, o] = Player::BOTH.map(|player| marked().filter(|&(_, mark)| mark == player).count());
    if x != o && x != o + 1 {
        return Err(ParseBoardError::MarkCounts { x, o });
    }
    let board = marked().fold(Board::new(), |board, (cell, mark)| board.with(mark, cell));
    // Only the side that moved last can have a line. With five marks, two lines always cross.
    let next = Player::at_ply(board.ply());
    match board.lines_of(next).next() {
        Some(_) => Err(ParseBoardError::PlayAfterWin(next)),
        None => Ok(board),
    }
}

/// Plays a list of cell numbers from `board`, and returns each move with the board before it.
pub fn replay(mut board: Board, list: &str) -> Result<(Vec<(Board, Cell)>, Board), MoveListError> {
    let mut steps = Vec::new();
    for character in list.chars().map(narrow).filter(|&character| !is_separator(character)) {
        let cell = character.to_digit(10).and_then(|digit| Cell::new(digit as usize));
        let cell = cell.ok_or(MoveListError::NotACell(character))?;
        steps.push((board, cell));
        board = board.play(cell).map_err(|error| MoveListError::Illegal(steps.len(), error))?;
    }
    Ok((steps, board))
}

/// The moves, as cell numbers with spaces between.
impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves: Vec<String> = self.moves().iter().map(Cell::to_string).collect();
        formatter.write_str(&moves.join(" "))
    }
}

impl FromStr for Game {
    type Err = MoveListError;

    fn from_str(list: &str) -> Result<Self, Self::Err> {
        let (steps, board) = replay(Board::new(), list)?;
        Ok(Self { moves: steps.into_iter().map(|(_, cell)| cell).collect(), board })
    }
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
            accepted.into_iter().all(|board| crate::tictactoe::engine::score(board).plies() <= 9)
        );
    }

    #[test]
    fn a_move_list_takes_any_separators_and_is_checked() {
        assert_eq!("4, ０ 81".parse::<Game>().unwrap().to_string(), "4 0 8 1");
        assert_eq!("4 9".parse::<Game>(), Err(MoveListError::NotACell('9')));
        assert_eq!(
            "4 4".parse::<Game>(),
            Err(MoveListError::Illegal(2, MoveError::Taken(Cell::CENTRE)))
        );
    }
}
