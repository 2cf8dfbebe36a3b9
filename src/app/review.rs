//! Stepping through a game to see where it went wrong.

use super::{App, Command, Notice, Screen, board, undo};
use crate::record::{Record, Who};
use crate::tictactoe::Player;
use crate::tictactoe::engine::coach::{self, Mistake};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub record: Record,
    /// The move being looked at, counted from 0.
    pub ply: usize,
    pub shows_answer: bool,
    pub mistakes: Vec<Mistake>,
}

impl Review {
    /// What was wrong with the move being looked at.
    pub fn mistake(&self) -> Option<Mistake> {
        self.mistakes.iter().copied().find(|mistake| mistake.ply == self.ply)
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

/// Opens at a person's first mistake, since that is what they have come to see.
pub(super) fn open(app: &mut App, record: Record) {
    let mistakes: Vec<Mistake> = coach::mistakes(&record.game).collect();
    let by_person =
        mistakes.iter().find(|mistake| record.seats.who(mistake.player()) != Who::Machine);
    let first = by_person.or(mistakes.first()).map_or(usize::MAX, |mistake| mistake.ply);
    if record.id == app.play.record.id {
        board::note_help(app);
    }
    let mut review = Review { record, ply: 0, shows_answer: false, mistakes };
    review.go_to(first);
    app.screens.push(Screen::Review(review));
}

pub(super) fn obey(app: &mut App, command: Command) {
    let Some(Screen::Review(review)) = app.screens.last_mut() else { return };
    match command {
        Command::Move(direction) => {
            review.go_to(review.ply.saturating_add_signed(direction.rows() + direction.columns()));
        }
        Command::Pick(ply) => review.go_to(ply),
        Command::Answer => review.shows_answer = !review.shows_answer,
        Command::NextMistake => {
            let later = review.mistakes.iter().find(|mistake| mistake.ply > review.ply);
            match later.or(review.mistakes.first()) {
                Some(mistake) => review.go_to(mistake.ply),
                None => app.notice = Some(Notice::NoMistakes),
            }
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
    let is_answerable = review.record.game.board_at(review.ply + 1).outcome().is_none();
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
