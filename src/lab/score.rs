//! What a match shows. The two games of an opening are not independent, so a pair is one sample.

/// The sequential test tells no gain from this score, which is about 14 Elo.
const GAIN: f64 = 0.52;
/// The log-likelihood ratio at which it errs one time in twenty either way: ln 19.
const CERTAINTY: f64 = 2.944;

/// The first program's points in each pair of games.
#[derive(Default)]
pub struct Score(pub Vec<[f64; 2]>);

impl Score {
    fn mean_and_variance(&self) -> (f64, f64) {
        let (count, shares) =
            (self.0.len() as f64, self.0.iter().map(|[first, second]| (first + second) / 2.0));
        let mean = shares.clone().sum::<f64>() / count;
        (mean, shares.map(|share| (share - mean).powi(2)).sum::<f64>() / (count - 1.0))
    }

    /// Wald's test, in the normal approximation: whether the first is stronger, once that is clear.
    pub fn verdict(&self) -> Option<bool> {
        let (mean, variance) = self.mean_and_variance();
        let ratio =
            self.0.len() as f64 * (GAIN - 0.5) * (2.0 * mean - GAIN - 0.5) / (2.0 * variance);
        (self.0.len() >= 20 && ratio.abs() >= CERTAINTY).then_some(ratio > 0.0)
    }
}

impl std::fmt::Display for Score {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let count = |points| self.0.as_flattened().iter().filter(|&&game| game == points).count();
        let one_sided =
            self.0.iter().filter(|[first, second]| (first - second).abs() == 1.0).count();
        let (mean, variance) = self.mean_and_variance();
        let margin = 1.96 * (variance / self.0.len() as f64).sqrt();
        writeln!(
            formatter,
            "the same colour won both games of {one_sided} of {} openings",
            self.0.len()
        )?;
        let ([won, drawn, lost], [mean, low, high]) = (
            [1.0, 0.5, 0.0].map(count),
            [mean, mean - margin, mean + margin].map(|share| 100.0 * share),
        );
        write!(
            formatter,
            "won {won}, drew {drawn}, lost {lost}: {mean:.1}%, 95% interval {low:.0} to {high:.0}%"
        )
    }
}
