//! The board's keys.

use super::opening::SWAP_KEYS;
use super::state::{BoardScreen, Proposal, Turn};
use crate::app::command::Command;
use crate::app::key::Key::{Char, Enter, Esc};
use crate::app::keymap::{
    Binding, CONFIRM, EXPORT, HELP, Keymap, MENU, NEW_GAME, PROMPT, QUIT, REVIEW, TIP, Typing,
    UNDO, bind,
};
use crate::app::launch::FrontEnd;
use crate::app::session::Session;
use crate::boards::rules::Labels;

const NUMBERS: Binding = bind(&[Char('i')], Command::ToggleKeys);
const REDO: Binding = bind(&[Char('r')], Command::Redo);
const VALUES: Binding = bind(&[Char('v')], Command::Values);
const DRAW: Binding = bind(&[Char('=')], Command::Draw);
const RESIGN: Binding = bind(&[Char('!')], Command::Resign);

// The first key of each of these four is left out where it does not apply.
const WITH_LABELS: &[Binding] = &[
    DRAW, PROMPT, CONFIRM, UNDO, REDO, TIP, VALUES, REVIEW, RESIGN, NEW_GAME, NUMBERS, EXPORT,
    MENU, HELP, QUIT,
];
const WITH_DIGITS: &[Binding] = &[
    DRAW, CONFIRM, UNDO, REDO, TIP, VALUES, REVIEW, RESIGN, NEW_GAME, NUMBERS, EXPORT, MENU, HELP,
    QUIT,
];
const DESCRIBED: &[Binding] =
    &[DRAW, bind(&[Char('b')], Command::Board), TIP, VALUES, UNDO, REDO, RESIGN, HELP, QUIT];
const WHEN_OVER: &[Binding] = &[
    bind(&[Char('+')], Command::NextLevel),
    bind(CONFIRM.keys, Command::PlayAgain),
    REVIEW,
    UNDO,
    REDO,
    TIP,
    VALUES,
    NEW_GAME,
    NUMBERS,
    EXPORT,
    MENU,
    HELP,
    QUIT,
];

const WHEN_CHOOSING: &[Binding] = &[CONFIRM, RESIGN, NEW_GAME, MENU, HELP, QUIT];
const WHEN_ASKED: &[Binding] =
    &[bind(&[Char('y'), Enter], Command::Accept), bind(&[Char('n'), Esc], Command::Decline), QUIT];

/// A friend's question may come at any moment, so no key that plays or leaves answers it.
const WHEN_ASKED_BY_FRIEND: &[Binding] =
    &[bind(&[Char('y')], Command::Accept), bind(&[Char('n')], Command::Decline), QUIT];
const IN_LOBBY: &[Binding] = &[bind(EXPORT.keys, Command::Copy), MENU, QUIT];
const ON_NETWORK_IN_LINE_MODE: &[Binding] = &[
    bind(&[Char('b')], Command::Board),
    UNDO,
    DRAW,
    RESIGN,
    bind(&[Char('n'), Char('y')], Command::NewGame),
    HELP,
    QUIT,
];

impl BoardScreen {
    pub(super) fn keys(&self, session: &Session) -> Keymap {
        let first_if =
            |applies: bool, bindings: &'static [Binding]| &bindings[usize::from(!applies)..];
        let can_draw = self.is_dead || self.sides.level().is_none() && !self.is_by_message();
        let bindings = match session.front_end {
            _ if let Some(Proposal::Asked(..)) = self.proposal => {
                return Keymap::without_arrows(WHEN_ASKED_BY_FRIEND);
            }
            FrontEnd::FullScreen if let Some(peer) = self.lobby() => {
                return Keymap::without_arrows(first_if(!peer.invitations.is_empty(), IN_LOBBY));
            }
            _ if self.proposal.is_some() => return Keymap::without_arrows(WHEN_ASKED),
            FrontEnd::Line | FrontEnd::Described if self.peer.is_some() => ON_NETWORK_IN_LINE_MODE,
            FrontEnd::Line => &[QUIT],
            FrontEnd::Described => first_if(can_draw, DESCRIBED),
            _ if self.turn.is_over() => {
                let bindings = first_if(self.next_level(session).is_some(), WHEN_OVER);
                return Keymap::with_arrows(bindings).typing(Typing::Cells(session.settings.keys));
            }
            _ if matches!(self.turn, Turn::Choosing(_)) => WHEN_CHOOSING,
            _ if self.rules().labels() == Labels::Digit => first_if(can_draw, WITH_DIGITS),
            _ => first_if(can_draw, WITH_LABELS),
        };
        let keymap = self.picker.keymap(bindings, session);
        match self.turn {
            Turn::Choosing(_) => {
                keymap.typing(Typing::Rows(&SWAP_KEYS[..self.swap_choices().len()]))
            }
            _ => keymap,
        }
    }
}
