//! The event loop of the full-screen front end: draw, wait, reduce, and again.

use std::io;
use std::mem::ManuallyDrop;
use std::ops::ControlFlow;
use std::time::Instant;

use ratatui::backend::CrosstermBackend;
use ratatui::layout::{Rect, Size};
use ratatui::{Terminal, TerminalOptions, Viewport};

use crate::app::{self, Action, App, Effect, Key, Launch, Shortcut, Toward};
use crate::effects::{Effects, Unseen};
use crate::store::{Store, Warning};
use crate::tty::{self, Event, Exit, FrameWriter, Mode, Tty};
use crate::ui::{self, Drawn, Look};

/// A burst of keys is drawn once for this many, so that it neither stalls nor freezes the screen.
const EVENTS_PER_FRAME: usize = 256;

/// What is left to say once the terminal has been given back.
pub struct Parting {
    pub ending: Exit,
    /// It has every warning, since the status bar has no room for whole paths.
    pub unseen: Unseen,
    pub app: App,
}

pub fn run(launch: Launch, store: Option<Store>, look: Look) -> io::Result<Parting> {
    let tty = Tty::take(Mode::FullScreen)?;
    let warnings = launch.warnings.clone();
    let threads = launch.threads;
    let (app, first_effects) = App::start(launch);
    let mut event_loop = EventLoop {
        app,
        look,
        effects: Effects::new(store, threads, tty.waker()),
        work: Vec::new(),
        terminal: ManuallyDrop::new(terminal()?),
        drawn: Drawn::default(),
        warnings,
        started: Instant::now(),
    };
    let _ = event_loop.perform(first_effects);
    let ending = event_loop.run(&tty);
    // The last move and the time spent are saved even if the terminal has gone.
    let _ = event_loop.dispatch(Action::Closing);
    let _ = event_loop.start_work();
    let ending = ending?;
    drop(tty);
    let mut unseen = event_loop.effects.finish();
    unseen.warnings.splice(..0, event_loop.warnings);
    Ok(Parting { ending, unseen, app: event_loop.app })
}

/// The viewport is fixed, and resized by hand, because ratatui would believe a size of 0×0.
fn terminal() -> io::Result<Terminal<CrosstermBackend<FrameWriter>>> {
    let options = TerminalOptions { viewport: Viewport::Fixed(window()?) };
    Terminal::with_options(CrosstermBackend::new(FrameWriter::default()), options)
}

fn window() -> io::Result<Rect> {
    Ok(Size::from(tty::size()?).into())
}

struct EventLoop {
    app: App,
    look: Look,
    effects: Effects,
    /// The effects that start once the next frame is drawn, so that they cannot delay it.
    work: Vec<Effect>,
    /// Never dropped: its `Drop` aborts on a dead terminal, and [`Tty`] does the cleaning up.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<FrameWriter>>>,
    /// The frame that the user sees, which is the one that a click refers to.
    drawn: Drawn,
    warnings: Vec<Warning>,
    started: Instant,
}

