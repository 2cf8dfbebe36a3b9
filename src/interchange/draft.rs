//! What a record says, before it is known to be a game.

use super::error::{Fault, FaultAt};
use super::sheet::{Notes, ScoreSheet};
use crate::boards::grid::{Rule, Shape};
use crate::boards::move_list::MoveListError;
use crate::boards::rules::INDEX_DIGITS;
use crate::boards::{Game, Rules, Spot};
use crate::settings::Choice;

/// No board has room for more, so a reader need keep no more than one beyond these.
pub const MOST_MOVES: usize = 400;

/// What to take for whatever the record does not say.
#[derive(Clone, Copy, Debug, Default)]
pub struct Assumed {
    pub board: Option<Rules>,
    pub line: Option<usize>,
    pub misere: bool,
    pub rule: Option<Rule>,
}

#[derive(Default)]
pub struct Draft<'a> {
    /// The board alone, with its usual line.
    pub board: Option<Rules>,
    /// The line, and whether it is misère.
    pub variant: Option<(usize, bool)>,
    pub rule: Option<Rule>,
    /// Each with its offset in the text.
    pub moves: Vec<(usize, Point<'a>)>,
    pub notes: Notes,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Point<'a> {
    /// A column and a row, from 0 at the top left of the board as the screen shows it.
    Place(usize, usize),
    Label(&'a str),
}

pub fn board_of_size(width: usize, height: usize) -> Option<Rules> {
    Shape::new(width, height, None, false).ok().map(Rules::Grid)
}

/// A spot's column and row from the top left. With stones, row 1 is at the bottom.
pub fn place_from_top(rules: Rules, spot: Spot) -> (usize, usize) {
    let (column, row) = rules.place(spot);
    (column, if rules.has_stones() { rules.size().1 - 1 - row } else { row })
}

impl Draft<'_> {
    /// With no rule named or assumed, the first one under which the game is legal is taken.
    pub fn check(self, assumed: Assumed) -> Result<ScoreSheet, FaultAt> {
        let board = match (self.board, assumed.board) {
            (Some(board), Some(Rules::Ultimate)) if board.size() == Rules::Ultimate.size() => {
                Rules::Ultimate
            }
            (named, assumed) => named.or(assumed).unwrap_or(Rules::GOMOKU),
        };
        let (line, misere) = match self.variant {
            Some((line, misere)) => (Some(line), misere),
            // The three rules are all for five in a row.
            None if self.rule.is_some() && board.varied(Some(5), false).is_ok() => (Some(5), false),
            None => (assumed.line, assumed.misere),
        };
        let rules = board.varied(line, misere).map_err(|_| FaultAt(None, Fault::BadRules))?;
        let candidates = self.rule.or(assumed.rule).map_or(Rule::ALL.to_vec(), |rule| vec![rule]);
        let replays = candidates
            .into_iter()
            .filter_map(|rule| rules.under(rule).ok())
            .map(|rules| self.replay(rules));
        // If none will do, the fault to tell is the one that comes latest.
        let best = replays
            .rev()
            .max_by_key(|replay| replay.as_ref().map_or_else(|flaw| flaw.0, |_| Some(usize::MAX)));
        let game = best.ok_or(FaultAt(None, Fault::BadRules))??;
        let is_rule_guessed = self.rule.or(assumed.rule).is_none()
            && game.rules() == board
            && board.is_five_in_a_row();
        Ok(ScoreSheet { game, notes: Notes { is_rule_guessed, ..self.notes } })
    }

    fn replay(&self, rules: Rules) -> Result<Game, FaultAt> {
        let mut game = Game::new(rules);
        for (number, &(offset, point)) in (1..).zip(&self.moves) {
            let spot = match point {
                Point::Place(column, row) => rules
                    .spots()
                    .find(|&spot| place_from_top(rules, spot) == (column, row))
                    .ok_or(Fault::BadPoint),
                Point::Label(label) => {
                    let unknown = || {
                        Fault::Move(
                            rules,
                            MoveListError::NotACell(label.chars().take(12).collect()),
                        )
                    };
                    rules.spot_labelled(label, INDEX_DIGITS).ok_or_else(unknown)
                }
            };
            let spot = spot.map_err(|fault| fault.at(offset))?;
            game.play(spot).map_err(|refusal| {
                Fault::Move(rules, MoveListError::Illegal(number, spot, refusal)).at(offset)
            })?;
        }
        Ok(game)
    }
}
