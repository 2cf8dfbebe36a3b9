//! Greedy moves for the lower levels: no search, and deliberate oversights.

use crate::boards::basics::{Player, Spot};
use crate::boards::grid::{Direction, Shape};
use crate::boards::search::stones::Stones;
use crate::boards::search::windows::{Window, Windows};
use crate::rng::Rng;

/// A spot is near the play if it is within this many steps of a stone.
const NEAR: usize = 2;

/// How often a greedy player errs.
#[derive(Clone, Copy)]
pub struct Greedy {
    /// Each diagonal direction is overlooked on one in this many moves.
    miss_diagonal: Option<usize>,
    /// On one in this many moves, every line with a stone of the opponent's is overlooked.
    miss_opponent: Option<usize>,
    /// A cell's priority is raised at random by up to this many percent.
    noise: usize,
}

impl Greedy {
    pub const EASY: Self = Self { miss_diagonal: Some(3), miss_opponent: Some(5), noise: 60 };
    pub const MEDIUM: Self = Self { miss_diagonal: None, miss_opponent: None, noise: 15 };

    /// Completes or blocks a line if it notices one, and otherwise takes a cell that looks good.
    pub fn choose(self, stones: &Stones, rng: &mut Rng) -> Option<Spot> {
        let view = View::new(stones, self.draw_oversights(rng));
        let mut spots: Vec<Spot> = stones.allowed().collect();
        rng.shuffle(&mut spots);
        spots.into_iter().max_by_key(|&spot| {
            let percent = 100 + rng.below(self.noise) as i32;
            (view.urgency(spot), view.priority(spot) * percent)
        })
    }

    fn draw_oversights(self, rng: &mut Rng) -> Oversights {
        let mut happens = |odds: Option<usize>| odds.is_some_and(|odds| rng.one_in(odds));
        Oversights {
            falling_diagonals: happens(self.miss_diagonal),
            rising_diagonals: happens(self.miss_diagonal),
            opponents_lines: happens(self.miss_opponent),
        }
    }
}

/// The lines that the player overlooks on one move.
struct Oversights {
    falling_diagonals: bool,
    rising_diagonals: bool,
    opponents_lines: bool,
}

impl Oversights {
    fn hide(&self, shape: Shape, window: &Window) -> bool {
        let is_direction_missed = match shape.direction_of(&window.spots) {
            Direction::FALLING_DIAGONAL => self.falling_diagonals,
            Direction::RISING_DIAGONAL => self.rising_diagonals,
            _ => false,
        };
        let holds_opponent = window.missing(Player::X).is_none();
        is_direction_missed || (self.opponents_lines && holds_opponent)
    }
}

/// What comes before any priority. Each field outranks those after it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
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
