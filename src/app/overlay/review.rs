//! Stepping through a game to see where it went wrong.

use std::cmp::Reverse;

use crate::app::keys::Key::Char;
use crate::app::keys::shortcut::{
    BACK, EXPORT, HELP, LEAVE, NEW_GAME, NEXT, PLAY_ON, PREVIOUS, QUIT, READ_BOARD, RETRY, REVIEW,
    TIP,
};
use crate::app::keys::{Keymap, Navigation, Shortcut};
use crate::app::launch::GameToStart;
use crate::app::message::{Message, Notice};
use crate::app::news::News;
use crate::app::playback::Playback;
use crate::app::query::{Lane, Query, Reply, Ticket};
use crate::app::screen::{Screen, Transition};
use crate::app::session::Session;
use crate::boards::advisor::{self, Reviewer, Verdict};
use crate::boards::{Player, Spot, Value};
use crate::record::{Record, Who};

const NEXT_MISTAKE: Shortcut = Shortcut::new("next-mistake", &[Char('m')]).in_bar(2);
const ANSWER: Shortcut = Shortcut::new("answer", TIP.keys).in_bar(4);
const KEEP: Shortcut = Shortcut::new("keep", EXPORT.keys).in_bar(1);
const WHY: Shortcut = Shortcut::new("why", &[Char('y')]).in_bar(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewCommand {
    Navigate(Navigation),
    /// Looks at the move that came after so many others.
    GoTo(usize),
    /// The key that has opened the review, pressed once more.
    Stay,
    NextMistake,
    /// Shows the better move.
    Answer,
    /// Plays out on the board why a move wins or loses.
    Why,
    ReadBoard,
    /// Plays on from here.
    Retry,
    /// Puts the review into the game's record.
    Keep,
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
    /// The verdicts so far. There are none until the coach's first step.
    pub review: advisor::Review,
    /// The win that is being played out, in place of the game.
    pub playback: Option<Playback>,
    /// The coach's next step, while it is still at work.
    working: Option<Working>,
    /// The words for the record, once they have been asked for.
    wording: Option<Ticket>,
    /// Whether the user has chosen what to look at, so that new verdicts must not change that.
    has_chosen: bool,
}

#[derive(Clone, Copy, Debug)]
struct Working {
    ticket: Ticket,
    progress: f32,
}

impl Review {
    pub(in crate::app) fn new(record: Record, session: &mut Session) -> Self {
        let mut review = Self {
            ply: record.game.moves().len().saturating_sub(1),
            record,
            shows_answer: false,
            review: advisor::Review::default(),
            playback: None,
            working: None,
            wording: None,
            has_chosen: false,
        };
        review.work_on(Box::new(review.record.reviewer()), session);
        review
    }

    fn work_on(&mut self, reviewer: Box<Reviewer>, session: &mut Session) {
        let progress = reviewer.progress();
        self.working = Some(Working { ticket: session.consult(Query::Review(reviewer)), progress });
    }

    /// How far the coach has come, from 0 to 1, unless it is done.
    pub fn progress(&self) -> Option<f32> {
        self.working.map(|working| working.progress)
    }

    /// The verdict on the move being looked at.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.review.verdicts.get(self.ply)
    }

    /// The plies of the faults that were made at this keyboard.
    pub fn own_mistakes(&self) -> impl Iterator<Item = usize> {
        let verdicts = self.review.verdicts.iter().enumerate();
        verdicts.filter(|(ply, it)| it.is_fault() && self.is_own_move(*ply)).map(|(ply, _)| ply)
    }

    /// The turning point, or else the gravest of the user's own faults, or else the last move.
    fn most_telling_move(&self) -> usize {
        let gravest =
            self.own_mistakes().min_by_key(|&ply| Reverse(self.review.verdicts[ply].grade));
        self.review.turning_point.or(gravest).unwrap_or(self.last_ply())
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

    pub fn who(&self, player: Player) -> Who {
        self.record.sides.who_on(self.record.game.rules(), player)
    }

    fn move_ends_the_game(&self) -> bool {
        self.record.game.position_at(self.ply + 1).outcome().is_some()
    }

    fn is_own_move(&self, ply: usize) -> bool {
        self.record.sides.is_at_keyboard(self.record.game.mover_at(ply))
    }

    fn last_ply(&self) -> usize {
        self.record.game.moves().len().saturating_sub(1)
    }

    fn go_to(&mut self, ply: usize, session: &mut Session) {
        self.ply = ply.min(self.last_ply());
        self.shows_answer = self.verdict().is_some_and(Verdict::is_about_the_missed_win);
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
        let later = self.own_mistakes().find(|&ply| ply > self.ply);
        let Some(ply) = later.or(self.own_mistakes().next()) else {
            let is_sure = self.working.is_none();
            return if is_sure { Transition::Say(Message::NoMistakes) } else { Transition::Stay };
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
        let start = self.record.game.position_at(ply);
        let verdict = &self.review.verdicts[self.ply];
        let known = if ply == self.ply { &verdict.tip.sequence } else { &verdict.allowed };
        self.playback = Some(if known.ends_in_win() {
            Playback::of(start, known, session)
        } else {
            Playback::begin(start, session)
        });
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
            // On a board with lettered columns the key is pressed twice, whether it is needed or not.
            keymap.bind(REVIEW, ReviewCommand::Stay).offer_if(false).explain_if(false);
        } else {
            keymap.bind(PREVIOUS, ReviewCommand::GoTo(self.ply.saturating_sub(1)));
            keymap.bind(NEXT, ReviewCommand::GoTo(self.ply + 1));
            keymap.bind(READ_BOARD, ReviewCommand::ReadBoard);
            keymap.bind(PLAY_ON, ReviewCommand::Retry);
        }
        keymap.bind(KEEP, ReviewCommand::Keep);
        keymap.bind(NEW_GAME, ReviewCommand::NewGame);
        keymap.bind(if session.is_full_screen() { BACK } else { LEAVE }, ReviewCommand::Back);
        keymap.bind(HELP, ReviewCommand::Help);
        keymap.bind(QUIT, ReviewCommand::Quit);
        keymap
    }

    fn handle(&mut self, command: ReviewCommand, session: &mut Session) -> Transition {
        // In line mode a win has been told to its end by now, and there is nothing to stop.
        let is_playing = self.playback.is_some() && session.is_full_screen();
        self.has_chosen |= !matches!(command, ReviewCommand::Help | ReviewCommand::Stay);
        match command {
            ReviewCommand::Stay => {}
            ReviewCommand::Navigate(navigation) => self.navigate(navigation, session),
            ReviewCommand::GoTo(ply) => self.go_to(ply, session),
            ReviewCommand::NextMistake => return self.go_to_next_mistake(session),
            ReviewCommand::Answer => self.show_answer(session),
            ReviewCommand::Why | ReviewCommand::Back if is_playing => self.playback = None,
            ReviewCommand::Why => return self.play_out_the_win(session),
            ReviewCommand::ReadBoard => session.announce(News::BoardAsked),
            ReviewCommand::Retry => return self.retry(),
            ReviewCommand::Keep if self.working.is_some() => {
                return Transition::Say(Message::OfRecord(Notice::ReviewIsNotDone));
            }
            ReviewCommand::Keep => {
                self.wording = Some(session.have_worded(self.record.clone(), self.review.clone()));
            }
            ReviewCommand::NewGame => return Transition::NewGame,
            ReviewCommand::Back => {
                session.cancel(Lane::Overlay);
                session.cancel(Lane::Review);
                return Transition::Close;
            }
            ReviewCommand::Help => return Transition::Help,
            ReviewCommand::Quit => return Transition::Quit,
        }
        Transition::Stay
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        self.working.is_some_and(|working| working.ticket == ticket)
            || self.wording == Some(ticket)
            || self.playback.as_ref().is_some_and(|playback| playback.awaits(ticket))
    }

    fn receive(&mut self, reply: Reply, session: &mut Session) -> Transition {
        if let Reply::Worded(annotations) = reply {
            self.playback = None;
            return Transition::KeepReview(Box::new(self.record.clone()), annotations);
        }
        let Reply::Review(reviewer, review) = reply else {
            if let Some(playback) = &mut self.playback {
                playback.receive(reply, session);
            }
            return Transition::Stay;
        };
        self.review = review;
        self.working = None;
        // The move on show changes only once every position has had its quick look.
        if !self.has_chosen && reviewer.has_seen_all() {
            self.go_to(self.most_telling_move(), session);
        }
        if !reviewer.is_done() {
            self.work_on(reviewer, session);
        }
        Transition::Stay
    }
}
