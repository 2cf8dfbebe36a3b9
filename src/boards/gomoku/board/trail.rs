//! The moves that have been made, with what each of them changed.
//!
//! Undo puts the changes back, and the accumulator works the network's totals out from them.

use super::state::{PointState, Summary, Views};
use crate::boards::basics::ByPlayer;
use crate::boards::gomoku::network::View;
use crate::boards::gomoku::point::{BEYOND, OFFSETS, Point, STEPS};

/// A stone changes its neighbours on each line, and under some rules the points beyond them.
const MOST_CHANGES: usize = STEPS.len() * (OFFSETS.len() + BEYOND.len());

/// A stack that keeps the room of the moves that are taken off it. A move is too large to be pushed
/// cheaply, so it is written in place.
#[derive(Default)]
pub struct Trail {
    room: Vec<Move>,
    length: usize,
}

pub struct Move {
    pub point: Point,
    /// The lines through that point.
    pub views: Views,
    pub summary_before: Summary,
    changes: [Change; MOST_CHANGES],
    change_count: usize,
}

/// A change to one of the lines through a free point.
#[derive(Clone, Copy, Default)]
pub struct Change {
    pub before: PointState,
    pub point: Point,
    pub line: u8,
    pub new_views: ByPlayer<View>,
}

impl Trail {
    pub fn moves(&self) -> &[Move] {
        &self.room[..self.length]
    }

    /// Adds a move that has changed nothing yet.
    #[inline(always)]
    pub fn push(&mut self, point: Point, state: &PointState, summary: &Summary) -> &mut Move {
        if self.length == self.room.len() {
            self.grow();
        }
        let added = &mut self.room[self.length];
        self.length += 1;
        added.point = point;
        added.views = state.views;
        added.summary_before = *summary;
        added.change_count = 0;
        added
    }

    pub fn pop(&mut self) -> Option<&Move> {
        self.length = self.length.checked_sub(1)?;
        self.room.get(self.length)
    }

    #[cold]
    fn grow(&mut self) {
        self.room.push(Move {
            point: Point::default(),
            views: Views::default(),
            summary_before: Summary::default(),
            changes: [Change::default(); MOST_CHANGES],
            change_count: 0,
        });
    }
}

impl Move {
    pub fn changes(&self) -> &[Change] {
        &self.changes[..self.change_count]
    }

    /// Notes a change, and returns its number.
    #[inline(always)]
    pub fn note(&mut self, change: Change) -> usize {
        let number = self.change_count;
        self.changes[number] = change;
        self.change_count += 1;
        number
    }
}
