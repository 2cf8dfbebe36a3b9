//! A game with its variations, as a tree of nodes.

use std::ops::{Index, IndexMut};

use super::node::Node;
use super::sgf::{MOST_NESTING, MOST_NODES};

/// A node's first child goes on with its own line, and the others begin variations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// A node that has been removed stays here, but nothing leads to it.
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(usize);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Entry {
    node: Node,
    parent: Option<NodeId>,
    children: Vec<NodeId>,
    /// The moves in this node and all that follow it. A library has too many to count at each step.
    moves: usize,
}

impl Entry {
    fn new(node: Node, parent: Option<NodeId>) -> Self {
        Self { moves: node.has_move().into(), node, parent, children: Vec::new() }
    }
}

impl Tree {
    pub const ROOT: NodeId = NodeId(0);

    pub(super) fn new(root: Node) -> Self {
        Self { entries: vec![Entry::new(root, None)] }
    }

    /// How many nodes have been added, whether or not they are still there.
    pub(super) fn size(&self) -> usize {
        self.entries.len()
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.entries[id.0].parent
    }

    pub(super) fn children(&self, id: NodeId) -> &[NodeId] {
        &self.entries[id.0].children
    }

    /// Adds a node as the last child of another.
    pub(super) fn add(&mut self, parent: NodeId, node: Node) -> NodeId {
        let id = self.add_uncounted(parent, node);
        self.recount_from(parent);
        id
    }

    /// The same for a reader, which calls [`Self::count_moves`] once it has added all.
    pub(super) fn add_uncounted(&mut self, parent: NodeId, node: Node) -> NodeId {
        let id = NodeId(self.entries.len());
        self.entries.push(Entry::new(node, Some(parent)));
        self.entries[parent.0].children.push(id);
        id
    }

    /// Counts the moves under every node. It goes backwards, since a child is listed after its parent.
    pub(super) fn count_moves(&mut self) {
        for index in (0..self.entries.len()).rev() {
            self.recount(NodeId(index));
        }
    }

    fn recount_from(&mut self, mut id: NodeId) {
        self.recount(id);
        while let Some(parent) = self.parent(id) {
            self.recount(parent);
            id = parent;
        }
    }

    fn recount(&mut self, id: NodeId) {
        let later: usize = self.children(id).iter().map(|&child| self.moves_from(child)).sum();
        self.entries[id.0].moves = later + usize::from(self[id].has_move());
    }

    /// Takes out a node and all that follows it.
    pub(super) fn remove(&mut self, id: NodeId) {
        let Some(parent) = self.parent(id) else { return };
        self.entries[parent.0].children.retain(|&child| child != id);
        self.recount_from(parent);
        self.drop_needless_end(parent);
    }

    /// Makes the line through a node the main line.
    pub(super) fn promote(&mut self, mut id: NodeId) {
        while let Some(parent) = self.parent(id) {
            let children = &mut self.entries[parent.0].children;
            let place = children.iter().position(|&child| child == id).unwrap_or_default();
            children[..=place].rotate_right(1);
            self.drop_needless_end(parent);
            id = parent;
        }
    }

    /// Marks that a line ends at this node, so that whatever is added to it is a variation. SGF has
    /// no sign for that but an empty node as the first child.
    pub fn end_line_at(&mut self, id: NodeId) {
        if self.next(id).is_some() || self.children(id).is_empty() {
            self.add(id, Node::default());
            self.entries[id.0].children.rotate_right(1);
        }
    }

    fn drop_needless_end(&mut self, parent: NodeId) {
        let is_end = |id: NodeId| self[id].is_empty() && self.children(id).is_empty();
        let mut children = self.children(parent).to_vec();
        // The mark of a line's end is needed only as the first child, with variations after it.
        let first = children.first().copied();
        let has_variations = children.len() > 1;
        children.retain(|&child| !is_end(child) || (has_variations && Some(child) == first));
        self.entries[parent.0].children = children;
    }

    /// What comes after a node in its own line. This and the methods below pass over empty nodes.
    pub fn next(&self, id: NodeId) -> Option<NodeId> {
        let first_child = |&id: &NodeId| self.children(id).first().copied();
        std::iter::successors(first_child(&id), first_child).find(|&id| !self[id].is_empty())
    }

    /// All that can come after a node, in order.
    pub fn branches(&self, id: NodeId) -> Vec<NodeId> {
        let mut branches = Vec::new();
        let mut to_visit: Vec<NodeId> = self.children(id).iter().rev().copied().collect();
        while let Some(child) = to_visit.pop() {
            if self[child].is_empty() {
                to_visit.extend(self.children(child).iter().rev());
            } else {
                branches.push(child);
            }
        }
        branches
    }

    /// The nodes from the root up to this one.
    pub fn path_to(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> =
            std::iter::successors(Some(id), |&id| self.parent(id)).collect();
        path.retain(|&id| id == Self::ROOT || !self[id].is_empty());
        path.reverse();
        path
    }

    /// The same, and on from there to the end of its line.
    pub fn line_through(&self, id: NodeId) -> Vec<NodeId> {
        let mut line = self.path_to(id);
        line.extend(std::iter::successors(self.next(id), |&id| self.next(id)));
        line
    }

    /// A node and all that follow it, in the order of a file.
    pub(super) fn subtree(&self, id: NodeId) -> impl Iterator<Item = &Node> {
        let mut to_visit = vec![id];
        std::iter::from_fn(move || {
            let id = to_visit.pop()?;
            to_visit.extend(self.children(id).iter().rev());
            Some(&self[id])
        })
    }

    /// How many moves there are in a node and all that follow it.
    pub fn moves_from(&self, id: NodeId) -> usize {
        self.entries[id.0].moves
    }

    /// Whether a child of this node would keep the tree within the limits of what is read.
    pub fn has_room_after(&self, id: NodeId) -> bool {
        let depth = std::iter::successors(Some(id), |&id| self.parent(id)).count();
        // A line's end may take a node too, and each level may be a variation within the last.
        self.size() + 2 <= MOST_NODES && depth + 1 < MOST_NESTING
    }

    /// How many moves lie outside the main line.
    pub fn moves_in_variations(&self) -> usize {
        let main_line = self.line_through(Self::ROOT);
        let in_main_line = main_line.into_iter().filter(|&id| self[id].has_move()).count();
        self.moves_from(Self::ROOT) - in_main_line
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.entries[id.0].node
    }
}

impl IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.entries[id.0].node
    }
}
