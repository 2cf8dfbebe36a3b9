//! `sanmoku crown simulate`.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};

use serde::Serialize;

use super::args::SimulateArgs;
use crate::cli::output::{print_json, usage_error};
use crate::cli::preferences::Preferences;
use crate::cli::progress::ProgressLine;
use crate::cli::status::Status;
use crate::crown::simulation::{self, Habits, Plan, TURN_LIMIT, Totals};
use crate::crown::{Bot, Card, Setup, Type};
use crate::text::{CrownMsg, Text, table};

/// The width of the histogram's longest bar.
const LONGEST_BAR: u64 = 50;
/// The most bars in the histogram. If games have more lengths, each bar stands for several.
const MOST_BARS: usize = 20;

/// What is printed, in the shape that it has as JSON.
#[derive(Serialize)]
struct Report {
    games: u64,
    ties: u64,
    unfinished: u64,
    turn_limit: u32,
    bots: Vec<Rate>,
    seats: Vec<Rate>,
    princesses: Vec<Rate>,
    lengths: Vec<Length>,
    habits: Vec<BotHabits>,
}

/// How often a bot, a seat or a princess won.
#[derive(Serialize)]
struct Rate {
    name: String,
    wins: u64,
    games: u64,
    rate: f64,
    /// The low and high ends of the rate's 95% interval.
    interval: [f64; 2],
}

#[derive(Serialize)]
struct BotHabits {
    name: String,
    buys: u64,
    action_buys: u64,
    attack_buys: u64,
    backings: Vec<Backings>,
}

#[derive(Serialize)]
struct Backings {
    princess: Card,
    games: u64,
}

/// How many games took so many rounds.
#[derive(Serialize)]
struct Length {
    rounds: usize,
    games: u64,
}

/// One bar of the histogram.
struct Bar {
    label: String,
    games: u64,
}

pub fn run(
    args: &SimulateArgs,
    seed: u64,
    threads: usize,
    preferences: &Preferences,
) -> io::Result<Status> {
    if let Err(error) = Setup::new(args.bots.len()) {
        usage_error(&format!("--bots: {error}"));
    }
    let plan = Plan {
        bots: args.bots.clone(),
        games: args.games,
        set: args.set,
        setup: args.variants.into(),
        seed,
    };
    let totals = play_with_progress(&plan, threads)?;
    if args.json {
        return print_json(&Report::of(&plan, &totals, String::from));
    }
    let text = preferences.text();
    let report = Report::of(&plan, &totals, |card| text.card(card).to_owned());
    let block = *preferences.bars().last().unwrap_or(&'#');
    writeln!(io::stdout(), "{}", report.page(&text, block))?;
    Ok(Status::Success)
}

fn play_with_progress(plan: &Plan, threads: usize) -> io::Result<Totals> {
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().map_err(io::Error::other)?;
    let progress = ProgressLine::new();
    let played = AtomicU64::new(0);
    let count_game = || {
        let played = played.fetch_add(1, Ordering::Relaxed) + 1;
        progress.update(|| format!("{played}/{}", plan.games));
    };
    Ok(pool.install(|| simulation::run(plan, count_game)))
}

impl Rate {
    fn new(name: String, wins: u64, games: u64) -> Self {
        Self {
            name,
            wins,
            games,
            rate: wins as f64 / games.max(1) as f64,
            interval: simulation::interval(wins, games),
        }
    }

    fn row(&self) -> Vec<String> {
        let [low, high] = self.interval.map(|end| end * 100.0);
        vec![
            self.name.clone(),
            self.wins.to_string(),
            self.games.to_string(),
            format!("{:.1}%", self.rate * 100.0),
            format!("{low:.1}-{high:.1}%"),
        ]
    }
}

impl BotHabits {
    fn of(bot: Bot, habits: &Habits) -> Self {
        let backings = |princess| Backings { princess, games: habits.taken[princess as usize] };
        Self {
            name: bot.to_string(),
            buys: habits.buys(),
            action_buys: habits.of_type(Type::Action),
            attack_buys: habits.of_type(Type::Attack),
            backings: Type::Princess.cards().iter().map(backings).collect(),
        }
    }
}

