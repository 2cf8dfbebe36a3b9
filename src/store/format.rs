//! A game as one line of JSON.
//!
//! These types are the stored format, and are kept apart from the program's own so that those
//! can change freely.

use serde::{Deserialize, Serialize};

use super::Problem;
use crate::record::{Accuracy, Dated, Finished, GameId, Record, Seats};
use crate::settings::Choice;
use crate::tictactoe::engine::Level;
use crate::tictactoe::{Outcome, Player};

const VERSION: u64 = 1;

/// What every version starts with.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Stored<G> {
    version: u64,
    id: String,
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
    /// In hexadecimal, since many JSON readers round numbers this large.
    seed: String,
    moves: String,
    helped: bool,
    counted: bool,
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
    line(record.id, time, StoredGame::TicTacToe(TicTacToe::of(record, None)))
}

pub fn finished_line(game: &Finished, time: u64) -> String {
    line(
        game.record.id,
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

fn line(id: GameId, time: u64, game: impl Serialize) -> String {
    let stored = Stored { version: VERSION, id: id.to_string(), time, game };
    serde_json::to_string(&stored).expect("these types always serialise") + "\n"
}

fn read<G: for<'de> Deserialize<'de>, T>(
    line: &[u8],
    check: impl FnOnce(GameId, G) -> Option<T>,
) -> Result<Dated<T>, Problem> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let stored =
        serde_json::from_slice::<Stored<G>>(line).ok().filter(|stored| stored.version == VERSION);
    let checked = stored.and_then(|stored| {
        let item = check(GameId(hexadecimal(&stored.id)?), stored.game)?;
        Some(Dated { time: stored.time, item })
    });
    checked.ok_or_else(|| match serde_json::from_slice(line) {
        Ok(Header { version }) if version > VERSION => Problem::Newer,
        _ => Problem::Damaged,
    })
}

fn hexadecimal(digits: &str) -> Option<u64> {
    u64::from_str_radix(digits, 16).ok()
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
            seed: format!("{:x}", record.seed),
            moves: record.game.to_string(),
            helped: record.helped,
            counted: record.counted,
            accuracy,
        }
    }

    /// The moves are replayed through the rules, so no file can make an illegal board.
    fn record(&self, id: GameId) -> Option<Record> {
        let seats = match &self.machine {
            Some(Machine { level, opens }) => {
                let user = if *opens { Player::O } else { Player::X };
                Seats::Machine { level: Level::from_name(level)?, user }
            }
            None => Seats::TwoPeople,
        };
        let (seed, game) = (hexadecimal(&self.seed)?, self.moves.parse().ok()?);
        Some(Record { id, seats, seed, game, helped: self.helped, counted: self.counted })
    }
}
