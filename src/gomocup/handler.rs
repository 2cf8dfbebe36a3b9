//! The engine's side of a match: the board, the limits, and the answer to each command.

use std::time::Instant;

use super::command::{self, Command, CommandError, Info, List, Place};
use super::input::Input;
use super::limits::Limits;
use super::reply::Reply;
use crate::boards::gomoku::TranspositionTable;
use crate::boards::grid::Rule;
use crate::boards::k_in_a_row::{Iteration, swap};
use crate::boards::search::Stones;
use crate::boards::{Budget, Player, Spot, k_in_a_row};
use crate::rng::Rng;

/// The work that is done even with no time left, so that the move has had some search.
const MIN_WORK: u64 = 500;

/// Takes each line to be sent.
type Say<'a> = &'a mut dyn FnMut(Reply);

/// A line that is refused changes nothing.
pub struct Handler {
    /// `None` until `START`. The engine's own are X.
    stones: Option<Stones>,
    /// Until `DONE`: the new position so far, or its first error.
    /// The error waits for `DONE`, so that the whole command gets one answer.
    pending: Option<(List, Result<Stones, CommandError>)>,
    /// `None` if the manager has asked for one that is not supported.
    rule: Option<Rule>,
    shows_detail: bool,
    limits: Limits,
    /// Made at the first move, when the manager has said how much memory there is.
    table: Option<TranspositionTable>,
    /// So that the games of one run are offered different openings.
    rng: Rng,
}

impl Default for Handler {
    fn default() -> Self {
        let (rule, limits) = (Some(Rule::Freestyle), Limits::default());
        Self {
            stones: None,
            pending: None,
            rule,
            shows_detail: false,
            limits,
            table: None,
            rng: Rng::new(0),
        }
    }
}

impl Handler {
    pub fn handle_line(&mut self, line: Result<&str, CommandError>, input: &Input, say: Say) {
        let reply = match (self.pending.take(), line) {
            (Some((list, stones)), Ok(line)) if line.eq_ignore_ascii_case("done") => stones
                .and_then(|stones| match list {
                    List::Board => self.play(stones, input, say).map(Some),
                    List::Swap2 => self.swap2(stones, input, say).map(Some),
                    List::Setup => {
                        self.stones = Some(stones);
                        Ok(None)
                    }
                }),
            (Some((list, stones)), line) => {
                self.pending = Some((list, stones.and_then(|stones| listed(list, stones, line?))));
                Ok(None)
            }
            (None, line) => line.and_then(|line| self.execute(line.parse()?, input, say)),
        };
        reply.unwrap_or_else(|error| Some(Reply::Error(error))).into_iter().for_each(say);
    }

