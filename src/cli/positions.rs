//! What `analyze` and `solve` share: reading positions, and answering each.

use std::io::{self, Write};

use super::board_flags::PositionArgs;
use super::output::print_error;
use super::shift_jis;
use super::status::Status;
use crate::boards::{Game, Position, Rules, Spot, move_list, notation};
use crate::decode::{Chars, Lines};
use crate::text::{Msg, Text};

const LONGEST_LINE: usize = 4096;

/// A position, and the moves that were given to reach it.
pub struct GivenPosition {
    pub start: Position,
    pub moves: Vec<Spot>,
    pub position: Position,
    /// Whether it is one of a stream, and so must be answered on one line.
    pub is_one_of_many: bool,
}

impl GivenPosition {
    fn read(
        written: Option<&str>,
        args: &PositionArgs,
        rules: Rules,
        text: &Text,
    ) -> Result<Self, String> {
        let start = match (written, rules) {
            (None, _) => Position::new(rules),
            (Some(written), Rules::Grid(shape)) => notation::read_position(written, shape)
                .map_err(|error| text.position_error(error, shape))?,
            // The marks alone would not say which board is next.
            (Some(moves), Rules::Ultimate) => Game::replay(rules, moves)
                .map_err(|error| text.move_list_error(&error, rules))?
                .position()
                .clone(),
        };
        let mut position = start.clone();
        let moves = move_list::play_list(&mut position, args.moves.as_deref().unwrap_or_default());
        let moves = moves.map_err(|error| text.move_list_error(&error, rules))?;
        Ok(Self { start, moves, position, is_one_of_many: args.position.as_deref() == Some("-") })
    }
}

/// Prints what `answer` makes of each position, until it gives `None`. A bad position is
/// reported, and fails the command in the end.
pub fn answer_each(
    args: &PositionArgs,
    rules: Rules,
    text: &Text,
    mut answer: impl FnMut(&GivenPosition) -> Option<String>,
) -> io::Result<Status> {
    let stdin_lines =
        || Lines::of_chars(shift_jis::with_signs(Chars::new(io::stdin().lock())), LONGEST_LINE);
    let positions: Box<dyn Iterator<Item = _>> = match args.position.as_deref() {
        Some("-") => Box::new((1..).zip(stdin_lines()).filter_map(|(number, line)| {
            let given = match line {
                Err(error) => return Some(Err(error)),
                Ok(Ok(line)) if line.trim().is_empty() => return None,
                Ok(Ok(line)) => GivenPosition::read(Some(&line), args, rules, text),
                Ok(Err(_)) => Err(text.fill(Msg::LineTooLong, [("limit", LONGEST_LINE.into())])),
            };
            Some(Ok((Some(number), given)))
        })),
        written => Box::new(
            [Ok((None::<usize>, GivenPosition::read(written, args, rules, text)))].into_iter(),
        ),
    };
    let (mut out, mut status) = (io::stdout().lock(), Status::Success);
    for item in positions {
        match item? {
            (_, Ok(given)) => match answer(&given) {
                Some(words) => writeln!(out, "{words}")?,
                None => break,
            },
            (line, Err(error)) => {
                status = Status::Failure;
                match line {
                    _ if args.json => writeln!(out, "{}", serde_json::json!({ "error": error }))?,
                    Some(line) => print_error(
                        &text.fill(Msg::AtLine, [("line", line.into()), ("error", error.into())]),
                    )?,
                    None => print_error(&error)?,
                }
            }
        }
    }
    Ok(status)
}
