//! The table's keys, and what each command does.

use std::time::Duration;

use super::batch::Batch;
use super::caution;
use super::entries::{Act, ROW_KEYS, Zone};
use super::state::CardTable;
use crate::app::command::Command;
use crate::app::key::Key::{Char, Tab};
use crate::app::keymap::{
    Binding, CONFIRM, HELP, Keymap, MENU, NEW_GAME, QUIT, REVIEW, TIP, Typing, UNDO, bind,
};
use crate::app::launch::{FrontEnd, GameToStart};
use crate::app::message::Message;
use crate::app::query::{Reply, Ticket};
use crate::app::repeat::Press;
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::scroller::Extent;
use crate::app::session::Session;
use crate::crown::{Answer, Question};

const RESULT_ON_SHOW: Duration = Duration::from_secs(2);

const TERRITORIES: Binding = bind(&[Char('p')], Command::Territories);
const FINISH: Binding = bind(&[Char('f')], Command::Finish);
const PILES: Binding = bind(&[Char('o')], Command::Piles);
const SKIP: Binding = bind(&[Char('s')], Command::Skip);
const SEVERAL: Binding = bind(&[Char('m')], Command::Several);
const LOG: Binding = bind(&[Char('g')], Command::Log);
const OTHER_LIST: Binding = bind(&[Tab], Command::OtherList);
const REDEAL: Binding = bind(&[Char('r')], Command::Redeal);
const ON_SCREEN: &[Binding] = &[
    CONFIRM,
    TERRITORIES,
    SEVERAL,
    FINISH,
    OTHER_LIST,
    SKIP,
    UNDO,
    TIP,
    PILES,
    LOG,
    NEW_GAME,
    MENU,
    HELP,
    QUIT,
];
const AT_THE_END: &[Binding] = &[
    bind(CONFIRM.keys, Command::PlayAgain),
    NEW_GAME,
    REDEAL,
    REVIEW,
    PILES,
    LOG,
    MENU,
    HELP,
    QUIT,
];
const IN_LINE_MODE: &[Binding] = &[TERRITORIES, SEVERAL, FINISH, UNDO, TIP, PILES, LOG, HELP, QUIT];

impl Screen for CardTable {
    fn keymap(&self, session: &Session) -> Keymap {
        match session.front_end {
            FrontEnd::FullScreen if self.is_over() => Keymap::with_arrows(AT_THE_END),
            FrontEnd::FullScreen => Keymap::with_arrows(ON_SCREEN).typing(Typing::Rows(ROW_KEYS)),
            FrontEnd::Line | FrontEnd::Described => Keymap::without_arrows(IN_LINE_MODE),
        }
    }

