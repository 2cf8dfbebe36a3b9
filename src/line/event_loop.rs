//! The event loop of line mode: tell, wait, reduce, and again.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use super::input::{Input, Reader, Reading};
use super::narrator::{End, Happened, Narrator, Step, Voice};
use super::warnings::warn;
use crate::app::shortcut::QUIT;
use crate::app::{self, Action, Active, App, Command, Effect, Key, Launch, News, Overlay};
use crate::effects::Effects;
use crate::protocol::Peer;
use crate::store::Store;
use crate::text::Text;
use crate::tty::Exit;

/// How long the last move is given to reach a friend, once there is no more to do here.
const PARTING: Duration = Duration::from_secs(8);

pub fn run(mut launch: Launch, store: Option<Store>, text: &Text) -> io::Result<Exit> {
    warn(text, &launch.warnings);
    launch.warnings.clear();
    let threads = launch.threads;
    let (app, first_effects) = App::start(launch);
    // With a friend on the network, whose news may come at any moment, every input ends in Enter.
    let reading = match narrator(&app).reading() {
        Reading::Keys if app.active.peer().is_some() => Reading::Words,
        reading => reading,
    };
    let reader = Reader::open(reading)?;
    let mut event_loop = EventLoop {
        app,
        effects: Effects::new(store, threads, reader.waker()),
        reader,
        text,
        happened: Happened::default(),
        started: Instant::now(),
        has_greeted: false,
        leaving_by: None,
    };
    event_loop.perform(first_effects);
    let exit = event_loop.run();
    event_loop.dispatch(Action::Closing);
    let unseen = event_loop.effects.finish();
    warn(text, &unseen.warnings);
    for path in unseen.exports {
        writeln!(io::stdout(), "{}", text.exported_to(&path))?;
    }
    exit
}

/// The screen on top, as line mode tells it.
fn narrator(app: &App) -> &dyn Narrator {
    match app.overlays.last() {
        Some(Overlay::Analysis(board)) => board.as_ref(),
        Some(Overlay::Exercise(exercise)) => exercise.as_ref(),
        Some(Overlay::RunSummary(summary)) => summary,
        Some(Overlay::Menu(menu)) => menu.as_ref(),
        Some(Overlay::Review(review)) => review.as_ref(),
        Some(Overlay::CardReview(review)) => review.as_ref(),
        Some(Overlay::Drill(drill)) => drill.as_ref(),
        Some(Overlay::Replay(replay)) => replay.as_ref(),
        // No key of line mode opens these.
        Some(Overlay::Welcome(_) | Overlay::Field(_) | Overlay::Share(_) | Overlay::Page(_))
        | None => game_narrator(app),
    }
}

fn game_narrator(app: &App) -> &dyn Narrator {
    match &app.active {
        Active::Board(board) => board.as_ref(),
        Active::Crown(table) => table.as_ref(),
    }
}

/// The next action for the reducer, or else the end of the program.
type Next = io::Result<ControlFlow<Exit, Action>>;

struct EventLoop<'a> {
    app: App,
    effects: Effects,
    reader: Reader,
    text: &'a Text,
    /// What the narrator has yet to hear of.
    happened: Happened,
    started: Instant,
    has_greeted: bool,
    /// Once the program is leaving, the time at which it stops waiting for a friend.
    leaving_by: Option<Instant>,
}

