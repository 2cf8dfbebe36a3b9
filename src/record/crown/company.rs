//! Who sits at the card table.

use crate::crown::{Bot, Seat};
use crate::settings::CrownStyle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Company {
    /// How many share the keyboard. They sit one after another, and bots take the other seats.
    pub people: usize,
    /// The first person's seat at the deal. `None` leaves it to be drawn by lot.
    pub seat: Option<Seat>,
    /// Without one, the bots play as their level does.
    pub style: Option<CrownStyle>,
}

/// People and bots are each numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// The only person.
    You,
    Person(usize),
    Bot(usize, Option<Bot>),
}

impl Default for Company {
    fn default() -> Self {
        Self { people: 1, seat: None, style: None }
    }
}

impl Company {
    /// Who sits so many places after the first person.
    pub fn occupant(self, places: usize) -> Occupant {
        let style = |style| match (style, places - self.people) {
            (CrownStyle::Engine, _) | (CrownStyle::Mixed, 0) => Bot::Engine,
            (CrownStyle::Attack, _) | (CrownStyle::Mixed, 1) => Bot::Attack,
            (CrownStyle::Rush | CrownStyle::Mixed, _) => Bot::Rush,
        };
        match places.checked_sub(self.people) {
            Some(bots_before) => Occupant::Bot(bots_before + 1, self.style.map(style)),
            None if self.people == 1 => Occupant::You,
            None => Occupant::Person(places + 1),
        }
    }
}
