//! Monte Carlo tree search: UCT, with MCTS-Solver to prove endgames.
//!
//! Each simulation walks down the tree by the UCB1 rule, finishes the game at random, and adds
//! the result to the nodes that it passed. Where a walk meets the end of the game, the exact value
//! is passed up as in minimax, so an endgame is solved and not merely sampled.

use super::{Ultimate, join, split};
use crate::rng::Rng;
use crate::tictactoe::engine::{Budget, Value, Worth};
use crate::tictactoe::{Outcome, Player, Spot};

const EXPLORATION: f32 = 0.5;
/// A leaf gets children after this many visits. Waiting keeps the tree small and in the cache.
const VISITS_TO_EXPAND: u32 = 6;
/// An estimate from fewer simulations than this is not worth reporting.
const VISITS_TO_REPORT: u32 = 30;
/// Large enough that every move is tried once before any is tried twice.
const UNVISITED_UNCERTAINTY: f32 = 100.0;
/// Enough low bits for the index of any of 81 children.
const OFFSET_BITS: u32 = 0x7f;
pub const DEFAULT_MEMORY: usize = 128 << 20;

/// A move, and what is known of it for the side that makes it.
#[derive(Clone, Copy)]
struct Node {
    /// Two for each win and one for each draw.
    half_points: u32,
    visits: u32,
    /// The two terms of UCB1, kept up to date so that choosing among children needs no
    /// division or root.
    mean: f32,
    uncertainty: f32,
    /// The children lie side by side from here.
    first_child: u32,
    children: u8,
    board: u8,
    cell: u8,
    proof: Option<Value>,
}

pub struct Search {
    root: Ultimate,
    nodes: Vec<Node>,
    max_nodes: usize,
    path: Vec<usize>,
    rng: Rng,
}

impl Node {
    fn new(spot: Spot) -> Self {
        let (board, cell) = split(spot);
        Self {
            half_points: 0,
            visits: 0,
            mean: 0.5,
            uncertainty: UNVISITED_UNCERTAINTY,
            first_child: 0,
            children: 0,
            board: board as u8,
            cell: cell as u8,
            proof: None,
        }
    }

    fn spot(&self) -> Spot {
        join(self.board.into(), self.cell.into())
    }

    fn child_range(&self) -> std::ops::Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.children)
    }

    fn record(&mut self, value: Value) {
        self.visits += 1;
        self.half_points += value as u32;
        let share = 1.0 / self.visits as f32;
        (self.mean, self.uncertainty) = match self.proof {
            None => (0.5 * self.half_points as f32 * share, share.sqrt()),
            Some(proved) => (0.5 * f32::from(proved as u8), 0.0),
        };
    }
}

impl Search {
    /// The game must not be over.
    pub fn new(root: Ultimate, seed: u64, memory: usize) -> Self {
        // A growing vector briefly holds both its old buffer and a new one twice as large.
        let max_nodes = memory / 3 / size_of::<Node>();
        let mut search = Self {
            root,
            nodes: vec![Node::new(join(0, 0))],
            max_nodes,
            path: Vec::new(),
            rng: Rng::new(seed),
        };
        search.expand(0, &root);
        search
    }

    /// Simulates until the position is proved or the budget is spent. A simulation is one unit.
    pub fn run(&mut self, budget: &mut Budget) {
        while self.nodes[0].proof.is_none()
            && self.nodes[0].visits < u32::MAX / 2
            && budget.spend(1)
        {
            self.simulate();
        }
    }

    /// The value for the side to move, if it has been proved.
    pub fn proof(&self) -> Option<Value> {
        self.nodes[0].proof.map(Value::reversed)
    }

    pub fn simulations(&self) -> u64 {
        self.nodes[0].visits.into()
    }

    /// A proved win if there is one, and otherwise the most visited move not proved to lose.
    pub fn best(&self) -> Spot {
        self.best_preferring(|_| ())
    }

    /// The [best](Self::best) of the moves that `preference` ranks highest.
    pub fn best_preferring<K: Ord>(&self, preference: impl Fn(Spot) -> K) -> Spot {
        let value = |node: &&Node| node.proof.unwrap_or(Value::Draw);
        self.moves()
            .iter()
            .max_by_key(|node| (preference(node.spot()), value(node), node.visits))
            .map_or(join(0, 0), Node::spot)
    }

