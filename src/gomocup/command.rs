//! The lines that a manager sends, and what can be wrong with them.

use crate::boards::Player;
use crate::boards::Threads;
use crate::boards::grid::{Rule, Shape};

/// A column and a row, counted from 0.
pub type Place = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Start(Shape),
    Restart,
    Takeback(Place),
    Info(Info),
    Begin,
    Turn(Place),
    /// Stones follow, until `DONE`.
    List(List),
    ShowForbidden,
    /// Tell so many of the best moves, and make the first.
    BestMoves(usize),
    ClearTable,
    Stop,
    /// Something of Yixin-Board's that needs neither an answer nor any work.
    Ignored,
    About,
    End,
}

/// What a list of stones is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    /// A position to move in.
    Board,
    /// A position only to be set up.
    Setup,
    /// The opening so far, in the order of play.
    Swap2,
}

/// What an `INFO` line says. Times are in milliseconds, and memory is in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Info {
    TimeoutTurn(u64),
    TimeoutMatch(u64),
    TimeLeft(u64),
    MaxMemory(u64),
    HashSize(u64),
    MaxNodes(u64),
    MaxDepth(u64),
    Threads(Threads),
    ShowDetail(bool),
    /// The rule is `None` if it is not supported.
    Rule(Option<Rule>),
    /// Something that cannot be read, or makes no difference to this engine.
    Other,
}

/// The answer to a bad line. It never quotes the line, so control characters are not echoed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    #[error("UNKNOWN command")]
    Unknown,
    #[error("ERROR the line is too long")]
    TooLong,
    #[error("ERROR expected {0}")]
    Expected(&'static str),
    #[error("ERROR each side must be from 5 to 20")]
    Size,
    #[error("ERROR only the rules 0 (freestyle), 1 (standard) and 4 (renju) are supported")]
    Rule,
    #[error("ERROR there is no board yet: send START")]
    NotStarted,
    #[error("ERROR that cell is off the board")]
    OffBoard,
    #[error("ERROR that cell is taken")]
    Taken,
    #[error("ERROR that cell is empty")]
    Empty,
    #[error("ERROR BEGIN needs an empty board")]
    Begun,
    #[error("ERROR SWAP2BOARD takes 0, 3 or 5 stones")]
    Swap2,
    #[error("ERROR the board is full")]
    Full,
}

/// The protocol is only for five in a row.
const LINE: usize = 5;
/// The points of the largest board.
const MOST_BEST_MOVES: usize = 400;

impl std::str::FromStr for Command {
    type Err = CommandError;

    fn from_str(line: &str) -> Result<Self, CommandError> {
        let (name, rest) = first_word(line);
        let alone = |command| without_argument(command, rest);
        match name.as_str() {
            "start" => square_board(rest).map(Self::Start),
            "rectstart" => rectangular_board(rest).map(Self::Start),
            "restart" => alone(Self::Restart),
            "takeback" => place(rest).map(Self::Takeback),
            "info" => Ok(Self::Info(info(rest))),
            "begin" => alone(Self::Begin),
            "turn" => place(rest).map(Self::Turn),
            "board" => alone(Self::List(List::Board)),
            "yxboard" => alone(Self::List(List::Setup)),
            "swap2board" => alone(Self::List(List::Swap2)),
            "yxshowforbid" => alone(Self::ShowForbidden),
            "yxstop" => alone(Self::Stop),
            "yxnbest" => match numbers(rest) {
                Some([count @ 1..=MOST_BEST_MOVES]) => Ok(Self::BestMoves(count)),
                _ => Err(CommandError::Expected("a number from 1 to 400")),
            },
            "yxhashclear" => Ok(Self::ClearTable),
            "yxshowinfo" => Ok(Self::Ignored),
            "about" => alone(Self::About),
            "end" => alone(Self::End),
            _ => Err(CommandError::Unknown),
        }
    }
}

fn without_argument(command: Command, argument: &str) -> Result<Command, CommandError> {
    if argument.is_empty() { Ok(command) } else { Err(CommandError::Expected("no argument")) }
}

pub fn place(text: &str) -> Result<Place, CommandError> {
    let [column, row] = numbers(text).ok_or(CommandError::Expected("x,y"))?;
    Ok((column, row))
}

/// Reads a line between `BOARD` and `DONE`. The engine's own stones are X.
pub fn stone(line: &str) -> Result<(Place, Player), CommandError> {
    match numbers(line) {
        Some([column, row, 1]) => Ok(((column, row), Player::X)),
        Some([column, row, 2]) => Ok(((column, row), Player::O)),
        _ => Err(CommandError::Expected("x,y,1 or x,y,2 until DONE")),
    }
}

fn square_board(argument: &str) -> Result<Shape, CommandError> {
    if let Some([side]) = numbers(argument) {
        return board(side, side);
    }
    // Yixin-Board gives both sides, with a space between them. It then puts the row first in
    // every point, which comes to the same as playing on the board turned over.
    let sides: Vec<&str> = argument.split_whitespace().collect();
    let [width, height] = numbers(&sides.join(",")).ok_or(CommandError::Expected("a size"))?;
    board(height, width)
}

fn rectangular_board(argument: &str) -> Result<Shape, CommandError> {
    let [width, height] = numbers(argument).ok_or(CommandError::Expected("width,height"))?;
    board(width, height)
}

fn board(width: usize, height: usize) -> Result<Shape, CommandError> {
    if width < LINE || height < LINE {
        return Err(CommandError::Size);
    }
    Shape::new(width, height, Some(LINE), false).map_err(|_| CommandError::Size)
}

/// This never fails, since a manager would take an error for the answer to its next request.
fn info(text: &str) -> Info {
    let (key, value) = first_word(text);
    let number = value.parse::<i128>().ok();
    if key == "rule" {
        return Info::Rule(number.and_then(rule_numbered));
    }
    let Some(number) = number else { return Info::Other };
    // A manager may report a negative time left once it has run out.
    let amount = number.clamp(0, u64::MAX.into()) as u64;
    match key.as_str() {
        "timeout_turn" => Info::TimeoutTurn(amount),
        "timeout_match" => Info::TimeoutMatch(amount),
        "time_left" => Info::TimeLeft(amount),
        "max_memory" => Info::MaxMemory(amount),
        "hash_size" => Info::HashSize(amount.saturating_mul(1024)),
        "max_node" => Info::MaxNodes(amount),
        "max_depth" => Info::MaxDepth(amount),
        "thread_num" if number >= 0 => {
            Info::Threads(Threads::new(amount.try_into().unwrap_or(usize::MAX)))
        }
        "show_detail" => Info::ShowDetail(amount > 0),
        _ => Info::Other,
    }
}

fn rule_numbered(number: i128) -> Option<Rule> {
    match number {
        0 => Some(Rule::Freestyle),
        1 => Some(Rule::Standard),
        // The protocol says 4, and Yixin-Board says 2.
        2 | 4 => Some(Rule::Renju),
        _ => None,
    }
}

/// The first word in lower case, and the rest.
fn first_word(text: &str) -> (String, &str) {
    let text = text.trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_ascii_lowercase(), rest.trim())
}

/// Reads exactly `N` numbers with commas between them.
fn numbers<const N: usize>(text: &str) -> Option<[usize; N]> {
    let numbers: Option<Vec<_>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}
