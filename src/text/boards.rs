//! Words for the boards and for moves on them.

use super::{Msg, Text};
use crate::app::App;
use crate::settings::{KeyLayout, featured_boards};
use crate::tictactoe::ultimate::Ultimate;
use crate::tictactoe::{Player, Position, Rules, Spot};

/// The name that the menu has for these rules, if it offers them.
pub(super) fn featured_name(rules: Rules) -> Option<&'static str> {
    featured_boards().into_iter().find(|featured| featured.1 == rules).map(|featured| featured.0)
}

impl Text {
    pub fn board_name(&self, rules: Rules) -> String {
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
        match rules {
            Rules::CLASSIC => None,
            Rules::Grid(shape) => Some(self.counted(
                if shape.is_misere() { Msg::MisereRules } else { Msg::GridRules },
                shape.line(),
            )),
            Rules::Ultimate => Some(self.say(Msg::UltimateRules)),
        }
    }

    /// What to keep in mind: how the game is won, or in Ultimate where a move would send play.
    pub fn aim(&self, position: &Position, cursor: Spot, keys: KeyLayout) -> Option<String> {
        match (position, position.after(cursor)) {
            (Position::Ultimate(_), Ok(Position::Ultimate(next)))
                if position.ply() > 0 && next.outcome().is_none() =>
            {
                let boards: Vec<usize> = next.allowed_boards().collect();
                let target = if let [only] = boards[..] { keys.digit(only) } else { "any" };
                Some(self.fill(Msg::Sends, [("board", target.into())]))
            }
            (Position::Ultimate(ultimate), Err(_)) => Some(self.open_boards(ultimate, keys)),
            _ => self.rules_in_words(position.rules()),
        }
    }

    pub fn open_boards(&self, position: &Ultimate, keys: KeyLayout) -> String {
        let boards: Vec<String> =
            position.allowed_boards().map(|board| keys.digit(board).to_owned()).collect();
        self.fill(
            Msg::OpenBoards,
            [("count", boards.len().into()), ("boards", self.list(&boards).into())],
        )
    }

    /// How a small board of Ultimate ended, if it is closed.
    pub fn closed_board(&self, app: &App, position: &Position, board: usize) -> Option<String> {
        let winner = app.play.record.seats.winner(position.outcome_of(board)?);
        let blanks = [
            ("board", app.settings.keys.digit(board).into()),
            ("who", winner.map_or("nobody".into(), Into::into)),
        ];
        Some(self.fill(Msg::DescribeClosedBoard, blanks))
    }

    pub fn move_made(&self, app: &App, ply: usize, spot: Spot) -> String {
        let (rules, who) = (app.play.rules(), app.play.record.seats.who(Player::at_ply(ply)));
        let place = if rules.is_three_by_three() {
            self.fill(Msg::Place, [("index", spot.index().into())])
        } else {
            "none".to_owned()
        };
        self.fill(
            Msg::DescribeMove,
            [
                ("who", who.into()),
                ("cell", app.settings.naming(rules).of(spot).into()),
                ("place", place.into()),
            ],
        )
    }
}
