//! The board, the turn, and what surrounds them while a game is played.

use std::collections::VecDeque;
use std::time::Duration;

use super::coach::Coach;
use super::peer::Peer;
use super::timer::Timer;
use crate::app::picker::Picker;
use crate::app::query::Ticket;
use crate::app::session::Session;
use crate::boards::{Game, Outcome, Player, Position, Rules, Spot};
use crate::interchange::code;
use crate::net::Ask;
use crate::record::correspondence::Tag;
use crate::record::{
    Accuracy, EarlyEnd, GameId, Record, SharedGame, Sides, Swap2, SwapChoice, Who,
};

#[derive(Clone, Debug)]
pub struct BoardScreen {
    /// The marks, and the order in which they were made.
    pub board: Game,
    pub turn: Turn,
    pub sides: Sides,
    pub picker: Picker,
    /// Moves entered during the machine's turn. No cell is in here twice.
    pub typed_ahead: VecDeque<Spot>,
    /// Whether no line can be completed any more, on a board large enough for that to be tedious.
    pub is_dead: bool,
    /// Whether the last key made a move, so that it must be let go before it makes another.
    pub(super) awaits_release: bool,
    pub coach: Coach,
    pub swap2: Option<Swap2>,
    /// The choice of Swap2 that the cursor is on.
    pub swap_row: usize,
    pub timer: Option<Timer>,
    pub ending: Option<EarlyEnd>,
    /// The friend, in a game across a network.
    pub peer: Option<Box<Peer>>,
    /// A question that waits for a yes or a no.
    pub proposal: Option<Proposal>,
    /// In a game by message, whether there is a new code to send.
    pub has_replied: bool,
    /// When the last move was made, unless the position came about some other way.
    pub moved_at: Option<Duration>,
    /// The decisions made at this keyboard and the wrong ones, once a solved game is over.
    pub accuracy: Accuracy,
    /// When Enter was pressed, if it was the last key.
    pub(super) confirmed_at: Option<Duration>,
    /// Moves that can be redone, the next one first.
    pub(super) undone: VecDeque<Spot>,
    // The rest of the game's `Record`.
    pub(in crate::app) id: GameId,
    pub(super) origin: GameId,
    pub(super) seed: u64,
    pub(super) helped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposal {
    Resignation(Player),
    /// Offered by this side.
    Draw(Player),
    /// From a friend on the network, with its number.
    Asked(Ask, u64),
}

/// What the game is waiting for. It follows from the controller of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A person at this keyboard.
    Keyboard(Player),
    /// The same person's choice in Swap2.
    Choosing(Player),
    /// The machine's reply with this ticket.
    Machine(Player, Ticket),
    /// A person elsewhere.
    Friend(Player),
    Over(Outcome),
}

impl Turn {
    pub fn player(self) -> Option<Player> {
        match self {
            Self::Keyboard(player)
            | Self::Choosing(player)
            | Self::Friend(player)
            | Self::Machine(player, _) => Some(player),
            Self::Over(_) => None,
        }
    }

    pub fn is_at_keyboard(self) -> bool {
        matches!(self, Self::Keyboard(_))
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Over(_))
    }
}

impl BoardScreen {
    pub(super) fn of(record: Record, turn: Turn) -> Self {
        let Record { id, origin, sides, seed, game, helped, swap2, clock, ending, link: _ } =
            record;
        Self {
            is_dead: false,
            awaits_release: false,
            picker: Picker::new(game.rules()),
            board: game,
            turn,
            sides,
            typed_ahead: VecDeque::new(),
            coach: Coach::default(),
            swap2,
            swap_row: 0,
            timer: clock.map(Timer::new),
            ending,
            proposal: None,
            peer: None,
            has_replied: false,
            moved_at: None,
            accuracy: Accuracy::default(),
            confirmed_at: None,
            undone: VecDeque::new(),
            id,
            origin,
            seed,
            helped,
        }
    }

    /// The game as it is remembered.
    pub fn record(&self) -> Record {
        let Self { id, origin, sides, seed, helped, swap2, ending, .. } = *self;
        let (game, clock) = (self.board.clone(), self.timer.map(|timer| timer.clock));
        let link = self.peer.as_ref().map(|peer| peer.link.clone().into());
        Record { id, origin, sides, seed, game, helped, swap2, clock, ending, link }
    }

    pub fn play_so_far(&self) -> SharedGame {
        SharedGame { game: self.board.clone(), swap2: self.swap2, ending: self.ending }
    }

    pub fn code(&self) -> String {
        code::write(&self.play_so_far(), Tag::of(self.origin))
    }

    /// The friend who has yet to come, if there is no game to show before that.
    pub fn lobby(&self) -> Option<&Peer> {
        self.peer.as_deref().filter(|peer| !peer.has_met)
    }

    pub fn is_by_message(&self) -> bool {
        self.sides.has_friend() && self.peer.is_none()
    }

    pub fn position(&self) -> &Position {
        self.board.position()
    }

    pub(super) fn stop_clock(&mut self, session: &mut Session) {
        if let Some(timer) = &mut self.timer {
            timer.stop(session);
        }
    }

    pub fn rules(&self) -> Rules {
        self.board.rules()
    }

    /// Whether the colours are still to be settled.
    pub fn is_in_opening(&self) -> bool {
        matches!(self.swap2, Some(Swap2::Offer | Swap2::CounterOffer))
    }

    pub fn swap_choices(&self) -> &'static [SwapChoice] {
        self.swap2.map_or(&[], |swap2| swap2.choices(self.board.moves().len()))
    }

    /// What to call a side on the full screen.
    pub fn who(&self, player: Player) -> Who {
        match self.sides.who_on(self.rules(), player) {
            Who::Stones(player) if self.is_in_opening() => Who::Seat(player),
            who => who,
        }
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Whether a person has moved.
    pub(in crate::app) fn is_begun(&self) -> bool {
        self.sides.have_begun(&self.board)
    }

    pub(in crate::app) fn is_under_way(&self) -> bool {
        self.is_begun() && !self.turn.is_over()
    }

    /// Whether `record` is this game, now or as it was some moves ago.
    pub(in crate::app) fn continues(&self, record: &Record) -> bool {
        !self.sides.has_friend()
            && record.id == self.id
            && self.board.moves().starts_with(record.game.moves())
    }
}