    /// The worth of every move. [`run`](Self::run) stops once the root is proved, so the moves
    /// that it left unproved then get searches of their own.
    pub fn worths(&self, budget: &mut Budget) -> Vec<(Spot, Worth)> {
        let mut worth = |node: &Node| {
            let mut next = self.root;
            next.place(node.board.into(), node.cell.into());
            let proof = node.proof.or_else(|| {
                let mut reply = self.proof().map(|_| Self::new(next, 0, DEFAULT_MEMORY))?;
                budget.part((budget.left() / 4).min(Budget::SECOND), |budget| reply.run(budget));
                reply.proof().map(Value::reversed)
            });
            match proof {
                Some(value) => Worth::Proved { value, plies: next.outcome().map(|_| 1) },
                None if node.visits >= VISITS_TO_REPORT => Worth::Estimated(node.mean),
                None => Worth::Unknown,
            }
        };
        self.moves().iter().map(|node| (node.spot(), worth(node))).collect()
    }

    fn moves(&self) -> &[Node] {
        &self.nodes[self.nodes[0].child_range()]
    }

    fn simulate(&mut self) {
        let (mut position, mut index) = (self.root, 0);
        self.path.clear();
        self.path.push(index);
        while self.nodes[index].children > 0 && self.nodes[index].proof.is_none() {
            index = self.select(index);
            self.path.push(index);
            position.place(self.nodes[index].board.into(), self.nodes[index].cell.into());
        }
        if self.nodes[index].proof.is_none()
            && self.nodes[index].visits >= VISITS_TO_EXPAND
            && self.nodes.len() < self.max_nodes
        {
            self.expand(index, &position);
        }
        let mover = Player::at_ply(position.ply() + 1);
        let mut value = self.nodes[index]
            .proof
            .unwrap_or_else(|| value_for(mover, position.play_out(&mut self.rng)));
        let mut is_proved = self.nodes[index].proof.is_some();
        while let Some(index) = self.path.pop() {
            is_proved = is_proved && self.try_to_prove(index);
            self.nodes[index].record(value);
            value = value.reversed();
        }
    }

    fn select(&self, parent: usize) -> usize {
        let range = self.nodes[parent].child_range();
        // The bit length stands in for the logarithm, which is slow and differs between systems.
        let exploration =
            EXPLORATION * (0.7 * (self.nodes[parent].visits + 2).ilog2() as f32).sqrt();
        // A proved draw would take every visit, and the worse-looking moves would stay unproved.
        // So one simulation in sixteen selects only among unproved moves.
        let skips_proved = self.nodes[0].visits.is_multiple_of(16);
        // The bound is positive, so its bits sort as it does. With the child's index in the lowest
        // ones, the best child is a plain maximum, which needs no branch.
        let key = |(offset, child): (u32, &Node)| {
            let bound = if skips_proved && child.proof.is_some() {
                0.0
            } else {
                child.mean + exploration * child.uncertainty
            };
            bound.to_bits() & !OFFSET_BITS | offset
        };
        let best = (0..).zip(&self.nodes[range.clone()]).map(key).max().unwrap_or(0);
        range.start + (best & OFFSET_BITS) as usize
    }

    fn expand(&mut self, index: usize, position: &Ultimate) {
        let first = self.nodes.len();
        let mover = Player::at_ply(position.ply());
        self.nodes.extend(position.legal_moves().map(|spot| {
            let (mut next, (board, cell)) = (*position, split(spot));
            next.place(board, cell);
            let outcome = if next.allowed == 0 { next.outcome() } else { None };
            Node { proof: outcome.map(|outcome| value_for(mover, outcome)), ..Node::new(spot) }
        }));
        (self.nodes[index].first_child, self.nodes[index].children) =
            (first as u32, (self.nodes.len() - first) as u8);
        self.try_to_prove(index);
    }

    /// A node is proved by one winning reply, or by all its replies being proved.
    fn try_to_prove(&mut self, index: usize) -> bool {
        let replies = &self.nodes[self.nodes[index].child_range()];
        let best = replies.iter().filter_map(|reply| reply.proof).max();
        if let Some(best) = best
            && (best == Value::Win || replies.iter().all(|reply| reply.proof.is_some()))
        {
            self.nodes[index].proof = Some(best.reversed());
        }
        self.nodes[index].proof.is_some()
    }
}

fn value_for(player: Player, outcome: Outcome) -> Value {
    match outcome {
        Outcome::Won(winner) if winner == player => Value::Win,
        Outcome::Won(_) => Value::Loss,
        Outcome::Drawn => Value::Draw,
    }
}
