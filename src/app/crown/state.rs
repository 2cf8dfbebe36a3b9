//! The game at the table, and the cursor.

use std::time::Duration;

use super::command::Zone;
use super::entries::{self, Act, Entry, Place};
use super::lesson;
use super::row_keys::RowKeys;
use crate::app::keys::Direction;
use crate::app::query::Ticket;
use crate::crown::bots::reason::wanting_territories;
use crate::crown::bots::search::Advice;
use crate::crown::{Answer, CardSet, Event, Seat, View};
use crate::record::CrownRecord;

/// The first row of each column of a market of cards. The five basic piles make the first.
pub const MARKET_COLUMNS: [usize; 3] = [0, 5, 9];

#[derive(Clone, Debug)]
pub struct CardTable {
    pub record: CrownRecord,
    /// The list that the cursor is in.
    pub zone: Zone,
    pub row: usize,
    /// The tip for the question that the user is being asked.
    pub advice: Option<Advice>,
    /// When something last happened, and what, for the cards to be seen moving.
    pub latest: Option<(Duration, Vec<Event>)>,
    /// The person who must take the keyboard before their hand is shown.
    pub curtain: Option<Seat>,
    /// Whether it is only being looked at, as in a replay.
    pub is_on_show: bool,
    /// Whether the cards are there only to be played, as in a puzzle.
    pub(super) is_chain_only: bool,
    pub row_keys: RowKeys,
    /// Whether the market was last drawn as cards, and not as a single list.
    pub(super) has_market_columns: bool,
    /// The game before each of the user's acts since anything hidden came to light.
    pub(super) earlier: Vec<CrownRecord>,
    /// The question that a bot has yet to answer, for itself or as advice.
    pub(super) awaited: Option<Ticket>,
    /// Whether the bots go without pauses until the user is next asked.
    pub(super) is_skipping: bool,
    /// What the user has just been cautioned against. Asking for it again goes ahead.
    pub(super) cautioned: Option<Act>,
}

impl CardTable {
    pub(super) fn new(record: CrownRecord) -> Self {
        Self {
            record,
            zone: Zone::Hand,
            row: 0,
            advice: None,
            latest: None,
            curtain: None,
            is_on_show: false,
            is_chain_only: false,
            row_keys: RowKeys::beside(&[]),
            has_market_columns: false,
            earlier: Vec::new(),
            awaited: None,
            is_skipping: false,
            cautioned: None,
        }
    }

    pub fn on_show(record: CrownRecord) -> Self {
        Self { is_on_show: true, ..Self::new(record) }
    }

