//! A game's clock, as a snapshot carries it.

use std::time::Duration;

use crate::boards::Player;
use crate::net::Times;
use crate::record::{Clock, TimeControl};

pub fn of_clock(clock: &Clock, sender: Player) -> Times {
    let milliseconds = |time: Duration| time.as_millis() as u32;
    Times {
        base: milliseconds(clock.control.base),
        increment: milliseconds(clock.control.increment),
        own: milliseconds(clock.left[sender]),
        other: milliseconds(clock.left[sender.opponent()]),
    }
}

pub fn as_clock(times: Times, receiver: Player) -> Clock {
    let control = TimeControl { base: duration(times.base), increment: duration(times.increment) };
    let mut clock = Clock::from(control);
    clock.left[receiver] = duration(times.other);
    clock.left[receiver.opponent()] = duration(times.own);
    clock
}

pub fn duration(milliseconds: u32) -> Duration {
    Duration::from_millis(milliseconds.into())
}
