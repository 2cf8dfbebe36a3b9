//! What has happened at the table: in full, and in short.

use super::CrownMsg;
use super::at_table::sorted;
use crate::crown::{Card, Deed, Event, Seat, Type};
use crate::record::CrownRecord;
use crate::text::{Row, Text};

/// What a summary tells of a turn, the weightiest first.
const DEEDS: [Deed; 5] = [Deed::Backed, Deed::Set, Deed::Bought, Deed::Acquired, Deed::Played];
/// What a summary tells of the harm done to the user in the others' turns.
const LOSSES: [Deed; 4] = [Deed::LostToBribe, Deed::Discarded, Deed::Acquired, Deed::PutUnderDeck];

impl Text {
    /// Every turn under its heading.
    pub fn crown_log(&self, record: &CrownRecord) -> Vec<Row> {
        // Only the last round's number is known, so the rows are made from the last to the first.
        let mut rows = Vec::new();
        let mut round = record.round();
        for turn in record.turns().rev() {
            let first = &turn[0];
            let active = first.turn_of();
            // The event that begins a turn is its heading. What precedes the first turn has none.
            let events = if active.is_some() { &turn[1..] } else { turn };
            rows.push(Row::Plain(self.events_in_full(record, events, active)));
            if active.is_some()
                && let Some(whose_turn) = self.event(record, first)
            {
                let heading = self.list(&[whose_turn, self.counted(CrownMsg::Round, round)]);
                rows.push(Row::Heading(heading));
            }
            let begins_round = *first == Event::TurnBegan(Seat::default());
            if begins_round {
                round = round.saturating_sub(1);
            }
        }
        rows.reverse();
        rows
    }

    fn events_in_full(
        &self,
        record: &CrownRecord,
        events: &[Event],
        active: Option<Seat>,
    ) -> String {
        let phrases: Vec<String> = events
            .iter()
            .filter(|event| !matches!(event, Event::Gained(..)))
            .filter_map(|event| self.event_in_turn(record, event, active))
            .collect();
        self.in_order(&phrases)
    }

    /// An event, without a name if it is the doing of the `active` player.
    fn event_in_turn(
        &self,
        record: &CrownRecord,
        event: &Event,
        active: Option<Seat>,
    ) -> Option<String> {
        match self.doing(event) {
            Some((seat, what)) if Some(seat) == active => Some(what),
            _ => self.event(record, event),
        }
    }

    /// What each of the others has done since the user's last turn, then what the user has lost.
    pub fn recap(&self, record: &CrownRecord) -> Vec<(Seat, String)> {
        let is_others = |turn: &&[Event]| turn[0].turn_of().is_some_and(|seat| seat != record.user);
        let earlier_turns = record.turns().rev().skip(1);
        let mut turns: Vec<&[Event]> = earlier_turns.take_while(is_others).collect();
        turns.reverse();
        let mut recap = Vec::new();
        for turn in &turns {
            if let Some(seat) = turn[0].turn_of() {
                recap.push((seat, self.deeds_of_turn(turn, seat)));
            }
        }
        if let Some(losses) = self.deeds(&turns.concat(), record.user, &LOSSES) {
            recap.push((record.user, losses));
        }
        recap
    }

    /// Whose the last turn is, and what they have done in it.
    pub fn turn_in_short(&self, record: &CrownRecord) -> String {
        let seat = record.view().active();
        let turn = record.turns().next_back().unwrap_or_default();
        self.by_someone(&self.seat(record, seat), &self.deeds_of_turn(turn, seat))
    }

    fn deeds_of_turn(&self, turn: &[Event], seat: Seat) -> String {
        self.deeds(turn, seat, &DEEDS).unwrap_or_else(|| self.say(CrownMsg::DidNothing))
    }

    /// Those of `deeds` that a seat has done, each with its cards, if it has done any.
    fn deeds(&self, events: &[Event], seat: Seat, deeds: &[Deed]) -> Option<String> {
        let mut phrases = Vec::new();
        for &deed in deeds {
            let cards = cards_worth_telling(events, seat, deed);
            if !cards.is_empty() {
                phrases.push(self.deed(deed, &self.cards(&sorted(&cards))));
            }
        }
        if phrases.is_empty() { None } else { Some(self.in_order(&phrases)) }
    }

    /// The phrases as one, with each run of the same phrase counted.
    fn in_order(&self, phrases: &[String]) -> String {
        let runs = phrases.chunk_by(|a, b| a == b).map(|run| super::times(&run[0], run.len()));
        runs.reduce(|first, next| self.one_after_another(first, next)).unwrap_or_default()
    }

    fn one_after_another(&self, first: String, next: String) -> String {
        self.fill(CrownMsg::AndThen, [("first", first.into()), ("next", next.into())])
    }
}

/// The cards that a seat has done a deed with. Playing a territory goes without saying.
fn cards_worth_telling(events: &[Event], seat: Seat, deed: Deed) -> Vec<Card> {
    let card_of = |event: &Event| match *event {
        Event::Did(_, Deed::Played, card) if card.is(Type::Territory) => None,
        Event::Did(by, done, card) if by == seat && done == deed => Some(card),
        _ => None,
    };
    events.iter().filter_map(card_of).collect()
}
