//! Switching the terminal's modes on and off.
//!
//! ratatui's own `restore` leaves the mouse, paste mode and the cursor alone, and aborts if the
//! terminal has gone.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{panic, process};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::ResetColor;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use super::system;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    FullScreen,
    /// Keys arrive without Enter, and no escape code is written.
    Line,
}

/// The mode that the terminal is in. It is global, because the panic hook has to reach it
/// from any thread.
static ENTERED: Mutex<Option<Mode>> = Mutex::new(None);

/// Whether the terminal has been told to report the mouse.
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);

fn entered() -> MutexGuard<'static, Option<Mode>> {
    ENTERED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// This is safe to repeat, since a shell may have reset the terminal while the program was stopped.
pub fn enter(mode: Mode) -> io::Result<()> {
    let is_fresh = entered().replace(mode).is_none();
    if !is_fresh {
        // crossterm would take raw mode to be still on, and do nothing.
        terminal::disable_raw_mode()?;
    }
    terminal::enable_raw_mode()?;
    if mode == Mode::Line {
        return system::keep_newlines();
    }
    let mut out = io::stdout();
    if is_fresh {
        queue!(out, EnterAlternateScreen)?;
        wipe(&mut out)?;
    }
    system::reset_keypad(&mut out)?;
    queue!(out, Hide)?;
    // The legacy Windows console has no paste mode, and the game works without it.
    let _ = queue!(out, EnableBracketedPaste);
    system::enable_mouse(&mut out)?;
    HAS_MOUSE.store(true, Ordering::Relaxed);
    out.flush()
}

/// Takes the mouse, or leaves it to the terminal for selecting text.
pub fn capture_mouse(is_wanted: bool) -> io::Result<()> {
    if HAS_MOUSE.swap(is_wanted, Ordering::Relaxed) == is_wanted {
        return Ok(());
    }
    let mut out = io::stdout();
    if is_wanted {
        system::enable_mouse(&mut out)?;
    } else {
        system::disable_mouse(&mut out)?;
    }
    out.flush()
}

/// Undoes [`enter`]. Failures are ignored: each step is worth trying, and nobody is left to tell.
pub fn restore() {
    let Some(mode) = entered().take() else { return };
    if mode == Mode::FullScreen {
        let mut out = io::stdout();
        let _ = system::disable_mouse(&mut out);
        let _ = queue!(out, DisableBracketedPaste);
        let _ = wipe(&mut out);
        let _ = execute!(out, LeaveAlternateScreen, Show);
    }
    let _ = terminal::disable_raw_mode();
}

/// Without an alternate screen, as on the Linux console, the game and the shell share one.
fn wipe(out: &mut impl Write) -> io::Result<()> {
    queue!(out, ResetColor, Clear(ClearType::All), MoveTo(0, 0))
}

/// Makes a panic on any thread give the terminal back, print its message there, and end the
/// process. Otherwise a dead input thread would leave a game that cannot be quit.
pub fn restore_on_panic() {
    const PANIC_STATUS: i32 = 101;
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        restore();
        report(info);
        process::exit(PANIC_STATUS);
    }));
}
