//! `sanmoku review`: says where a game was lost.

use std::io::{self, Write};

use serde::Serialize;

use super::records;
use super::status::Status;
use crate::boards::advisor::{Review, Sequence, Verdict};
use crate::boards::{Player, Spot};
use crate::interchange::{Format, ScoreSheet};
use crate::record::Record;
use crate::settings::Naming;
use crate::text::{Msg, ReviewedMove, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Report {
    Words,
    Json,
    /// The record, with the review as its comments and variations.
    Sgf,
}

impl Report {
    pub fn chosen(is_json: bool, is_sgf: bool) -> Self {
        if is_json {
            Self::Json
        } else if is_sgf {
            Self::Sgf
        } else {
            Self::Words
        }
    }
}

/// `record` is the game in the main line of `sheet`.
pub fn run(
    mut sheet: ScoreSheet,
    record: &Record,
    naming: Naming,
    report: Report,
    text: &Text,
) -> io::Result<Status> {
    if record.game.moves().is_empty() {
        return Err(io::Error::other(text.say(Msg::NothingToReview)));
    }
    let review = record.reviewer().finish();
    let report = match report {
        Report::Words => words(record, &review, naming, text),
        Report::Json => serde_json::to_string(&Json::of(record, &review, naming))?,
        Report::Sgf => {
            sheet.annotate(&sheet.main_line(), &text.annotations(record, &review, naming));
            return records::export(&sheet, Format::Sgf, text);
        }
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(Status::Success)
}

/// The turning point comes first, then the other moves that stand out, and then each side's figures.
fn words(record: &Record, review: &Review, naming: Naming, text: &Text) -> String {
    let others = (0..review.verdicts.len()).filter(|&ply| review.turning_point != Some(ply));
    let mut paragraphs = Vec::from_iter(text.clean_sheet(review));
    for ply in review.turning_point.into_iter().chain(others) {
        let reviewed = ReviewedMove { record, review, ply, naming };
        if text.grade(reviewed).is_some() {
            let mut sentences = text.review_in_sentences(reviewed);
            sentences.extend(text.line_in_full(reviewed));
            paragraphs.push(format!("{}. {}", ply + 1, sentences.join("\n    ")));
        }
    }
    let summaries = Player::BOTH.map(|player| text.side_summary(record, review, player));
    paragraphs.push(summaries.join("\n"));
    paragraphs.join("\n\n")
}

#[derive(Serialize)]
struct Json {
    /// A move's number, counted from 1.
    turning_point: Option<usize>,
    accuracy: AccuracyJson,
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct AccuracyJson {
    x: Option<f64>,
    o: Option<f64>,
}

#[derive(Serialize)]
struct MoveJson {
    r#move: String,
    chance: f64,
    proved: bool,
    verdict: Option<&'static str>,
    only_move: bool,
    better: Option<String>,
    line: Vec<String>,
    better_line: Vec<String>,
}

impl Json {
    fn of(record: &Record, review: &Review, naming: Naming) -> Self {
        let accuracy = |player| review.accuracy(player).map(to_two_places);
        let judged = record.game.moves().iter().zip(&review.verdicts);
        Self {
            turning_point: review.turning_point.map(|ply| ply + 1),
            accuracy: AccuracyJson { x: accuracy(Player::X), o: accuracy(Player::O) },
            moves: judged.map(|(&spot, verdict)| MoveJson::of(spot, verdict, naming)).collect(),
        }
    }
}

impl MoveJson {
    fn of(played: Spot, verdict: &Verdict, naming: Naming) -> Self {
        let labels = |sequence: &Sequence| sequence.moves().map(|spot| naming.of(spot)).collect();
        let better = verdict.is_fault().then_some(&verdict.tip);
        let proved = verdict.worth.proved().is_some();
        let chance = to_two_places(verdict.worth.chance());
        Self {
            r#move: naming.of(played),
            // Only a proof is 0 or 1.
            chance: if proved { chance } else { chance.clamp(0.01, 0.99) },
            proved,
            verdict: verdict.grade.map(Into::into),
            only_move: verdict.is_only_move,
            better: better.map(|tip| naming.of(tip.spot)),
            line: labels(&verdict.allowed),
            better_line: better.map_or_else(Vec::new, |tip| labels(&tip.sequence)),
        }
    }
}

fn to_two_places(share: f32) -> f64 {
    (f64::from(share) * 100.0).round() / 100.0
}
