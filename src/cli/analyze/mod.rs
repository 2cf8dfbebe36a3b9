//! `sanmoku analyze`: the coach, for scripts and teachers.

mod json;
mod report;
mod words;

use std::io;
use std::time::Duration;

use json::Json;
use report::Report;

use super::board_flags::{PositionArgs, RulesArgs};
use super::positions;
use super::status::Status;
use crate::boards::Threads;
use crate::text::Text;

pub fn run(
    args: &PositionArgs,
    rules: &RulesArgs,
    lists_all: bool,
    text: &Text,
) -> io::Result<Status> {
    // On one thread, a fixed amount of work gives the same answer every time.
    let usual_threads = if rules.time.is_some() { Threads::EveryCore } else { Threads::ONE };
    let threads = rules.threads.given().unwrap_or(usual_threads);
    let only_lists = rules.time == Some(Duration::ZERO);
    let effort = if only_lists { None } else { Some(rules.effort().on_threads(threads)) };
    positions::answer_each(args, rules.rules(), text, |given| {
        let report = Report::of(given, effort, !args.json);
        if args.json {
            serde_json::to_string(&Json::of(&report)).ok()
        } else if args.reads_stdin() {
            Some(words::line(&report, text))
        } else {
            Some(words::page(&report, text, lists_all))
        }
    })
}
