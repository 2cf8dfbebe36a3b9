//! How a run of puzzles has gone so far.

/// What has come of one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solution {
    /// It was solved at the first try, without a tip.
    Clean,
    /// It took a tip or another try.
    Helped,
    Unsolved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub length: usize,
    pub solutions: Vec<Solution>,
    /// The rating for puzzles when it began.
    pub rating_before: Option<i16>,
}

impl Run {
    pub const USUAL_LENGTH: usize = 10;

    pub fn new(length: usize, rating_before: Option<i16>) -> Self {
        Self { length, solutions: Vec::new(), rating_before }
    }

    pub fn is_over(&self) -> bool {
        self.solutions.len() >= self.length
    }

    pub fn count(&self, wanted: Solution) -> usize {
        self.solutions.iter().filter(|&&solution| solution == wanted).count()
    }

    pub fn solved(&self) -> usize {
        self.solutions.len() - self.count(Solution::Unsolved)
    }
}