impl Report {
    /// The rates are shares of the games that were finished.
    fn of(plan: &Plan, totals: &Totals, princess_name: impl Fn(Card) -> String) -> Self {
        let finished = totals.games - totals.unfinished;
        let mut bots = Vec::new();
        let mut seats = Vec::new();
        let mut habits = Vec::new();
        for (index, &bot) in plan.bots.iter().enumerate() {
            let seat_number = index + 1;
            bots.push(Rate::new(bot.to_string(), totals.wins_by_bot[index], finished));
            seats.push(Rate::new(seat_number.to_string(), totals.wins_by_seat[index], finished));
            habits.push(BotHabits::of(bot, &totals.habits[index]));
        }
        Self {
            games: totals.games,
            ties: totals.ties,
            unfinished: totals.unfinished,
            turn_limit: TURN_LIMIT,
            bots,
            seats,
            princesses: princess_rates(totals, princess_name),
            lengths: lengths(totals),
            habits,
        }
    }

    fn page(&self, text: &Text, block: char) -> String {
        let blanks = [
            ("games", self.games.into()),
            ("ties", self.ties.into()),
            ("unfinished", self.unfinished.into()),
            ("limit", self.turn_limit.into()),
        ];
        let summary = text.fill(CrownMsg::Simulated, blanks);
        if self.unfinished == self.games {
            return summary;
        }
        let sections = [
            summary,
            rates_table("bot", &self.bots, text),
            rates_table("seat", &self.seats, text),
            rates_table("princess", &self.princesses, text),
            format!("{}\n{}", text.say(CrownMsg::LengthsHeading), histogram(&self.lengths, block)),
        ];
        sections.join("\n\n")
    }
}

/// The rate of each princess who was ever backed, as a share of the games in which she was.
fn princess_rates(totals: &Totals, name: impl Fn(Card) -> String) -> Vec<Rate> {
    let mut rates = Vec::new();
    for princess in Type::Princess.cards().iter() {
        let games = totals.backed[princess as usize];
        if games > 0 {
            let wins = totals.wins_by_princess[princess as usize];
            rates.push(Rate::new(name(princess), wins, games));
        }
    }
    rates
}

/// The lengths that some game had, the shortest first.
fn lengths(totals: &Totals) -> Vec<Length> {
    let all = totals.lengths.iter().enumerate().map(|(rounds, &games)| Length { rounds, games });
    all.filter(|length| length.games > 0).collect()
}

fn rates_table(by: &'static str, rates: &[Rate], text: &Text) -> String {
    let headings = text.fill(CrownMsg::RatesHeadings, [("by", by.into())]);
    let mut rows = vec![headings.split(", ").map(String::from).collect()];
    rows.extend(rates.iter().map(Rate::row));
    let figure_columns = 1..;
    table(&rows, figure_columns).join("\n")
}

fn histogram(lengths: &[Length], block: char) -> String {
    let bars = bars(lengths);
    let most_games = bars.iter().map(|bar| bar.games).max().unwrap_or(1);
    let mut rows = Vec::new();
    for Bar { label, games } in bars {
        let width = (games * LONGEST_BAR).div_ceil(most_games) as usize;
        rows.push(vec![label, games.to_string(), block.to_string().repeat(width)]);
    }
    let figure_columns = ..2;
    table(&rows, figure_columns).join("\n")
}

/// Gathers the lengths into bars that each span the same number of rounds.
fn bars(lengths: &[Length]) -> Vec<Bar> {
    let (Some(shortest), Some(longest)) = (lengths.first(), lengths.last()) else {
        return Vec::new();
    };
    let span = (longest.rounds - shortest.rounds + 1).div_ceil(MOST_BARS);
    let mut bars = Vec::new();
    for start in (shortest.rounds..=longest.rounds).step_by(span) {
        let end = start + span - 1;
        let label = if span == 1 { start.to_string() } else { format!("{start}-{end}") };
        let inside = lengths.iter().filter(|length| (start..=end).contains(&length.rounds));
        bars.push(Bar { label, games: inside.map(|length| length.games).sum() });
    }
    bars
}
