//! A program on a pseudo-terminal, and the screen that it has drawn.
//!
//! Nothing here sleeps: a test waits for a condition, and only a failure takes long.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::os::fd::{AsFd, OwnedFd};
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};
use tempfile::TempDir;

/// How long a test waits for a condition before it fails.
const PATIENCE: Duration = Duration::from_secs(20);
/// How many bytes are sent at a time, so that neither side blocks with a full buffer.
const PIECE: usize = 512;

pub struct Setup<'a> {
    pub program: &'a str,
    /// The columns and the rows.
    pub size: (u16, u16),
    pub env: &'a [(&'a str, &'a str)],
    /// Without a home, the program gets an empty folder.
    pub home: Option<&'a Path>,
}

impl Default for Setup<'_> {
    fn default() -> Self {
        Self { program: super::BINARY, size: (80, 24), env: &[], home: None }
    }
}

struct Ends {
    ours: Pty,
    /// The child's end stays open here too, so that its modes can be read after it has gone.
    _theirs: OwnedFd,
}

pub struct Terminal {
    /// This is `None` once the terminal has been closed.
    ends: Option<Ends>,
    child: Child,
    parser: vt100::Parser,
    pub output: Vec<u8>,
    pub started: Instant,
    _home: TempDir,
}

impl Terminal {
    /// A game against the naive level, with its first frame drawn.
    pub fn game(arguments: &[&str]) -> Self {
        let arguments = [&["--level", "naive"], arguments].concat();
        let mut terminal = Self::start(&arguments, Setup::default());
        terminal.expect("quit");
        terminal
    }

    pub fn start(arguments: &[&str], setup: Setup) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        let (columns, rows) = setup.size;
        pty.resize(Size::new(rows, columns)).unwrap();
        let home = tempfile::tempdir().unwrap();
        let parser = vt100::Parser::new(nonzero(rows), nonzero(columns), 0);
        let command = Command::new(setup.program)
            .args(arguments)
            .env_clear()
            .envs([("TERM", "xterm-256color"), ("LANG", "C.UTF-8"), ("PATH", "/usr/bin:/bin")])
            .env("HOME", setup.home.unwrap_or(home.path()))
            .envs(setup.env.iter().copied());
        let ends = Ends { ours: pty, _theirs: pts.as_fd().try_clone_to_owned().unwrap() };
        let started = Instant::now();
        let child = command.spawn(pts).unwrap();
        Self { ends: Some(ends), child, parser, output: Vec::new(), started, _home: home }
    }

    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        for (index, piece) in keys.as_ref().chunks(PIECE).enumerate() {
            if index > 0 {
                self.read_until_quiet(Duration::ZERO);
            }
            self.pty().write_all(piece).unwrap();
        }
        self
    }

    /// Clicks the first place where `text` is shown.
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.expect(text).text();
        let (row, line) = screen.lines().enumerate().find(|(_, line)| line.contains(text)).unwrap();
        let (before, _) = line.split_once(text).unwrap();
        // A mouse report counts from 1. It ends in `M` for a press, and in `m` for a release.
        let report = format!("\x1b[<0;{};{}", before.chars().count() + 1, row + 1);
        self.send(format!("{report}M{report}m"))
    }

    /// Waits until `text` is shown.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.until(text, |terminal| terminal.text().contains(text))
    }

    /// What a host tells its friend to join.
    pub fn invitation(&mut self) -> String {
        let text = self.expect("sanmoku join").expect("quit").text();
        text.split_whitespace().find(|word| word.starts_with("127.0.0.1:")).unwrap().to_owned()
    }

    /// Waits until a cell of the 3×3 board has the sign of the last move.
    #[track_caller]
    pub fn expect_mark(&mut self, cell: u8) -> &mut Self {
        let is_marked = |part: &str| part.starts_with(&cell.to_string()) && part.ends_with('•');
        self.until("a mark", |terminal| terminal.text().split(['│', '┃']).any(is_marked))
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !holds(self) {
            assert!(start.elapsed() < PATIENCE, "still waiting for {what:?}:\n{}", self.text());
            self.read(Duration::from_millis(10));
        }
        self
    }

    /// Takes the next output, if any comes in time.
    pub fn read(&mut self, patience: Duration) -> bool {
        let mut watched = Vec::new();
        if let Some(ends) = &self.ends {
            watched.push(PollFd::new(&ends.ours, PollFlags::IN));
        }
        let limit = Timespec::try_from(patience).unwrap();
        let ready = poll(&mut watched, Some(&limit)).unwrap_or(0);
        if ready == 0 {
            return false;
        }
        let mut bytes = [0; 16 * 1024];
        let length = self.pty().read(&mut bytes).unwrap_or(0);
        self.parser.process(&bytes[..length]);
        self.output.extend(&bytes[..length]);
        length > 0
    }

    /// Takes output until none has come for as long as `silence`.
    pub fn read_until_quiet(&mut self, silence: Duration) -> &mut Self {
        loop {
            if !self.read(silence) {
                return self;
            }
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    /// Writes on the screen behind the program's back.
    pub fn scribble(&mut self, bytes: &str) -> &mut Self {
        self.parser.process(bytes.as_bytes());
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.set_size(nonzero(rows), nonzero(columns));
        self.pty().resize(Size::new(rows, columns)).unwrap();
        self
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    pub fn close(&mut self) -> &mut Self {
        self.ends = None;
        self
    }

    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        self.until("the exit", |terminal| terminal.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap()
    }

    pub fn is_raw(&self) -> bool {
        !tcgetattr(self.pty()).unwrap().local_modes.contains(LocalModes::ICANON)
    }

    #[track_caller]
    pub fn expect_restored(&mut self) -> &mut Self {
        self.until("a restored terminal", |terminal| {
            let screen = terminal.screen();
            let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            let has_mode =
                screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste();
            !has_mode && !has_mouse && !terminal.is_raw()
        })
    }

    fn pty(&self) -> &Pty {
        &self.ends.as_ref().expect("the terminal is open").ours
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn nonzero(length: u16) -> NonZeroU16 {
    NonZeroU16::new(length).unwrap()
}
