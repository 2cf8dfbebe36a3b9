//! Words for the boards and for moves on them.

use super::{Msg, Text};
use crate::boards::grid::Foul;
use crate::boards::rules::{Goal, Labels};
use crate::boards::{Player, Position, Rules, Spot};
use crate::record::Sides;
use crate::settings::{Choice, KeyLayout, Naming, featured_boards};

/// The name that the menu has for these rules, if it offers them.
pub(super) fn featured_name(rules: Rules) -> Option<&'static str> {
    featured_boards().into_iter().find(|featured| featured.1 == rules).map(|featured| featured.0)
}

impl Text {
    pub fn board_name(&self, rules: Rules) -> String {
        if rules != rules.freestyle() {
            let blanks = [("rule", rules.rule().name().into()), ("size", rules.to_string().into())];
            return self.fill(Msg::RuledBoard, blanks);
        }
        match (featured_name(rules), rules.shape()) {
            (None, Some(shape)) => {
                let blanks = [
                    ("size", rules.to_string().into()),
                    ("line", shape.line().into()),
                    ("misere", u8::from(shape.is_misere()).into()),
                ];
                self.fill(Msg::CustomBoard, blanks)
            }
            (name, _) => self.choice(name.unwrap_or_default()),
        }
    }

    /// How a game is won, unless it is the classic one.
    pub fn rules_in_words(&self, rules: Rules) -> Option<String> {
        rules.needs_introduction().then(|| match rules.goal() {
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
        let news = match position.after(cursor).map(|next| next.open_boards()).as_deref() {
            Err(_) => self.open_boards(position, keys),
            Ok([]) => None,
            Ok(_) if position.ply() == 0 => None,
            Ok(&[only]) => Some(self.fill(Msg::Sends, [("board", keys.digit(only).into())])),
            Ok(_) => Some(self.fill(Msg::Sends, [("board", "any".into())])),
        };
        news.or_else(|| self.rules_in_words(position.rules()))
    }

    /// Where the next move may be, if play is confined to small boards.
    pub fn open_boards(&self, position: &Position, keys: KeyLayout) -> Option<String> {
        let boards: Vec<String> =
            position.open_boards().into_iter().map(|board| keys.digit(board).to_owned()).collect();
        let blanks = [("count", boards.len().into()), ("boards", self.list(&boards).into())];
        (!boards.is_empty()).then(|| self.fill(Msg::OpenBoards, blanks))
    }

    pub fn foul(&self, foul: Foul) -> String {
        self.fill(Msg::Foul, [("foul", super::name(foul))])
    }

    /// Where Black may not play, if it is Black's move and there is any such point.
    pub fn forbidden_points(&self, position: &Position, naming: Naming) -> Option<String> {
        let cells: Vec<String> =
            position.forbidden().into_iter().map(|spot| naming.of(spot)).collect();
        (!cells.is_empty())
            .then(|| self.fill(Msg::ForbiddenPoints, [("cells", self.list(&cells).into())]))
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

    pub fn move_made(&self, sides: Sides, naming: Naming, ply: usize, spot: Spot) -> String {
        let place = match naming.rules.labels() {
            Labels::Digit => self.fill(Msg::Place, [("index", spot.index().into())]),
            Labels::TwoDigits | Labels::Coordinates => "none".to_owned(),
        };
        let blanks = [
            ("who", self.who(sides.who(Player::at_ply(ply)))),
            ("cell", naming.of(spot).into()),
            ("place", place.into()),
        ];
        self.fill(Msg::DescribeMove, blanks)
    }

    /// Row by row on 3×3. On a larger board, where most cells are free, each side's cells;
    /// a closed board of Ultimate is told as a whole.
    pub fn board_in_words(&self, position: &Position, sides: Sides, naming: Naming) -> Vec<String> {
        let who = |player| sides.who(player);
        let holder = |spot: Spot| {
            let who = position.mark(spot).map_or("free".into(), |player| self.who(who(player)));
            self.fill(Msg::DescribeCell, [("cell", naming.of(spot).into()), ("who", who)])
        };
        let row = |row: usize| {
            let cells: Vec<String> =
                naming.rules.spots().skip(row * 3).take(3).map(holder).collect();
            self.fill(Msg::DescribeRow, [("row", row.into()), ("cells", self.list(&cells).into())])
        };
        let side = |player| {
            let cells: Vec<String> = naming
                .rules
                .spots()
                .filter(|&spot| position.mark(spot) == Some(player))
                .filter(|&spot| {
                    naming
                        .rules
                        .small_board(spot)
                        .and_then(|board| position.outcome_of(board))
                        .is_none()
                })
                .map(|spot| naming.of(spot))
                .collect();
            self.fill(
                Msg::DescribeSide,
                [
                    ("who", self.who(who(player))),
                    ("count", cells.len().into()),
                    ("cells", self.list(&cells).into()),
                ],
            )
        };
        if naming.rules.labels() == Labels::Digit {
            (0..3).map(row).collect()
        } else {
            let closed =
                (0..9).filter_map(|board| self.closed_board(sides, naming, position, board));
            closed.chain(Player::BOTH.map(side)).collect()
        }
    }
}
