//! A line of text to be typed or pasted: a name, an invitation or a code.

use crate::app::effect::StoreRequest;
use crate::app::keys::shortcut::{BACK, DELETE, ERASE, INTERRUPT, SUBMIT};
use crate::app::keys::{Key, Keymap};
use crate::app::launch::GameToStart;
use crate::app::message::Message;
use crate::app::query::{Reply, Ticket};
use crate::app::screen::{Purpose, Screen, Transition};
use crate::app::session::Session;
use crate::interchange::{ReadError, code};
use crate::record::correspondence::{self, Tag};
use crate::record::{InvitationError, Name, Route, Score, SharedGame};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldCommand {
    Submit,
    Clear,
    Erase,
    Back,
    Quit,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub purpose: Purpose,
    pub text: String,
    waiting: Option<WaitingCode>,
}

/// A code that waits for the stored games, one of which it may continue.
#[derive(Clone, Debug)]
struct WaitingCode {
    ticket: Ticket,
    game: SharedGame,
    tag: Tag,
}

impl Field {
    pub(in crate::app) fn new(purpose: Purpose, session: &Session) -> Self {
        let name = match purpose {
            Purpose::Name(person) => session.people.names[person],
            Purpose::Join => None,
        };
        let text = name.as_ref().map_or("", Name::as_str).to_owned();
        Self { purpose, text, waiting: None }
    }

    fn submit(&mut self, session: &mut Session) -> Transition {
        match self.purpose {
            Purpose::Name(person) => self.submit_name(person, session),
            Purpose::Join if code::read(&self.text).is_ok() => self.submit_code(session),
            Purpose::Join => match self.text.parse() {
                Ok(invitation) => Transition::Play(GameToStart::Meet(Route::Guest(invitation))),
                Err(InvitationError::Address) if code::is_code(&self.text) => {
                    self.submit_code(session)
                }
                Err(error) => Transition::Say(Message::BadInvitation(error)),
            },
        }
    }

    /// Somebody with another name starts with no score.
    fn submit_name(&self, person: usize, session: &mut Session) -> Transition {
        let name = Name::clipped(&self.text);
        if session.people.names[person] != name {
            session.people.names[person] = name;
            session.tally.start_people_at(Score::default());
        }
        Transition::Close
    }

    fn submit_code(&mut self, session: &mut Session) -> Transition {
        match code::read(&self.text) {
            Ok((game, tag)) => {
                let ticket = session.load(StoreRequest::Games);
                self.waiting = Some(WaitingCode { ticket, game, tag });
                Transition::Stay
            }
            Err(fault) => Transition::Say(Message::BadRecord(ReadError { place: None, fault })),
        }
    }
}

impl Screen for Field {
    type Command = FieldCommand;

    fn keymap(&self, _: &Session) -> Keymap<FieldCommand> {
        let mut keymap = Keymap::new();
        keymap.takes_text = true;
        keymap.bind(SUBMIT, FieldCommand::Submit);
        keymap.bind(DELETE.on(&[Key::ClearLine]), FieldCommand::Clear);
        keymap.bind(ERASE, FieldCommand::Erase);
        keymap.bind(BACK, FieldCommand::Back);
        keymap.bind(INTERRUPT, FieldCommand::Quit);
        keymap
    }

    fn handle(&mut self, command: FieldCommand, session: &mut Session) -> Transition {
        match command {
            FieldCommand::Submit => return self.submit(session),
            FieldCommand::Clear => self.text.clear(),
            FieldCommand::Erase => {
                self.text.pop();
            }
            FieldCommand::Back => return Transition::Close,
            FieldCommand::Quit => return Transition::Quit,
        }
        Transition::Stay
    }

    fn type_text(&mut self, character: char) {
        let mut longer = self.text.clone();
        longer.push(if character.is_whitespace() { ' ' } else { character });
        let fits = self.purpose == Purpose::Join || longer.parse::<Name>().is_ok();
        if fits
            && !longer.contains(char::is_control)
            && longer.chars().count() <= code::LONGEST_MESSAGE
        {
            self.text = longer;
        }
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        self.waiting.as_ref().is_some_and(|waiting| waiting.ticket == ticket)
    }

    fn receive(&mut self, reply: Reply, session: &mut Session) -> Transition {
        let Reply::Games { games, .. } = reply else { return Transition::Stay };
        let Some(code) = self.waiting.take() else { return Transition::Stay };
        let stored = games.iter().map(|game| &game.item);
        let (record, arrival) =
            correspondence::receive(code.game, code.tag, stored, session.new_id());
        Transition::Play(GameToStart::Received(record, arrival))
    }
}
