//! A card game as it is remembered.

mod company;
mod summary;

use std::cmp::Reverse;

pub use company::{Company, Occupant};
pub use summary::{CrownResult, CrownResults, CrownStatistics, CrownSummary};

use super::GameId;
use crate::crown::{Answer, Bot, Event, Game, Illegal, Question, Seat, View};
use crate::settings::CrownLevel;

/// A longer game can no longer be replayed.
const MOST_ANSWERS: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrownRecord {
    /// These two are as in [`super::Record`].
    pub id: GameId,
    pub origin: GameId,
    pub game: Game,
    /// Whose view is shown: of several people, the one who last had the keyboard.
    pub user: Seat,
    pub company: Company,
    pub level: CrownLevel,
    /// The bots' seed.
    pub seed: u64,
    pub helped: bool,
    /// Without a history, it may lack its oldest events.
    pub log: Vec<Event>,
    /// Every seat's points at the end of each round.
    pub points: Vec<Vec<i32>>,
    /// In the guided game, the number of steps done.
    pub lesson: Option<usize>,
    pub history: Option<History>,
}

/// Enough to play a game again from its deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    pub deal: u64,
    /// Each is a place in the list of legal answers.
    pub answers: Vec<u8>,
}

impl CrownRecord {
    pub fn new(id: GameId, game: Game, company: Company, level: CrownLevel, seed: u64) -> Self {
        let is_seated = game.question() == Some(Question::Turn);
        Self {
            id,
            origin: id,
            game,
            user: company.seat.unwrap_or_default(),
            company,
            level,
            seed,
            helped: false,
            log: Vec::from_iter(is_seated.then_some(Event::TurnBegan(Seat::default()))),
            points: Vec::new(),
            lesson: None,
            history: None,
        }
    }

    /// The game as the user may see it. Nothing that draws or prints looks at it any other way.
    pub fn view(&self) -> View<'_> {
        self.game.view(self.user)
    }

    /// 0 for the first person, and from there on round the table as it was dealt.
    pub fn number_of(&self, seat: Seat) -> usize {
        let (players, first) = (self.game.seats().count(), self.company.seat.unwrap_or_default());
        (self.view().chair(seat).index() + players - first.index()) % players
    }

    pub fn occupant(&self, seat: Seat) -> Occupant {
        self.company.occupant(self.number_of(seat))
    }

    /// Who answers for a seat, unless a person does.
    pub fn bot(&self, seat: Seat) -> Option<Bot> {
        let Occupant::Bot(_, style) = self.occupant(seat) else { return None };
        Some(style.unwrap_or(match self.level {
            CrownLevel::Easy => Bot::Money,
            CrownLevel::Medium => Bot::Planner,
            CrownLevel::Hard => Bot::Search,
        }))
    }

    pub fn points_now(&self) -> Vec<i32> {
        self.game.seats().map(|seat| self.view().points(seat)).collect()
    }

    pub fn round(&self) -> u32 {
        self.view().round()
    }

    /// The seats from first place to last.
    pub fn ranking(&self) -> Vec<Seat> {
        let (view, winner) = (self.view(), self.game.ending().and_then(|ending| ending.winner));
        let mut seats = Vec::from_iter(view.seats());
        seats.sort_by_key(|&seat| {
            Reverse((Some(seat) == winner, !view.is_out(seat), view.points(seat)))
        });
        seats
    }

    /// Gives an answer, and returns the events that it has added to the log.
    pub fn answer(&mut self, answer: Answer) -> Result<Vec<Event>, Illegal> {
        let place = self.game.answers().iter().position(|&legal| legal == answer);
        let (chair, events) = (self.view().chair(self.user), self.game.answer(answer)?);
        // Chosen opening hands reseat the players.
        self.user =
            self.game.seats().find(|&seat| self.view().chair(seat) == chair).unwrap_or(self.user);
        self.history = self.history.take().and_then(|mut history| {
            history.answers.push(place?.try_into().ok()?);
            (history.answers.len() <= MOST_ANSWERS).then_some(history)
        });
        if self.round() as usize > self.points.len() + 1 || events.contains(&Event::Ended) {
            self.points.push(self.points_now());
        }
        self.log.extend_from_slice(&events);
        Ok(events)
    }

    /// The same game before anyone has done anything.
    pub fn as_dealt(&self) -> Option<Self> {
        let deal = self.history.as_ref()?.deal;
        let game = Game::new(self.game.setup(), deal);
        let history = Some(History { deal, answers: Vec::new() });
        Some(Self { history, ..Self::new(self.id, game, self.company, self.level, self.seed) })
    }

    /// Plays the history again, and shows `each` the game before every answer, with its events.
    /// `None` unless that leads to this game, as it may not once a card has been corrected.
    pub fn replay(&self, mut each: impl FnMut(Game, &[Event])) -> Option<Self> {
        let mut replayed = self.as_dealt()?;
        for &place in &self.history.as_ref()?.answers {
            let before = replayed.game.clone();
            let events = replayed.answer(*before.answers().get(usize::from(place))?).ok()?;
            each(before, &events);
        }
        (replayed.game == self.game).then_some(replayed)
    }

    /// The log, a turn at a time.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &[Event]> {
        self.log.chunk_by(|_, next| next.turn_of().is_none())
    }

    /// Whether a person has done anything, so that there is something to lose.
    pub fn is_begun(&self) -> bool {
        let is_persons =
            |event: &Event| matches!(*event, Event::Did(seat, ..) if self.bot(seat).is_none());
        self.round() > 1 || self.log.iter().any(is_persons)
    }

    /// The guided game's deal is stacked, and several people have no one result.
    pub fn counts(&self) -> bool {
        self.lesson.is_none() && self.company.people == 1
    }

    pub fn summary(&self) -> Option<CrownSummary> {
        let ending = self.game.ending()?;
        let (points, view) = (self.points_now(), self.view());
        let leads = !view.is_out(self.user)
            && view.rivals().all(|rival| view.points(rival) <= view.points(self.user));
        let result = match ending.winner {
            Some(winner) if winner == self.user => CrownResult::Won,
            None if leads => CrownResult::Drawn,
            _ => CrownResult::Lost,
        };
        let Self { id, origin, level, user, helped, .. } = *self;
        Some(CrownSummary {
            id,
            origin,
            level,
            set: view.set(),
            user,
            result,
            by: ending.by,
            rounds: self.round(),
            points,
            helped,
        })
    }
}
