//! Proofs of the wins that the search sees, quiet moves included.
//!
//! The attacker plays only what the selective search suggests, and the defender tries everything
//! that does not lose at once. So the search may be wrong, but a proof cannot be. Most defences to
//! a quiet move change nothing, so the moves that won against another are replayed first, which is
//! Kawano's simulation.

use std::collections::{HashMap, HashSet};

use super::order::MovePicker;
use super::point::Point;
use super::search::{PLY, Search};
use super::tactics::Situation;
use super::transposition::{Bound, Entry};
use crate::boards::basics::Player;
use crate::boards::search::score::{MAX_PLY, Score};
use crate::rng;

/// How many of the search's suggestions are tried in one position.
const SUGGESTIONS: usize = 5;
/// For each position remembered, with the slack of growing hash tables.
const BYTES_PER_WIN: usize = 200;

/// What has won so far.
pub struct Strategy {
    /// The hashes of positions that the side to move wins.
    won: HashSet<u64>,
    /// By the attacker's stones, and by those together with the defender's last.
    moves: HashMap<u64, Point>,
    most_wins: usize,
}

impl Strategy {
    pub fn with_bytes(bytes: usize) -> Self {
        Self { won: HashSet::new(), moves: HashMap::new(), most_wins: bytes / BYTES_PER_WIN }
    }
}

pub struct Guided<'a, 'b> {
    pub search: Search<'a, 'b>,
    pub strategy: &'a mut Strategy,
    pub attacker: Player,
    /// The most plies that the search may look ahead for a suggestion.
    pub depth: usize,
}

/// How a position was reached.
#[derive(Clone, Copy, Default)]
struct Path {
    /// A hash of the attacker's new stones.
    attack: u64,
    /// In a replay the search is not asked.
    is_replay: bool,
}

impl Guided<'_, '_> {
    pub fn wins_after(&mut self, point: Point) -> bool {
        self.follow(point, Path::default())
    }

    /// The attacker is to move.
    pub fn winning_move(&mut self) -> Option<Point> {
        self.attack(Path::default())
    }

    fn follow(&mut self, point: Point, mut path: Path) -> bool {
        if self.search.board.turn() == self.attacker {
            path.attack ^= rng::branch(3, point.index() as u64);
        }
        self.search.board.play(point);
        let wins = self.wins(path);
        self.search.board.undo();
        wins
    }

    fn wins(&mut self, path: Path) -> bool {
        let board = &*self.search.board;
        if !self.search.budget.spend(1) || board.ply() >= MAX_PLY {
            return false;
        }
        let is_attacking = board.turn() == self.attacker;
        match board.situation() {
            Situation::Won(_) => is_attacking,
            Situation::Lost(_) => !is_attacking,
            Situation::Drawn => false,
            Situation::Forced(block) => self.follow(block, path),
            Situation::Open if is_attacking => {
                self.strategy.won.contains(&board.hash()) || self.attack(path).is_some()
            }
            Situation::Open => self.overcomes_every_defence(path),
        }
    }

    fn overcomes_every_defence(&mut self, path: Path) -> bool {
        let board = &*self.search.board;
        let mut defences = MovePicker::new(board, board.defences().unwrap_or_else(|| board.free()));
        let Some(best) = defences.find(|&point| !self.follow(point, path)) else { return true };
        if !path.is_replay && !self.search.budget.is_exhausted() {
            // The search overlooked this defence, and must try it first from now on.
            let entry = Entry { score: Score::EVEN, bound: Bound::Lower, depth: 0, best };
            self.search.table.store(self.search.board.hash(), entry);
        }
        false
    }

    fn attack(&mut self, path: Path) -> Option<Point> {
        let board = &*self.search.board;
        let (hash, last) = (board.hash(), board.recent(0).map_or(0, Point::index));
        let keys = [rng::branch(path.attack, last as u64), path.attack];
        let known = keys.iter().find_map(|key| self.strategy.moves.get(key)).copied();
        let known = known.filter(|&point| {
            board.free().contains(point) && !board.is_forbidden(self.attacker, point)
        });
        let replayed = known.filter(|&point| self.follow(point, Path { is_replay: true, ..path }));
        let point = replayed.or_else(|| self.try_suggestions(path))?;
        let Strategy { won, moves, most_wins } = &mut *self.strategy;
        if won.len() >= *most_wins {
            (*won, *moves) = Default::default();
        }
        won.insert(hash);
        moves.extend(keys.map(|key| (key, point)));
        Some(point)
    }

    fn try_suggestions(&mut self, path: Path) -> Option<Point> {
        let mut tried = Vec::new();
        for depth in 1..=if path.is_replay { 2 } else { self.depth } {
            let suggestion =
                self.search.likely_win(depth as i32 * PLY).filter(|point| !tried.contains(point));
            match suggestion {
                Some(point) if self.follow(point, path) => return Some(point),
                _ if tried.len() + 1 == SUGGESTIONS || self.search.budget.is_exhausted() => break,
                _ => tried.extend(suggestion),
            }
        }
        None
    }
}
