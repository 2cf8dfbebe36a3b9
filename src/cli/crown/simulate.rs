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

const LONGEST_BAR: u64 = 50;
const MOST_BARS: usize = 20;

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

#[derive(Serialize)]
struct Rate {
    name: String,
    wins: u64,
    games: u64,
    rate: f64,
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

#[derive(Serialize)]
struct Length {
    rounds: usize,
    games: u64,
}

pub fn run(args: &SimulateArgs, seed: u64, preferences: &Preferences) -> io::Result<Status> {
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
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(args.threads.map_or(0, usize::from))
        .build()
        .map_err(io::Error::other)?;
    let (progress, played) = (ProgressLine::new(), AtomicU64::new(0));
    let count_game = || {
        let played = played.fetch_add(1, Ordering::Relaxed) + 1;
        progress.update(|| format!("{played}/{}", args.games));
    };
    let totals = pool.install(|| simulation::run(&plan, count_game));
    drop(progress);

    let text = preferences.text();
    let report = Report::of(&plan, &totals, |card| {
        if args.json { card.to_string() } else { text.card(card).to_owned() }
    });
    if args.json {
        return print_json(&report);
    }
    let block = *preferences.bars().last().unwrap_or(&'#');
    writeln!(io::stdout(), "{}", report.page(&text, block))?;
    Ok(Status::Success)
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
}

impl Report {
    /// Rates are shares of the games that were finished.
    fn of(plan: &Plan, totals: &Totals, name: impl Fn(Card) -> String) -> Self {
        let finished = totals.games - totals.unfinished;
        let princess = |card| {
            Rate::new(name(card), totals.by_princess[card as usize], totals.backed[card as usize])
        };
        let habits = |(bot, habits): (&Bot, &Habits)| {
            let backings = |princess| Backings { princess, games: habits.taken[princess as usize] };
            BotHabits {
                name: bot.to_string(),
                buys: habits.buys(),
                action_buys: habits.of_type(Type::Action),
                attack_buys: habits.of_type(Type::Attack),
                backings: Type::Princess.cards().iter().map(backings).collect(),
            }
        };
        let lengths =
            totals.lengths.iter().enumerate().map(|(rounds, &games)| Length { rounds, games });
        Self {
            games: totals.games,
            ties: totals.ties,
            unfinished: totals.unfinished,
            turn_limit: TURN_LIMIT,
            bots: plan
                .bots
                .iter()
                .zip(totals.by_bot)
                .map(|(bot, wins)| Rate::new(bot.to_string(), wins, finished))
                .collect(),
            seats: (1..=plan.bots.len())
                .zip(totals.by_seat)
                .map(|(seat, wins)| Rate::new(seat.to_string(), wins, finished))
                .collect(),
            princesses: Type::Princess
                .cards()
                .iter()
                .map(princess)
                .filter(|rate| rate.games > 0)
                .collect(),
            habits: plan.bots.iter().zip(&totals.habits).map(habits).collect(),
            lengths: lengths.filter(|length| length.games > 0).collect(),
        }
    }

    fn page(&self, text: &Text, block: char) -> String {
        let blanks = [
            ("games", self.games.into()),
            ("ties", self.ties.into()),
            ("unfinished", self.unfinished.into()),
            ("limit", self.turn_limit.into()),
        ];
        let mut sections = vec![text.fill(CrownMsg::Simulated, blanks)];
        if self.unfinished == self.games {
            return sections.concat();
        }
        for (by, rates) in
            [("bot", &self.bots), ("seat", &self.seats), ("princess", &self.princesses)]
        {
            let headings = text.fill(CrownMsg::RatesHeadings, [("by", by.into())]);
            let row = |rate: &Rate| {
                let [low, high] = rate.interval.map(|end| end * 100.0);
                vec![
                    rate.name.clone(),
                    rate.wins.to_string(),
                    rate.games.to_string(),
                    format!("{:.1}%", rate.rate * 100.0),
                    format!("{low:.1}-{high:.1}%"),
                ]
            };
            let rows: Vec<_> = [headings.split(", ").map(String::from).collect()]
                .into_iter()
                .chain(rates.iter().map(row))
                .collect();
            sections.push(table(&rows, 1..).join("\n"));
        }
        sections.push(format!(
            "{}\n{}",
            text.say(CrownMsg::LengthsHeading),
            self.histogram(block).join("\n")
        ));
        sections.join("\n\n")
    }

    fn histogram(&self, block: char) -> Vec<String> {
        let (Some(first), Some(last)) = (self.lengths.first(), self.lengths.last()) else {
            return Vec::new();
        };
        let span = (last.rounds - first.rounds + 1).div_ceil(MOST_BARS);
        let bin = |start: usize| {
            let inside =
                self.lengths.iter().filter(|length| (start..start + span).contains(&length.rounds));
            let label =
                if span == 1 { start.to_string() } else { format!("{start}-{}", start + span - 1) };
            (label, inside.map(|length| length.games).sum::<u64>())
        };
        let bins: Vec<_> = (first.rounds..=last.rounds).step_by(span).map(bin).collect();
        let most = bins.iter().map(|bin| bin.1).max().unwrap_or(1);
        let row = |(label, games): (String, u64)| {
            vec![
                label,
                games.to_string(),
                block.to_string().repeat((games * LONGEST_BAR).div_ceil(most) as usize),
            ]
        };
        table(&bins.into_iter().map(row).collect::<Vec<_>>(), ..2)
    }
}
