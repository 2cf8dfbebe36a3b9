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
    /// The time of this frame, or `None` when motion is switched off.
    now: Option<Duration>,
    /// The earliest time at which anything has asked to be drawn again.
    pub next_frame: Option<Duration>,
}

impl Motion {
    pub fn at(now: Option<Duration>) -> Self {
        Self { now, next_frame: None }
    }

    /// How far a part of what began at `start` has come, from 0 to 1. It runs a frame ahead, so
    /// that the first frame already shows a change.
    pub fn progress(&mut self, start: Option<Duration>, part: Range<u16>) -> f32 {
        let Some(now) = self.now else { return 1.0 };
        let Some(start) = start else { return 1.0 };
        let next_frame = now + FRAME;
        let elapsed_ms = next_frame.saturating_sub(start).as_secs_f32() * 1000.0;
        let length_ms = f32::from(part.end - part.start);
        let progress = (elapsed_ms - f32::from(part.start)) / length_ms;
        if progress < 1.0 {
            self.ask_for(next_frame);
        }
        progress.clamp(0.0, 1.0)
    }

    /// Which of so many steps an endless cycle is at, unless motion is off.
    pub fn step(&mut self, steps: u32, each: Duration) -> Option<u32> {
        let steps_so_far = self.now?.div_duration_f64(each) as u32;
        self.ask_for(each * (steps_so_far + 1));
        Some(steps_so_far % steps)
    }

    /// Asks for a frame no later than `time`, even if motion is off.
    pub fn ask_for(&mut self, time: Duration) {
        if self.next_frame.is_none_or(|asked| time < asked) {
            self.next_frame = Some(time);
        }
    }
}
