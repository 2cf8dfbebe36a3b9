//! Best-first minimax: a tree search in which the [network](super::network) replaces playouts.
//!
//! Each step walks down the tree by the UCB1 rule, and judges every move of the leaf. A move's worth
//! blends its minimax value with the mean of all that was seen below it, which is steadier. Where a
//! walk meets the end of the game the value is a proof, and is passed up as in MCTS-Solver.

use super::network::Network;
use super::node::{self, Node};
use super::position::{Ultimate, split};
use crate::boards::basics::{Budget, Spot, Value, Worth};
use crate::rng::Rng;

/// UCB1's constant: how much a move is favoured for having had few visits.
const EXPLORATION: f32 = 0.25;
/// In the final choice, what each doubling of a move's visits is worth.
const TRUST: f32 = 0.02;
/// In the final choice, merits are compared as whole numbers, of which this many make 1.0.
const MERIT_SCALE: f32 = 1e4;
/// The units of a budget that one step costs.
pub const WORK_PER_STEP: u64 = 2;
/// This many nodes take 120 MiB. A full tree ends the search.
const MOST_NODES: usize = 6 << 20;
/// The index of the root among the nodes.
const ROOT: usize = 0;
/// The bits that can hold the offset of any child, since a position has at most 81 moves.
const OFFSET_MASK: u32 = 0x7f;

/// A move's standing in the final choice. Its fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank<K> {
    preference: K,
    /// An unproved move counts as a draw here.
    value: Value,
    blurred_merit: isize,
    spot: Spot,
}

pub struct Search<'a> {
    root: Ultimate,
    network: &'a Network,
    nodes: Vec<Node>,
    most_nodes: usize,
    /// The nodes that the current step has walked through. It is kept to save allocating it anew.
    path: Vec<usize>,
}

impl<'a> Search<'a> {
    /// The game must not be over.
    pub fn new(root: Ultimate, network: &'a Network) -> Self {
        let nodes = vec![Node::default()];
        let mut search = Self { root, network, nodes, most_nodes: MOST_NODES, path: Vec::new() };
        search.step();
        search
    }

    /// Moves the root on to `position`, and keeps what is known below that. It is `None` unless the
    /// tree has grown past that position, which is at most two plies on.
    pub fn moved_to(self, position: Ultimate) -> Option<Self> {
        let index = self.find(ROOT, self.root, &position, 2)?;
        let mut search = Self { root: position, nodes: node::subtree(&self.nodes, index), ..self };
        if search.moves().is_empty() {
            return None;
        }
        search.judge_root_again();
        Some(search)
    }

    /// The node of the `wanted` position, within so many plies of the one at `index`.
    fn find(&self, index: usize, at: Ultimate, wanted: &Ultimate, plies: usize) -> Option<usize> {
        if at == *wanted {
            return Some(index);
        }
        let plies_left = plies.checked_sub(1)?;
        let mut children = self.nodes[index].children();
        children.find_map(|child| {
            self.find(child, at.after(self.nodes[child].spot()), wanted, plies_left)
        })
    }

    pub fn limit_nodes(&mut self, most: usize) {
        self.most_nodes = self.most_nodes.min(most);
    }

    /// Leaves out the moves that are not wanted, by taking them for lost.
    pub fn restrict(&mut self, is_wanted: &dyn Fn(Spot) -> bool) {
        self.settle(&|spot| !is_wanted(spot), Value::Loss);
    }

    /// Takes some moves to have this `value`, and searches them no more.
    pub fn settle(&mut self, is_settled: &dyn Fn(Spot) -> bool, value: Value) {
        for index in self.nodes[ROOT].children() {
            if is_settled(self.nodes[index].spot()) {
                self.nodes[index].prove(value);
            }
        }
        self.judge_root_again();
    }

    fn judge_root_again(&mut self) {
        self.nodes[ROOT].proof = None;
        self.back_up(ROOT, None);
    }

    /// Goes on until it [is over](Self::is_over) or the budget is spent.
    pub fn run(&mut self, budget: &mut Budget) {
        while !self.is_over() && budget.spend(WORK_PER_STEP) {
            self.step();
        }
    }

    /// Whether the position is proved or the tree is full.
    pub fn is_over(&self) -> bool {
        self.nodes[ROOT].proof.is_some() || self.nodes.len() >= self.most_nodes
    }

    /// The value of a move, once that is proved.
    pub fn proof_of(&self, spot: Spot) -> Option<Value> {
        self.moves().iter().find(|node| node.spot() == spot)?.proof
    }

    /// The move that has had the most visits, of those that have this proof, or none.
    pub fn most_visited(&self, proof: Option<Value>) -> Option<Spot> {
        let alike = self.moves().iter().filter(|node| node.proof == proof);
        alike.max_by_key(|node| node.visits).map(Node::spot)
    }

    /// A proved win if there is one, and otherwise the best move not proved to lose, of those that
    /// `preference` ranks highest. Each is misjudged by a random amount, up to `blur`.
    pub fn best<K: Ord>(&self, blur: f32, rng: &mut Rng, preference: impl Fn(Spot) -> K) -> Spot {
        let most_error = (blur * MERIT_SCALE) as usize;
        let mut best = None;
        for node in self.moves() {
            let error = rng.below(most_error + 1);
            let rank = Rank {
                preference: preference(node.spot()),
                value: node.proof.unwrap_or(Value::Draw),
                blurred_merit: (self.merit(node) * MERIT_SCALE) as isize + error as isize,
                spot: node.spot(),
            };
            best = best.max(Some(rank));
        }
        best.map_or(Spot::new(0), |rank| rank.spot)
    }

