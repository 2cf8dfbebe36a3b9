//! The format of Piskvork and of the Gomocup tournament.

use std::fmt::Write;

use super::draft::{Draft, MOST_MOVES, Point, board_of_size, place_from_top};
use super::error::{Fault, FaultAt};
use super::sheet::ScoreSheet;

const MAGIC: &str = "Piskvorky";

pub fn is_psq(text: &str) -> bool {
    text.trim_start().get(..MAGIC.len()).is_some_and(|word| word.eq_ignore_ascii_case(MAGIC))
}

/// Files that were joined together hold several games.
pub fn read(text: &str, number: usize) -> Result<Draft<'_>, FaultAt> {
    let lines = text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
    let mut lines = lines.map(|line| (line.as_ptr().addr() - text.as_ptr().addr(), line));
    let games = lines.clone().filter(|(_, line)| is_psq(line)).count();
    let (offset, header) = lines
        .by_ref()
        .filter(|(_, line)| is_psq(line))
        .nth(number - 1)
        .ok_or(FaultAt(None, Fault::NoSuchGame(games)))?;
    let size = header[MAGIC.len()..].split(',').next().and_then(|size| size.split_once(['x', 'X']));
    let board = size.and_then(|(width, height)| {
        board_of_size(width.trim().parse().ok()?, height.trim().parse().ok()?)
    });
    let mut draft =
        Draft { board: Some(board.ok_or(Fault::BadSize.at(offset))?), ..Draft::default() };

    let mut lines = lines.take_while(|(_, line)| !is_psq(line)).peekable();
    // A later line such as `1,Renju` is no move, but one that is damaged must not end the game unseen.
    let is_move = |line: &str| line.starts_with(|c: char| c.is_ascii_digit()) && line.contains(',');
    while let Some((offset, line)) =
        lines.next_if(|(_, line)| is_move(line) && draft.moves.len() <= MOST_MOVES)
    {
        let mut numbers =
            line.split(',').map(|number| number.trim().parse::<usize>().ok()?.checked_sub(1));
        let (column, row) = numbers
            .next()
            .flatten()
            .zip(numbers.next().flatten())
            .ok_or(Fault::BadPoint.at(offset))?;
        draft.moves.push((offset, Point::Place(column, row)));
    }
    let names = lines.map(|(_, line)| line).take_while(|line| line.parse::<i32>().is_err());
    draft.notes.names.iter_mut().zip(names).for_each(|(name, line)| *name = line.to_owned());
    // The names are those of the seats, and the header's last field says which seat opened.
    if header.ends_with(", 1") {
        draft.notes.names.reverse();
    }
    Ok(draft)
}

/// It records nothing of the rules but the size.
pub fn write(sheet: &ScoreSheet) -> Option<String> {
    let (rules, (width, height)) = (sheet.game.rules(), sheet.game.rules().size());
    board_of_size(width, height).filter(|&usual| usual == rules.freestyle())?;
    let mut text = format!("{MAGIC} {width}x{height}, 11:11, 0\n");
    for (column, row) in sheet.game.moves().iter().map(|&spot| place_from_top(rules, spot)) {
        let _ = writeln!(text, "{},{},0", column + 1, row + 1);
    }
    // A name is known only by its place, so one that could be taken for anything else is left out.
    let is_safe = |name: &String| {
        name.starts_with(char::is_alphabetic) && !name.contains(char::is_control) && !is_psq(name)
    };
    if sheet.notes.names.iter().all(is_safe) {
        text += &(sheet.notes.names.join("\n") + "\n");
    }
    Some(text + "-1\n")
}
