//! The one key map. Dispatch, the key bar and the help screen all read it.

use super::Direction::{Down, Left, Right, Up};
use super::Key::{Arrow, Backspace, Char, Enter, Esc, Interrupt};
use super::crown::{LABELS, Zone};
use super::{Direction, Key, ShelfKind};
use crate::crown::Answer;
use crate::settings::KeyLayout;
use crate::tictactoe::{Cell, Spot};

/// What a key or a click means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Command {
    Place(Spot),
    /// A key of the 3×3 layout.
    Digit(Cell),
    /// Open the prompt for a label.
    Prompt,
    Type(char),
    Erase,
    Move(Direction),
    /// Act on whatever is under the cursor.
    Confirm,
    /// Put the cursor on a row of a list and confirm it.
    Pick(usize),
    /// Put the cursor on a row of the menu and step its value back.
    PickPrevious(usize),
    Undo,
    Redo,
    Tip,
    Values,
    Review,
    /// Show the better move in a review.
    Answer,
    NextMistake,
    Retry,
    /// Continue or review the stored game under the cursor.
    Open,
    Delete,
    /// Read the board aloud.
    Board,
    /// The row of the card table's current list that has this place in [`LABELS`].
    Label(usize),
    /// A click on a row of one of its lists.
    Row(Zone, usize),
    /// An answer given outright, as line mode does.
    Choose(Answer),
    Territories,
    Finish,
    Piles,
    Skip,
    NewGame,
    ToggleKeys,
    Menu,
    Help,
    Back,
    Quit,
}

/// A set of keys that are in force together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    Board,
    /// A board whose cells have labels.
    LargeBoard,
    Prompt,
    Menu,
    /// A page to read, such as the help.
    Page,
    Cards,
    CardLine,
    Review,
    Shelf(ShelfKind),
    /// Line mode.
    Line,
    /// Line mode in sentences.
    Described,
}

/// A command and its keys. The key bar shows the first key.
#[derive(Clone, Copy, Debug)]
pub struct Binding {
    pub keys: &'static [Key],
    pub command: Command,
}

const fn bind(keys: &'static [Key], command: Command) -> Binding {
    Binding { keys, command }
}

const ARROWS: [Binding; 4] = [
    bind(&[Arrow(Left), Char('h')], Command::Move(Left)),
    bind(&[Arrow(Down), Char('j')], Command::Move(Down)),
    bind(&[Arrow(Up), Char('k')], Command::Move(Up)),
    bind(&[Arrow(Right), Char('l'), Char('\t')], Command::Move(Right)),
];
const CONFIRM: Binding = bind(&[Enter, Char(' ')], Command::Confirm);
const NEW_GAME: Binding = bind(&[Char('n')], Command::NewGame);
const UNDO: Binding = bind(&[Char('u')], Command::Undo);
const REDO: Binding = bind(&[Char('r')], Command::Redo);
const TIP: Binding = bind(&[Char('t')], Command::Tip);
const VALUES: Binding = bind(&[Char('v')], Command::Values);
const OPEN: Binding = bind(CONFIRM.keys, Command::Open);
const HELP: Binding = bind(&[Char('?')], Command::Help);
const BACK: Binding = bind(&[Esc], Command::Back);
const QUIT: Binding = bind(&[Char('q'), Interrupt], Command::Quit);

const LARGE_BOARD: &[Binding] = &[
    bind(&[Char('/')], Command::Prompt),
    CONFIRM,
    UNDO,
    REDO,
    TIP,
    VALUES,
    bind(&[Char('e')], Command::Review),
    NEW_GAME,
    bind(&[Char('i')], Command::ToggleKeys),
    bind(&[Esc], Command::Menu),
    HELP,
    QUIT,
];
const BOARD: &[Binding] = LARGE_BOARD.split_at(1).1;
/// `q` is a column's letter here.
const PROMPT: &[Binding] = &[
    bind(&[Enter], Command::Confirm),
    bind(&[Backspace], Command::Erase),
    BACK,
    bind(&[Interrupt], Command::Quit),
];
const MENU: &[Binding] = &[CONFIRM, NEW_GAME, BACK, HELP, QUIT];
const PAGE: &[Binding] =
    &[NEW_GAME, bind(&[Esc, Enter, Char(' '), Char('?')], Command::Back), QUIT];
const REVIEW: &[Binding] = &[
    bind(&[Char('m')], Command::NextMistake),
    bind(TIP.keys, Command::Answer),
    bind(CONFIRM.keys, Command::Retry),
    NEW_GAME,
    bind(&[Esc, Char('e')], Command::Back),
    HELP,
    QUIT,
];
const UNFINISHED: &[Binding] =
    &[OPEN, bind(&[Char('x')], Command::Delete), NEW_GAME, BACK, HELP, QUIT];
const HISTORY: &[Binding] = &[OPEN, NEW_GAME, BACK, HELP, QUIT];
const TERRITORIES: Binding = bind(&[Char('p')], Command::Territories);
const FINISH: Binding = bind(&[Char('f')], Command::Finish);
const PILES: Binding = bind(&[Char('o')], Command::Piles);
const CARDS: &[Binding] = &[
    CONFIRM,
    TERRITORIES,
    FINISH,
    bind(&[Char('s')], Command::Skip),
    UNDO,
    TIP,
    PILES,
    NEW_GAME,
    bind(&[Esc], Command::Menu),
    HELP,
    QUIT,
];
const CARD_LINE: &[Binding] = &[TERRITORIES, FINISH, UNDO, TIP, PILES, HELP, QUIT];
const LINE: &[Binding] = &[QUIT];
const DESCRIBED: &[Binding] =
    &[bind(&[Char('b')], Command::Board), TIP, VALUES, UNDO, REDO, HELP, QUIT];

impl Context {
    /// The bindings other than the arrows and the cells' digits.
    pub fn bindings(self) -> &'static [Binding] {
        match self {
            Self::Board => BOARD,
            Self::LargeBoard => LARGE_BOARD,
            Self::Prompt => PROMPT,
            Self::Menu => MENU,
            Self::Page => PAGE,
            Self::Cards => CARDS,
            Self::CardLine => CARD_LINE,
            Self::Review => REVIEW,
            Self::Shelf(ShelfKind::Unfinished) => UNFINISHED,
            Self::Shelf(ShelfKind::History) => HISTORY,
            Self::Line => LINE,
            Self::Described => DESCRIBED,
        }
    }

    fn arrows(self) -> &'static [Binding] {
        if matches!(self, Self::Line | Self::Described | Self::CardLine | Self::Prompt) {
            &[]
        } else {
            &ARROWS
        }
    }

    fn takes_cells(self) -> bool {
        matches!(self, Self::Board | Self::LargeBoard | Self::Line | Self::Described)
    }
}

pub fn command(context: Context, layout: KeyLayout, key: Key) -> Option<Command> {
    let key = key.plain();
    if let Char(character) = key
        && let Some(cell) = layout.cell(character)
        && context.takes_cells()
    {
        return Some(Command::Digit(cell));
    }
    if let (Context::Cards, Char(character)) = (context, key)
        && let Some(row) = LABELS.find(character)
    {
        return Some(Command::Label(row));
    }
    if let (Context::Prompt, Char(character @ ('a'..='z' | '0'..='9'))) = (context, key) {
        return Some(Command::Type(character));
    }
    let mut bindings = context.arrows().iter().chain(context.bindings());
    bindings.find(|binding| binding.keys.contains(&key)).map(|binding| binding.command)
}
