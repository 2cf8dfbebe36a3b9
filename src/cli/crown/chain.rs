//! `sanmoku crown chain`.

use std::io::{self, Write};

use serde::Serialize;

use super::args::ChainArgs;
use super::values::{CardToPlay, Pile, choice_name};
use crate::cli::output::{print_json, usage_error};
use crate::cli::preferences::Preferences;
use crate::cli::status::Status;
use crate::crown::best_order::{self, LARGEST_HAND, TooLarge};
use crate::crown::{Answer, Card, Field, Illegal, Node, PlayedCard, Rehearsal, Seat, Slot};
use crate::text::{CrownMsg, Text, table};

/// The turn once the cards have been played.
struct Outcome {
    turn: Rehearsal,
    played: Vec<PlayedCard>,
    unplayed: Vec<Unplayed>,
}

struct Unplayed {
    card: Card,
    /// Why it could not be played. `None` means that the best order has no use for it.
    why: Option<Illegal>,
}

pub fn run(args: &ChainArgs, seed: u64, preferences: &Preferences) -> io::Result<Status> {
    let plays: Vec<&CardToPlay> = args.cards.iter().flat_map(|list| &list.cards).collect();
    let turn = Rehearsal::new(starting_field(args, &plays), seed);
    let outcome = if args.best {
        require_one_hand(args, &plays);
        in_best_order(turn)
    } else {
        in_order(turn, &plays)
    };
    if args.json {
        return print_json(&outcome.json());
    }
    let lines = outcome.page(&preferences.text(), preferences.is_ascii());
    writeln!(io::stdout(), "{}", lines.join("\n"))?;
    Ok(Status::Success)
}

fn starting_field(args: &ChainArgs, plays: &[&CardToPlay]) -> Field {
    let hand = match &args.hand {
        Some(hand) => hand.cards.clone(),
        None => plays.iter().map(|play| play.card).collect(),
    };
    Field::new(&hand, cards_of(&args.deck), cards_of(&args.discard))
}

fn cards_of(pile: &Option<Pile>) -> &[Card] {
    match pile {
        Some(pile) => &pile.cards,
        None => &[],
    }
}

/// `--best` takes its hand from the cards named or from `--hand`, and so needs exactly one of them.
fn require_one_hand(args: &ChainArgs, plays: &[&CardToPlay]) {
    if plays.is_empty() && args.hand.is_none() {
        usage_error("--best needs a hand: give --hand A,B");
    }
    if !plays.is_empty() && args.hand.is_some() {
        usage_error("--best chooses the order itself: give the cards or --hand, not both");
    }
}

fn in_order(mut turn: Rehearsal, plays: &[&CardToPlay]) -> Outcome {
    let mut played = Vec::new();
    let mut unplayed = Vec::new();
    for play in plays {
        match turn.play_choosing(play.card, &play.choices) {
            Ok(card) => played.push(card),
            Err(Illegal::NotOffered) => {
                let card = play.card;
                let choices = choice_names(&play.choices).join(":");
                usage_error(&format!("{card} does not offer the choice '{choices}' at that point"));
            }
            Err(why) => unplayed.push(Unplayed { card: play.card, why: Some(why) }),
        }
    }
    Outcome { turn, played, unplayed }
}

fn in_best_order(mut turn: Rehearsal) -> Outcome {
    let mut left = turn.field().hand().to_vec();
    let played = match best_order::play(&mut turn) {
        Ok(played) => played,
        Err(TooLarge::HandSize) => {
            usage_error(&format!("--best takes a hand of at most {LARGEST_HAND} cards"))
        }
        Err(TooLarge::States) => {
            usage_error("these cards can be played in too many ways to try them all; give fewer")
        }
    };
    for play in &played {
        if let Some(index) = left.iter().position(|&card| card == play.card) {
            left.remove(index);
        }
    }
    let mut unplayed = Vec::new();
    for card in left {
        let why = match turn.check(card) {
            // A card that has left the hand was discarded or banished by the best order.
            Ok(()) | Err(Illegal::NotInHand(_)) => None,
            Err(why) => Some(why),
        };
        unplayed.push(Unplayed { card, why });
    }
    Outcome { turn, played, unplayed }
}

fn choice_names(choices: &[Answer]) -> Vec<String> {
    choices.iter().copied().map(choice_name).collect()
}

#[derive(Serialize)]
struct OutcomeJson<'a> {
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

impl ChoiceJson {
    fn of(played: &PlayedCard) -> Self {
        Self { card: played.card, chose: choice_names(&played.choices), by_bot: played.bot_chose }
    }
}

