//! The slopes of the loss of the card game's network.

use super::games::Sample;
use crate::crown::bots::network::{
    BIAS_ROW, FIRST_COMPARISON_ROW, Network, OUTPUT_ROW, Row, WIDTH, chance,
};
use crate::lab::training::adam::Gradient;
use crate::lab::training::rows::{add, add_scaled, dot};

/// The slope of the cross-entropy for each weight.
pub fn gradient(network: &Network, samples: &[&Sample]) -> Gradient<WIDTH> {
    let mut gradient = Gradient::zero(network.rows.len());
    for sample in samples {
        add_sample(&mut gradient, network, sample);
    }
    gradient
}

/// Runs one sample forwards through the network, and its error backwards. A unit that is off passes
/// nothing back.
fn add_sample(gradient: &mut Gradient<WIDTH>, network: &Network, sample: &Sample) {
    let sums = sample.players.each_ref().map(|inputs| network.sum_up(inputs));
    let comparison = network.compare(&sums);
    let error = chance([network.output(&comparison)]) - sample.target;
    gradient.squared_error += error * error;

    add_scaled(&mut gradient.slopes[OUTPUT_ROW], &comparison, error);
    let outputs = &network.rows[OUTPUT_ROW];
    let comparison_slopes: Row =
        std::array::from_fn(
            |unit| if comparison[unit] > 0.0 { error * outputs[unit] } else { 0.0 },
        );
    add(&mut gradient.slopes[BIAS_ROW], &comparison_slopes);

    for (player, inputs) in sample.players.iter().enumerate() {
        let mut sum_slopes = [0.0; WIDTH];
        for (unit, &sum) in sums[player].iter().enumerate() {
            if sum > 0.0 {
                let row = FIRST_COMPARISON_ROW + player * WIDTH + unit;
                add_scaled(&mut gradient.slopes[row], &comparison_slopes, sum);
                sum_slopes[unit] = dot(&network.rows[row], &comparison_slopes);
            }
        }
        for input in inputs {
            add_scaled(&mut gradient.slopes[usize::from(input.row)], &sum_slopes, input.amount);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::crown::bots::network::STORED_ONE;
    use crate::lab::training::crown::{STAGES, games};
    use crate::lab::training::rows;
    use crate::rng::Rng;

    #[test]
    fn the_learner_computes_what_the_bot_does() {
        let learnt = Network { rows: rows::random(OUTPUT_ROW + 1, &mut Rng::new(1)) };
        let stored = Network::from_bytes(&rows::stored_as_i16(&learnt.rows, STORED_ONE));
        let samples = games::play(&STAGES[0].players, &learnt, 1);
        assert!(samples.len() > 10);
        for sample in &samples {
            let learners_error = gradient(&learnt, &[sample]).squared_error.sqrt();
            let bots_error = chance([stored.log_odds(sample.players.each_ref())]) - sample.target;
            assert!((learners_error - bots_error.abs()).abs() < 1e-4);
        }
    }
}
