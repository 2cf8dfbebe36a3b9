//! The card game's command line.

use clap::{Subcommand, value_parser};

use super::values::{self, CardsToPlay, MOST_CARDS, Pile};
use crate::app::crown::DrillKind;
use crate::cli::flags::{ScreenArgs, choice};
use crate::cli::output::usage_error;
use crate::cli::request::GameRequest;
use crate::crown::{Bot, Seat, Set, Setup};
use crate::learn::Day;
use crate::record::Company;
use crate::settings::{Choice, CrownLevel, CrownStyle, LevelChoice};
use crate::store;

/// The flags that would make a daily game another than everybody's.
const NOT_OF_THE_DAY: [&str; 12] = [
    "players",
    "people",
    "seat",
    "set",
    "level",
    "style",
    "dukes_only",
    "no_rares",
    "chosen_hands",
    "tutorial",
    "lesson",
    "puzzle",
];

#[derive(Debug, clap::Args)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
pub struct CrownArgs {
    /// How many play, you included (default: 2, or as many as --people and --seat need)
    #[arg(long, value_name = "2..4", value_parser = value_parser!(u8).range(2..=4))]
    players: Option<u8>,

    /// How many of them are people, who share the keyboard
    #[arg(long, value_name = "1..4", default_value_t = 1, value_parser = value_parser!(u8).range(1..=4))]
    people: u8,

    /// Your seat; 1 has the first turn (default: by lot)
    #[arg(long, value_name = "1..4", value_parser = value_parser!(u8).range(1..=4), conflicts_with = "chosen_hands")]
    seat: Option<u8>,

    /// The market's cards: a recommended set, random, or up to ten kinds such as bank,library
    #[arg(long, value_name = "NAME", default_value = "first-play", value_parser = values::set)]
    set: Set,

    /// easy, medium (the default) or hard
    #[arg(long, value_parser = choice::<CrownLevel>(), ignore_case = true, hide_possible_values = true)]
    level: Option<CrownLevel>,

    /// Bots with a character, in place of a level: rush, engine, attack or mixed
    #[arg(long, value_parser = choice::<CrownStyle>(), ignore_case = true, hide_possible_values = true, conflicts_with = "level")]
    style: Option<CrownStyle>,

    #[command(flatten)]
    variants: Variants,

    /// Learn the game by playing a short guided one
    #[arg(long)]
    tutorial: bool,

    /// Learn to thin your deck, and when to back a princess
    #[arg(long, conflicts_with_all = ["tutorial", "puzzle"])]
    lesson: bool,

    /// Solve chain puzzles: get the most coins out of a hand
    #[arg(long, conflicts_with = "tutorial")]
    puzzle: bool,

    /// The game of the day, the same for everybody
    #[arg(long, conflicts_with_all = NOT_OF_THE_DAY)]
    daily: bool,

    /// The daily game of another day
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = NOT_OF_THE_DAY)]
    date: Option<Day>,

    #[command(flatten)]
    pub screen: ScreenArgs,

    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Variants {
    /// End by judgement as soon as the Dukes run out
    #[arg(long)]
    dukes_only: bool,

    /// Leave out the two rare cards, as the variant for two players does
    #[arg(long)]
    no_rares: bool,

    /// Each chooses an opening hand, and the most Apprentice Maids go first
    #[arg(long)]
    chosen_hands: bool,
}

impl From<Variants> for Setup {
    fn from(variants: Variants) -> Self {
        let Variants { dukes_only, no_rares, chosen_hands } = variants;
        Self { dukes_only, no_rares, chosen_hands, ..Self::default() }
    }
}

impl CrownArgs {
    /// The game that these arguments ask for. `earlier` is a level given before the word `crown`.
    pub(in crate::cli) fn request(&self, earlier: Option<LevelChoice>) -> GameRequest {
        if self.daily || self.date.is_some() {
            return GameRequest::DailyDeal(self.date.unwrap_or_else(store::today));
        }
        if self.lesson || self.puzzle {
            return GameRequest::Drill(if self.lesson {
                DrillKind::Lesson
            } else {
                DrillKind::Chains
            });
        }
        let level = self.level.or_else(|| earlier.map(crown_level)).unwrap_or_default();
        let setup = Setup { players: self.player_count(), set: self.set, ..self.variants.into() };
        let seat = self.seat.map(|number| Seat(number - 1));
        let company = Company { people: self.people.into(), seat, style: self.style };
        GameRequest::Crown { setup, level, company, is_guided: self.tutorial }
    }

    fn player_count(&self) -> usize {
        let fewest = *Setup::PLAYERS.start();
        let people = usize::from(self.people);
        let seat_number = self.seat.map_or(0, usize::from);
        let needed = fewest.max(people).max(seat_number);
        let players = self.players.map_or(needed, usize::from);
        if players < needed {
            usage_error(&format!("--people and --seat need --players {needed} or more"));
        }
        players
    }
}

/// The card game's level of the same name as a board game's.
fn crown_level(level: LevelChoice) -> CrownLevel {
    CrownLevel::from_name(&level.to_string())
        .unwrap_or_else(|| usage_error("the card game's levels are easy, medium and hard"))
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play cards in order and draw their chain
    #[command(
        after_help = "Examples:\n  sanmoku crown chain farm post-horse trading-ship:coins city\n  sanmoku crown chain --best --hand bank,city,city,post-horse,trading-ship"
    )]
    Chain(ChainArgs),
    /// List the cards, or show one
    Cards {
        /// A card's id, or its English or Japanese name
        name: Vec<String>,
        /// List only the cards of a set
        #[arg(long, value_name = "NAME", value_parser = values::set, conflicts_with = "name")]
        set: Option<Set>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Say which choices cost the most in your last game
    Review {
        /// Which of your finished games to take; 1 is the last
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
        game: u32,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Play bots against each other and count the results
    Simulate(SimulateArgs),
}

#[derive(Debug, clap::Args)]
pub struct ChainArgs {
    /// The cards to play. Choices follow a colon: trading-ship:coins, wishing-well:duke:curse
    #[arg(value_name = "CARD", value_parser = values::cards_to_play, required_unless_present = "best", num_args = ..=MOST_CARDS)]
    pub cards: Vec<CardsToPlay>,

    /// The hand (default: the cards named)
    #[arg(long, value_name = "A,B", value_parser = values::pile)]
    pub hand: Option<Pile>,

    /// The deck, top first (default: empty)
    #[arg(long, value_name = "A,B", value_parser = values::pile)]
    pub deck: Option<Pile>,

    /// The discard pile (default: empty)
    #[arg(long, value_name = "A,B", value_parser = values::pile)]
    pub discard: Option<Pile>,

    /// Find the order that guarantees the most coins, from at most 12 cards
    #[arg(long)]
    pub best: bool,

    /// The seed of any shuffle (default 0)
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
pub struct SimulateArgs {
    /// Two to four of random, money, planner, search, rush, engine and attack
    #[arg(long, value_name = "A,B", value_delimiter = ',', default_value = "planner,money", value_parser = choice::<Bot>(), ignore_case = true, hide_possible_values = true)]
    pub bots: Vec<Bot>,

    /// How many games
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..=1_000_000_000_000))]
    pub games: u64,

    /// A recommended set, random, or up to ten kinds (default: all ten in turn)
    #[arg(long, value_name = "NAME", value_parser = values::set)]
    pub set: Option<Set>,

    #[command(flatten)]
    pub variants: Variants,

    /// The same seed gives the same result (default 0)
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// How many threads (default: one for each core)
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,

    /// Print JSON
    #[arg(long)]
    pub json: bool,
}