impl Outcome {
    fn json(&self) -> OutcomeJson<'_> {
        let chain = self.turn.chain();
        let field = self.turn.field();
        let with_choices = self.played.iter().filter(|played| !played.choices.is_empty());
        OutcomeJson {
            coins: chain.coins(),
            links: chain.links(),
            played: chain.played(),
            unplayed: self.unplayed.iter().map(|unplayed| unplayed.card).collect(),
            hand: field.hand(),
            deck: field.deck().collect(),
            discard: field.discard(),
            succession: field.succession(),
            choices: with_choices.map(ChoiceJson::of).collect(),
        }
    }

    fn page(&self, text: &Text, is_ascii: bool) -> Vec<String> {
        let glyphs = if is_ascii { &ASCII_GLYPHS } else { &BOX_GLYPHS };
        let mut lines = self.tree_lines(text, glyphs);
        lines.push(String::new());

        let chain = self.turn.chain();
        let totals = [("coins", chain.coins().into()), ("links", chain.links().into())];
        lines.push(text.fill(CrownMsg::ChainTotals, totals));
        lines.extend(self.unplayed.iter().map(|unplayed| unplayed.line(text)));

        let field = self.turn.field();
        let deck: Vec<Card> = field.deck().collect();
        lines.push(pile_line("hand", field.hand(), text));
        lines.push(pile_line("deck", &deck, text));
        lines.push(pile_line("discard", field.discard(), text));
        lines
    }

    /// The chain as a tree, with what each card did beside it.
    fn tree_lines(&self, text: &Text, glyphs: &TreeGlyphs) -> Vec<String> {
        let tree = self.turn.chain().tree();
        let mut rows = Vec::new();
        for (index, node) in tree.iter().enumerate() {
            let name = match node.slot {
                Slot::Card(card) => text.card(card).to_owned(),
                Slot::Open => format!("({})", text.say(CrownMsg::OpenLink)),
            };
            let notes = self.played.get(index).map(|played| notes(played, text));
            rows.push(vec![branches(&tree, index, glyphs) + &name, notes.unwrap_or_default()]);
        }
        let no_figure_columns = 0..0;
        table(&rows, no_figure_columns)
    }
}

impl Unplayed {
    fn line(&self, text: &Text) -> String {
        let why = match self.why {
            Some(why) => text.illegal(why),
            None => text.say(CrownMsg::AddsNothing),
        };
        text.fill(CrownMsg::NotPlayed, [("card", text.card(self.card).into()), ("why", why.into())])
    }
}

fn pile_line(pile: &'static str, cards: &[Card], text: &Text) -> String {
    text.fill(CrownMsg::PileLine, [("pile", pile.into()), ("cards", text.cards(cards).into())])
}

/// The pieces that a tree is drawn with.
struct TreeGlyphs {
    /// The branch to a node that has a later sibling.
    fork: &'static str,
    /// The branch to the last of some siblings.
    last: &'static str,
    /// The line that runs past a node, to a later sibling of its ancestor.
    through: &'static str,
}

const BOX_GLYPHS: TreeGlyphs = TreeGlyphs { fork: "├─", last: "└─", through: "│ " };
const ASCII_GLYPHS: TreeGlyphs = TreeGlyphs { fork: "|-", last: "`-", through: "| " };

/// The lines to the left of a node.
fn branches(tree: &[Node], index: usize, glyphs: &TreeGlyphs) -> String {
    let mut lines = String::new();
    let mut at = index;
    while let Some(parent) = tree[at].parent {
        let has_later_sibling = tree[at + 1..].iter().any(|other| other.parent == Some(parent));
        let piece = if at == index {
            if has_later_sibling { glyphs.fork } else { glyphs.last }
        } else if has_later_sibling {
            glyphs.through
        } else {
            "  "
        };
        lines.insert_str(0, piece);
        at = parent;
    }
    lines
}

/// What a card did.
fn notes(played: &PlayedCard, text: &Text) -> String {
    let mut notes = Vec::new();
    if !played.choices.is_empty() {
        notes.push(choices_note(played, text));
    }
    // The first event is the playing of the card itself.
    for event in played.events.iter().skip(1) {
        let Some((seat, what)) = text.doing(event) else { continue };
        if seat == Seat(0) {
            notes.push(what);
        } else {
            notes.push(text.labelled(&text.say(CrownMsg::Opponent), &what));
        }
    }
    text.list(&notes)
}

/// What was chosen for a card, and by whom.
fn choices_note(played: &PlayedCard, text: &Text) -> String {
    let words: Vec<String> =
        played.choices.iter().map(|&choice| choice_word(choice, text)).collect();
    let who = if played.bot_chose { "bot" } else { "user" };
    text.fill(CrownMsg::Chose, [("who", who.into()), ("choices", words.join(":").into())])
}

fn choice_word(choice: Answer, text: &Text) -> String {
    match choice {
        Answer::Pick(card) => text.card(card).to_owned(),
        other => text.fill(CrownMsg::ChoiceWord, [("choice", choice_name(other).into())]),
    }
}
