//! The review of a finished card game: its course, and the choices that cost the most.

use super::input::{copy_result, play_on};
use super::keys::REDEAL;
use crate::app::keys::Key::Char;
use crate::app::keys::shortcut::{BACK, COPY, HELP, LEAVE, NEW_GAME, QUIT, RETRY};
use crate::app::keys::{Keymap, Navigation, Shortcut};
use crate::app::launch::GameToStart;
use crate::app::news::News;
use crate::app::query::{Lane, Query, Reply, Ticket};
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::session::Session;
use crate::crown::review::{Mistake, Review};
use crate::learn::daily_deal;
use crate::record::CrownRecord;

const TURNS: Shortcut = Shortcut::new("turns", &[Char('t')]).in_bar(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardReviewCommand {
    Navigate(Navigation),
    Select(usize),
    /// Plays on from before the mistake in this row.
    PlayOn(usize),
    /// Shows the table turn by turn, from the turn that came after so many.
    Turns(usize),
    Redeal,
    Copy,
    NewGame,
    Back,
    Help,
    Quit,
}

#[derive(Clone, Debug)]
pub struct CardReview {
    pub record: CrownRecord,
    /// There is none until the coach is done.
    pub review: Option<Review>,
    /// The game just before each of the review's mistakes.
    tables: Vec<CrownRecord>,
    pub row: usize,
    ticket: Ticket,
}

impl CardReview {
    /// There is no review of a game whose deal is not known.
    pub(in crate::app) fn new(record: CrownRecord, session: &mut Session) -> Option<Self> {
        let ticket = session.consult(Query::CardReview(record.decisions()?));
        Some(Self { record, review: None, tables: Vec::new(), row: 0, ticket })
    }

    /// Each mistake, with the game as it was.
    pub fn mistakes(&self) -> impl Iterator<Item = (&Mistake, &CrownRecord)> {
        self.review.iter().flat_map(|review| &review.worst).zip(&self.tables)
    }

    pub fn selected(&self) -> Option<(&Mistake, &CrownRecord)> {
        self.mistakes().nth(self.row)
    }
}

impl Screen for CardReview {
    type Command = CardReviewCommand;

    fn keymap(&self, session: &Session) -> Keymap<CardReviewCommand> {
        let mut keymap = Keymap::with_arrows(CardReviewCommand::Navigate);
        if self.selected().is_some() {
            keymap.bind(RETRY, CardReviewCommand::PlayOn(self.row));
        }
        let turn = match self.selected() {
            Some((mistake, _)) if session.is_full_screen() => mistake.moment.turn,
            _ => 0,
        };
        keymap.bind(TURNS, CardReviewCommand::Turns(turn));
        keymap.bind(REDEAL, CardReviewCommand::Redeal);
        if daily_deal::day_of(&self.record).is_some() && session.is_full_screen() {
            keymap.bind(COPY, CardReviewCommand::Copy);
        }
        keymap.bind(NEW_GAME, CardReviewCommand::NewGame);
        keymap.bind(if session.is_full_screen() { BACK } else { LEAVE }, CardReviewCommand::Back);
        keymap.bind(HELP, CardReviewCommand::Help);
        keymap.bind(QUIT, CardReviewCommand::Quit);
        for (row, digit) in ('1'..='9').take(self.tables.len()).enumerate() {
            let command = if session.is_full_screen() {
                CardReviewCommand::Select
            } else {
                CardReviewCommand::PlayOn
            };
            keymap.bind_row(digit, command(row));
        }
        keymap
    }

    fn handle(&mut self, command: CardReviewCommand, session: &mut Session) -> Transition {
        match command {
            CardReviewCommand::Navigate(navigation) => {
                self.row =
                    navigation.through_sequence(self.row, self.tables.len().saturating_sub(1));
            }
            CardReviewCommand::Select(row) => self.row = row,
            CardReviewCommand::PlayOn(row) => {
                if let Some((mistake, _)) = self.mistakes().nth(row) {
                    return play_on(&self.record, mistake.answers_before);
                }
            }
            CardReviewCommand::Turns(turn) => {
                return Transition::Open(Destination::Replay {
                    record: Box::new(self.record.clone()),
                    turn,
                });
            }
            CardReviewCommand::Redeal => return play_on(&self.record, 0),
            CardReviewCommand::Copy => return copy_result(&self.record, session),
            CardReviewCommand::NewGame => return Transition::Play(GameToStart::Crown),
            CardReviewCommand::Back => {
                session.cancel(Lane::Review);
                return Transition::Close;
            }
            CardReviewCommand::Help => return Transition::Help,
            CardReviewCommand::Quit => return Transition::Quit,
        }
        Transition::Stay
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        self.ticket == ticket
    }

    fn receive(&mut self, reply: Reply, session: &mut Session) -> Transition {
        if let Reply::CardReview(review) = reply {
            self.tables =
                review.worst.iter().filter_map(|mistake| self.record.before(mistake)).collect();
            self.review = Some(review);
            session.announce(News::Loaded);
        }
        Transition::Stay
    }
}
