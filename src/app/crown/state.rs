//! The game at the table, and the cursor.

use super::entries::{self, Act, Entry, Zone};
use super::lesson;
use crate::app::key::Direction;
use crate::app::query::Ticket;
use crate::crown::bots::search::Advice;
use crate::crown::{Answer, View};
use crate::record::CrownRecord;

#[derive(Clone, Debug)]
pub struct CardTable {
    pub record: CrownRecord,
    /// The list that the cursor is in and that the digits pick from.
    pub zone: Zone,
    pub row: usize,
    pub advice: Option<Advice>,
    /// The game before each of the user's acts since anything hidden came to light.
    pub(super) earlier: Vec<CrownRecord>,
    /// The question that a bot has yet to answer, for itself or as advice.
    pub(super) awaited: Option<Ticket>,
    /// Whether the bots go without pauses until the user is next asked.
    pub(super) is_skipping: bool,
    /// What the user has just been cautioned against. Asking for it again goes ahead.
    pub(super) cautioned: Option<Act>,
    /// Whether the last key ended the turn, so that it must be let go before it acts again.
    pub(super) awaits_release: bool,
}

impl CardTable {
    pub(super) fn new(record: CrownRecord) -> Self {
        Self {
            record,
            zone: Zone::Hand,
            row: 0,
            advice: None,
            earlier: Vec::new(),
            awaited: None,
            is_skipping: false,
            cautioned: None,
            awaits_release: false,
        }
    }

    /// The game as the user may see it. Nothing that draws or prints looks at it any other way.
    pub fn view(&self) -> View<'_> {
        self.record.game.view(self.record.user)
    }

    pub fn is_over(&self) -> bool {
        self.record.game.ending().is_some()
    }

    pub(in crate::app) fn is_under_way(&self) -> bool {
        !self.is_over() && self.record.is_begun()
    }

    pub fn is_users_move(&self) -> bool {
        self.view().question().is_some()
    }

    pub fn is_seeking_advice(&self) -> bool {
        self.is_users_move() && self.awaited.is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn entries(&self, zone: Zone) -> Vec<Entry> {
        entries::of(self.view(), zone)
    }

    pub fn selected(&self) -> Option<Entry> {
        self.entries(self.zone).get(self.row).copied()
    }

    /// What the guide has to say. Moving the cursor off its row shows the cards' texts instead.
    pub fn guidance(&self) -> Option<lesson::Topic> {
        let (step, answer) = (self.record.lesson?, self.selected()?.answer()?);
        lesson::topic(step).filter(|_| lesson::wanted(step, self.view()).contains(&answer))
    }

    /// The kind of thing that the user is likely to do next in their turn.
    pub fn next_step(&self) -> &'static str {
        let (zone, row) = entries::resting_place(self.view());
        self.entries(zone).get(row).and_then(|entry| entry.answer()).map_or("back", Answer::verb)
    }

    pub(super) fn go_to(&mut self, zone: Zone, row: usize) {
        self.zone = zone;
        self.row = row.min(self.entries(zone).len().saturating_sub(1));
    }

    pub(super) fn point_at(&mut self, answer: Answer) {
        if let Some((zone, row)) = entries::place_of(self.view(), answer) {
            self.go_to(zone, row);
        }
    }

    pub(super) fn move_cursor(&mut self, direction: Direction) {
        let rows = self.entries(self.zone).len().max(1);
        match (direction.rows(), self.zone) {
            (0, Zone::Choice) => {}
            (0, Zone::Hand) => {
                self.go_to(Zone::Market, entries::likeliest_row(self.view(), Zone::Market))
            }
            (0, _) => self.go_to(Zone::Hand, entries::likeliest_row(self.view(), Zone::Hand)),
            (step, _) => self.row = (self.row + rows).saturating_add_signed(step) % rows,
        }
    }
}
