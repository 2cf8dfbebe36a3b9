//! What has happened at the table: in full, and in short.

use super::CrownMsg;
use super::at_table::sorted;
use crate::crown::{Card, Deed, Event, HAND_SIZE, Seat, Type};
use crate::record::{CrownRecord, LoggedAct, LoggedTurn};
use crate::text::Text;

/// What a summary tells of a turn, the weightiest first.
const DEEDS: [Deed; 5] = [Deed::Backed, Deed::Set, Deed::Bought, Deed::Acquired, Deed::Played];
/// What a summary tells of the harm done to the user in the others' turns.
const LOSSES: [Deed; 4] = [Deed::LostToBribe, Deed::Discarded, Deed::Acquired, Deed::PutUnderDeck];

/// One line of the log.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LogRow {
    /// Whose cards it is about.
    pub seat: Option<Seat>,
    pub words: String,
    /// The cards that the words name.
    pub cards: Vec<Card>,
    /// Whose card has made this happen, if it is another player's.
    pub cause: Option<String>,
    /// The points gained or lost, and the total then.
    pub points: Option<(i32, i32)>,
}

impl Text {
    /// Every turn under its heading, for line mode.
    pub fn crown_log(&self, record: &CrownRecord) -> Vec<String> {
        let mut lines = Vec::new();
        for turn in record.logged_turns() {
            lines.extend(self.turn_heading(record, &turn));
            for row in self.log_rows(record, &turn) {
                let mut words = match row.seat {
                    Some(seat) => self.labelled(&self.seat(record, seat), &row.words),
                    None => row.words,
                };
                if let Some(cause) = row.cause {
                    words += &format!(" ({cause})");
                }
                if let Some((_, total)) = row.points {
                    words += &format!(" ({})", self.counted(CrownMsg::CardPoints, total));
                }
                lines.push(words);
            }
        }
        lines
    }

    pub fn turn_heading(&self, record: &CrownRecord, turn: &LoggedTurn) -> Option<String> {
        let whose_turn = self.event(record, turn.beginning.as_ref()?)?;
        Some(self.list(&[whose_turn, self.counted(CrownMsg::Round, turn.round)]))
    }

    /// A row for each run of one deed. The coins and the hand that ends a turn go without saying.
    pub fn log_rows(&self, record: &CrownRecord, turn: &LoggedTurn) -> Vec<LogRow> {
        let is_told = |act: &&LoggedAct| {
            let is_routine = matches!(
                act.event,
                Event::Gained(..) | Event::Drew(_, HAND_SIZE) | Event::Stocked(_)
            );
            !is_routine && act.event.turn_of().is_none()
        };
        let acts: Vec<&LoggedAct> = turn.acts.iter().filter(is_told).collect();
        let is_same_deed = |one: &&LoggedAct, next: &&LoggedAct| match (&one.event, &next.event) {
            (Event::Did(seat, deed, _), Event::Did(next_seat, next_deed, _)) => {
                (seat, deed, one.cause) == (next_seat, next_deed, next.cause)
            }
            _ => false,
        };
        acts.chunk_by(is_same_deed).filter_map(|run| self.log_row(record, run)).collect()
    }

    fn log_row(&self, record: &CrownRecord, run: &[&LoggedAct]) -> Option<LogRow> {
        let &last = run.last()?;
        let Event::Did(seat, deed, _) = last.event else {
            let (seat, words) = match self.doing(&last.event) {
                Some((seat, words)) => (Some(seat), words),
                None => (None, self.event(record, &last.event)?),
            };
            return Some(LogRow { seat, words, ..LogRow::default() });
        };
        let cards: Vec<Card> = run.iter().filter_map(|act| card_of(&act.event)).collect();
        let points = run.iter().map(|act| act.points).sum();
        let cause = last.cause.map(|(by, card)| {
            let whose = self.about(CrownMsg::Whose, record, by);
            self.fill(
                CrownMsg::BecauseOf,
                [("whose", whose.into()), ("card", self.card(card).into())],
            )
        });
        let words = self.deed_of(last, deed, &self.cards(&cards));
        Some(LogRow {
            seat: Some(seat),
            words,
            cards,
            cause,
            points: (points != 0).then_some((points, last.total)),
        })
    }

    fn deed_of(&self, act: &LoggedAct, deed: Deed, cards: &str) -> String {
        if act.is_loss_from_domain() {
            return self.fill(CrownMsg::LostFromDomain, [("card", cards.into())]);
        }
        self.deed(deed, cards)
    }

    /// One act as a whole line, unless it is not worth one.
    pub fn act(&self, record: &CrownRecord, act: &LoggedAct) -> Option<String> {
        let Event::Did(seat, deed, card) = act.event else { return self.event(record, &act.event) };
        Some(self.labelled(&self.seat(record, seat), &self.deed_of(act, deed, self.card(card))))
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
        let recent_turns = record.turns().rev().take(1 + turns.len());
        let recent_events: usize = recent_turns.map(|turn| turn.len()).sum();
        let mut acts = record.acts_from(record.log.len() - recent_events);
        acts.retain(|act| is_harm_to(record.user, act));
        let rows = self.log_rows(record, &LoggedTurn { beginning: None, round: 0, acts });
        let losses: Vec<String> = rows.into_iter().map(|row| row.words).collect();
        if !losses.is_empty() {
            recap.push((record.user, self.in_order(&losses)));
        }
        recap
    }

    /// Whose the last turn is, and what they have done in it.
    pub fn turn_in_short(&self, record: &CrownRecord) -> String {
        let seat = record.view().active();
        let turn = record.turns().next_back().unwrap_or_default();
        self.labelled(&self.seat(record, seat), &self.deeds_of_turn(turn, seat))
    }

    /// What a seat has done in a turn, each deed with its cards.
    fn deeds_of_turn(&self, turn: &[Event], seat: Seat) -> String {
        let mut phrases = Vec::new();
        for deed in DEEDS {
            let cards = cards_worth_telling(turn, seat, deed);
            if !cards.is_empty() {
                phrases.push(self.deed(deed, &self.cards(&sorted(&cards))));
            }
        }
        if phrases.is_empty() { self.say(CrownMsg::DidNothing) } else { self.in_order(&phrases) }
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

/// Whether another player's card has made this seat lose something.
fn is_harm_to(victim: Seat, act: &LoggedAct) -> bool {
    let Event::Did(seat, deed, _) = act.event else { return false };
    seat == victim && act.cause.is_some() && LOSSES.contains(&deed)
}

fn card_of(event: &Event) -> Option<Card> {
    if let Event::Did(_, _, card) = *event { Some(card) } else { None }
}

/// The cards that a seat has done a deed with. Playing a territory goes without saying.
fn cards_worth_telling(events: &[Event], seat: Seat, deed: Deed) -> Vec<Card> {
    let told_card = |event: &Event| match *event {
        Event::Did(_, Deed::Played, card) if card.is(Type::Territory) => None,
        Event::Did(by, done, card) if by == seat && done == deed => Some(card),
        _ => None,
    };
    events.iter().filter_map(told_card).collect()
}
