//! A game as one line of JSON.
//!
//! These types are the stored format, and are kept apart from the program's own so that those
//! can change freely.

mod crown;
pub mod journal;

use serde::{Deserialize, Serialize};

use super::Problem;
use crate::record::{Accuracy, BoardSummary, Dated, Finished, GameId, Ids, Record, Saved, Sides};
use crate::rng::hexadecimal;
use crate::settings::Choice;
use crate::tictactoe::engine::Level;
use crate::tictactoe::grid::Shape;
use crate::tictactoe::{Game, Player, Rules};

const VERSION: u64 = 1;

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

#[derive(Serialize, Deserialize)]
struct TicTacToe {
    board: String,
    /// If absent, the default for the board.
    line: Option<usize>,
    #[serde(default)]
    misere: bool,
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
struct Machine {
    level: String,
    opens: bool,
}

pub fn unfinished_line(game: &Saved, time: u64) -> String {
    match game {
        Saved::TicTacToe(record) => line(
            [record.id, record.origin],
            time,
            StoredGame::<()>::TicTacToe(TicTacToe::of(record, None)),
        ),
        Saved::Crown(record) => {
            line([record.id, record.origin], time, StoredGame::Crown(crown::Unfinished::of(record)))
        }
    }
}

pub fn finished_line(game: &Finished, time: u64) -> String {
    let stored = match game {
        Finished::TicTacToe(game) => {
            StoredGame::TicTacToe(TicTacToe::of(&game.record, Some(game.accuracy)))
        }
        Finished::Crown(summary) => StoredGame::Crown(crown::Summary::of(summary)),
    };
    line(game.ids(), time, stored)
}

pub fn read_unfinished(line: &[u8]) -> Result<Dated<Saved>, Problem> {
    read(line, |ids, stored: StoredGame<crown::Unfinished>| match stored {
        StoredGame::TicTacToe(game) => game
            .record(ids)
            .filter(|record| record.game.position().outcome().is_none())
            .map(Saved::TicTacToe),
        StoredGame::Crown(game) => game.record(ids).map(Box::new).map(Saved::Crown),
    })
}

pub fn read_finished(line: &[u8]) -> Result<Dated<Finished>, Problem> {
    read(line, |ids, stored: StoredGame<crown::Summary>| match stored {
        StoredGame::TicTacToe(game) => {
            let record = game.record(ids)?;
            let outcome = record.game.position().outcome()?;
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
    serde_json::from_slice(line).ok().map(|Origin { origin }| GameId(origin))
}

fn line([id, origin]: Ids, time: u64, game: impl Serialize) -> String {
    let stored = Stored { version: VERSION, id: id.0, origin: origin.0, time, game };
    serde_json::to_string(&stored).expect("these types always serialise") + "\n"
}

fn read<G: for<'de> Deserialize<'de>, T>(
    line: &[u8],
    check: impl FnOnce(Ids, G) -> Option<T>,
) -> Result<Dated<T>, Problem> {
    let line = without_mark(line);
    let stored =
        serde_json::from_slice::<Stored<G>>(line).ok().filter(|stored| stored.version == VERSION);
    let checked = stored.and_then(|stored| {
        let item = check([stored.id, stored.origin].map(GameId), stored.game)?;
        Some(Dated { time: stored.time, item })
    });
    checked.ok_or_else(|| unreadable(line))
}

/// An editor may have put a byte-order mark before the first line.
fn without_mark(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line)
}

fn unreadable(line: &[u8]) -> Problem {
    match serde_json::from_slice(line) {
        Ok(Header { version }) if version > VERSION => Problem::Newer,
        _ => Problem::Damaged,
    }
}

impl TicTacToe {
    fn of(record: &Record, accuracy: Option<Accuracy>) -> Self {
        let rules = record.game.rules();
        let opens = !record.sides.is_at_keyboard(Player::X);
        let machine =
            record.sides.level().map(|level| Machine { level: level.name().into(), opens });
        Self {
            board: rules.to_string(),
            line: rules.shape().map(Shape::line),
            misere: rules.shape().is_some_and(Shape::is_misere),
            machine,
            seed: record.seed,
            moves: record.game.to_string(),
            helped: record.helped,
            accuracy,
        }
    }

    /// The moves are replayed through the rules, so no file can make an illegal board.
    fn record(&self, [id, origin]: Ids) -> Option<Record> {
        let sides = match &self.machine {
            Some(Machine { level, opens }) => {
                let user = if *opens { Player::O } else { Player::X };
                Sides::against_machine(Level::from_name(level)?, user)
            }
            None => Sides::TWO_PEOPLE,
        };
        let rules = self.board.parse::<Rules>().ok()?.varied(self.line, self.misere).ok()?;
        let (seed, game) = (self.seed, Game::replay(rules, &self.moves).ok()?);
        Some(Record { id, origin, sides, seed, game, helped: self.helped })
    }
}
