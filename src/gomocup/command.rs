//! The lines that a manager sends, and what can be wrong with them.

use crate::tictactoe::Player;
use crate::tictactoe::grid::Shape;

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
    Board,
    About,
    End,
}

/// Times are in milliseconds, and memory in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Info {
    TimeoutTurn(u64),
    TimeoutMatch(u64),
    TimeLeft(u64),
    MaxMemory(u64),
    /// Something that makes no difference to this engine.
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
    #[error("ERROR only rule 0, freestyle, is supported")]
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
        let place = || numbers(rest).map(Place::from).ok_or(CommandError::Expected("x,y"));
        match name.as_str() {
            "start" => {
                let [side] = numbers(rest).ok_or(CommandError::Expected("a size"))?;
                start(side, side)
            }
            "rectstart" => {
                let [width, height] =
                    numbers(rest).ok_or(CommandError::Expected("width,height"))?;
                start(width, height)
            }
            "restart" => alone(Self::Restart),
            "takeback" => place().map(Self::Takeback),
            "info" => info(rest).map(Self::Info),
            "begin" => alone(Self::Begin),
            "turn" => place().map(Self::Turn),
            "board" => alone(Self::Board),
            "about" => alone(Self::About),
            "end" => alone(Self::End),
            _ => Err(CommandError::Unknown),
        }
    }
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

fn info(text: &str) -> Result<Info, CommandError> {
    let (key, value) = first_word(text);
    // A manager may report a negative time left once it has run out.
    let number = value.parse::<i128>().map(|number| number.clamp(0, u64::MAX.into()) as u64);
    let number = number.map_err(|_| CommandError::Expected("a whole number"));
    match key.as_str() {
        "" => Err(CommandError::Expected("a key and a value")),
        "timeout_turn" => number.map(Info::TimeoutTurn),
        "timeout_match" => number.map(Info::TimeoutMatch),
        "time_left" => number.map(Info::TimeLeft),
        "max_memory" => number.map(Info::MaxMemory),
        "rule" if number? != 0 => Err(CommandError::Rule),
        _ => Ok(Info::Other),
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
