//! The board's keys, which depend on what the game is waiting for.

use super::command::BoardCommand;
use super::question::Question;
use super::state::BoardScreen;
use super::undo;
use crate::app::keys::Key::{Char, Enter, Esc};
use crate::app::keys::shortcut::{
    CONFIRM, COPY, EXPORT, HELP, MENU, NEW_GAME, PLAY_AGAIN, PROMPT, QUIT, READ_BOARD, REDO,
    REVIEW, SAVED_GAMES, STATISTICS, TIP, UNDO,
};
use crate::app::keys::{Navigation, Shortcut};
use crate::app::launch::FrontEnd;
use crate::app::picker::{self, PickerCommand};
use crate::app::session::Session;
use crate::boards::rules::Labels;
use crate::protocol::Peer;

type Keymap = crate::app::keys::Keymap<BoardCommand>;

/// The keys of the choices in Swap2.
pub const SWAP_KEYS: &str = "123";

pub const DRAW: Shortcut = Shortcut::new("draw", &[Char('=')]).in_bar(1);
const RESIGN: Shortcut = Shortcut::new("resign", &[Char('!')]).in_bar(1);
const NUMBERS: Shortcut = Shortcut::new("toggle-keys", &[Char('i')]);
const VALUES: Shortcut = Shortcut::new("values", &[Char('v')]).in_bar(0);
const NEXT_LEVEL: Shortcut = Shortcut::new("next-level", &[Char('+')]).in_bar(4);
pub const YES: Shortcut = Shortcut::new("accept", &[Char('y'), Enter]).in_bar(5).fixed();
const NO: Shortcut = Shortcut::new("decline", &[Char('n'), Esc]).in_bar(5).fixed();
// A friend's question may come at any moment, so no key that plays or leaves answers it.
const YES_TO_FRIEND: Shortcut = YES.on(&[Char('y')]);
const NO_TO_FRIEND: Shortcut = NO.on(&[Char('n')]);
/// In line mode a friend's wish for a rematch reads as a question, which `y` answers.
const REMATCH: Shortcut = NEW_GAME.on(&[Char('n'), Char('y')]);

pub fn keymap(screen: &BoardScreen, session: &Session) -> Keymap {
    let is_prompt_open = screen.picker.prompt().is_some();
    if let Some(question) = screen.question()
        && !is_prompt_open
    {
        when_asked(question, screen, session)
    } else if !session.is_full_screen() {
        in_line_mode(screen, session)
    } else if let Some(peer) = screen.lobby() {
        in_lobby(peer)
    } else if screen.turn.is_over() {
        when_over(screen, session)
    } else if screen.turn.is_choosing() {
        when_choosing(screen)
    } else if is_prompt_open {
        picker::prompt_keymap(BoardCommand::Pick, BoardCommand::Quit)
    } else {
        in_play(screen, session)
    }
}

fn in_play(screen: &BoardScreen, session: &Session) -> Keymap {
    let mut keymap = Keymap::new();
    if can_draw(screen) {
        keymap.bind(DRAW, BoardCommand::Draw).offer_if(is_worth_ending(screen));
    }
    if screen.rules().labels() != Labels::Digit {
        keymap.bind(PROMPT, BoardCommand::Pick(PickerCommand::OpenPrompt));
    }
    if screen.is_by_message() && screen.turn.is_friends() {
        keymap.bind(CONFIRM, BoardCommand::EnterCode);
        keymap.on_paste = Some(BoardCommand::EnterCode);
    } else {
        keymap.bind(CONFIRM, BoardCommand::Pick(PickerCommand::Confirm));
    }
    bind_undo_and_advice(&mut keymap, screen);
    keymap.bind(REVIEW, BoardCommand::Review).offer_if(false).explain_if(!screen.is_coach_silent());
    keymap.bind(RESIGN, BoardCommand::Resign).offer_if(is_worth_ending(screen));
    bind_the_rest(&mut keymap, screen);
    picker::bind_picking(&mut keymap, BoardCommand::Pick, screen.rules(), session);
    keymap
}

/// The cells' keys stay bound, so that a digit typed just too late is no error.
fn when_over(screen: &BoardScreen, session: &Session) -> Keymap {
    let mut keymap =
        Keymap::with_arrows(|navigation| BoardCommand::Pick(PickerCommand::Navigate(navigation)));
    if session.level_on_offer(&screen.record).is_some() {
        keymap.bind(NEXT_LEVEL, BoardCommand::NextLevel);
    }
    keymap.bind(PLAY_AGAIN, BoardCommand::NewGame);
    keymap.bind(REVIEW, BoardCommand::Review);
    bind_undo_and_advice(&mut keymap, screen);
    bind_the_rest(&mut keymap, screen);
    picker::bind_digits(&mut keymap, BoardCommand::Pick, session);
    keymap
}

fn bind_undo_and_advice(keymap: &mut Keymap, screen: &BoardScreen) {
    keymap.bind(UNDO, BoardCommand::Undo).offer_if(can_undo(screen));
    keymap.bind(REDO, BoardCommand::Redo).offer_if(screen.undone.next().is_some());
    let gives_advice = !screen.turn.is_over() && screen.friend.is_none();
    // While the values show, the key that hides them must stay in the bar.
    let values = if screen.coach.values().is_some() { VALUES.in_bar(4) } else { VALUES };
    for (shortcut, command) in [(TIP, BoardCommand::Tip), (values, BoardCommand::Values)] {
        keymap.bind(shortcut, command).offer_if(gives_advice).explain_if(!screen.is_coach_silent());
    }
}

