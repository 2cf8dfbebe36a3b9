//! Ctrl-C for a long command that does not own the terminal.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

pub struct Interruption {
    has_come: Arc<AtomicBool>,
    /// While this is set, Ctrl-C ends the process as usual.
    is_idle: Arc<AtomicBool>,
}

impl Interruption {
    pub fn watch() -> io::Result<Self> {
        let has_come = Arc::new(AtomicBool::new(false));
        let is_idle = Arc::new(AtomicBool::new(true));
        flag::register_conditional_default(SIGINT, Arc::clone(&is_idle))?;
        flag::register(SIGINT, Arc::clone(&has_come))?;
        Ok(Self { has_come, is_idle })
    }

    /// Runs work that looks at [`Self::has_come`] and winds up by itself.
    pub fn hold<T>(&self, work: impl FnOnce() -> T) -> T {
        self.is_idle.store(false, Ordering::SeqCst);
        let result = work();
        self.is_idle.store(true, Ordering::SeqCst);
        result
    }

    pub fn has_come(&self) -> bool {
        self.has_come.load(Ordering::Relaxed)
    }
}
