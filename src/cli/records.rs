//! `sanmoku export`, and the game that it, `open` and `review` are given.

use std::cmp::Reverse;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::{ValueHint, value_parser};

use super::board_flags::ShapeArgs;
use super::status::Status;
use crate::interchange::{self, Format, LIMIT_KIB, ScoreSheet, code};
use crate::line;
use crate::record::{Record, Saved};
use crate::store::Store;
use crate::text::{RecordMsg, Text};

/// An unfinished game with fewer moves is passed over by `review`.
const MOVES_OF_A_REAL_START: usize = 3;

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

    /// The game of [`Self::sheet`]. One of the user's own still knows who played it.
    pub fn record(&self, earlier: &ShapeArgs, text: &Text) -> io::Result<Record> {
        if self.record.is_empty() {
            // The Enter after a result begins another game, which is not the one that is meant.
            let is_meant = |record: &Record| {
                record.outcome().is_some() || record.game.moves().len() >= MOVES_OF_A_REAL_START
            };
            return stored(self.game as usize, is_meant, text);
        }
        Ok(self.sheet(earlier, text)?.record())
    }

    /// The record given, or else one of the user's own games.
    pub fn sheet(&self, earlier: &ShapeArgs, text: &Text) -> io::Result<ScoreSheet> {
        let number = self.game as usize;
        let parse = |bytes: &[u8]| {
            let sheet = interchange::read(bytes, number, self.shape.or(earlier).assumed());
            sheet.map_err(|error| io::Error::other(text.read_error(&error)))
        };
        match &self.record[..] {
            [] => Ok(ScoreSheet::from(&stored(number, |_| true, text)?)),
            _ if self.reads_stdin() => parse(&read_within_limit(io::stdin().lock())?),
            [path] if is_meant_as_file(path) => {
                let bytes = File::open(path).and_then(read_within_limit);
                let sheet = bytes.and_then(|bytes| parse(&bytes));
                sheet.map_err(|error| io::Error::other(format!("{}: {error}", path.display())))
            }
            // Moves with spaces between them work without quotes too.
            words => {
                let moves: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
                parse(moves.join(" ").as_bytes())
            }
        }
    }
}

/// A file that is missing should be reported as that, and not as a bad move.
fn is_meant_as_file(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let has_extension = !extension.is_empty() && extension.chars().all(char::is_alphabetic);
    let has_folder = path.to_string_lossy().starts_with(['/', '.', '~'])
        || path.parent().is_some_and(Path::is_dir);
    // A chat message can look like anything.
    let has_code = code::read(&path.to_string_lossy()).is_ok();
    path.exists() || ((has_extension || has_folder) && !has_code)
}

/// One byte more than the limit is enough to know that there is too much.
fn read_within_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(LIMIT_KIB * 1024 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The user's games on a board, finished or not, are numbered from the last one played.
fn stored(number: usize, is_counted: impl Fn(&Record) -> bool, text: &Text) -> io::Result<Record> {
    let mut games = Store::locate().and_then(|store| store.games(&|| false)).unwrap_or_default();
    line::warn(text, &games.warnings);
    games.value.sort_by_key(|game| Reverse(game.time));
    let records = games.value.iter().filter_map(|game| match &game.item {
        // The history has this one too.
        _ if game.item.is_over() && game.item.can_be_continued() => None,
        Saved::TicTacToe(record) if game.item.is_begun() || game.item.is_over() => Some(record),
        _ => None,
    });
    match records.filter(|record| is_counted(record)).nth(number - 1) {
        Some(record) => Ok(record.clone()),
        None => Err(io::Error::other(text.say(RecordMsg::NothingToExport))),
    }
}

pub fn export(sheet: &ScoreSheet, format: Format, text: &Text) -> io::Result<Status> {
    let Some(written) = interchange::write(sheet, format) else {
        return Err(io::Error::other(text.say(RecordMsg::CannotHold)));
    };
    io::stdout().write_all(written.as_bytes())?;
    Ok(Status::Success)
}