impl EventLoop {
    fn run(&mut self, tty: &Tty) -> io::Result<Exit> {
        loop {
            self.draw()?;
            tty::capture_mouse(!self.drawn.has_text_to_select)?;
            let _ = self.start_work();
            if let ControlFlow::Break(ending) = self.take_events(tty)? {
                return Ok(ending);
            }
            if let ControlFlow::Break(ending) = self.take_reports() {
                return Ok(ending);
            }
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        self.tell_time();
        self.terminal
            .draw(|frame| self.drawn = ui::draw(frame.buffer_mut(), &self.app, &mut self.look))?;
        let _ = self.dispatch(Action::Drawn(self.drawn.extent));
        Ok(())
    }

    /// Sleeps until something happens, then handles all that has happened.
    fn take_events(&mut self, tty: &Tty) -> io::Result<ControlFlow<Exit>> {
        let frame_due = self.drawn.next_frame.map(|time| self.started + time);
        let mut deadline = self.effects.deadline().into_iter().chain(frame_due).min();
        for _ in 0..EVENTS_PER_FRAME {
            let Some(event) = tty.next(deadline)? else { break };
            if let Event::Pointer { column, row } = event
                && self.look.pointed == self.drawn.command_at(column, row)
            {
                continue;
            }
            if let ending @ ControlFlow::Break(_) = self.handle(event)? {
                return Ok(ending);
            }
            deadline = Some(Instant::now());
        }
        // Keys come first, so that bots playing without a pause cannot shut them out.
        Ok(match self.effects.poll_reply() {
            Some(reply) => self.dispatch(reply),
            None => ControlFlow::Continue(()),
        })
    }

    /// The program may have been waiting for a record to be saved, before it ends.
    fn take_reports(&mut self) -> ControlFlow<Exit> {
        while let Some(action) = self.effects.poll_report() {
            if let Action::Warned(warnings) = &action {
                self.keep_for_parting(warnings);
            }
            self.dispatch(action)?;
        }
        ControlFlow::Continue(())
    }

    fn keep_for_parting(&mut self, warnings: &[Warning]) {
        for warning in warnings {
            if !self.warnings.contains(warning) {
                self.warnings.push(warning.clone());
            }
        }
    }

    fn handle(&mut self, event: Event) -> io::Result<ControlFlow<Exit>> {
        Ok(match event {
            Event::Key(key) if self.would_act_unseen(key)? => ControlFlow::Continue(()),
            Event::Key(key) => {
                self.look.pointed = None;
                self.dispatch(Action::Key(key))
            }
            Event::Pointer { column, row } => {
                self.look.pointed = self.drawn.command_at(column, row);
                ControlFlow::Continue(())
            }
            Event::Pasted(character) => self.dispatch(Action::Pasted(character)),
            Event::Wheel(..0) => self.dispatch(Action::Wheel(Toward::Top)),
            Event::Wheel(0..) => self.dispatch(Action::Wheel(Toward::Bottom)),
            Event::Click { column, row } => match self.drawn.command_at(column, row) {
                Some(command) => self.dispatch(Action::Command(command)),
                None => ControlFlow::Continue(()),
            },
            Event::Repaint => {
                // `clear` would ask where the cursor is, and the input thread would eat the reply.
                self.terminal.resize(window()?)?;
                ControlFlow::Continue(())
            }
            Event::Wake => ControlFlow::Continue(()),
            Event::End(ending) => ControlFlow::Break(ending),
        })
    }

    /// In a window that is too small, only the keys that leave the screen count. The size is asked
    /// for anew, since a key can overtake the signal that the window has grown.
    fn would_act_unseen(&self, key: Key) -> io::Result<bool> {
        let leaves = self.app.shortcut(key).is_some_and(Shortcut::leaves_the_screen);
        Ok(!leaves && !ui::fits(&self.app, window()?))
    }

    fn tell_time(&mut self) {
        app::update(&mut self.app, Action::Clock(self.started.elapsed()));
    }

    fn dispatch(&mut self, action: Action) -> ControlFlow<Exit> {
        self.tell_time();
        let effects = app::update(&mut self.app, action);
        self.perform(effects)
    }

    /// Keeps the effects until the next frame has been drawn, unless one of them cannot wait.
    fn perform(&mut self, effects: Vec<Effect>) -> ControlFlow<Exit> {
        // An old connection must not be heard by the next game.
        let is_urgent = |effect: &Effect| {
            matches!(effect, Effect::Connect { .. } | Effect::HangUp | Effect::Quit)
        };
        self.work.extend(effects);
        if self.work.iter().any(is_urgent) { self.start_work() } else { ControlFlow::Continue(()) }
    }

    fn start_work(&mut self) -> ControlFlow<Exit> {
        self.effects.perform(std::mem::take(&mut self.work)).map_break(|()| Exit::Done)
    }
}
