//! What has happened at the table: in full, and in short.

use super::CrownMsg;
use super::at_table::sorted;
use crate::crown::{Card, Deed, Event, Seat, Type};
use crate::record::CrownRecord;
use crate::text::{Row, Text};

/// What a summary tells of a turn, the weightiest first.
const DEEDS: [Deed; 5] = [Deed::Backed, Deed::Set, Deed::Bought, Deed::Acquired, Deed::Played];
/// And of what was done to the user.
const LOSSES: [Deed; 4] = [Deed::LostToBribe, Deed::Discarded, Deed::Acquired, Deed::PutUnderDeck];

impl Text {
    /// Every turn under its heading.
    pub fn crown_log(&self, record: &CrownRecord) -> Vec<Row> {
        let (mut rows, mut round) = (Vec::new(), record.round());
        for turn in record.turns().rev() {
            let active = turn[0].turn_of();
            let mut events = turn.iter().filter(|event| !matches!(event, Event::Gained(..)));
            let heading = active.and_then(|_| self.event(record, events.next()?));
            let words = Vec::from_iter(
                events.filter_map(|event| self.event_in_turn(record, event, active)),
            );
            rows.push(Row::Plain(self.in_order(words)));
            rows.extend(heading.map(|heading| {
                Row::Heading(self.list(&[heading, self.counted(CrownMsg::Round, round)]))
            }));
            round = round.saturating_sub(u32::from(turn[0] == Event::TurnBegan(Seat::default())));
        }
        rows.reverse();
        rows
    }

    /// An event, without a name if it is the doing of the `active` player.
    fn event_in_turn(
        &self,
        record: &CrownRecord,
        event: &Event,
        active: Option<Seat>,
    ) -> Option<String> {
        let own = self.doing(event).filter(|(seat, _)| Some(*seat) == active);
        own.map(|(_, what)| what).or_else(|| self.event(record, event))
    }

    /// What each of the others has done since the user's last turn, and then what the user has lost.
    pub fn recap(&self, record: &CrownRecord) -> Vec<(Seat, String)> {
        let is_others = |turn: &&[Event]| turn[0].turn_of().is_some_and(|seat| seat != record.user);
        let mut turns = Vec::from_iter(record.turns().rev().skip(1).take_while(is_others));
        turns.reverse();
        let of_turn = |turn: &&[Event]| {
            let seat = turn[0].turn_of()?;
            Some((
                seat,
                self.deeds(turn, seat, &DEEDS).unwrap_or_else(|| self.say(CrownMsg::DidNothing)),
            ))
        };
        let losses = self.deeds(&turns.concat(), record.user, &LOSSES);
        turns.iter().filter_map(of_turn).chain(losses.map(|words| (record.user, words))).collect()
    }

    /// Whose the last turn is, and what they have done in it.
    pub fn turn_in_short(&self, record: &CrownRecord) -> String {
        let (seat, turn) = (record.view().active(), record.turns().next_back().unwrap_or_default());
        let deeds =
            self.deeds(turn, seat, &DEEDS).unwrap_or_else(|| self.say(CrownMsg::DidNothing));
        self.by_someone(&self.seat(record, seat), &deeds)
    }

    fn deeds(&self, events: &[Event], seat: Seat, deeds: &[Deed]) -> Option<String> {
        let words = |&deed: &Deed| {
            let card = |event: &Event| match *event {
                Event::Did(_, Deed::Played, card) if card.is(Type::Territory) => None,
                Event::Did(by, done, card) if (by, done) == (seat, deed) => Some(card),
                _ => None,
            };
            let cards: Vec<Card> = events.iter().filter_map(card).collect();
            (!cards.is_empty()).then(|| self.deed(deed, &self.cards(&sorted(&cards))))
        };
        Some(self.in_order(deeds.iter().filter_map(words).collect()))
            .filter(|words| !words.is_empty())
    }

    /// The phrases as one, with each run of the same phrase counted.
    fn in_order(&self, phrases: Vec<String>) -> String {
        let counted = |run: &[String]| {
            if run.len() == 1 { run[0].clone() } else { format!("{} x{}", run[0], run.len()) }
        };
        let join = |first: String, next: String| {
            self.fill(CrownMsg::AndThen, [("first", first.into()), ("next", next.into())])
        };
        phrases.chunk_by(|a, b| a == b).map(counted).reduce(join).unwrap_or_default()
    }
}