    pub fn view(&self) -> View<'_> {
        self.record.view()
    }

    /// Where people share the screen, a hand is in sight only while its owner has the keyboard.
    pub fn shows_hand(&self) -> bool {
        let has_keyboard = self.is_users_move() || self.view().active() == self.record.user;
        self.record.company.people == 1 || (has_keyboard && self.curtain.is_none())
    }

    pub fn is_over(&self) -> bool {
        self.record.game.ending().is_some()
    }

    pub fn is_users_move(&self) -> bool {
        self.view().question().is_some() && self.curtain.is_none() && !self.is_on_show
    }

    pub fn is_seeking_advice(&self) -> bool {
        self.is_users_move() && self.awaited.is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// The rows of a list. While the hand is hidden, only the market has any.
    pub fn entries(&self, zone: Zone) -> Vec<Entry> {
        let mut entries = entries::of(self.view(), zone);
        match zone {
            Zone::Market | Zone::Princesses if self.is_chain_only => entries.clear(),
            Zone::Hand if self.is_chain_only => entries.truncate(self.kinds_in_hand()),
            Zone::Market => {}
            _ if !self.shows_hand() => entries.clear(),
            _ => {}
        }
        entries
    }

    /// How many of the hand's entries are cards. The rest are other things to do.
    pub fn kinds_in_hand(&self) -> usize {
        CardSet::of(self.view().hand()).len()
    }

    /// The key that picks a row now. The hand's keys go to any list that has taken its place.
    pub fn key_of(&self, zone: Zone, row: usize, entry: Entry) -> Option<char> {
        let is_displaced =
            zone == Zone::Hand && matches!(self.zone, Zone::Choice | Zone::Princesses);
        if is_displaced || self.is_on_show {
            return None;
        }
        entries::key_of(self.view(), &self.row_keys, row, entry)
    }

    /// The list in which a card's question is being answered, unless that has a list of its own.
    pub fn asked_of(&self) -> Option<Zone> {
        if self.zone == Zone::Choice && self.is_users_move() {
            entries::asked_of(self.view())
        } else {
            None
        }
    }

    /// Whether the user is now picking from this list.
    pub fn is_in_use(&self, zone: Zone) -> bool {
        self.is_users_move() && self.asked_of().unwrap_or(self.zone) == zone
    }

    pub fn selected(&self) -> Option<Entry> {
        self.entries(self.zone).get(self.row).copied()
    }

    /// What the guide has to say. Moving the cursor off its row shows the cards' texts instead.
    pub fn guidance(&self) -> Option<lesson::Topic> {
        let step = self.record.lesson?;
        let answer = self.selected()?.answer()?;
        if !lesson::wanted(step, self.view()).contains(&answer) {
            return None;
        }
        lesson::topic(step, self.view())
    }

    /// The verb for what the user is likely to do next in their turn.
    pub fn next_step(&self) -> &'static str {
        let Place { zone, row } = entries::resting_place(self.view());
        let answer = self.entries(zone).get(row).and_then(|entry| entry.answer());
        // The row that leads to the princesses has no answer of its own.
        match answer {
            Some(Answer::Play(_)) if wanting_territories(self.view()).is_some() => "play-one",
            Some(answer) => answer.verb(),
            None => "back",
        }
    }

    /// Puts the cursor on a row, or on the last if the list is shorter than that.
    pub(super) fn go_to(&mut self, zone: Zone, row: usize) {
        let last_row = self.entries(zone).len().saturating_sub(1);
        self.zone = zone;
        self.row = row.min(last_row);
    }

    pub(super) fn point_at(&mut self, answer: Answer) {
        if let Some(Place { zone, row }) = entries::place_of(self.view(), answer) {
            self.go_to(zone, row);
        }
    }

    pub(super) fn switch_list(&mut self) {
        let other = match self.zone {
            Zone::Market => Zone::Hand,
            Zone::Hand | Zone::Princesses => Zone::Market,
            // While a card asks, the cursor stays among the answers.
            Zone::Choice => return,
        };
        self.go_to(other, entries::likeliest_row(self.view(), other));
    }

    /// The hand and the princesses lie in a row, to the left of the market's columns.
    pub(super) fn move_cursor(&mut self, direction: Direction) {
        let length = self.entries(self.zone).len().max(1);
        let leaves_hand = direction == Direction::Right && self.row + 1 >= length;
        match self.zone {
            Zone::Market => self.move_in_columns(direction, length),
            Zone::Hand if leaves_hand && !self.is_chain_only => self.switch_list(),
            Zone::Hand | Zone::Princesses | Zone::Choice => self.move_along_list(direction, length),
        }
    }

    fn move_in_columns(&mut self, direction: Direction, length: usize) {
        let column =
            MARKET_COLUMNS.iter().rposition(|&first| first <= self.row).unwrap_or_default();
        let row_in = |other: usize| MARKET_COLUMNS[other] + self.row - MARKET_COLUMNS[column];
        match direction {
            Direction::Left if column == 0 || !self.has_market_columns => self.switch_list(),
            Direction::Left => self.row = row_in(column - 1).min(MARKET_COLUMNS[column] - 1),
            Direction::Right if self.has_market_columns && column + 1 < MARKET_COLUMNS.len() => {
                let last = MARKET_COLUMNS.get(column + 2).map_or(usize::MAX, |next| next - 1);
                self.go_to(self.zone, row_in(column + 1).min(last));
            }
            Direction::Right => {}
            Direction::Up | Direction::Down => self.move_along_list(direction, length),
        }
    }

    /// Goes to the next row or the one before, and from either end of the list to the other.
    fn move_along_list(&mut self, direction: Direction, length: usize) {
        self.row = match direction {
            Direction::Down | Direction::Right => (self.row + 1) % length,
            Direction::Up | Direction::Left => (self.row + length - 1) % length,
        };
    }
}
