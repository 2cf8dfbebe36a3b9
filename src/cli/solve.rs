//! `sanmoku solve`: proves a position's value.

use std::io;
use std::time::Instant;

use serde::Serialize;

use super::board_flags::{PositionArgs, RulesArgs};
use super::positions;
use super::progress::ProgressLine;
use super::status::Status;
use crate::boards::advisor::Solution;
use crate::boards::{Worth, advisor};
use crate::record::Sides;
use crate::settings::Settings;
use crate::text::{Msg, Text, value_name};
use crate::tty::Interruption;

/// What the program needs beside the solver.
const OVERHEAD_MIB: u64 = 6;

#[derive(Serialize)]
struct Json {
    value: &'static str,
    r#move: Option<String>,
    nodes: u64,
    seconds: f64,
}

pub fn run(
    args: &PositionArgs,
    rules: &RulesArgs,
    memory_mib: u64,
    text: &Text,
) -> io::Result<Status> {
    let memory = usize::try_from(memory_mib.saturating_sub(OVERHEAD_MIB).max(1) << 20)
        .unwrap_or(usize::MAX / 2);
    let interruption = Interruption::watch()?;
    let status = positions::answer_each(args, rules.rules(), text, |given| {
        if interruption.has_come() {
            return None;
        }
        let (start, progress) = (Instant::now(), ProgressLine::new());
        let should_stop = || {
            let elapsed = start.elapsed();
            progress.update(|| text.counted(Msg::Solving, elapsed.as_secs()));
            interruption.has_come() || rules.time.is_some_and(|time| elapsed >= time)
        };
        let Solution { value, best, nodes } =
            interruption.hold(|| advisor::solve(&given.position, memory, &should_stop));
        drop(progress);

        let best = best.map(|spot| Settings::default().naming(given.position.rules()).of(spot));
        let seconds = start.elapsed().as_secs_f64();
        if args.json {
            return serde_json::to_string(&Json {
                value: value.map_or("unknown", value_name),
                r#move: best,
                nodes,
                seconds,
            })
            .ok();
        }
        let worth = value.map_or(Worth::Unknown, |value| Worth::Proved { value, plies: None });
        let verdict = match (given.position.outcome(), given.position.to_move()) {
            (Some(outcome), _) => text.result(Sides::TWO_PEOPLE, outcome),
            (_, player) => text.position_value(player?, worth),
        };
        let best = best.map(|label| text.fill(Msg::SolvedMove, [("cell", label.into())]));
        let cost = text.fill(
            Msg::SolvedIn,
            [("nodes", nodes.to_string().into()), ("seconds", format!("{seconds:.3}").into())],
        );
        Some([Some(verdict), best, Some(cost)].into_iter().flatten().collect::<Vec<_>>().join(" "))
    })?;
    Ok(if interruption.has_come() { Status::Interrupted } else { status })
}
