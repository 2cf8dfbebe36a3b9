//! What the properties of SGF mean for our boards.

use std::collections::VecDeque;

use encoding_rs::Encoding;

use super::syntax::{Value, main_line};
use crate::boards::grid::Rule;
use crate::boards::{ByPlayer, Outcome, Player, Rules};
use crate::interchange::draft::{Draft, DraftMove, MOST_MOVES, Point, Variant, parse_board};
use crate::interchange::error::{Fault, FaultAt};
use crate::record::EarlyEnd;

/// The values of `RU` that name the rule of Caro, which is not played here.
const CARO: [&str; 3] = ["caro", "8", "9"];

/// The encoding that the file names in `CA`.
pub fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    const PROPERTY: &[u8] = b"CA[";
    let start = bytes.windows(PROPERTY.len()).position(|window| window == PROPERTY)?;
    let label = bytes[start + PROPERTY.len()..].split(|&byte| byte == b']').next()?;
    // A file in which `CA[` can be read as ASCII is not in UTF-16, whatever it says.
    Encoding::for_label_no_replacement(label).map(Encoding::output_encoding)
}

/// Where the first game begins. Anything may come before it.
pub fn start(text: &str) -> Option<usize> {
    let mut brackets = text.match_indices('(').map(|(offset, _)| offset);
    brackets.find(|&offset| text[offset + 1..].trim_start().starts_with(';'))
}

/// Reads the game with this number, counted from 1. The first game begins at `offset`.
pub fn read(text: &str, mut offset: usize, number: usize) -> Result<Draft<'_>, FaultAt> {
    for games_passed in 1..number {
        let end = main_line(text, offset, |_| Ok(()))?;
        let gap = start(&text[end..]).ok_or(Fault::NoSuchGame(games_passed).unplaced())?;
        offset = end + gap;
    }
    let mut reader = Reader::default();
    main_line(text, offset, |value| reader.take(&value))?;
    reader.finish()
}

#[derive(Default)]
struct Reader {
    draft: Draft<'static>,
    is_ultimate: bool,
    /// The stones that were set up, and are not yet among the moves.
    setup: ByPlayer<VecDeque<DraftMove<'static>>>,
    /// The offset of the first pass. A pass is let go if no move follows it.
    pass: Option<usize>,
}

impl Reader {
    fn take(&mut self, value: &Value) -> Result<(), FaultAt> {
        // Old files have small letters in a name, as in `AddBlack`, which do not count.
        let property = value.property.replace(|letter: char| letter.is_ascii_lowercase(), "");
        match property.as_str() {
            "SZ" => self.take_size(value)?,
            "RU" => self.take_rules(value)?,
            "PB" => self.draft.notes.set_name(Player::X, value.text()),
            "PW" => self.draft.notes.set_name(Player::O, value.text()),
            "RE" => self.take_result(value),
            "C" => self.take_comment(value),
            "B" => self.take_move(Player::X, value)?,
            "W" => self.take_move(Player::O, value)?,
            "AB" => self.take_setup(Player::X, value)?,
            "AW" => self.take_setup(Player::O, value)?,
            "AE" => return Err(Fault::BadSetup.at(value.offset)),
            _ => {}
        }
        Ok(())
    }

    fn take_size(&mut self, value: &Value) -> Result<(), FaultAt> {
        let (width, height) = value.halves();
        let board = parse_board(width, height).ok_or(Fault::BadSize.at(value.offset))?;
        self.draft.board = Some(board);
        Ok(())
    }

    fn take_rules(&mut self, value: &Value) -> Result<(), FaultAt> {
        let name = value.text().to_lowercase();
        if CARO.contains(&name.as_str()) {
            return Err(Fault::UnknownRule.at(value.offset));
        }
        let words: Vec<&str> = name.split_whitespace().collect();
        match words.as_slice() {
            ["ultimate"] => self.is_ultimate = true,
            ["line", line, rest @ ..] => {
                let misere = rest == ["misere"];
                self.draft.variant = line.parse().ok().map(|line| Variant { line, misere });
            }
            _ => self.draft.rule = rule_named(&name).or(self.draft.rule),
        }
        Ok(())
    }

    /// A result is a draw, or a winner and perhaps a cause, as in `B+R`.
    fn take_result(&mut self, value: &Value) {
        let text = value.text().to_lowercase();
        let notes = &mut self.draft.notes;
        if let Some((winner, cause)) = winner_and_cause(&text) {
            notes.result = Some(Outcome::Won(winner));
            notes.ending = early_end(cause, winner.opponent());
        } else {
            let is_draw = text == "0" || text == "draw";
            notes.result = is_draw.then_some(Outcome::Drawn);
            notes.ending = None;
        }
    }

