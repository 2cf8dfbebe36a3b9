//! A line of best play, shown on the board a move at a time.

use std::time::Duration;

use super::query::{Query, Reply, Ticket};
use super::session::Session;
use crate::boards::advisor::{Sequence, Tip};
use crate::boards::{Player, Position, Spot, Worth};

/// Each move stays long enough to read what it does.
const STEP: Duration = Duration::from_millis(1100);

#[derive(Clone, Debug)]
pub struct Playback {
    start: Position,
    /// The moves of the line. There are none while the coach is still working.
    steps: Vec<Tip>,
    /// How many of the steps are on the board.
    shown: usize,
    /// When the last of them arrived.
    pub moved_at: Option<Duration>,
    awaited: Option<Ticket>,
    /// Whether it stops by itself at the move that decides, so that this can be looked at.
    stops_at_the_blow: bool,
    pub is_stepped_by_hand: bool,
}

impl Playback {
    fn without_steps(start: Position, awaited: Option<Ticket>) -> Self {
        Self {
            start,
            steps: Vec::new(),
            shown: 0,
            moved_at: None,
            awaited,
            stops_at_the_blow: false,
            is_stepped_by_hand: false,
        }
    }

    pub(super) fn begin(start: Position, session: &mut Session) -> Self {
        let ticket = session.consult(Query::BestLine(start.clone()));
        Self::without_steps(start, Some(ticket))
    }

    /// The same, for a line that shows what was wrong with a move.
    pub(super) fn up_to_the_blow(start: Position, session: &mut Session) -> Self {
        // Line mode has no arrows to go on with, and what it has printed stays anyway.
        Self { stops_at_the_blow: session.is_full_screen(), ..Self::begin(start, session) }
    }

    /// Plays out a line that is known already.
    pub(super) fn of(start: Position, sequence: &Sequence, session: &mut Session) -> Self {
        let mut position = start.clone();
        let mut steps = Vec::new();
        for spot in sequence.moves() {
            steps.push(Tip::new(&position, spot, Worth::Unknown));
            position.play(spot).expect("the coach's lines are legal");
        }
        let mut playback = Self::without_steps(start, None);
        playback.receive(Reply::BestLine(steps), session);
        playback
    }

    pub fn position(&self) -> Position {
        let mut position = self.start.clone();
        for step in &self.steps[..self.shown] {
            position.play(step.spot).expect("the coach's lines are legal");
        }
        position
    }

    /// Whether the coach has worked the line out.
    pub fn is_known(&self) -> bool {
        !self.steps.is_empty() || self.awaited.is_none()
    }

    pub fn first(&self) -> Option<&Tip> {
        self.steps.first()
    }

    /// The moves that have been shown, each with who made it.
    pub fn shown(&self) -> impl Iterator<Item = (Player, &Tip)> {
        let movers = (self.start.ply()..).map(Player::at_ply);
        movers.zip(&self.steps[..self.shown])
    }

    pub fn last(&self) -> Option<(Player, &Tip)> {
        self.shown().last()
    }

    /// How many moves have been shown, and of how many.
    pub fn progress(&self) -> (usize, usize) {
        (self.shown, self.steps.len())
    }

    /// The whole line, with what each move does.
    pub fn sequence(&self) -> Sequence {
        let moves: Vec<Spot> = self.steps.iter().map(|step| step.spot).collect();
        Sequence::of(&self.start, &moves, false)
    }

    /// How many steps it shows by itself.
    fn length(&self) -> usize {
        if self.stops_at_the_blow
            && let Some(plies) = self.sequence().plies_told()
        {
            return plies;
        }
        self.steps.len()
    }

    pub(super) fn awaits(&self, ticket: Ticket) -> bool {
        self.awaited == Some(ticket)
    }

    /// The first reply is the line, and each later one ends the pause before a move.
    pub(super) fn receive(&mut self, reply: Reply, session: &mut Session) {
        if let Reply::BestLine(steps) = reply {
            self.steps = steps;
        } else {
            self.shown += 1;
            self.moved_at = Some(session.now);
        }
        self.awaited = None;
        if self.shown < self.length() {
            let pause = if self.shown == 0 { STEP / 2 } else { STEP };
            self.awaited = Some(session.think(Query::Pause, pause));
        }
    }

    /// Steps by hand, after which it no longer plays by itself.
    pub(super) fn step(&mut self, by: isize) {
        if self.steps.is_empty() {
            return;
        }
        self.shown = self.shown.saturating_add_signed(by).min(self.steps.len());
        self.is_stepped_by_hand = true;
        self.awaited = None;
        self.moved_at = None;
    }
}
