//! The mirror strategy of misère: the defender answers each move on the cell that a half turn of the
//! board takes it to. Then the attacker fills the image of a line before the defender fills the line.

use super::cells::Cells;
use super::lines::Gap;
use super::node::Node;
use super::role::Role;
use crate::boards::basics::Spot;

/// The half turn of a board.
#[derive(Clone, Copy)]
pub struct Mirror {
    pub cells: usize,
}

impl Mirror {
    fn image(self, spot: Spot) -> Spot {
        Spot::new(self.cells - 1 - spot.index())
    }

    /// The centre, if it is a free cell, and every other free cell has a free image.
    pub fn free_centre<const WORDS: usize>(self, free: Cells<WORDS>) -> Option<Spot> {
        let centre = Spot::new(self.cells / 2);
        (free.contains(centre) && self.pairs_up(free.without(centre))).then_some(centre)
    }

    fn pairs_up<const WORDS: usize>(self, free: Cells<WORDS>) -> bool {
        free.spots().all(|spot| self.image(spot) != spot && free.contains(self.image(spot)))
    }

    /// Whether the attacker is to move, and the defender holds by mirroring.
    pub fn holds<const WORDS: usize>(self, node: &Node<WORDS>) -> bool {
        if node.role != Role::Attacker || !self.pairs_up(node.free) {
            return false;
        }
        let is_safe = |gap: &Gap<WORDS>| {
            let image: Cells<WORDS> = gap.cells.spots().map(|spot| self.image(spot)).collect();
            // The defender never gets both a cell and its image.
            image.meets(gap.cells) || node.ours.iter().any(|own| own.cells.is_within(image))
        };
        node.theirs.iter().all(is_safe)
    }
}
