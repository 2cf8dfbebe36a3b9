//! The card table and its reducer.

mod caution;
mod entries;
pub mod lesson;
#[cfg(test)]
mod tests;
mod turns;

pub use caution::Caution;
pub use entries::{Act, Entry, LABELS, Zone};
pub(super) use turns::{answered, begin_guided, deal, leave, resume};

use super::{App, Command, Direction, Menu, MenuKind, Notice, Page, Screen, Ticket};
use crate::crown::bots::search::Advice;
use crate::crown::{Answer, Question, View};
use crate::record::CrownRecord;

#[derive(Clone, Debug)]
pub struct CardTable {
    pub record: CrownRecord,
    /// The list that the cursor is in and that the digits pick from.
    pub zone: Zone,
    pub row: usize,
    pub advice: Option<Advice>,
    /// The game before each of the user's acts since anything hidden came to light.
    earlier: Vec<CrownRecord>,
    /// The question that a bot has yet to answer, for itself or as advice.
    awaited: Option<Ticket>,
    /// Whether the bots go without pauses until the user is next asked.
    is_skipping: bool,
    /// What the user has just been cautioned against. Asking for it again goes ahead.
    cautioned: Option<Act>,
}

impl CardTable {
    fn new(record: CrownRecord) -> Self {
        Self {
            record,
            zone: Zone::Hand,
            row: 0,
            advice: None,
            earlier: Vec::new(),
            awaited: None,
            is_skipping: false,
            cautioned: None,
        }
    }

    /// The game as the user may see it. Nothing that draws or prints looks at it any other way.
    pub fn view(&self) -> View<'_> {
        self.record.game.view(self.record.user)
    }

    pub fn is_over(&self) -> bool {
        self.record.game.ending().is_some()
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

    fn go_to(&mut self, zone: Zone, row: usize) {
        self.zone = zone;
        self.row = row.min(self.entries(zone).len().saturating_sub(1));
    }

    fn point_at(&mut self, answer: Answer) {
        if let Some((zone, row)) = entries::place_of(self.view(), answer) {
            self.go_to(zone, row);
        }
    }

    fn move_cursor(&mut self, direction: Direction) {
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

pub(super) fn obey(app: &mut App, command: Command) {
    let Some(table) = &mut app.cards else { return };
    let cautioned = table.cautioned.take();
    let is_choosing = table.zone == Zone::Choice;
    let act = match command {
        Command::Menu if table.zone == Zone::Princesses => {
            return table.go_to(Zone::Market, usize::MAX);
        }
        Command::Menu => return app.screens.push(Screen::Menu(Menu::open(app, MenuKind::Crown))),
        Command::Piles => return app.open(Page::Piles),
        _ if table.is_over() => return,
        Command::Move(direction) => return table.move_cursor(direction),
        Command::Skip => return turns::skip(app),
        Command::Undo => return turns::undo(app),
        // The first click shows a card's text, and the second acts.
        Command::Row(zone, row) if (zone, row) != (table.zone, table.row) => {
            if !is_choosing || zone == Zone::Choice {
                table.go_to(zone, row);
            }
            return;
        }
        _ if !table.is_users_move() => return app.notice = Some(Notice::BotIsPlaying),
        Command::Tip => return turns::seek_advice(app),
        Command::Label(row) if row >= table.entries(table.zone).len() => {
            return app.notice = Some(Notice::WrongInput);
        }
        Command::Label(row) => {
            table.row = row;
            table.selected().map(|entry| entry.act)
        }
        Command::Confirm | Command::Row(..) => table.selected().map(|entry| entry.act),
        Command::Territories => Some(Act::Territories),
        Command::Finish => Some(Act::Answer(Answer::Done)),
        Command::Choose(answer) => return turns::give(app, &[answer]),
        _ => None,
    };
    if let Some(act) = act {
        attempt(app, act, cautioned == Some(act));
    }
}

fn attempt(app: &mut App, act: Act, is_insisting: bool) {
    let Some(table) = &mut app.cards else { return };
    let view = table.view();
    let answers = match act {
        Act::Princesses => return table.go_to(Zone::Princesses, 0),
        Act::Answer(answer) => vec![answer],
        Act::Territories if view.question() == Some(Question::Turn) => {
            entries::plain_territories(view)
        }
        Act::Territories => Vec::new(),
    };
    let Some(&first) = answers.first() else { return app.notice = Some(Notice::NoTerritories) };
    let is_guided = table.record.lesson.is_some();
    match caution::against(view, act)
        .filter(|_| view.check(first).is_ok() && !is_insisting && !is_guided)
    {
        Some(caution) => {
            table.cautioned = Some(act);
            app.notice = Some(Notice::Caution(caution));
        }
        None => turns::give(app, &answers),
    }
}
