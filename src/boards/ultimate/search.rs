//! Best-first minimax: a tree search in which the [network](super::network) replaces playouts.
//!
//! Each step walks down the tree by the UCB1 rule, and judges every move of the leaf. A move's worth
//! blends its minimax value with the mean of all that was seen below it, which is steadier. Where a
//! walk meets the end of the game the value is a proof, and is passed up as in MCTS-Solver.

use super::network::Network;
use super::{Ultimate, split};
use crate::boards::basics::{Budget, Outcome, Spot, Value, Worth};
use crate::rng::Rng;

const EXPLORATION: f32 = 0.25;
/// The share of the minimax value in the blend.
const MINIMAX_SHARE: f32 = 0.5;
/// In the final choice, what each doubling of a move's visits is worth.
const TRUST: f32 = 0.02;
/// In a budget's units.
pub const WORK_PER_STEP: u64 = 2;
/// 120 MiB. A full tree ends the search.
const MOST_NODES: usize = 6 << 20;

/// A move, and what is known of it for the side that makes it. Values run from -1 to 1.
#[derive(Clone, Copy, Default)]
struct Node {
    minimax: f32,
    mean: f32,
    visits: u32,
    /// The children lie side by side from here.
    first_child: u32,
    children: u8,
    spot: u8,
    proof: Option<Value>,
}

pub struct Search<'a> {
    root: Ultimate,
    network: &'a Network,
    nodes: Vec<Node>,
    path: Vec<usize>,
}

impl Node {
    fn spot(&self) -> Spot {
        Spot::new(self.spot.into())
    }

    fn child_range(&self) -> std::ops::Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.children)
    }

    fn blend(&self) -> f32 {
        self.mean + MINIMAX_SHARE * (self.minimax - self.mean)
    }

    fn prove(&mut self, value: Value) {
        let exact = f32::from(value as u8) - 1.0;
        (self.proof, self.minimax, self.mean) = (Some(value), exact, exact);
    }
}

impl<'a> Search<'a> {
    /// The game must not be over.
    pub fn new(root: Ultimate, network: &'a Network) -> Self {
        let mut search = Self { root, network, nodes: vec![Node::default()], path: Vec::new() };
        search.step();
        search
    }

    /// Goes on until the position is proved, the budget is spent or the tree is full.
    pub fn run(&mut self, budget: &mut Budget) {
        while self.nodes[0].proof.is_none()
            && self.nodes.len() < MOST_NODES
            && budget.spend(WORK_PER_STEP)
        {
            self.step();
        }
    }

    /// A proved win if there is one, and otherwise the best move not proved to lose, of those that
    /// `preference` ranks highest. Each is misjudged by a random amount, up to `blur`.
    pub fn best<K: Ord>(&self, blur: f32, rng: &mut Rng, preference: impl Fn(Spot) -> K) -> Spot {
        let mut key = |node: &Node| {
            let visits =
                if node.proof == Some(Value::Draw) { self.nodes[0].visits } else { node.visits };
            let merit = node.blend() + TRUST * visits.ilog2() as f32;
            let seen = (merit * 1e4) as isize + rng.below((blur * 1e4) as usize + 1) as isize;
            (preference(node.spot()), node.proof.unwrap_or(Value::Draw), seen, node.spot)
        };
        Spot::new(self.moves().iter().map(&mut key).max().map_or(0, |best| best.3.into()))
    }

    pub fn worths(&self) -> Vec<(Spot, Worth)> {
        let worth = |node: &Node| match node.proof {
            Some(value) => Worth::Proved { value, plies: (node.children == 0).then_some(1) },
            None => Worth::Estimated((node.blend() + 1.0) / 2.0),
        };
        self.moves().iter().map(|node| (node.spot(), worth(node))).collect()
    }

    fn moves(&self) -> &[Node] {
        &self.nodes[self.nodes[0].child_range()]
    }

    fn step(&mut self) {
        let (mut position, mut index) = (self.root, 0);
        self.path.push(index);
        while self.nodes[index].children > 0 {
            index = self.select(index);
            self.path.push(index);
            let (board, cell) = split(self.nodes[index].spot());
            position.place(board, cell);
        }
        self.expand(index, &position);
        let mut seen = None;
        while let Some(index) = self.path.pop() {
            seen = Some(-self.back_up(index, seen));
        }
    }

    /// An unproved node has an unproved child, and only those have anything more to tell.
    fn select(&self, parent: usize) -> usize {
        let range = self.nodes[parent].child_range();
        // The bit length stands in for the logarithm, which is slow and differs between systems.
        let boldness = EXPLORATION * EXPLORATION * (self.nodes[parent].visits + 1).ilog2() as f32;
        // The bound is made positive, so its bits sort as it does. With the child's offset in the
        // lowest ones, the best child is a plain maximum, which needs no branch.
        let key = |(offset, child): (u32, &Node)| {
            let bound = 2.0 + child.blend() + (boldness / child.visits as f32).sqrt();
            (bound.to_bits() & !0x7f | offset) * u32::from(child.proof.is_none())
        };
        let best = (0..).zip(&self.nodes[range.clone()]).map(key).max().unwrap_or(0);
        range.start + (best & 0x7f) as usize
    }

    fn expand(&mut self, index: usize, position: &Ultimate) {
        let first = self.nodes.len();
        self.network.judge_moves(position, |spot, next, worth| {
            let mut node = Node {
                minimax: worth,
                mean: worth,
                visits: 1,
                spot: spot.index() as u8,
                ..Node::default()
            };
            if next.allowed == 0 {
                node.prove(if next.outcome() == Some(Outcome::Drawn) {
                    Value::Draw
                } else {
                    Value::Win
                });
            }
            self.nodes.push(node);
        });
        (self.nodes[index].first_child, self.nodes[index].children) =
            (first as u32, (self.nodes.len() - first) as u8);
    }

    /// Adds what a step has `seen` below this node, or for a leaf its own value, and returns that.
    fn back_up(&mut self, index: usize, seen: Option<f32>) -> f32 {
        let (mut best, mut best_proof, mut is_all_proved) = (-1.0f32, None, true);
        for reply in &self.nodes[self.nodes[index].child_range()] {
            best = if reply.minimax > best { reply.minimax } else { best };
            best_proof = best_proof.max(reply.proof);
            is_all_proved &= reply.proof.is_some();
        }
        let node = &mut self.nodes[index];
        (node.minimax, node.visits) = (-best, node.visits + 1);
        if let Some(proof) = best_proof.filter(|&proof| is_all_proved || proof == Value::Win) {
            node.prove(proof.reversed());
            return node.minimax;
        }
        // The opponent can always take a proved draw, though no step goes there.
        let seen =
            seen.unwrap_or(-best).min(if best_proof == Some(Value::Draw) { 0.0 } else { 1.0 });
        node.mean += (seen - node.mean) / node.visits as f32;
        seen
    }
}
