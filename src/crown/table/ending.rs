//! Coronation, overtime and judgement.

use std::cmp::Reverse;

use super::Table;
use crate::crown::{Card, Ending, Event, Seat, Victory};

/// The points at which a seat declares a coronation.
pub const CORONATION_POINTS: i32 = 20;
/// The points that win in overtime.
pub const OVERTIME_POINTS: i32 = 30;

impl Table {
    pub(super) fn points(&self, seat: Seat) -> i32 {
        self.field(seat).succession()
    }

    pub(super) fn is_out(&self, seat: Seat) -> bool {
        self.is_overtime && !self.declared.contains(&seat)
    }

    /// Declares, cancels or wins, as the points require. Call it whenever they have changed.
    pub(super) fn check_points(&mut self, seat: Seat) {
        let points = self.points(seat);
        let has_declared = self.declared.contains(&seat);
        if self.is_overtime {
            if points >= OVERTIME_POINTS {
                self.end(Some(seat), Victory::Overtime);
            }
        } else if points >= CORONATION_POINTS && !has_declared {
            self.declared.push(seat);
            self.announce(Event::Declared(seat));
        } else if points < CORONATION_POINTS && has_declared {
            self.declared.retain(|&other| other != seat);
            self.announce(Event::Cancelled(seat));
        }
    }

    /// Crowns a seat whose declaration has stood for a round, or begins overtime if another has
    /// declared too. Call it as the seat's regular turn would begin.
    pub(super) fn check_coronation(&mut self, seat: Seat) {
        if self.is_overtime || !self.declared.contains(&seat) {
            return;
        }
        if self.declared.len() == 1 {
            self.end(Some(seat), Victory::Coronation);
            return;
        }
        self.is_overtime = true;
        self.announce(Event::Overtime);
        // Of equal keys `min_by_key` takes the first, who is the earlier to have declared.
        let leader = self.declared.iter().copied().min_by_key(|&seat| Reverse(self.points(seat)));
        self.check_points(leader.unwrap_or(seat));
    }

    /// Ends the game if the succession cards have run out. Call it whenever a card has left the
    /// market.
    pub(super) fn check_judgement(&mut self) {
        if self.has_succession_run_out() {
            self.end(self.sole_leader(), Victory::Judgement);
        }
    }

    fn has_succession_run_out(&self) -> bool {
        let is_gone = |card| self.market.stock(card) == 0;
        if !is_gone(Card::Duke) {
            return false;
        }
        self.dukes_only || (is_gone(Card::Senator) && is_gone(Card::RoyalMaid))
    }

    /// The seat with the most points, unless another has as many.
    fn sole_leader(&self) -> Option<Seat> {
        let most = self.clockwise().map(|seat| self.points(seat)).max()?;
        let leaders: Vec<Seat> =
            self.clockwise().filter(|&seat| self.points(seat) == most).collect();
        match leaders[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    fn end(&mut self, winner: Option<Seat>, by: Victory) {
        self.ending = Some(Ending { winner, by });
        self.announce(Event::Ended);
    }
}
