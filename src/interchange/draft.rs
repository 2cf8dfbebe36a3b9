//! What a record says, before it is known to be a game.

use encoding_rs::Encoding;

use super::error::{Fault, FaultAt};
use super::node::Node;
use super::point::{MOST_CELLS, spot_from_top};
use super::sgf::root;
use super::sheet::ScoreSheet;
use super::tree::Tree;
use crate::boards::grid::{Rule, Shape};
use crate::boards::move_list::MoveListError;
use crate::boards::rules::INDEX_DIGITS;
use crate::boards::{Outcome, Player, Rules, Spot};
use crate::record::EarlyEnd;
use crate::settings::Choice;

/// No board has room for more moves, so a reader need keep no more than one beyond these.
pub const MOST_MOVES: usize = MOST_CELLS;
/// The most characters of a bad label that are quoted in its fault.
const LONGEST_QUOTE: usize = 12;

/// What to take for whatever the record does not say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assumed {
    pub board: Option<Rules>,
    pub line: Option<usize>,
    pub misere: bool,
    pub rule: Option<Rule>,
    /// This one holds even if the record names another.
    pub encoding: Option<&'static Encoding>,
}

/// What a record says of its board and its rules.
#[derive(Clone, Copy, Default)]
pub struct Setting {
    /// The board alone, with its usual line.
    pub board: Option<Rules>,
    pub variant: Option<Variant>,
    pub rule: Option<Rule>,
}

/// A record in a format that has only a list of moves.
#[derive(Default)]
pub struct Draft<'a> {
    pub board: Option<Rules>,
    pub moves: Vec<DraftMove<'a>>,
    /// The names of X and of O. One that is not known is empty.
    pub names: [String; 2],
    pub result: Option<Outcome>,
    pub ending: Option<EarlyEnd>,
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

impl Draft<'_> {
    pub fn check(self, assumed: Assumed) -> Result<ScoreSheet, FaultAt> {
        let setting = Setting { board: self.board, ..Setting::default() };
        let rules = setting.rules(assumed).ok_or(Fault::BadRules.unplaced())?;
        let mut tree = Tree::new(Node::default());
        let mut last = Tree::ROOT;
        for (ply, &DraftMove { offset, point }) in self.moves.iter().enumerate() {
            let spot = point.spot_on(rules).map_err(|fault| fault.at(offset))?;
            last = tree.add(last, Node::of_move(rules, Player::at_ply(ply), spot, offset));
        }
        let mut sheet = setting.check(tree, assumed)?;

        let mut first_node = root::new(sheet.rules, !sheet.is_rule_guessed);
        for (player, name) in Player::BOTH.into_iter().zip(&self.names) {
            root::set_name(&mut first_node, player, name);
        }
        match sheet.result() {
            Some(on_board) => root::set_result(&mut first_node, Some(on_board), None),
            None => root::set_result(&mut first_node, self.result, self.ending),
        }
        sheet.tree[Tree::ROOT] = first_node;
        Ok(sheet)
    }
}

impl Setting {
    /// The rules, which are freestyle unless another rule is named or assumed.
    pub fn rules(self, assumed: Assumed) -> Option<Rules> {
        let rules = self.variant_of(self.board_or(assumed.board), assumed)?;
        rules.under(self.rule.or(assumed.rule).unwrap_or_default()).ok()
    }

    /// Replays the main line. With no rule named or assumed, the first one under which it is legal
    /// is taken. If none will do, the fault to tell is the one that comes latest in the text.
    pub fn check(self, tree: Tree, assumed: Assumed) -> Result<ScoreSheet, FaultAt> {
        let rules = self.rules(assumed).ok_or(Fault::BadRules.unplaced())?;
        let is_rule_known = self.rule.or(assumed.rule).is_some();
        let candidates = if is_rule_known { &[rules.rule()] } else { Rule::ALL };
        let mut sheet = ScoreSheet::new(rules, tree);
        sheet.is_rule_guessed =
            !is_rule_known && rules.is_five_in_a_row() && rules == self.board_or(assumed.board);

        let mut latest_fault = Fault::BadRules.unplaced();
        for rules in candidates.iter().filter_map(|&rule| rules.under(rule).ok()) {
            sheet.rules = rules;
            let line = sheet.main_line();
            let out_of_turn = line.out_of_turn.map(|offset| Fault::OutOfTurn.at(offset));
            match out_of_turn.or(line.fault) {
                None => return Ok(sheet),
                // A fault without an offset comes before all others.
                Some(fault) if fault.offset > latest_fault.offset => latest_fault = fault,
                Some(_) => {}
            }
        }
        Err(latest_fault)
    }

    fn board_or(self, assumed: Option<Rules>) -> Rules {
        let Some(board) = self.board else { return assumed.unwrap_or(Rules::GOMOKU) };
        // A size alone does not tell Ultimate from a grid that is as large.
        if assumed == Some(Rules::Ultimate) && board.size() == Rules::Ultimate.size() {
            return Rules::Ultimate;
        }
        board
    }

    /// The board with the line that the record names or implies, or else with the one assumed.
    fn variant_of(self, board: Rules, assumed: Assumed) -> Option<Rules> {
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
}

impl Point<'_> {
    fn spot_on(self, rules: Rules) -> Result<Spot, Fault> {
        match self {
            Self::Place { column, row } => spot_from_top(rules, column, row).ok_or(Fault::BadPoint),
            Self::Label(label) => rules.spot_labelled(label, INDEX_DIGITS).ok_or_else(|| {
                let quote = label.chars().take(LONGEST_QUOTE).collect();
                Fault::Move(rules, MoveListError::NotACell(quote))
            }),
        }
    }
}
