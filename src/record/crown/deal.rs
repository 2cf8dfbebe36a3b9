//! Dealing a card game, and playing one again from its deal.

use super::{Company, CrownRecord, CrownSummary};
use crate::crown::review::{Decision, Mistake};
use crate::crown::{Answer, Event, Game, Seat, Setup};
use crate::record::GameId;
use crate::rng::{self, Rng};
use crate::settings::CrownLevel;

/// The bots' seed is this branch of the deal's.
const BOTS_BRANCH: u64 = u64::MAX;
/// A run's first deal is this branch of `--seed`, since the board takes the one before.
const FIRST_DEAL: u64 = 1;

/// Enough to play a game again from its deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// The seed that the game was dealt with.
    pub deal: u64,
    /// Each answer given, as its place in the list of legal answers.
    pub answers: Vec<u8>,
}

/// What a finished game's summary needs to give the whole game back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub setup: Setup,
    pub company: Company,
    pub history: History,
}

impl History {
    /// The deal that `--seed` gives.
    pub fn deal_of(seed: u64) -> u64 {
        rng::branch(seed, FIRST_DEAL)
    }
}

impl CrownRecord {
    pub fn dealt(
        id: GameId,
        deal: u64,
        setup: Setup,
        mut company: Company,
        level: CrownLevel,
    ) -> Self {
        let game = Game::new(setup, deal);
        // The first seat has an edge, so unless the user's seat is chosen it is drawn by lot.
        if company.seat.is_none() {
            let seats: Vec<Seat> = game.seats().collect();
            company.seat = Rng::new(!deal).pick(&seats);
        }
        let history = Some(History { deal, answers: Vec::new() });
        Self { history, ..Self::new(id, game, company, level, rng::branch(deal, BOTS_BRANCH)) }
    }

    /// The number that `--seed` takes to deal these cards.
    pub fn seed_of_deal(&self) -> Option<u64> {
        Some(rng::trunk(self.history.as_ref()?.deal, FIRST_DEAL))
    }

    pub(super) fn deal(&self) -> Option<Deal> {
        Some(Deal {
            setup: self.game.setup(),
            company: self.company,
            history: self.history.clone()?,
        })
    }

    /// The same game before anyone has done anything.
    pub fn as_dealt(&self) -> Option<Self> {
        let deal = self.history.as_ref()?.deal;
        let dealt = Self::dealt(self.id, deal, self.game.setup(), self.company, self.level);
        Some(Self { origin: self.origin, seed: self.seed, ..dealt })
    }

    /// The same game after so many of its answers.
    pub fn rewound(&self, answers: usize) -> Option<Self> {
        self.as_dealt()?.after(self.history.as_ref()?.answers.get(..answers)?)
    }

    /// The game as the user saw it before a mistake.
    pub fn before(&self, mistake: &Mistake) -> Option<Self> {
        Some(Self { user: self.user, ..self.rewound(mistake.answers_before)? })
    }

    fn after(mut self, places: &[u8]) -> Option<Self> {
        for &place in places {
            self.answer(self.answer_at(place)?).ok()?;
        }
        Some(self)
    }

    fn answer_at(&self, place: u8) -> Option<Answer> {
        self.game.answers().get(usize::from(place)).copied()
    }

    /// Plays the history again, and shows `each` the game before every answer, with that answer and
    /// its events.
    ///
    /// Returns `None` unless that leads to this game, as it may not once a card has been corrected.
    pub fn replay(&self, mut each: impl FnMut(Game, Answer, &[Event])) -> Option<Self> {
        let mut replayed = self.as_dealt()?;
        for &place in &self.history.as_ref()?.answers {
            let before = replayed.game.clone();
            let answer = replayed.answer_at(place)?;
            let events = replayed.answer(answer).ok()?;
            each(before, answer, &events);
        }
        if replayed.game == self.game { Some(replayed) } else { None }
    }

    /// Every answer that the user has given.
    pub fn decisions(&self) -> Option<Vec<Decision>> {
        let mut decisions = Vec::new();
        let mut answers_before = 0;
        let mut turn = 0;
        self.replay(|game, answer, events| {
            if game.asking() == Some(self.user) {
                decisions.push(Decision { answers_before, turn, game, answer });
            }
            answers_before += 1;
            turn += events.iter().filter_map(Event::turn_of).count();
        })?;
        Some(decisions)
    }
}

impl CrownSummary {
    /// The whole game, if its deal has been kept and its answers still lead to this result.
    pub fn record(&self) -> Option<CrownRecord> {
        let Deal { setup, company, history } = self.deal.as_deref()?;
        let dealt = CrownRecord::dealt(self.id, history.deal, *setup, *company, self.level);
        let record = dealt.after(&history.answers)?;
        let is_same = record.game.ending().is_some() && record.points_now() == self.points;
        is_same.then_some(CrownRecord { origin: self.origin, helped: self.helped, ..record })
    }
}
