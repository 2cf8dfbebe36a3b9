//! A node of the search's tree. A tree is one list of them.

use std::ops::Range;

use super::position::Ultimate;
use crate::boards::basics::{Outcome, Spot, Value, Worth};

/// The share of the minimax value in the blend.
const MINIMAX_SHARE: f32 = 0.5;

/// A move, and what is known of it for the side that makes it. Values run from -1 to 1.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub minimax: f32,
    pub mean: f32,
    pub visits: u32,
    /// The children lie side by side from here.
    pub first_child: u32,
    pub child_count: u8,
    spot: u8,
    pub proof: Option<Value>,
}

impl Node {
    /// A move that the network has just judged. `next` is the position after it.
    #[inline(always)]
    pub fn leaf(spot: Spot, next: &Ultimate, worth: f32) -> Self {
        let spot = spot.index() as u8;
        let mut node = Self { minimax: worth, mean: worth, visits: 1, spot, ..Self::default() };
        if next.is_over() {
            let is_drawn = next.outcome() == Some(Outcome::Drawn);
            node.prove(if is_drawn { Value::Draw } else { Value::Win });
        } else if next.has_winning_move() {
            node.prove(Value::Loss);
        }
        node
    }

    pub fn spot(&self) -> Spot {
        Spot::new(self.spot.into())
    }

    pub fn children(&self) -> Range<usize> {
        let first = self.first_child as usize;
        first..first + usize::from(self.child_count)
    }

    pub fn blend(&self) -> f32 {
        self.mean + MINIMAX_SHARE * (self.minimax - self.mean)
    }

    pub fn prove(&mut self, value: Value) {
        let exact = match value {
            Value::Loss => -1.0,
            Value::Draw => 0.0,
            Value::Win => 1.0,
        };
        self.proof = Some(value);
        self.minimax = exact;
        self.mean = exact;
    }

    pub fn worth(&self, ends_game: bool) -> Worth {
        let Some(value) = self.proof else {
            return Worth::Estimated((self.blend() + 1.0) / 2.0);
        };
        // The search knows no other distance.
        let plies = if ends_game { Some(1) } else { None };
        Worth::Proved { value, plies }
    }
}

/// The nodes under `root` as a tree of their own, which has that node first.
pub fn subtree(nodes: &[Node], root: usize) -> Vec<Node> {
    let mut kept = vec![nodes[root]];
    let mut parent = 0;
    while parent < kept.len() {
        let children = kept[parent].children();
        kept[parent].first_child = kept.len() as u32;
        kept.extend_from_slice(&nodes[children]);
        parent += 1;
    }
    kept
}
