//! `sanmoku crown review`: says which choices cost the most.

use std::io::{self, Write};

use serde::Serialize;

use crate::cli::output::print_json;
use crate::cli::status::Status;
use crate::crown::Answer;
use crate::crown::review::{Mistake, Review};
use crate::line;
use crate::record::{CrownRecord, Finished};
use crate::store::Store;
use crate::text::{CrownMsg, Text};

/// Reviews the finished game with this number, counted back from the last.
pub fn run(number: usize, is_json: bool, text: &Text) -> io::Result<Status> {
    let record = finished_game(number, text);
    let review = record.as_ref().and_then(|record| Review::of(&record.decisions()?, &|| false));
    let (Some(record), Some(review)) = (record, review) else {
        return Err(io::Error::other(text.say(CrownMsg::NoGameToReview)));
    };
    if is_json {
        return print_json(&Json::of(&record, &review, text));
    }
    writeln!(io::stdout(), "{}", text.card_review(&record, &review).join("\n"))?;
    Ok(Status::Success)
}

fn finished_game(number: usize, text: &Text) -> Option<CrownRecord> {
    let history = Store::locate()?.history_unless(&|| false)?;
    line::warn(text, &history.warnings);
    let mut summaries = history.value.into_iter().rev().filter_map(|game| match game.item {
        Finished::Crown(summary) => Some(summary),
        Finished::TicTacToe(_) => None,
    });
    summaries.nth(number - 1)?.record()
}

#[derive(Serialize)]
struct Json {
    /// It is text, since many JSON readers round large numbers.
    seed: Option<String>,
    result: f64,
    chances: Vec<f64>,
    cost: f64,
    luck: f64,
    worst: Vec<MistakeJson>,
}

#[derive(Serialize)]
struct MistakeJson {
    round: u32,
    chose: String,
    better: String,
    cost: f64,
    why: Option<String>,
}

impl Json {
    fn of(record: &CrownRecord, review: &Review, text: &Text) -> Self {
        let of_mistake = |mistake: &Mistake| MistakeJson {
            round: mistake.moment.round,
            chose: in_ids(mistake.chose),
            better: in_ids(mistake.better),
            cost: rounded(mistake.cost),
            why: record.before(mistake).map(|before| text.advice(&before, mistake.better.into())),
        };
        Self {
            seed: record.seed_of_deal().map(|seed| seed.to_string()),
            result: rounded(record.users_share()),
            chances: review.course.iter().map(|moment| rounded(moment.chance)).collect(),
            cost: rounded(review.cost),
            luck: rounded(review.luck),
            worst: review.worst.iter().map(of_mistake).collect(),
        }
    }
}

/// An answer such as `buy large-city`.
fn in_ids(answer: Answer) -> String {
    match answer.card() {
        Some(card) => format!("{} {card}", answer.verb()),
        None => answer.verb().to_owned(),
    }
}

fn rounded(share: f32) -> f64 {
    (f64::from(share) * 1000.0).round() / 1000.0
}
