//! What work on other threads has in common.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

/// Called on another thread when the event loop has something to fetch.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Dropping it cancels the work, and does not wait for it.
pub struct Canceller(Arc<AtomicBool>);

impl Drop for Canceller {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Starts `work` on a thread of its own, with a way to ask whether it has been cancelled.
pub fn spawn(work: impl FnOnce(&dyn Fn() -> bool) + Send + 'static) -> Canceller {
    let cancelled = Arc::new(AtomicBool::new(false));
    let canceller = Canceller(Arc::clone(&cancelled));
    thread::spawn(move || work(&|| cancelled.load(Ordering::Relaxed)));
    canceller
}
