//! Signals, job control and the hang-up.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::mpsc::SyncSender;
use std::thread;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{self, Signal};
use rustix::termios::{self, OptionalActions, OutputModes};
use signal_hook::consts::*;
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::event::{Event, Exit, Message, Reach};

/// The signals that end a process by default, apart from the faults (SIGSEGV, SIGILL and
/// SIGFPE), which safe code cannot catch.
fn ending_signals() -> impl Iterator<Item = i32> {
    let portable = [
        SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGABRT, SIGALRM, SIGBUS, SIGPROF, SIGSYS, SIGTRAP,
        SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU,
    ];
    #[cfg(target_os = "linux")]
    let particular = [SIGIO, libc::SIGPWR, libc::SIGSTKFLT]
        .into_iter()
        .chain(libc::SIGRTMIN()..=libc::SIGRTMAX());
    #[cfg(not(target_os = "linux"))]
    let particular = [];
    portable.into_iter().chain(particular)
}

pub(super) fn watch(sender: &SyncSender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ])?;
    for signal in ending_signals() {
        // Debuggers and emulators keep a few for themselves.
        let _ = signals.add_signal(signal);
    }
    let on_signal = sender.clone();
    thread::spawn(move || {
        for signal in &mut signals {
            let _ = on_signal.send(match signal {
                // Once this is caught, a write past the file size limit merely fails.
                SIGXFSZ => continue,
                SIGTSTP => Message::Suspend(Reach::Process),
                // crossterm hears this too, but only once its own thread has started.
                SIGWINCH => Message::Event(Event::Repaint),
                SIGCONT => Message::Continued,
                _ => Message::Event(Event::End(Exit::Signal(signal))),
            });
        }
    });
    let on_hang_up = sender.clone();
    thread::spawn(move || {
        if wait_for_hang_up() {
            let _ = on_hang_up.send(Message::Event(Event::End(Exit::HungUp)));
        }
    });
    Ok(())
}

/// Only a session's leader is sent SIGHUP, and crossterm's `read` spins on a closed terminal.
/// A poll that asks for no events still reports the hang-up.
fn wait_for_hang_up() -> bool {
    let terminal = io::stdin();
    let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
    rustix::io::retry_on_intr(|| poll(&mut watched, None)).is_ok()
        && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

/// A job that leads its session has no shell above it to bring it back from Ctrl-Z.
pub(super) fn can_stop(reach: Reach) -> bool {
    reach == Reach::Process
        || process::getsid(None).is_ok_and(|leader| leader != process::getpgrp())
}

/// Returns when the process is continued. It uses SIGSTOP, since SIGTSTP would only come back
/// to our own handler.
pub(super) fn stop(reach: Reach) {
    let _ = match reach {
        Reach::Process => process::kill_process(process::getpid(), Signal::STOP),
        Reach::Job => process::kill_current_process_group(Signal::STOP),
    };
}

pub(super) fn die_of(signal: i32) -> ExitCode {
    let _ = emulate_default_handler(signal);
    // signal-hook does not know them all. This is the status that a shell would report.
    ExitCode::from(128 + signal as u8)
}

/// Raw mode stops a newline from returning the carriage, also for a `tee` that we are piped to.
pub(super) fn keep_newlines() -> io::Result<()> {
    let mut settings = termios::tcgetattr(io::stdin())?;
    settings.output_modes |= OutputModes::OPOST;
    Ok(termios::tcsetattr(io::stdin(), OptionalActions::Now, &settings)?)
}

/// Makes the keypad send digits. An earlier program may have left it in application mode.
pub(super) fn reset_keypad(out: &mut impl Write) -> io::Result<()> {
    out.write_all(b"\x1b>")
}

/// Clicks, motion where the terminal reports it, and both in the form that has no size limit.
pub(super) fn report_mouse(out: &mut impl Write, on: bool) -> io::Result<()> {
    out.write_all(if on {
        b"\x1b[?1000h\x1b[?1003h\x1b[?1006h"
    } else {
        b"\x1b[?1006l\x1b[?1003l\x1b[?1000l"
    })
}
