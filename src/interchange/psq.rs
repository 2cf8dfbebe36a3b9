//! The format of Piskvork and of the Gomocup tournament.
//!
//! A game is a header such as `Piskvorky 15x15, 11:11, 0`, a line `column,row,time` for each move,
//! the names of the two players, and a line with a number.

use std::fmt::Write;

use super::draft::{Draft, DraftMove, MOST_MOVES, Point, board_of_size, parse_board};
use super::error::{Fault, FaultAt};
use super::point::place_from_top;
use super::text_lines::{lines, offset_in};
use crate::boards::{Rules, Spot};

const MAGIC: &str = "Piskvorky";
/// What Piskvork puts before the name of a person.
const PERSON: &str = "homo-";

/// Whether a text, or a line of it, starts with a header.
pub fn is_psq(text: &str) -> bool {
    text.trim_start().get(..MAGIC.len()).is_some_and(|word| word.eq_ignore_ascii_case(MAGIC))
}

/// Reads the game with this number, counted from 1. Files that were joined together hold several.
pub fn read(text: &str, number: usize) -> Result<Draft<'_>, FaultAt> {
    let mut rest = lines(text);
    let Some(header) = rest.by_ref().filter(|line| is_psq(line)).nth(number - 1) else {
        let games = lines(text).filter(|line| is_psq(line)).count();
        return Err(Fault::NoSuchGame(games).unplaced());
    };
    let board = board_in_header(header).ok_or(Fault::BadSize.at(offset_in(text, header)))?;
    let mut draft = Draft { board: Some(board), ..Draft::default() };

    let mut body = rest.take_while(|line| !is_psq(line)).peekable();
    while draft.moves.len() <= MOST_MOVES
        && let Some(line) = body.next_if(|line| looks_like_move(line))
    {
        let offset = offset_in(text, line);
        let point = parse_point(line).ok_or(Fault::BadPoint.at(offset))?;
        draft.moves.push(DraftMove { offset, point });
    }

    let name_lines = body.take_while(|line| line.parse::<i32>().is_err());
    for (name, line) in draft.names.iter_mut().zip(name_lines) {
        *name = line.strip_prefix(PERSON).unwrap_or(line).to_owned();
    }
    // The names are those of the seats, and the header's last field says which seat opened.
    if header.ends_with(", 1") {
        draft.names.reverse();
    }
    Ok(draft)
}

fn board_in_header(header: &str) -> Option<Rules> {
    let size = header[MAGIC.len()..].split(',').next()?;
    let (width, height) = size.split_once(['x', 'X'])?;
    parse_board(width, height)
}

/// This also holds for a move that is damaged, which must not end the game unseen. A line such as
/// `1,Renju` is no move, but it comes only after the names.
fn looks_like_move(line: &str) -> bool {
    line.starts_with(|first: char| first.is_ascii_digit()) && line.contains(',')
}

fn parse_point(line: &str) -> Option<Point<'static>> {
    let mut fields = line.split(',');
    let column = parse_coordinate(fields.next()?)?;
    let row = parse_coordinate(fields.next()?)?;
    Some(Point::Place { column, row })
}

/// The file counts from 1, and a [`Point`] from 0.
fn parse_coordinate(field: &str) -> Option<usize> {
    let from_one: usize = field.trim().parse().ok()?;
    from_one.checked_sub(1)
}

/// The format records nothing of the rules but the size, so this gives `None` for any game that is
/// not the usual one on its board.
///
/// Piskvork would take a name for the path of an engine, and any kind of player but 0 for an engine.
pub fn write(rules: Rules, moves: &[Spot]) -> Option<String> {
    let (width, height) = rules.size();
    if board_of_size(width, height) != Some(rules.freestyle()) {
        return None;
    }
    let mut text = format!("{MAGIC} {width}x{height}, 0:0, 0\n");
    for &spot in moves {
        let (column, row) = place_from_top(rules, spot);
        let _ = writeln!(text, "{},{},0", column + 1, row + 1);
    }
    Some(text + "-1\n")
}
