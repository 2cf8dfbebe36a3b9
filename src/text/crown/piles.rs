//! Words for the cards that each player has, and for those on sale.

use super::CrownMsg;
use super::at_table::sorted;
use crate::app::crown::CardTable;
use crate::crown::{Card, Seat, View};
use crate::record::CrownRecord;
use crate::text::{Row, Text};

impl Text {
    /// Everything that can be inspected, for line mode. The user's own cards come first.
    pub fn piles(&self, table: &CardTable) -> Vec<Row> {
        let view = table.view();
        let mut seats: Vec<Seat> = view.seats().collect();
        seats.rotate_left(table.record.user.index());
        let mut rows = Vec::new();
        for seat in seats {
            rows.extend(self.piles_of_seat(table, seat));
            rows.push(Row::blank());
        }
        rows.extend(self.piles_of_market(view));
        rows
    }

    fn piles_of_seat(&self, table: &CardTable, seat: Seat) -> Vec<Row> {
        let view = table.view();
        let mut rows = vec![Row::Heading(self.player_heading(&table.record, seat))];
        if seat == table.record.user && table.shows_hand() {
            rows.push(self.pile_row("contents", &view.deck_contents()));
        }
        rows.push(self.pile_row("discard", &sorted(view.discard(seat))));

        let face_up: Vec<Card> = view.deck(seat).flatten().collect();
        let mut domain = Vec::from_iter(view.princess(seat));
        domain.extend(sorted(view.domain_cards(seat)));
        let piles = [("face-up", &face_up[..]), ("domain", &domain), ("kept", view.kept(seat))];
        for (pile, cards) in piles {
            if !cards.is_empty() {
                rows.push(self.pile_row(pile, cards));
            }
        }
        rows.extend(self.counters(view, seat).into_iter().map(Row::Plain));
        let owned = self.cards(&Vec::from_iter(view.census(seat).cards()));
        rows.push(Row::Plain(self.fill(CrownMsg::Owns, [("cards", owned.into())])));
        rows
    }

    pub fn player_heading(&self, record: &CrownRecord, seat: Seat) -> String {
        let view = record.view();
        let blanks = [
            ("who", self.seat(record, seat).into()),
            ("points", view.points(seat).into()),
            ("hand", view.hand_size(seat).into()),
            ("deck", view.deck(seat).len().into()),
        ];
        self.fill(CrownMsg::PlayerHeading, blanks)
    }

    /// A seat's debt and extra turns, if it has any.
    pub fn counters(&self, view: View, seat: Seat) -> Vec<String> {
        let counters = [
            (CrownMsg::Debt, view.debt(seat)),
            (CrownMsg::ExtraTurnsLeft, view.twin_counters(seat).into()),
        ];
        counters
            .into_iter()
            .filter(|&(_, count)| count > 0)
            .map(|(msg, count)| self.counted(msg, count))
            .collect()
    }

    /// The game's ten kinds, and the size of the supply.
    pub fn kinds_in_game(&self, view: View) -> String {
        let kinds = self.cards(&Vec::from(view.kinds()));
        self.fill(CrownMsg::Kinds, [("cards", kinds.into()), ("count", view.supply_size().into())])
    }

    pub fn pile_row(&self, pile: &str, cards: &[Card]) -> Row {
        let blanks = [("pile", pile.into()), ("cards", self.cards(cards).into())];
        Row::Plain(self.fill(CrownMsg::PileLine, blanks))
    }

    fn piles_of_market(&self, view: View) -> [Row; 4] {
        let mut on_sale = Vec::new();
        for &(card, count) in view.market() {
            if count > 0 {
                let blanks = [
                    ("card", self.card(card).into()),
                    ("cost", card.cost().into()),
                    ("count", count.into()),
                ];
                on_sale.push(self.fill(CrownMsg::MarketPile, blanks));
            }
        }
        [
            Row::Heading(self.say(CrownMsg::Market)),
            Row::Plain(self.list(&on_sale)),
            Row::Plain(self.counted(CrownMsg::CursesLeft, view.curses_left())),
            Row::Plain(self.kinds_in_game(view)),
        ]
    }
}
