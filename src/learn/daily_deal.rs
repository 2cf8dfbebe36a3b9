//! The card game of the day: the same market, deal and opponent for everybody.

use super::Day;
use crate::crown::{Deed, Event, Set, Setup};
use crate::record::{Company, CrownRecord, GameId, History};
use crate::settings::CrownLevel;

/// A day's seed is its date without the dashes. Its market is drawn from all the cards.
pub fn deal(day: Day, id: GameId) -> CrownRecord {
    let seed = day.to_string().replace('-', "").parse().unwrap_or_default();
    let setup = Setup::default().with_set(Set::RANDOM);
    CrownRecord::dealt(id, History::deal_of(seed), setup, Company::default(), CrownLevel::Medium)
}

/// The day whose game this is, if it is any day's.
pub fn day_of(record: &CrownRecord) -> Option<Day> {
    let seed = record.seed_of_deal()?;
    let day =
        format!("{:04}-{:02}-{:02}", seed / 10_000, seed / 100 % 100, seed % 100).parse().ok()?;
    let daily = deal(day, record.id);
    let is_same = daily.game.setup() == record.game.setup()
        && daily.company == record.company
        && daily.level == record.level;
    is_same.then_some(day)
}

/// What the user's turn in a round has done to their points.
#[derive(Clone, Copy)]
enum Round {
    Built,
    Backed,
    Scored,
    Lost,
}

struct Signs {
    /// One for each [`Round`].
    rounds: [&'static str; 4],
    won: &'static str,
    not_won: &'static str,
    helped: &'static str,
}

impl Signs {
    const EMOJI: Self =
        Self {
            rounds: ["⬜", "🟪", "🟩", "🟥"], won: "👑", not_won: "❌", helped: " 💡"
        };
    const ASCII: Self =
        Self { rounds: [".", "P", "+", "-"], won: "crowned", not_won: "x", helped: " ?" };
}

/// The result of a day's game, to paste into a chat: a square for each round, and the points. It
/// names no card.
pub fn picture(record: &CrownRecord, is_ascii: bool) -> Option<String> {
    let ending = record.game.ending()?;
    let day = day_of(record)?;
    let signs = if is_ascii { Signs::ASCII } else { Signs::EMOJI };
    let rounds: String =
        rounds_of(record).into_iter().map(|round| signs.rounds[round as usize]).collect();
    let result = if ending.winner == Some(record.user) { signs.won } else { signs.not_won };
    let view = record.view();
    let rival = view.seats().find(|&seat| seat != record.user)?;
    let points = format!("{}:{}", view.points(record.user), view.points(rival));
    let helped = if record.helped { signs.helped } else { "" };
    Some(format!("sanmoku crown {day}\n{rounds}\n{result} {points}{helped}"))
}

fn rounds_of(record: &CrownRecord) -> Vec<Round> {
    let turns = record.logged_turns();
    let mut rounds = Vec::new();
    for round in turns.chunk_by(|one, next| one.round == next.round) {
        let mut points = 0;
        let mut has_backed = false;
        for act in round.iter().flat_map(|turn| &turn.acts) {
            if let Event::Did(seat, deed, _) = act.event
                && seat == record.user
            {
                points += act.points;
                has_backed |= deed == Deed::Backed;
            }
        }
        rounds.push(match points {
            _ if has_backed => Round::Backed,
            0 => Round::Built,
            1.. => Round::Scored,
            _ => Round::Lost,
        });
    }
    rounds
}
