//! A game as one line of JSON.
//!
//! These types are the stored format, and are kept apart from the program's own so that those
//! can change freely.

mod board;
mod crown;
pub mod journal;
mod people;
mod rules;

use serde::{Deserialize, Serialize};

use self::board::TicTacToe;
pub use self::rules::StoredRules;
use super::Problem;
use crate::record::{BoardSummary, Dated, Finished, GameId, Ids, Saved};
use crate::rng::hexadecimal;

const LATEST_VERSION: u64 = 2;

/// What every version starts with.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Stored<G> {
    version: u64,
    #[serde(with = "hexadecimal")]
    id: u64,
    #[serde(with = "hexadecimal")]
    origin: u64,
    time: u64,
    #[serde(flatten)]
    game: G,
}

/// `C` is what is kept of a card game: all of an unfinished one, or a finished one's summary.
#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum StoredGame<C> {
    TicTacToe(TicTacToe),
    Crown(C),
}

pub fn unfinished_line(game: &Saved, time: u64) -> String {
    let stored = match game {
        Saved::TicTacToe(record) => StoredGame::TicTacToe(TicTacToe::of(record, None)),
        Saved::Crown(record) => StoredGame::Crown(crown::Unfinished::of(record)),
    };
    line(game.ids(), time, stored, crown::Unfinished::version)
}

pub fn finished_line(game: &Finished, time: u64) -> String {
    let stored = match game {
        Finished::TicTacToe(game) => {
            StoredGame::TicTacToe(TicTacToe::of(&game.record, Some(game.accuracy)))
        }
        Finished::Crown(summary) => StoredGame::Crown(crown::Summary::of(summary)),
    };
    line(game.ids(), time, stored, crown::Summary::version)
}

pub fn read_unfinished(line: &[u8]) -> Result<Dated<Saved>, Problem> {
    read(line, |ids, stored: StoredGame<crown::Unfinished>| match stored {
        StoredGame::TicTacToe(game) => {
            game.record(ids).filter(|record| record.outcome().is_none()).map(Saved::TicTacToe)
        }
        StoredGame::Crown(game) => game.record(ids).map(Box::new).map(Saved::Crown),
    })
}

pub fn read_finished(line: &[u8]) -> Result<Dated<Finished>, Problem> {
    read(line, |ids, stored: StoredGame<crown::Summary>| match stored {
        StoredGame::TicTacToe(game) => {
            let record = game.record(ids)?;
            let outcome = record.outcome()?;
            let accuracy = game.accuracy.filter(|accuracy| accuracy.mistakes <= accuracy.moves)?;
            Some(Finished::TicTacToe(BoardSummary { record, outcome, accuracy }))
        }
        StoredGame::Crown(game) => game.summary(ids).map(Finished::Crown),
    })
}

/// A line's origin, without the cost of checking its game.
pub fn read_origin(line: &[u8]) -> Option<GameId> {
    #[derive(Deserialize)]
    struct Origin {
        #[serde(with = "hexadecimal")]
        origin: u64,
    }
    serde_json::from_slice(without_mark(line)).ok().map(|Origin { origin }| GameId(origin))
}

/// A game is stored in the oldest version that can hold it.
fn line<C: Serialize>(
    [id, origin]: Ids,
    time: u64,
    game: StoredGame<C>,
    version: fn(&C) -> u64,
) -> String {
    let version = match &game {
        StoredGame::TicTacToe(game) => game.version(),
        StoredGame::Crown(game) => version(game),
    };
    let stored = Stored { version, id: id.0, origin: origin.0, time, game };
    serde_json::to_string(&stored).expect("these types always serialise") + "\n"
}

fn read<G: for<'de> Deserialize<'de>, T>(
    line: &[u8],
    check: impl FnOnce(Ids, G) -> Option<T>,
) -> Result<Dated<T>, Problem> {
    let line = without_mark(line);
    let stored = serde_json::from_slice::<Stored<G>>(line)
        .ok()
        .filter(|stored| (1..=LATEST_VERSION).contains(&stored.version));
    let checked = stored.and_then(|stored| {
        let item = check([stored.id, stored.origin].map(GameId), stored.game)?;
        Some(Dated { time: stored.time, item })
    });
    checked.ok_or_else(|| unreadable(line, LATEST_VERSION))
}

/// An editor may have put a byte-order mark before the first line.
fn without_mark(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line)
}

fn unreadable(line: &[u8], latest_version: u64) -> Problem {
    match serde_json::from_slice(line) {
        Ok(Header { version }) if version > latest_version => Problem::Newer,
        _ => Problem::Damaged,
    }
}