    fn execute(
        &mut self,
        command: Command,
        input: &Input,
        say: Say,
    ) -> Result<Option<Reply>, CommandError> {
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
                self.note(info);
                None
            }
            Command::Begin => match stones? {
                stones if stones.placed().next().is_some() => return Err(CommandError::Begun),
                stones => Some(self.play(stones, input, say)?),
            },
            Command::Turn(place) => {
                Some(self.play(with_stone(stones?, place, Player::O)?, input, say)?)
            }
            Command::List(list) => {
                self.pending = Some((list, stones.map(|stones| Stones::new(stones.shape()))));
                None
            }
            Command::ShowForbidden => Some(Reply::Forbidden(forbidden(stones?, self.rule))),
            Command::About => Some(Reply::About),
            Command::End | Command::Stop | Command::Ignored => None,
        })
    }

    fn note(&mut self, info: Info) {
        let before = (self.rule, self.limits.table_bytes());
        match info {
            Info::Rule(rule) => {
                self.rule = rule.inspect(|&rule| crate::boards::gomoku::warm_up(rule))
            }
            Info::ShowDetail(is_wanted) => self.shows_detail = is_wanted,
            limit => self.limits.apply(limit),
        }
        self.table.take_if(|_| (self.rule, self.limits.table_bytes()) != before);
    }

    fn start(&mut self, empty: Stones) -> Reply {
        crate::boards::gomoku::warm_up(self.rule.unwrap_or_default());
        (self.stones, self.table) = (Some(empty), None);
        self.limits.restart();
        Reply::Ok
    }

    /// The stones under the rule in force. The protocol names no colours, but the side to move
    /// is White only if it has fewer stones.
    fn ruled(&self, mut stones: Stones) -> Result<Stones, CommandError> {
        let shape =
            self.rule.and_then(|rule| stones.shape().under(rule).ok()).ok_or(CommandError::Rule)?;
        stones.is_black = stones.count(Player::X) >= stones.count(Player::O);
        Ok(stones.with_shape(shape))
    }

    /// Runs `think` within one part in `parts` of a turn's time.
    fn within_limits<T>(
        limits: &mut Limits,
        parts: u32,
        input: &Input,
        think: impl FnOnce(&mut Budget) -> T,
    ) -> T {
        let (start, time) = (Instant::now(), limits.thinking_time() / parts);
        let is_time_up = |spent| spent > MIN_WORK && (start.elapsed() >= time || input.says_stop());
        let found = think(&mut Budget::new(limits.nodes(), &is_time_up));
        limits.deduct(start.elapsed());
        found
    }

    /// Moves in `stones`, which becomes the position.
    fn play(&mut self, stones: Stones, input: &Input, say: Say) -> Result<Reply, CommandError> {
        self.play_within(stones, 1, input, say)
    }

    fn play_within(
        &mut self,
        stones: Stones,
        parts: u32,
        input: &Input,
        say: Say,
    ) -> Result<Reply, CommandError> {
        let stones = self.ruled(stones)?;
        // Clearing a table takes time, so a fast game gets one no larger than it can use.
        let useful =
            usize::try_from(64 * self.limits.thinking_time().as_micros()).unwrap_or(usize::MAX);
        let (bytes, depth, shape) =
            (self.limits.table_bytes().min(useful), self.limits.depth(), stones.shape());
        self.table.take_if(|table| table.bytes() < bytes / 4);
        let mut report = |Iteration { depth, score, line, work }| {
            let line = line.into_iter().map(|spot| shape.place(spot)).collect();
            if self.shows_detail {
                say(Reply::Progress { depth, score, nodes: work, line });
            }
        };
        let best = Self::within_limits(&mut self.limits, parts, input, |budget| {
            let table = self.table.get_or_insert_with(|| TranspositionTable::with_bytes(bytes));
            k_in_a_row::best_move(&stones, table, depth, &mut Rng::new(0), budget, &mut report)
        });
        // The protocol has no pass, so with only forbidden points left it must take one.
        let place = shape.place(best.or(stones.free().next()).ok_or(CommandError::Full)?);
        self.stones = Some(with_stone(stones, place, Player::X)?);
        Ok(Reply::Stones(vec![place]))
    }

    /// In `stones` White is X.
    fn swap2(&mut self, stones: Stones, input: &Input, say: Say) -> Result<Reply, CommandError> {
        let stones = self.ruled(stones)?;
        let shape = stones.shape();
        match stones.placed().count() {
            0 => {
                let work =
                    self.limits.nodes().min(self.limits.thinking_time().as_micros() as u64 / 2);
                let spots = Self::within_limits(&mut self.limits, 1, input, |budget| {
                    swap::offer(shape, &mut self.rng, work, budget)
                });
                let places = spots.map(|spot| shape.place(spot));
                let put = |stones, (ply, place)| with_stone(stones, place, Player::at_ply(ply));
                self.stones = Some(places.into_iter().enumerate().try_fold(stones, put)?);
                Ok(Reply::Stones(places.into()))
            }
            3 | 5
                if Self::within_limits(&mut self.limits, 2, input, |budget| {
                    swap::prefers_white(&stones, budget)
                }) =>
            {
                self.play_within(stones, 2, input, say)
            }
            3 | 5 => {
                let mut swapped = Stones::new(shape);
                let _ =
                    stones.placed().try_for_each(|(spot, side)| swapped.put(spot, side.opponent()));
                self.stones = Some(swapped);
                Ok(Reply::Swap)
            }
            _ => Err(CommandError::Swap2),
        }
    }
}

fn listed(list: List, mut stones: Stones, line: &str) -> Result<Stones, CommandError> {
    let (place, player) = match list {
        List::Board | List::Setup => command::stone(line)?,
        List::Swap2 => (command::place(line)?, Player::at_ply(stones.placed().count() + 1)),
    };
    // A board that is only set up has no side to move, but is listed in the order of play.
    if stones.placed().next().is_none() {
        stones.is_black = player == Player::X;
    }
    with_stone(stones, place, player)
}

/// Black's forbidden points, unless it is White's move.
fn forbidden(stones: Stones, rule: Option<Rule>) -> Vec<Place> {
    let (shape, black) = (stones.shape(), stones.colour(Player::X));
    let stones = stones.with_shape(shape.under(rule.unwrap_or_default()).unwrap_or(shape));
    let is_whites_move = stones.count(black) == stones.count(black.opponent()) + 1;
    let spots = stones.free().filter(|&spot| !is_whites_move && stones.is_forbidden(black, spot));
    spots.map(|spot| shape.place(spot)).collect()
}

fn spot(stones: &Stones, (column, row): Place) -> Result<Spot, CommandError> {
    stones.shape().spot(column, row).ok_or(CommandError::OffBoard)
}

fn with_stone(mut stones: Stones, place: Place, player: Player) -> Result<Stones, CommandError> {
    stones.put(spot(&stones, place)?, player).map_err(|_| CommandError::Taken)?;
    Ok(stones)
}
