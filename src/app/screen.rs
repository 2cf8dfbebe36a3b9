//! What the reducer asks of every screen, and what a screen may ask in return.

use super::crown::DrillKind;
use super::keys::{Keymap, Shortcut};
use super::launch::{FrontEnd, GameToStart, Launch};
use super::message::Message;
use super::overlay::RunSummary;
use super::query::{Reply, Ticket};
use super::scroller::Extent;
use super::session::Session;
use crate::interchange::{Annotations, ScoreSheet};
use crate::learn::Study;
use crate::net;
use crate::record::{CrownRecord, GameId, Invitation, Record};

/// A screen owns its state and never sees another's. It is drawn by its `View`, in `ui`, and told
/// by its `Narrator`, in `line`.
///
/// The items that differ in type from screen to screen say `where Self: Sized`, which lets the
/// others be called on a `dyn Screen`.
pub trait Screen {
    /// All that the user can ask of this screen.
    type Command
    where
        Self: Sized;

    /// The keys that are in force now.
    fn keymap(&self, session: &Session) -> Keymap<Self::Command>
    where
        Self: Sized;

    fn handle(&mut self, command: Self::Command, session: &mut Session) -> Transition
    where
        Self: Sized;

    /// Takes a character that is typed or pasted, if the key map takes text.
    fn type_text(&mut self, _: char) {}

    /// Whether the reply with this ticket is still wanted here.
    fn awaits(&self, _: Ticket) -> bool {
        false
    }

    fn receive(&mut self, _: Reply, _: &mut Session) -> Transition {
        Transition::Stay
    }

    /// Is told that the screen over it has closed.
    fn uncover(&mut self, _: &mut Session) {}

    /// Only drawing can know how far a page scrolls, so it reports that after each frame.
    fn fit_scroll(&mut self, _: Extent) {}
}

/// A screen with a game in play. It lies under all the others.
pub trait GameScreen: Screen {
    fn id(&self) -> GameId;

    /// Whether a person has moved and the game goes on, so that there is something to lose.
    fn is_under_way(&self) -> bool;

    /// Whether `sanmoku resume` would have something to go on with, such as the rest of a match.
    fn can_be_resumed(&self) -> bool {
        self.is_under_way()
    }

    fn is_opponents_turn(&self) -> bool;

    /// Says what is to follow once the game has been put in play.
    fn welcome(&self, _: &mut Session) -> Transition {
        Transition::Stay
    }

    /// Is asked for another game of its kind.
    fn new_game(&mut self, session: &mut Session) -> Transition;

    /// Takes what the connection to a friend reports.
    fn hear(&mut self, _: net::Event, _: &mut Session) -> Transition {
        Transition::Stay
    }

    /// Is told that the user's standing has been read.
    fn take_standing(&mut self, _: &mut Session) {}

    /// Saves what is saved only now and then, since the program is about to end.
    fn pause(&mut self, _: &mut Session) {}

    /// Makes way for another game.
    fn leave(&mut self, session: &mut Session);
}

/// What should happen after a screen has handled something.
#[derive(Clone, Debug)]
#[must_use]
pub enum Transition {
    Stay,
    /// Stay, and put this on the message line.
    Say(Message),
    /// Stay, and clear the message line, which would hide what has just happened.
    ClearMessage,
    /// Go on as if this shortcut had been pressed.
    Run(Shortcut),
    Open(Destination),
    /// Put another overlay in place of the one on top.
    Replace(Destination),
    /// Close the overlay on top.
    Close,
    /// Close every overlay, and play.
    Play(GameToStart),
    /// Close every overlay, and ask the game in play for another of its kind.
    NewGame,
    /// Keep the review that is on top, in these words.
    KeepReview(Box<Record>, Annotations),
    /// Show the help of the screen on top.
    Help,
    Quit,
}

/// An overlay to open. Screens name each other only through this.
#[derive(Clone, Debug)]
pub enum Destination {
    Menu,
    /// The menu's page of lessons and puzzles.
    Learn,
    /// The menu's page of stored games.
    SavedGames,
    /// The menu's page of ratings and results.
    Progress,
    Exercise {
        study: Study,
        seed: u64,
    },
    RunSummary(RunSummary),
    /// The offer of the guided card game.
    Welcome,
    Review(Record),
    Analysis {
        sheet: Box<ScoreSheet>,
        /// Whether the program opens on it, so that there is nothing to go back to.
        is_home: bool,
    },
    Share(ToSend),
    Field(Purpose),
    Help,
    Piles,
    Log,
    CardReview(Box<CrownRecord>),
    /// A finished card game, turn by turn, from the turn that came after so many.
    Replay {
        record: Box<CrownRecord>,
        turn: usize,
    },
    Drill {
        kind: DrillKind,
        seed: u64,
    },
}

impl Destination {
    /// The overlays that a run opens with, from the bottom up.
    pub(super) fn at_launch(launch: Launch) -> Vec<Self> {
        let mut destinations = Vec::new();
        // An exercise closes onto the page that lists the others.
        if (launch.study.is_some() || launch.drill.is_some())
            && launch.front_end == FrontEnd::FullScreen
        {
            destinations.push(Self::Learn);
        }
        if let Some(study) = launch.study {
            destinations.push(Self::Exercise { study, seed: launch.seed });
        }
        if let Some(kind) = launch.drill {
            destinations.push(Self::Drill { kind, seed: launch.seed });
        }
        if let Some(sheet) = launch.sheet {
            destinations.push(Self::Analysis { sheet: Box::new(sheet), is_home: true });
        }
        destinations
    }
}

/// What the user is to send to a friend.
#[derive(Clone, Debug)]
pub enum ToSend {
    Code(String),
    Invitation(Invitation),
}

impl ToSend {
    pub fn text(&self) -> String {
        match self {
            Self::Code(code) => code.clone(),
            Self::Invitation(invitation) => invitation.command(),
        }
    }
}

/// What a line of text is typed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The name of the first person at this keyboard, 0, or of the second, 1.
    Name(usize),
    /// An invitation or a code.
    Join,
}
