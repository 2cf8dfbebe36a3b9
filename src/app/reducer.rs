//! The top of the reducer. It passes each action to a screen, and does what the screen asks for
//! in return.

use super::action::Action;
use super::active::Active;
use super::any_overlay::Overlay;
use super::command::Command;
use super::effect::{Effect, StoreRequest};
use super::keys::{Key, Keymap, Navigation, Scroll, Shortcut};
use super::launch::{GameToStart, Launch};
use super::message::{Message, Notice};
use super::news::News;
use super::query::{Lane, Reply, Ticket};
use super::screen::{Destination, Screen, Transition};
use super::session::Session;
use crate::interchange::{Annotations, ScoreSheet};
use crate::learn::{Greeting, RecentResults, Standing};
use crate::record::Record;
use crate::store::Warning;

#[derive(Clone, Debug)]
pub struct App {
    /// The game being played.
    pub active: Active,
    /// The screens that lie over it. The last one is on top, and gets the keys.
    pub overlays: Vec<Overlay>,
    /// The message line. It lasts until the next valid key.
    pub message: Option<Message>,
    pub session: Session,
    /// Whether this is still the plain first screen, on which a greeting is in place.
    is_untouched: bool,
}

/// The reducer: changes the state, and returns what it wants done.
pub fn update(app: &mut App, action: Action) -> Vec<Effect> {
    match action {
        Action::Clock(now) => app.session.now = now,
        Action::Key(key) => app.press(key),
        Action::Command(command) => {
            app.session.guard.forget_key();
            app.run(command);
        }
        Action::Wheel(toward) => {
            app.run(Command::Navigate(Navigation::Scroll(Scroll::Notch(toward))));
        }
        Action::Pasted(character) => app.paste(character),
        Action::Reply(ticket, reply) => app.deliver(ticket, reply),
        Action::Network(event) => {
            let transition = app.active.game_mut().hear(event, &mut app.session);
            app.follow_unprompted(transition);
        }
        Action::Drawn(extent) => top_screen(&mut app.overlays, &mut app.active).fit_scroll(extent),
        Action::Recalled(results, greeting) => app.recall(results, greeting),
        Action::Warned(warnings) => app.warn(warnings),
        Action::Exported(path) => app.message = Some(Message::Exported(path)),
        Action::SavingAgain => app.session.cannot_save = false,
        Action::Closing => app.prepare_to_end(),
    }
    app.collect_effects()
}

impl App {
    /// The first state and its effects, since the machine may have the first move.
    pub fn start(launch: Launch) -> (Self, Vec<Effect>) {
        let mut session = Session::new(&launch);
        let mut app = Self {
            active: Active::first(launch.game.clone(), &mut session),
            overlays: Vec::new(),
            message: launch.first_message(),
            session,
            is_untouched: launch.is_plain(),
        };
        app.welcome();
        if app.session.is_full_screen() {
            app.session.store(StoreRequest::Recall);
        }
        for destination in Destination::at_launch(launch) {
            app.open(destination);
        }
        let effects = app.collect_effects();
        (app, effects)
    }

    /// The keys of the screen on top.
    pub fn keymap(&self) -> Keymap<Command> {
        match self.overlays.last() {
            Some(overlay) => overlay.keymap(&self.session),
            None => self.active.keymap(&self.session),
        }
    }

    /// The shortcut that a key gives now, if it gives one.
    pub fn shortcut(&self, key: Key) -> Option<Shortcut> {
        self.keymap().shortcut(key, self.session.own_keys())
    }

    fn press(&mut self, key: Key) {
        // Line mode's keys may come from a pipe, so their timing tells nothing.
        if self.session.is_full_screen() && !self.session.guard.admits(key, self.session.now) {
            return;
        }
        let keymap = self.keymap();
        if keymap.takes_text
            && let Key::Char(character) = key
        {
            return self.type_text(character);
        }
        match (keymap.command(key, self.session.own_keys()), key) {
            (Some(command), _) => self.run(command),
            (None, Key::Char(character)) if keymap.takes_stray_text => self.paste(character),
            (None, _) => self.message = Some(Message::WrongInput),
        }
    }

    fn paste(&mut self, character: char) {
        if let Some(open_field) = self.keymap().on_paste {
            self.run(open_field);
        }
        if self.keymap().takes_text {
            self.type_text(character);
        }
    }

    fn type_text(&mut self, character: char) {
        self.note_input();
        top_screen(&mut self.overlays, &mut self.active).type_text(character);
    }

    /// Gives a command to the screen on top.
    fn run(&mut self, command: Command) {
        let Some(command) = self.resolve(command) else { return };
        self.note_input();
        let transition = match self.overlays.last_mut() {
            Some(overlay) => overlay.handle(command, &mut self.session),
            None => self.active.handle(command, &mut self.session),
        };
        self.follow(transition);
    }

    /// What a command means to the screen on top, if it means anything there.
    fn resolve(&self, command: Command) -> Option<Command> {
        match command {
            Command::Shortcut(shortcut) => self.keymap().command_of_shortcut(shortcut),
            Command::Navigate(navigation) => self.keymap().command_to_navigate(navigation),
            own => Some(own),
        }
    }

    /// The user has done something, and so has seen the message and the greeting.
    fn note_input(&mut self) {
        self.message = None;
        self.session.greeting = None;
        self.is_untouched = false;
    }

