//! What each command and each reply does at the card table.

use std::time::Duration;

use super::batch::Batch;
use super::command::{PlayCommand, TableCommand, Zone};
use super::entries::Act;
use super::state::CardTable;
use super::{caution, keys};
use crate::app::effect::{Effect, StoreRequest};
use crate::app::keys::{Keymap, Navigation};
use crate::app::launch::GameToStart;
use crate::app::message::Message;
use crate::app::query::{Reply, Ticket};
use crate::app::screen::{Destination, GameScreen, Screen, Transition};
use crate::app::scroller::Extent;
use crate::app::session::Session;
use crate::crown::{Answer, Question};
use crate::learn::daily_deal;
use crate::record::{CrownRecord, GameId};

/// Enter does not deal the next game for this long after the last has ended.
const RESULT_ON_SHOW: Duration = Duration::from_secs(2);

impl Screen for CardTable {
    type Command = TableCommand;

    fn keymap(&self, session: &Session) -> Keymap<TableCommand> {
        keys::keymap(self, session)
    }

    fn handle(&mut self, command: TableCommand, session: &mut Session) -> Transition {
        // A caution holds for the next command only, though one may look at the help in between.
        let cautioned = if command == TableCommand::Help { None } else { self.cautioned.take() };
        match command {
            TableCommand::Play(PlayCommand::Confirm) if self.curtain.is_some() => {
                self.lift_curtain(session);
                Transition::Stay
            }
            TableCommand::Play(_) if self.is_over() || self.curtain.is_some() => Transition::Stay,
            TableCommand::Play(command) => self.handle_in_play(command, cautioned, session),
            TableCommand::Piles => Transition::Open(Destination::Piles),
            TableCommand::Log => Transition::Open(Destination::Log),
            TableCommand::Review if self.record.history.is_none() => {
                Transition::Say(Message::NoReplay)
            }
            TableCommand::Review => {
                Transition::Open(Destination::CardReview(Box::new(self.record.clone())))
            }
            TableCommand::Redeal => play_on(&self.record, 0),
            TableCommand::Copy => copy_result(&self.record, session),
            TableCommand::PlayAgain if self.has_just_ended(session.now) => {
                session.guard.await_release();
                Transition::Stay
            }
            TableCommand::PlayAgain | TableCommand::NewGame => self.new_game(session),
            TableCommand::Menu if self.zone == Zone::Princesses => {
                self.go_to(Zone::Market, usize::MAX);
                Transition::Stay
            }
            TableCommand::Menu => Transition::Open(Destination::Menu),
            TableCommand::Statistics => Transition::Open(Destination::Progress),
            TableCommand::SavedGames => Transition::Open(Destination::SavedGames),
            TableCommand::Help => Transition::Help,
            TableCommand::Quit => Transition::Quit,
        }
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
        self.has_market_columns = extent.shown > 0;
    }
}

/// Takes a finished game up again after so many of its answers.
pub(super) fn play_on(record: &CrownRecord, answers: usize) -> Transition {
    match record.rewound(answers) {
        Some(record) => Transition::Play(GameToStart::Redeal(Box::new(record))),
        None => Transition::Say(Message::NoReplay),
    }
}

pub(super) fn copy_result(record: &CrownRecord, session: &mut Session) -> Transition {
    let Some(picture) = daily_deal::picture(record, session.settings.is_ascii) else {
        return Transition::Stay;
    };
    session.request(Effect::Copy(picture));
    Transition::Say(Message::CopiedResult)
}

impl GameScreen for CardTable {
    fn id(&self) -> GameId {
        self.record.id
    }

    fn is_under_way(&self) -> bool {
        !self.is_over() && self.record.is_begun()
    }

    fn is_opponents_turn(&self) -> bool {
        !self.is_users_move() && !self.is_over()
    }

    /// A newcomer who is alone at the table is offered the guided game.
    fn welcome(&self, session: &mut Session) -> Transition {
        let is_alone = self.record.company.people == 1;
        if !is_alone || !session.is_full_screen() {
            return Transition::Stay;
        }
        let is_first_visit = session.note_crown_visit();
        if is_first_visit { Transition::Open(Destination::Welcome) } else { Transition::Stay }
    }

    fn new_game(&mut self, _: &mut Session) -> Transition {
        Transition::Play(GameToStart::Crown)
    }

