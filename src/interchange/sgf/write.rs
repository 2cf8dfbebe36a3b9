//! A tree as SGF, in UTF-8.

use crate::interchange::node::Node;
use crate::interchange::tree::{NodeId, Tree};

const NODES_PER_LINE: usize = 12;

/// What is still to be written.
enum Piece {
    /// A node, and how many of its line have been written since the last bracket.
    Node(NodeId, usize),
    Text(&'static str),
}

pub fn write(tree: &Tree) -> String {
    let mut rest = String::new();
    let mut pieces = vec![Piece::Text(")\n")];
    push_children(tree, Tree::ROOT, 0, &mut pieces);
    while let Some(piece) = pieces.pop() {
        match piece {
            Piece::Text(text) => rest.push_str(text),
            Piece::Node(id, place) => {
                write_node(&tree[id], &mut rest);
                push_children(tree, id, place + 1, &mut pieces);
            }
        }
    }

    let mut root = tree[Tree::ROOT].clone();
    let is_ascii =
        rest.is_ascii() && root.properties.iter().flat_map(|it| &it.values).all(|it| it.is_ascii());
    if root.has("CA") || !is_ascii {
        root.set_text("CA", "UTF-8");
    }
    let mut text = String::from("(");
    write_node(&root, &mut text);
    text + &rest
}

/// The pieces are taken from the end, and so are pushed in reverse.
fn push_children(tree: &Tree, id: NodeId, place: usize, pieces: &mut Vec<Piece>) {
    if let &[only] = tree.children(id) {
        pieces.push(Piece::Node(only, place));
        if place.is_multiple_of(NODES_PER_LINE) {
            pieces.push(Piece::Text("\n"));
        }
        return;
    }
    for &child in tree.children(id).iter().rev() {
        pieces.extend([Piece::Text(")"), Piece::Node(child, 0), Piece::Text("\n(")]);
    }
}

fn write_node(node: &Node, text: &mut String) {
    text.push(';');
    for property in &node.properties {
        text.push_str(&property.name);
        for value in &property.values {
            text.extend(["[", value, "]"]);
        }
    }
}
