//! Telling a held key from one that is pressed again. Terminals send the same for both, so only
//! the timing can tell.

use std::time::Duration;

use super::key::Key;

/// A held key starts to repeat after this many milliseconds, by the user's setting.
const FIRST_REPEAT: std::ops::Range<u128> = 220..700;
/// After that, it repeats within this many.
const NEXT_REPEAT: u128 = 130;
/// No finger presses a key twice within this many.
const TOO_QUICK: u128 = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Press {
    #[default]
    Fresh,
    /// The first repeat of a held key, or a second press at the same distance.
    MaybeHeld,
    Held,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct RepeatDetector {
    last: Option<(Key, Duration, Press)>,
}

impl RepeatDetector {
    pub(super) fn press(&mut self, key: Key, now: Duration) -> Press {
        let same = self.last.filter(|last| last.0 == key);
        let press = match same.map(|(_, then, press)| (now.saturating_sub(then).as_millis(), press))
        {
            Some((..TOO_QUICK, _) | (..NEXT_REPEAT, Press::MaybeHeld | Press::Held)) => Press::Held,
            Some((gap, Press::Fresh)) if FIRST_REPEAT.contains(&gap) => Press::MaybeHeld,
            _ => Press::Fresh,
        };
        self.last = Some((key, now, press));
        press
    }
}
