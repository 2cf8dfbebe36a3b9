//! The puzzle of the day.

use std::fmt;
use std::str::FromStr;

use jiff::Span;
use jiff::civil::{Date, date};

use super::{Problem, table};

pub(super) const TABLE: &str = include_str!("../../assets/learn/daily.txt");
const EPOCH: Date = date(1970, 1, 1);

/// A date, counted in days from 1970. Everybody has the same puzzle on the same date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a date is written YYYY-MM-DD, and must be in the calendar")]
pub struct NotADate;

impl Day {
    const MILLISECONDS: u64 = 24 * 60 * 60 * 1000;

    /// The day of a time in milliseconds since 1970.
    pub fn at(time: u64) -> Self {
        Self((time / Self::MILLISECONDS) as i64)
    }

    pub fn plus(self, days: i64) -> Self {
        Self(self.0 + days)
    }

    /// Its place in the week, from 0 for Monday.
    pub fn weekday(self) -> i64 {
        self.date().weekday().to_monday_zero_offset().into()
    }

    pub fn date(self) -> Date {
        EPOCH.saturating_add(Span::new().try_days(self.0).unwrap_or_default())
    }

    /// After the table's last row comes its first again.
    pub fn puzzle(self) -> Problem {
        let rows: Vec<&str> = table::rows(TABLE).collect();
        let index = self.0.rem_euclid(rows.len() as i64) as usize;
        table::read(rows[index])
    }
}

impl FromStr for Day {
    type Err = NotADate;

    fn from_str(text: &str) -> Result<Self, NotADate> {
        let date: Date = text.trim().parse().map_err(|_| NotADate)?;
        let days = (date - EPOCH).get_days();
        Ok(Self(days.into()))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(formatter)
    }
}
