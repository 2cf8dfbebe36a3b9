//! `sanmoku crown cards`.

use std::io::{self, Write};

use serde::Serialize;

use super::args;
use crate::cli::output::{print_json, usage_error};
use crate::cli::status::Status;
use crate::crown::{Card, Group, Set};
use crate::settings::Language;
use crate::text::{CrownMsg, Text, table};

#[derive(Serialize)]
struct Json {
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

pub fn run(name: &[String], set: Option<Set>, json: bool, text: &Text) -> io::Result<Status> {
    let cards: Vec<Card> = match (name, set) {
        (_, Some(Set::RANDOM)) => Group::Common.cards().into(),
        (_, Some(set)) => set.named_cards().into(),
        ([], _) => Card::all().collect(),
        (words, _) => {
            vec![args::card(&words.join(" ")).unwrap_or_else(|error| usage_error(&error))]
        }
    };
    if json {
        let japanese = Text::new(Language::Ja);
        return print_json(
            &cards.iter().map(|&card| Json::of(card, text, &japanese)).collect::<Vec<_>>(),
        );
    }
    let lines = match cards[..] {
        [card] => vec![
            format!("{} ({card})", text.full_card_name(card)),
            text.card_facts(card),
            text.card_text(card),
        ],
        _ => listing(&cards, text),
    };
    writeln!(io::stdout(), "{}", lines.join("\n"))?;
    Ok(Status::Success)
}

/// A row for each card, with its text beneath.
fn listing(cards: &[Card], text: &Text) -> Vec<String> {
    let row = |&card: &Card| {
        let links = card.links().map_or("-".to_owned(), |links| links.to_string());
        vec![
            text.card(card).to_owned(),
            card.cost().to_string(),
            links,
            card.coins().to_string(),
            card.points().to_string(),
            text.card_types(card),
        ]
    };
    let rows: Vec<_> =
        [text.headings(CrownMsg::CardsHeadings)].into_iter().chain(cards.iter().map(row)).collect();
    let mut rows = table(&rows, 1..5).into_iter();
    let mut lines = Vec::from_iter(rows.next());
    for (row, &card) in rows.zip(cards) {
        lines.push(row);
        lines.extend(
            textwrap::wrap(&text.card_text(card), 76).iter().map(|line| format!("    {line}")),
        );
    }
    lines
}

impl Json {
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
