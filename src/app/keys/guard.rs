//! The guard against held keys.
//!
//! After some commands the same key would do something else, such as play the next move or
//! dismiss a warning. The screen then asks the guard to await the key's release. Terminals send
//! the same for a held key as for one that is pressed again, so only the timing can tell.

use std::ops::Range;
use std::time::Duration;

use super::key::Key;

/// A held key starts to repeat after a time in this range, by the user's setting.
const FIRST_REPEAT: Range<Duration> = Duration::from_millis(220)..Duration::from_millis(700);
/// After that, it repeats within this time.
const NEXT_REPEAT: Duration = Duration::from_millis(130);
/// No finger presses a key twice within this time.
const TOO_QUICK: Duration = Duration::from_millis(50);

#[derive(Clone, Debug, Default)]
pub struct KeyGuard {
    last: Option<Stroke>,
    /// What is dropped of the last key, until one of its presses or another key gets through.
    lock: Option<Lock>,
    rest: Option<Rest>,
}

/// Keys that do not count before a certain time, unless another key comes first.
#[derive(Clone, Debug)]
struct Rest {
    keys: Vec<Key>,
    until: Duration,
}

#[derive(Clone, Copy, Debug)]
struct Stroke {
    key: Key,
    time: Duration,
    press: Press,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Press {
    Fresh,
    /// The first repeat of a held key, or a second press at the same distance.
    MaybeHeld,
    Held,
}

#[derive(Clone, Copy, Debug)]
enum Lock {
    /// Only a press that is surely a repeat is dropped.
    SureRepeats,
    /// Any press that may be a repeat is dropped.
    Repeats,
}

impl KeyGuard {
    /// Notes a key, and says whether it counts.
    pub fn admits(&mut self, key: Key, now: Duration) -> bool {
        let earlier = self.last.filter(|last| last.key == key);
        let press = earlier.map_or(Press::Fresh, |earlier| earlier.press_at(now));
        self.last = Some(Stroke { key, time: now, press });
        let is_repeat = earlier.is_some() && self.lock.is_some_and(|lock| lock.drops(press));
        let is_resting =
            self.rest.as_ref().is_some_and(|rest| now < rest.until && rest.keys.contains(&key));
        if is_repeat || is_resting {
            return false;
        }
        self.lock = None;
        self.rest = None;
        true
    }

    /// A command that came by a click leaves no key to wait for.
    pub fn forget_key(&mut self) {
        *self = Self::default();
    }

    pub fn last_key(&self) -> Option<Key> {
        self.last.map(|last| last.key)
    }

    /// The last key must be let go before it counts again.
    pub fn await_release(&mut self) {
        self.lock = Some(Lock::Repeats);
    }

    /// The same, for a key that people press twice on purpose. A doubtful press gets through.
    pub fn await_release_or_second_press(&mut self) {
        self.lock = Some(Lock::SureRepeats);
    }

    /// These keys do not count until `time` even if pressed anew, and must then be let go.
    pub fn rest_until(&mut self, keys: Vec<Key>, time: Duration) {
        self.await_release();
        self.rest = Some(Rest { keys, until: time });
    }
}

impl Stroke {
    /// How the same key has come about if it arrives again `now`.
    fn press_at(self, now: Duration) -> Press {
        let gap = now.saturating_sub(self.time);
        let was_fresh = self.press == Press::Fresh;
        let repeats_within = if was_fresh { TOO_QUICK } else { NEXT_REPEAT };
        if gap < repeats_within {
            Press::Held
        } else if was_fresh && FIRST_REPEAT.contains(&gap) {
            Press::MaybeHeld
        } else {
            Press::Fresh
        }
    }
}

impl Lock {
    fn drops(self, press: Press) -> bool {
        match self {
            Self::SureRepeats => press == Press::Held,
            Self::Repeats => press != Press::Fresh,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Enter is pressed at time 0 and the guard is set. Returns which later presses count.
    fn admitted<const N: usize>(set: fn(&mut KeyGuard), times: [u64; N]) -> [bool; N] {
        let mut guard = KeyGuard::default();
        assert!(guard.admits(Key::Enter, Duration::ZERO));
        set(&mut guard);
        times.map(|time| guard.admits(Key::Enter, Duration::from_millis(time)))
    }

    #[test]
    fn a_held_key_repeats_freely_unless_its_release_is_awaited() {
        let held_then_pressed = [500, 533, 566, 900];
        assert_eq!(admitted(|_| {}, held_then_pressed), [true; 4]);
        assert_eq!(
            admitted(KeyGuard::await_release, held_then_pressed),
            [false, false, false, true]
        );
    }

    #[test]
    fn a_doubtful_press_gets_through_only_where_keys_are_doubled() {
        assert_eq!(admitted(KeyGuard::await_release, [400]), [false]);
        assert_eq!(admitted(KeyGuard::await_release_or_second_press, [400]), [true]);
        assert_eq!(admitted(KeyGuard::await_release_or_second_press, [30]), [false]);
    }

    #[test]
    fn a_resting_key_does_not_count_even_when_pressed_anew() {
        let rest =
            |guard: &mut KeyGuard| guard.rest_until(vec![Key::Enter], Duration::from_millis(700));
        assert_eq!(admitted(rest, [150, 300, 1100]), [false, false, true]);
    }

    #[test]
    fn another_key_always_counts() {
        let mut guard = KeyGuard::default();
        guard.admits(Key::Enter, Duration::ZERO);
        guard.await_release();
        assert!(guard.admits(Key::Char('q'), Duration::ZERO));
    }
}
