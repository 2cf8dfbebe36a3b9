//! The lines that a manager sends, and what can be wrong with them.

use crate::boards::Player;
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

/// Times are in milliseconds, and memory in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Info {
    TimeoutTurn(u64),
    TimeoutMatch(u64),
    TimeLeft(u64),
    MaxMemory(u64),
    MaxNodes(u64),
    MaxDepth(u64),
    ShowDetail(bool),
    /// `None` for one that is not supported.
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

const LINE: usize = 5;

impl std::str::FromStr for Command {
    type Err = CommandError;

    fn from_str(line: &str) -> Result<Self, CommandError> {
        let (name, rest) = first_word(line);
        let alone = |command| {
            rest.is_empty().then_some(command).ok_or(CommandError::Expected("no argument"))
        };
        match name.as_str() {
            "start" => {
                // Yixin-Board gives both sides.
                let sides = Vec::from_iter(rest.split_whitespace()).join(",");
                let [width, height] = numbers(&sides)
                    .or(numbers(rest).map(|[side]| [side; 2]))
                    .ok_or(CommandError::Expected("a size"))?;
                start(width, height)
            }
            "rectstart" => {
                let [width, height] =
                    numbers(rest).ok_or(CommandError::Expected("width,height"))?;
                start(width, height)
            }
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
            "yxshowinfo" | "yxhashclear" => Ok(Self::Ignored),
            "about" => alone(Self::About),
            "end" => alone(Self::End),
            _ => Err(CommandError::Unknown),
        }
    }
}

pub fn place(text: &str) -> Result<Place, CommandError> {
    numbers(text).map(Place::from).ok_or(CommandError::Expected("x,y"))
}

/// A line between `BOARD` and `DONE`. The engine's own stones are X.
pub fn stone(line: &str) -> Result<(Place, Player), CommandError> {
    match numbers(line) {
        Some([column, row, 1]) => Ok(((column, row), Player::X)),
        Some([column, row, 2]) => Ok(((column, row), Player::O)),
        _ => Err(CommandError::Expected("x,y,1 or x,y,2 until DONE")),
    }
}

fn start(width: usize, height: usize) -> Result<Command, CommandError> {
    let shape = Shape::new(width, height, Some(LINE), false).ok();
    shape.filter(|_| width.min(height) >= LINE).map(Command::Start).ok_or(CommandError::Size)
}

/// It never fails, since a manager would take an error for the answer to its next request.
fn info(text: &str) -> Info {
    let (key, value) = first_word(text);
    // A manager may report a negative time left once it has run out.
    let number = value.parse::<i128>().ok();
    let amount = number.map(|number| number.clamp(0, u64::MAX.into()) as u64);
    match (key.as_str(), amount) {
        ("rule", _) => Info::Rule(match number {
            Some(0) => Some(Rule::Freestyle),
            Some(1) => Some(Rule::Standard),
            // Yixin-Board says 2.
            Some(2 | 4) => Some(Rule::Renju),
            _ => None,
        }),
        ("timeout_turn", Some(time)) => Info::TimeoutTurn(time),
        ("timeout_match", Some(time)) => Info::TimeoutMatch(time),
        ("time_left", Some(time)) => Info::TimeLeft(time),
        ("max_memory", Some(bytes)) => Info::MaxMemory(bytes),
        ("max_node", Some(nodes)) => Info::MaxNodes(nodes),
        ("max_depth", Some(depth)) => Info::MaxDepth(depth),
        ("show_detail", Some(level)) => Info::ShowDetail(level > 0),
        _ => Info::Other,
    }
}

/// The first word in lower case, and the rest.
fn first_word(text: &str) -> (String, &str) {
    let text = text.trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_ascii_lowercase(), rest.trim())
}

/// Exactly `N` numbers with commas between them.
fn numbers<const N: usize>(text: &str) -> Option<[usize; N]> {
    let numbers: Option<Vec<_>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}
