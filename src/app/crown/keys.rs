//! The card table's keys.

use super::batch::Batch;
use super::command::{PlayCommand, TableCommand, Zone};
use super::state::CardTable;
use crate::app::keys::Key::{Char, Tab};
use crate::app::keys::Shortcut;
use crate::app::keys::shortcut::{
    BACK, CONFIRM, COPY, HELP, MENU, NEW_GAME, PLAY_AGAIN, QUIT, REVIEW, SAVED_GAMES, SKIP,
    STATISTICS, TIP, UNDO,
};
use crate::app::session::Session;
use crate::crown::{Answer, Type};
use crate::learn::daily_deal;

type Keymap = crate::app::keys::Keymap<TableCommand>;

const TERRITORIES: Shortcut = Shortcut::new("territories", &[Char('p')]).in_bar(4);
pub const SEVERAL: Shortcut = Shortcut::new("several", &[Char('m')]).in_bar(4);
pub const FINISH: Shortcut = Shortcut::new("finish", &[Char('f')]).in_bar(4);
pub(super) const REDEAL: Shortcut = Shortcut::new("redeal", &[Char('r')]).in_bar(4);
pub(super) const OTHER_LIST: Shortcut = Shortcut::new("other-list", &[Tab]).in_bar(1);
const PILES: Shortcut = Shortcut::new("piles", &[Char('o')]).in_bar(1);
const LOG: Shortcut = Shortcut::new("log", &[Char('g')]).in_bar(1);

pub fn keymap(table: &CardTable, session: &Session) -> Keymap {
    let mut keymap = match (session.is_full_screen(), table.is_over()) {
        (true, false) => in_play(table),
        (true, true) => at_the_end(table),
        (false, false) => in_line_mode(),
        (false, true) => at_the_end_in_line_mode(),
    };
    keymap.bind(HELP, TableCommand::Help);
    keymap.bind(QUIT, TableCommand::Quit);
    keymap
}

fn with_arrows() -> Keymap {
    Keymap::with_arrows(|navigation| TableCommand::Play(PlayCommand::Navigate(navigation)))
}

fn in_play(table: &CardTable) -> Keymap {
    let view = table.view();
    let is_asked = table.is_users_move();
    let can_play_territory = is_asked && has_playable_territory(table);
    let has_batch = is_asked && !Batch::on_offer(view).is_empty();
    let can_finish = is_asked && view.check(Answer::Done).is_ok();
    let bots_are_playing = !is_asked && table.curtain.is_none();

    let mut keymap = with_arrows();
    let play = TableCommand::Play;
    keymap.bind(CONFIRM, play(PlayCommand::Confirm));
    keymap.bind(TERRITORIES, play(PlayCommand::Territories)).offer_if(can_play_territory);
    keymap.bind(SEVERAL, play(PlayCommand::Several)).offer_if(has_batch);
    keymap.bind(FINISH, play(PlayCommand::Finish)).offer_if(can_finish);
    keymap
        .bind(OTHER_LIST, play(PlayCommand::OtherList))
        .offer_if(is_asked && table.zone == Zone::Hand);
    keymap.bind(SKIP, play(PlayCommand::Skip)).offer_if(bots_are_playing);
    keymap.bind(UNDO, play(PlayCommand::Undo)).offer_if(table.can_undo());
    keymap.bind(TIP, play(PlayCommand::Tip)).offer_if(is_asked);
    keymap.bind(PILES, TableCommand::Piles);
    keymap.bind(LOG, TableCommand::Log);
    keymap.bind(NEW_GAME, TableCommand::NewGame);
    let escape = if table.zone == Zone::Princesses { BACK } else { MENU };
    keymap.bind(escape, TableCommand::Menu);
    for key in table.row_keys.all() {
        keymap.bind_row(key, play(PlayCommand::RowKey(key)));
    }
    keymap
}

fn has_playable_territory(table: &CardTable) -> bool {
    let view = table.view();
    let mut territories = view.hand().iter().filter(|card| card.is(Type::Territory));
    territories.any(|&card| view.check(Answer::Play(card)).is_ok())
}

fn at_the_end(table: &CardTable) -> Keymap {
    let knows_the_deal = table.record.history.is_some();
    let mut keymap = with_arrows();
    keymap.bind(PLAY_AGAIN, TableCommand::PlayAgain).offer_if(false);
    if daily_deal::day_of(&table.record).is_some() {
        keymap.bind(COPY, TableCommand::Copy);
    }
    keymap.bind(NEW_GAME.in_bar(1), TableCommand::NewGame);
    keymap.bind(REDEAL, TableCommand::Redeal).offer_if(knows_the_deal);
    keymap.bind(REVIEW, TableCommand::Review).offer_if(knows_the_deal);
    keymap.bind(PILES, TableCommand::Piles);
    keymap.bind(LOG, TableCommand::Log);
    keymap.bind(MENU, TableCommand::Menu);
    keymap
}

fn in_line_mode() -> Keymap {
    let mut keymap = Keymap::new();
    let play = TableCommand::Play;
    keymap.bind(TERRITORIES, play(PlayCommand::Territories));
    keymap.bind(SEVERAL, play(PlayCommand::Several));
    keymap.bind(FINISH, play(PlayCommand::Finish));
    keymap.bind(UNDO, play(PlayCommand::Undo));
    keymap.bind(TIP, play(PlayCommand::Tip));
    keymap.bind(PILES, TableCommand::Piles);
    keymap.bind(LOG, TableCommand::Log);
    keymap
}

fn at_the_end_in_line_mode() -> Keymap {
    let mut keymap = Keymap::new();
    keymap.bind(REVIEW, TableCommand::Review);
    keymap.bind(NEW_GAME, TableCommand::NewGame);
    keymap.bind(REDEAL, TableCommand::Redeal);
    keymap.bind(STATISTICS, TableCommand::Statistics);
    keymap.bind(SAVED_GAMES, TableCommand::SavedGames);
    keymap
}
