//! Telling the formats and the encodings apart.

use encoding_rs::{Encoding, UTF_8};

use super::draft::Assumed;
use super::error::{Fault, FaultAt, OtherFormat, ReadError};
use super::sheet::{ScoreSheet, Source};
use super::{code, plain, position, psq, sgf};
use crate::boards::move_list::MoveListError;
use crate::decode::BYTE_ORDER_MARK;

/// The largest record that is read, which has room for thousands of games.
pub const LIMIT_KIB: u64 = 4096;

const LONGEST_LABEL: usize = 3;
const RENLIB_MAGIC: &[u8] = b"\xffRenLib";

/// The game with this number, counted from 1. The text itself shows which format it is in.
pub fn read(bytes: &[u8], number: usize, assumed: Assumed) -> Result<ScoreSheet, ReadError> {
    let unplaced = |fault| ReadError { place: None, fault };
    if bytes.len() as u64 > LIMIT_KIB * 1024 {
        return Err(unplaced(Fault::TooLarge));
    }
    if bytes.starts_with(RENLIB_MAGIC) {
        return Err(unplaced(Fault::OtherFormat(OtherFormat::Renlib)));
    }
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let encoding = marked.or(assumed.encoding);
    if encoding.is_none_or(Encoding::is_ascii_compatible) && sgf::has_game(bytes) {
        return read_sgf(bytes, number, Assumed { encoding, ..assumed });
    }

    let (text, encoding, has_errors) = encoding.unwrap_or(UTF_8).decode(bytes);
    let text = text.replace(BYTE_ORDER_MARK, "");
    if let Some(format) = other_format(&text) {
        return Err(unplaced(Fault::OtherFormat(format)));
    }
    if has_errors {
        return Err(invalid(&text, 0, encoding));
    }
    // From here on the text is in UTF-8. The mark says so, whatever its games name.
    let assumed = Assumed { encoding: Some(UTF_8), ..assumed };
    if sgf::has_game(text.as_bytes()) {
        read_sgf(format!("{BYTE_ORDER_MARK}{text}").as_bytes(), number, assumed)
    } else if sgf::is_fragment(&text) {
        read_sgf(format!("(;{})", text.trim().trim_start_matches(';')).as_bytes(), number, assumed)
    } else {
        read_text(&text, number, assumed).map_err(|fault| fault.placed_in(&text))
    }
}

fn read_sgf(bytes: &[u8], number: usize, assumed: Assumed) -> Result<ScoreSheet, ReadError> {
    let found = sgf::find_game(bytes, number, assumed.encoding);
    let found = found.map_err(|fault| ReadError { place: None, fault })?;
    if let Some(encoding) = found.invalid_in {
        return Err(invalid(&found.text, found.start, encoding));
    }
    // A bracket too many would otherwise cut the game short unseen.
    if found.surroundings.after.trim_ascii_start().starts_with(b";") {
        return Err(Fault::Unexpected(')').at(found.text.len() - 1).placed_in(&found.text));
    }
    let sheet = sgf::read(&found.text, found.start, assumed)
        .map_err(|fault| fault.placed_in(&found.text))?;
    Ok(ScoreSheet {
        source: Source::Sgf { surroundings: found.surroundings, number, assumed, file: None },
        ..sheet
    })
}

/// The error for the first character from `start` on that could not be decoded.
fn invalid(text: &str, start: usize, encoding: &'static Encoding) -> ReadError {
    let offset = start + text[start..].find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
    Fault::Encoding(encoding.name()).at(offset).placed_in(text)
}

fn other_format(text: &str) -> Option<OtherFormat> {
    let is_one_word = text.split_whitespace().count() == 1;
    let is_link = is_one_word && (text.contains("://") || text.contains("playok.com"));
    if text.contains('\0') {
        Some(OtherFormat::Unknown)
    } else if code::read(text).is_ok() {
        None
    } else if text.trim_start().starts_with("<?xml") || text.trim_start().starts_with("<database") {
        Some(OtherFormat::Xml)
    } else if is_link && !text.contains(plain::LINK) {
        Some(OtherFormat::Link)
    } else {
        None
    }
}

fn read_text(text: &str, number: usize, assumed: Assumed) -> Result<ScoreSheet, FaultAt> {
    if psq::is_psq(text) && !code::is_code(text) {
        return psq::read(text, number)?.check(assumed);
    }
    if !code::is_code(text) && !position::is_position(text) {
        return read_labels(text, number, assumed);
    }
    // A code or a position is just one game.
    let sheet = if number != 1 {
        Err(Fault::NoSuchGame(1))
    } else if code::is_code(text) {
        code::read(text).map(|(shared, tag)| ScoreSheet::of_code(shared, tag))
    } else {
        position::read(text, assumed)
    };
    sheet.map_err(Fault::unplaced)
}

/// A text whose first word is nothing like a move is in no format at all.
fn read_labels(text: &str, number: usize, assumed: Assumed) -> Result<ScoreSheet, FaultAt> {
    let draft = plain::read(text, number, assumed)?;
    let first_offset = draft.moves.first().map(|first| first.offset);
    draft.check(assumed).map_err(|placed| match &placed.fault {
        Fault::Move(_, MoveListError::NotACell(word))
            if placed.offset == first_offset && word.chars().count() > LONGEST_LABEL =>
        {
            Fault::OtherFormat(OtherFormat::Unknown).unplaced()
        }
        _ => placed,
    })
}
