//! Greedy moves for the lower levels: no search, and deliberate oversights.

use crate::boards::basics::{Player, Spot};
use crate::boards::search::stones::Stones;
use crate::boards::search::windows::{Window, Windows};
use crate::rng::Rng;

/// How often a greedy player errs.
#[derive(Clone, Copy)]
pub struct Greedy {
    /// Each diagonal direction is overlooked on one in this many moves.
    miss_diagonal: Option<usize>,
    /// On one in this many moves, only lines that the player has begun are looked at.
    miss_opponent: Option<usize>,
    /// A cell's priority is raised at random by up to this many percent.
    noise: usize,
}

impl Greedy {
    pub const EASY: Self = Self { miss_diagonal: Some(3), miss_opponent: Some(5), noise: 60 };
    pub const MEDIUM: Self = Self { miss_diagonal: None, miss_opponent: None, noise: 15 };

    /// Completes or blocks a line if it notices one, and otherwise takes a cell that looks good.
    pub fn choose(self, stones: &Stones, rng: &mut Rng) -> Option<Spot> {
        let (board, shape) = (Windows::new(stones), stones.shape());
        let mut happens = |odds: Option<usize>| odds.is_some_and(|odds| rng.one_in(odds));
        let [misses_falling, misses_rising] = [self.miss_diagonal; 2].map(&mut happens);
        let misses_opponent = happens(self.miss_opponent);
        let notices = |window: &Window| {
            let [from, to] = [0, 1].map(|index| shape.place(window.spots[index]));
            let is_diagonal = from.0 != to.0 && from.1 != to.1;
            let is_missed =
                is_diagonal && if from.0 < to.0 { misses_falling } else { misses_rising };
            !is_missed && (!misses_opponent || window.missing(Player::X).is_some())
        };

        let placed: Vec<_> = stones.placed().map(|(spot, _)| spot).collect();
        let is_near_play = |spot| placed.iter().any(|&stone| shape.distance(stone, spot) <= 2);
        let mut spots: Vec<_> = stones.allowed().collect();
        rng.shuffle(&mut spots);
        spots.into_iter().max_by_key(|&spot| {
            let completes = |player| {
                board
                    .through(spot)
                    .any(|window| window.missing(player) == Some(1) && notices(window))
                    && stones.completes_line(player, spot)
            };
            let urgency = if shape.is_misere() {
                (!completes(Player::X), !completes(Player::O), true)
            } else {
                (completes(Player::X), completes(Player::O), is_near_play(spot))
            };
            (urgency, board.priority(spot, notices) * (100 + rng.below(self.noise) as i32))
        })
    }
}
