//! Words for the card game.

mod at_table;
mod drill;
mod log;
mod msg;
mod pages;
mod piles;
mod review;

pub use log::LogRow;
pub use msg::CrownMsg;

use super::{Text, name};
use crate::crown::{Card, Deed, Event, Illegal, Seat};
use crate::settings::Language;

/// The words, and how many times they apply if that is more than once.
fn times(words: &str, count: usize) -> String {
    if count == 1 { words.to_owned() } else { format!("{words} x{count}") }
}

impl Text {
    pub fn card(&self, card: Card) -> &'static str {
        card.name(self.language == Language::Ja)
    }

    pub fn full_card_name(&self, card: Card) -> &'static str {
        card.full_name(self.language == Language::Ja)
    }

    /// A list of cards, with each run of one kind merged.
    pub fn cards(&self, cards: &[Card]) -> String {
        if cards.is_empty() {
            return self.say(CrownMsg::Empty);
        }
        let runs = cards.chunk_by(|a, b| a == b).map(|run| self.copies(run[0], run.len()));
        self.list(&runs.collect::<Vec<_>>())
    }

    pub fn copies(&self, card: Card, count: usize) -> String {
        times(self.card(card), count)
    }

    pub fn card_text(&self, card: Card) -> String {
        self.fill(CrownMsg::CardText, [("card", card.to_string().into())])
    }

    /// A word or two for a card's effect, if it has one.
    pub fn card_brief(&self, card: Card) -> String {
        self.fill(CrownMsg::CardBrief, [("card", card.to_string().into())])
    }

    pub fn card_types(&self, card: Card) -> String {
        let words = |&kind| self.fill(CrownMsg::CardType, [("type", name(kind))]);
        card.types().iter().map(words).collect::<Vec<_>>().join("/")
    }

    /// The numbers printed on a card, and its types.
    pub fn card_facts(&self, card: Card) -> String {
        let mut facts = vec![self.counted(CrownMsg::CardCost, card.cost())];
        if card.coins() > 0 {
            facts.push(self.counted(CrownMsg::CardCoins, card.coins()));
        }
        if let Some(links) = card.links() {
            facts.push(self.counted(CrownMsg::CardLinks, links));
        }
        if card.points() != 0 {
            facts.push(self.counted(CrownMsg::CardPoints, card.points()));
        }
        facts.push(self.card_types(card));
        self.list(&facts)
    }

    pub fn deed(&self, deed: Deed, card: &str) -> String {
        self.fill(CrownMsg::Deed, [("deed", name(deed)), ("card", card.into())])
    }

    /// Who did something and what it was, if the event is of that kind.
    pub fn doing(&self, event: &Event) -> Option<(Seat, String)> {
        Some(match *event {
            Event::Did(seat, deed, card) => (seat, self.deed(deed, self.card(card))),
            Event::Drew(seat, count) => (seat, self.counted(CrownMsg::Drew, count)),
            Event::Looked(seat, count) => (seat, self.counted(CrownMsg::Looked, count)),
            Event::Gained(seat, coins) => (seat, self.counted(CrownMsg::CardCoins, coins)),
            Event::Shuffled(seat) => (seat, self.say(CrownMsg::Shuffled)),
            Event::ShowedHand(seat, ref cards) => {
                (seat, self.fill(CrownMsg::ShowedHand, [("cards", self.cards(cards).into())]))
            }
            Event::Declared(seat) => (seat, self.say(CrownMsg::Declared)),
            Event::Cancelled(seat) => (seat, self.say(CrownMsg::Cancelled)),
            _ => return None,
        })
    }

    /// The words after a label and a colon, as in `Bot 1: bought City`.
    pub fn labelled(&self, label: &str, words: &str) -> String {
        self.fill(CrownMsg::Labelled, [("label", label.into()), ("words", words.into())])
    }

    pub fn illegal(&self, illegal: Illegal) -> String {
        use Illegal::*;
        let card = match illegal {
            NotInHand(card) | NotPlayable(card) | NotOnSale(card) | NotSuccession(card)
            | NotKeepable(card) | NoRoom(card) | AbilitySpent(card) => self.card(card),
            _ => "",
        };
        let (price, coins) = match illegal {
            TooDear { price, coins } => (price, coins),
            _ => (0, 0),
        };
        let blanks = [
            ("reason", name(illegal)),
            ("card", card.into()),
            ("price", price.into()),
            ("coins", coins.into()),
        ];
        self.fill(CrownMsg::Illegal, blanks)
    }
}
