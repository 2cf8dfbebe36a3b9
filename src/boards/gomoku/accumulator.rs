//! The network's totals along a line of play. Most positions are never judged, and the rest for one
//! side only, so a move just notes what it changed, and the sums are made when they are asked for.

use std::cell::OnceCell;

use super::lookup::LookupTables;
use super::network::{Network, Row, WIDTH};
use super::pattern::Neighbours;
use crate::boards::basics::Player;

pub struct Accumulator {
    pub network: &'static Network,
    tables: &'static LookupTables,
    moves: Vec<Move>,
    changes: Vec<Change>,
}

struct Move {
    /// The lines through the point that it took.
    taken: [Neighbours; 4],
    first_change: usize,
    totals: [OnceCell<Row>; 2],
}

/// The lines through a free point. The first has changed.
struct Change {
    lines: [Neighbours; 4],
    before: Neighbours,
}

impl Accumulator {
    /// For the empty board, whose totals are zero whatever its size.
    pub fn new(network: &'static Network, tables: &'static LookupTables) -> Self {
        Self { network, tables, moves: Vec::new(), changes: Vec::new() }
    }

    pub fn begin_move(&mut self, taken: [Neighbours; 4]) {
        let first_change = self.changes.len();
        self.moves.push(Move { taken, first_change, totals: Default::default() });
    }

    #[inline(always)]
    pub fn note(&mut self, lines: &[Neighbours; 4], changed: usize, before: Neighbours) {
        let lines = [0, 1, 2, 3].map(|line| lines[(changed + line) % 4]);
        self.changes.push(Change { lines, before });
    }

    pub fn undo(&mut self) {
        if let Some(last) = self.moves.pop() {
            self.changes.truncate(last.first_change);
        }
    }

    /// The network's hidden layer, when `side` is to move.
    pub fn hidden(&self, side: Player) -> [f32; WIDTH] {
        let known = |step: &Move| step.totals[side as usize].get().copied();
        let next = self.moves.iter().rposition(|step| known(step).is_some()).map_or(0, |at| at + 1);
        let mut totals = self.moves[..next].last().and_then(known).unwrap_or_default();
        for (number, step) in self.moves.iter().enumerate().skip(next) {
            totals -= self.network.features(self.tables.views(side, step.taken));
            let end = self.moves.get(number + 1).map_or(self.changes.len(), |to| to.first_change);
            for change in &self.changes[step.first_change..end] {
                let before = self.tables.view(side, change.before);
                totals += self.network.change(self.tables.views(side, change.lines), before);
            }
            step.totals[side as usize].get_or_init(|| totals);
        }
        self.network.hidden(totals)
    }
}
