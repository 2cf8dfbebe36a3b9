use super::RecordMsg;
use crate::app::overlay::AnalysisBoard;
use crate::boards::move_list::MoveListError;
use crate::boards::{Outcome, Player, Rules};
use crate::interchange::{Fault, LIMIT_KIB, MOST_NESTING, ReadError, ScoreSheet};
use crate::record::{Sides, Who};
use crate::text::{Text, name, printable};

/// The most characters that are shown of a name, and of a comment.
const LONGEST_NAME: usize = 40;
const LONGEST_COMMENT: usize = 1000;

/// Text from a record, on one line.
fn quoted(text: &str, longest: usize) -> String {
    printable(
        &Vec::from_iter(String::from_iter(text.chars().take(longest)).split_whitespace()).join(" "),
    )
}

impl Text {
    pub fn read_error(&self, ReadError { place, fault }: &ReadError) -> String {
        let (count, sign) = match *fault {
            Fault::TooLarge => (LIMIT_KIB as usize, ' '),
            Fault::TooDeep => (MOST_NESTING, ' '),
            Fault::NoSuchGame(games) => (games, ' '),
            Fault::Unexpected(sign) => (0, sign),
            _ => (0, ' '),
        };
        let error = match fault {
            Fault::Move(Rules::GOMOKU, error @ MoveListError::NotACell(label))
                if label.parse::<u64>().is_ok() =>
            {
                format!(
                    "{}. {}",
                    self.move_list_error(error, Rules::GOMOKU),
                    self.say(RecordMsg::TryBoard)
                )
            }
            Fault::Move(rules, error) => self.move_list_error(error, *rules),
            _ => self.fill(
                RecordMsg::Fault,
                [
                    ("fault", name(fault)),
                    ("count", count.into()),
                    ("sign", printable(&sign.to_string()).into()),
                ],
            ),
        };
        match place {
            Some((line, column)) => self.fill(
                RecordMsg::AtPlace,
                [("line", line.into()), ("column", column.into()), ("error", error.into())],
            ),
            None => error,
        }
    }

    /// Each side, with its name if the record has one.
    pub fn players(&self, sheet: &ScoreSheet) -> [String; 2] {
        Player::BOTH.map(|player| {
            let side = self.player(Sides::TWO_PEOPLE.who_on(sheet.game.rules(), player));
            match quoted(&sheet.notes.names[player as usize], LONGEST_NAME) {
                name if name.is_empty() => side,
                name => format!("{side}: {name}"),
            }
        })
    }

    pub fn place_in_game(&self, board: &AnalysisBoard) -> String {
        match board.branch() {
            Some(branch) => self.counted(RecordMsg::InVariation, branch),
            None => self.fill(
                RecordMsg::AtMove,
                [("number", board.ply.into()), ("total", board.line.moves().len().into())],
            ),
        }
    }

    /// The record's comment on the position.
    pub fn comment(&self, board: &AnalysisBoard) -> Option<String> {
        let comment =
            board.sheet.notes.comments.get(&board.ply).filter(|_| board.branch().is_none())?;
        Some(quoted(comment, LONGEST_COMMENT)).filter(|comment| !comment.is_empty())
    }

    /// The result, if the game or the variation ends here.
    pub fn result_here(&self, board: &AnalysisBoard) -> Option<String> {
        let who = |player| -> Who { Sides::TWO_PEOPLE.who_on(board.line.rules(), player) };
        let result = |outcome| {
            self.won_by(if let Outcome::Won(winner) = outcome { Some(who(winner)) } else { None })
        };
        let is_end = board.branch().is_none() && board.ply == board.line.moves().len();
        let recorded = || {
            let cause = board.sheet.notes.ending.map(|ending| self.ending(ending, who) + " ");
            Some(cause.unwrap_or_default() + &result(board.sheet.result().filter(|_| is_end)?))
        };
        board.position().outcome().map(result).or_else(recorded)
    }
}
