//! What a new stone does to the free points on its lines.
//!
//! A fifth of a search's time goes here, so it avoids the branches that a processor cannot predict.
//! Where a loop would test each item, it runs over a set of bits that holds only the wanted ones.

use super::state::{PointState, Summary};
use super::trail::{Change, Move};
use crate::boards::basics::{Player, ones};
use crate::boards::gomoku::lookup::LookupTables;
use crate::boards::gomoku::pattern::Neighbours;
use crate::boards::gomoku::point::{BEYOND, OFFSETS, POINTS, Point, STEPS};

pub struct Placing<'a> {
    tables: &'static LookupTables,
    states: &'a mut [PointState; POINTS],
    played: &'a mut Move,
    side: Player,
    /// The changes that matter to the summary, as a bit for each number.
    notable: u64,
}

impl<'a> Placing<'a> {
    #[inline(always)]
    pub fn new(
        tables: &'static LookupTables,
        states: &'a mut [PointState; POINTS],
        played: &'a mut Move,
        side: Player,
    ) -> Self {
        Self { tables, states, played, side, notable: 0 }
    }

    #[inline(always)]
    pub fn tell_neighbours(&mut self) {
        let stone = self.played.point;
        let free = self.states[stone.index()].lines.map(Neighbours::free_places);
        for number in ones(u32::from_le_bytes(free).into()) {
            let line = number / OFFSETS.len();
            let place = number % OFFSETS.len();
            let neighbour = stone.neighbour(line, place);
            let opposite_place = OFFSETS.len() - 1 - place;
            let before = self.states[neighbour.index()].lines[line];
            self.change_line(neighbour, line, before.toggled(self.side, opposite_place));
        }
    }

    /// Tells the points five steps away, to which it matters if only exactly five wins.
    #[inline(always)]
    pub fn tell_points_beyond(&mut self) {
        for (line, step) in STEPS.into_iter().enumerate() {
            for (end, offset) in BEYOND.into_iter().enumerate() {
                let point = self.played.point.shifted(-step * offset);
                if let Some(state) = self.states.get(point.index())
                    && state.is_free
                {
                    self.change_line(point, line, state.lines[line].toggled_beyond(self.side, end));
                }
            }
        }
    }

    #[inline(always)]
    pub fn update_summary(self, summary: &mut Summary) {
        for number in ones(self.notable) {
            let Change { before, point, .. } = &self.played.changes()[number];
            let old = self.tables.threats(before.patterns);
            let new = self.tables.threats(self.states[point.index()].patterns);
            summary.replace_threats(*point, old, new);
        }
    }

    #[inline(always)]
    fn change_line(&mut self, point: Point, line: usize, neighbours: Neighbours) {
        let state = &mut self.states[point.index()];
        let facts = self.tables.line(neighbours);
        let change = Change { before: *state, point, line: line as u8, new_views: facts.views };
        let number = self.played.note(change);
        self.notable |= u64::from(state.patterns[line].is_either_sharp(facts.patterns)) << number;
        state.set_line(line, neighbours, facts);
    }
}
