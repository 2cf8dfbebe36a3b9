//! The engine's side of a match: the board, the limits, and the answer to each command.

use std::fmt;
use std::time::Instant;

use super::command::{self, Command, Fault, Place};
use super::limits::Limits;
use crate::rng::Rng;
use crate::tictactoe::engine::Budget;
use crate::tictactoe::grid::search::{self, Stones, Table};
use crate::tictactoe::{Player, Spot};

/// The work that is done even with no time at all, so that the move is a sane one.
const GRACE: u64 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Ok,
    Move(Place),
    About,
    Fault(Fault),
}

impl fmt::Display for Reply {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ok => write!(out, "OK"),
            Self::Move((column, row)) => write!(out, "{column},{row}"),
            Self::About => {
                write!(out, r#"name="sanmoku", version="{}""#, env!("CARGO_PKG_VERSION"))
            }
            Self::Fault(fault) => fault.fmt(out),
        }
    }
}

/// A line that is refused changes nothing.
#[derive(Default)]
pub struct Brain {
    /// `None` until `START`.
    stones: Option<Stones>,
    /// Between `BOARD` and `DONE`: the new position so far, or the first thing wrong with it.
    /// The fault waits for `DONE`, so that the whole command gets one answer.
    draft: Option<Result<Stones, Fault>>,
    limits: Limits,
    /// Made at the first move, when the manager has said how much memory there is.
    table: Option<Table>,
}

impl Brain {
    /// The answer to a line, if it needs one.
    pub fn hear(&mut self, line: Result<&str, Fault>) -> Option<Reply> {
        let reply = match (self.draft.take(), line) {
            (Some(draft), Ok(line)) if line.eq_ignore_ascii_case("done") => {
                draft.and_then(|stones| self.play(stones)).map(Some)
            }
            (Some(draft), line) => {
                self.draft = Some(draft.and_then(|stones| {
                    let (place, player) = command::stone(line?)?;
                    with_stone(stones, place, player)
                }));
                Ok(None)
            }
            (None, line) => line.and_then(|line| self.obey(line.parse()?)),
        };
        reply.unwrap_or_else(|fault| Some(Reply::Fault(fault)))
    }

    fn obey(&mut self, command: Command) -> Result<Option<Reply>, Fault> {
        let stones = self.stones.clone().ok_or(Fault::NotStarted);
        Ok(match command {
            Command::Start(shape) => Some(self.start(Stones::new(shape))),
            Command::Restart => Some(self.start(Stones::new(stones?.shape()))),
            Command::Takeback(place) => {
                let mut stones = stones?;
                stones.take(spot(&stones, place)?).ok_or(Fault::Empty)?;
                self.stones = Some(stones);
                Some(Reply::Ok)
            }
            Command::Info(info) => {
                let bytes = self.limits.table_bytes();
                self.limits.note(info);
                self.table.take_if(|_| self.limits.table_bytes() != bytes);
                None
            }
            Command::Begin => match stones? {
                stones if stones.placed().next().is_some() => return Err(Fault::Begun),
                stones => Some(self.play(stones)?),
            },
            Command::Turn(place) => Some(self.play(with_stone(stones?, place, Player::O)?)?),
            Command::Board => {
                self.draft = Some(stones.map(|stones| Stones::new(stones.shape())));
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
    fn play(&mut self, stones: Stones) -> Result<Reply, Fault> {
        let (start, time) = (Instant::now(), self.limits.thinking_time());
        // Clearing a table takes time, so a fast game gets one no larger than it can use.
        let useful = usize::try_from(64 * time.as_micros()).unwrap_or(usize::MAX);
        let bytes = self.limits.table_bytes().min(useful);
        self.table.take_if(|table| table.bytes() < bytes / 4);
        let table = self.table.get_or_insert_with(|| Table::within(bytes));

        let is_time_up = |spent| spent > GRACE && start.elapsed() >= time;
        let mut budget = Budget::new(u64::MAX, &is_time_up);
        let best = search::best_move(&stones, table, &mut Rng::new(0), &mut budget);
        let place = stones.shape().place(best.ok_or(Fault::Full)?);
        self.stones = Some(with_stone(stones, place, Player::X)?);
        self.limits.charge(start.elapsed());
        Ok(Reply::Move(place))
    }
}

fn spot(stones: &Stones, (column, row): Place) -> Result<Spot, Fault> {
    stones.shape().spot(column, row).ok_or(Fault::OffBoard)
}

fn with_stone(mut stones: Stones, place: Place, player: Player) -> Result<Stones, Fault> {
    stones.put(spot(&stones, place)?, player).map_err(|_| Fault::Taken)?;
    Ok(stones)
}