    fn take_comment(&mut self, value: &Value) {
        let ply = self.draft.moves.len() + self.setup.x.len() + self.setup.o.len();
        let comment = self.draft.notes.comments.entry(ply).or_default();
        if !comment.is_empty() {
            comment.push('\n');
        }
        comment.push_str(&value.text());
    }

    fn take_move(&mut self, player: Player, value: &Value) -> Result<(), FaultAt> {
        self.play_setup()?;
        if self.is_pass(value) {
            self.pass.get_or_insert(value.offset);
            return Ok(());
        }
        if let Some(pass) = self.pass {
            return Err(Fault::Pass.at(pass));
        }
        // The replay will find the first move that is too many.
        if self.draft.moves.len() > MOST_MOVES {
            return Ok(());
        }
        if player != self.to_move() {
            return Err(Fault::OutOfTurn.at(value.offset));
        }
        let (column, row) = parse_place(value.raw).ok_or(Fault::BadPoint.at(value.offset))?;
        let point = Point::Place { column, row };
        self.draft.moves.push(DraftMove { offset: value.offset, point });
        Ok(())
    }

    /// A pass is an empty move, or `tt` on a board that is too small to have that point.
    fn is_pass(&self, value: &Value) -> bool {
        let has_point_tt = self.draft.board.is_some_and(|board| board.size() == (20, 20));
        match value.raw.trim() {
            "" => true,
            "tt" => !has_point_tt,
            _ => false,
        }
    }

    fn to_move(&self) -> Player {
        Player::at_ply(self.draft.moves.len())
    }

    /// The value is one point, or two corners of a rectangle that is filled with stones.
    fn take_setup(&mut self, player: Player, value: &Value) -> Result<(), FaultAt> {
        let offset = value.offset;
        let (top_left, bottom_right) = value.halves();
        let (left, top) = parse_place(top_left).ok_or(Fault::BadPoint.at(offset))?;
        let (right, bottom) = parse_place(bottom_right).ok_or(Fault::BadPoint.at(offset))?;
        let stones = &mut self.setup[player];
        for row in top..=bottom {
            for column in left..=right {
                stones.push_back(DraftMove { offset, point: Point::Place { column, row } });
            }
        }
        if self.draft.moves.len() + stones.len() > MOST_MOVES {
            return Err(Fault::BadSetup.at(offset));
        }
        Ok(())
    }

    /// Stones that are set up have no order, so they are played in turns. None may be left over.
    fn play_setup(&mut self) -> Result<(), FaultAt> {
        let mut setup = std::mem::take(&mut self.setup);
        while let Some(stone) = setup[self.to_move()].pop_front() {
            self.draft.moves.push(stone);
        }
        match setup[self.to_move().opponent()].front() {
            Some(left_over) => Err(Fault::BadSetup.at(left_over.offset)),
            None => Ok(()),
        }
    }

    fn finish(mut self) -> Result<Draft<'static>, FaultAt> {
        self.play_setup()?;
        if self.is_ultimate {
            self.draft.board = Some(Rules::Ultimate);
        }
        Ok(self.draft)
    }
}

/// `RU` has no agreed values. The numbers are those of the Gomocup protocol. `Gomoku` could mean
/// either of two rules, and so names none.
fn rule_named(name: &str) -> Option<Rule> {
    if name.contains("renju") || name == "2" || name == "4" {
        Some(Rule::Renju)
    } else if name.contains("standard") || name == "1" {
        Some(Rule::Standard)
    } else if name.contains("free") || name == "0" {
        Some(Rule::Freestyle)
    } else {
        None
    }
}

/// Reads a column and a row, each of which is one letter from `a`.
fn parse_place(letters: &str) -> Option<(usize, usize)> {
    let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = letters.trim().as_bytes() else {
        return None;
    };
    Some((usize::from(column - b'a'), usize::from(row - b'a')))
}

fn winner_and_cause(result: &str) -> Option<(Player, &str)> {
    match result.split_once('+')? {
        ("b", cause) => Some((Player::X, cause)),
        ("w", cause) => Some((Player::O, cause)),
        _ => None,
    }
}

fn early_end(cause: &str, loser: Player) -> Option<EarlyEnd> {
    match cause {
        "r" | "resign" => Some(EarlyEnd::Resigned(loser)),
        "t" | "time" => Some(EarlyEnd::OutOfTime(loser)),
        _ => None,
    }
}
