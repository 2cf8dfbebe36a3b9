//! What `analyze` and `solve` share: reading positions, and answering each.

use std::io::{self, BufRead, Write};

use super::board_flags::PositionArgs;
use super::output::print_error;
use super::shift_jis;
use super::status::Status;
use crate::boards::{Game, Position, Rules, Spot, move_list, notation};
use crate::decode::{Chars, Lines, TooLong};
use crate::interchange::{self, Assumed};
use crate::text::{Msg, RecordMsg, Text};

const LONGEST_LINE: usize = 4096;

/// A position, and the moves that were given to reach it.
pub struct GivenPosition {
    pub start: Position,
    pub moves: Vec<Spot>,
    pub position: Position,
}

impl GivenPosition {
    fn read(
        written: Option<&str>,
        args: &PositionArgs,
        rules: Rules,
        text: &Text,
    ) -> Result<Self, String> {
        let start = match written {
            Some(written) => read_start(written, rules, text)?,
            None => Position::new(rules),
        };
        let mut position = start.clone();
        let list = args.moves.as_deref().unwrap_or_default();
        let moves = move_list::play_list(&mut position, list)
            .map_err(|error| text.move_list_error(&error, rules))?;
        Ok(Self { start, moves, position })
    }
}

fn read_start(written: &str, rules: Rules, text: &Text) -> Result<Position, String> {
    if interchange::is_fragment(written) || written.trim_start().starts_with("(;") {
        return read_sgf(written, rules, text);
    }
    match rules {
        Rules::Grid(shape) => notation::read_position(written, shape)
            .map_err(|error| text.position_error(error, shape)),
        // A position is written as its moves, since the marks would not say which board is next.
        Rules::Ultimate => match Game::replay(rules, written) {
            Ok(game) => Ok(game.position().clone()),
            Err(error) => Err(text.move_list_error(&error, rules)),
        },
    }
}

/// SGF can say what the cells alone cannot: any number of stones, and whose turn it is.
fn read_sgf(written: &str, rules: Rules, text: &Text) -> Result<Position, String> {
    let rule = rules.is_five_in_a_row().then(|| rules.rule());
    let assumed = Assumed { board: Some(rules), rule, ..Assumed::default() };
    let sheet = interchange::read(written.as_bytes(), 1, assumed);
    let sheet = sheet.map_err(|error| text.read_error(&error))?;
    if sheet.rules != rules {
        return Err(
            text.fill(RecordMsg::OtherBoard, [("board", text.board_title(sheet.rules).into())])
        );
    }
    Ok(sheet.main_line().position)
}

/// Prints what `answer` makes of each position, until it gives `None`. A bad position is
/// reported, and fails the command in the end.
pub fn answer_each(
    args: &PositionArgs,
    rules: Rules,
    text: &Text,
    mut answer: impl FnMut(&GivenPosition) -> Option<String>,
) -> io::Result<Status> {
    if args.reads_stdin() {
        return answer_stream(io::stdin().lock(), args, rules, text, answer);
    }
    match GivenPosition::read(args.position.as_deref(), args, rules, text) {
        Ok(given) => {
            if let Some(words) = answer(&given) {
                writeln!(io::stdout(), "{words}")?;
            }
            return Ok(Status::Success);
        }
        Err(error) if args.json => print_json_error(&error)?,
        Err(error) => print_error(&error)?,
    }
    Ok(Status::Failure)
}

fn answer_stream(
    input: impl BufRead,
    args: &PositionArgs,
    rules: Rules,
    text: &Text,
    mut answer: impl FnMut(&GivenPosition) -> Option<String>,
) -> io::Result<Status> {
    let lines = Lines::of_chars(shift_jis::with_signs(Chars::new(input)), LONGEST_LINE);
    let mut status = Status::Success;
    for (index, line) in lines.enumerate() {
        let given = match line? {
            Ok(line) if line.trim().is_empty() => continue,
            Ok(line) => GivenPosition::read(Some(&line), args, rules, text),
            Err(TooLong) => Err(text.fill(Msg::LineTooLong, [("limit", LONGEST_LINE.into())])),
        };
        match given {
            Ok(given) => {
                let Some(words) = answer(&given) else { break };
                writeln!(io::stdout(), "{words}")?;
            }
            Err(error) => {
                status = Status::Failure;
                if args.json {
                    print_json_error(&error)?;
                } else {
                    let blanks = [("line", (index + 1).into()), ("error", error.into())];
                    print_error(&text.fill(Msg::AtLine, blanks))?;
                }
            }
        }
    }
    Ok(status)
}

/// In JSON an error takes the place of the answer, so that answers and positions stay in step.
fn print_json_error(error: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::json!({ "error": error }))
}
