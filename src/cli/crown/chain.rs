//! `sanmoku crown chain`.

use std::io::{self, Write};

use serde::Serialize;

use super::args::{ChainArgs, Pile, Play};
use crate::cli::output::{print_json, usage_error};
use crate::cli::preferences::Preferences;
use crate::cli::status::Status;
use crate::crown::best_order::{self, LARGEST_HAND, TooLarge};
use crate::crown::{Answer, Card, Event, Field, Illegal, Node, PlayedCard, Rehearsal, Slot};
use crate::text::{CrownMsg, Text, table};

struct Outcome {
    turn: Rehearsal,
    played: Vec<PlayedCard>,
    /// Each card left, and why. `None` means that the best order has no use for it.
    unplayed: Vec<(Card, Option<Illegal>)>,
}

pub fn run(args: &ChainArgs, seed: u64, preferences: &Preferences) -> io::Result<Status> {
    let plays: Vec<&Play> = args.cards.iter().flat_map(|plays| &plays.0).collect();
    let named = || Pile(plays.iter().map(|play| play.card).collect());
    let hand = args.hand.clone().unwrap_or_else(named).0;
    let [deck, discard] =
        [&args.deck, &args.discard].map(|pile| pile.clone().unwrap_or_default().0);
    let turn = Rehearsal::new(Field::new(&hand, &deck, &discard), seed);
    let outcome = match (args.best, plays.is_empty(), args.hand.is_some()) {
        (false, ..) => in_order(turn, &plays),
        (true, true, false) => usage_error("--best needs a hand: give --hand A,B"),
        (true, false, true) => {
            usage_error("--best chooses the order itself: give the cards or --hand, not both")
        }
        (true, ..) => in_best_order(turn),
    };
    if args.json {
        return print_json(&outcome.json());
    }
    writeln!(
        io::stdout(),
        "{}",
        outcome.page(&preferences.text(), preferences.is_ascii()).join("\n")
    )?;
    Ok(Status::Success)
}

fn in_order(turn: Rehearsal, plays: &[&Play]) -> Outcome {
    let mut outcome = Outcome { turn, played: Vec::new(), unplayed: Vec::new() };
    for &&Play { card, ref choices } in plays {
        match outcome.turn.play_choosing(card, choices) {
            Ok(played) => outcome.played.push(played),
            Err(Illegal::NotOffered) => {
                let words: Vec<String> =
                    choices.iter().map(|&choice| choice_name(choice)).collect();
                usage_error(&format!(
                    "{card} does not offer the choice '{}' at that point",
                    words.join(":")
                ));
            }
            Err(why) => outcome.unplayed.push((card, Some(why))),
        }
    }
    outcome
}

fn in_best_order(mut turn: Rehearsal) -> Outcome {
    let mut left = turn.field().hand().to_vec();
    let played = best_order::play(&mut turn).unwrap_or_else(|error| match error {
        TooLarge::HandSize => {
            usage_error(&format!("--best takes a hand of at most {LARGEST_HAND} cards"))
        }
        TooLarge::States => {
            usage_error("these cards can be played in too many ways to try them all; give fewer")
        }
    });
    for play in &played {
        if let Some(index) = left.iter().position(|&card| card == play.card) {
            left.remove(index);
        }
    }
    let why = |card| turn.check(card).err().filter(|why| !matches!(why, Illegal::NotInHand(_)));
    let unplayed = left.into_iter().map(|card| (card, why(card))).collect();
    Outcome { turn, played, unplayed }
}

/// A choice as it is typed.
fn choice_name(choice: Answer) -> String {
    match choice {
        Answer::Pick(card) => card.to_string(),
        Answer::Coins => "coins".to_owned(),
        Answer::Draw => "draw".to_owned(),
        _ => "none".to_owned(),
    }
}

#[derive(Serialize)]
struct Json<'a> {
    coins: u32,
    links: u32,
    played: &'a [Card],
    unplayed: Vec<Card>,
    hand: &'a [Card],
    deck: Vec<Card>,
    discard: &'a [Card],
    succession: i32,
    choices: Vec<ChoiceJson>,
}

#[derive(Serialize)]
struct ChoiceJson {
    card: Card,
    chose: Vec<String>,
    by_bot: bool,
}

