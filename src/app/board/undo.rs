//! How far an undo goes back, and what a redo puts down again.

use super::turn::Turn;
use crate::boards::Spot;
use crate::record::{Record, Swap2};

/// How many moves stay on the board after an undo, if there is anything to take back.
pub fn moves_to_keep(record: &Record, turn: Turn) -> Option<usize> {
    let made = record.game.moves().len();
    // A resignation, an agreed draw or a loss on time is taken back by itself.
    if record.ending.is_some() {
        return Some(made);
    }
    let before_own_move = record.sides.last_keyboard_ply(&record.game);
    // A choice in Swap2 is never taken back, nor are the stones that it was made on.
    let (keep, fixed) = match record.swap2 {
        None => (before_own_move?, 0),
        Some(Swap2::Settled { stones, .. }) => (before_own_move?, stones),
        Some(_) if !turn.is_at_keyboard() => return None,
        Some(Swap2::Offer) => (made.checked_sub(1)?, 0),
        Some(Swap2::CounterOffer) => (made.checked_sub(1)?, Swap2::Offer.stones()),
    };
    (keep >= fixed).then_some(keep)
}

/// The moves that have been taken back and can be redone.
#[derive(Clone, Debug, Default)]
pub struct Undone {
    /// The next one to redo is the last.
    moves: Vec<Spot>,
}

impl Undone {
    pub fn next(&self) -> Option<Spot> {
        self.moves.last().copied()
    }

    /// Keeps moves that have just been taken back, given in the order of play.
    pub fn keep(&mut self, taken_back: &[Spot]) {
        self.moves.extend(taken_back.iter().rev());
    }

    pub fn clear(&mut self) {
        self.moves.clear();
    }

    /// Replays a move, and the replies to it up to the next turn at this keyboard.
    pub fn redo(&mut self, record: &mut Record) {
        while let Some(spot) = self.moves.pop() {
            if record.game.play(spot).is_err() {
                return;
            }
            let next = record.game.position().to_move();
            if next.is_none_or(|next| record.sides.is_at_keyboard(next)) {
                return;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boards::{Game, Level, Player, Rules};
    use crate::record::Sides;

    #[test]
    fn undo_and_redo_go_by_the_users_turns() {
        let game = Game::replay(Rules::CLASSIC, "4 0 8 2").unwrap();
        let mut record = Record::unsaved(game, Sides::against_machine(Level::Easy, Player::X));
        assert_eq!(moves_to_keep(&record, Turn::Keyboard(Player::X)), Some(2));

        let mut undone = Undone::default();
        undone.keep(&record.rewind(2));
        undone.keep(&record.rewind(0));
        assert_eq!(moves_to_keep(&record, Turn::Keyboard(Player::X)), None);
        undone.redo(&mut record);
        assert_eq!(record.game.to_string(), "4 0");
        assert_eq!(undone.next(), Some(Spot::new(8)));
    }
}
