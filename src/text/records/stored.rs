//! Words for the list of stored games.

use crate::boards::Outcome;
use crate::record::{CrownRecord, CrownResult, Dated, Record, Saved};
use crate::text::{CrownMsg, FriendMsg, Msg, Text};

/// What the list of stored games says of one.
pub struct GameWords {
    pub name: String,
    /// How far it has come, or how it ended.
    pub state: String,
    pub opponent: String,
}

impl Text {
    pub fn saved_game(&self, game: &Saved) -> GameWords {
        match game {
            Saved::TicTacToe(record) => self.saved_board(record),
            Saved::Crown(record) => self.saved_table(record),
        }
    }

    pub fn saved_game_in_a_line(&self, game: &Dated<Saved>, now: u64) -> String {
        let GameWords { name, state, opponent } = self.saved_game(&game.item);
        let age = self.age(now.saturating_sub(game.time));
        self.list(&[name, opponent, state, age])
    }

    fn saved_board(&self, record: &Record) -> GameWords {
        let rules = record.game.rules();
        let sides = record.sides;
        let result = |who| self.fill(Msg::ShortResult, [("who", who)]);
        let state = match record.outcome() {
            _ if let Some(awaited) = awaited(record) => {
                self.fill(FriendMsg::Awaited, [("awaited", awaited.into())])
            }
            None => self.counted(Msg::MovesMade, record.game.moves().len()),
            Some(Outcome::Drawn) => result("nobody".into()),
            Some(Outcome::Won(player)) => result(self.who(sides.who_on(rules, player))),
        };
        let friends_name = sides.user().and_then(|user| sides.names[user.opponent()]);
        let opponent = match (friends_name, sides.level()) {
            (Some(name), _) => name.as_str().to_owned(),
            (None, Some(level)) => self.level(level),
            (None, None) => self.choice("person"),
        };
        GameWords { name: self.board_title(rules), state, opponent }
    }

    fn saved_table(&self, record: &CrownRecord) -> GameWords {
        let result = |who: &str| self.fill(Msg::ShortResult, [("who", who.into())]);
        let state = match record.summary().map(|summary| summary.result) {
            None => self.counted(CrownMsg::Round, record.round()),
            Some(CrownResult::Won) => result("user"),
            Some(CrownResult::Drawn) => result("nobody"),
            Some(CrownResult::Lost) => result("machine"),
        };
        GameWords { name: self.say(CrownMsg::ShortTitle), state, opponent: self.bots(record) }
    }
}

/// What a game between people waits for, by its name in the messages, if the list should say so.
fn awaited(record: &Record) -> Option<&'static str> {
    if record.outcome().is_none() {
        let is_users_turn = record.sides.is_at_keyboard(record.actor());
        return record.sides.has_friend().then_some(if is_users_turn { "user" } else { "friend" });
    }
    match &record.link {
        Some(link) if link.is_result_heard => Some("rematch"),
        Some(_) => Some("delivery"),
        None => record.series.and(Some("next-game")),
    }
}