impl Outcome {
    fn json(&self) -> Json<'_> {
        let (chain, field) = (self.turn.chain(), self.turn.field());
        let choice = |played: &PlayedCard| ChoiceJson {
            card: played.card,
            chose: played.choices.iter().map(|&choice| choice_name(choice)).collect(),
            by_bot: played.bot_chose,
        };
        Json {
            coins: chain.coins(),
            links: chain.links(),
            played: chain.played(),
            unplayed: self.unplayed.iter().map(|&(card, _)| card).collect(),
            hand: field.hand(),
            deck: field.deck().collect(),
            discard: field.discard(),
            succession: field.succession(),
            choices: self
                .played
                .iter()
                .filter(|played| !played.choices.is_empty())
                .map(choice)
                .collect(),
        }
    }

    fn page(&self, text: &Text, is_ascii: bool) -> Vec<String> {
        let (chain, field) = (self.turn.chain(), self.turn.field());
        let tree = chain.tree();
        let row = |(index, node): (usize, &Node)| {
            let name = match node.slot {
                Slot::Card(card) => text.card(card).to_owned(),
                Slot::Open => format!("({})", text.say(CrownMsg::OpenLink)),
            };
            let notes = self.played.get(index).map(|played| notes(played, text));
            vec![branches(&tree, index, is_ascii) + &name, notes.unwrap_or_default()]
        };
        let mut lines = table(&tree.iter().enumerate().map(row).collect::<Vec<_>>(), 0..0);
        lines.push(String::new());
        lines.push(text.fill(
            CrownMsg::ChainTotals,
            [("coins", chain.coins().into()), ("links", chain.links().into())],
        ));
        for &(card, why) in &self.unplayed {
            let why = why.map_or_else(|| text.say(CrownMsg::AddsNothing), |why| text.illegal(why));
            lines.push(text.fill(
                CrownMsg::NotPlayed,
                [("card", text.card(card).into()), ("why", why.into())],
            ));
        }
        let deck: Vec<Card> = field.deck().collect();
        for (pile, cards) in [("hand", field.hand()), ("deck", &deck), ("discard", field.discard())]
        {
            lines.push(text.fill(
                CrownMsg::PileLine,
                [("pile", pile.into()), ("cards", text.cards(cards).into())],
            ));
        }
        lines
    }
}

/// The lines to the left of a node.
fn branches(tree: &[Node], index: usize, is_ascii: bool) -> String {
    let [fork, last, through] =
        if is_ascii { ["|-", "`-", "| "] } else { ["├─", "└─", "│ "] };
    let has_later_sibling =
        |at: usize| tree[at + 1..].iter().any(|other| other.parent == tree[at].parent);
    let ancestry = std::iter::successors(Some(index), |&at| tree[at].parent)
        .filter(|&at| tree[at].parent.is_some());
    let piece = |at| match (at == index, has_later_sibling(at)) {
        (true, true) => fork,
        (true, false) => last,
        (false, true) => through,
        (false, false) => "  ",
    };
    ancestry.map(piece).collect::<Vec<_>>().into_iter().rev().collect()
}

/// What a card did.
fn notes(played: &PlayedCard, text: &Text) -> String {
    let tell = |event: &Event| match text.doing(event)? {
        (seat, what) if seat.index() == 0 => Some(what),
        (_, what) => Some(text.by_someone(&text.say(CrownMsg::Opponent), &what)),
    };
    // The first event is the playing of the card itself.
    let mut notes: Vec<String> = played.events.iter().skip(1).filter_map(tell).collect();
    if !played.choices.is_empty() {
        let word = |&choice: &Answer| match choice {
            Answer::Pick(card) => text.card(card).to_owned(),
            other => text.fill(CrownMsg::ChoiceWord, [("choice", choice_name(other).into())]),
        };
        let choices = played.choices.iter().map(word).collect::<Vec<_>>().join(":");
        let who = if played.bot_chose { "bot" } else { "user" };
        notes.insert(
            0,
            text.fill(CrownMsg::Chose, [("who", who.into()), ("choices", choices.into())]),
        );
    }
    text.list(&notes)
}
