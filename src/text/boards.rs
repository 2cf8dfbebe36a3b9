//! Words for the boards and for moves on them.

use super::{Msg, Text};
use crate::boards::grid::Foul;
use crate::boards::rules::Goal;
use crate::boards::{Player, Position, Rules, Spot};
use crate::record::Sides;
use crate::settings::{Choice, KeyLayout, Naming, featured_boards};

/// The name that the menu has for these rules, if it offers them.
pub(super) fn featured_name(rules: Rules) -> Option<&'static str> {
    let (name, _) = featured_boards().into_iter().find(|&(_, featured)| featured == rules)?;
    Some(name)
}

impl Text {
    pub fn board_name(&self, rules: Rules) -> String {
        if rules != rules.freestyle() {
            let blanks = [("rule", rules.rule().name().into()), ("size", rules.to_string().into())];
            return self.fill(Msg::RuledBoard, blanks);
        }
        let featured = featured_name(rules);
        if featured.is_none()
            && let Some(shape) = rules.shape()
        {
            let blanks = [
                ("size", rules.to_string().into()),
                ("line", shape.line().into()),
                ("misere", u8::from(shape.is_misere()).into()),
            ];
            return self.fill(Msg::CustomBoard, blanks);
        }
        self.choice(featured.unwrap_or_default())
    }

    /// How a game is won, unless it is the classic one.
    pub fn rules_in_words(&self, rules: Rules) -> Option<String> {
        if !rules.needs_introduction() {
            return None;
        }
        Some(match rules.goal() {
            Goal::Line(_) if rules != rules.freestyle() => {
                self.fill(Msg::AboutRule, [("choice", rules.rule().name().into())])
            }
            Goal::Line(length) => self.counted(Msg::GridRules, length),
            Goal::AvoidLine(length) => self.counted(Msg::MisereRules, length),
            Goal::SmallBoards => self.say(Msg::UltimateRules),
        })
    }

    /// What to keep in mind: how the game is won, or which small board a move would send play to.
    pub fn aim(&self, position: &Position, cursor: Spot, keys: KeyLayout) -> Option<String> {
        let news = match position.after(cursor) {
            Err(_) => self.open_boards(position, keys),
            // Before the first move, the rules matter more.
            Ok(_) if position.ply() == 0 => None,
            Ok(next) => self.sends_to(&next, keys),
        };
        news.or_else(|| self.rules_in_words(position.rules()))
    }

    /// Where the move that leads to `next` sends the opponent, if play is confined to small boards.
    fn sends_to(&self, next: &Position, keys: KeyLayout) -> Option<String> {
        let board = match next.open_boards()[..] {
            [] => return None,
            [only] => keys.digit(only),
            _ => "any",
        };
        Some(self.fill(Msg::Sends, [("board", board.into())]))
    }

    /// Where the next move may be, if play is confined to small boards.
    pub fn open_boards(&self, position: &Position, keys: KeyLayout) -> Option<String> {
        let boards: Vec<String> =
            position.open_boards().into_iter().map(|board| keys.digit(board).to_owned()).collect();
        if boards.is_empty() {
            return None;
        }
        let blanks = [("count", boards.len().into()), ("boards", self.list(&boards).into())];
        Some(self.fill(Msg::OpenBoards, blanks))
    }

    pub fn foul(&self, foul: Foul) -> String {
        self.fill(Msg::Foul, [("foul", super::name(foul))])
    }

    /// Where Black may not play, if it is Black's move and there is any such point.
    pub fn forbidden_points(&self, position: &Position, naming: Naming) -> Option<String> {
        let cells: Vec<String> =
            position.forbidden().into_iter().map(|spot| naming.of(spot)).collect();
        if cells.is_empty() {
            return None;
        }
        Some(self.fill(Msg::ForbiddenPoints, [("cells", self.list(&cells).into())]))
    }

    /// How a small board ended, if it is closed.
    pub fn closed_board(
        &self,
        sides: Sides,
        naming: Naming,
        position: &Position,
        board: usize,
    ) -> Option<String> {
        let winner = sides.winner(position.outcome_of(board)?);
        let blanks = [
            ("board", naming.keys.digit(board).into()),
            ("who", winner.map_or("nobody".into(), |who| self.who(who))),
        ];
        Some(self.fill(Msg::DescribeClosedBoard, blanks))
    }

    pub fn move_made(&self, sides: Sides, naming: Naming, mover: Player, spot: Spot) -> String {
        let place = if naming.rules.is_three_by_three() {
            self.fill(Msg::Place, [("index", spot.index().into())])
        } else {
            "none".to_owned()
        };
        let blanks = [
            ("who", self.who(sides.who(mover))),
            ("cell", naming.of(spot).into()),
            ("place", place.into()),
        ];
        self.fill(Msg::DescribeMove, blanks)
    }

    /// A 3×3 board is told row by row. A larger one, where most cells are free, is told by each
    /// side's cells, and a closed board of Ultimate as a whole.
    pub fn board_in_words(&self, position: &Position, sides: Sides, naming: Naming) -> Vec<String> {
        if naming.rules.is_three_by_three() {
            return (0..3).map(|row| self.row_in_words(position, sides, naming, row)).collect();
        }
        let mut lines: Vec<String> =
            (0..9).filter_map(|board| self.closed_board(sides, naming, position, board)).collect();
        for player in Player::BOTH {
            lines.push(self.side_in_words(position, sides, naming, player));
        }
        lines
    }

    fn row_in_words(
        &self,
        position: &Position,
        sides: Sides,
        naming: Naming,
        row: usize,
    ) -> String {
        let mut cells = Vec::new();
        for spot in (0..3).filter_map(|column| naming.rules.spot(column, row)) {
            let holder = match position.mark(spot) {
                Some(player) => self.who(sides.who(player)),
                None => "free".into(),
            };
            let blanks = [("cell", naming.of(spot).into()), ("who", holder)];
            cells.push(self.fill(Msg::DescribeCell, blanks));
        }
        self.fill(Msg::DescribeRow, [("row", row.into()), ("cells", self.list(&cells).into())])
    }

    fn side_in_words(
        &self,
        position: &Position,
        sides: Sides,
        naming: Naming,
        player: Player,
    ) -> String {
        let cells: Vec<String> = naming
            .rules
            .spots()
            .filter(|&spot| position.mark(spot) == Some(player))
            .filter(|&spot| !is_in_closed_board(position, spot))
            .map(|spot| naming.of(spot))
            .collect();
        let blanks = [
            ("who", self.who(sides.who(player))),
            ("count", cells.len().into()),
            ("cells", self.list(&cells).into()),
        ];
        self.fill(Msg::DescribeSide, blanks)
    }
}

fn is_in_closed_board(position: &Position, spot: Spot) -> bool {
    position.rules().small_board(spot).is_some_and(|board| position.outcome_of(board).is_some())
}