    /// The game stays stored only if the user has begun it.
    fn leave(&mut self, session: &mut Session) {
        if !self.is_over() && !self.record.is_begun() {
            session.store(StoreRequest::Discard(self.record.id));
        }
    }
}

impl CardTable {
    fn has_just_ended(&self, now: Duration) -> bool {
        self.latest.as_ref().is_some_and(|(time, _)| now < *time + RESULT_ON_SHOW)
    }

    /// `cautioned` is what the last command was cautioned against. Asking for it again goes ahead.
    fn handle_in_play(
        &mut self,
        command: PlayCommand,
        cautioned: Option<Act>,
        session: &mut Session,
    ) -> Transition {
        let mut attempt = |table: &mut Self, act| table.attempt(act, cautioned, session);
        match command {
            PlayCommand::Navigate(Navigation::Step(direction)) => self.move_cursor(direction),
            PlayCommand::Navigate(Navigation::Scroll(scroll)) => {
                self.go_to(self.zone, scroll.of_cursor(self.row, usize::MAX));
            }
            PlayCommand::OtherList => self.switch_list(),
            PlayCommand::Skip => self.skip(session),
            PlayCommand::Undo => return self.undo(session),
            PlayCommand::Click(zone, row) if zone != self.zone || row != self.row => {
                self.go_to_click(zone, row);
            }
            // All the rest need the user's turn.
            _ if !self.is_users_move() => return Transition::Say(Message::BotIsPlaying),
            PlayCommand::Tip => self.seek_advice(session),
            PlayCommand::Choose(answer) => return self.give(&[answer], session),
            PlayCommand::Confirm | PlayCommand::Click(..) => {
                return attempt(self, self.selected().map(|entry| entry.act));
            }
            PlayCommand::RowKey(key) => {
                let act = self.go_to_key(key);
                return attempt(self, act);
            }
            PlayCommand::Territories => {
                return attempt(self, Some(Act::Several(Batch::Territories)));
            }
            PlayCommand::Several => return attempt(self, self.batch().map(Act::Several)),
            PlayCommand::Finish => return attempt(self, Some(Act::Answer(Answer::Done))),
        }
        Transition::Stay
    }

    /// Moves the cursor to a row that has been clicked. While a card asks, it stays among the answers.
    pub(super) fn go_to_click(&mut self, zone: Zone, row: usize) {
        if self.zone != Zone::Choice || zone == Zone::Choice {
            self.go_to(zone, row);
        }
    }

    /// Puts the cursor on the row that has this key, and returns what that row does.
    pub(super) fn go_to_key(&mut self, key: char) -> Option<Act> {
        // While a card asks, no other list can be picked from.
        let zones = match self.zone {
            Zone::Choice => vec![Zone::Choice],
            current => vec![current, Zone::Hand, Zone::Market],
        };
        for zone in zones {
            for (row, entry) in self.entries(zone).into_iter().enumerate() {
                if self.key_of(zone, row, entry) == Some(key) {
                    self.go_to(zone, row);
                    return Some(entry.act);
                }
            }
        }
        None
    }

    /// The batch that the key for several cards stands for. It also sets a single card.
    pub(super) fn batch(&self) -> Option<Batch> {
        let view = self.view();
        if let Some(&batch) = Batch::on_offer(view).first() {
            return Some(batch);
        }
        let can_set =
            view.question() == Some(Question::Turn) && !Batch::Points.cards(view).is_empty();
        can_set.then_some(Batch::Points)
    }

    fn attempt(
        &mut self,
        act: Option<Act>,
        cautioned: Option<Act>,
        session: &mut Session,
    ) -> Transition {
        let Some(act) = act else { return Transition::Say(Message::WrongInput) };
        let transition = self.act(act, cautioned == Some(act), session);
        // A held key must neither overrule a caution nor play the next turn.
        if self.cautioned.is_some() || !self.is_users_move() {
            session.guard.await_release();
        }
        transition
    }

    fn act(&mut self, act: Act, is_insisting: bool, session: &mut Session) -> Transition {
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
        if may_caution && let Some(caution) = caution::against(view, act) {
            self.cautioned = Some(act);
            return Transition::Say(Message::Caution(caution));
        }
        self.give(&answers, session)
    }
}
