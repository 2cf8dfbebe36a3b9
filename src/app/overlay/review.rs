//! Stepping through a game to see where it went wrong.

use crate::app::keys::Key::{Char, Esc};
use crate::app::keys::shortcut::{
    BACK, HELP, NEW_GAME, NEXT, PLAY_ON, PREVIOUS, QUIT, READ_BOARD, RETRY, TIP,
};
use crate::app::keys::{Keymap, Navigation, Shortcut};
use crate::app::launch::GameToStart;
use crate::app::message::Message;
use crate::app::news::News;
use crate::app::playback::Playback;
use crate::app::query::{Lane, Query, Reply, Ticket};
use crate::app::screen::{Screen, Transition};
use crate::app::session::Session;
use crate::boards::advisor::{Tip, Verdict};
use crate::boards::{Player, Spot, Value};
use crate::record::{Record, Who};

const NEXT_MISTAKE: Shortcut = Shortcut::new("next-mistake", &[Char('m')]).in_bar(2);
const ANSWER: Shortcut = Shortcut::new("answer", TIP.keys).in_bar(4);
const WHY: Shortcut = Shortcut::new("why", &[Char('y')]).in_bar(3);
/// The key that opened the review closes it too.
const CLOSE: Shortcut = BACK.on(&[Esc, Char('e')]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewCommand {
    Navigate(Navigation),
    /// Looks at the move that came after so many others.
    GoTo(usize),
    NextMistake,
    /// Shows the better move.
    Answer,
    /// Plays out on the board why a move wins or loses.
    Why,
    ReadBoard,
    /// Plays on from here.
    Retry,
    NewGame,
    Back,
    Help,
    Quit,
}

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
    pub(in crate::app) fn new(record: Record, session: &mut Session) -> Self {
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
        let loses = verdict.worth.proved() == Some(Value::Loss) && !self.move_ends_the_game();
        let is_looking_at_own_win = could_win && self.shows_answer;
        if loses && !is_looking_at_own_win {
            Some(self.ply + 1)
        } else if could_win {
            Some(self.ply)
        } else {
            None
        }
    }

    /// The move being looked at.
    pub fn played(&self) -> Option<Spot> {
        self.record.game.moves().get(self.ply).copied()
    }

    /// The reply that wins against the move, if that broke a rule, and who can make it.
    pub fn punishment(&self) -> Option<(Who, &Tip)> {
        let broke_a_rule = self.verdict()?.maxim.is_some();
        let reply = &self.verdicts.get(self.ply + 1)?.tip;
        if !broke_a_rule || reply.worth.proved() != Some(Value::Win) {
            return None;
        }
        Some((self.who(Player::at_ply(self.ply + 1)), reply))
    }

    pub fn mover(&self) -> Who {
        self.who(Player::at_ply(self.ply))
    }

    pub fn who(&self, player: Player) -> Who {
        self.record.sides.who_on(self.record.game.rules(), player)
    }

    fn move_ends_the_game(&self) -> bool {
        self.record.game.position_at(self.ply + 1).outcome().is_some()
    }

    fn is_own_move(&self, ply: usize) -> bool {
        self.record.sides.is_at_keyboard(Player::at_ply(ply))
    }

    fn last_ply(&self) -> usize {
        self.record.game.moves().len().saturating_sub(1)
    }

    fn go_to(&mut self, ply: usize, session: &mut Session) {
        self.ply = ply.min(self.last_ply());
        self.shows_answer = false;
        self.playback = None;
        session.announce(News::Stepped);
    }

    fn navigate(&mut self, navigation: Navigation, session: &mut Session) {
        match (&mut self.playback, navigation) {
            (Some(playback), Navigation::Step(direction)) => playback.step(direction.along()),
            _ => self.go_to(navigation.through_sequence(self.ply, self.last_ply()), session),
        }
    }

    /// After the last mistake it goes round to the first.
    fn go_to_next_mistake(&mut self, session: &mut Session) -> Transition {
        self.playback = None;
        if self.verdicts.is_empty() {
            return Transition::Stay;
        }
        let later = self.mistakes().find(|&ply| ply > self.ply);
        let Some(ply) = later.or(self.mistakes().next()) else {
            return Transition::Say(Message::NoMistakes);
        };
        self.go_to(ply, session);
        Transition::Stay
    }

    /// On the full screen the key shows and hides the answer. In line mode it always tells it.
    fn show_answer(&mut self, session: &mut Session) {
        self.playback = None;
        self.shows_answer = !self.shows_answer || !session.is_full_screen();
        session.announce(News::Tip);
    }

    fn play_out_the_win(&mut self, session: &mut Session) -> Transition {
        let Some(ply) = self.win_to_show() else {
            return Transition::Say(Message::NoWinToShow);
        };
        self.playback = Some(Playback::begin(self.record.game.position_at(ply), session));
        session.announce(News::PlayedOut);
        Transition::Stay
    }

    /// Play goes on from before one's own move, or from after the opponent's.
    fn retry(&self) -> Transition {
        let ply = if self.is_own_move(self.ply) {
            self.ply
        } else if self.move_ends_the_game() {
            self.ply.saturating_sub(1)
        } else {
            self.ply + 1
        };
        Transition::Play(GameToStart::Retry { record: self.record.clone(), ply })
    }
}