fn bind_the_rest(keymap: &mut Keymap, screen: &BoardScreen) {
    keymap.bind(NEW_GAME, BoardCommand::NewGame);
    keymap.bind(NUMBERS, BoardCommand::ToggleNumbers);
    // A code holds only a game that began as usual.
    if !screen.record.game.is_set_up() {
        keymap.bind(EXPORT, BoardCommand::Share).offer_if(screen.is_by_message());
    }
    keymap.bind(MENU, BoardCommand::Menu);
    keymap.bind(HELP, BoardCommand::Help);
    keymap.bind(QUIT, BoardCommand::Quit);
}

fn when_choosing(screen: &BoardScreen) -> Keymap {
    let mut keymap = Keymap::with_arrows(|navigation| match navigation {
        Navigation::Step(direction) => BoardCommand::StepChoice(direction.along()),
        Navigation::Scroll(_) => BoardCommand::Pick(PickerCommand::Navigate(navigation)),
    });
    keymap.bind(CONFIRM, BoardCommand::Choose(screen.swap_row)).explain_if(false);
    keymap.bind(RESIGN, BoardCommand::Resign);
    keymap.bind(NEW_GAME, BoardCommand::NewGame);
    keymap.bind(MENU, BoardCommand::Menu);
    keymap.bind(HELP, BoardCommand::Help);
    keymap.bind(QUIT, BoardCommand::Quit);
    bind_choices(&mut keymap, screen);
    keymap
}

fn bind_choices(keymap: &mut Keymap, screen: &BoardScreen) {
    let choices = screen.record.swap_choices().len();
    for (index, key) in SWAP_KEYS.chars().take(choices).enumerate() {
        keymap.bind_row(key, BoardCommand::Choose(index));
    }
}

fn when_asked(question: Question, screen: &BoardScreen, session: &Session) -> Keymap {
    let (yes, no) = match question {
        Question::Proposed(_) => (YES, NO),
        Question::FromFriend(_) => (YES_TO_FRIEND, NO_TO_FRIEND),
    };
    let mut keymap = Keymap::new();
    keymap.bind(yes, BoardCommand::Answer { agrees: true });
    keymap.bind(no, BoardCommand::Answer { agrees: false });
    keymap.bind(QUIT, BoardCommand::Quit);
    if !session.is_full_screen() {
        keymap.bind(READ_BOARD, BoardCommand::ReadBoard);
    }
    if let Question::FromFriend(_) = question {
        bind_moves(&mut keymap, screen, session);
        // One press answers, even on a board that has a column of that letter.
        keymap.stop_typing(no);
    }
    keymap
}

/// The keys that make a move or a choice, and no others.
fn bind_moves(keymap: &mut Keymap, screen: &BoardScreen, session: &Session) {
    if screen.turn.is_choosing() {
        return bind_choices(keymap, screen);
    }
    if session.is_full_screen() {
        keymap.bind(CONFIRM, BoardCommand::Pick(PickerCommand::Confirm));
    }
    picker::bind_picking(keymap, BoardCommand::Pick, screen.rules(), session);
}

fn in_lobby(peer: &Peer) -> Keymap {
    let mut keymap = Keymap::new();
    if !peer.invitations().is_empty() {
        keymap.bind(COPY, BoardCommand::Share);
    }
    keymap.bind(MENU, BoardCommand::Menu);
    keymap.bind(QUIT, BoardCommand::Quit);
    keymap
}

/// Plain line mode has no key but the cells' and the one that quits, unless a friend is on the line.
fn in_line_mode(screen: &BoardScreen, session: &Session) -> Keymap {
    let mut keymap = Keymap::new();
    let is_on_network = screen.peer().is_some();
    if is_on_network || session.is_described() {
        keymap.bind(READ_BOARD, BoardCommand::ReadBoard);
        keymap.bind(UNDO, BoardCommand::Undo);
        keymap.bind(RESIGN, BoardCommand::Resign);
        keymap.bind(HELP, BoardCommand::Help);
        if can_draw(screen) {
            keymap.bind(DRAW, BoardCommand::Draw);
        }
    }
    if is_on_network {
        keymap.bind(REMATCH, BoardCommand::NewGame);
    } else if session.is_described() {
        keymap.bind(TIP, BoardCommand::Tip);
        keymap.bind(VALUES, BoardCommand::Values);
        keymap.bind(REDO, BoardCommand::Redo);
    }
    if session.front_end == FrontEnd::DescribedOnTerminal {
        keymap.bind(REVIEW, BoardCommand::Review);
        keymap.bind(NEW_GAME, BoardCommand::NewGame);
        keymap.bind(STATISTICS, BoardCommand::Statistics);
        keymap.bind(SAVED_GAMES, BoardCommand::SavedGames);
    }
    keymap.bind(QUIT, BoardCommand::Quit);
    bind_moves(&mut keymap, screen, session);
    keymap
}

/// A draw needs a person who can agree to it at once, or a game that nobody can win.
fn can_draw(screen: &BoardScreen) -> bool {
    let is_against_machine = screen.record.sides.level().is_some();
    screen.coach.sees_no_winner() || (!is_against_machine && !screen.is_by_message())
}

/// The classic game is over too soon for resigning or a draw to be worth room in the key bar.
fn is_worth_ending(screen: &BoardScreen) -> bool {
    let may_be_long = screen.rules().needs_introduction() || screen.friend.is_some();
    may_be_long && !screen.moves().is_empty()
}

fn can_undo(screen: &BoardScreen) -> bool {
    if screen.is_by_message() {
        return screen.has_code_to_send();
    }
    if let Some(peer) = screen.peer() {
        let has_moved = screen.record.shared().before_last_move(peer.link().seat()).is_some();
        return has_moved && !screen.turn.is_over();
    }
    undo::moves_to_keep(&screen.record, screen.turn).is_some()
}
