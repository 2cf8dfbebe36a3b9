//! Who sits at the card table.

use crate::crown::{Bot, Seat};
use crate::settings::CrownStyle;

/// The people and the bots of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Company {
    /// How many share the keyboard. They sit one after another, and bots take the other seats.
    pub people: usize,
    /// The first person's seat at the deal. `None` leaves it to be drawn by lot.
    pub seat: Option<Seat>,
    /// The character of the bots. Without one, they play as their level does.
    pub style: Option<CrownStyle>,
}

/// Who has a seat. People and bots are each numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// The only person.
    You,
    /// One of several people.
    Person(usize),
    /// A bot, with the kind that it is if it has a style.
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
        if places >= self.people {
            let bots_before = places - self.people;
            let bot = self.style.map(|style| styled_bot(style, bots_before));
            Occupant::Bot(bots_before + 1, bot)
        } else if self.people == 1 {
            Occupant::You
        } else {
            Occupant::Person(places + 1)
        }
    }
}

fn styled_bot(style: CrownStyle, bots_before: usize) -> Bot {
    match style {
        CrownStyle::Rush => Bot::Rush,
        CrownStyle::Engine => Bot::Engine,
        CrownStyle::Attack => Bot::Attack,
        CrownStyle::Mixed => match bots_before {
            0 => Bot::Engine,
            1 => Bot::Attack,
            _ => Bot::Rush,
        },
    }
}
