//! What a match shows. The two games of an opening are not independent, so a pair is one sample.

use std::fmt;

// The points for one game.
pub const WIN: f64 = 1.0;
pub const DRAW: f64 = 0.5;
pub const LOSS: f64 = 0.0;

/// The share of the points that equal programs get.
const NO_GAIN: f64 = 0.5;
/// The share that the sequential test tells from no gain, which is about 14 Elo.
const GAIN: f64 = 0.52;
/// The log-likelihood ratio at which the test errs one time in twenty either way: ln 19.
const CERTAINTY: f64 = 2.944;
/// The test gives no verdict on fewer pairs than this.
const FEWEST_PAIRS: usize = 20;
/// A 95% interval reaches this many standard errors to each side of the mean.
const STANDARD_ERRORS: f64 = 1.96;

#[derive(Default)]
pub struct Score {
    /// The first program's points in each pair of games.
    pairs: Vec<[f64; 2]>,
}

/// What the sequential test makes of the claim that the first program is stronger.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Accept,
    Reject,
    Undecided,
}

impl Score {
    pub fn add(&mut self, pair: [f64; 2]) {
        self.pairs.push(pair);
    }

    /// Wald's test, in the normal approximation.
    pub fn verdict(&self) -> Verdict {
        if self.pairs.len() < FEWEST_PAIRS {
            return Verdict::Undecided;
        }
        let lead = 2.0 * self.mean() - GAIN - NO_GAIN;
        let log_likelihood_ratio = self.count() * (GAIN - NO_GAIN) * lead / (2.0 * self.variance());
        if log_likelihood_ratio >= CERTAINTY {
            Verdict::Accept
        } else if log_likelihood_ratio <= -CERTAINTY {
            Verdict::Reject
        } else {
            Verdict::Undecided
        }
    }

    /// The results and the share of the points, in one line.
    pub fn summary(&self) -> String {
        let won = self.games_with(WIN);
        let drawn = self.games_with(DRAW);
        let lost = self.games_with(LOSS);
        let margin = STANDARD_ERRORS * (self.variance() / self.count()).sqrt();
        let percent = 100.0 * self.mean();
        let low = 100.0 * (self.mean() - margin);
        let high = 100.0 * (self.mean() + margin);
        let results = format!("won {won}, drew {drawn}, lost {lost}");
        format!("{results}: {percent:.1}%, 95% interval {low:.0} to {high:.0}%")
    }

    fn count(&self) -> f64 {
        self.pairs.len() as f64
    }

    /// The first program's share of the points in each pair.
    fn shares(&self) -> impl Iterator<Item = f64> {
        self.pairs.iter().map(|[first, second]| (first + second) / 2.0)
    }

    pub fn mean(&self) -> f64 {
        self.shares().sum::<f64>() / self.count()
    }

    fn variance(&self) -> f64 {
        let mean = self.mean();
        let squares: f64 = self.shares().map(|share| (share - mean).powi(2)).sum();
        squares / (self.count() - 1.0)
    }

    fn games_with(&self, points: f64) -> usize {
        self.pairs.as_flattened().iter().filter(|&&game| game == points).count()
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let openings = self.pairs.len();
        let one_sided =
            self.pairs.iter().filter(|pair| pair.contains(&WIN) && pair.contains(&LOSS)).count();
        writeln!(
            formatter,
            "the same colour won both games of {one_sided} of {openings} openings"
        )?;

        formatter.write_str(&self.summary())
    }
}

impl FromIterator<[f64; 2]> for Score {
    fn from_iter<I: IntoIterator<Item = [f64; 2]>>(pairs: I) -> Self {
        Self { pairs: pairs.into_iter().collect() }
    }
}
