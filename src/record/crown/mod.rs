//! A card game as it is remembered.

mod company;
mod deal;
mod log;
mod summary;

use std::cmp::Reverse;

pub use company::{Company, Occupant};
pub use deal::{Deal, History};
pub use log::{Act as LoggedAct, Turn as LoggedTurn};
pub use summary::{CrownResult, CrownResults, CrownStatistics, CrownSummary};

use super::GameId;
use crate::crown::{Answer, Bot, Ending, Event, Game, Illegal, Question, Seat, View};
use crate::settings::CrownLevel;

/// The most answers in a history. A longer game loses its history, and cannot be replayed.
const MOST_ANSWERS: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrownRecord {
    /// The game's id, which means the same as in [`super::Record`].
    pub id: GameId,
    /// The game's origin, which means the same as in [`super::Record`].
    pub origin: GameId,
    pub game: Game,
    /// Whose view is shown: of several people, the one who last had the keyboard.
    pub user: Seat,
    pub company: Company,
    pub level: CrownLevel,
    /// The bots' seed.
    pub seed: u64,
    pub helped: bool,
    /// What has happened. Without a history, the log may lack its oldest events.
    pub log: Vec<Event>,
    /// Every seat's points at the end of each round.
    pub points: Vec<Vec<i32>>,
    /// In the guided game, the number of steps done.
    pub lesson: Option<usize>,
    pub history: Option<History>,
}

impl CrownRecord {
    pub fn new(id: GameId, game: Game, company: Company, level: CrownLevel, seed: u64) -> Self {
        // With chosen opening hands, the first turn begins only once the players are seated.
        let is_seated = game.question() == Some(Question::Turn);
        let log = if is_seated { vec![Event::TurnBegan(Seat::default())] } else { Vec::new() };
        Self {
            id,
            origin: id,
            game,
            user: company.seat.unwrap_or_default(),
            company,
            level,
            seed,
            helped: false,
            log,
            points: Vec::new(),
            lesson: None,
            history: None,
        }
    }

    /// The game as the user may see it. Nothing that draws or prints looks at it any other way.
    pub fn view(&self) -> View<'_> {
        self.game.view(self.user)
    }

    /// How many places after the first person a seat's player sat when the cards were dealt.
    pub fn number_of(&self, seat: Seat) -> usize {
        let players = self.game.seats().count();
        let first_chair = self.company.seat.unwrap_or_default();
        let chair = self.view().chair(seat);
        (chair.index() + players - first_chair.index()) % players
    }

    pub fn occupant(&self, seat: Seat) -> Occupant {
        self.company.occupant(self.number_of(seat))
    }

    /// Who answers for a seat, unless a person does.
    pub fn bot(&self, seat: Seat) -> Option<Bot> {
        let Occupant::Bot(_, styled_bot) = self.occupant(seat) else { return None };
        let bot_of_level = match self.level {
            CrownLevel::Easy => Bot::Money,
            CrownLevel::Medium => Bot::Planner,
            CrownLevel::Hard => Bot::Search,
        };
        Some(styled_bot.unwrap_or(bot_of_level))
    }

    pub fn points_now(&self) -> Vec<i32> {
        self.game.seats().map(|seat| self.view().points(seat)).collect()
    }

    pub fn round(&self) -> u32 {
        self.view().round()
    }

    /// The seats from first place to last: the winner, then those who were not out in overtime,
    /// and otherwise by points.
    pub fn ranking(&self) -> Vec<Seat> {
        let view = self.view();
        let winner = self.game.ending().and_then(|ending| ending.winner);
        let mut seats: Vec<Seat> = view.seats().collect();
        seats.sort_by_key(|&seat| {
            let has_won = Some(seat) == winner;
            let is_in = !view.is_out(seat);
            Reverse((has_won, is_in, view.points(seat)))
        });
        seats
    }

    /// Gives an answer, and returns the events that it has added to the log.
    pub fn answer(&mut self, answer: Answer) -> Result<Vec<Event>, Illegal> {
        let place = self.game.answers().iter().position(|&legal| legal == answer);
        let users_chair = self.view().chair(self.user);
        let events = self.game.answer(answer)?;
        // Chosen opening hands reseat the players.
        if let Some(seat) = self.game.seat_from_chair(users_chair) {
            self.user = seat;
        }
        self.extend_history(place);
        let is_new_round = self.round() as usize > self.points.len() + 1;
        if is_new_round || events.contains(&Event::Ended) {
            self.points.push(self.points_now());
        }
        self.log.extend_from_slice(&events);
        Ok(events)
    }

    /// Notes an answer's place among the legal ones, or gives up a history that cannot hold it.
    fn extend_history(&mut self, place: Option<usize>) {
        let Some(history) = &mut self.history else { return };
        if let Some(place) = place
            && let Ok(place) = u8::try_from(place)
            && history.answers.len() < MOST_ANSWERS
        {
            history.answers.push(place);
        } else {
            self.history = None;
        }
    }

    /// The log, a turn at a time.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &[Event]> {
        self.log.chunk_by(|_, next| next.turn_of().is_none())
    }

    /// Whether a person has done anything, so that there is something to lose.
    pub fn is_begun(&self) -> bool {
        self.round() > 1 || self.log.iter().any(|event| self.is_deed_of_person(event))
    }

    fn is_deed_of_person(&self, event: &Event) -> bool {
        matches!(*event, Event::Did(seat, ..) if self.bot(seat).is_none())
    }

    /// Whether the game counts in the statistics. The guided game's deal is stacked, and several
    /// people have no one result.
    pub fn counts_in_statistics(&self) -> bool {
        self.lesson.is_none() && self.company.people == 1
    }

    /// The summary of the game, once it is over.
    pub fn summary(&self) -> Option<CrownSummary> {
        let ending = self.game.ending()?;
        Some(CrownSummary {
            id: self.id,
            origin: self.origin,
            level: self.level,
            set: self.view().set(),
            user: self.user,
            result: self.result(ending),
            by: ending.by,
            rounds: self.round(),
            points: self.points_now(),
            helped: self.helped,
            deal: self.deal().map(Box::new),
        })
    }

    /// What a finished game is worth to the user: 1 for a win, and 0 for a loss.
    pub fn users_share(&self) -> f32 {
        match self.game.ending().map(|ending| self.result(ending)) {
            Some(CrownResult::Won) => 1.0,
            Some(CrownResult::Drawn) | None => 0.5,
            Some(CrownResult::Lost) => 0.0,
        }
    }

    /// The user's result. A game without a winner is drawn only for those who share the lead.
    fn result(&self, ending: Ending) -> CrownResult {
        match ending.winner {
            Some(winner) if winner == self.user => CrownResult::Won,
            None if self.user_shares_lead() => CrownResult::Drawn,
            _ => CrownResult::Lost,
        }
    }

    fn user_shares_lead(&self) -> bool {
        let view = self.view();
        let points = view.points(self.user);
        !view.is_out(self.user) && view.rivals().all(|rival| view.points(rival) <= points)
    }
}
