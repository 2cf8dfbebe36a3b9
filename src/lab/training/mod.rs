//! The training of the three networks, each from nothing and on games that it plays itself.
//!
//! A training is a series of [`round`]s. Each plays some games, adds their positions to a
//! [`replay`] buffer, takes steps of [`adam`] on batches drawn from that, and saves the weights.
//! The same seed gives the same weights on any number of threads.

mod adam;
pub mod crown;
pub mod gomoku;
mod replay;
mod round;
mod rows;
pub mod ultimate;

use std::path::PathBuf;

// The arguments that every training takes. A doc comment here would replace each tool's own help.
#[derive(clap::Args)]
pub struct Run {
    output: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Run {
    fn save(&self, weights: &[u8]) {
        std::fs::write(&self.output, weights).expect("the output can be written");
    }
}
