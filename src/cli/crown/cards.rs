//! `sanmoku crown cards`.

use std::io::{self, Write};
use std::ops::Range;

use serde::Serialize;

use super::values;
use crate::cli::output::{print_json, usage_error};
use crate::cli::status::Status;
use crate::crown::{Card, Group, Set};
use crate::settings::Language;
use crate::text::{CrownMsg, Text, table};

/// The columns of the listing that hold figures: the cost, links, coins and points.
const FIGURE_COLUMNS: Range<usize> = 1..5;
/// The width that a card's text is wrapped to, under its row and before it is indented.
const TEXT_WIDTH: usize = 76;

#[derive(Serialize)]
struct CardJson {
    id: Card,
    name: &'static str,
    japanese_name: &'static str,
    group: &'static str,
    types: Vec<&'static str>,
    cost: u32,
    links: Option<u32>,
    coins: u32,
    points: i32,
    copies: u8,
    text: String,
    japanese_text: String,
}

/// `name` is the words of one card's name. With no name and no set, every card is listed.
pub fn run(name: &[String], set: Option<Set>, json: bool, text: &Text) -> io::Result<Status> {
    let cards = wanted_cards(name, set);
    if json {
        let japanese = Text::new(Language::Ja);
        let entries: Vec<CardJson> =
            cards.iter().map(|&card| CardJson::of(card, text, &japanese)).collect();
        return print_json(&entries);
    }
    let lines = match cards[..] {
        [only] => description(only, text),
        _ => listing(&cards, text),
    };
    writeln!(io::stdout(), "{}", lines.join("\n"))?;
    Ok(Status::Success)
}

fn wanted_cards(name: &[String], set: Option<Set>) -> Vec<Card> {
    match set {
        Some(Set::RANDOM) => Group::Common.cards().into(),
        Some(set) => set.named_cards().into(),
        None if name.is_empty() => Card::all().collect(),
        None => match values::card(&name.join(" ")) {
            Ok(card) => vec![card],
            Err(error) => usage_error(&error),
        },
    }
}

fn description(card: Card, text: &Text) -> Vec<String> {
    let heading = format!("{} ({card})", text.full_card_name(card));
    vec![heading, text.card_facts(card), text.card_text(card)]
}

/// A row for each card, with its text beneath.
fn listing(cards: &[Card], text: &Text) -> Vec<String> {
    let mut rows = vec![text.headings(CrownMsg::CardsHeadings)];
    rows.extend(cards.iter().map(|&card| row(card, text)));
    let mut card_lines = table(&rows, FIGURE_COLUMNS);
    let headings = card_lines.remove(0);

    let mut lines = vec![headings];
    for (card_line, &card) in card_lines.into_iter().zip(cards) {
        lines.push(card_line);
        for line in textwrap::wrap(&text.card_text(card), TEXT_WIDTH) {
            lines.push(format!("    {line}"));
        }
    }
    lines
}

fn row(card: Card, text: &Text) -> Vec<String> {
    let links = card.links().map_or("-".to_owned(), |links| links.to_string());
    vec![
        text.card(card).to_owned(),
        card.cost().to_string(),
        links,
        card.coins().to_string(),
        card.points().to_string(),
        text.card_types(card),
    ]
}

impl CardJson {
    fn of(card: Card, english: &Text, japanese: &Text) -> Self {
        Self {
            id: card,
            name: english.full_card_name(card),
            japanese_name: japanese.full_card_name(card),
            group: card.group().into(),
            types: card.types().iter().map(Into::into).collect(),
            cost: card.cost(),
            links: card.links(),
            coins: card.coins(),
            points: card.points(),
            copies: card.copies(),
            text: english.card_text(card),
            japanese_text: japanese.card_text(card),
        }
    }
}
