//! Windows has no signals or job control, and ends a program whose console is closed.

use std::io::{self, Write};
use std::sync::mpsc::SyncSender;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::queue;

use super::event::{Message, Reach};

pub(super) fn watch(_: &SyncSender<Message>) -> io::Result<()> {
    Ok(())
}

pub(super) fn can_stop(_: Reach) -> bool {
    false
}

pub(super) fn stop(_: Reach) {}

/// Raw mode leaves the console's output alone.
pub(super) fn keep_newlines() -> io::Result<()> {
    Ok(())
}

/// The console reports keys, whatever the keypad's mode.
pub(super) fn reset_keypad(_: &mut impl Write) -> io::Result<()> {
    Ok(())
}

pub(super) fn enable_mouse(out: &mut impl Write) -> io::Result<()> {
    queue!(out, EnableMouseCapture)
}

pub(super) fn disable_mouse(out: &mut impl Write) -> io::Result<()> {
    queue!(out, DisableMouseCapture)
}
