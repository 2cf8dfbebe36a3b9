//! The gallery's page for choosing the card game's ten kinds.

use crate::app::command::Command;
use crate::app::message::Message;
use crate::app::screen::Transition;
use crate::crown::{Card, Group, Set};

#[derive(Clone, Copy, Debug, Default)]
pub struct MarketPicker {
    pub row: usize,
    /// How many rows a column has, as it was last drawn.
    pub(super) column_length: usize,
}

impl MarketPicker {
    pub fn cards() -> Vec<Card> {
        Group::Common.cards().into()
    }

    pub(super) fn handle(&mut self, command: Command, set: &mut Set) -> Transition {
        let last = Self::cards().len() - 1;
        match command {
            Command::Move(to) => {
                let step = to.rows() + to.columns() * self.column_length as isize;
                self.row = self
                    .row
                    .checked_add_signed(step)
                    .filter(|&row| row <= last)
                    .unwrap_or(self.row);
            }
            Command::Scroll(scroll) => self.row = scroll.of_cursor(self.row, last),
            Command::Pick(row) => {
                self.row = row.min(last);
                return self.toggle(set);
            }
            Command::Confirm => return self.toggle(set),
            Command::Clear => *set = Set::RANDOM,
            _ => {}
        }
        Transition::Stay
    }

    fn toggle(self, set: &mut Set) -> Transition {
        let (chosen, card) = (set.named_cards(), Self::cards()[self.row]);
        let toggled =
            if chosen.contains(card) { chosen - card.into() } else { chosen | card.into() };
        let Some(changed) = Set::of(toggled) else {
            return Transition::Say(Message::TenKindsAtMost);
        };
        *set = changed;
        Transition::Stay
    }
}
