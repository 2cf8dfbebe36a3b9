//! A line of text to be typed or pasted: a name, an invitation or a code.

use crate::app::command::Command;
use crate::app::effect::StoreRequest;
use crate::app::key::Key::{Backspace, ClearLine, Enter, Interrupt};
use crate::app::keymap::{BACK, Binding, Keymap, Typing, bind};
use crate::app::launch::GameToStart;
use crate::app::message::Message;
use crate::app::query::{Reply, Ticket};
use crate::app::screen::{Purpose, Screen, Transition};
use crate::app::session::Session;
use crate::interchange::{ReadError, code};
use crate::record::correspondence::{self, Tag};
use crate::record::{Name, Route, SharedGame};
use crate::settings::Opponent;

const KEYS: &[Binding] = &[
    bind(&[Enter], Command::Confirm),
    bind(&[ClearLine], Command::Delete),
    bind(&[Backspace], Command::Erase),
    BACK,
    bind(&[Interrupt], Command::Quit),
];
/// More than any code has.
const LONGEST: usize = 2000;

#[derive(Clone, Debug)]
pub struct Field {
    pub purpose: Purpose,
    pub text: String,
    /// A code, while the stored games are being read for it.
    waiting: Option<(Ticket, SharedGame, Tag)>,
}

impl Field {
    pub(super) fn new(purpose: Purpose, session: &Session) -> Self {
        let name =
            if let Purpose::Name(person) = purpose { session.people.names[person] } else { None };
        Self { purpose, text: name.as_ref().map_or("", Name::as_str).to_owned(), waiting: None }
    }

    fn add(&mut self, character: char) {
        let longer =
            format!("{}{}", self.text, if character.is_whitespace() { ' ' } else { character });
        let fits = self.purpose == Purpose::Join || longer.parse::<Name>().is_ok();
        if fits && !longer.contains(char::is_control) && longer.len() <= LONGEST {
            self.text = longer;
        }
    }

    fn submit(&mut self, session: &mut Session) -> Transition {
        match self.purpose {
            Purpose::Name(person) => {
                let name = Name::clipped(&self.text);
                if std::mem::replace(&mut session.people.names[person], name) != name {
                    session.tally.forget(Opponent::Person);
                }
                Transition::Close
            }
            Purpose::Join if code::is_code(&self.text) && !self.text.contains(':') => {
                match code::read(&self.text) {
                    Ok((play, tag)) => {
                        self.waiting = Some((session.load(StoreRequest::Games), play, tag));
                        Transition::Stay
                    }
                    Err(fault) => {
                        Transition::Say(Message::BadRecord(ReadError { place: None, fault }))
                    }
                }
            }
            Purpose::Join => match self.text.parse() {
                Ok(invitation) => Transition::Play(GameToStart::Meet(Route::Guest(invitation))),
                Err(error) => Transition::Say(Message::BadInvitation(error)),
            },
        }
    }
}

impl Screen for Field {
    fn keymap(&self, _: &Session) -> Keymap {
        Keymap::without_arrows(KEYS).typing(Typing::Text)
    }

    fn handle(&mut self, command: Command, session: &mut Session) -> Transition {
        match command {
            Command::Type(character) => self.add(character),
            Command::Erase => drop(self.text.pop()),
            Command::Delete => self.text.clear(),
            Command::Confirm => return self.submit(session),
            Command::Back => return Transition::Close,
            _ => {}
        }
        Transition::Stay
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        self.waiting.as_ref().is_some_and(|waiting| waiting.0 == ticket)
    }

    fn receive(&mut self, reply: Reply, session: &mut Session) -> Transition {
        let (Reply::Games { games, .. }, Some((_, play, tag))) = (reply, self.waiting.take())
        else {
            return Transition::Stay;
        };
        let (record, arrival) = correspondence::receive(
            play,
            tag,
            games.iter().map(|game| &game.item),
            session.new_id(),
        );
        Transition::Play(GameToStart::Received(record, arrival))
    }
}
