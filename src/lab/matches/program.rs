//! One side of a game: a program that speaks the Gomocup protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::points;
use crate::boards::grid::Rule;
use crate::boards::{Game, Rules, Spot};

/// The milliseconds that a program is given for the whole game, which are as good as no limit.
const TIME_FOR_GAME: u64 = 10_000_000;
/// A program may take this many times as long to start as to move.
const PATIENCE_AT_START: u32 = 10;

#[derive(Clone, Copy)]
pub struct Pace {
    /// The time for a move.
    pub turn: Duration,
    /// The pause before each request.
    pub rest: Duration,
}

pub struct Program {
    child: Child,
    /// The lines that it prints.
    lines: Receiver<String>,
    /// The longest that a move may take: twice the time that it is given, and a second.
    patience: Duration,
    rest: Duration,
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
    /// Runs `command`, and starts a game.
    pub fn start(command: &str, rules: Rules, Pace { turn, rest }: Pace) -> Self {
        let mut words = command.split_whitespace();
        let mut child = Command::new(words.next().unwrap_or_default())
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap_or_else(|error| panic!("{command}: {error}"));
        let lines = read_in_background(child.stdout.take().expect("the output is piped"));
        let patience = 2 * turn + Duration::from_secs(1);
        let mut program =
            Self { child, lines, patience, rest, knows_the_board: false, thoughts: Vec::new() };

        let (width, _) = rules.size();
        program.send(&format!("START {width}"));
        program.wait_for_ok();
        program.send(&format!("INFO timeout_turn {}", turn.as_millis()));
        program.send(&format!("INFO timeout_match {TIME_FOR_GAME}"));
        program.send(&format!("INFO time_left {TIME_FOR_GAME}"));
        program.send(&format!("INFO rule {}", rule_number(rules.rule())));
        program.send("INFO show_detail 1");
        program
    }

    fn wait_for_ok(&self) {
        loop {
            let line = self.lines.recv_timeout(PATIENCE_AT_START * self.patience);
            if line.expect("an answer to START").trim() == "OK" {
                return;
            }
        }
    }

    /// A failure is ignored: a program that has died gives no answer, and loses by that.
    fn send(&mut self, text: &str) {
        let input = self.child.stdin.as_mut().expect("the input is piped");
        let _ = writeln!(input, "{text}");
    }

    /// The program's move, or `None` if it names none in time.
    pub fn choose(&mut self, game: &Game) -> Option<Spot> {
        thread::sleep(self.rest);
        let request = if self.knows_the_board {
            let last_move = *game.moves().last()?;
            format!("TURN {}", points::write(game.rules(), last_move))
        } else {
            board_request(game)
        };
        self.knows_the_board = true;

        let start = Instant::now();
        let mut thought = Thought::default();
        self.send(&request);
        loop {
            let time_left = self.patience.checked_sub(start.elapsed())?;
            let line = self.lines.recv_timeout(time_left).ok()?;
            if let Some(spot) = points::read(game.rules(), &line) {
                thought.seconds = start.elapsed().as_secs_f64();
                self.thoughts.push(thought);
                return Some(spot);
            }
            if let Some(nodes) = figure_after("node", &line) {
                thought.nodes = nodes;
            }
            if let Some(depth) = figure_after("depth", &line) {
                thought.depth = depth;
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A thread passes the lines on, since a channel can be waited on with a time limit.
fn read_in_background(output: ChildStdout) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        for line in BufReader::new(output).lines().map_while(Result::ok) {
            if sender.send(line).is_err() {
                break;
            }
        }
    });
    receiver
}

fn rule_number(rule: Rule) -> u8 {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 4,
    }
}

/// Lists the moves in order, with 1 for those of the side to move and 2 for the opponent's.
fn board_request(game: &Game) -> String {
    let moves = game.moves();
    let mut request = String::from("BOARD\n");
    for (ply, &spot) in moves.iter().enumerate() {
        let is_own = ply % 2 == moves.len() % 2;
        let owner = if is_own { 1 } else { 2 };
        request += &format!("{},{owner}\n", points::write(game.rules(), spot));
    }
    request + "DONE"
}

/// The figure after the word that starts with `name`. Programs write it in several ways, such as
/// `nodes 1500`, `Node 160K` or `Depth 16-24`. Of a range, the first figure is taken.
fn figure_after(name: &str, line: &str) -> Option<f64> {
    let mut words = line.split_whitespace();
    words.find(|word| word.to_lowercase().starts_with(name))?;
    let figure = words.next()?.split('-').next()?;
    figure.replace('K', "e3").replace('M', "e6").parse().ok()
}
