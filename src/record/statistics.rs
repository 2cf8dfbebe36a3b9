//! What the finished games add up to. The field names are those of `stats --json`.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{
    Accuracy, BoardFields, BoardSummary, CrownStatistics, Dated, Decision, Finished, Rivalry, Who,
};
use crate::boards::advisor::Maxim;
use crate::boards::{Outcome, Player, Rules, Skill};

/// The most points that the chart of accuracy has.
const PERIODS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Statistics {
    /// All games against the machine.
    #[serde(flatten)]
    pub total: Results,
    /// The levels that have been played, the named ones first and each kind from the weakest.
    pub levels: Vec<LevelResults>,
    pub boards: Vec<BoardResults>,
    pub winning_streak: Streak,
    pub unbeaten_streak: Streak,
    /// Runs of classic games of nearly equal length, from the oldest.
    pub periods: Vec<Period>,
    /// The rule most often broken against the machine.
    pub common_mistake: Option<CommonMistake>,
    pub two_player: TwoPlayer,
    /// The games with a friend, across a network or by message.
    pub friends: Results,
    /// The score against each person who has a name, from the one last played.
    pub named_friends: Vec<Rivalry>,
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
    /// The accuracy of the moves that could go wrong, with missed wins and blocks as mistakes too.
    pub decisions: Accuracy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct CommonMistake {
    pub theme: Maxim,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct LevelResults {
    pub level: Skill,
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
    pub levels: Vec<LevelResults>,
    pub unbeaten_streak: Streak,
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

/// The games between two people at this keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct TwoPlayer {
    pub games: usize,
    pub x_won: usize,
    pub o_won: usize,
    pub drawn: usize,
}

/// A finished board game with its decisions, which are worked out only once.
struct Judged<'a> {
    summary: &'a BoardSummary,
    decisions: Vec<Decision>,
}

impl Statistics {
    pub fn on_board(&self, rules: Rules) -> Option<&BoardResults> {
        self.boards.iter().find(|board| board.rules == rules)
    }

    /// Adds up the games, which must run from the oldest to the newest.
    pub fn of(games: &[Dated<Finished>]) -> Self {
        let mut board_games = Vec::new();
        let mut card_games = Vec::new();
        for game in games {
            match &game.item {
                Finished::TicTacToe(summary) => {
                    board_games.push(Judged { summary, decisions: summary.record.decisions() });
                }
                Finished::Crown(summary) => card_games.push(summary),
            }
        }
        let mut against_machine = Vec::new();
        let mut with_friends = Vec::new();
        let mut at_one_keyboard = Vec::new();
        for game in &board_games {
            let sides = game.summary.record.sides;
            if sides.level().is_some() {
                against_machine.push(game);
            } else if sides.has_friend() {
                with_friends.push(game);
            } else {
                at_one_keyboard.push(game);
            }
        }
        let by_rules = group_by_rules(&against_machine);
        let classic = by_rules.get(&Rules::CLASSIC).map(Vec::as_slice).unwrap_or_default();
        Self {
            total: results(&against_machine),
            levels: results_by_level(&against_machine),
            boards: by_rules.iter().map(|(&rules, games)| board_results(rules, games)).collect(),
            winning_streak: streak(&against_machine, |winner| winner == Some(Who::User)),
            unbeaten_streak: unbeaten_streak(&against_machine),
            periods: periods(classic),
            common_mistake: common_mistake(&against_machine),
            two_player: two_player(&at_one_keyboard),
            friends: results(&with_friends),
            named_friends: Rivalry::all(board_games.iter().map(|game| game.summary)),
            crown: CrownStatistics::of(&card_games),
        }
    }
}

fn results(games: &[&Judged]) -> Results {
    let won_by = |winner| games.iter().filter(|game| game.summary.winner() == winner).count();
    let won = won_by(Some(Who::User));
    let drawn = won_by(None);
    Results {
        games: games.len(),
        won,
        drawn,
        lost: games.len() - won - drawn,
        helped: games.iter().filter(|game| game.summary.record.helped).count(),
        accuracy: accuracy_of_moves(games),
        decisions: accuracy_of_decisions(games),
    }
}

fn accuracy_of_moves(games: &[&Judged]) -> Accuracy {
    games.iter().map(|game| game.summary.accuracy).sum()
}

fn accuracy_of_decisions(games: &[&Judged]) -> Accuracy {
    games.iter().map(|game| Accuracy::of(&game.decisions)).sum()
}

fn results_by_level(games: &[&Judged]) -> Vec<LevelResults> {
    let mut groups = BTreeMap::<Skill, Vec<&Judged>>::new();
    for &game in games {
        if let Some(level) = game.summary.record.sides.level() {
            groups.entry(level).or_default().push(game);
        }
    }
    groups.iter().map(|(&level, games)| LevelResults { level, results: results(games) }).collect()
}

fn group_by_rules<'a>(games: &[&'a Judged<'a>]) -> BTreeMap<Rules, Vec<&'a Judged<'a>>> {
    let mut groups = BTreeMap::<Rules, Vec<&Judged>>::new();
    for &game in games {
        groups.entry(game.summary.record.game.rules()).or_default().push(game);
    }
    groups
}

fn board_results(rules: Rules, games: &[&Judged]) -> BoardResults {
    BoardResults {
        rules,
        board: rules.into(),
        results: results(games),
        levels: results_by_level(games),
        unbeaten_streak: unbeaten_streak(games),
    }
}

fn two_player(games: &[&Judged]) -> TwoPlayer {
    let ended_in = |outcome| games.iter().filter(|game| game.summary.outcome == outcome).count();
    TwoPlayer {
        games: games.len(),
        x_won: ended_in(Outcome::Won(Player::X)),
        o_won: ended_in(Outcome::Won(Player::O)),
        drawn: ended_in(Outcome::Drawn),
    }
}

/// The rule that was broken most often. Of those broken equally often, it is the first taught.
fn common_mistake(games: &[&Judged]) -> Option<CommonMistake> {
    let mut counts = BTreeMap::<Maxim, usize>::new();
    for decision in games.iter().flat_map(|game| &game.decisions) {
        if let Some(maxim) = decision.broken {
            *counts.entry(maxim).or_default() += 1;
        }
    }
    // `max_by_key` gives the last of several equals, so the rules are offered in reverse.
    let (theme, count) = counts.into_iter().rev().max_by_key(|&(_, count)| count)?;
    Some(CommonMistake { theme, count })
}

fn unbeaten_streak(games: &[&Judged]) -> Streak {
    streak(games, |winner| winner != Some(Who::Machine))
}

/// `extends` is given each game's winner, and says whether the streak goes on.
fn streak(games: &[&Judged], extends: impl Fn(Option<Who>) -> bool) -> Streak {
    let mut streak = Streak::default();
    for game in games {
        if extends(game.summary.winner()) {
            streak.current += 1;
            streak.best = streak.best.max(streak.current);
        } else {
            streak.current = 0;
        }
    }
    streak
}

fn periods(games: &[&Judged]) -> Vec<Period> {
    let count = games.len().min(PERIODS);
    let start_of = |period: usize| period * games.len() / count;
    let mut periods = Vec::new();
    for period in 0..count {
        let run = &games[start_of(period)..start_of(period + 1)];
        periods.push(Period {
            games: run.len(),
            accuracy: accuracy_of_moves(run),
            decisions: accuracy_of_decisions(run),
        });
    }
    periods
}
