//! The keys that pick a cell. `pick` wraps the picker's commands in those of the screen.

use super::command::{Letter, Otherwise, PickerCommand};
use crate::app::keys::shortcut::{BACK, ERASE, INTERRUPT, SUBMIT};
use crate::app::keys::{Key, Keymap, Navigation};
use crate::app::session::Session;
use crate::boards::Rules;
use crate::boards::rules::{Labels, column_letter};

/// Adds the keys that pick a cell to a screen's shortcuts, which must all be bound by now.
pub fn bind_picking<C: Copy>(
    keymap: &mut Keymap<C>,
    pick: fn(PickerCommand) -> C,
    rules: Rules,
    session: &Session,
) {
    if !session.is_full_screen() {
        // A longer label comes as a whole word in line mode.
        if rules.labels() == Labels::Digit {
            bind_digits(keymap, pick, session);
        }
        return;
    }
    keymap.bind_arrows(|navigation| pick(PickerCommand::Navigate(navigation)));
    match rules.labels() {
        Labels::Digit | Labels::TwoDigits => bind_digits(keymap, pick, session),
        Labels::Coordinates => bind_coordinates(keymap, pick, rules, session),
    }
}

pub fn bind_digits<C: Copy>(
    keymap: &mut Keymap<C>,
    pick: fn(PickerCommand) -> C,
    session: &Session,
) {
    for digit in '0'..='9' {
        if let Some(cell) = session.settings.keys.cell(digit) {
            keymap.bind_typed(digit, pick(PickerCommand::Digit(cell)));
        }
    }
}

fn bind_coordinates<C: Copy>(
    keymap: &mut Keymap<C>,
    pick: fn(PickerCommand) -> C,
    rules: Rules,
    session: &Session,
) {
    let (columns, _) = rules.size();
    for character in (0..columns).map(column_letter) {
        let otherwise = other_meaning(keymap, Key::Char(character), session);
        keymap.bind_typed(character, pick(PickerCommand::Letter(Letter { character, otherwise })));
    }
    for digit in '0'..='9' {
        keymap.bind_typed(digit, pick(PickerCommand::Type(digit)));
    }
}

fn other_meaning<C: Copy>(keymap: &Keymap<C>, key: Key, session: &Session) -> Otherwise {
    if let Some(binding) = keymap.binding(key, session.own_keys()) {
        return Otherwise::Shortcut(binding.shortcut);
    }
    match keymap.navigation(key, session.own_keys()) {
        Some(Navigation::Step(direction)) => Otherwise::Step(direction),
        Some(Navigation::Scroll(_)) | None => Otherwise::Nothing,
    }
}

/// The only keys that are in force while the prompt is open.
pub fn prompt_keymap<C: Copy>(pick: fn(PickerCommand) -> C, quit: C) -> Keymap<C> {
    let mut keymap = Keymap::new();
    keymap.bind(SUBMIT, pick(PickerCommand::Confirm));
    keymap.bind(ERASE, pick(PickerCommand::Erase));
    keymap.bind(BACK, pick(PickerCommand::ClosePrompt));
    keymap.bind(INTERRUPT, quit);
    for character in ('a'..='z').chain('0'..='9') {
        keymap.bind_typed(character, pick(PickerCommand::Type(character)));
    }
    keymap
}
