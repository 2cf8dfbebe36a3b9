//! The flags and value parsers that the commands of both games share.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;

use crate::settings::{Choice, Settings};

/// The flags of any game that is played.
#[derive(Debug, clap::Args)]
pub struct ScreenArgs {
    /// The pause before the machine answers (default 300)
    #[arg(long, value_name = "MS", value_parser = milliseconds(Settings::MAX_DELAY_MS))]
    pub delay: Option<Duration>,

    /// Make the game repeat exactly
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// night, terminal, light, paper, colour-blind or yours
    #[arg(long, value_name = "NAME")]
    pub theme: Option<String>,

    /// Print lines instead of using the full screen
    #[arg(long)]
    pub plain: bool,

    /// Print whole sentences, for a screen reader
    #[arg(long)]
    pub describe: bool,

    /// Draw without animation
    #[arg(long)]
    pub no_motion: bool,

    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
}

impl ScreenArgs {
    /// These flags, filled in from those given before the command's name.
    pub fn or(&self, earlier: &Self) -> Self {
        Self {
            delay: self.delay.or(earlier.delay),
            seed: self.seed.or(earlier.seed),
            theme: self.theme.clone().or_else(|| earlier.theme.clone()),
            plain: self.plain || earlier.plain,
            describe: self.describe || earlier.describe,
            no_motion: self.no_motion || earlier.no_motion,
            ascii: self.ascii || earlier.ascii,
        }
    }
}

pub fn milliseconds(most: u64) -> impl TypedValueParser<Value = Duration> {
    value_parser!(u64).range(..=most).map(Duration::from_millis)
}

pub fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|choice| choice.name()))
        .map(|name| T::from_name(&name).expect("clap has checked the name"))
}
