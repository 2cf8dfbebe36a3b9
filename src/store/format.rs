//! A game as one line of JSON.
//!
//! These types are the stored format, and are kept apart from the program's own so that those
//! can change freely.

use serde::{Deserialize, Serialize};

use super::Problem;
use crate::record::{Accuracy, Dated, Finished, GameId, Record, Seats};
use crate::rng::hexadecimal;
use crate::settings::Choice;
use crate::tictactoe::engine::Level;
use crate::tictactoe::{Outcome, Player};

const VERSION: u64 = 1;

/// A game's id and its origin.
type Ids = [GameId; 2];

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

#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum StoredGame {
    TicTacToe(TicTacToe),
}

#[derive(Serialize, Deserialize)]
struct TicTacToe {
    board: BoardKind,
    /// Absent between two people.
    machine: Option<Machine>,
    #[serde(with = "hexadecimal")]
    seed: u64,
    moves: String,
    helped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    accuracy: Option<Accuracy>,
}

#[derive(Serialize, Deserialize)]
enum BoardKind {
    #[serde(rename = "3x3")]
    Classic,
}

#[derive(Serialize, Deserialize)]
struct Machine {
    level: String,
    opens: bool,
}

pub fn unfinished_line(record: &Record, time: u64) -> String {
    line([record.id, record.origin], time, StoredGame::TicTacToe(TicTacToe::of(record, None)))
}

pub fn finished_line(game: &Finished, time: u64) -> String {
    line(
        [game.record.id, game.record.origin],
        time,
        StoredGame::TicTacToe(TicTacToe::of(&game.record, Some(game.accuracy))),
    )
}

pub fn read_unfinished(line: &[u8]) -> Result<Dated<Record>, Problem> {
    read(line, |id, StoredGame::TicTacToe(game)| {
        game.record(id).filter(|record| record.game.board().outcome().is_none())
    })
}

pub fn read_finished(line: &[u8]) -> Result<Dated<Finished>, Problem> {
    read(line, |id, StoredGame::TicTacToe(game)| {
        let record = game.record(id)?;
        let outcome: Outcome = record.game.board().outcome()?;
        let accuracy = game.accuracy.filter(|accuracy| accuracy.mistakes <= accuracy.moves)?;
        Some(Finished { record, outcome, accuracy })
    })
}

fn line([id, origin]: Ids, time: u64, game: impl Serialize) -> String {
    let stored = Stored { version: VERSION, id: id.0, origin: origin.0, time, game };
    serde_json::to_string(&stored).expect("these types always serialise") + "\n"
}

fn read<G: for<'de> Deserialize<'de>, T>(
    line: &[u8],
    check: impl FnOnce(Ids, G) -> Option<T>,
) -> Result<Dated<T>, Problem> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let stored =
        serde_json::from_slice::<Stored<G>>(line).ok().filter(|stored| stored.version == VERSION);
    let checked = stored.and_then(|stored| {
        let item = check([stored.id, stored.origin].map(GameId), stored.game)?;
        Some(Dated { time: stored.time, item })
    });
    checked.ok_or_else(|| match serde_json::from_slice(line) {
        Ok(Header { version }) if version > VERSION => Problem::Newer,
        _ => Problem::Damaged,
    })
}

impl TicTacToe {
    fn of(record: &Record, accuracy: Option<Accuracy>) -> Self {
        let machine = match record.seats {
            Seats::Machine { level, user } => {
                Some(Machine { level: level.name().into(), opens: user == Player::O })
            }
            Seats::TwoPeople => None,
        };
        Self {
            board: BoardKind::Classic,
            machine,
            seed: record.seed,
            moves: record.game.to_string(),
            helped: record.helped,
            accuracy,
        }
    }

    /// The moves are replayed through the rules, so no file can make an illegal board.
    fn record(&self, [id, origin]: Ids) -> Option<Record> {
        let seats = match &self.machine {
            Some(Machine { level, opens }) => {
                let user = if *opens { Player::O } else { Player::X };
                Seats::Machine { level: Level::from_name(level)?, user }
            }
            None => Seats::TwoPeople,
        };
        let (seed, game) = (self.seed, self.moves.parse().ok()?);
        Some(Record { id, origin, seats, seed, game, helped: self.helped })
    }
}
