//! A report as JSON.

use serde::Serialize;

use super::report::{Candidate, Fault, Report};
use crate::boards::{Outcome, Player, Worth};
use crate::settings::Naming;
use crate::text::value_name;

#[derive(Serialize)]
pub struct Json {
    position: String,
    status: &'static str,
    to_move: Option<&'static str>,
    #[serde(flatten)]
    worth: WorthJson,
    best: Option<String>,
    moves: Vec<MoveJson>,
    mistakes: Vec<MistakeJson>,
    slips: Vec<SlipJson>,
    forbidden: Vec<String>,
}

#[derive(Serialize)]
struct WorthJson {
    value: Option<&'static str>,
    plies: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<f32>,
}

#[derive(Serialize)]
struct MoveJson {
    r#move: String,
    #[serde(flatten)]
    worth: WorthJson,
    reason: &'static str,
}

#[derive(Serialize)]
struct MistakeJson {
    number: usize,
    r#move: String,
    threw_away: &'static str,
    better: String,
}

#[derive(Serialize)]
struct SlipJson {
    number: usize,
    r#move: String,
    kind: &'static str,
}

impl Json {
    pub fn of(report: &Report) -> Self {
        let Report { position, naming, analysis, faults } = report;
        let legal_moves = position.legal_moves().into_iter();
        let worth = match position.to_move() {
            Some(_) => WorthJson::of(report.worth()),
            None => WorthJson::GAME_OVER,
        };
        Self {
            position: position.to_string(),
            status: status_name(position.outcome()),
            to_move: position.to_move().map(player_name),
            worth,
            best: analysis.as_ref().map(|analysis| naming.of(analysis.tip.spot)),
            moves: legal_moves.map(|spot| MoveJson::of(report.candidate(spot))).collect(),
            mistakes: faults.iter().filter_map(|fault| MistakeJson::of(fault, *naming)).collect(),
            slips: faults.iter().filter_map(SlipJson::of).collect(),
            forbidden: position.forbidden().into_iter().map(|spot| naming.of(spot)).collect(),
        }
    }
}

impl WorthJson {
    const GAME_OVER: Self = Self { value: None, plies: Some(0), estimate: None };
    const UNKNOWN: Self = Self { value: Some("unknown"), plies: None, estimate: None };

    fn of(worth: Worth) -> Self {
        match worth {
            Worth::Proved { value, plies } => {
                Self { value: Some(value_name(value)), plies, estimate: None }
            }
            Worth::Estimated(share) => {
                let to_two_places = (share * 100.0).round() / 100.0;
                Self { estimate: Some(to_two_places), ..Self::UNKNOWN }
            }
            Worth::Unknown => Self::UNKNOWN,
        }
    }
}

impl MoveJson {
    fn of(Candidate { label, worth, reason }: Candidate) -> Self {
        Self { r#move: label, worth: WorthJson::of(worth), reason: reason.name() }
    }
}

impl MistakeJson {
    /// Only a move that is proved to throw away a win or a draw is listed as a mistake.
    fn of(fault: &Fault, naming: Naming) -> Option<Self> {
        let value = fault.verdict.threw_away()?;
        Some(Self {
            number: fault.number(),
            r#move: fault.label.clone(),
            threw_away: value_name(value),
            better: naming.of(fault.verdict.tip.spot),
        })
    }
}

impl SlipJson {
    fn of(fault: &Fault) -> Option<Self> {
        let slip = fault.verdict.slip?;
        Some(Self { number: fault.number(), r#move: fault.label.clone(), kind: slip.into() })
    }
}

fn status_name(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        None => "ongoing",
        Some(Outcome::Won(Player::X)) => "x-won",
        Some(Outcome::Won(Player::O)) => "o-won",
        Some(Outcome::Drawn) => "drawn",
    }
}

fn player_name(player: Player) -> &'static str {
    match player {
        Player::X => "x",
        Player::O => "o",
    }
}
