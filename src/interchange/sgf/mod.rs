//! The Smart Game Format, version 4.

mod collection;
pub mod root;
mod syntax;
mod write;

pub use collection::{Surroundings, find_game, has_game};
pub use syntax::{LONGEST_LINE, MOST_NESTING, MOST_NODES};
pub use write::write;

use super::draft::Assumed;
use super::error::FaultAt;
use super::sheet::ScoreSheet;
use super::tree::Tree;

/// Reads the game whose bracket is at `start`.
pub fn read(text: &str, start: usize, assumed: Assumed) -> Result<ScoreSheet, FaultAt> {
    let mut tree = syntax::parse(text, start)?;
    tree.count_moves();
    let stated = root::setting(&tree)?;
    let mut sheet = stated.check(tree, assumed)?;
    let is_as_stated = stated.rules(Assumed::default()) == Some(sheet.rules);
    let is_rule_from_flags = stated.rule.is_none() && assumed.rule.is_some();
    let needs_rule = !sheet.is_rule_guessed && (is_rule_from_flags || !is_as_stated);
    root::complete(&mut sheet.tree[Tree::ROOT], sheet.rules, needs_rule && stated.rule.is_none());
    Ok(sheet)
}

/// Whether a text is the inside of a game without its brackets, such as `AB[hh]PL[W]`.
pub fn is_fragment(text: &str) -> bool {
    let first_property = text.trim_start().trim_start_matches(';');
    let after_name = first_property.trim_start_matches(|letter: char| letter.is_ascii_uppercase());
    after_name.len() < first_property.len() && after_name.starts_with('[')
}
