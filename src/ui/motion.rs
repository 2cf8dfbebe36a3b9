//! Time, for drawing. Whatever asks about it also asks for the next frame that it needs, so the
//! program sleeps as soon as nothing moves.

use std::ops::Range;
use std::time::Duration;

const FRAME: Duration = Duration::from_millis(20);

// The parts of a move, in milliseconds from when it is made.
pub const MARK: Range<u16> = 0..160;
pub const WINNING_LINE: Range<u16> = 0..260;
pub const BANNER: Range<u16> = 0..220;
pub const FLINCH: Range<u16> = 0..220;

#[derive(Clone, Copy, Debug)]
pub struct Motion {
    /// `None` when motion is switched off.
    now: Option<Duration>,
    pub next_frame: Option<Duration>,
}

impl Motion {
    pub fn at(now: Option<Duration>) -> Self {
        Self { now, next_frame: None }
    }

    /// How far a part of what began at `start` has come, from 0 to 1. It runs a frame ahead, so
    /// that the first frame already shows a change.
    pub fn progress(&mut self, start: Option<Duration>, part: Range<u16>) -> f32 {
        let Some((now, start)) = self.now.zip(start) else { return 1.0 };
        let elapsed = (now + FRAME).saturating_sub(start).as_secs_f32() * 1000.0;
        let progress = (elapsed - f32::from(part.start)) / f32::from(part.end - part.start);
        if progress < 1.0 {
            self.ask_for(now + FRAME);
        }
        progress.clamp(0.0, 1.0)
    }

    /// Which of so many steps an endless cycle is at, unless motion is off.
    pub fn step(&mut self, steps: u32, each: Duration) -> Option<u32> {
        let count = self.now?.div_duration_f64(each) as u32;
        self.ask_for(each * (count + 1));
        Some(count % steps)
    }

    /// For what must be kept up to date even when motion is off.
    pub fn ask_for(&mut self, time: Duration) {
        self.next_frame = Some(self.next_frame.map_or(time, |asked| asked.min(time)));
    }
}
