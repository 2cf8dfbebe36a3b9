//! `sanmoku analyze`: the coach, for scripts and teachers.

use std::io;
use std::time::Duration;

use serde::Serialize;

use super::board_flags::{PositionArgs, RulesArgs};
use super::positions::{self, GivenPosition};
use super::status::Status;
use crate::boards::advisor::{Analysis, Effort, Mistake, Reason, Verdict};
use crate::boards::{Outcome, Player, Position, Spot, Worth, advisor};
use crate::record::{Sides, Who};
use crate::settings::{Marks, Naming, Settings};
use crate::text::{self, Msg, Text, value_name};

/// How many moves the page lists on a larger board, unless it is asked for all.
const BEST_FEW: usize = 5;

struct Report<'a> {
    position: &'a Position,
    naming: Naming,
    /// `None` if the game is over, or the moves are only to be listed.
    analysis: Option<Analysis>,
    /// The given moves that are to blame, each with the number of moves before it.
    faults: Vec<(usize, Spot, Verdict)>,
}

pub fn run(
    args: &PositionArgs,
    rules: &RulesArgs,
    lists_all: bool,
    text: &Text,
) -> io::Result<Status> {
    let effort = (rules.time != Some(Duration::ZERO)).then(|| rules.effort());
    positions::answer_each(args, rules.rules(), text, |given| {
        let report = Report::of(given, effort);
        match (args.json, given.is_one_of_many) {
            (true, _) => serde_json::to_string(&report.json()).ok(),
            (false, true) => {
                Some(format!("{}  {}", report.position, report.summary(text).join(" ")))
            }
            (false, false) => Some(report.page(text, lists_all)),
        }
    })
}

#[derive(Serialize)]
struct Json {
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

impl From<Worth> for WorthJson {
    fn from(worth: Worth) -> Self {
        let unknown = Self { value: Some("unknown"), plies: None, estimate: None };
        match worth {
            Worth::Proved { value, plies } => {
                Self { value: Some(value_name(value)), plies, ..unknown }
            }
            Worth::Estimated(share) => {
                Self { estimate: Some((share * 100.0).round() / 100.0), ..unknown }
            }
            Worth::Unknown => unknown,
        }
    }
}

impl<'a> Report<'a> {
    fn of(given: &'a GivenPosition, effort: Option<Effort>) -> Self {
        let position = &given.position;
        // Outside the classic game, a review could take far more than the time allowed.
        let is_reviewed = effort.is_some() && position.rules().is_solved();
        let verdicts = if is_reviewed {
            advisor::review(&given.start, &given.moves, &|| false)
        } else {
            advisor::review_slips(&given.start, &given.moves)
        };
        let judged = (given.start.ply()..)
            .zip(&given.moves)
            .zip(verdicts)
            .map(|((ply, &spot), verdict)| (ply, spot, verdict));
        Self {
            position,
            naming: Settings::default().naming(position.rules()),
            analysis: effort.and_then(|effort| advisor::analyze(position, effort, &|| false)),
            faults: judged.filter(|(.., verdict)| verdict.is_fault()).collect(),
        }
    }

    fn worth(&self) -> Worth {
        self.analysis.as_ref().map_or(Worth::Unknown, Analysis::worth)
    }

    fn moves(&self, spots: Vec<Spot>) -> impl Iterator<Item = (String, Worth, Reason)> {
        spots.into_iter().map(|spot| {
            let worth =
                self.analysis.as_ref().map_or(Worth::Unknown, |analysis| analysis.worth_of(spot));
            (self.naming.of(spot), worth, advisor::reason(self.position, spot).0)
        })
    }

