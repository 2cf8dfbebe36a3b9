//! The card game's pages, for the screen and for line mode alike.

use std::cmp::Reverse;

use super::CrownMsg;
use crate::crown::{Card, CardSet, Seat, View};
use crate::record::{CrownRecord, CrownResults, CrownStatistics};
use crate::text::page::fitted_table;
use crate::text::{Msg, Row, Text, table};

impl Text {
    /// The rules, then the cards: first those on the table, and then the rest.
    pub fn crown_help(&self, view: View) -> Vec<Row> {
        let mut rows = Vec::new();
        for line in self.say(CrownMsg::Rules).lines() {
            match line.strip_prefix("= ") {
                Some(heading) => rows.extend([Row::blank(), Row::Heading(heading.to_owned())]),
                None => rows.push(Row::Plain(line.to_owned())),
            }
        }
        // The rules open with a heading, which needs no blank row above it.
        rows.remove(0);
        let in_sight = cards_in_sight(view);
        let others = CardSet::from_iter(Card::all()) - in_sight;
        for (heading, cards) in [(CrownMsg::CardsInPlay, in_sight), (CrownMsg::OtherCards, others)]
        {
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

    /// How a finished game ended, and its players from the winner down.
    pub fn standings(&self, record: &CrownRecord) -> Vec<Row> {
        const POINTS_COLUMN: usize = 1;
        let view = record.view();
        let mut players = Vec::new();
        for seat in record.ranking() {
            let points = self.counted(CrownMsg::CardPoints, view.points(seat));
            let princess = view.princess(seat).map_or("-", |card| self.card(card));
            players.push(vec![self.seat(record, seat), points, princess.to_owned()]);
        }
        let by = record.game.ending().map(|ending| <&str>::from(ending.by));
        let blanks = [("by", by.into()), ("rounds", record.round().into())];
        let mut rows = vec![Row::Heading(self.fill(CrownMsg::EndedBy, blanks))];
        rows.extend(table(&players, POINTS_COLUMN..=POINTS_COLUMN).into_iter().map(Row::Plain));
        rows
    }

    /// What a seat owns outside its domain, the dearest first.
    pub fn deck_of(&self, view: View, seat: Seat) -> String {
        let mut cards = Vec::from_iter(view.census(seat).cards());
        cards.sort_by_key(|card| Reverse(card.cost()));
        let blanks = [("count", cards.len().into()), ("cards", self.cards(&cards).into())];
        self.fill(CrownMsg::DeckOf, blanks)
    }

    /// The winner's princess, and the words that crown her.
    pub fn acclamation(&self, record: &CrownRecord) -> Option<(Card, String)> {
        let winner = record.game.ending()?.winner?;
        let princess = record.view().princess(winner)?;
        let words = self.fill(CrownMsg::LongLive, [("princess", self.card(princess).into())]);
        Some((princess, words))
    }

    pub(in crate::text) fn crown_statistics(
        &self,
        statistics: &CrownStatistics,
        columns: u16,
    ) -> Vec<Row> {
        let mut results = vec![self.headings(CrownMsg::ResultsHeadings)];
        for level in &statistics.levels {
            results.push(self.crown_results_row(self.choice(level.level), level.results));
        }
        results.push(self.crown_results_row(self.say(Msg::AllLevels), statistics.total));
        let mut rows = vec![Row::Heading(self.say(CrownMsg::Title))];
        rows.extend(fitted_table(results, columns));
        rows
    }

    fn crown_results_row(&self, name: String, results: CrownResults) -> Vec<String> {
        let counts = [results.won, results.drawn, results.lost, results.games, results.helped];
        let mut row = vec![name];
        row.extend(counts.map(|count| count.to_string()));
        if let Some(rounds) = results.fastest_win {
            row.push(self.counted(CrownMsg::Rounds, rounds));
        }
        row
    }
}

/// The kinds of card that are on sale, owned by somebody, in the supply, or free to be backed.
fn cards_in_sight(view: View) -> CardSet {
    let on_sale = view.market().iter().map(|&(card, _)| card);
    let owned = view.seats().flat_map(|seat| view.census(seat).kinds().iter());
    on_sale.chain(owned).chain(view.kinds().iter()).chain(view.free_princesses().iter()).collect()
}
