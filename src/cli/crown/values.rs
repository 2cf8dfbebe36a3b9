//! Reads the values of the card game's arguments: cards, piles, sets, and cards to play.

use crate::crown::{Answer, Card, Group, Set, UnknownName};
use crate::decode::narrow;

/// The most cards in a list, which is far more than any real pile has.
pub const MOST_CARDS: usize = 300;

/// A card to play, and the answers to its questions.
#[derive(Clone, Debug)]
pub struct CardToPlay {
    pub card: Card,
    pub choices: Vec<Answer>,
}

/// The cards to play that one argument lists. clap would take a plain `Vec` for many arguments.
#[derive(Clone, Debug)]
pub struct CardsToPlay {
    pub cards: Vec<CardToPlay>,
}

/// The cards that one argument lists. clap would take a plain `Vec` for many arguments.
#[derive(Clone, Debug)]
pub struct Pile {
    pub cards: Vec<Card>,
}

/// Splits a list at its commas, English or Japanese.
fn items(list: &str) -> Result<Vec<String>, String> {
    let list: String = list.chars().map(narrow).collect();
    let items: Vec<String> = list
        .split([',', '、'])
        .map(str::trim)
        .filter(|item| !item.is_empty())
        .map(String::from)
        .collect();
    if items.len() > MOST_CARDS {
        return Err(format!("more than {MOST_CARDS} cards"));
    }
    Ok(items)
}

pub fn card(name: &str) -> Result<Card, String> {
    name.parse().map_err(|error: UnknownName| {
        format!("there is no card '{name}'; did you mean '{}'?", error.nearest())
    })
}

pub fn pile(list: &str) -> Result<Pile, String> {
    let mut cards = Vec::new();
    for name in items(list)? {
        cards.push(card(&name)?);
    }
    Ok(Pile { cards })
}

pub fn cards_to_play(list: &str) -> Result<CardsToPlay, String> {
    let mut cards = Vec::new();
    for item in items(list)? {
        cards.push(card_to_play(&item)?);
    }
    Ok(CardsToPlay { cards })
}

/// Reads a card and its choices, such as `wishing-well:duke:curse`.
fn card_to_play(item: &str) -> Result<CardToPlay, String> {
    let mut parts = item.split(':');
    let card = card(parts.next().unwrap_or_default())?;
    let choices = parts.map(choice).collect::<Result<_, _>>()?;
    Ok(CardToPlay { card, choices })
}

fn choice(word: &str) -> Result<Answer, String> {
    match word.trim().to_lowercase().as_str() {
        "coins" | "coin" | "コイン" => Ok(Answer::Coins),
        "draw" | "cards" | "引く" => Ok(Answer::Draw),
        "none" | "done" | "なし" => Ok(Answer::Done),
        name => match card(name) {
            Ok(card) => Ok(Answer::Pick(card)),
            Err(error) => Err(format!("{error} A choice is coins, draw, none or a card.")),
        },
    }
}

/// A choice as it is typed.
pub fn choice_name(choice: Answer) -> String {
    match choice {
        Answer::Pick(card) => card.to_string(),
        Answer::Coins => "coins".to_owned(),
        Answer::Draw => "draw".to_owned(),
        _ => "none".to_owned(),
    }
}

/// Reads the name of a set, or a list of cards to make one of.
pub fn set(text: &str) -> Result<Set, String> {
    let names = items(text)?;
    let unknown = match text.parse::<Set>() {
        Ok(set) => return Ok(set),
        Err(unknown) => unknown,
    };
    let names_cards = names.len() > 1 || card(text).is_ok();
    if !names_cards {
        return Err(suggest_set(&unknown));
    }
    let cards = pile(text)?.cards;
    if let Some(card) = cards.iter().find(|card| card.group() != Group::Common) {
        return Err(format!("{card} is not one of the 30 common cards that a set is made of"));
    }
    Set::of(cards.into()).ok_or_else(|| format!("a set has at most {} kinds", Set::KINDS))
}

fn suggest_set(unknown: &UnknownName) -> String {
    let nearest = unknown.nearest();
    let ids: Vec<String> = Set::all().iter().map(Set::to_string).collect();
    let sets = ids.join(", ");
    format!("did you mean '{nearest}'? The sets are {sets}; or name cards, as in bank,library")
}
