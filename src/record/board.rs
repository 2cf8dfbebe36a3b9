//! A game on a board, unfinished and finished.

use super::{
    Accuracy, Clock, EarlyEnd, GameId, Link, Score, Series, SharedGame, Sides, Swap2, SwapChoice,
    TimeControl, Who,
};
use crate::boards::advisor::Reviewer;
use crate::boards::{Game, Outcome, Player, Rules, Skill, Spot, Value};

/// A game on any board, with all that is remembered of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// It names the game's file. It is new each time that the game is continued, so that two windows
    /// never share one, except on the network, where only one window can play.
    pub id: GameId,
    /// The id that it began with. Results with the same origin count as one game.
    pub origin: GameId,
    pub sides: Sides,
    /// Whether the machine's level was picked by `auto`.
    pub is_at_auto: bool,
    pub seed: u64,
    pub game: Game,
    /// Whether the coach or undo was used.
    pub helped: bool,
    pub swap2: Option<Swap2>,
    pub clock: Option<Clock>,
    pub ending: Option<EarlyEnd>,
    /// The way back to the friend. Only a stored game that can be continued has one.
    pub link: Option<Box<Link>>,
    /// The same for the score of two people at one keyboard.
    pub series: Option<Series>,
}

/// A finished game with its summary, so that statistics need no search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardSummary {
    pub record: Record,
    pub outcome: Outcome,
    /// A mistake here is a move that threw away a win or a draw.
    pub accuracy: Accuracy,
}

impl Record {
    pub fn new(id: GameId, rules: Rules, sides: Sides, seed: u64) -> Self {
        Self {
            id,
            origin: id,
            sides,
            is_at_auto: false,
            seed,
            game: Game::new(rules),
            helped: false,
            swap2: None,
            clock: None,
            ending: None,
            link: None,
            series: None,
        }
    }

    /// A record that is only shown, and never stored.
    pub fn unsaved(game: Game, sides: Sides) -> Self {
        let rules = game.rules();
        Self { game, ..Self::new(GameId(0), rules, sides, 0) }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(EarlyEnd::outcome).or(self.game.position().outcome())
    }

    /// A score with this game's result added, if it has one.
    pub fn counted_into(&self, score: Score) -> Score {
        self.outcome().map_or(score, |outcome| score.after(self.sides, outcome))
    }

    /// Whether a stored game is one to go on with. After its result there may still be a friend to
    /// tell, or a match to finish.
    pub fn can_be_continued(&self) -> bool {
        self.outcome().is_none() || self.link.is_some() || self.series.is_some()
    }

    /// Whether a person has moved.
    pub fn is_begun(&self) -> bool {
        self.sides.have_begun(&self.game)
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        self.clock.as_ref().map(|clock| clock.control)
    }

    /// The side that is to move or to choose, or would be if the game went on.
    pub fn actor(&self) -> Player {
        match self.swap2 {
            Some(_) => Swap2::actor_in(self.swap2, self.game.moves().len()),
            None => self.game.position().mover(),
        }
    }

    /// Whether the colours are still to be settled by Swap2.
    pub fn is_in_opening(&self) -> bool {
        matches!(self.swap2, Some(Swap2::Offer | Swap2::CounterOffer))
    }

