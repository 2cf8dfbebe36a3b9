//! The time and memory that the manager allows.

use std::time::Duration;

use super::command::Info;
use crate::boards::search::MAX_DEPTH;

const DEFAULT_TURN: Duration = Duration::from_secs(1);
/// A move may use at most the time left in the match divided by this.
const MOVES_TO_PLAN_FOR: u32 = 15;
/// Reserved from every turn, besides a twentieth of it, to stop the search and send the answer.
const MARGIN: Duration = Duration::from_millis(4);

const MIB: u64 = 1 << 20;
/// What the program needs besides its transposition table.
const BASE_MEMORY: u64 = 8 * MIB;
const LARGEST_TABLE: u64 = 16 * MIB;

#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    turn: Option<Duration>,
    whole_match: Option<Duration>,
    left: Option<Duration>,
    is_match_unlimited: bool,
    memory: Option<u64>,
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
                self.whole_match = (time > 0).then(|| Duration::from_millis(time));
                self.left = None;
            }
            // Some managers say that no time is left of a match that has no limit.
            Info::TimeLeft(0) if self.is_match_unlimited => {}
            Info::TimeLeft(time) => self.left = Some(Duration::from_millis(time)),
            Info::MaxMemory(bytes) => self.memory = (bytes > 0).then_some(bytes),
            Info::MaxNodes(nodes) => self.nodes = (nodes > 0).then_some(nodes),
            Info::MaxDepth(depth) => self.depth = (depth > 0).then_some(depth),
            Info::ShowDetail(_) | Info::Rule(_) | Info::Other => {}
        }
    }

    /// How long to search for the next move.
    pub fn thinking_time(&self) -> Duration {
        let share = self.left.or(self.whole_match).map(|left| left / MOVES_TO_PLAN_FOR);
        let turn = self.turn.unwrap_or(DEFAULT_TURN).min(share.unwrap_or(Duration::MAX));
        turn.saturating_sub(turn / 20 + MARGIN)
    }

    /// Deducts the time of a move, in case the manager does not say what is left before every move.
    pub fn deduct(&mut self, time: Duration) {
        self.left = self.left.or(self.whole_match).map(|left| left.saturating_sub(time));
    }

    /// Resets the clock for a new game. Without a match limit, the time left stays as it is.
    pub fn restart(&mut self) {
        self.left = self.whole_match.or(self.left);
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.unwrap_or(u64::MAX)
    }

    pub fn depth(&self) -> usize {
        self.depth.map_or(MAX_DEPTH, |depth| depth.min(MAX_DEPTH as u64) as usize)
    }

    pub fn table_bytes(&self) -> usize {
        let spare = self.memory.map_or(u64::MAX, |memory| memory.saturating_sub(BASE_MEMORY));
        spare.min(LARGEST_TABLE) as usize
    }
}
