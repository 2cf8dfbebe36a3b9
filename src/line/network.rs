//! A game across a network, in line mode. It listens to the friend and to the input at once.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use super::board::{narrator, state};
use super::input::{Input, Next, Source};
use super::narrator::{Narrator, State};
use super::warnings::warn;
use crate::app::{
    self, Action, App, BoardScreen, Command, Effect, FrontEnd, Key, Message, Peer, Proposal,
    Status, Turn,
};
use crate::boards::rules::Labels;
use crate::effects::Effects;
use crate::record::{Invitation, SharedGame, Who};
use crate::text::{FriendMsg, Text};
use crate::tty::Exit;

/// How long the last move is given to reach the friend, once there is no more to do here.
const PARTING: Duration = Duration::from_secs(8);

pub fn play(
    mut app: App,
    mut asked: Vec<Effect>,
    effects: &mut Effects,
    (wake, woken): (SyncSender<()>, &Receiver<()>),
    text: &Text,
) -> io::Result<Exit> {
    let (started, mut script, mut teller) = (Instant::now(), Script::read(wake), Teller::default());
    let mut leaving: Option<Instant> = None;
    loop {
        if effects.perform(std::mem::take(&mut asked)).is_break() {
            return Ok(Exit::Done);
        }
        let (screen, peer) = board_and_peer(&app);
        if let Status::Failed(failure) = &peer.status {
            return Err(io::Error::other(text.failure(failure)));
        }
        let is_gone = peer.status == Status::Left;
        let (action, input) = match effects.report().or_else(|| effects.due_reply()) {
            Some(Action::Warned(warnings)) => {
                warn(text, &warnings);
                continue;
            }
            Some(action) => (action, None),
            None if let Some(since) = leaving
                && (peer.is_in_step()
                    || is_gone
                    || !peer.has_met
                    || since.elapsed() >= PARTING) =>
            {
                (Action::Command(Command::Quit), None)
            }
            None if leaving.is_none()
                && let Some(input) = script.next(screen, peer) =>
            {
                (input.action(state(&app).naming()), Some(input))
            }
            None if leaving.is_none() && script.is_finished(screen, peer) => {
                leaving = Some(Instant::now());
                continue;
            }
            None => {
                let deadline = effects
                    .deadline()
                    .into_iter()
                    .chain(leaving.map(|since| since + PARTING))
                    .min();
                let _ = woken
                    .recv_timeout(deadline.map_or(Duration::MAX, |due| {
                        due.saturating_duration_since(Instant::now())
                    }));
                continue;
            }
        };
        let command = app.command_of(&action);
        if command == Some(Command::Quit) {
            leaving = Some(Instant::now());
            continue;
        }
        app::update(&mut app, Action::Clock(started.elapsed()));
        asked = app::update(&mut app, action);
        // The friend hears of a move before it is printed here.
        let flow = effects.perform(std::mem::take(&mut asked));
        io::stdout().write_all(teller.news(&app, input.as_ref(), command, text).as_bytes())?;
        if flow.is_break() {
            return Ok(Exit::Done);
        }
    }
}

fn board_and_peer(app: &App) -> (&BoardScreen, &Peer) {
    app.active.board().zip(app.active.peer()).expect("line mode has no key that leaves the friend")
}

/// The input. What comes from a pipe waits until it makes sense, so a script can be given whole.
struct Script {
    inputs: Receiver<Input>,
    waiting: VecDeque<Input>,
    is_patient: bool,
    is_exhausted: bool,
}

