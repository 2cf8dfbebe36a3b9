//! The rules of a rectangular board.

use std::iter;
use std::ops::RangeInclusive;

use super::direction::Direction;
use super::renju::{self, Content};
use super::rule::Rule;
use crate::boards::basics::{Foul, Player, Spot};

const SHORTEST_LINE: usize = 3;
const LONGEST_DEFAULT_LINE: usize = 5;

/// A board's size and how it is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    width: u8,
    height: u8,
    line: u8,
    misere: bool,
    rule: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    #[error("each side must be from 3 to 20")]
    Side,
    #[error("on this board the line must be from 3 to {longest}")]
    Line { longest: usize },
    #[error("standard and renju are rules for five in a row, without misere")]
    Rule,
}

impl Shape {
    pub const SIDES: RangeInclusive<usize> = 3..=20;
    pub const CLASSIC: Self =
        Self { width: 3, height: 3, line: 3, misere: false, rule: Rule::Freestyle };
    pub const GOMOKU: Self =
        Self { width: 15, height: 15, line: 5, misere: false, rule: Rule::Freestyle };
    pub const RENJU: Self = Self { rule: Rule::Renju, ..Self::GOMOKU };

    /// The line defaults to the shorter side, but at most 5. In `misere`, completing one loses.
    pub fn new(
        width: usize,
        height: usize,
        line: Option<usize>,
        misere: bool,
    ) -> Result<Self, ShapeError> {
        if !Self::SIDES.contains(&width) || !Self::SIDES.contains(&height) {
            return Err(ShapeError::Side);
        }
        let line = line.unwrap_or(width.min(height).min(LONGEST_DEFAULT_LINE));
        let longest = width.max(height);
        if !(SHORTEST_LINE..=longest).contains(&line) {
            return Err(ShapeError::Line { longest });
        }
        Ok(Self {
            width: width as u8,
            height: height as u8,
            line: line as u8,
            misere,
            rule: Rule::Freestyle,
        })
    }

    /// The same board under another rule.
    pub fn under(self, rule: Rule) -> Result<Self, ShapeError> {
        if rule != Rule::Freestyle && !self.is_five_in_a_row() {
            return Err(ShapeError::Rule);
        }
        Ok(Self { rule, ..self })
    }

    pub const fn rule(self) -> Rule {
        self.rule
    }

    pub const fn is_five_in_a_row(self) -> bool {
        self.line == 5 && !self.misere
    }

    pub const fn width(self) -> usize {
        self.width as usize
    }

    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// How many marks in a row make a line.
    pub const fn line(self) -> usize {
        self.line as usize
    }

    pub const fn is_misere(self) -> bool {
        self.misere
    }

    /// Who has won when `player` completes a line.
    pub const fn winner_after_line_by(self, player: Player) -> Player {
        if self.misere { player.opponent() } else { player }
    }

    pub const fn cells(self) -> usize {
        self.width() * self.height()
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> + Clone {
        (0..self.cells()).map(Spot::new)
    }

    pub fn spot(self, column: usize, row: usize) -> Option<Spot> {
        let is_on_board = column < self.width() && row < self.height();
        is_on_board.then(|| Spot::new(row * self.width() + column))
    }

    /// A spot's column and row.
    pub const fn place(self, spot: Spot) -> (usize, usize) {
        (spot.index() % self.width(), spot.index() / self.width())
    }

    /// The number of steps between two spots, along rows, columns and diagonals.
    pub fn distance(self, from: Spot, to: Spot) -> usize {
        let (from_column, from_row) = self.place(from);
        let (to_column, to_row) = self.place(to);
        from_column.abs_diff(to_column).max(from_row.abs_diff(to_row))
    }

    fn neighbour(self, spot: Spot, direction: Direction) -> Option<Spot> {
        let (column, row) = self.place(spot);
        let column = column.checked_add_signed(direction.across)?;
        let row = row.checked_add_signed(direction.down)?;
        self.spot(column, row)
    }

    /// The spots from `start`, which is left out, to the edge of the board.
    pub fn ray(self, start: Spot, direction: Direction) -> impl Iterator<Item = Spot> + Clone {
        let first = self.neighbour(start, direction);
        iter::successors(first, move |&spot| self.neighbour(spot, direction))
    }

    /// `spot`, and the unbroken run of held spots on both sides of it.
    pub fn run(
        self,
        is_held: impl Fn(Spot) -> bool + Copy,
        spot: Spot,
        direction: Direction,
    ) -> impl Iterator<Item = Spot> {
        let side =
            move |direction| self.ray(spot, direction).take_while(move |&next| is_held(next));
        iter::once(spot).chain(side(direction)).chain(side(direction.reversed()))
    }

    /// Whether a run of this length is a line for this colour.
    pub fn is_line(self, length: usize, colour: Player) -> bool {
        if self.rule.needs_exactly_five(colour) {
            length == self.line()
        } else {
            length >= self.line()
        }
    }

    /// Whether a mark of `colour` on `spot` would be part of a line, among these `marks`.
    pub fn completes_line(
        self,
        marks: impl Fn(Spot) -> Option<Player>,
        colour: Player,
        spot: Spot,
    ) -> bool {
        let is_held = |other| marks(other) == Some(colour);
        let length = |direction| self.run(is_held, spot, direction).count();
        Direction::AXES.into_iter().any(|direction| self.is_line(length(direction), colour))
    }

    /// Why `colour` may not play on a free spot among these `marks`, if that is so.
    pub fn foul(
        self,
        marks: impl Fn(Spot) -> Option<Player>,
        colour: Player,
        spot: Spot,
    ) -> Option<Foul> {
        if !self.rule.has_fouls(colour) {
            return None;
        }
        let (column, row) = self.place(spot);
        renju::foul(&|across, down| {
            let other =
                self.spot(column.wrapping_add_signed(across), row.wrapping_add_signed(down));
            let Some(other) = other else { return Content::Blocked };
            match marks(other) {
                None => Content::Empty,
                Some(Player::X) => Content::Black,
                Some(Player::O) => Content::Blocked,
            }
        })
    }

    /// Every run of exactly `line` spots: all the ways that the game can be decided.
    pub fn windows(self) -> impl Iterator<Item = Vec<Spot>> {
        self.spots().flat_map(move |start| {
            Direction::AXES.into_iter().filter_map(move |direction| self.window(start, direction))
        })
    }

    /// The window that begins at `start`, if it fits on the board.
    fn window(self, start: Spot, direction: Direction) -> Option<Vec<Spot>> {
        let to_edge = iter::once(start).chain(self.ray(start, direction));
        let spots: Vec<Spot> = to_edge.take(self.line()).collect();
        (spots.len() == self.line()).then_some(spots)
    }

    /// The direction in which one of the [windows](Self::windows) runs.
    pub fn direction_of(self, window: &[Spot]) -> Direction {
        let (column, row) = self.place(window[0]);
        let (next_column, next_row) = self.place(window[1]);
        Direction {
            across: next_column as isize - column as isize,
            down: next_row as isize - row as isize,
        }
    }
}
