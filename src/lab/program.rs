//! One side of a game: a program that speaks the Gomocup protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use crate::boards::grid::Rule;
use crate::boards::{Game, Rules, Spot};
use crate::lab::openings::{point_of, spot_at};

/// Some engines drop a command that comes right after their own move.
const REST: Duration = Duration::from_millis(20);

pub struct Program {
    child: Child,
    lines: Receiver<String>,
    patience: Duration,
    knows_the_board: bool,
    pub thoughts: Vec<Thought>,
}

/// What one move took, and what the program's `MESSAGE` lines said of it.
#[derive(Clone, Copy, Default)]
pub struct Thought {
    pub seconds: f64,
    pub nodes: f64,
    pub depth: f64,
}

impl Program {
    pub fn start(command: &str, rules: Rules, milliseconds: u64) -> Self {
        let mut words = command.split_whitespace();
        let mut child = Command::new(words.next().unwrap_or_default())
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap_or_else(|error| panic!("{command}: {error}"));
        let ((sender, lines), output) =
            (mpsc::channel(), BufReader::new(child.stdout.take().unwrap()));
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let patience = Duration::from_millis(2 * milliseconds + 1000);
        let mut program =
            Self { child, lines, patience, knows_the_board: false, thoughts: Vec::new() };
        program.send(&format!("START {}", rules.size().0));
        while program.lines.recv_timeout(10 * patience).expect("an answer to START").trim() != "OK"
        {
        }
        let rule = match rules.rule() {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
        };
        let settings = [
            ("timeout_turn", milliseconds),
            ("timeout_match", 10_000_000),
            ("time_left", 10_000_000),
            ("rule", rule),
            ("show_detail", 1),
        ];
        settings.into_iter().for_each(|(key, value)| program.send(&format!("INFO {key} {value}")));
        program
    }

    /// A program that has died gives no answer, and loses by that.
    fn send(&mut self, text: &str) {
        let _ = writeln!(self.child.stdin.as_mut().unwrap(), "{text}");
    }

    /// `None` if it takes over twice its time and a second.
    pub fn choose(&mut self, game: &Game) -> Option<Spot> {
        thread::sleep(REST);
        let (rules, moves) = (game.rules(), game.moves());
        let stone =
            |(ply, &spot)| format!("{},{}\n", point_of(rules, spot), 1 + (moves.len() - ply) % 2);
        let request = match std::mem::replace(&mut self.knows_the_board, true) {
            true => format!("TURN {}", point_of(rules, *moves.last()?)),
            false => {
                format!("BOARD\n{}DONE", String::from_iter(moves.iter().enumerate().map(stone)))
            }
        };
        let (start, mut thought) = (Instant::now(), Thought::default());
        self.send(&request);
        loop {
            let line = self.lines.recv_timeout(self.patience.checked_sub(start.elapsed())?).ok()?;
            if let Some(spot) = spot_at(rules, &line) {
                self.thoughts.push(Thought { seconds: start.elapsed().as_secs_f64(), ..thought });
                return Some(spot);
            }
            thought.nodes = figure_after("node", &line).unwrap_or(thought.nodes);
            thought.depth = figure_after("depth", &line).unwrap_or(thought.depth);
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// As in `nodes 1500`, `Node 160K` or `Depth 16-24`.
fn figure_after(name: &str, line: &str) -> Option<f64> {
    let word =
        line.split_whitespace().skip_while(|word| !word.to_lowercase().starts_with(name)).nth(1)?;
    word.split('-').next()?.replace('K', "e3").replace('M', "e6").parse().ok()
}
