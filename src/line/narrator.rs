//! What line mode asks of every screen.

use super::input::{Input, Reading};
use crate::app::{Action, Command, FrontEnd, Message, News, Session};
use crate::text::{MessageId, Msg, Text};

/// How a screen tells what happens on it, and takes what is typed.
pub trait Narrator {
    /// How the input is to be divided up.
    fn reading(&self) -> Reading;

    /// A line for a person at a terminal, which is no part of the transcript.
    fn greeting(&self, _: &Voice) -> Option<String> {
        None
    }

    /// Whether it keeps its news until the machine has nothing more to add.
    fn waits_for_the_machine(&self) -> bool {
        true
    }

    fn narrate(&self, happened: &Happened, voice: &mut Voice);

    /// Says what comes next, once the machine has replied. Any prompt is spoken here.
    fn next_step(&self, _: &mut Voice) -> Step {
        Step::Listen
    }

    /// Whether a script's next input makes sense yet. If not, it waits.
    fn is_ready_for(&self, _: &Input) -> bool {
        true
    }

    /// What an input asks of the reducer. A narrator may answer it by itself instead.
    fn understand(&self, input: &Input, _: &mut Voice) -> Option<Action> {
        Some(Action::Key(input.key()))
    }

    /// Says whether there is no use in waiting any longer, while no input is ready.
    fn gives_up(&self, has_input_ended: bool, _: &Voice) -> Option<End> {
        has_input_ended.then_some(End::Done)
    }
}

pub enum Step {
    /// Wait for the input, or for news from elsewhere.
    Listen,
    /// Give this command without asking.
    Run(Command),
    End(End),
}

/// How the program ends.
pub enum End {
    Done,
    /// It ends with this error.
    Failed(String),
}

/// All that has happened since the narrator last spoke.
#[derive(Default)]
pub struct Happened {
    /// What the user typed, unless it all came from elsewhere.
    pub input: Option<Input>,
    pub message: Option<Message>,
    pub news: Vec<News>,
    /// Whether it came from a friend or a clock. The game then tells it, whatever lies over that.
    pub is_of_the_game: bool,
}

impl Happened {
    pub fn has(&self, news: News) -> bool {
        self.news.contains(&news)
    }
}

/// Gathers the lines that are to be printed.
pub struct Voice<'a> {
    pub text: &'a Text,
    pub session: &'a Session,
    spoken: String,
}

impl<'a> Voice<'a> {
    pub fn new(text: &'a Text, session: &'a Session) -> Self {
        Self { text, session, spoken: String::new() }
    }

    /// Whether a person is listening, who stays after a game's result.
    pub fn has_listener(&self) -> bool {
        self.session.front_end == FrontEnd::DescribedOnTerminal
    }

    pub fn line(&mut self, line: impl AsRef<str>) {
        self.spoken.push_str(line.as_ref());
        self.spoken.push('\n');
    }

    /// Says each line of a list, or the one line of an `Option` that has one.
    pub fn lines(&mut self, lines: impl IntoIterator<Item = impl ToString>) {
        for line in lines {
            self.line(line.to_string());
        }
    }

    pub fn say(&mut self, msg: impl MessageId) {
        self.line(self.text.say(msg));
    }

    /// A listener cannot see what was wrong, so they get a reason after an error's fixed words.
    pub fn message(&mut self, happened: &Happened) {
        let Some(message) = &happened.message else { return };
        let is_described = self.session.is_described();
        match message {
            Message::WrongPosition if is_described => self.say(Msg::DescribeWrongPosition),
            Message::WrongBoard if is_described => self.say(Msg::DescribeWrongBoard),
            Message::WrongInput if is_described => self.say(Msg::DescribeWrongInput),
            other => self.line(self.text.message(other)),
        }
    }

    pub fn into_spoken(self) -> String {
        self.spoken
    }
}
