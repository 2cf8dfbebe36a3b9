//! What a record says, before it is known to be a game.

use super::error::{Fault, FaultAt};
use super::sheet::{Notes, ScoreSheet};
use crate::boards::grid::{Rule, Shape};
use crate::boards::move_list::MoveListError;
use crate::boards::rules::INDEX_DIGITS;
use crate::boards::{Game, Rules, Spot};
use crate::settings::Choice;

/// No board has room for more moves, so a reader need keep no more than one beyond these.
pub const MOST_MOVES: usize = 400;
/// The most characters of a bad label that are quoted in its fault.
const LONGEST_QUOTE: usize = 12;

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
    pub variant: Option<Variant>,
    pub rule: Option<Rule>,
    pub moves: Vec<DraftMove<'a>>,
    pub notes: Notes,
}

/// How many in a row end the game, and whether they lose it.
#[derive(Clone, Copy)]
pub struct Variant {
    pub line: usize,
    pub misere: bool,
}

#[derive(Clone, Copy)]
pub struct DraftMove<'a> {
    /// How many bytes into the text the move is written.
    pub offset: usize,
    pub point: Point<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Point<'a> {
    /// A column and a row, from 0 at the top left of the board as the screen shows it.
    Place {
        column: usize,
        row: usize,
    },
    Label(&'a str),
}

pub fn board_of_size(width: usize, height: usize) -> Option<Rules> {
    Shape::new(width, height, None, false).ok().map(Rules::Grid)
}

/// The board whose sides are these two numbers.
pub fn parse_board(width: &str, height: &str) -> Option<Rules> {
    let width = width.trim().parse().ok()?;
    let height = height.trim().parse().ok()?;
    board_of_size(width, height)
}

/// A spot's column and row from the top left. With stones, row 1 is at the bottom.
pub fn place_from_top(rules: Rules, spot: Spot) -> (usize, usize) {
    let (column, row) = rules.place(spot);
    let (_, height) = rules.size();
    if rules.has_stones() { (column, height - 1 - row) } else { (column, row) }
}

impl Draft<'_> {
    /// Replays the moves. With no rule named or assumed, the first one under which the game is
    /// legal is taken.
    pub fn check(self, assumed: Assumed) -> Result<ScoreSheet, FaultAt> {
        let board = self.board_or(assumed.board);
        let rules = self.variant_of(board, assumed).ok_or(Fault::BadRules.unplaced())?;
        let known_rule = self.rule.or(assumed.rule);
        let game = match known_rule {
            Some(rule) => self.replay_under_any(rules, &[rule])?,
            None => self.replay_under_any(rules, Rule::ALL)?,
        };
        let is_rule_guessed =
            known_rule.is_none() && game.rules() == board && board.is_five_in_a_row();
        Ok(ScoreSheet { game, notes: Notes { is_rule_guessed, ..self.notes } })
    }

    fn board_or(&self, assumed: Option<Rules>) -> Rules {
        let Some(board) = self.board else { return assumed.unwrap_or(Rules::GOMOKU) };
        // A size alone does not tell Ultimate from a grid that is as large.
        if assumed == Some(Rules::Ultimate) && board.size() == Rules::Ultimate.size() {
            return Rules::Ultimate;
        }
        board
    }

    /// The board with the line that the record names or implies, or else with the one assumed.
    fn variant_of(&self, board: Rules, assumed: Assumed) -> Option<Rules> {
        if let Some(Variant { line, misere }) = self.variant {
            return board.varied(Some(line), misere).ok();
        }
        // The three rules are all for five in a row.
        if self.rule.is_some()
            && let Ok(five_in_a_row) = board.varied(Some(5), false)
        {
            return Some(five_in_a_row);
        }
        board.varied(assumed.line, assumed.misere).ok()
    }

    /// The game under the first of the candidates that makes it legal. If none will do, the fault
    /// to tell is the one that comes latest in the text.
    fn replay_under_any(&self, rules: Rules, candidates: &[Rule]) -> Result<Game, FaultAt> {
        let mut latest_fault = Fault::BadRules.unplaced();
        for &rule in candidates {
            let Ok(rules) = rules.under(rule) else { continue };
            match self.replay(rules) {
                Ok(game) => return Ok(game),
                // A fault without an offset comes before all others.
                Err(fault) if fault.offset > latest_fault.offset => latest_fault = fault,
                Err(_) => {}
            }
        }
        Err(latest_fault)
    }

    fn replay(&self, rules: Rules) -> Result<Game, FaultAt> {
        let mut game = Game::new(rules);
        for (ply, &DraftMove { offset, point }) in self.moves.iter().enumerate() {
            let spot = point.spot_on(rules).map_err(|fault| fault.at(offset))?;
            if let Err(refusal) = game.play(spot) {
                let error = MoveListError::Illegal(ply + 1, spot, refusal);
                return Err(Fault::Move(rules, error).at(offset));
            }
        }
        Ok(game)
    }
}

impl Point<'_> {
    fn spot_on(self, rules: Rules) -> Result<Spot, Fault> {
        match self {
            Self::Place { column, row } => rules
                .spots()
                .find(|&spot| place_from_top(rules, spot) == (column, row))
                .ok_or(Fault::BadPoint),
            Self::Label(label) => rules.spot_labelled(label, INDEX_DIGITS).ok_or_else(|| {
                let quote = label.chars().take(LONGEST_QUOTE).collect();
                Fault::Move(rules, MoveListError::NotACell(quote))
            }),
        }
    }
}
