//! The top of the reducer: the only code that sees the whole state.

use super::action::Action;
use super::active::Active;
use super::board::Peer;
use super::command::Command;
use super::effect::{Effect, StoreRequest};
use super::key::Key;
use super::keymap::Typing;
use super::launch::{FrontEnd, GameToStart, Launch};
use super::message::Message;
use super::overlay::Overlay;
use super::query::{Lane, Reply, Ticket};
use super::repeat::{Press, RepeatDetector};
use super::screen::{Destination, Screen, Transition};
use super::scroll::Scroll;
use super::session::Session;
use crate::store::Problem;

#[derive(Clone, Debug)]
pub struct App {
    /// The game being played.
    pub active: Active,
    /// The screens that lie over it. The last one is on top, and gets the keys.
    pub overlays: Vec<Overlay>,
    /// The message line. It lasts until the next valid key.
    pub message: Option<Message>,
    pub session: Session,
    repeats: RepeatDetector,
    /// Whether this is still the plain first screen, on which a greeting is in place.
    is_untouched: bool,
}

/// The reducer.
pub fn update(app: &mut App, action: Action) -> Vec<Effect> {
    match action {
        Action::Clock(now) => app.session.now = now,
        Action::Key(key) => {
            app.session.press = app.repeats.press(key, app.session.now);
            match app.command(key) {
                Some(command) => app.handle(command),
                None => app.message = Some(Message::WrongInput),
            }
            app.session.press = Press::Fresh;
        }
        Action::Command(command) => app.handle(command),
        Action::Wheel(sign) if app.top().keymap(&app.session).has_arrows => {
            app.handle(Command::Scroll(Scroll::Wheel(sign)))
        }
        Action::Wheel(_) => {}
        Action::Reply(ticket, reply) => app.deliver(ticket, reply),
        Action::Pasted(character)
            if matches!(app.top().keymap(&app.session).typing, Typing::Text) =>
        {
            app.handle(Command::Type(character))
        }
        Action::Pasted(_) => {}
        Action::Network(event) => {
            if let Active::Board(board) = &mut app.active {
                let before = board.standing();
                let transition = board.hear(event, &mut app.session);
                app.message.take_if(|_| board.standing() != before);
                app.follow_news(transition);
            }
        }
        Action::Drawn(extent) => app.top_mut().0.fit_scroll(extent),
        Action::Recalled(form, greeting) => {
            app.session.form.follow(form);
            app.session.greeting = greeting.filter(|_| app.is_untouched);
        }
        Action::Warned(warnings) => {
            app.session.cannot_save |=
                warnings.iter().any(|warning| matches!(warning.problem, Problem::CannotSave(_)));
            app.message = Some(Message::Warnings(warnings));
        }
        Action::Exported(path) => app.message = Some(Message::Exported(path)),
        Action::SavingAgain => app.session.cannot_save = false,
    }
    app.settle()
}

impl App {
    /// The first state and its effects: the machine may have the first move.
    pub fn start(launch: Launch) -> (Self, Vec<Effect>) {
        let mut session = Session::new(&launch);
        let is_untouched = matches!(launch.opening, GameToStart::Board)
            && launch.study.is_none()
            && launch.sheet.is_none();
        let news = launch.opening.news();
        let active = Active::first(launch.opening, &mut session);
        let message =
            (!launch.warnings.is_empty()).then_some(Message::Warnings(launch.warnings)).or(news);
        let mut app = Self {
            active,
            overlays: Vec::new(),
            message,
            session,
            repeats: RepeatDetector::default(),
            is_untouched,
        };
        app.offer_guide();
        if launch.front_end == FrontEnd::FullScreen {
            app.session.store(StoreRequest::Recall);
        }
        if let Some(study) = launch.study {
            if launch.front_end == FrontEnd::FullScreen {
                app.follow(Transition::Open(Destination::Learn));
            }
            app.follow(Transition::Open(Destination::Exercise { study, seed: launch.seed }));
        }
        if let Some(sheet) = launch.sheet {
            app.follow(Transition::Open(Destination::Analysis { sheet, is_home: true }));
        }
        let effects = app.settle();
        (app, effects)
    }