    fn handle(&mut self, command: Command, session: &mut Session) -> Transition {
        let is_repeat = session.press != Press::Fresh;
        self.awaits_release &= is_repeat;
        if self.awaits_release {
            return Transition::Stay;
        }
        let cautioned = self.cautioned.take();
        match command {
            Command::Menu if self.zone == Zone::Princesses => self.go_to(Zone::Market, usize::MAX),
            Command::Menu => return Transition::Open(Destination::Menu),
            Command::Piles => return Transition::Open(Destination::Piles),
            Command::Log => return Transition::Open(Destination::Log),
            Command::Review | Command::Redeal => {
                return match self.record.as_dealt() {
                    Some(record) if command == Command::Redeal => {
                        Transition::Play(GameToStart::Redeal(record.into()))
                    }
                    Some(_) => Transition::Open(Destination::Replay),
                    None => Transition::Say(Message::NoReplay),
                };
            }
            // The Enter that ended the game must not deal the next one by being held or repeated.
            Command::PlayAgain
                if self
                    .latest
                    .as_ref()
                    .is_none_or(|latest| session.now >= latest.0 + RESULT_ON_SHOW)
                    && !is_repeat =>
            {
                return Transition::Run(Command::NewGame);
            }
            _ if self.is_over() => {}
            Command::Confirm if self.curtain.is_some() => self.lift_curtain(session),
            _ if self.curtain.is_some() => {}
            Command::OtherList => self.switch_list(),
            Command::Move(direction) => self.move_cursor(direction),
            Command::Scroll(scroll) => {
                self.go_to(self.zone, scroll.of_cursor(self.row, usize::MAX))
            }
            Command::Skip => self.skip(session),
            Command::Undo => return self.undo(session),
            // The first click shows a card's text, and the second acts.
            Command::Row(zone, row) if (zone, row) != (self.zone, self.row) => {
                if self.zone != Zone::Choice || zone == Zone::Choice {
                    self.go_to(zone, row);
                }
            }
            _ if !self.is_users_move() => return Transition::Say(Message::BotIsPlaying),
            Command::Tip => self.seek_advice(session),
            Command::Choose(answer) => return self.give(&[answer], session),
            _ => {
                let Some(act) = self.act_of(command) else {
                    return Transition::Say(Message::WrongInput);
                };
                let transition = self.attempt(act, cautioned == Some(act) && !is_repeat, session);
                self.awaits_release = !self.is_users_move();
                return transition;
            }
        }
        Transition::Stay
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        self.awaited == Some(ticket)
    }

    fn receive(&mut self, reply: Reply, session: &mut Session) -> Transition {
        if let Reply::Cards(advice) = reply {
            self.take_advice(advice, session);
        }
        Transition::Stay
    }

    fn fit_scroll(&mut self, extent: Extent) {
        self.market_rows = if extent.shown == 0 { usize::MAX } else { extent.shown };
    }
}

impl CardTable {
    fn act_of(&mut self, command: Command) -> Option<Act> {
        match command {
            Command::RowKey(key) => {
                let in_zone = |zone| {
                    let mut rows = self.entries(zone).into_iter().enumerate();
                    Some((
                        zone,
                        rows.find(|&(row, entry)| self.key_of(zone, row, entry) == Some(key))?.0,
                    ))
                };
                // While a card asks, no other list can be picked from.
                let zones = [self.zone, Zone::Hand, Zone::Market];
                let in_use = if self.zone == Zone::Choice { &zones[..1] } else { &zones };
                (self.zone, self.row) = in_use.iter().copied().find_map(in_zone)?;
            }
            Command::Confirm | Command::Row(..) => {}
            Command::Territories => return Some(Act::Several(Batch::Territories)),
            Command::Several => {
                let (view, points) = (self.view(), Batch::Points);
                let can_set =
                    view.question() == Some(Question::Turn) && !points.cards(view).is_empty();
                return Batch::on_offer(view)
                    .first()
                    .copied()
                    .or(can_set.then_some(points))
                    .map(Act::Several);
            }
            Command::Finish => return Some(Act::Answer(Answer::Done)),
            _ => return None,
        }
        self.selected().map(|entry| entry.act)
    }

    fn attempt(&mut self, act: Act, is_insisting: bool, session: &mut Session) -> Transition {
        let view = self.view();
        let answers = match act {
            Act::Princesses => {
                self.go_to(Zone::Princesses, 0);
                return Transition::Stay;
            }
            Act::Answer(answer) => vec![answer],
            Act::Several(Batch::Territories) if view.question() != Some(Question::Turn) => {
                Vec::new()
            }
            Act::Several(batch) => batch.answers(view),
        };
        let Some(&first) = answers.first() else { return Transition::Say(Message::NoTerritories) };
        let is_advised = self.record.lesson.is_some()
            || self.advice.is_some_and(|advice| advice.answer == first);
        let may_caution = view.check(first).is_ok() && !is_insisting && !is_advised;
        match caution::against(view, act).filter(|_| may_caution) {
            Some(caution) => {
                self.cautioned = Some(act);
                Transition::Say(Message::Caution(caution))
            }
            None => self.give(&answers, session),
        }
    }
}
