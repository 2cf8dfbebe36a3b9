//! What the finished games add up to. The field names are those of `stats --json`.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Accuracy, BoardFields, BoardSummary, CrownStatistics, Dated, Decision, Finished, Who};
use crate::boards::advisor::Maxim;
use crate::boards::{Level, Outcome, Player, Rules};
use crate::settings::Choice;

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
    /// The rule most often broken against the machine.
    pub common_mistake: Option<CommonMistake>,
    pub two_player: TwoPlayer,
    /// Across a network, or by message.
    pub friends: Results,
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
    /// The same for the moves that could go wrong, with missed wins and blocks as mistakes too.
    pub decisions: Accuracy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct CommonMistake {
    pub theme: Maxim,
    pub count: usize,
}

struct Judged<'a> {
    summary: &'a BoardSummary,
    decisions: Vec<Decision>,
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
    #[serde(flatten)]
    board: BoardFields,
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
    pub decisions: Accuracy,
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
                Finished::TicTacToe(game) => {
                    boards.push(Judged { summary: game, decisions: game.record.decisions() })
                }
                Finished::Crown(game) => tables.push(game),
            }
        }
        let (people, machine): (Vec<_>, Vec<_>) =
            boards.iter().partition(|game| game.summary.record.sides.level().is_none());
        let (friends, people): (Vec<_>, Vec<&Judged>) =
            people.into_iter().partition(|game: &&Judged| game.summary.record.sides.has_friend());
        let at_level = |&level: &Level| {
            let is_at_level = |game: &&Judged| game.summary.record.sides.level() == Some(level);
            let games: Vec<_> = machine.iter().copied().filter(is_at_level).collect();
            (!games.is_empty())
                .then(|| LevelResults { level: level.name(), results: results(&games) })
        };
        let mut by_rules = BTreeMap::<Rules, Vec<&Judged>>::new();
        machine.iter().for_each(|game| {
            by_rules.entry(game.summary.record.game.rules()).or_default().push(game)
        });
        let on_board = |(&rules, games): (&Rules, &Vec<_>)| BoardResults {
            rules,
            board: rules.into(),
            results: results(games),
        };
        let ended = |outcome| people.iter().filter(|game| game.summary.outcome == outcome).count();
        Self {
            boards: by_rules.iter().map(on_board).collect(),
            total: results(&machine),
            levels: Level::ALL.iter().filter_map(at_level).collect(),
            winning_streak: streak(&machine, |winner| winner == Some(Who::User)),
            unbeaten_streak: streak(&machine, |winner| winner != Some(Who::Machine)),
            periods: periods(by_rules.get(&Rules::CLASSIC).map_or(&[], Vec::as_slice)),
            common_mistake: common_mistake(&machine),
            crown: CrownStatistics::of(&tables),
            friends: results(&friends),
            two_player: TwoPlayer {
                games: people.len(),
                x_won: ended(Outcome::Won(Player::X)),
                o_won: ended(Outcome::Won(Player::O)),
                drawn: ended(Outcome::Drawn),
            },
        }
    }
}

fn count(games: &[&Judged], won_by: Option<Who>) -> usize {
    games.iter().filter(|game| game.summary.winner() == won_by).count()
}

fn accuracy(games: &[&Judged]) -> Accuracy {
    games.iter().map(|game| game.summary.accuracy).sum()
}

fn decisions(games: &[&Judged]) -> Accuracy {
    games.iter().map(|game| Accuracy::of(&game.decisions)).sum()
}

/// Of rules broken equally often, the one that is taught first.
fn common_mistake(games: &[&Judged]) -> Option<CommonMistake> {
    let mut counts = BTreeMap::<Maxim, usize>::new();
    for maxim in
        games.iter().flat_map(|game| &game.decisions).filter_map(|decision| decision.broken)
    {
        *counts.entry(maxim).or_default() += 1;
    }
    let (theme, count) = counts.into_iter().rev().max_by_key(|&(_, count)| count)?;
    Some(CommonMistake { theme, count })
}

fn results(games: &[&Judged]) -> Results {
    Results {
        games: games.len(),
        won: count(games, Some(Who::User)),
        drawn: count(games, None),
        lost: games.len() - count(games, Some(Who::User)) - count(games, None),
        helped: games.iter().filter(|game| game.summary.record.helped).count(),
        accuracy: accuracy(games),
        decisions: decisions(games),
    }
}

fn streak(games: &[&Judged], extends: impl Fn(Option<Who>) -> bool) -> Streak {
    games.iter().fold(Streak::default(), |streak, game| {
        let current = if extends(game.summary.winner()) { streak.current + 1 } else { 0 };
        Streak { current, best: streak.best.max(current) }
    })
}

fn periods(games: &[&Judged]) -> Vec<Period> {
    let periods = games.len().min(PERIODS);
    let start = |period: usize| period * games.len() / periods;
    let runs = (0..periods).map(|period| &games[start(period)..start(period + 1)]);
    runs.map(|run| Period { games: run.len(), accuracy: accuracy(run), decisions: decisions(run) })
        .collect()
}
