//! `sanmoku analyze`: the coach, for scripts and teachers.

use std::io::{self, Write};

use serde::Serialize;

use super::args::AnalyzeArgs;
use super::{Status, complain};
use crate::decode::Lines;
use crate::record::{Seats, Who};
use crate::settings::{KeyLayout, Marks};
use crate::text::{self, Msg, Text, value_name};
use crate::tictactoe::engine::coach::{self, Mistake};
use crate::tictactoe::{Board, Cell, Outcome, Player, engine, notation};

const KEYS: KeyLayout = KeyLayout::Index;
const LONGEST_LINE: usize = 4096;

struct Analysis {
    board: Board,
    /// Those among the moves given.
    mistakes: Vec<Mistake>,
}

pub fn run(args: &AnalyzeArgs, text: &Text) -> io::Result<Status> {
    let mut out = io::stdout().lock();
    let mut status = Status::Success;
    let mut answer = |analysis: Result<Analysis, String>, line: Option<usize>| {
        if analysis.is_err() {
            status = Status::Failure;
        }
        match (analysis, line) {
            (Ok(analysis), _) if args.json => {
                writeln!(out, "{}", serde_json::to_string(&analysis.json())?)
            }
            (Err(error), _) if args.json => {
                writeln!(out, "{}", serde_json::json!({ "error": error }))
            }
            (Ok(analysis), None) => write!(out, "{}", analysis.page(text)),
            (Ok(analysis), Some(_)) => writeln!(out, "{}", analysis.line(text)),
            (Err(error), None) => complain(&error),
            (Err(error), Some(line)) => {
                complain(&text.fill(Msg::AtLine, [("line", line.into()), ("error", error.into())]))
            }
        }
    };
    let moves = args.moves.as_deref().unwrap_or_default();
    if args.position.as_deref() != Some("-") {
        answer(Analysis::of(args.position.as_deref(), moves, text), None)?;
        return Ok(status);
    }
    for (number, line) in (1..).zip(Lines::new(io::stdin().lock(), LONGEST_LINE)) {
        let analysis = match line? {
            Ok(line) if line.trim().is_empty() => continue,
            Ok(line) => Analysis::of(Some(&line), moves, text),
            Err(_) => Err(text.fill(Msg::LineTooLong, [("limit", LONGEST_LINE.into())])),
        };
        answer(analysis, Some(number))?;
    }
    Ok(status)
}

#[derive(Serialize)]
struct Json {
    position: String,
    status: &'static str,
    to_move: Option<&'static str>,
    value: Option<&'static str>,
    plies: usize,
    best: Option<String>,
    moves: Vec<MoveJson>,
    mistakes: Vec<MistakeJson>,
}

#[derive(Serialize)]
struct MoveJson {
    r#move: String,
    value: &'static str,
    plies: usize,
    reason: &'static str,
}

#[derive(Serialize)]
struct MistakeJson {
    number: usize,
    r#move: String,
    threw_away: &'static str,
    better: String,
}

impl Analysis {
    fn of(position: Option<&str>, moves: &str, text: &Text) -> Result<Self, String> {
        let start = position
            .map_or(Ok(Board::new()), str::parse)
            .map_err(|error| text.position_error(error))?;
        let (steps, board) =
            notation::replay(start, moves).map_err(|error| text.move_list_error(error))?;
        let mistakes = steps.into_iter().filter_map(|(before, cell)| coach::mistake(before, cell));
        Ok(Self { board, mistakes: mistakes.collect() })
    }

    fn json(&self) -> Json {
        let (board, score) = (self.board, engine::score(self.board));
        let scored = |(cell, score): (_, engine::Score)| MoveJson {
            reason: coach::reason(board, cell).into(),
            r#move: cell.to_string(),
            value: value_name(score.value()),
            plies: score.plies(),
        };
        let mistake = |mistake: &Mistake| MistakeJson {
            number: mistake.ply + 1,
            r#move: mistake.played.to_string(),
            threw_away: value_name(mistake.better.value),
            better: mistake.better.cell.to_string(),
        };
        Json {
            position: board.to_string(),
            status: match board.outcome() {
                None => "ongoing",
                Some(Outcome::Won(Player::X)) => "x-won",
                Some(Outcome::Won(Player::O)) => "o-won",
                Some(Outcome::Drawn) => "drawn",
            },
            to_move: board.to_move().map(|player| if player == Player::X { "x" } else { "o" }),
            value: board.to_move().map(|_| value_name(score.value())),
            plies: score.plies(),
            best: coach::tip(board).map(|tip| tip.cell.to_string()),
            moves: engine::scored_moves(board).map(scored).collect(),
            mistakes: self.mistakes.iter().map(mistake).collect(),
        }
    }

    /// The result, or the value and the tip.
    fn summary(&self, text: &Text) -> Vec<String> {
        let mut sentences = Vec::from_iter(
            self.board.outcome().map(|outcome| text.result(Seats::TwoPeople, outcome)),
        );
        if let (Some(player), Some(tip)) = (self.board.to_move(), coach::tip(self.board)) {
            let score = text.scored(Msg::Score, engine::score(self.board));
            sentences.push(text.fill(
                Msg::PositionValue,
                [("who", Who::Person(player).into()), ("score", score.into())],
            ));
            sentences.push(text.reason(tip, KEYS));
        }
        sentences
    }

    fn line(&self, text: &Text) -> String {
        format!("{}  {}", self.board, self.summary(text).join(" "))
    }

    fn page(&self, text: &Text) -> String {
        let row = |(cell, score): (Cell, _)| {
            vec![
                cell.to_string(),
                text.scored(Msg::Score, score),
                text.short_reason(coach::reason(self.board, cell)),
            ]
        };
        let rows: Vec<_> = engine::scored_moves(self.board).map(row).collect();
        let explain = |&mistake: &Mistake| {
            let verdict = text.verdict(
                Who::Person(mistake.player()),
                KEYS.key(mistake.played),
                Some(mistake),
            );
            format!("{}. {verdict} {}", mistake.ply + 1, text.reason(mistake.better, KEYS))
        };
        let sections = [
            self.summary(text),
            text::table(&rows, 0..0),
            self.mistakes.iter().map(explain).collect(),
        ];
        let board =
            text::small_board(self.board, |player| Seats::TwoPeople.mark(player, Marks::Xo));
        let sections = sections.iter().filter(|lines| !lines.is_empty());
        sections.fold(board, |page, lines| page + "\n" + &lines.join("\n") + "\n")
    }
}