    fn json(&self) -> Json {
        let position = self.position;
        let mistake = |(ply, spot, verdict): &(usize, Spot, Verdict)| {
            let Mistake::ThrewAway(value) = verdict.mistake? else { return None };
            Some(MistakeJson {
                number: ply + 1,
                r#move: self.naming.of(*spot),
                threw_away: value_name(value),
                better: self.naming.of(verdict.tip.spot),
            })
        };
        let slip = |(ply, spot, verdict): &(usize, Spot, Verdict)| {
            Some(SlipJson {
                number: ply + 1,
                r#move: self.naming.of(*spot),
                kind: verdict.slip?.into(),
            })
        };
        Json {
            position: position.to_string(),
            status: match position.outcome() {
                None => "ongoing",
                Some(Outcome::Won(Player::X)) => "x-won",
                Some(Outcome::Won(Player::O)) => "o-won",
                Some(Outcome::Drawn) => "drawn",
            },
            to_move: position.to_move().map(|player| if player == Player::X { "x" } else { "o" }),
            worth: position
                .to_move()
                .map_or(WorthJson { value: None, plies: Some(0), estimate: None }, |_| {
                    self.worth().into()
                }),
            best: self.analysis.as_ref().map(|analysis| self.naming.of(analysis.tip.spot)),
            moves: self
                .moves(position.legal_moves())
                .map(|(label, worth, reason)| MoveJson {
                    r#move: label,
                    worth: worth.into(),
                    reason: reason.name(),
                })
                .collect(),
            mistakes: self.faults.iter().filter_map(mistake).collect(),
            slips: self.faults.iter().filter_map(slip).collect(),
            forbidden: position.forbidden().into_iter().map(|spot| self.naming.of(spot)).collect(),
        }
    }

    /// The result, or the value and the tip.
    fn summary(&self, text: &Text) -> Vec<String> {
        let result = self.position.outcome().map(|outcome| text.result(Sides::TWO_PEOPLE, outcome));
        let value = self.position.to_move().map(|player| text.position_value(player, self.worth()));
        let tip = self.analysis.as_ref().map(|analysis| text.reason(&analysis.tip, self.naming));
        [result, value, tip, text.forbidden_points(self.position, self.naming)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Nine moves read best in their order, and more from the best down.
    fn table(&self, text: &Text, lists_all: bool) -> Vec<String> {
        let mut spots = self.position.legal_moves();
        let count = spots.len();
        if let Some(analysis) =
            self.analysis.as_ref().filter(|_| self.naming.rules.size() != (3, 3))
        {
            let shown = if lists_all || count <= BEST_FEW + 1 { count } else { BEST_FEW };
            spots = analysis.ranked().into_iter().map(|(spot, _)| spot).take(shown).collect();
        }
        let left_out =
            (spots.len() < count).then(|| text.counted(Msg::MoreMoves, count - spots.len()));
        let rows: Vec<_> = self
            .moves(spots)
            .map(|(label, worth, reason)| vec![label, text.worth(worth), text.short_reason(reason)])
            .collect();
        text::table(&rows, 0..0).into_iter().chain(left_out).collect()
    }

    fn page(&self, text: &Text, lists_all: bool) -> String {
        let explain = |(ply, spot, judged): &(usize, Spot, Verdict)| {
            let verdict = text.verdict(
                Who::Person(Player::at_ply(*ply)),
                &self.naming.of(*spot),
                Some(judged),
            );
            let rule = judged.maxim.map(|maxim| format!("\n   {}", text.rule_to_remember(maxim)));
            format!(
                "{}. {verdict} {}{}",
                ply + 1,
                text.reason(&judged.tip, self.naming),
                rule.unwrap_or_default()
            )
        };
        let sections = [
            self.summary(text),
            self.table(text, lists_all),
            self.faults.iter().map(explain).collect(),
        ];
        let sections: Vec<String> = sections
            .iter()
            .filter(|lines| !lines.is_empty())
            .map(|lines| lines.join("\n"))
            .collect();
        let board =
            text::diagram(self.position, |player| Sides::TWO_PEOPLE.mark(player, Marks::Xo));
        format!("{board}\n{}", sections.join("\n\n"))
    }
}
