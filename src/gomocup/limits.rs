//! The time and memory that the manager allows.

use std::time::Duration;

use super::command::Info;
use crate::boards::search::MAX_DEPTH;

const DEFAULT_TURN: Duration = Duration::from_secs(1);
/// A move may use at most the time left in the match divided by this.
const MOVES_TO_PLAN_FOR: u32 = 15;
/// This much of every turn is reserved to stop the search and send the answer.
const MARGIN: Duration = Duration::from_millis(4);
/// One part in so many of every turn is reserved as well.
const MARGIN_PARTS: u32 = 20;

const MIB: u64 = 1 << 20;
/// What the program needs besides its transposition table.
const BASE_MEMORY: u64 = 8 * MIB;
/// The largest table unless the manager says that there is more memory, and the largest of all.
const USUAL_TABLE: u64 = 64 * MIB;
const LARGEST_TABLE: u64 = 1024 * MIB;

/// The limits that the manager has set. `None` stands for one that it has not set, or has lifted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    turn: Option<Duration>,
    whole_match: Option<Duration>,
    /// The time that is left of the match.
    left: Option<Duration>,
    /// Whether the manager has told that since the last move.
    is_left_just_told: bool,
    /// Whether the manager has said in so many words that the match has no limit.
    is_match_unlimited: bool,
    memory: Option<u64>,
    table: Option<u64>,
    nodes: Option<u64>,
    depth: Option<u64>,
}

impl Limits {
    /// For a turn, 0 means as fast as possible. For anything else it means no limit.
    pub fn apply(&mut self, info: Info) {
        match info {
            Info::TimeoutTurn(time) => self.turn = Some(Duration::from_millis(time)),
            Info::TimeoutMatch(time) => {
                self.is_match_unlimited = time == 0;
                self.whole_match = unless_zero(time).map(Duration::from_millis);
                self.left = None;
                self.is_left_just_told = false;
            }
            // Some managers say that no time is left of a match that has no limit.
            Info::TimeLeft(0) if self.is_match_unlimited => {}
            Info::TimeLeft(time) => {
                self.left = Some(Duration::from_millis(time));
                self.is_left_just_told = true;
            }
            Info::HashSize(bytes) => self.table = unless_zero(bytes),
            Info::MaxMemory(bytes) => self.memory = unless_zero(bytes),
            Info::MaxNodes(nodes) => self.nodes = unless_zero(nodes),
            Info::MaxDepth(depth) => self.depth = unless_zero(depth),
            Info::Threads(_) | Info::ShowDetail(_) | Info::Rule(_) | Info::Other => {}
        }
    }

    /// How long to search for the next move.
    pub fn thinking_time(&self) -> Duration {
        let mut turn = self.turn.unwrap_or(DEFAULT_TURN);
        if let Some(left) = self.time_left() {
            turn = turn.min(left / MOVES_TO_PLAN_FOR);
        }
        turn.saturating_sub(turn / MARGIN_PARTS + MARGIN)
    }

    fn time_left(&self) -> Option<Duration> {
        self.left.or(self.whole_match)
    }

    /// Deducts the time of a move, in case the manager does not say what is left before every move.
    pub fn deduct(&mut self, time: Duration) {
        self.left = self.time_left().map(|left| left.saturating_sub(time));
        self.is_left_just_told = false;
    }

    /// Resets the clock for a new game. Without a match limit, the time left stays as it is. So it
    /// does if it has just been told: Yixin-Board tells it, and then starts anew, before every move.
    pub fn restart(&mut self) {
        if !self.is_left_just_told {
            self.left = self.whole_match.or(self.left);
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.unwrap_or(u64::MAX)
    }

    pub fn depth(&self) -> usize {
        let depth = self.depth.unwrap_or(u64::MAX);
        depth.min(MAX_DEPTH as u64) as usize
    }

    /// How large the transposition table may be.
    pub fn table_bytes(&self) -> usize {
        let room = self.memory.map(|memory| memory.saturating_sub(BASE_MEMORY));
        let allowed = [room, self.table].into_iter().flatten().min();
        allowed.unwrap_or(USUAL_TABLE).min(LARGEST_TABLE) as usize
    }
}

fn unless_zero(limit: u64) -> Option<u64> {
    if limit == 0 { None } else { Some(limit) }
}
