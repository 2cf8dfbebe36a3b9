//! `sanmoku stats`: the user's results.

use std::io::{self, Write};

use super::output::print_json;
use super::status::Status;
use crate::line;
use crate::record::Statistics;
use crate::store::Store;
use crate::text::{BarGlyphs, Text};

/// How many columns the tables may take.
const WIDTH: u16 = 80;

pub fn run(json: bool, text: &Text, bars: BarGlyphs) -> io::Result<Status> {
    let history = Store::locate().map(|store| store.history()).unwrap_or_default();
    line::warn(text, &history.warnings);
    let statistics = Statistics::of(&history.value);
    if json {
        return print_json(&statistics);
    }
    let mut out = io::stdout().lock();
    for row in text.statistics(&statistics, bars, WIDTH) {
        writeln!(out, "{row}")?;
    }
    Ok(Status::Success)
}
