//! Stepping through a game to see where it went wrong.

use crate::app::command::Command;
use crate::app::effect::Effect;
use crate::app::key::Key::{Char, Esc};
use crate::app::keymap::{Binding, CONFIRM, HELP, Keymap, NEW_GAME, QUIT, TIP, bind};
use crate::app::launch::GameToStart;
use crate::app::message::Message;
use crate::app::playback::Playback;
use crate::app::query::{Lane, Query, Reply, Ticket};
use crate::app::screen::{Screen, Transition};
use crate::app::session::Session;
use crate::boards::advisor::Verdict;
use crate::boards::{Player, Value};
use crate::record::{Record, Who};

const KEYS: &[Binding] = &[
    bind(&[Char('m')], Command::NextMistake),
    bind(TIP.keys, Command::Answer),
    bind(&[Char('y')], Command::Why),
    bind(CONFIRM.keys, Command::Retry),
    NEW_GAME,
    bind(&[Esc, Char('e')], Command::Back),
    HELP,
    QUIT,
];

#[derive(Clone, Debug)]
pub struct Review {
    pub record: Record,
    /// The move being looked at, counted from 0.
    pub ply: usize,
    pub shows_answer: bool,
    /// One for each move, or none while the coach is still working.
    pub verdicts: Vec<Verdict>,
    /// The win that is being played out, in place of the game.
    pub playback: Option<Playback>,
    ticket: Ticket,
}

impl Review {
    pub(super) fn new(record: Record, session: &mut Session) -> Self {
        let ticket = session.consult(Query::Review(record.game.clone()));
        let ply = record.game.moves().len().saturating_sub(1);
        Self { record, ply, shows_answer: false, verdicts: Vec::new(), playback: None, ticket }
    }

    /// The verdict on the move being looked at.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdicts.get(self.ply)
    }

    /// The plies of the mistakes and the slips.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.verdicts.len()).filter(|&ply| self.verdicts[ply].is_fault())
    }

    /// After how many of the game's moves the win begins that there is to show: the opponent's
    /// after a losing move, or else the mover's own.
    pub fn win_to_show(&self) -> Option<usize> {
        let verdict = self.verdict()?;
        let could_win = verdict.tip.worth.proved() == Some(Value::Win);
        let is_over = self.record.game.position_at(self.ply + 1).outcome().is_some();
        let loses = verdict.worth.proved() == Some(Value::Loss) && !is_over;
        (loses && !(could_win && self.shows_answer))
            .then_some(self.ply + 1)
            .or(could_win.then_some(self.ply))
    }

    pub fn mover(&self) -> Who {
        self.record.sides.who_on(self.record.game.rules(), Player::at_ply(self.ply))
    }

    fn is_own_move(&self, ply: usize) -> bool {
        self.record.sides.is_at_keyboard(Player::at_ply(ply))
    }

    fn last_ply(&self) -> usize {
        self.record.game.moves().len().saturating_sub(1)
    }

    fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.last_ply());
        (self.shows_answer, self.playback) = (false, None);
    }

    /// Play goes on from before one's own move, or from after the opponent's.
    fn retry_ply(&self) -> usize {
        match self.record.game.position_at(self.ply + 1).outcome() {
            _ if self.is_own_move(self.ply) => self.ply,
            None => self.ply + 1,
            Some(_) => self.ply.saturating_sub(1),
        }
    }
}

impl Screen for Review {
    fn keymap(&self, _: &Session) -> Keymap {
        Keymap::with_arrows(KEYS)
    }

    fn handle(&mut self, command: Command, session: &mut Session) -> Transition {
        if let (Some(playback), Command::Move(direction)) = (&mut self.playback, command) {
            playback.step(direction.rows() + direction.columns());
            return Transition::Stay;
        }
        let was_playing = self.playback.take().is_some();
        match command {
            Command::Why | Command::Back if was_playing => {}
            Command::Why => match self.win_to_show() {
                Some(ply) => {
                    self.playback =
                        Some(Playback::begin(self.record.game.position_at(ply), session))
                }
                None => return Transition::Say(Message::NoWinToShow),
            },
            Command::Move(direction) => {
                self.go_to(self.ply.saturating_add_signed(direction.rows() + direction.columns()));
            }
            Command::Scroll(scroll) => self.go_to(scroll.of_cursor(self.ply, usize::MAX)),
            Command::Pick(ply) => self.go_to(ply),
            Command::Answer => self.shows_answer = !self.shows_answer,
            Command::NextMistake if !self.verdicts.is_empty() => {
                let next = self.mistakes().find(|&ply| ply > self.ply).or(self.mistakes().next());
                match next {
                    Some(ply) => self.go_to(ply),
                    None => return Transition::Say(Message::NoMistakes),
                }
            }
            Command::Back => {
                session.request(Effect::Cancel(Lane::Overlay));
                return Transition::Close;
            }
            Command::Retry => {
                let (record, ply) = (self.record.clone(), self.retry_ply());
                return Transition::Play(GameToStart::Retry { record, ply });
            }
            _ => {}
        }
        Transition::Stay
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        self.ticket == ticket
            || self.playback.as_ref().is_some_and(|playback| playback.awaits(ticket))
    }

    /// Goes to the user's first mistake, unless they have already stepped somewhere themselves.
    fn receive(&mut self, reply: Reply, session: &mut Session) -> Transition {
        if let Some(playback) = &mut self.playback {
            playback.receive(reply, session);
            return Transition::Stay;
        }
        if let Reply::Review(verdicts) = reply {
            self.verdicts = verdicts;
        }
        let first = self.mistakes().find(|&ply| self.is_own_move(ply)).or(self.mistakes().next());
        self.go_to(first.filter(|_| self.ply == self.last_ply()).unwrap_or(self.ply));
        Transition::Stay
    }
}
