//! The marks on a rectangular board, and the moves that may follow.

use super::direction::Direction;
use super::rule::Rule;
use super::shape::Shape;
use crate::boards::basics::{Foul, Outcome, Player, Refusal, Spot};

/// A position on a rectangular board. The engines copy it into forms of their own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    shape: Shape,
    marks: Vec<Option<Player>>,
    mark_count: usize,
    /// The side whose turn it is, or would be if the game were not over.
    mover: Player,
    outcome: Option<Outcome>,
}

impl Grid {
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            marks: vec![None; shape.cells()],
            mark_count: 0,
            mover: Player::X,
            outcome: None,
        }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn mark(&self, spot: Spot) -> Option<Player> {
        self.marks.get(spot.index()).copied().flatten()
    }

    /// The number of marks. In a position that was set up it may be one more, so that it is even
    /// whenever X is to move.
    pub fn ply(&self) -> usize {
        self.mark_count + usize::from(Player::at_ply(self.mark_count) != self.mover)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn to_move(&self) -> Option<Player> {
        self.outcome.is_none().then_some(self.mover)
    }

    pub fn free(&self) -> impl Iterator<Item = Spot> {
        self.shape.spots().filter(|&spot| self.mark(spot).is_none())
    }

    pub fn free_count(&self) -> usize {
        self.shape.cells() - self.mark_count
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = Spot> {
        self.free().filter(|&spot| self.mover_at(spot).is_ok())
    }

    /// The side to move, if it may play on `spot`.
    fn mover_at(&self, spot: Spot) -> Result<Player, Refusal> {
        let mover = self.to_move().ok_or(Refusal::GameOver)?;
        let mark = self.marks.get(spot.index()).ok_or(Refusal::OffBoard)?;
        if mark.is_some() {
            return Err(Refusal::Taken);
        }
        match self.foul(mover, spot) {
            Some(foul) => Err(Refusal::Forbidden(foul)),
            None => Ok(mover),
        }
    }

    pub fn play(&mut self, spot: Spot) -> Result<(), Refusal> {
        let mover = self.mover_at(spot)?;
        self.put_next(spot);
        self.outcome = if self.completes_line(mover, spot) {
            Some(Outcome::Won(self.shape.winner_after_line_by(mover)))
        } else {
            self.outcome_without_line()
        };
        Ok(())
    }

    /// Makes a move that is forbidden, by which its side loses. A record may end so.
    pub fn play_foul(&mut self, spot: Spot) {
        self.put_next(spot);
        self.outcome = Some(Outcome::Won(self.mover));
    }

    fn put_next(&mut self, spot: Spot) {
        self.marks[spot.index()] = Some(self.mover);
        self.mark_count += 1;
        self.mover = self.mover.opponent();
    }

    /// Any marks, whether or not a game leads to them. With a line among them the game is over.
    pub fn set_up(shape: Shape, marks: Vec<Option<Player>>, mover: Player) -> Self {
        let mark_count = marks.iter().flatten().count();
        let mut grid = Self { shape, marks, mark_count, mover, outcome: None };
        let finisher = grid.spots_in_lines().find_map(|spot| grid.mark(spot));
        grid.outcome = match finisher {
            Some(player) => Some(Outcome::Won(shape.winner_after_line_by(player))),
            None => grid.outcome_without_line(),
        };
        grid
    }

    /// The mark on each spot, in order.
    pub fn marks(&self) -> &[Option<Player>] {
        &self.marks
    }

    /// Whether it could have come from the sides taking turns, with X first.
    pub fn is_in_turn(&self) -> bool {
        let held_by_x = self.marks.iter().filter(|&&mark| mark == Some(Player::X)).count();
        self.mover == Player::at_ply(self.mark_count) && held_by_x == self.mark_count.div_ceil(2)
    }

    pub fn after(&self, spot: Spot) -> Result<Self, Refusal> {
        let mut next = self.clone();
        next.play(spot)?;
        Ok(next)
    }

    /// The position with these marks, in which X is to move if it has no more than O. It is `None`
    /// if the side to move has a line, or if the other side's lines cannot have come from one move.
    pub fn with_marks(shape: Shape, marks: Vec<Option<Player>>) -> Option<Self> {
        let mark_count = marks.iter().flatten().count();
        let mover = Player::at_ply(mark_count);
        let mut grid = Self { shape, marks, mark_count, mover, outcome: None };
        if grid.has_line() {
            return grid.spots_in_lines().find_map(|last| grid.finished_by(last));
        }
        grid.outcome = grid.outcome_without_line();
        Some(grid)
    }

    /// These marks as a finished game, if `last` can have been the move that ended it.
    fn finished_by(&self, last: Spot) -> Option<Self> {
        let last_mover = self.mover.opponent();
        if self.mark(last) != Some(last_mover) {
            return None;
        }
        let mut before = self.clone();
        before.marks[last.index()] = None;
        before.mark_count -= 1;
        before.mover = last_mover;
        if before.has_line() {
            return None;
        }
        before.after(last).ok()
    }

    fn has_line(&self) -> bool {
        self.spots_in_lines().next().is_some()
    }

    fn spots_in_lines(&self) -> impl Iterator<Item = Spot> {
        self.shape.spots().filter(|&spot| self.is_in_line(spot))
    }

    /// Whether the mark on `spot` is part of a line.
    pub fn is_in_line(&self, spot: Spot) -> bool {
        self.mark(spot).is_some_and(|player| self.completes_line(player, spot))
    }

    /// A full board is drawn. So is one with only forbidden points left for Black, unless White
    /// has a five to come.
    fn outcome_without_line(&self) -> Option<Outcome> {
        let has_move = match self.shape.rule() {
            Rule::Renju => self.legal_moves().next().is_some(),
            Rule::Freestyle | Rule::Standard => self.free_count() > 0,
        };
        if has_move {
            None
        } else if self.free().any(|spot| self.completes_line(Player::O, spot)) {
            Some(Outcome::Won(Player::O))
        } else {
            Some(Outcome::Drawn)
        }
    }

    /// Whether a mark of `player`'s on `spot` would be part of a line.
    pub fn completes_line(&self, player: Player, spot: Spot) -> bool {
        self.shape.completes_line(|other| self.mark(other), player, spot)
    }

    /// Why `player` may not take a free spot, if that is so.
    pub fn foul(&self, player: Player, spot: Spot) -> Option<Foul> {
        self.shape.foul(|other| self.mark(other), player, spot)
    }

    /// `spot`, and the unbroken run of `player`'s marks on both sides of it.
    pub fn run(
        &self,
        player: Player,
        spot: Spot,
        direction: Direction,
    ) -> impl Iterator<Item = Spot> {
        self.shape.run(move |other| self.mark(other) == Some(player), spot, direction)
    }
}
