//! Game records as other programs write them: SGF, PSQ, playok's text, and plain labels.
//! The [`code`] for a game by message is our own.
//!
//! Each reader makes a [`draft`] of what the text says, which is then checked by replaying it.

mod base32;
pub mod code;
mod draft;
mod error;
mod lines;
mod plain;
mod psq;
mod sgf;
mod sheet;
#[cfg(test)]
mod tests;

pub use draft::Assumed;
pub use error::{Fault, ReadError};
pub use sgf::MOST_NESTING;
pub use sheet::ScoreSheet;

use self::error::FaultAt;
use crate::decode;

/// The largest record that is read, which has room for thousands of games.
pub const LIMIT_KIB: u64 = 4096;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    #[default]
    Sgf,
    Psq,
    /// Labels with nothing between them.
    Pos,
    Code,
}

/// The game with this number, counted from 1. The text itself shows which format it is in.
pub fn read(bytes: &[u8], number: usize, assumed: Assumed) -> Result<ScoreSheet, ReadError> {
    if bytes.len() as u64 > LIMIT_KIB * 1024 {
        return Err(ReadError { place: None, fault: Fault::TooLarge });
    }
    let text = decode_record(bytes);
    read_text(&text, number, assumed).map_err(|fault| fault.placed_in(&text))
}

fn decode_record(bytes: &[u8]) -> String {
    let Some(encoding) = sgf::declared_encoding(bytes) else { return decode::text(bytes) };
    let (text, _, _) = encoding.decode(bytes);
    text.into_owned()
}

fn read_text(text: &str, number: usize, assumed: Assumed) -> Result<ScoreSheet, FaultAt> {
    if let Some(start) = sgf::start(text) {
        sgf::read(text, start, number)?.check(assumed)
    } else if code::is_code(text) {
        read_code(text, number).map_err(Fault::unplaced)
    } else if psq::is_psq(text) {
        psq::read(text, number)?.check(assumed)
    } else {
        plain::read(text, number, assumed)?.check(assumed)
    }
}

/// A code holds just one game.
fn read_code(text: &str, number: usize) -> Result<ScoreSheet, Fault> {
    if number != 1 {
        return Err(Fault::NoSuchGame(1));
    }
    let (shared, tag) = code::read(text)?;
    Ok(ScoreSheet::of_code(shared, tag))
}

/// The game as text, or `None` if the format has no way to say what this game is.
pub fn write(sheet: &ScoreSheet, format: Format) -> Option<String> {
    match format {
        Format::Sgf => Some(sgf::write(sheet)),
        Format::Psq => psq::write(sheet),
        Format::Pos => Some(sheet.game.to_string().replace(' ', "") + "\n"),
        Format::Code => Some(code::write(&sheet.shared(), sheet.notes.tag) + "\n"),
    }
}