    /// A move's worth, and a bonus for how well it has been tested.
    fn merit(&self, node: &Node) -> f32 {
        // A proved draw gets no more visits, but is as sure as if it had had them all.
        let is_draw = node.proof == Some(Value::Draw);
        let visits = if is_draw { self.nodes[ROOT].visits } else { node.visits };
        node.blend() + TRUST * visits.ilog2() as f32
    }

    pub fn worths(&self) -> Vec<(Spot, Worth)> {
        let worth_of = |node: &Node| node.worth(self.root.after(node.spot()).is_over());
        self.moves().iter().map(|node| (node.spot(), worth_of(node))).collect()
    }

    /// The value for the side to move, once that is proved.
    pub fn value(&self) -> Option<Value> {
        self.nodes[ROOT].proof.map(Value::reversed)
    }

    /// A move, and the play after it for as long as the search has looked at that more than once.
    pub fn line(&self, first: Spot) -> Vec<Spot> {
        let mut line = Vec::new();
        let mut next = self.moves().iter().find(|node| node.spot() == first);
        while let Some(node) = next {
            line.push(node.spot());
            let replies = self.nodes[node.children()].iter();
            let likeliest = replies.max_by_key(|it| (it.proof.unwrap_or(Value::Draw), it.visits));
            next = likeliest.filter(|reply| reply.visits > 1 || reply.proof.is_some());
        }
        // The tree stops short of a move that wins the game.
        let end = line.iter().copied().fold(self.root, Ultimate::after);
        line.extend(end.legal_moves().find(|&spot| end.wins_game(end.mover(), spot)));
        line
    }

    fn moves(&self) -> &[Node] {
        &self.nodes[self.nodes[ROOT].children()]
    }

    /// Walks down to a leaf, expands it, and passes what that shows back up to the root.
    fn step(&mut self) {
        let mut position = self.root;
        let mut index = ROOT;
        self.path.push(index);
        while self.nodes[index].child_count > 0 {
            index = self.select(index);
            self.path.push(index);
            let (board, cell) = split(self.nodes[index].spot());
            position.place(board, cell);
        }
        self.expand(index, &position);
        let mut seen = None;
        while let Some(index) = self.path.pop() {
            // What is good for a move is bad for the move before it.
            seen = Some(-self.back_up(index, seen));
        }
    }

    /// The unproved child with the highest upper confidence bound. An unproved node always has an
    /// unproved child, and only those have anything more to tell.
    fn select(&self, parent: usize) -> usize {
        let children = self.nodes[parent].children();
        // The bit length stands in for the logarithm, which is slow and differs between systems.
        let log_visits = (self.nodes[parent].visits + 1).ilog2() as f32;
        let boldness = EXPLORATION * EXPLORATION * log_visits;
        let mut best_key = 0;
        for (offset, child) in (0..).zip(&self.nodes[children.clone()]) {
            // The bound is made positive, so its bits sort as it does. With the child's offset in
            // the lowest ones, the best child is a plain maximum, which needs no branch.
            let bound = 2.0 + child.blend() + (boldness / child.visits as f32).sqrt();
            let key = (bound.to_bits() & !OFFSET_MASK) | offset;
            best_key = best_key.max(key * u32::from(child.proof.is_none()));
        }
        children.start + (best_key & OFFSET_MASK) as usize
    }

    /// Gives a leaf a child for each move of its position.
    fn expand(&mut self, leaf: usize, position: &Ultimate) {
        let first_child = self.nodes.len();
        self.network.judge_moves(position, |spot, next, worth| {
            self.nodes.push(Node::leaf(spot, next, worth));
        });
        let child_count = self.nodes.len() - first_child;
        self.nodes[leaf].first_child = first_child as u32;
        self.nodes[leaf].child_count = child_count as u8;
    }

    /// Adds what a step has `seen` below this node, or for a leaf its own value, and returns that.
    fn back_up(&mut self, index: usize, seen: Option<f32>) -> f32 {
        let mut best_reply = -1.0;
        let mut best_proof = None;
        let mut is_all_proved = true;
        for reply in &self.nodes[self.nodes[index].children()] {
            if reply.minimax > best_reply {
                best_reply = reply.minimax;
            }
            best_proof = best_proof.max(reply.proof);
            is_all_proved &= reply.proof.is_some();
        }

        let node = &mut self.nodes[index];
        node.minimax = -best_reply;
        node.visits += 1;
        if let Some(proof) = best_proof
            && (is_all_proved || proof == Value::Win)
        {
            node.prove(proof.reversed());
            return node.minimax;
        }
        // The opponent can always take a proved draw, though no step goes there.
        let ceiling = if best_proof == Some(Value::Draw) { 0.0 } else { 1.0 };
        let seen = seen.unwrap_or(node.minimax).min(ceiling);
        node.mean += (seen - node.mean) / node.visits as f32;
        seen
    }
}
