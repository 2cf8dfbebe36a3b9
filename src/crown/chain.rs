//! The chain: the cards played this turn, the coins they gave, and the links still open.
//!
//! The first play is free. Each card then uses one link and opens as many as it has printed on
//! it, so a card with one link passes the chain on, a card with two forks it, and a card with
//! none ends its branch.

use serde::{Deserialize, Serialize};

use super::{Card, Illegal};

/// The state of a turn's chain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chain {
    pub(crate) coins: u32,
    pub(crate) links: u32,
    pub(crate) played: Vec<Card>,
}

/// Whether anything can follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// There is more to come.
    Continue,
    /// Nothing more runs. What has been gained is kept.
    End,
}

impl Chain {
    pub(super) const fn new() -> Self {
        Self { coins: 0, links: 1, played: Vec::new() }
    }

    /// The coins collected and not yet spent.
    pub fn coins(&self) -> u32 {
        self.coins
    }

    /// The number of plays left.
    pub fn links(&self) -> u32 {
        self.links
    }

    /// The cards played, in order.
    pub fn played(&self) -> &[Card] {
        &self.played
    }

    /// Whether another card can be played.
    pub fn flow(&self) -> Flow {
        if self.links > 0 { Flow::Continue } else { Flow::End }
    }

    /// Checks that the card can be played, and that a link is open for it.
    pub(super) fn check(&self, card: Card) -> Result<(), Illegal> {
        if card.links().is_none() {
            return Err(Illegal::NotPlayable(card));
        }
        if self.flow() == Flow::End {
            return Err(Illegal::NoLink);
        }
        Ok(())
    }

    /// Adds a card that has passed [`Self::check`].
    pub(super) fn attach(&mut self, card: Card) {
        self.links = self.links - 1 + card.links().unwrap_or(0);
        self.played.push(card);
    }

    /// The cards played before the one that is being resolved.
    pub(super) fn earlier(&self) -> &[Card] {
        match self.played.as_slice() {
            [earlier @ .., _] => earlier,
            [] => &[],
        }
    }

    /// The chain as a tree, with each node before its children.
    ///
    /// No rule cares which link a card hangs from, so each takes the one opened last.
    pub(crate) fn tree(&self) -> Vec<Node> {
        let mut nodes = Vec::new();
        // Each open link is noted as the node that it leaves from. The free first play has none.
        let mut open_links = vec![None];
        for (index, &card) in self.played.iter().enumerate() {
            let parent = open_links.pop().flatten();
            nodes.push(Node { slot: Slot::Card(card), parent });
            for _ in 0..card.links().unwrap_or(0) {
                open_links.push(Some(index));
            }
        }
        for parent in open_links.into_iter().rev() {
            nodes.push(Node { slot: Slot::Open, parent });
        }
        nodes
    }
}

/// One place in the tree of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub slot: Slot,
    /// The index of the node whose link this one hangs from.
    pub parent: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Card(Card),
    /// A link that nothing has been played on.
    Open,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fork_leaves_a_second_branch_after_the_first_ends() {
        let mut chain = Chain::new();
        for card in [Card::PostHorse, Card::City, Card::Stop, Card::City] {
            chain.attach(card);
        }
        let tree = chain.tree();
        let parents: Vec<_> = tree.iter().map(|node| node.parent).collect();
        assert_eq!(parents, [None, Some(0), Some(1), Some(0), Some(3)]);
        assert_eq!(chain.links(), 1);
        assert_eq!(tree[4].slot, Slot::Open);
    }
}
