//! Words for a game's record: what it says, and why it cannot be read.

use super::RecordMsg;
use crate::app::overlay::AnalysisBoard;
use crate::boards::move_list::MoveListError;
use crate::boards::{Outcome, Player, Rules};
use crate::interchange::{Fault, LIMIT_KIB, MOST_NESTING, ReadError, ScoreSheet};
use crate::record::{Sides, Who};
use crate::text::{Text, name, printable};

/// The most characters of a name that are shown.
const LONGEST_NAME: usize = 40;
/// The most characters of a comment that are shown.
const LONGEST_COMMENT: usize = 1000;

/// The start of some text from a record, on one line and safe to print.
fn quoted(text: &str, longest: usize) -> String {
    let start: String = text.chars().take(longest).collect();
    let words: Vec<&str> = start.split_whitespace().collect();
    printable(&words.join(" "))
}

impl Text {
    pub fn read_error(&self, error: &ReadError) -> String {
        let fault = match &error.fault {
            Fault::Move(rules, error) => self.bad_move_in_record(error, *rules),
            fault => self.record_fault(fault),
        };
        let Some((line, column)) = error.place else { return fault };
        let blanks = [("line", line.into()), ("column", column.into()), ("error", fault.into())];
        self.fill(RecordMsg::AtPlace, blanks)
    }

    /// A number is no point of gomoku, so such a record is probably of another board.
    fn bad_move_in_record(&self, error: &MoveListError, rules: Rules) -> String {
        let words = self.move_list_error(error, rules);
        let is_number =
            matches!(error, MoveListError::NotACell(label) if label.parse::<u64>().is_ok());
        if rules == Rules::GOMOKU && is_number {
            return format!("{words}. {}", self.say(RecordMsg::TryBoard));
        }
        words
    }

    fn record_fault(&self, fault: &Fault) -> String {
        // Each variant of the message uses only the blanks that its fault has a value for.
        let count = match *fault {
            Fault::TooLarge => LIMIT_KIB as usize,
            Fault::TooDeep => MOST_NESTING,
            Fault::NoSuchGame(games) => games,
            _ => 0,
        };
        let sign = match *fault {
            Fault::Unexpected(sign) => sign,
            _ => ' ',
        };
        let sign = printable(&sign.to_string());
        let blanks = [("fault", name(fault)), ("count", count.into()), ("sign", sign.into())];
        self.fill(RecordMsg::Fault, blanks)
    }

    /// Each side, with its name if the record has one.
    pub fn players(&self, sheet: &ScoreSheet) -> [String; 2] {
        Player::BOTH.map(|player| {
            let side = self.player(Sides::TWO_PEOPLE.who_on(sheet.game.rules(), player));
            let name = quoted(&sheet.notes.names[player as usize], LONGEST_NAME);
            if name.is_empty() { side } else { format!("{side}: {name}") }
        })
    }

    /// Which move is on the board, or where the variation left the game.
    pub fn place_in_game(&self, board: &AnalysisBoard) -> String {
        if let Some(branch) = board.branch() {
            return self.counted(RecordMsg::InVariation, branch);
        }
        let total = board.line.moves().len();
        self.fill(RecordMsg::AtMove, [("number", board.ply.into()), ("total", total.into())])
    }

    /// The record's comment on the position. A variation has none.
    pub fn comment(&self, board: &AnalysisBoard) -> Option<String> {
        if board.branch().is_some() {
            return None;
        }
        let comment = quoted(board.sheet.notes.comments.get(&board.ply)?, LONGEST_COMMENT);
        if comment.is_empty() { None } else { Some(comment) }
    }

    /// The result, if the game or the variation ends here.
    pub fn result_here(&self, board: &AnalysisBoard) -> Option<String> {
        let who = |player| Sides::TWO_PEOPLE.who_on(board.line.rules(), player);
        if let Some(outcome) = board.position().outcome() {
            return Some(self.result_between(outcome, who));
        }
        let is_end_of_record = board.branch().is_none() && board.ply == board.line.moves().len();
        if !is_end_of_record {
            return None;
        }
        let result = self.result_between(board.sheet.result()?, who);
        match board.sheet.notes.ending {
            Some(ending) => Some(format!("{} {result}", self.ending(ending, who))),
            None => Some(result),
        }
    }

    /// `who` gives the name of a side.
    fn result_between(&self, outcome: Outcome, who: impl Fn(Player) -> Who) -> String {
        match outcome {
            Outcome::Won(winner) => self.won_by(Some(who(winner))),
            Outcome::Drawn => self.won_by(None),
        }
    }
}
