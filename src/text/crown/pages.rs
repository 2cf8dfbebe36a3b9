//! The card game's pages, for the screen and for line mode alike.

use std::cmp::Reverse;

use super::CrownMsg;
use super::at_table::sorted;
use crate::app::crown::CardTable;
use crate::crown::{Card, CardSet, Seat, View};
use crate::record::{CrownRecord, CrownResults, CrownStatistics};
use crate::text::page::fitted_table;
use crate::text::{Msg, Row, Text, table};

impl Text {
    /// The rules, then the cards: first those on the table, and then the rest.
    pub fn crown_help(&self, view: View) -> Vec<Row> {
        let paragraph = |line: &str| match line.strip_prefix("= ") {
            Some(heading) => vec![Row::blank(), Row::Heading(heading.to_owned())],
            None => vec![Row::Plain(line.to_owned())],
        };
        let mut rows: Vec<Row> =
            self.say(CrownMsg::Rules).lines().flat_map(paragraph).skip(1).collect();
        let owned = view.seats().flat_map(|seat| view.census(seat).kinds().iter());
        let in_sight: CardSet = view
            .market()
            .iter()
            .map(|pile| pile.0)
            .chain(owned)
            .chain(view.kinds().iter())
            .chain(view.free_princesses().iter())
            .collect();
        for (heading, cards) in [
            (CrownMsg::CardsInPlay, in_sight),
            (CrownMsg::OtherCards, CardSet::from_iter(Card::all()) - in_sight),
        ] {
            rows.extend([Row::blank(), Row::Heading(self.say(heading))]);
            rows.extend(cards.iter().map(|card| self.card_entry(card)));
        }
        rows
    }

    pub fn card_entry(&self, card: Card) -> Row {
        Row::Term {
            term: self.card(card).to_owned(),
            facts: self.card_facts(card),
            meaning: self.card_text(card),
        }
    }

    /// Everything that can be inspected, the user's own cards first.
    pub fn piles(&self, table: &CardTable) -> Vec<Row> {
        let (record, view) = (&table.record, table.view());
        let line = |pile: &str, cards: &[Card]| {
            Row::Plain(self.fill(
                CrownMsg::PileLine,
                [("pile", pile.into()), ("cards", self.cards(cards).into())],
            ))
        };
        let mut seats: Vec<Seat> = view.seats().collect();
        seats.rotate_left(record.user.index());
        let mut rows = Vec::new();
        for seat in seats {
            let blanks = [
                ("who", self.seat(record, seat).into()),
                ("points", view.points(seat).into()),
                ("hand", view.hand_size(seat).into()),
                ("deck", view.deck(seat).len().into()),
            ];
            rows.push(Row::Heading(self.fill(CrownMsg::PlayerHeading, blanks)));
            if seat == record.user && table.shows_hand() {
                rows.push(line("contents", &view.deck_contents()));
            }
            let domain: Vec<Card> =
                view.princess(seat).into_iter().chain(sorted(view.domain_cards(seat))).collect();
            let face_up: Vec<Card> = view.deck(seat).flatten().collect();
            rows.push(line("discard", &sorted(view.discard(seat))));
            for (pile, cards) in
                [("face-up", &face_up[..]), ("domain", &domain), ("kept", view.kept(seat))]
            {
                rows.extend((!cards.is_empty()).then(|| line(pile, cards)));
            }
            rows.extend(
                (view.debt(seat) > 0)
                    .then(|| Row::Plain(self.counted(CrownMsg::Debt, view.debt(seat)))),
            );
            rows.extend((view.twin_counters(seat) > 0).then(|| {
                Row::Plain(self.counted(CrownMsg::ExtraTurnsLeft, view.twin_counters(seat)))
            }));
            rows.push(Row::blank());
        }
        let piles = view.market().iter().filter(|pile| pile.1 > 0).map(|&(card, count)| {
            self.fill(
                CrownMsg::MarketPile,
                [
                    ("card", self.card(card).into()),
                    ("cost", card.cost().into()),
                    ("count", count.into()),
                ],
            )
        });
        rows.push(Row::Heading(self.say(CrownMsg::Market)));
        rows.push(Row::Plain(self.list(&piles.collect::<Vec<_>>())));
        rows.push(Row::Plain(self.counted(CrownMsg::CursesLeft, view.curses_left())));
        let kinds = self.cards(&Vec::from(view.kinds()));
        rows.push(Row::Plain(self.fill(
            CrownMsg::Kinds,
            [("cards", kinds.into()), ("count", view.supply_size().into())],
        )));
        rows
    }

    pub fn standings(&self, record: &CrownRecord) -> Vec<Row> {
        let view = record.view();
        let row = |seat| {
            let princess = view.princess(seat).map_or("-", |card| self.card(card));
            vec![
                self.seat(record, seat),
                self.counted(CrownMsg::CardPoints, view.points(seat)),
                princess.to_owned(),
            ]
        };
        let rows: Vec<_> = record.ranking().into_iter().map(row).collect();
        let by = record.game.ending().map(|ending| <&str>::from(ending.by));
        let heading =
            self.fill(CrownMsg::EndedBy, [("by", by.into()), ("rounds", record.round().into())]);
        [Row::Heading(heading)]
            .into_iter()
            .chain(table(&rows, 1..2).into_iter().map(Row::Plain))
            .collect()
    }

    /// What a seat owns outside its domain, the dearest first.
    pub fn deck_of(&self, view: View, seat: Seat) -> String {
        let mut cards = Vec::from_iter(view.census(seat).cards());
        cards.sort_by_key(|card| Reverse(card.cost()));
        self.fill(
            CrownMsg::DeckOf,
            [("count", cards.len().into()), ("cards", self.cards(&cards).into())],
        )
    }

    /// The words that crown the winner's princess.
    pub fn acclamation(&self, record: &CrownRecord) -> Option<(Card, String)> {
        let princess = record.view().princess(record.game.ending()?.winner?)?;
        Some((princess, self.fill(CrownMsg::LongLive, [("princess", self.card(princess).into())])))
    }

    pub(in crate::text) fn crown_statistics(
        &self,
        statistics: &CrownStatistics,
        columns: u16,
    ) -> Vec<Row> {
        let row = |name: String, results: CrownResults| {
            let counts = [results.won, results.drawn, results.lost, results.games, results.helped]
                .map(|count| count.to_string());
            let fastest = results.fastest_win.map(|rounds| self.counted(CrownMsg::Rounds, rounds));
            [name].into_iter().chain(counts).chain(fastest).collect()
        };
        let mut rows = vec![self.headings(CrownMsg::ResultsHeadings)];
        rows.extend(
            statistics.levels.iter().map(|level| row(self.choice(level.level), level.results)),
        );
        rows.push(row(self.say(Msg::AllLevels), statistics.total));
        [vec![Row::Heading(self.say(CrownMsg::Title))], fitted_table(rows, columns)].concat()
    }
}
