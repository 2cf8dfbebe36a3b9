//! Signals, job control, and the modes that only a Unix terminal has.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::mpsc::SyncSender;
use std::thread;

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
    let sender = sender.clone();
    thread::spawn(move || {
        for message in signals.forever().filter_map(message_for) {
            let _ = sender.send(message);
        }
    });
    Ok(())
}

fn message_for(signal: i32) -> Option<Message> {
    match signal {
        // Once this is caught, a write past the file size limit merely fails.
        SIGXFSZ => None,
        SIGTSTP => Some(Message::Suspend(Reach::Process)),
        SIGCONT => Some(Message::Continued),
        SIGWINCH => Some(Event::Repaint.into()),
        _ => Some(Event::End(Exit::Signal(signal)).into()),
    }
}

/// A job that leads its session has no shell above it to bring it back from Ctrl-Z.
pub(super) fn can_stop(reach: Reach) -> bool {
    match reach {
        Reach::Process => true,
        Reach::Job => process::getsid(None).is_ok_and(|leader| leader != process::getpgrp()),
    }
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
    const SIGNAL_STATUS_BASE: u8 = 128;
    let _ = emulate_default_handler(signal);
    // signal-hook does not know them all. This is the status that a shell would report.
    ExitCode::from(SIGNAL_STATUS_BASE + signal as u8)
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

/// Asks for clicks (1000) and motion (1003), both in the form that has no size limit (1006).
pub(super) fn enable_mouse(out: &mut impl Write) -> io::Result<()> {
    out.write_all(b"\x1b[?1000h\x1b[?1003h\x1b[?1006h")
}

pub(super) fn disable_mouse(out: &mut impl Write) -> io::Result<()> {
    out.write_all(b"\x1b[?1006l\x1b[?1003l\x1b[?1000l")
}
