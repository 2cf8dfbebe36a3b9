//! Proofs of the wins that the search sees, quiet moves included.
//!
//! The attacker plays only what the selective search suggests, and the defender tries everything
//! that does not lose at once. So the search may be wrong, but a proof cannot be. Most defences to
//! a quiet move change nothing, so the moves that won against another are replayed first, which is
//! Kawano's simulation.

use super::order::MovePicker;
use super::point::Point;
use super::search::Search;
use super::selectivity::PLY;
use super::strategy::Strategy;
use super::tactics::Situation;
use super::transposition::{Bound, Entry};
use crate::boards::basics::Player;
use crate::boards::search::score::{MAX_PLY, Score};
use crate::rng;

/// How many of the search's suggestions are tried in one position.
const SUGGESTIONS: usize = 5;
/// The seed of the random keys that the attacker's stones are hashed with.
const ATTACK_KEYS: u64 = 3;

/// How a position was reached.
#[derive(Clone, Copy, Default)]
struct Path {
    /// A hash of the attacker's new stones.
    attack: u64,
    /// Whether an attack that won elsewhere is being replayed. The search is then not asked for
    /// other moves, since a replay that fails should fail quickly.
    is_replay: bool,
}

impl Path {
    /// The keys under which similar positions share a winning move. The first stands for the
    /// attacker's stones together with the defender's last, and the second for the former alone.
    fn keys(self, last_defence: Option<Point>) -> [u64; 2] {
        let last_defence = last_defence.map_or(0, Point::index);
        [rng::branch(self.attack, last_defence as u64), self.attack]
    }
}

pub struct Guided<'a, 'b> {
    pub search: Search<'a, 'b>,
    pub strategy: &'a Strategy,
    pub attacker: Player,
    /// The most plies that the search may look ahead for a suggestion.
    pub depth: usize,
}

impl Guided<'_, '_> {
    /// Whether the attacker is proved to win once the side to move has played `point`.
    pub fn wins_after(&mut self, point: Point) -> bool {
        self.follow(point, Path::default())
    }

    /// A move that is proved to win. The attacker must be the side to move.
    pub fn winning_move(&mut self) -> Option<Point> {
        self.attack(Path::default())
    }

    /// Whether the attacker wins after `point`, which goes on from `path`.
    fn follow(&mut self, point: Point, mut path: Path) -> bool {
        if self.search.board.turn() == self.attacker {
            path.attack ^= rng::branch(ATTACK_KEYS, point.index() as u64);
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
                self.strategy.is_won(board.hash()) || self.attack(path).is_some()
            }
            Situation::Open => self.overcomes_every_defence(path),
        }
    }

    fn overcomes_every_defence(&mut self, path: Path) -> bool {
        let board = &*self.search.board;
        let defences = board.defences().unwrap_or_else(|| board.free());
        let defences = MovePicker::new(board, defences);
        for defence in self.strategy.claims.share_out(board.hash(), defences, |it| it.index()) {
            if self.follow(defence, path) {
                continue;
            }
            if !path.is_replay && !self.search.budget.is_exhausted() {
                self.teach_search(defence);
            }
            return false;
        }
        true
    }

    /// Makes the search try first a defence that it has overlooked.
    fn teach_search(&mut self, defence: Point) {
        let entry = Entry { score: Score::EVEN, bound: Bound::Lower, depth: 0, best: defence };
        self.search.table.store(self.search.board.hash(), entry);
    }

    /// Finds a winning move for the attacker, and remembers it.
    fn attack(&mut self, path: Path) -> Option<Point> {
        let keys = path.keys(self.search.board.recent(0));
        let point = self.replay(keys, path).or_else(|| self.try_suggestions(path))?;
        self.strategy.remember(self.search.board.hash(), keys, point);
        Some(point)
    }

    /// The move that won in a similar position, if it wins here too.
    fn replay(&mut self, keys: [u64; 2], path: Path) -> Option<Point> {
        let point = self.strategy.recall(keys)?;
        if !self.search.board.is_legal(point) {
            return None;
        }
        let wins = self.follow(point, Path { is_replay: true, ..path });
        wins.then_some(point)
    }

    /// Asks ever deeper searches for a move, until one of them is proved to win.
    fn try_suggestions(&mut self, path: Path) -> Option<Point> {
        if path.is_replay {
            return None;
        }
        let mut refuted = Vec::new();
        for depth in 1..=self.depth {
            let is_last_try = refuted.len() + 1 == SUGGESTIONS;
            if let Some(point) = self.search.likely_win(depth as i32 * PLY)
                && !refuted.contains(&point)
            {
                if self.follow(point, path) {
                    return Some(point);
                }
                refuted.push(point);
            }
            if is_last_try || self.search.budget.is_exhausted() {
                break;
            }
        }
        None
    }
}
