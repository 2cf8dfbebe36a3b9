//! How hard the next puzzle should be.

use super::Difficulty;

/// So many clean solutions raise the difficulty by one. Any other result takes one of them back.
const SOLUTIONS_PER_STEP: u8 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Challenge {
    /// The clean solutions that have not been taken back.
    points: u8,
}

impl Challenge {
    const MOST_POINTS: u8 = Difficulty::MOST * SOLUTIONS_PER_STEP - 1;

    /// The challenge after one more puzzle.
    pub fn after(self, is_clean: bool) -> Self {
        let points = if is_clean { self.points + 1 } else { self.points.saturating_sub(1) };
        Self { points: points.min(Self::MOST_POINTS) }
    }

    pub fn difficulty(self) -> Difficulty {
        let steps = self.points / SOLUTIONS_PER_STEP;
        Difficulty::new(1 + usize::from(steps))
    }
}

impl From<Difficulty> for Challenge {
    fn from(difficulty: Difficulty) -> Self {
        Self { points: (difficulty.get() - 1) * SOLUTIONS_PER_STEP }
    }
}
