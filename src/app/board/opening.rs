//! Choosing colours in Swap2.

use super::state::BoardScreen;
use crate::app::command::Command;
use crate::app::message::Message;
use crate::app::screen::Transition;
use crate::app::session::Session;
use crate::record::{Swap2, SwapChoice};

/// The keys of the choices of colour.
pub const SWAP_KEYS: &str = "123";

impl BoardScreen {
    /// `None` leaves the command to others.
    pub(super) fn handle_choice(
        &mut self,
        command: Command,
        session: &mut Session,
    ) -> Option<Transition> {
        let choices = self.swap_choices();
        match command {
            Command::Confirm | Command::RowKey(_) if let Some(obstacle) = self.obstacle() => {
                return Some(Transition::Say(obstacle));
            }
            Command::Move(direction) => {
                self.swap_row = self
                    .swap_row
                    .saturating_add_signed(direction.rows() + direction.columns())
                    .min(choices.len() - 1);
            }
            Command::Confirm => self.choose(choices[self.swap_row], session),
            Command::RowKey(key) => self.choose(*choices.get(SWAP_KEYS.find(key)?)?, session),
            Command::Place(_) | Command::PlaceNowhere => {
                return Some(Transition::Say(Message::WrongInput));
            }
            _ => return None,
        }
        Some(Transition::Stay)
    }

    /// The clock must be stopped.
    pub(super) fn swap_colours(&mut self) {
        self.sides = self.sides.swapped();
        self.timer.iter_mut().for_each(|timer| timer.clock.left.reverse());
    }

    pub(super) fn choose(&mut self, choice: SwapChoice, session: &mut Session) {
        if self.end_if_out_of_time(session) {
            return;
        }
        self.stop_clock(session);
        self.swap_row = 0;
        self.swap2 = Some(match choice {
            SwapChoice::TwoMore => Swap2::CounterOffer,
            SwapChoice::Colour(colour) => {
                let is_swapped = self.turn.player() != Some(colour);
                if is_swapped {
                    self.swap_colours();
                }
                Swap2::Settled { stones: self.board.moves().len(), is_swapped }
            }
        });
        self.pass_turn(session);
    }
}
