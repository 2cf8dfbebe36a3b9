//! Stepping through a game to see where it went wrong.

use super::{App, Command, Effect, Lane, Notice, Query, Screen, Ticket, board, undo};
use crate::record::{Record, Who};
use crate::tictactoe::Player;
use crate::tictactoe::advisor::{Mistake, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub record: Record,
    /// The move being looked at, counted from 0.
    pub ply: usize,
    pub shows_answer: bool,
    /// One for each move, or none while the coach is still working.
    pub verdicts: Vec<Verdict>,
    ticket: Ticket,
}

impl Review {
    /// The verdict on the move being looked at.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdicts.get(self.ply)
    }

    /// The plies of the mistakes.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.verdicts.len()).filter(|&ply| self.mistake_at(ply).is_some())
    }

    pub fn mistake_at(&self, ply: usize) -> Option<Mistake> {
        self.verdicts.get(ply)?.mistake
    }

    pub fn mover(&self) -> Who {
        self.record.seats.who(Player::at_ply(self.ply))
    }

    fn last_ply(&self) -> usize {
        self.record.game.moves().len().saturating_sub(1)
    }

    fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.last_ply());
        self.shows_answer = false;
    }
}

pub(super) fn open(app: &mut App, record: Record) {
    if record.id == app.play.record.id {
        board::note_help(app);
    }
    let ticket = app.new_ticket();
    let query = Query::Review { ticket, game: record.game.clone() };
    let mut review = Review { record, ply: 0, shows_answer: false, verdicts: Vec::new(), ticket };
    review.go_to(usize::MAX);
    app.screens.push(Screen::Review(review));
    app.consult(query);
}

/// Goes to a person's first mistake, which is what they have come to see, unless they have
/// already set off by themselves.
pub(super) fn fill(app: &mut App, ticket: Ticket, verdicts: Vec<Verdict>) {
    for screen in &mut app.screens {
        if let Screen::Review(review) = screen
            && review.ticket == ticket
        {
            review.verdicts = verdicts;
            let by_person = review
                .mistakes()
                .find(|&ply| review.record.seats.who(Player::at_ply(ply)) != Who::Machine);
            let first =
                by_person.or(review.mistakes().next()).filter(|_| review.ply == review.last_ply());
            return review.go_to(first.unwrap_or(review.ply));
        }
    }
}

pub(super) fn obey(app: &mut App, command: Command) {
    let Some(Screen::Review(review)) = app.screens.last_mut() else { return };
    match command {
        Command::Move(direction) => {
            review.go_to(review.ply.saturating_add_signed(direction.rows() + direction.columns()))
        }
        Command::Pick(ply) => review.go_to(ply),
        Command::Answer => review.shows_answer = !review.shows_answer,
        Command::NextMistake if !review.verdicts.is_empty() => {
            let next = review.mistakes().find(|&ply| ply > review.ply).or(review.mistakes().next());
            match next {
                Some(ply) => review.go_to(ply),
                None => app.notice = Some(Notice::NoMistakes),
            }
        }
        Command::Back => {
            app.screens.pop();
            app.effects.push(Effect::CallOff(Lane::Review));
        }
        Command::Retry => {
            let review = review.clone();
            retry(app, review);
        }
        _ => {}
    }
}

/// Plays on from before a person's move, or from after the machine's.
fn retry(app: &mut App, review: Review) {
    let is_answerable = review.record.game.position_at(review.ply + 1).outcome().is_none();
    let ply = match review.mover() {
        Who::Machine if is_answerable => review.ply + 1,
        Who::Machine => review.ply.saturating_sub(1),
        _ => review.ply,
    };
    let Review { mut record, .. } = review;
    if record.id == app.play.record.id && app.play.moves().starts_with(record.game.moves()) {
        app.screens.clear();
        undo::rewind(app, ply);
    } else {
        // The history keeps the game as it was played.
        record.game.rewind(ply);
        let id = app.new_id();
        board::switch_to(app, Record { id, origin: id, helped: true, ..record });
    }
}
