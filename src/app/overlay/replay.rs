//! A finished card game, turn by turn, with each player's hand in sight.

use crate::app::command::Command;
use crate::app::crown::CardTable;
use crate::app::keymap::{BACK, HELP, Keymap, NEW_GAME, QUIT};
use crate::app::screen::{Screen, Transition};
use crate::app::session::Session;
use crate::crown::Event;
use crate::record::CrownRecord;

#[derive(Clone, Debug)]
pub struct Replay {
    /// The table just before each turn's cards were cleared away, with that turn as its log.
    pub turns: Vec<CardTable>,
    pub shown: usize,
}

impl Replay {
    pub(super) fn new(record: &CrownRecord) -> Option<Self> {
        let (blank, mut turns, mut log) = (record.as_dealt()?, Vec::new(), Vec::new());
        log.extend_from_slice(&blank.log);
        record.replay(|game, events| {
            let end =
                events.iter().position(|event| event.turn_of().is_some() || *event == Event::Ended);
            let (own, next) = events.split_at(end.unwrap_or(events.len()));
            log.extend_from_slice(own);
            let log = end.map(|_| std::mem::replace(&mut log, next.to_vec())).unwrap_or_default();
            if let Some(user) = log.first().and_then(Event::turn_of) {
                turns.push(CardTable::on_show(CrownRecord { game, user, log, ..blank.clone() }));
            }
        })?;
        (!turns.is_empty()).then_some(Self { turns, shown: 0 })
    }
}

impl Screen for Replay {
    fn keymap(&self, _: &Session) -> Keymap {
        Keymap::with_arrows(&[NEW_GAME, BACK, HELP, QUIT])
    }

    fn handle(&mut self, command: Command, _: &mut Session) -> Transition {
        let last = self.turns.len() - 1;
        self.shown = match command {
            Command::Back => return Transition::Close,
            Command::Move(to) => {
                self.shown.saturating_add_signed(to.rows() + to.columns()).min(last)
            }
            Command::Scroll(scroll) => scroll.of_cursor(self.shown, last),
            _ => self.shown,
        };
        Transition::Stay
    }
}
