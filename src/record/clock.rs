//! The time that each side has.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::boards::ByPlayer;
use crate::decode::narrow;

/// The most minutes for a game, and the most seconds added for a move.
const MOST: f64 = 600.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TimeControl {
    pub base: Duration,
    /// The time that is added after each move.
    pub increment: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a clock is minutes and seconds added a move, such as 5+3, each up to 600")]
pub struct NotATimeControl;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    pub left: ByPlayer<Duration>,
    /// What was left as each turn began, by the number of moves before it. Undo and redo go by this.
    pub at_turns: Vec<ByPlayer<Duration>>,
}

impl Clock {
    /// Notes the times of a new turn, which comes after `ply` moves.
    pub fn begin_turn(&mut self, ply: usize) {
        self.at_turns.truncate(ply);
        self.fill_in_turns(ply);
    }

    /// Gives the present times to any turns up to `ply` of which nothing is known.
    pub fn fill_in_turns(&mut self, ply: usize) {
        if self.at_turns.len() <= ply {
            self.at_turns.resize(ply + 1, self.left);
        }
    }

    /// Sets both sides' times to what they were when the turn after `ply` moves began.
    pub fn go_to_turn(&mut self, ply: usize) {
        if let Some(&times) = self.at_turns.get(ply) {
            self.left = times;
        }
    }

    /// Each person takes their time with them to the other colour.
    pub(super) fn swap_colours(&mut self) {
        for times in self.at_turns.iter_mut().chain([&mut self.left]) {
            *times = ByPlayer { x: times.o, o: times.x };
        }
    }
}

impl TimeControl {
    pub const fn new(minutes: u64, seconds: u64) -> Self {
        Self { base: Duration::from_secs(60 * minutes), increment: Duration::from_secs(seconds) }
    }
}

impl From<TimeControl> for Clock {
    fn from(control: TimeControl) -> Self {
        let left = ByPlayer { x: control.base, o: control.base };
        Self { control, left, at_turns: Vec::new() }
    }
}

/// Reads `5+3` or `0.5+1`, or `5` for no increment.
impl FromStr for TimeControl {
    type Err = NotATimeControl;

    fn from_str(text: &str) -> Result<Self, NotATimeControl> {
        let text: String = text.chars().map(narrow).collect();
        let (minutes, seconds) = text.split_once('+').unwrap_or((&text, "0"));
        let base = read_time(minutes, Duration::from_secs(60))?;
        let increment = read_time(seconds, Duration::from_secs(1))?;
        if base.is_zero() {
            return Err(NotATimeControl);
        }
        Ok(Self { base, increment })
    }
}

/// Reads a number of units, to the nearest millisecond.
fn read_time(text: &str, unit: Duration) -> Result<Duration, NotATimeControl> {
    let number: f64 = text.trim().parse().map_err(|_| NotATimeControl)?;
    if !(0.0..=MOST).contains(&number) {
        return Err(NotATimeControl);
    }
    let milliseconds = number * unit.as_millis() as f64;
    Ok(Duration::from_millis(milliseconds.round() as u64))
}

impl fmt::Display for TimeControl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A thousandth of a minute is 0.06 seconds.
        let minutes = (self.base.as_secs_f64() / 0.06).round() / 1000.0;
        write!(formatter, "{minutes}+{}", self.increment.as_secs_f64())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_control_is_read_as_people_write_it() {
        let read = |text: &str| text.parse::<TimeControl>().map(|control| control.to_string()).ok();
        assert_eq!(["5+3", "５＋３", "5 + 3"].map(read), [0; 3].map(|_| Some("5+3".to_owned())));
        assert_eq!(
            ["0.5", "10+0.5"].map(read),
            ["0.5+0", "10+0.5"].map(|text| Some(text.to_owned()))
        );
        assert_eq!(["", "0+5", "-1", "601", "5+", "nan", "5+3+1"].map(read), [const { None }; 7]);
    }
}
