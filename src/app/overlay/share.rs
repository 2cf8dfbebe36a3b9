//! The panel under the board that shows something to send to a friend, and takes their reply.

use super::field::{Field, FieldCommand};
use crate::app::effect::Effect;
use crate::app::keys::shortcut::{BACK, COPY, HELP, QUIT};
use crate::app::keys::{Key, Keymap, Navigation};
use crate::app::message::Message;
use crate::app::query::{Reply, Ticket};
use crate::app::screen::{Purpose, Screen, ToSend, Transition};
use crate::app::scroller::{Extent, Scroller};
use crate::app::session::Session;
use crate::interchange::code;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareCommand {
    Navigate(Navigation),
    Copy,
    BeginReply,
    Reply(FieldCommand),
    Back,
    Help,
    Quit,
}

#[derive(Clone, Debug)]
pub struct SharePanel {
    pub to_send: ToSend,
    /// The friend's reply, once the user has begun to paste or type it.
    pub reply: Option<Field>,
    pub scroller: Scroller,
}

impl SharePanel {
    pub(in crate::app) fn new(to_send: ToSend) -> Self {
        Self { to_send, reply: None, scroller: Scroller::default() }
    }

    fn edit_reply(&mut self, command: FieldCommand, session: &mut Session) -> Transition {
        // The user's own code is still on the clipboard, and is easily pasted by mistake.
        if command == FieldCommand::Submit && self.is_reply_the_own_code() {
            self.reply = None;
            return Transition::Say(Message::OwnCodeAsReply);
        }
        if command == FieldCommand::Back {
            self.reply = None;
        }
        self.reply.as_mut().map_or(Transition::Stay, |reply| reply.handle(command, session))
    }

    fn is_reply_the_own_code(&self) -> bool {
        let Some(reply) = &self.reply else { return false };
        let Ok(own) = code::read(&self.to_send.text()) else { return false };
        code::read(&reply.text).is_ok_and(|given| given == own)
    }
}

impl Screen for SharePanel {
    type Command = ShareCommand;

    fn keymap(&self, session: &Session) -> Keymap<ShareCommand> {
        if let Some(reply) = &self.reply {
            return reply.keymap(session).map(ShareCommand::Reply);
        }
        let mut keymap = Keymap::new();
        if self.scroller.can_scroll() {
            keymap.bind_arrows(ShareCommand::Navigate);
        }
        keymap.bind(COPY, ShareCommand::Copy);
        keymap.bind(BACK.on(&[Key::Esc, Key::Enter]), ShareCommand::Back);
        keymap.bind(HELP, ShareCommand::Help).offer_if(false);
        keymap.bind(QUIT, ShareCommand::Quit);
        if let ToSend::Code(_) = self.to_send {
            keymap.on_paste = Some(ShareCommand::BeginReply);
            keymap.takes_stray_text = true;
        }
        keymap
    }

    fn handle(&mut self, command: ShareCommand, session: &mut Session) -> Transition {
        match command {
            ShareCommand::Navigate(navigation) => self.scroller.navigate(navigation),
            ShareCommand::Copy => {
                session.request(Effect::Copy(self.to_send.text()));
                return Transition::Say(Message::Copied);
            }
            ShareCommand::BeginReply => self.reply = Some(Field::new(Purpose::Join, session)),
            ShareCommand::Reply(command) => return self.edit_reply(command, session),
            ShareCommand::Back => return Transition::Close,
            ShareCommand::Help => return Transition::Help,
            ShareCommand::Quit => return Transition::Quit,
        }
        Transition::Stay
    }

    fn type_text(&mut self, character: char) {
        if let Some(reply) = &mut self.reply {
            reply.type_text(character);
        }
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        self.reply.as_ref().is_some_and(|reply| reply.awaits(ticket))
    }

    fn receive(&mut self, loaded: Reply, session: &mut Session) -> Transition {
        self.reply.as_mut().map_or(Transition::Stay, |reply| reply.receive(loaded, session))
    }

    fn fit_scroll(&mut self, extent: Extent) {
        self.scroller.fit(extent);
    }
}