    /// The screen that gets the keys.
    pub fn top(&self) -> &dyn Screen {
        self.overlays.last().map_or(self.active.screen(), Overlay::screen)
    }

    /// What a key means now.
    pub fn command(&self, key: Key) -> Option<Command> {
        self.top().keymap(&self.session).command(key, self.session.own_keys())
    }

    /// What an action means now, if it is a key.
    pub fn command_of(&self, action: &Action) -> Option<Command> {
        if let Action::Key(key) = action { self.command(*key) } else { None }
    }

    /// Delivers the replies that are there already, and returns what else has been asked for.
    fn settle(&mut self) -> Vec<Effect> {
        while let Some((ticket, reply)) = self.session.take_instant_reply() {
            self.deliver(ticket, reply);
        }
        self.session.take_effects()
    }

    fn top_mut(&mut self) -> (&mut dyn Screen, &mut Session) {
        let top = self.overlays.last_mut().map_or(self.active.screen_mut(), Overlay::screen_mut);
        (top, &mut self.session)
    }

    fn handle(&mut self, command: Command) {
        (self.message, self.session.greeting, self.is_untouched) = (None, None, false);
        match command {
            Command::Quit => {
                self.active.pause(&mut self.session);
                self.session.request(Effect::Quit);
            }
            // A friend on the network has a say in that.
            Command::NewGame if self.active.peer().is_some_and(Peer::is_alive) => {
                self.overlays.clear();
                let transition = self.active.screen_mut().handle(command, &mut self.session);
                self.follow(transition);
            }
            Command::NewGame => self.play(self.active.rematch()),
            Command::Help if self.session.front_end == FrontEnd::FullScreen => {
                self.follow(Transition::Open(Destination::Help));
            }
            _ => {
                let (top, session) = self.top_mut();
                let transition = top.handle(command, session);
                self.follow(transition);
            }
        }
    }

    /// Gives a reply to the screen that waits for it. A stale one finds none, and is dropped.
    fn deliver(&mut self, ticket: Ticket, reply: Reply) {
        let overlays = self.overlays.iter_mut().map(Overlay::screen_mut);
        let awaits = |screen: &&mut dyn Screen| screen.awaits(ticket);
        let Some(screen) = overlays.chain([self.active.screen_mut()]).find(awaits) else { return };
        let transition = screen.receive(reply, &mut self.session);
        self.follow_news(transition);
    }

    /// Follows what has come about without a key.
    fn follow_news(&mut self, transition: Transition) {
        self.message.take_if(|message| message.asks_to_wait() && !self.active.is_opponents_turn());
        self.follow(transition);
    }

    fn follow(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => {}
            Transition::Say(message) => self.message = Some(message),
            Transition::Run(command) => self.handle(command),
            Transition::Open(destination) => {
                self.overlays.extend(Overlay::open(destination, &self.active, &mut self.session));
            }
            Transition::Close => self.close(),
            Transition::Play(opening) => self.play(opening),
        }
    }

    fn close(&mut self) {
        if let Some(Overlay::Analysis(_)) = self.overlays.pop() {
            for overlay in &mut self.overlays {
                if let Overlay::Analysis(board) = overlay {
                    board.think_on(&mut self.session);
                }
            }
        }
    }

    fn play(&mut self, opening: GameToStart) {
        self.overlays.clear();
        self.session.request(Effect::Cancel(Lane::Overlay));
        self.session.request(Effect::Cancel(Lane::Analysis));
        let news = opening.news();
        let is_kept = self.active.switch(opening, &mut self.session);
        self.message = news.or((is_kept && !self.session.cannot_save).then_some(Message::GameKept));
        self.offer_guide();
    }

    /// A newcomer to the card table is offered the guided game.
    fn offer_guide(&mut self) {
        let is_alone_at_table =
            self.active.table().is_some_and(|table| table.record.company.people == 1);
        if is_alone_at_table
            && self.session.front_end == FrontEnd::FullScreen
            && self.session.note_crown_visit()
        {
            self.follow(Transition::Open(Destination::Welcome));
        }
    }
}
