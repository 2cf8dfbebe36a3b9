//! A game as one line of JSON.
//!
//! These types are the stored format, and are kept apart from the program's own so that those
//! can change freely.

mod board;
mod crown;
pub mod journal;
mod json;
mod people;
mod rules;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use self::board::StoredBoardGame;
pub use self::rules::StoredRules;
use super::Problem;
use crate::record::{Dated, Finished, GameId, Ids, Saved};
use crate::rng::hexadecimal;

const LATEST_VERSION: u64 = 3;

/// A whole line: the fields that every game has, and then those of the game `G`.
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
    TicTacToe(StoredBoardGame),
    Crown(C),
}

pub fn unfinished_line(game: &Saved, time: u64) -> String {
    let stored = match game {
        Saved::TicTacToe(record) => StoredGame::TicTacToe(StoredBoardGame::of(record, None)),
        Saved::Crown(record) => StoredGame::Crown(crown::Unfinished::of(record)),
    };
    let version = match &stored {
        StoredGame::TicTacToe(game) => game.version(),
        StoredGame::Crown(game) => game.version(),
    };
    line(version, game.ids(), time, stored)
}

pub fn finished_line(game: &Finished, time: u64) -> String {
    finished_line_as(game, game.ids(), time)
}

/// Whether two results would be stored alike, but for their ids and times.
pub fn is_same_result(one: &Finished, other: &Finished) -> bool {
    finished_line_as(one, one.ids(), 0) == finished_line_as(other, one.ids(), 0)
}

fn finished_line_as(game: &Finished, ids: Ids, time: u64) -> String {
    let stored = match game {
        Finished::TicTacToe(summary) => {
            StoredGame::TicTacToe(StoredBoardGame::of(&summary.record, Some(summary.accuracy)))
        }
        Finished::Crown(summary) => StoredGame::Crown(crown::Summary::of(summary)),
    };
    let version = match &stored {
        StoredGame::TicTacToe(game) => game.version(),
        StoredGame::Crown(game) => game.version(),
    };
    line(version, ids, time, stored)
}

/// Writes a game's line. `version` is the oldest version that can hold the game.
fn line(version: u64, Ids { id, origin }: Ids, time: u64, game: impl Serialize) -> String {
    json::line(&Stored { version, id: id.0, origin: origin.0, time, game })
}

pub fn read_unfinished(line: &[u8]) -> Result<Dated<Saved>, Problem> {
    read(line, check_unfinished)
}

pub fn read_finished(line: &[u8]) -> Result<Dated<Finished>, Problem> {
    read(line, check_finished)
}

/// Parses a line, and has `check` make one of the program's own types of it.
fn read<G: DeserializeOwned, T>(
    line: &[u8],
    check: fn(G, Ids) -> Option<T>,
) -> Result<Dated<T>, Problem> {
    if let Some(stored) = json::parse::<Stored<G>>(line)
        && (1..=LATEST_VERSION).contains(&stored.version)
        && let Some(item) =
            check(stored.game, Ids { id: GameId(stored.id), origin: GameId(stored.origin) })
    {
        return Ok(Dated { time: stored.time, item });
    }
    Err(json::why_unreadable(line, LATEST_VERSION))
}

fn check_unfinished(stored: StoredGame<crown::Unfinished>, ids: Ids) -> Option<Saved> {
    match stored {
        StoredGame::TicTacToe(game) => game.unfinished_record(ids).map(Saved::TicTacToe),
        StoredGame::Crown(game) => game.record(ids).map(Box::new).map(Saved::Crown),
    }
}

fn check_finished(stored: StoredGame<crown::Summary>, ids: Ids) -> Option<Finished> {
    match stored {
        StoredGame::TicTacToe(game) => game.summary(ids).map(Finished::TicTacToe),
        StoredGame::Crown(game) => game.summary(ids).map(Finished::Crown),
    }
}

/// A line's origin, read without the cost of checking its game.
pub fn read_origin(line: &[u8]) -> Option<GameId> {
    #[derive(Deserialize)]
    struct OnlyOrigin {
        #[serde(with = "hexadecimal")]
        origin: u64,
    }
    let OnlyOrigin { origin } = json::parse(line)?;
    Some(GameId(origin))
}
