//! `sanmoku export`, and the game that it, `open` and `review` are given.

use std::cmp::Reverse;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::{ValueHint, value_parser};
use encoding_rs::Encoding;

use super::board_flags::ShapeArgs;
use super::output::print_error;
use super::status::Status;
use crate::boards::Rules;
use crate::interchange::{self, Assumed, Format, LIMIT_KIB, ScoreSheet, Source};
use crate::line;
use crate::record::{Dated, Record, Saved};
use crate::store::{self, Store};
use crate::text::{RecordMsg, Text};

/// An unfinished game with fewer moves is passed over by `review`.
const MOVES_OF_A_REAL_START: usize = 3;

#[derive(Debug, clap::Args)]
pub struct RecordArgs {
    /// An SGF, PSQ or playok file, moves such as h8i9j10, a position, or - for stdin
    #[arg(value_name = "FILE|MOVES|-", value_hint = ValueHint::FilePath)]
    pub record: Vec<PathBuf>,

    /// Which of several games to take; of your own, 1 is the last
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    game: u32,

    /// The file's encoding, such as shift_jis or gbk, unless it is UTF-8
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static Encoding>,

    /// Take an empty board in place of a record
    #[arg(long, conflicts_with = "record")]
    empty: bool,

    #[command(flatten)]
    pub shape: ShapeArgs,
}

impl RecordArgs {
    pub fn reads_stdin(&self) -> bool {
        matches!(&self.record[..], [only] if only == Path::new("-"))
    }

    /// The record for a review, and its game. One of the user's own still knows who played it.
    pub fn to_review(&self, earlier: &ShapeArgs, text: &Text) -> io::Result<(ScoreSheet, Record)> {
        if self.record.is_empty() && !self.empty {
            // The Enter after a result begins another game, which is not the one that is meant.
            let is_meant = |record: &Record| {
                record.outcome().is_some() || record.game.moves().len() >= MOVES_OF_A_REAL_START
            };
            let game = stored(self.game as usize, is_meant, text)?;
            return Ok((sheet_of(&game), game.item));
        }
        let sheet = self.sheet(earlier, text)?;
        let record = sheet.record();
        Ok((sheet, record))
    }

    /// The record given, or else one of the user's own games.
    pub fn sheet(&self, earlier: &ShapeArgs, text: &Text) -> io::Result<ScoreSheet> {
        let number = self.game as usize;
        let shape = self.shape.or(earlier);
        let parse = |bytes: &[u8], encoding| {
            let sheet = interchange::read(bytes, number, Assumed { encoding, ..shape.assumed() });
            sheet.map_err(|error| io::Error::other(text.read_error(&error)))
        };
        match &self.record[..] {
            [] if self.empty => Ok(ScoreSheet::empty(shape.rules_or(Rules::GOMOKU))),
            [] => Ok(sheet_of(&stored(number, |_| true, text)?)),
            _ if self.reads_stdin() => {
                parse(&read_within_limit(io::stdin().lock())?, self.encoding)
            }
            [path] if is_meant_as_file(path) => {
                let sheet = read_file(path, |bytes| parse(bytes, self.encoding));
                sheet.map_err(|error| io::Error::other(format!("{}: {error}", path.display())))
            }
            // Moves with spaces between them work without quotes too.
            words => {
                let moves: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
                parse(moves.join(" ").as_bytes(), None)
            }
        }
    }
}

/// Besides the names that the web uses, this takes those with a space, and Windows' `cp932`.
fn encoding(name: &str) -> Result<&'static Encoding, String> {
    let label = name.to_lowercase().replace(' ', "-").replace("cp932", "shift_jis");
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| "try utf-8, shift_jis, euc-jp, gbk, big5, euc-kr or windows-1252".to_owned())
}

/// A record in SGF keeps its file's path, so that it can be saved there. A pipe is no such file.
fn read_file(
    path: &Path,
    parse: impl Fn(&[u8]) -> io::Result<ScoreSheet>,
) -> io::Result<ScoreSheet> {
    let mut sheet = parse(&read_within_limit(File::open(path)?)?)?;
    if let Source::Sgf { file, .. } = &mut sheet.source
        && path.is_file()
    {
        *file = Some(std::path::absolute(path)?);
    }
    Ok(sheet)
}

fn sheet_of(game: &Dated<Record>) -> ScoreSheet {
    store::dated(ScoreSheet::of_own_game(&game.item, Some(game.time)))
}

/// A file that is missing should be reported as that, and not as a bad move.
fn is_meant_as_file(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let has_extension = !extension.is_empty() && extension.chars().all(char::is_alphabetic);
    let has_folder = path.to_string_lossy().starts_with(['/', '.', '~'])
        || path.parent().is_some_and(Path::is_dir);
    // A chat message can look like anything, and a position or a last move such as `4.resign` too.
    let words = path.to_string_lossy();
    let is_record = || interchange::read(words.as_bytes(), 1, Assumed::default()).is_ok();
    let is_text =
        words.contains("://") || words.ends_with(".resign") || interchange::is_position(&words);
    path.exists() || ((has_extension || has_folder) && !is_text && !is_record())
}

/// One byte more than the limit is enough to know that there is too much.
fn read_within_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(LIMIT_KIB * 1024 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The user's games on a board, finished or not, are numbered from the last one played.
fn stored(
    number: usize,
    is_counted: impl Fn(&Record) -> bool,
    text: &Text,
) -> io::Result<Dated<Record>> {
    let mut games = Store::locate().and_then(|store| store.games(&|| false)).unwrap_or_default();
    line::warn(text, &games.warnings);
    games.value.sort_by_key(|game| Reverse(game.time));
    let records = games.value.iter().filter_map(|game| match &game.item {
        // The history has this one too.
        _ if game.item.is_over() && game.item.can_be_continued() => None,
        Saved::TicTacToe(record) if game.item.is_begun() || game.item.is_over() => {
            Some((game.time, record))
        }
        _ => None,
    });
    match records.filter(|(_, record)| is_counted(record)).nth(number - 1) {
        Some((time, record)) => Ok(Dated { time, item: record.clone() }),
        None => Err(io::Error::other(text.say(RecordMsg::NothingToExport))),
    }
}

pub fn export(sheet: &ScoreSheet, format: Format, text: &Text) -> io::Result<Status> {
    let export = interchange::export(sheet, format);
    let export = export.map_err(|what| io::Error::other(text.cannot_hold(format, what)))?;
    io::stdout().write_all(export.text.as_bytes())?;
    for loss in export.losses {
        print_error(&text.loss(format, loss))?;
    }
    Ok(Status::Success)
}
