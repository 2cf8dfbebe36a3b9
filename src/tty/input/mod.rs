//! The thread that hears keys, clicks and pastes.
//!
//! A Unix terminal sends bytes, which `reader` waits for and `decoder` makes sense of. The Windows
//! console sends whole events, which `console` translates.

// The tests build this everywhere, so that it is checked without a Windows machine.
#[cfg(any(not(unix), test))]
mod console;
mod control;
#[cfg(unix)]
mod decoder;
#[cfg(unix)]
mod reader;
#[cfg(unix)]
mod sequence;
#[cfg(all(test, unix))]
mod tests;

#[cfg(not(unix))]
pub(super) use console::watch;
#[cfg(unix)]
pub(super) use reader::watch;
