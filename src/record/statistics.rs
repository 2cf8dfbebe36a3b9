//! What the finished games add up to. The field names are those of `stats --json`.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Accuracy, BoardSummary, CrownStatistics, Dated, Finished, Who};
use crate::settings::Choice;
use crate::tictactoe::engine::Level;
use crate::tictactoe::grid::Shape;
use crate::tictactoe::{Player, Rules};

/// The most points that the chart of accuracy has.
const PERIODS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Statistics {
    /// All games against the machine.
    #[serde(flatten)]
    pub total: Results,
    /// The levels that have been played, from the weakest.
    pub levels: Vec<LevelResults>,
    pub boards: Vec<BoardResults>,
    pub winning_streak: Streak,
    pub unbeaten_streak: Streak,
    /// Runs of classic games of nearly equal length, from the oldest.
    pub periods: Vec<Period>,
    pub two_player: TwoPlayer,
    pub crown: CrownStatistics,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Results {
    pub games: usize,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    pub helped: usize,
    #[serde(flatten)]
    pub accuracy: Accuracy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct LevelResults {
    pub level: &'static str,
    #[serde(flatten)]
    pub results: Results,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct BoardResults {
    #[serde(skip)]
    pub rules: Rules,
    board: String,
    line: Option<usize>,
    misere: bool,
    #[serde(flatten)]
    pub results: Results,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Period {
    pub games: usize,
    #[serde(flatten)]
    pub accuracy: Accuracy,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct TwoPlayer {
    pub games: usize,
    pub x_won: usize,
    pub o_won: usize,
    pub drawn: usize,
}

impl Statistics {
    /// The games must run from the oldest to the newest.
    pub fn of(games: &[Dated<Finished>]) -> Self {
        let (mut boards, mut tables) = (Vec::new(), Vec::new());
        for game in games {
            match &game.item {
                Finished::TicTacToe(game) => boards.push(game),
                Finished::Crown(game) => tables.push(game),
            }
        }
        let (people, machine): (Vec<_>, Vec<_>) =
            boards.into_iter().partition(|game| game.record.sides.level().is_none());
        let at_level = |&level: &Level| {
            let is_at_level = |game: &&BoardSummary| game.record.sides.level() == Some(level);
            let games: Vec<_> = machine.iter().copied().filter(is_at_level).collect();
            (!games.is_empty())
                .then(|| LevelResults { level: level.name(), results: results(&games) })
        };
        let mut by_rules = BTreeMap::<Rules, Vec<&BoardSummary>>::new();
        machine
            .iter()
            .for_each(|game| by_rules.entry(game.record.game.rules()).or_default().push(game));
        let on_board = |(&rules, games): (&Rules, &Vec<_>)| BoardResults {
            rules,
            board: rules.to_string(),
            line: rules.shape().map(Shape::line),
            misere: rules.shape().is_some_and(Shape::is_misere),
            results: results(games),
        };
        Self {
            boards: by_rules.iter().map(on_board).collect(),
            total: results(&machine),
            levels: Level::ALL.iter().filter_map(at_level).collect(),
            winning_streak: streak(&machine, |winner| winner == Some(Who::User)),
            unbeaten_streak: streak(&machine, |winner| winner != Some(Who::Machine)),
            periods: periods(by_rules.get(&Rules::CLASSIC).map_or(&[], Vec::as_slice)),
            crown: CrownStatistics::of(&tables),
            two_player: TwoPlayer {
                games: people.len(),
                x_won: count(&people, Some(Who::Person(Player::X))),
                o_won: count(&people, Some(Who::Person(Player::O))),
                drawn: count(&people, None),
            },
        }
    }
}

fn count(games: &[&BoardSummary], won_by: Option<Who>) -> usize {
    games.iter().filter(|game| game.winner() == won_by).count()
}

fn accuracy(games: &[&BoardSummary]) -> Accuracy {
    games.iter().map(|game| game.accuracy).sum()
}

fn results(games: &[&BoardSummary]) -> Results {
    Results {
        games: games.len(),
        won: count(games, Some(Who::User)),
        drawn: count(games, None),
        lost: count(games, Some(Who::Machine)),
        helped: games.iter().filter(|game| game.record.helped).count(),
        accuracy: accuracy(games),
    }
}

fn streak(games: &[&BoardSummary], extends: impl Fn(Option<Who>) -> bool) -> Streak {
    games.iter().fold(Streak::default(), |streak, game| {
        let current = if extends(game.winner()) { streak.current + 1 } else { 0 };
        Streak { current, best: streak.best.max(current) }
    })
}

fn periods(games: &[&BoardSummary]) -> Vec<Period> {
    let periods = games.len().min(PERIODS);
    let start = |period: usize| period * games.len() / periods;
    let runs = (0..periods).map(|period| &games[start(period)..start(period + 1)]);
    runs.map(|run| Period { games: run.len(), accuracy: accuracy(run) }).collect()
}
