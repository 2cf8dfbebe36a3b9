//! The ways of picking a cell by the cursor or by digits.

use super::state::BoardScreen;
use crate::app::key::Direction;
use crate::app::message::Message;
use crate::app::screen::Transition;
use crate::app::scroll::Scroll;
use crate::app::session::Session;
use crate::tictactoe::rules::Labels;
use crate::tictactoe::{Cell, Refusal, Spot, ultimate};

impl BoardScreen {
    /// Moves the cursor, which stops at the edge of the board. With stones, row 1 is at the bottom.
    pub(super) fn move_cursor(&mut self, direction: Direction) {
        let (column, row) = self.rules().place(self.cursor);
        let beside = self.rules().spot(
            column.saturating_add_signed(direction.columns()),
            row.saturating_add_signed(
                direction.rows() * if self.rules().has_stones() { -1 } else { 1 },
            ),
        );
        self.cursor = beside.unwrap_or(self.cursor);
        self.chosen_board = None;
    }

    /// A board scrolls, in a small window, by following the cursor.
    pub(super) fn scroll_cursor(&mut self, scroll: Scroll) {
        let (rules, (column, row)) = (self.rules(), self.rules().place(self.cursor));
        let last = rules.size().1 - 1;
        let as_drawn = |row| if rules.has_stones() { last - row } else { row };
        self.cursor = rules
            .spot(column, as_drawn(scroll.of_cursor(as_drawn(row), last)))
            .unwrap_or(self.cursor);
        self.chosen_board = None;
    }

    pub(super) fn digit(&mut self, digit: Cell, session: &mut Session) -> Transition {
        match (self.rules().labels(), self.board_for_digits()) {
            (Labels::Digit, _) => self.place(digit.into(), session),
            (Labels::Coordinates, _) => Transition::Say(Message::WrongInput),
            _ if self.turn.is_over() => Transition::Stay,
            _ if !self.turn.is_at_keyboard() => Transition::Say(Message::MachineIsThinking),
            (Labels::TwoDigits, Some(board)) => {
                self.place(ultimate::join(board, digit.index()), session)
            }
            (Labels::TwoDigits, None) => self.choose_board(digit.index()),
        }
    }

    fn choose_board(&mut self, board: usize) -> Transition {
        let is_in_it = |&spot: &Spot| self.rules().small_board(spot) == Some(board);
        let Some(first) = self.position().legal_moves().into_iter().find(is_in_it) else {
            return Transition::Say(Message::WrongBoard);
        };
        (self.chosen_board, self.cursor) = (Some(board), first);
        Transition::Stay
    }

    pub(super) fn place(&mut self, spot: Spot, session: &mut Session) -> Transition {
        // A cell that is already waiting will be taken by one side or the other before this move.
        let is_taken = self.position().mark(spot).is_some() || self.typed_ahead.contains(&spot);
        match self.position().after(spot) {
            Err(Refusal::GameOver) => Transition::Stay,
            _ if is_taken => self.refuse(spot, Message::WrongPosition, session),
            // Only in a solved game is a move worth making without having seen the reply.
            _ if !self.turn.is_at_keyboard() && !self.rules().is_solved() => {
                self.cursor = spot;
                Transition::Say(Message::MachineIsThinking)
            }
            Err(_) => self.refuse(spot, Message::WrongBoard, session),
            Ok(_) => {
                self.cursor = spot;
                self.coach.wants_tip = false;
                self.undone.clear();
                self.awaits_release = true;
                self.typed_ahead.push_back(spot);
                self.play_typed_moves(session)
            }
        }
    }

    fn refuse(&mut self, spot: Spot, message: Message, session: &Session) -> Transition {
        self.refused = Some((spot, session.now));
        Transition::Say(message)
    }

    /// Plays the waiting moves for as long as the turn is at this keyboard.
    pub(super) fn play_typed_moves(&mut self, session: &mut Session) -> Transition {
        while self.turn.is_at_keyboard()
            && let Some(spot) = self.typed_ahead.pop_front()
        {
            match self.play(spot, session) {
                Ok(()) => {}
                // The machine took the cell. Typed slowly, the next key would have cleared the error.
                Err(_) if !self.typed_ahead.is_empty() => {}
                Err(_) => return self.refuse(spot, Message::WrongPosition, session),
            }
        }
        Transition::Stay
    }
}
