//! A game's record: its rules, and a tree of moves with all that is said about them.

use std::path::PathBuf;

use super::draft::Assumed;
use super::line::Line;
use super::node::{Node, colour};
use super::sgf::{self, Surroundings};
use super::tree::{NodeId, Tree};
use crate::boards::{Game, Outcome, Player, Rules};
use crate::record::correspondence::Tag;
use crate::record::{Controller, EarlyEnd, Name, Record, SharedGame, Sides, Swap2};

/// Its names, comments and labels come from outside, and may hold anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreSheet {
    pub rules: Rules,
    pub tree: Tree,
    /// Whether nothing has named the rule, so that it is only the first under which the game is legal.
    pub is_rule_guessed: bool,
    pub swap2: Option<Swap2>,
    pub tag: Tag,
    pub source: Source,
}

/// Where a record has come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// One of the user's own games, and when it was stored. One that is still on the board has no time.
    Own(Option<u64>),
    /// A friend's code, which waits for a reply.
    Code,
    Sgf {
        surroundings: Surroundings,
        /// Which game of its file it is, and how that was read.
        number: usize,
        assumed: Assumed,
        file: Option<PathBuf>,
    },
    Other,
}

impl ScoreSheet {
    pub(super) fn new(rules: Rules, tree: Tree) -> Self {
        let source = Source::Other;
        Self { rules, tree, is_rule_guessed: false, swap2: None, tag: Tag::default(), source }
    }

    /// A board with nothing on it yet.
    pub fn empty(rules: Rules) -> Self {
        Self::new(rules, Tree::new(sgf::root::new(rules, true)))
    }

    pub fn of_own_game(record: &Record, time: Option<u64>) -> Self {
        let mut sheet = Self::of_game(&record.game, |root| {
            if let Some(control) = record.time_control() {
                sgf::root::set_clock(root, control);
            }
            for player in Player::BOTH {
                sgf::root::set_name(root, player, &name_of(record.sides, player));
            }
            sgf::root::set_result(root, record.outcome(), record.ending);
        });
        sheet.swap2 = record.swap2;
        sheet.tag = Tag::of(record.origin);
        sheet.source = Source::Own(time);
        sheet
    }

    pub(super) fn of_code(shared: SharedGame, tag: Tag) -> Self {
        let SharedGame { game, swap2, ending } = shared;
        let outcome = game.position().outcome().or(ending.map(EarlyEnd::outcome));
        let sheet = Self::of_game(&game, |root| sgf::root::set_result(root, outcome, ending));
        Self { swap2, tag, source: Source::Code, ..sheet }
    }

    fn of_game(game: &Game, describe: impl FnOnce(&mut Node)) -> Self {
        let mut sheet = Self::empty(game.rules());
        describe(&mut sheet.tree[Tree::ROOT]);
        let mut last = Tree::ROOT;
        if let Some(start) = game.set_up_position() {
            last = sheet.set_up(last, start);
        }
        for (ply, &spot) in game.moves().iter().enumerate() {
            last = sheet.add_move(last, game.mover_at(ply), spot);
        }
        sheet
    }

    pub fn root(&self) -> &Node {
        &self.tree[Tree::ROOT]
    }

    /// A side's name, which is empty if it is not known.
    pub fn name(&self, player: Player) -> String {
        sgf::root::name(self.root(), player)
    }

    pub fn rank(&self, player: Player) -> String {
        self.root().text(&format!("{}R", colour(player)))
    }

    /// Gives one of the user's own games its date.
    pub fn set_date(&mut self, date: &str) {
        self.tree[Tree::ROOT].set_text("DT", date);
    }

    /// The SGF file that it was read from.
    pub fn file(&self) -> Option<&PathBuf> {
        match &self.source {
            Source::Sgf { file, .. } => file.as_ref(),
            Source::Own(_) | Source::Code | Source::Other => None,
        }
    }

    /// Plays these nodes, which must begin at the root.
    pub fn replay(&self, nodes: &[NodeId]) -> Line {
        Line::replay(&self.tree, self.rules, nodes, nodes.len())
    }

    pub fn main_line(&self) -> Line {
        self.replay(&self.tree.line_through(Tree::ROOT))
    }

    /// The result of the main line: as the board has it, or else as the record says.
    pub fn result(&self) -> Option<Outcome> {
        self.main_line().position.outcome().or(sgf::root::result(self.root()))
    }

    /// How the game ended, if the record says that it did before the board had decided it.
    pub fn early_end(&self) -> Option<EarlyEnd> {
        if self.main_line().position.outcome().is_some() {
            return None;
        }
        sgf::root::early_end(self.root())
    }

    /// The part of the record that two friends must agree on, if it is a game from the empty board.
    pub fn shared(&self) -> Option<SharedGame> {
        let is_drawn = self.result() == Some(Outcome::Drawn);
        let game = self.main_line().in_turns?;
        let is_agreed = is_drawn && game.position().outcome().is_none();
        let ending = if is_agreed { Some(EarlyEnd::AgreedDraw) } else { self.early_end() };
        Some(SharedGame { game, swap2: self.swap2, ending })
    }

    /// The main line as a game between two people. Any other result than the board's is taken for a
    /// resignation.
    pub fn record(&self) -> Record {
        let game = self.main_line().game;
        let ending = match (game.position().outcome(), self.result()) {
            (Some(_), _) | (None, None) => None,
            (None, Some(Outcome::Drawn)) => Some(EarlyEnd::AgreedDraw),
            (None, Some(Outcome::Won(winner))) => {
                Some(self.early_end().unwrap_or(EarlyEnd::Resigned(winner.opponent())))
            }
        };
        let swap2 = self.swap2.filter(|swap2| !game.is_set_up() && swap2.fits(&game));
        Record { swap2, ending, ..Record::unsaved(game, Sides::TWO_PEOPLE) }
    }
}

fn name_of(sides: Sides, player: Player) -> String {
    match sides.controller(player) {
        Controller::Machine(level) => format!("sanmoku {level}"),
        Controller::Keyboard | Controller::Friend => {
            sides.names[player].as_ref().map_or("", Name::as_str).to_owned()
        }
    }
}