impl Script {
    fn read(wake: SyncSender<()>) -> Self {
        let (sender, inputs) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let mut source = Source::open(false);
            while let Ok(Ok(Next::Input(input))) = source.as_mut().map(Source::next)
                && sender.send(input).is_ok()
            {
                let _ = wake.try_send(());
            }
            drop(sender);
            let _ = wake.try_send(());
        });
        Self {
            inputs,
            waiting: VecDeque::new(),
            is_patient: !io::stdin().is_terminal(),
            is_exhausted: false,
        }
    }

    fn next(&mut self, screen: &BoardScreen, peer: &Peer) -> Option<Input> {
        if self.waiting.is_empty() {
            match self.inputs.try_recv() {
                Ok(input) => self.waiting.push_back(input),
                Err(error) => self.is_exhausted = error == TryRecvError::Disconnected,
            }
        }
        let (is_over, is_asked) = (screen.turn.is_over(), screen.proposal.is_some());
        let is_ready = match self.waiting.front()? {
            Input::Key(Key::Char('q')) => true,
            _ if !self.is_patient => true,
            _ if !peer.allows_moves() || peer.ask.is_some() => false,
            Input::Key(Key::Char('y' | 'n')) => is_asked || is_over,
            Input::Key(Key::Char('0'..='9')) | Input::Label(_) => {
                !matches!(screen.turn, Turn::Friend(_))
            }
            Input::Key(_) => true,
        };
        match self.waiting.pop_front_if(|_| is_ready)? {
            // On 3×3 moves need nothing between them.
            Input::Label(word)
                if screen.rules().labels() == Labels::Digit
                    && word.bytes().all(|byte| byte.is_ascii_digit()) =>
            {
                self.waiting.extend(word.chars().map(|digit| Input::Key(Key::Char(digit))));
                self.waiting.pop_front()
            }
            input => Some(input),
        }
    }

    /// Whether nothing more can come of waiting.
    fn is_finished(&self, screen: &BoardScreen, peer: &Peer) -> bool {
        let (is_gone, is_over) = (peer.status == Status::Left, screen.turn.is_over());
        let needs_input = peer.allows_moves()
            && peer.ask.is_none()
            && (screen.proposal.is_some() || !matches!(screen.turn, Turn::Friend(_)));
        is_gone && is_over || self.is_exhausted && (is_gone || needs_input)
    }
}

#[derive(Default)]
struct Teller<'a> {
    /// With the number of its game.
    narrator: Option<(u32, Box<dyn Narrator + 'a>)>,
    connection: Option<Option<String>>,
    question: Option<String>,
    /// What the narrator last spoke of.
    told: Option<(SharedGame, Option<Proposal>, Option<Message>)>,
}

impl<'a> Teller<'a> {
    fn news(
        &mut self,
        app: &App,
        input: Option<&Input>,
        command: Option<Command>,
        text: &'a Text,
    ) -> String {
        let ((screen, peer), state) = (board_and_peer(app), state(app));
        let keys = || text.fill(FriendMsg::NetworkKeys, [("range", state.naming().range().into())]);
        let (mut lines, connection) = (Vec::new(), text.connection(peer));
        if self.connection.replace(connection.clone()).as_ref() != Some(&connection)
            && peer.is_alive()
        {
            lines.push(connection.unwrap_or_else(|| {
                text.fill(FriendMsg::Connected, [("who", text.who(Who::Friend(peer.name)))])
            }));
            if peer.status == Status::Waiting && !peer.invitations.is_empty() {
                lines.extend(
                    [text.say(FriendMsg::GiveCommand)]
                        .into_iter()
                        .chain(peer.invitations.iter().map(Invitation::command)),
                );
            }
        }
        let is_new_game =
            peer.has_met && self.narrator.as_ref().is_none_or(|told| told.0 != peer.link.number);
        if app.session.front_end == FrontEnd::Line
            && (is_new_game && self.narrator.is_none() || command == Some(Command::Help))
        {
            lines.push(keys());
        }
        let mut words = String::from_iter(lines.into_iter().map(|line| line + "\n"));
        let now = (screen.play_so_far(), screen.proposal, app.message.clone());
        let before = self.told.replace(now.clone());
        // The message line lasts until the next key, but is to be said once.
        let message = state
            .message
            .filter(|_| input.is_some() || before.as_ref().is_none_or(|before| before.2 != now.2));
        if is_new_game {
            words += &self
                .narrator
                .insert((peer.link.number, narrator(app, text)))
                .1
                .opening(State { message, ..state });
        } else if let Some((_, narrator)) =
            self.narrator.as_mut().filter(|_| input.is_some() || before != Some(now))
        {
            words += &narrator.after(State { message, ..state }, input, command);
        }
        let question = text.pending_question(peer);
        if std::mem::replace(&mut self.question, question.clone()) != question {
            words.extend(question.map(|line| line + "\n"));
        }
        words
    }
}