impl Screen for Review {
    type Command = ReviewCommand;

    fn keymap(&self, session: &Session) -> Keymap<ReviewCommand> {
        let mut keymap = Keymap::new();
        keymap.bind(NEXT_MISTAKE, ReviewCommand::NextMistake);
        keymap.bind(ANSWER, ReviewCommand::Answer);
        keymap.bind(WHY, ReviewCommand::Why).offer_if(self.win_to_show().is_some());
        if session.is_full_screen() {
            keymap.bind_arrows(ReviewCommand::Navigate);
            keymap.bind(RETRY, ReviewCommand::Retry);
        } else {
            keymap.bind(PREVIOUS, ReviewCommand::GoTo(self.ply.saturating_sub(1)));
            keymap.bind(NEXT, ReviewCommand::GoTo(self.ply + 1));
            keymap.bind(READ_BOARD, ReviewCommand::ReadBoard);
            keymap.bind(PLAY_ON, ReviewCommand::Retry);
        }
        keymap.bind(NEW_GAME, ReviewCommand::NewGame);
        keymap.bind(CLOSE, ReviewCommand::Back);
        keymap.bind(HELP, ReviewCommand::Help);
        keymap.bind(QUIT, ReviewCommand::Quit);
        keymap
    }

    fn handle(&mut self, command: ReviewCommand, session: &mut Session) -> Transition {
        // In line mode a win has been told to its end by now, and there is nothing to stop.
        let is_playing = self.playback.is_some() && session.is_full_screen();
        match command {
            ReviewCommand::Navigate(navigation) => self.navigate(navigation, session),
            ReviewCommand::GoTo(ply) => self.go_to(ply, session),
            ReviewCommand::NextMistake => return self.go_to_next_mistake(session),
            ReviewCommand::Answer => self.show_answer(session),
            ReviewCommand::Why | ReviewCommand::Back if is_playing => self.playback = None,
            ReviewCommand::Why => return self.play_out_the_win(session),
            ReviewCommand::ReadBoard => session.announce(News::BoardAsked),
            ReviewCommand::Retry => return self.retry(),
            ReviewCommand::NewGame => return Transition::NewGame,
            ReviewCommand::Back => {
                session.cancel(Lane::Overlay);
                return Transition::Close;
            }
            ReviewCommand::Help => return Transition::Help,
            ReviewCommand::Quit => return Transition::Quit,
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
        let own_mistake = self.mistakes().find(|&ply| self.is_own_move(ply));
        let first_mistake = own_mistake.or(self.mistakes().next());
        let has_stepped = self.ply != self.last_ply();
        let ply = match first_mistake {
            Some(mistake) if !has_stepped => mistake,
            _ => self.ply,
        };
        self.go_to(ply, session);
        Transition::Stay
    }
}
