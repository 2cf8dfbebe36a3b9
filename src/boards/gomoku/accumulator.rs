//! The network's totals along a line of play. Most positions are never judged, and the rest for one
//! side only, so a move just notes what it changed, and the sums are made when they are asked for.

use std::cell::OnceCell;

use super::lookup::LookupTables;
use super::network::{Network, Row, Units};
use super::pattern::Neighbours;
use crate::boards::basics::{ByPlayer, Player};

pub struct Accumulator {
    pub network: &'static Network,
    tables: &'static LookupTables,
    moves: Vec<Move>,
    /// The changes of all the moves, in order.
    changes: Vec<Change>,
}

struct Move {
    /// The lines through the point that the move took.
    taken: [Neighbours; 4],
    first_change: usize,
    /// The totals after the move as each side sees them, once they have been asked for.
    totals: ByPlayer<OnceCell<Row>>,
}

/// A change to one of the lines through a free point.
struct Change {
    /// All four lines after the change, starting with the one that changed.
    lines: [Neighbours; 4],
    before: Neighbours,
}

impl Accumulator {
    /// Starts from the empty board, whose totals are zero whatever its size.
    pub fn new(tables: &'static LookupTables) -> Self {
        Self { network: &tables.network, tables, moves: Vec::new(), changes: Vec::new() }
    }

    pub fn begin_move(&mut self, taken: [Neighbours; 4]) {
        let first_change = self.changes.len();
        self.moves.push(Move { taken, first_change, totals: ByPlayer::default() });
    }

    /// Notes that the current move has changed `lines[changed]`, which was `before`.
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
    pub fn hidden(&self, side: Player) -> Units {
        pulp::Arch::new().dispatch(
            #[inline(always)]
            || self.network.hidden(&self.totals(side)),
        )
    }

    /// Goes on from the latest totals that are known, and keeps those of each move on the way.
    #[inline(always)]
    fn totals(&self, side: Player) -> Row {
        let mut totals = Row::default();
        let mut first_unknown = 0;
        for (number, played) in self.moves.iter().enumerate().rev() {
            if let Some(&known) = played.totals[side].get() {
                totals = known;
                first_unknown = number + 1;
                break;
            }
        }
        for number in first_unknown..self.moves.len() {
            let played = &self.moves[number];
            self.network.remove_point(&mut totals, self.tables.views(side, played.taken));
            for change in self.changes_of(number) {
                let views = self.tables.views(side, change.lines);
                let before = self.tables.view(side, change.before);
                self.network.change_point(&mut totals, views, before);
            }
            played.totals[side].get_or_init(|| totals);
        }
        totals
    }

    fn changes_of(&self, number: usize) -> &[Change] {
        let start = self.moves[number].first_change;
        match self.moves.get(number + 1) {
            Some(next) => &self.changes[start..next.first_change],
            None => &self.changes[start..],
        }
    }
}