impl EventLoop<'_> {
    fn run(&mut self) -> io::Result<Exit> {
        loop {
            let is_quitting = self.happened.has(News::Quitting);
            self.tell()?;
            if is_quitting {
                return Ok(Exit::Done);
            }
            match self.next_action()? {
                Continue(action) => self.dispatch(action),
                Break(exit) => return Ok(exit),
            }
        }
    }

    fn dispatch(&mut self, action: Action) {
        app::update(&mut self.app, Action::Clock(self.started.elapsed()));
        let effects = app::update(&mut self.app, action);
        self.perform(effects);
    }

    /// Starts the effects, and keeps the news and the message for the narrator.
    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in &effects {
            if let Effect::Announce(news) = effect {
                self.happened.news.push(*news);
            }
        }
        // Taking the message off the message line has it said only once.
        if let Some(message) = self.app.message.take() {
            self.happened.message = Some(message);
        }
        // Whether to quit is among the news.
        let _ = self.effects.perform(effects);
    }

    fn tell(&mut self) -> io::Result<()> {
        if self.effects.is_thinking() && narrator(&self.app).waits_for_the_machine() {
            return Ok(());
        }
        self.greet()?;
        let happened = std::mem::take(&mut self.happened);
        if happened.is_of_the_game {
            return self.speak(|_, voice| game_narrator(&self.app).narrate(&happened, voice));
        }
        self.speak(|narrator, voice| narrator.narrate(&happened, voice))
    }

    /// A person is told what to do, but on stderr, so that the transcript is always the same.
    fn greet(&mut self) -> io::Result<()> {
        if self.has_greeted || self.reader.is_script() {
            return Ok(());
        }
        let voice = Voice::new(self.text, &self.app.session);
        if let Some(greeting) = narrator(&self.app).greeting(&voice)
            && io::stderr().is_terminal()
        {
            self.has_greeted = true;
            writeln!(io::stderr(), "{greeting}")?;
        }
        Ok(())
    }

    /// Asks something of the narrator, and prints what it says meanwhile.
    fn speak<T>(&self, ask: impl FnOnce(&dyn Narrator, &mut Voice) -> T) -> io::Result<T> {
        let mut voice = Voice::new(self.text, &self.app.session);
        let answer = ask(narrator(&self.app), &mut voice);
        io::stdout().write_all(voice.into_spoken().as_bytes())?;
        Ok(answer)
    }

    /// The machine goes first, then the narrator, and then the user.
    fn next_action(&mut self) -> Next {
        if let Some(reply) = self.effects.wait_for_reply() {
            return Ok(Continue(reply));
        }
        match self.speak(|narrator, voice| narrator.next_step(voice))? {
            Step::Run(command) => Ok(Continue(Action::Command(command))),
            Step::End(end) => self.end(end),
            Step::Listen if self.leaving_by.is_some() => self.leave(),
            Step::Listen => self.listen(),
        }
    }

    /// Waits for the user's input, or for news from elsewhere.
    fn listen(&mut self) -> Next {
        loop {
            if let Some(action) = self.news_from_elsewhere() {
                return Ok(Continue(action));
            }
            while let Some(input) = self.ready_input()? {
                if self.is_parting(&input) {
                    return self.leave();
                }
                if let Some(action) =
                    self.speak(|narrator, voice| narrator.understand(&input, voice))?
                {
                    self.happened.input = Some(input);
                    return Ok(Continue(action));
                }
            }
            let voice = Voice::new(self.text, &self.app.session);
            if let Some(end) = narrator(&self.app).gives_up(self.reader.has_ended(), &voice) {
                return self.end(end);
            }
            if let Break(exit) = self.wait()? {
                return Ok(Break(exit));
            }
        }
    }

    fn end(&mut self, end: End) -> Next {
        match end {
            End::Done => self.leave(),
            End::Failed(words) => Err(io::Error::other(words)),
        }
    }

    /// What a friend's program or the store has to report, or the tick of a clock.
    fn news_from_elsewhere(&mut self) -> Option<Action> {
        while let Some(report) = self.effects.poll_report() {
            match report {
                Action::Warned(warnings) => warn(self.text, &warnings),
                Action::Reply(..) | Action::Exported(_) => return Some(report),
                Action::Network(_) => return Some(self.for_the_game(report)),
                _ => {}
            }
        }
        let alarm = self.effects.poll_reply()?;
        Some(self.for_the_game(alarm))
    }

    fn for_the_game(&mut self, action: Action) -> Action {
        self.happened.is_of_the_game = true;
        action
    }

    /// What comes from a pipe waits until it makes sense, so that a script can be given whole.
    fn ready_input(&mut self) -> io::Result<Option<Input>> {
        let narrator = narrator(&self.app);
        let is_script = self.reader.is_script();
        self.reader.next_if(narrator.reading(), |input| !is_script || narrator.is_ready_for(input))
    }

    /// Whether an input quits a game on the network politely. Ctrl-C quits at once.
    fn is_parting(&self, input: &Input) -> bool {
        let key = input.key();
        self.app.active.peer().is_some()
            && key != Key::Interrupt
            && self.app.shortcut(key) == Some(QUIT)
    }

    /// Quits, but first gives a friend on the network time to hear the last move.
    fn leave(&mut self) -> Next {
        let leaving_by = *self.leaving_by.get_or_insert_with(|| Instant::now() + PARTING);
        loop {
            if let Some(action) = self.news_from_elsewhere() {
                return Ok(Continue(action));
            }
            let is_awaited = self.app.active.peer().is_some_and(Peer::awaits_receipt);
            if !is_awaited || self.reader.is_interrupted() || Instant::now() >= leaving_by {
                self.dispatch(Action::Command(Command::Shortcut(QUIT)));
                return Ok(Break(Exit::Done));
            }
            if let Break(exit) = self.wait()? {
                return Ok(Break(exit));
            }
        }
    }

    /// Sleeps until there may be something new.
    fn wait(&mut self) -> io::Result<ControlFlow<Exit>> {
        let deadline = [self.effects.deadline(), self.leaving_by].into_iter().flatten().min();
        self.reader.wait(narrator(&self.app).reading(), deadline)
    }
}
