//! A report in words: a line for each position of a stream, or a page for a single one.

use super::report::{Candidate, Fault, Report};
use crate::boards::{Player, Spot};
use crate::record::{Sides, Who};
use crate::settings::{Marks, Naming};
use crate::text::{self, Msg, Text};

/// How many moves the page lists on a larger board, unless it is asked for all.
const BEST_FEW: usize = 5;

pub fn line(report: &Report, text: &Text) -> String {
    format!("{}  {}", report.position, summary(report, text).join(" "))
}

pub fn page(report: &Report, text: &Text, lists_all: bool) -> String {
    let board = text::diagram(report.position, |player| Sides::TWO_PEOPLE.mark(player, Marks::Xo));
    let faults = report.faults.iter().map(|fault| explain(fault, report.naming, text)).collect();
    let mut sections = Vec::new();
    for lines in [summary(report, text), table(report, text, lists_all), faults] {
        if !lines.is_empty() {
            sections.push(lines.join("\n"));
        }
    }
    format!("{board}\n{}", sections.join("\n\n"))
}

/// The result, or the value and the tip.
fn summary(report: &Report, text: &Text) -> Vec<String> {
    let position = report.position;
    let mut sentences = Vec::new();
    if let Some(outcome) = position.outcome() {
        sentences.push(text.result(Sides::TWO_PEOPLE, outcome));
    }
    if let Some(player) = position.to_move() {
        sentences.push(text.position_value(player, report.worth()));
    }
    if let Some(analysis) = &report.analysis {
        sentences.push(text.reason(&analysis.tip, report.naming));
    }
    if let Some(forbidden) = text.forbidden_points(position, report.naming) {
        sentences.push(forbidden);
    }
    sentences
}

fn table(report: &Report, text: &Text, lists_all: bool) -> Vec<String> {
    let listed = listed_moves(report, lists_all);
    let mut rows = Vec::new();
    for &spot in &listed {
        let Candidate { label, worth, reason } = report.candidate(spot);
        rows.push(vec![label, text.worth(worth), text.short_reason(reason)]);
    }
    let no_columns_of_figures = 0..0;
    let mut lines = text::table(&rows, no_columns_of_figures);
    let left_out = report.position.legal_moves().len().saturating_sub(listed.len());
    if left_out > 0 {
        lines.push(text.counted(Msg::MoreMoves, left_out));
    }
    lines
}

/// Nine moves read best in their order, and more from the best down.
fn listed_moves(report: &Report, lists_all: bool) -> Vec<Spot> {
    let legal = report.position.legal_moves();
    let Some(analysis) = &report.analysis else { return legal };
    if report.position.rules().is_three_by_three() {
        return legal;
    }
    // To say that one move is left out would take as much room as to list it.
    let count = if lists_all || legal.len() <= BEST_FEW + 1 { legal.len() } else { BEST_FEW };
    analysis.ranked().into_iter().map(|(spot, _)| spot).take(count).collect()
}

fn explain(fault: &Fault, naming: Naming, text: &Text) -> String {
    let who = Who::Person(Player::at_ply(fault.ply));
    let blame = text.verdict(who, &fault.label, Some(&fault.verdict));
    let better = text.reason(&fault.verdict.tip, naming);
    let mut words = format!("{}. {blame} {better}", fault.number());
    if let Some(maxim) = fault.verdict.maxim {
        words += &format!("\n   {}", text.rule_to_remember(maxim));
    }
    words
}
