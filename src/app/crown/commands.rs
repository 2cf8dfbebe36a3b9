//! The table's keys, and what each command does.

use super::caution;
use super::entries::{self, Act, LABELS, Zone};
use super::state::CardTable;
use crate::app::command::Command;
use crate::app::key::Key::Char;
use crate::app::keymap::{
    Binding, CONFIRM, HELP, Keymap, MENU, NEW_GAME, QUIT, TIP, Typing, UNDO, bind,
};
use crate::app::launch::FrontEnd;
use crate::app::message::Message;
use crate::app::query::{Reply, Ticket};
use crate::app::repeat::Press;
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::session::Session;
use crate::crown::{Answer, Question};

const TERRITORIES: Binding = bind(&[Char('p')], Command::Territories);
const FINISH: Binding = bind(&[Char('f')], Command::Finish);
const PILES: Binding = bind(&[Char('o')], Command::Piles);
const SKIP: Binding = bind(&[Char('s')], Command::Skip);
const ON_SCREEN: &[Binding] =
    &[CONFIRM, TERRITORIES, FINISH, SKIP, UNDO, TIP, PILES, NEW_GAME, MENU, HELP, QUIT];
const IN_LINE_MODE: &[Binding] = &[TERRITORIES, FINISH, UNDO, TIP, PILES, HELP, QUIT];

impl Screen for CardTable {
    fn keymap(&self, session: &Session) -> Keymap {
        match session.front_end {
            FrontEnd::FullScreen => Keymap::with_arrows(ON_SCREEN).typing(Typing::Rows(LABELS)),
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
            _ if self.is_over() => {}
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
            Command::RowKey(row) if row >= self.entries(self.zone).len() => {
                return Transition::Say(Message::WrongInput);
            }
            Command::Choose(answer) => return self.give(&[answer], session),
            _ => {
                if let Some(act) = self.act_of(command) {
                    let transition =
                        self.attempt(act, cautioned == Some(act) && !is_repeat, session);
                    self.awaits_release = !self.is_users_move();
                    return transition;
                }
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
}

impl CardTable {
    fn act_of(&mut self, command: Command) -> Option<Act> {
        match command {
            Command::RowKey(row) => self.row = row,
            Command::Confirm | Command::Row(..) => {}
            Command::Territories => return Some(Act::Territories),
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
            Act::Territories if view.question() == Some(Question::Turn) => {
                entries::plain_territories(view)
            }
            Act::Territories => Vec::new(),
        };
        let Some(&first) = answers.first() else { return Transition::Say(Message::NoTerritories) };
        let is_guided = self.record.lesson.is_some();
        let may_caution = view.check(first).is_ok() && !is_insisting && !is_guided;
        match caution::against(view, act).filter(|_| may_caution) {
            Some(caution) => {
                self.cautioned = Some(act);
                Transition::Say(Message::Caution(caution))
            }
            None => self.give(&answers, session),
        }
    }
}
