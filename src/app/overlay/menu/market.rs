//! The gallery's page for choosing the card game's ten kinds.

use crate::app::keys::shortcut::CONFIRM;
use crate::app::keys::{Direction, Key, Keymap, Navigation, Shortcut};
use crate::app::message::Message;
use crate::app::screen::Transition;
use crate::crown::{Card, Group, Set};

const CLEAR: Shortcut = Shortcut::new("clear", &[Key::Char('x')]).in_bar(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarketCommand {
    Navigate(Navigation),
    /// Puts the card under the cursor into the set, or takes it out.
    Toggle,
    /// Does the same with the card in this row.
    Click(usize),
    /// Takes out all that has been chosen.
    Clear,
}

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

    pub(super) fn keymap() -> Keymap<MarketCommand> {
        let mut keymap = Keymap::with_arrows(MarketCommand::Navigate);
        keymap.bind(CONFIRM, MarketCommand::Toggle);
        keymap.bind(CLEAR, MarketCommand::Clear);
        keymap
    }

    pub(super) fn handle(&mut self, command: MarketCommand, set: &mut Set) -> Transition {
        let last = Self::cards().len() - 1;
        match command {
            MarketCommand::Navigate(Navigation::Step(direction)) => self.step(direction, last),
            MarketCommand::Navigate(Navigation::Scroll(scroll)) => {
                self.row = scroll.of_cursor(self.row, last);
            }
            MarketCommand::Toggle => return self.toggle(set),
            MarketCommand::Click(row) => {
                self.row = row.min(last);
                return self.toggle(set);
            }
            MarketCommand::Clear => *set = Set::RANDOM,
        }
        Transition::Stay
    }

    /// The cursor stays where it is if there is no card that way.
    fn step(&mut self, direction: Direction, last: usize) {
        let rows = direction.rows() + direction.columns() * self.column_length as isize;
        if let Some(row) = self.row.checked_add_signed(rows)
            && row <= last
        {
            self.row = row;
        }
    }

    fn toggle(self, set: &mut Set) -> Transition {
        let chosen = set.named_cards();
        let card = Self::cards()[self.row];
        let toggled =
            if chosen.contains(card) { chosen - card.into() } else { chosen | card.into() };
        let Some(changed) = Set::of(toggled) else {
            return Transition::Say(Message::TenKindsAtMost);
        };
        *set = changed;
        Transition::Stay
    }
}