    /// Gives a reply to the screen that waits for it. A stale one finds none, and is dropped.
    fn deliver(&mut self, ticket: Ticket, reply: Reply) {
        if let Reply::Standing(standing) = reply {
            return self.take_standing(ticket, *standing);
        }
        let overlays = self.overlays.iter_mut().map(Overlay::screen_mut);
        let game: &mut dyn Screen = self.active.game_mut();
        let awaiting = overlays.chain([game]).find(|screen| screen.awaits(ticket));
        let Some(screen) = awaiting else { return };
        let transition = screen.receive(reply, &mut self.session);
        self.follow_unprompted(transition);
    }

    fn take_standing(&mut self, ticket: Ticket, standing: Standing) {
        if self.session.standing.awaits(ticket) {
            self.session.standing.receive(standing);
            self.active.game_mut().take_standing(&mut self.session);
        }
    }

    fn recall(&mut self, results: RecentResults, greeting: Option<Greeting>) {
        self.session.recent_results.prepend(results);
        if self.is_untouched {
            self.session.greeting = greeting;
        }
    }

    fn warn(&mut self, warnings: Vec<Warning>) {
        self.session.note_warnings(&warnings);
        self.message = Some(Message::Warnings(warnings));
    }

    /// Delivers the replies that are there already, and returns what else has been asked for.
    fn collect_effects(&mut self) -> Vec<Effect> {
        while let Some((ticket, reply)) = self.session.take_instant_reply() {
            self.deliver(ticket, reply);
        }
        self.session.take_effects()
    }

    /// Follows a transition that no key has caused. The message line stays, unless it is outdated.
    fn follow_unprompted(&mut self, transition: Transition) {
        if self.message.as_ref().is_some_and(|message| self.is_outdated(message)) {
            self.message = None;
        }
        self.follow(transition);
    }

    /// A request to wait ends with the wait. A refusal ends with the game, since under the result it
    /// would read like its cause.
    fn is_outdated(&self, message: &Message) -> bool {
        let game = self.active.game();
        if message.refuses_a_move() {
            self.overlays.is_empty() && !game.is_under_way()
        } else {
            message.asks_to_wait() && !game.is_opponents_turn()
        }
    }

    fn follow(&mut self, transition: Transition) {
        match self.hold_for_unsaved_work(transition) {
            Transition::Stay => {}
            Transition::Say(message) => self.message = Some(message),
            Transition::ClearMessage => self.message = None,
            Transition::Run(shortcut) => self.run(Command::Shortcut(shortcut)),
            Transition::Open(destination) => self.open(destination),
            Transition::Replace(destination) => {
                self.overlays.pop();
                self.open(destination);
            }
            Transition::Close => self.close(),
            Transition::Play(game) => self.play(game),
            Transition::NewGame => self.new_game(),
            Transition::Help if self.session.is_full_screen() => self.open(Destination::Help),
            Transition::Help => self.session.announce(News::HelpAsked),
            Transition::KeepReview(record, annotations) => self.keep_review(&record, &annotations),
            Transition::Quit => self.session.quit(),
        }
    }

    /// Before every overlay is closed, an analysis board with changes comes to the top and asks.
    fn hold_for_unsaved_work(&mut self, transition: Transition) -> Transition {
        if !matches!(transition, Transition::Play(_) | Transition::NewGame | Transition::Quit) {
            return transition;
        }
        for level in (0..self.overlays.len()).rev() {
            if let Overlay::Analysis(board) = &mut self.overlays[level]
                && board.keep_draft_and_check_changes(&mut self.session)
            {
                let transition = board.ask_before(transition, &mut self.session);
                self.overlays.truncate(level + 1);
                return transition;
            }
        }
        transition
    }

    /// A review goes into the record that it was opened from, or else into a new file.
    fn keep_review(&mut self, record: &Record, annotations: &Annotations) {
        if let [.., Overlay::Analysis(board), Overlay::Review(_)] = &mut self.overlays[..] {
            board.annotate(annotations, &mut self.session);
            self.close();
            self.message = Some(Message::OfRecord(Notice::ReviewKept));
        } else {
            let mut sheet = ScoreSheet::of_own_game(record, None);
            sheet.annotate(&sheet.main_line(), annotations);
            self.session.store(StoreRequest::Export(sheet));
        }
    }

    fn prepare_to_end(&mut self) {
        self.active.game_mut().pause(&mut self.session);
        for overlay in &mut self.overlays {
            if let Overlay::Analysis(board) = overlay {
                board.keep_copy(&mut self.session);
            }
        }
    }

    fn open(&mut self, destination: Destination) {
        if let Some(overlay) = Overlay::open(destination, &self.active, &mut self.session) {
            self.overlays.push(overlay);
            self.session.announce(News::Opened);
        }
    }

    fn close(&mut self) {
        self.overlays.pop();
        self.session.announce(News::Uncovered);
        top_screen(&mut self.overlays, &mut self.active).uncover(&mut self.session);
    }

    fn close_all(&mut self) {
        self.overlays.clear();
        for lane in [Lane::Overlay, Lane::Analysis, Lane::Review] {
            self.session.cancel(lane);
        }
    }

    fn new_game(&mut self) {
        self.close_all();
        let transition = self.active.game_mut().new_game(&mut self.session);
        self.follow(transition);
    }

    fn play(&mut self, game: GameToStart) {
        self.close_all();
        self.message = self.active.switch(game, &mut self.session).or(self.message.take());
        self.welcome();
    }

    fn welcome(&mut self) {
        let transition = self.active.game().welcome(&mut self.session);
        self.follow(transition);
    }
}

/// The screen that gets the keys. This borrows only a part of the [`App`], and leaves the session
/// free to be passed to the screen.
fn top_screen<'a>(overlays: &'a mut [Overlay], active: &'a mut Active) -> &'a mut dyn Screen {
    match overlays.last_mut() {
        Some(overlay) => overlay.screen_mut(),
        None => active.game_mut(),
    }
}
