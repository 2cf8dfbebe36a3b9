//! What work on other threads has in common.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

/// A function that is called on another thread when the event loop has something to fetch.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// A handle on some work. Dropping it cancels the work, and does not wait for it.
pub struct Canceller {
    is_cancelled: Arc<AtomicBool>,
}

impl Drop for Canceller {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

/// Starts `work` on a thread of its own, with a way to ask whether it has been cancelled.
pub fn spawn(work: impl FnOnce(&dyn Fn() -> bool) + Send + 'static) -> Canceller {
    let is_cancelled = Arc::new(AtomicBool::new(false));
    let canceller = Canceller { is_cancelled: Arc::clone(&is_cancelled) };
    thread::spawn(move || work(&|| is_cancelled.load(Ordering::Relaxed)));
    canceller
}
