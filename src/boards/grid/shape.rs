//! The rules of a rectangular board.

use std::ops::RangeInclusive;

use super::direction::DIRECTIONS;
use super::renju;
use super::renju::{Content, Foul};
use super::rule::Rule;
use crate::boards::basics::{Player, Spot};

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
        let (line, longest) = (line.unwrap_or(width.min(height).min(5)), width.max(height));
        if !(3..=longest).contains(&line) {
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

    pub fn under(self, rule: Rule) -> Result<Self, ShapeError> {
        (rule == Rule::Freestyle || self.is_five_in_a_row())
            .then_some(Self { rule, ..self })
            .ok_or(ShapeError::Rule)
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

    pub const fn line(self) -> usize {
        self.line as usize
    }

    pub const fn is_misere(self) -> bool {
        self.misere
    }

    pub const fn cells(self) -> usize {
        self.width() * self.height()
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> + Clone {
        (0..self.cells()).map(Spot::new)
    }

    pub fn spot(self, column: usize, row: usize) -> Option<Spot> {
        (column < self.width() && row < self.height())
            .then(|| Spot::new(row * self.width() + column))
    }

    /// A spot's column and row.
    pub const fn place(self, spot: Spot) -> (usize, usize) {
        (spot.index() % self.width(), spot.index() / self.width())
    }

    /// In steps along rows, columns and diagonals.
    pub fn distance(self, from: Spot, to: Spot) -> usize {
        let ((column, row), (x, y)) = (self.place(from), self.place(to));
        x.abs_diff(column).max(y.abs_diff(row))
    }

    /// The spots from `start`, which is left out, to the edge of the board.
    pub fn ray(
        self,
        start: Spot,
        (across, down): (isize, isize),
    ) -> impl Iterator<Item = Spot> + Clone {
        let step = move |&spot: &Spot| {
            let (column, row) = self.place(spot);
            self.spot(column.checked_add_signed(across)?, row.checked_add_signed(down)?)
        };
        std::iter::successors(step(&start), step)
    }

    /// `spot`, and the unbroken run of spots on both sides of it that are `held`.
    pub fn run(
        self,
        held: impl Fn(Spot) -> bool + Copy,
        spot: Spot,
        (across, down): (isize, isize),
    ) -> impl Iterator<Item = Spot> {
        let side = move |step| self.ray(spot, step).take_while(move |&next| held(next));
        [spot].into_iter().chain(side((across, down))).chain(side((-across, -down)))
    }

    /// Whether a run of this length is a line for this colour.
    pub fn is_line(self, length: usize, colour: Player) -> bool {
        length == self.line() || length > self.line() && !self.rule.needs_exactly_five(colour)
    }

    /// Whether a mark of `colour` on `spot` would be part of a line, among these `marks`.
    pub fn completes_line(
        self,
        marks: impl Fn(Spot) -> Option<Player>,
        colour: Player,
        spot: Spot,
    ) -> bool {
        let held = |other| marks(other) == Some(colour);
        DIRECTIONS.into_iter().any(|step| self.is_line(self.run(held, spot, step).count(), colour))
    }

    /// Why `colour` may not play on a free spot among these `marks`, if that is so.
    pub fn foul(
        self,
        marks: impl Fn(Spot) -> Option<Player>,
        colour: Player,
        spot: Spot,
    ) -> Option<Foul> {
        let (column, row) = self.rule.has_fouls(colour).then(|| self.place(spot))?;
        renju::foul(&|across, down| {
            let other =
                self.spot(column.wrapping_add_signed(across), row.wrapping_add_signed(down));
            match other.map(&marks) {
                Some(None) => Content::Empty,
                Some(Some(Player::X)) => Content::Black,
                _ => Content::Blocked,
            }
        })
    }

    /// Every run of exactly `line` spots: all the ways that the game can be decided.
    pub fn windows(self) -> impl Iterator<Item = Vec<Spot>> {
        let from = move |start| {
            DIRECTIONS.map(|step| {
                [start].into_iter().chain(self.ray(start, step)).take(self.line()).collect()
            })
        };
        self.spots().flat_map(from).filter(move |window: &Vec<Spot>| window.len() == self.line())
    }
}
