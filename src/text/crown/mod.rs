//! Words for the card game.

mod at_table;
mod log;
mod msg;
mod pages;

pub use msg::CrownMsg;

use super::{Text, name};
use crate::crown::{Card, Deed, Event, Illegal, Seat};
use crate::settings::Language;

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
        if count == 1 {
            self.card(card).to_owned()
        } else {
            format!("{} x{count}", self.card(card))
        }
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

    fn numbers(&self, card: Card) -> Vec<String> {
        let mut numbers = vec![self.counted(CrownMsg::CardCost, card.cost())];
        numbers.extend((card.coins() > 0).then(|| self.counted(CrownMsg::CardCoins, card.coins())));
        numbers.extend(card.links().map(|links| self.counted(CrownMsg::CardLinks, links)));
        numbers.extend(
            (card.points() != 0).then(|| self.counted(CrownMsg::CardPoints, card.points())),
        );
        numbers
    }

    /// The numbers printed on a card, and its types.
    pub fn card_facts(&self, card: Card) -> String {
        self.list(&[self.numbers(card), vec![self.card_types(card)]].concat())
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

    pub fn by_someone(&self, who: &str, what: &str) -> String {
        self.fill(CrownMsg::BySomeone, [("who", who.into()), ("what", what.into())])
    }

    pub fn illegal(&self, illegal: Illegal) -> String {
        use Illegal::*;
        let card = match illegal {
            NotInHand(card) | NotPlayable(card) | NotOnSale(card) | NotSuccession(card)
            | NotKeepable(card) | NoRoom(card) | AbilitySpent(card) => self.card(card),
            _ => "",
        };
        let (price, coins) =
            if let TooDear { price, coins } = illegal { (price, coins) } else { (0, 0) };
        let reason = <&str>::from(illegal);
        self.fill(
            CrownMsg::Illegal,
            [
                ("reason", reason.into()),
                ("card", card.into()),
                ("price", price.into()),
                ("coins", coins.into()),
            ],
        )
    }
}
