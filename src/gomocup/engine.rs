//! Thinking about a position, within the rule, the time and the memory that the manager has set.

use std::time::Instant;

use super::command::{CommandError, Info, Place};
use super::input::Input;
use super::limits::Limits;
use super::reply::{Reply, Say};
use crate::boards::gomoku::{self, TranspositionTable};
use crate::boards::grid::{Rule, Shape};
use crate::boards::k_in_a_row::{self, Iteration, swap};
use crate::boards::search::{Stones, deepening};
use crate::boards::{Budget, Player, Threads};
use crate::rng::Rng;

/// The work that is done even with no time left, so that the move has had some search.
const MIN_WORK: u64 = 500;
/// How much of a transposition table a search can use for each microsecond that it has.
const TABLE_BYTES_PER_MICROSECOND: u128 = 32;
/// A table is made anew once one of more than so many times its size is wanted.
const MOST_SHORTFALL: usize = 4;

/// How much of a turn's time a search may take.
#[derive(Clone, Copy)]
pub enum Share {
    WholeTurn,
    /// In Swap2 one turn may hold both a choice of colour and a move.
    HalfTurn,
}

pub struct Engine {
    /// The rule is `None` if the manager has asked for one that is not supported.
    rule: Option<Rule>,
    shows_detail: bool,
    limits: Limits,
    threads: Threads,
    /// The table is made at the first move, when the manager has said how much memory there is.
    table: Option<TranspositionTable>,
    /// The stream lasts for the whole run, so that its games are offered different openings.
    opening_rng: Rng,
}

impl Engine {
    pub fn new(threads: Threads) -> Self {
        Self {
            rule: Some(Rule::Freestyle),
            shows_detail: false,
            limits: Limits::default(),
            threads,
            table: None,
            opening_rng: Rng::new(0),
        }
    }

    /// The rule in force, or freestyle in place of one that is not supported.
    pub fn rule_or_default(&self) -> Rule {
        self.rule.unwrap_or_default()
    }

    pub fn apply(&mut self, info: Info) {
        let old_rule = self.rule;
        let old_table_bytes = self.limits.table_bytes();
        match info {
            Info::Rule(rule) => {
                self.rule = rule;
                if let Some(rule) = rule {
                    gomoku::warm_up(rule);
                }
            }
            Info::ShowDetail(is_wanted) => self.shows_detail = is_wanted,
            Info::Threads(threads) => self.threads = threads,
            limit => self.limits.apply(limit),
        }
        if self.rule != old_rule || self.limits.table_bytes() != old_table_bytes {
            self.table = None;
        }
    }

    pub fn start_game(&mut self) {
        gomoku::warm_up(self.rule_or_default());
        self.table = None;
        self.limits.restart();
    }

    pub fn clear_table(&mut self) {
        self.table = None;
    }

    /// The stones under the rule in force. The protocol names no colours, but the side to move
    /// is White only if it has fewer stones.
    pub fn under_rule(&self, mut stones: Stones) -> Result<Stones, CommandError> {
        let rule = self.rule.ok_or(CommandError::Rule)?;
        let shape = stones.shape().under(rule).map_err(|_| CommandError::Rule)?;
        stones.is_black = stones.count(Player::X) >= stones.count(Player::O);
        Ok(stones.with_shape(shape))
    }

    /// The best move for X, or `None` if the board is full.
    pub fn best_move(
        &mut self,
        stones: &Stones,
        share: Share,
        input: &Input,
        say: Say,
    ) -> Option<Place> {
        let shape = stones.shape();
        let depth = self.limits.depth();
        let shows_detail = self.shows_detail;
        let mut report = |iteration| {
            if shows_detail {
                say(progress(shape, iteration));
            }
        };
        let best = self.search(share, input, |table, budget| {
            k_in_a_row::best_move(stones, table, depth, &mut Rng::new(0), budget, &mut report)
        });
        // The protocol has no pass, so with only forbidden points left it must take one.
        let spot = best.or_else(|| stones.free().next())?;
        Some(shape.place(spot))
    }

