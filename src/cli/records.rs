//! `sanmoku open` and `sanmoku export`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::{ValueHint, value_parser};

use super::board_flags::ShapeArgs;
use super::status::Status;
use crate::interchange::{self, Format, LIMIT_KIB, ScoreSheet};
use crate::line;
use crate::record::Saved;
use crate::store::Store;
use crate::text::{RecordMsg, Text};

#[derive(Debug, clap::Args)]
pub struct RecordArgs {
    /// An SGF, PSQ or playok file, moves such as h8i9j10, or - for stdin
    #[arg(value_name = "FILE|MOVES|-", value_hint = ValueHint::FilePath)]
    pub record: Vec<PathBuf>,

    /// Which of several games to take; of your own, 1 is the last
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    game: u32,

    #[command(flatten)]
    pub shape: ShapeArgs,
}

impl RecordArgs {
    pub fn reads_stdin(&self) -> bool {
        matches!(&self.record[..], [only] if only == Path::new("-"))
    }

    /// The record given, or else one of the user's own games.
    pub fn sheet(&self, earlier: &ShapeArgs, text: &Text) -> io::Result<ScoreSheet> {
        let (name, bytes) = match &self.record[..] {
            [] => return stored(self.game as usize, text),
            _ if self.reads_stdin() => (None, read_within_limit(io::stdin().lock())),
            [path] if is_meant_as_file(path) => {
                (Some(path), File::open(path).and_then(read_within_limit))
            }
            // Moves with spaces between them work without quotes too.
            words => (
                None,
                Ok(Vec::from_iter(words.iter().map(|word| word.to_string_lossy()))
                    .join(" ")
                    .into_bytes()),
            ),
        };
        let named = |error: String| {
            io::Error::other(
                name.map_or(error.clone(), |name| format!("{}: {error}", name.display())),
            )
        };
        let bytes = bytes.map_err(|error| named(error.to_string()))?;
        interchange::read(&bytes, self.game as usize, self.shape.or(earlier).assumed())
            .map_err(|error| named(text.read_error(&error)))
    }
}

/// A file that is missing should be reported as that, and not as a bad move.
fn is_meant_as_file(path: &Path) -> bool {
    let has_extension = path.extension().is_some_and(|end| {
        !end.is_empty() && end.to_string_lossy().chars().all(char::is_alphabetic)
    });
    let has_folder = path.to_string_lossy().starts_with(['/', '.', '~'])
        || path.parent().is_some_and(Path::is_dir);
    path.exists() || has_extension || has_folder
}

/// One byte more than the limit is enough to know that there is too much.
fn read_within_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(LIMIT_KIB * 1024 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

/// The user's games on a board, finished or not, are numbered from the last one played.
fn stored(number: usize, text: &Text) -> io::Result<ScoreSheet> {
    let mut games = Store::locate().and_then(|store| store.games(&|| false)).unwrap_or_default();
    line::warn(text, &games.warnings);
    games.value.sort_by_key(|game| std::cmp::Reverse(game.time));
    let mut sheets = games.value.iter().filter_map(|game| match &game.item {
        Saved::TicTacToe(record) if game.item.is_begun() || game.item.is_over() => Some(record),
        _ => None,
    });
    sheets
        .nth(number - 1)
        .map(ScoreSheet::from)
        .ok_or_else(|| io::Error::other(text.say(RecordMsg::NothingToExport)))
}

pub fn export(sheet: &ScoreSheet, format: Format, text: &Text) -> io::Result<Status> {
    let written = interchange::write(sheet, format)
        .ok_or_else(|| io::Error::other(text.say(RecordMsg::CannotHold)))?;
    io::stdout().write_all(written.as_bytes()).map(|()| Status::Success)
}
