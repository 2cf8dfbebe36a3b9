//! Greedy moves for the lower levels: no search, and deliberate oversights.

use crate::boards::basics::{ByPlayer, Player, Spot};
use crate::boards::grid::{Direction, Shape};
use crate::boards::search::stones::Stones;
use crate::boards::search::windows::{Window, Windows};
use crate::rng::{Odds, Rng};

/// A spot is near the play if it is within this many steps of a stone.
const NEAR: usize = 2;

/// How often a greedy player errs.
#[derive(Clone, Copy)]
pub struct Greedy {
    /// How often each diagonal direction is overlooked.
    pub miss_diagonal: Odds,
    /// How often every line with a stone of the opponent's is overlooked.
    pub miss_opponent: Odds,
    /// How often each side's lines that are still two stones short are overlooked.
    pub miss_far_threat: Odds,
    /// A cell's priority is raised at random by up to this many percent.
    pub noise: usize,
}

impl Greedy {
    pub const EASY: Self = Self {
        miss_diagonal: Odds::one_in(3),
        miss_opponent: Odds::one_in(5),
        miss_far_threat: Odds::NEVER,
        noise: 60,
    };
    pub const MEDIUM: Self = Self {
        miss_diagonal: Odds::NEVER,
        miss_opponent: Odds::NEVER,
        miss_far_threat: Odds::NEVER,
        noise: 15,
    };

    /// Completes or blocks a line if it notices one, and otherwise takes a cell that looks good.
    pub fn choose(self, stones: &Stones, rng: &mut Rng) -> Option<Spot> {
        self.ranked_moves(stones, rng).first().copied()
    }

    /// The moves, from the one that looks best.
    pub fn ranked_moves(self, stones: &Stones, rng: &mut Rng) -> Vec<Spot> {
        let view = View::new(stones, self.draw_oversights(rng));
        let mut spots: Vec<Spot> = stones.allowed().collect();
        rng.shuffle(&mut spots);
        let mut rated = Vec::new();
        for spot in spots {
            let percent = 100 + rng.below(self.noise) as i32;
            rated.push((spot, view.urgency(spot), view.priority(spot) * percent));
        }
        rated.sort_by_key(|&(_, urgency, priority)| (urgency, priority));
        rated.into_iter().rev().map(|(spot, ..)| spot).collect()
    }

    fn draw_oversights(self, rng: &mut Rng) -> Oversights {
        Oversights {
            falling_diagonals: self.miss_diagonal.happens(rng),
            rising_diagonals: self.miss_diagonal.happens(rng),
            opponents_lines: self.miss_opponent.happens(rng),
            far_threats: ByPlayer {
                x: self.miss_far_threat.happens(rng),
                o: self.miss_far_threat.happens(rng),
            },
        }
    }
}

/// The lines that the player overlooks on one move.
struct Oversights {
    falling_diagonals: bool,
    rising_diagonals: bool,
    opponents_lines: bool,
    far_threats: ByPlayer<bool>,
}

impl Oversights {
    fn hide(&self, shape: Shape, window: &Window) -> bool {
        let is_direction_missed = match shape.direction_of(&window.spots) {
            Direction::FALLING_DIAGONAL => self.falling_diagonals,
            Direction::RISING_DIAGONAL => self.rising_diagonals,
            _ => false,
        };
        let holds_opponent = window.missing(Player::X).is_none();
        let is_missed_threat = |side| self.far_threats[side] && window.missing(side) == Some(2);
        is_direction_missed
            || (self.opponents_lines && holds_opponent)
            || Player::BOTH.into_iter().any(is_missed_threat)
    }
}

/// What comes before any priority. Each field outranks those after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Urgency {
    /// The move completes the player's line, or in misère does not.
    suits_own_line: bool,
    /// The move blocks the opponent's line, or in misère does not.
    suits_opponents_line: bool,
    /// In misère every move counts as near.
    is_near_play: bool,
}

/// The position as a greedy player sees it on one move.
struct View<'a> {
    stones: &'a Stones,
    placed: Vec<Spot>,
    board: Windows,
    oversights: Oversights,
}

impl<'a> View<'a> {
    fn new(stones: &'a Stones, oversights: Oversights) -> Self {
        let placed = stones.placed().map(|(spot, _)| spot).collect();
        Self { stones, placed, board: Windows::new(stones), oversights }
    }

    fn notices(&self, window: &Window) -> bool {
        !self.oversights.hide(self.stones.shape(), window)
    }

    /// Whether a stone of `player`'s on `spot` would complete a line that is noticed.
    fn sees_line(&self, player: Player, spot: Spot) -> bool {
        let is_seen = |window: &Window| window.is_one_short(player) && self.notices(window);
        self.board.through(spot).any(is_seen) && self.stones.completes_line(player, spot)
    }

    fn urgency(&self, spot: Spot) -> Urgency {
        let shape = self.stones.shape();
        let completes = self.sees_line(Player::X, spot);
        let blocks = self.sees_line(Player::O, spot);
        if shape.is_misere() {
            Urgency {
                suits_own_line: !completes,
                suits_opponents_line: !blocks,
                is_near_play: true,
            }
        } else {
            let is_near_play = self.placed.iter().any(|&stone| shape.distance(stone, spot) <= NEAR);
            Urgency { suits_own_line: completes, suits_opponents_line: blocks, is_near_play }
        }
    }

    fn priority(&self, spot: Spot) -> i32 {
        self.board.priority(spot, |window| self.notices(window))
    }
}