    /// The same, after a message for each of so many best moves. A forced move has no others.
    pub fn best_of_several(
        &mut self,
        stones: &Stones,
        count: usize,
        input: &Input,
        say: Say,
    ) -> Option<Place> {
        let shape = stones.shape();
        let limits = deepening::Limits { depth: self.limits.depth(), multi_pv: count };
        let ranking = self.search(Share::WholeTurn, input, |table, budget| {
            k_in_a_row::ranked_moves(stones, table, limits, budget, &mut |_, _, _, _| {})
        });
        for (rank, best) in (1..=count).zip(&ranking) {
            say(Reply::Candidate { rank, place: shape.place(best.spot), score: best.score });
        }
        let spot = ranking.first().map(|best| best.spot).or_else(|| stones.free().next())?;
        Some(shape.place(spot))
    }

    /// Runs a search with the table, which is made within the time of the turn if it must be.
    fn search<T>(
        &mut self,
        share: Share,
        input: &Input,
        search: impl FnOnce(&mut TranspositionTable, &mut Budget) -> T,
    ) -> T {
        let bytes = self.useful_table_bytes();
        if self.table.as_ref().is_some_and(|table| table.bytes() < bytes / MOST_SHORTFALL) {
            self.table = None;
        }
        within_limits(&mut self.limits, share, self.threads, input, |budget| {
            search(self.table.get_or_insert_with(|| TranspositionTable::with_bytes(bytes)), budget)
        })
    }

    /// Clearing a table takes time, so a fast game gets one no larger than it can use.
    fn useful_table_bytes(&self) -> usize {
        let useful = TABLE_BYTES_PER_MICROSECOND * self.limits.thinking_time().as_micros();
        let useful = usize::try_from(useful).unwrap_or(usize::MAX);
        useful.min(self.limits.table_bytes())
    }

    /// The three stones that open a game of Swap2, in the order of play.
    pub fn offer_opening(&mut self, shape: Shape, input: &Input) -> Vec<Place> {
        // A unit of work takes about a microsecond, so this plans for half of the time.
        let work_in_time = self.limits.thinking_time().as_micros() as u64 / 2;
        let work = work_in_time.min(self.limits.nodes());
        let spots =
            within_limits(&mut self.limits, Share::WholeTurn, Threads::ONE, input, |budget| {
                swap::offer(shape, &mut self.opening_rng, work, budget)
            });
        spots.into_iter().map(|spot| shape.place(spot)).collect()
    }

    /// Whether White, who is X in `stones` and is to move, stands better after an opening.
    pub fn prefers_white(&mut self, stones: &Stones, input: &Input) -> bool {
        within_limits(&mut self.limits, Share::HalfTurn, Threads::ONE, input, |budget| {
            swap::prefers_white(stones, budget)
        })
    }
}

/// Runs `think` with a budget that ends with its share of the turn, and deducts the time it took.
fn within_limits<T>(
    limits: &mut Limits,
    share: Share,
    threads: Threads,
    input: &Input,
    think: impl FnOnce(&mut Budget) -> T,
) -> T {
    let start = Instant::now();
    let time = match share {
        Share::WholeTurn => limits.thinking_time(),
        Share::HalfTurn => limits.thinking_time() / 2,
    };
    let must_stop = |work| work > MIN_WORK && (start.elapsed() >= time || input.says_stop());
    let found = think(&mut Budget::new(limits.nodes(), &must_stop).on_threads(threads));
    limits.deduct(start.elapsed());
    found
}

fn progress(shape: Shape, iteration: Iteration) -> Reply {
    Reply::Progress {
        depth: iteration.depth,
        score: iteration.score,
        nodes: iteration.work,
        line: iteration.line.into_iter().map(|spot| shape.place(spot)).collect(),
    }
}
