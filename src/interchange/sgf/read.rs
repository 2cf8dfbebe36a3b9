//! What the properties of SGF mean for our boards.

use encoding_rs::Encoding;

use super::syntax::{Value, main_line};
use crate::boards::grid::Rule;
use crate::boards::{Outcome, Player, Rules};
use crate::interchange::draft::{Draft, MOST_MOVES, Point, board_of_size};
use crate::interchange::error::{Fault, FaultAt};
use crate::record::EarlyEnd;

/// The encoding that the file names in `CA`.
pub fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|window| window == b"CA[")? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    // A file in which `CA[` can be read as ASCII is not in UTF-16, whatever it says.
    Encoding::for_label_no_replacement(label).map(Encoding::output_encoding)
}

/// Where the first game begins. Anything may come before it.
pub fn start(text: &str) -> Option<usize> {
    let is_game = |&offset: &usize| text[offset + 1..].trim_start().starts_with(';');
    text.match_indices('(').map(|(offset, _)| offset).find(is_game)
}

pub fn read(text: &str, mut offset: usize, number: usize) -> Result<Draft<'_>, FaultAt> {
    for games in 1..number {
        let end = main_line(text, offset, |_| Ok(()))?;
        offset = end + start(&text[end..]).ok_or(FaultAt(None, Fault::NoSuchGame(games)))?;
    }
    let mut reader = Reader::default();
    main_line(text, offset, |value| reader.take(&value))?;
    reader.play_setup()?;
    reader.draft.board =
        if reader.is_ultimate { Some(Rules::Ultimate) } else { reader.draft.board };
    Ok(reader.draft)
}

#[derive(Default)]
struct Reader {
    draft: Draft<'static>,
    is_ultimate: bool,
    /// Black's and White's stones that were set up, and are not yet among the moves.
    setup: [Vec<(usize, Point<'static>)>; 2],
    /// A pass is let go if no move follows it.
    pass: Option<usize>,
}

impl Reader {
    fn take(&mut self, value: &Value) -> Result<(), FaultAt> {
        let notes = &mut self.draft.notes;
        // Old files have small letters in a name, as in `AddBlack`, which do not count.
        match &*value.property.replace(|c: char| c.is_ascii_lowercase(), "") {
            "SZ" => {
                let (width, height) = value.raw.split_once(':').unwrap_or((value.raw, value.raw));
                let size = width.trim().parse().ok().zip(height.trim().parse().ok());
                self.draft.board = Some(
                    size.and_then(|(width, height)| board_of_size(width, height))
                        .ok_or(Fault::BadSize.at(value.offset))?,
                );
            }
            "RU" if ["caro", "8", "9"].contains(&&*value.text().to_lowercase()) => {
                return Err(Fault::UnknownRule.at(value.offset));
            }
            "RU" => self.take_rules(&value.text().to_lowercase()),
            "PB" => notes.names[0] = value.text(),
            "PW" => notes.names[1] = value.text(),
            "RE" => (notes.result, notes.ending) = result(&value.text().to_lowercase()),
            "C" => {
                let ply = self.draft.moves.len() + self.setup[0].len() + self.setup[1].len();
                let comment = notes.comments.entry(ply).or_default();
                comment.extend(
                    (!comment.is_empty()).then_some('\n').into_iter().chain(value.text().chars()),
                );
            }
            "B" => self.take_move(Player::X, value)?,
            "W" => self.take_move(Player::O, value)?,
            "AB" => self.take_setup(Player::X, value)?,
            "AW" => self.take_setup(Player::O, value)?,
            "AE" => return Err(Fault::BadSetup.at(value.offset)),
            _ => {}
        }
        Ok(())
    }

    /// There are no agreed values. `Gomoku` could mean either of two rules, and so names none.
    fn take_rules(&mut self, name: &str) {
        let words: Vec<&str> = name.split_whitespace().collect();
        match words[..] {
            ["ultimate"] => self.is_ultimate = true,
            ["line", line, ref rest @ ..] => {
                self.draft.variant = line.parse().ok().map(|line| (line, rest == ["misere"]))
            }
            _ if name.contains("renju") || ["2", "4"].contains(&name) => {
                self.draft.rule = Some(Rule::Renju)
            }
            _ if name.contains("standard") || name == "1" => self.draft.rule = Some(Rule::Standard),
            _ if name.contains("free") || name == "0" => self.draft.rule = Some(Rule::Freestyle),
            _ => {}
        }
    }

    fn take_move(&mut self, player: Player, value: &Value) -> Result<(), FaultAt> {
        self.play_setup()?;
        let has_point_tt = self.draft.board.is_some_and(|board| board.size() == (20, 20));
        match (value.raw.trim(), self.pass) {
            (raw @ ("" | "tt"), _) if raw.is_empty() || !has_point_tt => {
                self.pass = self.pass.or(Some(value.offset))
            }
            (_, Some(pass)) => return Err(Fault::Pass.at(pass)),
            // The replay will find the first move that is too many.
            _ if self.draft.moves.len() > MOST_MOVES => {}
            _ if Player::at_ply(self.draft.moves.len()) != player => {
                return Err(Fault::OutOfTurn.at(value.offset));
            }
            (raw, None) => {
                let (column, row) = place(raw).ok_or(Fault::BadPoint.at(value.offset))?;
                self.draft.moves.push((value.offset, Point::Place(column, row)));
            }
        }
        Ok(())
    }

    /// A point, or the rectangle between two.
    fn take_setup(&mut self, player: Player, value: &Value) -> Result<(), FaultAt> {
        let (from, to) = value.raw.split_once(':').unwrap_or((value.raw, value.raw));
        let ((left, top), (right, bottom)) =
            place(from).zip(place(to)).ok_or(Fault::BadPoint.at(value.offset))?;
        let stones = &mut self.setup[player as usize];
        stones.extend((top..=bottom).flat_map(|row| {
            (left..=right).map(move |column| (value.offset, Point::Place(column, row)))
        }));
        let is_too_many = self.draft.moves.len() + stones.len() > MOST_MOVES;
        if is_too_many { Err(Fault::BadSetup.at(value.offset)) } else { Ok(()) }
    }

    /// Stones that are set up have no order, so they are played in turns.
    fn play_setup(&mut self) -> Result<(), FaultAt> {
        let mut stones = std::mem::take(&mut self.setup).map(Vec::into_iter);
        while let Some(stone) = stones[self.draft.moves.len() % 2].next() {
            self.draft.moves.push(stone);
        }
        stones
            .into_iter()
            .flatten()
            .next()
            .map_or(Ok(()), |(offset, _)| Err(Fault::BadSetup.at(offset)))
    }
}

fn place(letters: &str) -> Option<(usize, usize)> {
    match letters.trim().as_bytes() {
        &[column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            Some(((column - b'a').into(), (row - b'a').into()))
        }
        _ => None,
    }
}

fn result(text: &str) -> (Option<Outcome>, Option<EarlyEnd>) {
    let (winner, cause) = match text.split_once('+') {
        Some(("b", cause)) => (Player::X, cause),
        Some(("w", cause)) => (Player::O, cause),
        _ => return (["0", "draw"].contains(&text).then_some(Outcome::Drawn), None),
    };
    let ending = match cause {
        "r" | "resign" => Some(EarlyEnd::Resigned(winner.opponent())),
        "t" | "time" => Some(EarlyEnd::OutOfTime(winner.opponent())),
        _ => None,
    };
    (Some(Outcome::Won(winner)), ending)
}
