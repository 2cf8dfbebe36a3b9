//! Where one is in a record.

use crate::boards::Spot;
use crate::interchange::{Line, NodeId, ScoreSheet, Tree};

#[derive(Clone, Debug)]
pub struct Place {
    /// The line that is being followed, from the root to its end.
    pub nodes: Vec<NodeId>,
    /// Which of those is on the board.
    pub depth: usize,
    /// How many of them are also in the main line.
    pub in_main_line: usize,
    /// What they come to, up to here.
    pub line: Line,
    /// The ways to go on, if there are several.
    pub branches: Vec<NodeId>,
}

impl Place {
    pub(super) fn at(sheet: &ScoreSheet, node: NodeId) -> Self {
        let depth = sheet.tree.path_to(node).len() - 1;
        Self::along(sheet, sheet.tree.line_through(node), depth)
    }

    /// The place at this depth of a line, or else at its end.
    pub(super) fn along(sheet: &ScoreSheet, nodes: Vec<NodeId>, depth: usize) -> Self {
        let tree = &sheet.tree;
        let depth = depth.min(nodes.len() - 1);
        let pairs = nodes.iter().zip(tree.line_through(Tree::ROOT));
        let in_main_line = pairs.take_while(|&(&own, main)| own == main).count();
        let line = Line::replay(tree, sheet.rules, &nodes, depth + 1);
        let mut branches = tree.branches(nodes[depth]);
        if branches.len() == 1 && nodes.get(depth + 1) == branches.first() {
            branches.clear();
        }
        Self { depth, in_main_line, line, branches, nodes }
    }

    pub fn node(&self) -> NodeId {
        self.nodes[self.depth]
    }

    /// The node that a step forward leads to.
    pub fn next(&self) -> Option<NodeId> {
        self.nodes.get(self.depth + 1).copied()
    }

    pub fn is_in_variation(&self) -> bool {
        self.depth >= self.in_main_line
    }

    /// How many moves there are from the start to the end, if no variation is entered from here on.
    pub fn moves_in_line(&self, tree: &Tree) -> usize {
        moves_among(tree, &tree.line_through(self.node()))
    }

    /// How many moves it shares with the main line.
    pub fn moves_before_variation(&self, tree: &Tree) -> usize {
        moves_among(tree, &self.nodes[..self.in_main_line])
    }

    pub fn last_move(&self, sheet: &ScoreSheet) -> Option<Spot> {
        let is_step = |&&id: &&NodeId| sheet.tree[id].has_move() || sheet.tree[id].is_set_up();
        let &last_step = self.nodes[..=self.depth].iter().rfind(is_step)?;
        sheet.tree[last_step].spot(sheet.rules)
    }

    /// The branch so many rows from the one that is chosen. The last is followed by the first.
    pub(super) fn other_branch(&self, step: isize) -> Option<NodeId> {
        match self.next() {
            Some(chosen) => neighbour(&self.branches, chosen, step),
            None => self.branches.first().copied(),
        }
    }

    /// The same at the last fork that this line has passed.
    pub(super) fn other_variation(&self, tree: &Tree, step: isize) -> Option<NodeId> {
        let mut pairs = self.nodes[..=self.depth].windows(2).rev();
        pairs.find_map(|pair| neighbour(&tree.branches(pair[0]), pair[1], step))
    }
}

fn moves_among(tree: &Tree, nodes: &[NodeId]) -> usize {
    nodes.iter().filter(|&&id| tree[id].has_move()).count()
}

/// There is none if the node is alone.
fn neighbour(nodes: &[NodeId], node: NodeId, step: isize) -> Option<NodeId> {
    let place = nodes.iter().position(|&other| other == node)?;
    let other = nodes[(place + nodes.len()).saturating_add_signed(step) % nodes.len()];
    (other != node).then_some(other)
}
