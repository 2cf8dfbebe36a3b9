//! `sanmoku solve`: proves a position's value.

use std::io;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::board_flags::{PositionArgs, RulesArgs};
use super::positions;
use super::progress::ProgressLine;
use super::status::Status;
use crate::boards::advisor::Solving;
use crate::boards::{Position, Threads, Value, Worth};
use crate::record::Sides;
use crate::settings::Settings;
use crate::text::{CoachMsg, Msg, Text, value_name};
use crate::tty::Interruption;

const BYTES_PER_MIB: u64 = 1 << 20;
/// The memory that the program needs beside the solver's.
const OVERHEAD_MIB: u64 = 6;

pub fn run(
    args: &PositionArgs,
    rules: &RulesArgs,
    memory_mib: u64,
    text: &Text,
) -> io::Result<Status> {
    let limits = Limits {
        memory: bytes_for_solver(memory_mib),
        time: rules.time,
        threads: rules.threads.given().unwrap_or_default(),
        interruption: Interruption::watch()?,
    };
    let status = positions::answer_each(args, rules.rules(), text, |given| {
        if limits.interruption.has_come() {
            return None;
        }
        let answer = solve(&given.position, &limits, text);
        if args.json {
            return serde_json::to_string(&answer.json()).ok();
        }
        Some(answer.words(&given.position, text))
    })?;
    Ok(if limits.interruption.has_come() { Status::Interrupted } else { status })
}

/// What the solver may use, and what may stop it short of a proof.
struct Limits {
    /// The most bytes that it may use.
    memory: usize,
    time: Option<Duration>,
    threads: Threads,
    interruption: Interruption,
}

fn bytes_for_solver(memory_mib: u64) -> usize {
    let mib = memory_mib.saturating_sub(OVERHEAD_MIB).max(1);
    // A 32-bit system gets no more than half of what it can address.
    usize::try_from(mib * BYTES_PER_MIB).unwrap_or(usize::MAX / 2)
}

fn solve(position: &Position, limits: &Limits, text: &Text) -> Answer {
    let start = Instant::now();
    let progress = ProgressLine::new();
    let should_stop = || {
        let elapsed = start.elapsed();
        progress.update(|| text.counted(Msg::Solving, elapsed.as_secs()));
        limits.interruption.has_come() || limits.time.is_some_and(|time| elapsed >= time)
    };
    let naming = Settings::default().naming(position.rules());
    let mut solving = Solving::new(position, limits.memory, limits.threads, &should_stop);
    let proof = limits.interruption.hold(|| solving.prove());
    let seconds = start.elapsed().as_secs_f64();
    let nodes = solving.nodes();
    let line = proof.map(|proof| limits.interruption.hold(|| solving.line(proof)));
    Answer {
        value: proof.map(|proof| proof.value),
        best: proof.and_then(|proof| proof.best).map(|spot| naming.of(spot)),
        line: line.into_iter().flatten().map(|spot| naming.of(spot)).collect(),
        nodes,
        seconds,
    }
}

struct Answer {
    /// The value for the side to move, unless the solver was stopped first.
    value: Option<Value>,
    /// The label of a move that keeps the value.
    best: Option<String>,
    /// One way for a win or a loss to go.
    line: Vec<String>,
    /// The nodes and the seconds are those of the proof alone.
    nodes: u64,
    seconds: f64,
}

#[derive(Serialize)]
struct Json {
    value: &'static str,
    r#move: Option<String>,
    nodes: u64,
    seconds: f64,
    line: Vec<String>,
}

impl Answer {
    fn json(self) -> Json {
        Json {
            value: self.value.map_or("unknown", value_name),
            r#move: self.best,
            nodes: self.nodes,
            seconds: self.seconds,
            line: self.line,
        }
    }

    fn words(self, position: &Position, text: &Text) -> String {
        let mut sentences = Vec::new();
        if let Some(outcome) = position.outcome() {
            sentences.push(text.result(Sides::TWO_PEOPLE, outcome));
        } else if let Some(player) = position.to_move() {
            sentences.push(text.position_value(player, self.worth()));
        }
        if let Some(label) = self.best {
            sentences.push(text.fill(Msg::SolvedMove, [("cell", label.into())]));
        }
        if self.line.len() > 1 {
            sentences
                .push(text.fill(CoachMsg::SolvedLine, [("moves", self.line.join(" ").into())]));
        }
        let nodes = self.nodes.to_string();
        let seconds = format!("{:.3}", self.seconds);
        let blanks = [("nodes", nodes.into()), ("seconds", seconds.into())];
        sentences.push(text.fill(Msg::SolvedIn, blanks));
        sentences.join(" ")
    }

    fn worth(&self) -> Worth {
        self.value.map_or(Worth::Unknown, Worth::of)
    }
}
