//! Game records as other programs write them: SGF, PSQ, playok's text, and plain labels.
//! The [`code`] for a game by message is our own.
//!
//! Each reader makes a [`draft`] of what the text says, which is then checked by replaying it.

pub mod code;
mod draft;
mod error;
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

use crate::decode;

/// The most that a record may have, which is room for thousands of games.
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
    let text = sgf::declared_encoding(bytes)
        .map_or_else(|| decode::text(bytes), |encoding| encoding.decode(bytes).0.into_owned());
    let sgf_start = sgf::start(&text);
    if sgf_start.is_none() && code::is_code(&text) {
        let read = if number == 1 { code::read(&text) } else { Err(Fault::NoSuchGame(1)) };
        return read
            .map(|(play, tag)| ScoreSheet::of_code(play, tag))
            .map_err(|fault| ReadError { place: None, fault });
    }
    let draft = if let Some(start) = sgf_start {
        sgf::read(&text, start, number)
    } else if psq::is_psq(&text) {
        psq::read(&text, number)
    } else {
        plain::read(&text, number, assumed)
    };
    draft.and_then(|draft| draft.check(assumed)).map_err(|error| error.placed_in(&text))
}

/// `None` if the format has no way to say what this game is.
pub fn write(sheet: &ScoreSheet, format: Format) -> Option<String> {
    match format {
        Format::Sgf => Some(sgf::write(sheet)),
        Format::Psq => psq::write(sheet),
        Format::Code => Some(code::write(&sheet.play(), sheet.notes.tag) + "\n"),
        Format::Pos => Some(sheet.game.to_string().replace(' ', "") + "\n"),
    }
}
