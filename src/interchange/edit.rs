//! The ways to change a record.

use super::line::Line;
use super::node::{Judgement, Node, colour};
use super::point::letters_of;
use super::sheet::ScoreSheet;
use super::tree::{NodeId, Tree};
use crate::boards::{Player, Position, Spot};

/// What a review has to say of a game, in words that can be kept in its record.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotations {
    pub summary: String,
    pub moves: Vec<Annotation>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Annotation {
    /// How many moves of the game came before this one.
    pub ply: usize,
    pub judgement: Judgement,
    pub comment: String,
    /// What should have been played in its place, if anything.
    pub better: Vec<Spot>,
}

impl ScoreSheet {
    /// The node of a move after `parent`, if the record has that move.
    pub fn find_move(&self, parent: NodeId, player: Player, spot: Spot) -> Option<NodeId> {
        let is_same = |node: &Node| {
            let is_by_player =
                node.played(self.rules).is_some_and(|played| played.player == player);
            is_by_player && node.spot(self.rules) == Some(spot) && !node.is_set_up()
        };
        self.tree.branches(parent).into_iter().find(|&id| is_same(&self.tree[id]))
    }

    /// The same, but the move is added unless it is there.
    pub fn add_move(&mut self, parent: NodeId, player: Player, spot: Spot) -> NodeId {
        let node = Node::of_move(self.rules, player, spot, 0);
        self.find_move(parent, player, spot).unwrap_or_else(|| self.tree.add(parent, node))
    }

    /// Makes the line through a node the main line, and says whether it could. A record whose main
    /// line breaks the rules would not be read again.
    pub fn promote(&mut self, id: NodeId) -> bool {
        let is_legal = self.replay(&self.tree.line_through(id)).is_legal();
        if is_legal {
            self.tree.promote(id);
        }
        is_legal
    }

    /// Takes out a node and all that follow it. If it was in the main line, the next variation takes
    /// its place, unless that breaks the rules.
    pub fn remove(&mut self, id: NodeId) {
        self.tree.remove(id);
        if !self.main_line().is_legal()
            && let Some(parent) = self.tree.parent(id)
        {
            self.tree.end_line_at(parent);
        }
    }

    /// Sets a position up after a node, and returns the node that has it. That is the same one if it
    /// has no move and nothing follows it.
    pub fn set_up(&mut self, id: NodeId, wanted: &Position) -> NodeId {
        let is_unused = !self.tree[id].has_move() && self.tree.branches(id).is_empty();
        let id = if is_unused { id } else { self.tree.add(id, Node::default()) };
        let path = self.tree.parent(id).map_or_else(Vec::new, |parent| self.tree.path_to(parent));
        let before = self.replay(&path).position;

        let rules = self.rules;
        for (name, mark) in [("AB", Some(Player::X)), ("AW", Some(Player::O)), ("AE", None)] {
            let is_changed = |&spot: &Spot| wanted.mark(spot) == mark && before.mark(spot) != mark;
            let changed = rules.spots().filter(is_changed).map(|spot| letters_of(rules, spot));
            self.tree[id].set(name, changed.collect());
        }
        self.tree[id].set_text("PL", colour(wanted.mover()));
        id
    }

    /// Adds a review of a line's game. What the record says already is kept.
    pub fn annotate(&mut self, line: &Line, annotations: &Annotations) {
        let is_whole_game = !line.game.is_set_up() && line.game == self.main_line().game;
        let last = line.game_nodes.last().copied().unwrap_or(Tree::ROOT);
        add_to_comment(
            &mut self.tree[if is_whole_game { Tree::ROOT } else { last }],
            &annotations.summary,
        );
        for annotation in &annotations.moves {
            let Some(&id) = line.game_nodes.get(annotation.ply) else { continue };
            let Some(mut last) = self.tree.parent(id) else { continue };
            let node = &mut self.tree[id];
            add_to_comment(node, &annotation.comment);
            if node.judgement().is_none() {
                node.judge(annotation.judgement);
            }
            for (ply, &spot) in (annotation.ply..).zip(&annotation.better) {
                last = self.add_move(last, line.game.mover_at(ply), spot);
            }
        }
    }
}

fn add_to_comment(node: &mut Node, words: &str) {
    let comment = node.comment();
    if !comment.contains(words) {
        node.set_comment(&format!("{comment}\n\n{words}"));
    }
}
