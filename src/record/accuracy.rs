//! How many moves went wrong.

/// Some moves that people made, and the mistakes among them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Accuracy {
    pub moves: u32,
    pub mistakes: u32,
}

impl Accuracy {
    /// The share of moves without a mistake, from 0 to 1, or `None` if there are no moves.
    pub fn share(self) -> Option<f64> {
        if self.moves == 0 {
            return None;
        }
        Some(1.0 - f64::from(self.mistakes) / f64::from(self.moves))
    }
}

impl std::iter::Sum for Accuracy {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        let mut total = Self::default();
        for part in parts {
            total.moves = total.moves.saturating_add(part.moves);
            total.mistakes = total.mistakes.saturating_add(part.mistakes);
        }
        total
    }
}
