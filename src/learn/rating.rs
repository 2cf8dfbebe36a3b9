//! How hard the next puzzle should be.

use super::Difficulty;

/// So many clean solutions raise the difficulty by one. Any other result takes one of them back.
const SOLUTIONS_PER_STEP: u8 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rating(u8);

impl Rating {
    pub fn after(self, is_clean: bool) -> Self {
        let top = Difficulty::MOST * SOLUTIONS_PER_STEP - 1;
        Self(self.0.saturating_add_signed(if is_clean { 1 } else { -1 }).min(top))
    }

    pub fn difficulty(self) -> Difficulty {
        Difficulty::new((1 + self.0 / SOLUTIONS_PER_STEP).into())
    }
}

impl From<Difficulty> for Rating {
    fn from(difficulty: Difficulty) -> Self {
        Self((difficulty.get() - 1) * SOLUTIONS_PER_STEP)
    }
}
