//! Coronation, overtime and judgement.

use std::cmp::Reverse;

use super::Table;
use crate::crown::{Card, Ending, Event, Seat, Victory};

pub const CORONATION_POINTS: i32 = 20;
pub const OVERTIME_POINTS: i32 = 30;

impl Table {
    pub(super) fn points(&self, seat: Seat) -> i32 {
        self.field(seat).succession()
    }

    pub(super) fn is_out(&self, seat: Seat) -> bool {
        self.is_overtime && !self.declared.contains(&seat)
    }

    /// Called whenever a seat's points have changed.
    pub(super) fn check_points(&mut self, seat: Seat) {
        let (points, has_declared) = (self.points(seat), self.declared.contains(&seat));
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

    /// Called as a seat's regular turn would begin.
    pub(super) fn check_coronation(&mut self, seat: Seat) {
        if self.is_overtime || !self.declared.contains(&seat) {
            return;
        }
        if self.declared.len() == 1 {
            return self.end(Some(seat), Victory::Coronation);
        }
        self.is_overtime = true;
        self.announce(Event::Overtime);
        // Of equal keys `min_by_key` takes the first, who is the earlier to have declared.
        let leader = self.declared.iter().copied().min_by_key(|&seat| Reverse(self.points(seat)));
        self.check_points(leader.unwrap_or(seat));
    }

    /// Called whenever a card has left the market.
    pub(super) fn check_judgement(&mut self) {
        let is_gone = |card| self.market.stock(card) == 0;
        if is_gone(Card::Duke)
            && (self.dukes_only || is_gone(Card::Senator) && is_gone(Card::RoyalMaid))
        {
            let most = self.clockwise().map(|seat| self.points(seat)).max();
            let leaders: Vec<Seat> =
                self.clockwise().filter(|&seat| Some(self.points(seat)) == most).collect();
            self.end(if let [only] = leaders[..] { Some(only) } else { None }, Victory::Judgement);
        }
    }

    fn end(&mut self, winner: Option<Seat>, by: Victory) {
        self.ending = Some(Ending { winner, by });
        self.announce(Event::Ended);
    }
}
