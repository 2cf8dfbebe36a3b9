//! The card game's command line.

use clap::{Subcommand, value_parser};

use crate::boards::Level;
use crate::cli::flags::{ScreenArgs, choice};
use crate::cli::output::usage_error;
use crate::cli::request::GameRequest;
use crate::crown::{Answer, Bot, Card, Group, Seat, Set, Setup, UnknownName};
use crate::decode::narrow;
use crate::record::Company;
use crate::settings::{Choice, CrownLevel, CrownStyle};

/// Far more than any real pile.
const MOST_CARDS: usize = 300;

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
    #[arg(long, value_name = "NAME", default_value = "first-play", value_parser = set)]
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
    fn from(Variants { dukes_only, no_rares, chosen_hands }: Variants) -> Self {
        Self { dukes_only, no_rares, chosen_hands, ..Self::default() }
    }
}

impl CrownArgs {
    /// `earlier` is a level given before the word `crown`.
    pub(in crate::cli) fn request(&self, earlier: Option<Level>) -> GameRequest {
        let convert = |level: Level| {
            CrownLevel::from_name(level.name())
                .unwrap_or_else(|| usage_error("the card game's levels are easy, medium and hard"))
        };
        let level = self.level.or_else(|| earlier.map(convert)).unwrap_or_default();
        let needed = self.people.max(self.seat.unwrap_or(0)).max(2);
        if self.players.is_some_and(|players| players < needed) {
            usage_error(&format!("--people and --seat need --players {needed} or more"));
        }
        let players = self.players.unwrap_or(needed).into();
        let setup = Setup { players, set: self.set, ..self.variants.into() };
        let seat = self.seat.map(|seat| Seat(seat - 1));
        let company = Company { people: self.people.into(), seat, style: self.style };
        GameRequest::Crown { setup, level, company, is_guided: self.tutorial }
    }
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
        #[arg(long, value_name = "NAME", value_parser = set, conflicts_with = "name")]
        set: Option<Set>,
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
    #[arg(value_name = "CARD", value_parser = plays, required_unless_present = "best", num_args = ..=MOST_CARDS)]
    pub cards: Vec<Plays>,

    /// The hand (default: the cards named)
    #[arg(long, value_name = "A,B", value_parser = pile)]
    pub hand: Option<Pile>,

    /// The deck, top first (default: empty)
    #[arg(long, value_name = "A,B", value_parser = pile)]
    pub deck: Option<Pile>,

    /// The discard pile (default: empty)
    #[arg(long, value_name = "A,B", value_parser = pile)]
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
    #[arg(long, value_name = "NAME", value_parser = set)]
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

/// A card to play, and the answers to its questions.
#[derive(Clone, Debug)]
pub struct Play {
    pub card: Card,
    pub choices: Vec<Answer>,
}

// clap would take a plain `Vec` for many values, and these are each parsed from one.
#[derive(Clone, Debug)]
pub struct Plays(pub Vec<Play>);

#[derive(Clone, Debug, Default)]
pub struct Pile(pub Vec<Card>);

fn items(list: &str) -> Result<Vec<String>, String> {
    let list: String = list.chars().map(narrow).collect();
    let items: Vec<String> = list
        .split([',', '、'])
        .map(str::trim)
        .filter(|item| !item.is_empty())
        .map(String::from)
        .collect();
    if items.len() > MOST_CARDS { Err(format!("more than {MOST_CARDS} cards")) } else { Ok(items) }
}

pub fn card(name: &str) -> Result<Card, String> {
    let unknown = |error: UnknownName| {
        format!("there is no card '{name}'; did you mean '{}'?", error.nearest())
    };
    name.parse().map_err(unknown)
}

fn pile(list: &str) -> Result<Pile, String> {
    items(list)?.iter().map(|name| card(name)).collect::<Result<_, _>>().map(Pile)
}

fn plays(list: &str) -> Result<Plays, String> {
    let answer = |word: &str| match &*word.trim().to_lowercase() {
        "coins" | "coin" | "コイン" => Ok(Answer::Coins),
        "draw" | "cards" | "引く" => Ok(Answer::Draw),
        "none" | "done" | "なし" => Ok(Answer::Done),
        name => card(name)
            .map(Answer::Pick)
            .map_err(|error| error + " A choice is coins, draw, none or a card."),
    };
    let play = |item: &String| {
        let mut parts = item.split(':');
        Ok(Play {
            card: card(parts.next().unwrap_or_default())?,
            choices: parts.map(answer).collect::<Result<_, _>>()?,
        })
    };
    items(list)?.iter().map(play).collect::<Result<_, _>>().map(Plays)
}

pub fn set(text: &str) -> Result<Set, String> {
    let names = items(text)?;
    let unknown = match text.parse::<Set>() {
        Ok(set) => return Ok(set),
        Err(unknown) => unknown,
    };
    if names.len() <= 1 && card(text).is_err() {
        let sets: Vec<String> = Set::all().iter().map(Set::to_string).collect();
        let (nearest, sets) = (unknown.nearest(), sets.join(", "));
        return Err(format!(
            "did you mean '{nearest}'? The sets are {sets}; or name cards, as in bank,library"
        ));
    }
    let cards = pile(text)?.0;
    match cards.iter().find(|card| card.group() != Group::Common) {
        Some(card) => {
            Err(format!("{card} is not one of the 30 common cards that a set is made of"))
        }
        None => {
            Set::of(cards.into()).ok_or_else(|| format!("a set has at most {} kinds", Set::KINDS))
        }
    }
}
