//! The engine's side of a match: the board, the limits, and the answer to each command.

use std::fmt;
use std::time::Instant;

use super::command::{self, Command, CommandError, Place};
use super::limits::Limits;
use crate::rng::Rng;
use crate::tictactoe::engine::Budget;
use crate::tictactoe::grid::search::{self, Stones, TranspositionTable};
use crate::tictactoe::{Player, Spot};

/// The work that is done even with no time left, so that the move has had some search.
const MIN_WORK: u64 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Ok,
    Move(Place),
    About,
    Error(CommandError),
}

impl fmt::Display for Reply {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ok => write!(out, "OK"),
            Self::Move((column, row)) => write!(out, "{column},{row}"),
            Self::About => {
                write!(out, r#"name="sanmoku", version="{}""#, env!("CARGO_PKG_VERSION"))
            }
            Self::Error(error) => error.fmt(out),
        }
    }
}

/// A line that is refused changes nothing.
#[derive(Default)]
pub struct Handler {
    /// `None` until `START`.
    stones: Option<Stones>,
    /// Between `BOARD` and `DONE`: the new position so far, or its first error.
    /// The error waits for `DONE`, so that the whole command gets one answer.
    pending_board: Option<Result<Stones, CommandError>>,
    limits: Limits,
    /// Made at the first move, when the manager has said how much memory there is.
    table: Option<TranspositionTable>,
}

impl Handler {
    /// The answer to a line, if it needs one.
    pub fn handle_line(&mut self, line: Result<&str, CommandError>) -> Option<Reply> {
        let reply = match (self.pending_board.take(), line) {
            (Some(pending_board), Ok(line)) if line.eq_ignore_ascii_case("done") => {
                pending_board.and_then(|stones| self.play(stones)).map(Some)
            }
            (Some(pending_board), line) => {
                self.pending_board = Some(pending_board.and_then(|stones| {
                    let (place, player) = command::stone(line?)?;
                    with_stone(stones, place, player)
                }));
                Ok(None)
            }
            (None, line) => line.and_then(|line| self.execute(line.parse()?)),
        };
        reply.unwrap_or_else(|error| Some(Reply::Error(error)))
    }

    fn execute(&mut self, command: Command) -> Result<Option<Reply>, CommandError> {
        let stones = self.stones.clone().ok_or(CommandError::NotStarted);
        Ok(match command {
            Command::Start(shape) => Some(self.start(Stones::new(shape))),
            Command::Restart => Some(self.start(Stones::new(stones?.shape()))),
            Command::Takeback(place) => {
                let mut stones = stones?;
                stones.take(spot(&stones, place)?).ok_or(CommandError::Empty)?;
                self.stones = Some(stones);
                Some(Reply::Ok)
            }
            Command::Info(info) => {
                let bytes = self.limits.table_bytes();
                self.limits.apply(info);
                self.table.take_if(|_| self.limits.table_bytes() != bytes);
                None
            }
            Command::Begin => match stones? {
                stones if stones.placed().next().is_some() => return Err(CommandError::Begun),
                stones => Some(self.play(stones)?),
            },
            Command::Turn(place) => Some(self.play(with_stone(stones?, place, Player::O)?)?),
            Command::Board => {
                self.pending_board = Some(stones.map(|stones| Stones::new(stones.shape())));
                None
            }
            Command::About => Some(Reply::About),
            Command::End => None,
        })
    }

    fn start(&mut self, empty: Stones) -> Reply {
        search::warm_up();
        (self.stones, self.table) = (Some(empty), None);
        self.limits.restart();
        Reply::Ok
    }

    /// Moves in `stones`, which becomes the position.
    fn play(&mut self, stones: Stones) -> Result<Reply, CommandError> {
        let (start, time) = (Instant::now(), self.limits.thinking_time());
        // Clearing a table takes time, so a fast game gets one no larger than it can use.
        let useful = usize::try_from(64 * time.as_micros()).unwrap_or(usize::MAX);
        let bytes = self.limits.table_bytes().min(useful);
        self.table.take_if(|table| table.bytes() < bytes / 4);
        let table = self.table.get_or_insert_with(|| TranspositionTable::with_bytes(bytes));

        let is_time_up = |spent| spent > MIN_WORK && start.elapsed() >= time;
        let mut budget = Budget::new(u64::MAX, &is_time_up);
        let best = search::best_move(&stones, table, &mut Rng::new(0), &mut budget);
        let place = stones.shape().place(best.ok_or(CommandError::Full)?);
        self.stones = Some(with_stone(stones, place, Player::X)?);
        self.limits.deduct(start.elapsed());
        Ok(Reply::Move(place))
    }
}

fn spot(stones: &Stones, (column, row): Place) -> Result<Spot, CommandError> {
    stones.shape().spot(column, row).ok_or(CommandError::OffBoard)
}

fn with_stone(mut stones: Stones, place: Place, player: Player) -> Result<Stones, CommandError> {
    stones.put(spot(&stones, place)?, player).map_err(|_| CommandError::Taken)?;
    Ok(stones)
}