    /// What there is to choose from now in Swap2, which is mostly nothing.
    pub fn swap_choices(&self) -> &'static [SwapChoice] {
        self.swap2.map_or(&[], |swap2| swap2.choices(self.game.moves().len()))
    }

    /// What to call a side on the full screen.
    pub fn who(&self, player: Player) -> Who {
        match self.sides.who_on(self.game.rules(), player) {
            Who::Stones(player) if self.is_in_opening() => Who::Seat(player),
            who => who,
        }
    }

    /// The part of the record that two friends must agree on.
    pub fn shared(&self) -> SharedGame {
        SharedGame { game: self.game.clone(), swap2: self.swap2, ending: self.ending }
    }

    /// Takes over what two friends have agreed on.
    pub fn adopt(&mut self, shared: SharedGame) {
        if shared.seat_of(Player::X) != self.shared().seat_of(Player::X) {
            self.swap_colours();
        }
        let is_taken_back = shared.game.moves().len() < self.game.moves().len();
        self.game = shared.game;
        self.swap2 = shared.swap2;
        self.ending = shared.ending;
        if !is_taken_back {
            self.begin_turn();
        } else if self.ending.is_none() {
            self.restore_clocks();
        }
    }

    /// Makes a choice in Swap2, for the side that is to choose.
    pub fn choose(&mut self, choice: SwapChoice) {
        let SwapChoice::Colour(colour) = choice else {
            self.swap2 = Some(Swap2::CounterOffer);
            return;
        };
        let is_swapped = colour != self.actor();
        if is_swapped {
            self.swap_colours();
        }
        self.swap2 = Some(Swap2::Settled { stones: self.game.moves().len(), is_swapped });
    }

    fn swap_colours(&mut self) {
        self.sides = self.sides.swapped();
        if let Some(clock) = &mut self.clock {
            clock.swap_colours();
        }
    }

    /// Notes the clocks of a turn that has just begun, for an undo to come back to.
    pub fn begin_turn(&mut self) {
        if let Some(clock) = &mut self.clock {
            clock.begin_turn(self.game.moves().len());
        }
    }

    /// Sets the clocks to what they were when the present turn first began.
    pub fn restore_clocks(&mut self) {
        if let Some(clock) = &mut self.clock {
            clock.go_to_turn(self.game.moves().len());
        }
    }

    /// Goes back to the first `ply` moves and their clocks, and returns the moves taken back. The
    /// colours stay as they are, and a clock that has run out is put away.
    pub fn rewind(&mut self, ply: usize) -> Vec<Spot> {
        let chosen_after = match self.swap2 {
            Some(Swap2::Settled { stones, .. }) => stones,
            Some(Swap2::CounterOffer) => Swap2::Offer.stones(),
            Some(Swap2::Offer) | None => 0,
        };
        if ply < chosen_after {
            self.swap2 = None;
        }
        if let Some(EarlyEnd::OutOfTime(_)) = self.ending {
            self.clock = None;
        }
        self.ending = None;
        let taken_back = self.game.rewind(ply);
        if !taken_back.is_empty() {
            self.restore_clocks();
        }
        taken_back
    }

    /// The record with its result, if the game is over.
    pub fn summary(&self) -> Option<BoardSummary> {
        let outcome = self.outcome()?;
        let mut record = Self { link: None, series: None, ..self.clone() };
        if let Some(clock) = &mut record.clock {
            clock.at_turns.clear();
        }
        Some(BoardSummary { record, outcome, accuracy: self.accuracy() })
    }

    /// A coach for this game. The stones of Swap2 are placed to be even, and so are not judged.
    pub fn reviewer(&self) -> Reviewer {
        Reviewer::new(&self.game.position_at(0), self.game.moves())
            .with_result(self.outcome())
            .after_opening(self.swap2.map_or(0, Swap2::stones))
    }

    /// The moves made at this keyboard and the mistakes among them. Only a solved game is judged.
    fn accuracy(&self) -> Accuracy {
        let mut accuracy = Accuracy::default();
        if !self.game.rules().is_solved() {
            return accuracy;
        }
        for (ply, verdict) in self.reviewer().finish().verdicts.iter().enumerate() {
            if self.sides.is_at_keyboard(self.game.mover_at(ply)) {
                accuracy.moves += 1;
                accuracy.mistakes += u32::from(verdict.threw_away().is_some());
            }
        }
        accuracy
    }
}

impl BoardSummary {
    /// The machine's level and the user's result, if it was a game against the machine without help.
    pub fn fair_result(&self) -> Option<(Skill, Value)> {
        let sides = self.record.sides;
        if self.record.helped {
            return None;
        }
        Some((sides.level()?, self.outcome.value_for(sides.user()?)))
    }

    pub fn winner(&self) -> Option<Who> {
        self.record.sides.winner(self.outcome)
    }
}
