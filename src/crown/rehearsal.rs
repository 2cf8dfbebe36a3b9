//! One turn's chain, played by itself with any cards.

use super::table::Table;
use super::{
    Answer, Bot, Card, Chain, Deed, Event, Field, Flow, Illegal, Question, Seat, Setup, View,
};

pub(super) const PLAYER: Seat = Seat(0);

/// A turn at a two-player table, for trying out a chain. It runs on the full game's own rules.
#[derive(Clone, Debug)]
pub struct Rehearsal {
    pub(super) table: Table,
}

/// One card that was played, with its events and choices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlayedCard {
    pub card: Card,
    pub events: Vec<Event>,
    /// The player's answers to the card's questions.
    pub choices: Vec<Answer>,
    /// Whether a bot gave any of them.
    pub bot_chose: bool,
}

impl Rehearsal {
    /// The player has this field. The opponent has a starting deck, and the seed does the rest.
    pub fn new(field: Field, seed: u64) -> Self {
        let mut table = Table::new(Setup::default(), seed);
        let dealt = table.field_mut(PLAYER);
        *dealt = Field { shuffle_seed: dealt.shuffle_seed, ..field };
        Self { table }
    }

    /// Plays a card from the hand. A bot makes any choice that it asks for.
    ///
    /// # Errors
    ///
    /// If the chain has ended, or the card is not in the hand or cannot be played. Then nothing
    /// changes.
    pub fn play(&mut self, card: Card) -> Result<Flow, Illegal> {
        self.play_choosing(card, &[])?;
        Ok(self.chain().flow())
    }

    /// The chain so far.
    pub fn chain(&self) -> &Chain {
        self.table.chain()
    }

    /// The player's field.
    pub fn field(&self) -> &Field {
        self.table.field(PLAYER)
    }

    pub(crate) fn check(&self, card: Card) -> Result<(), Illegal> {
        self.table.check(Answer::Play(card))
    }

    /// Plays a card with these answers to its questions. If they run out, the choosing stops
    /// where the rules allow that; with none given at all, a bot chooses.
    ///
    /// An answer that the card has no use for is [`Illegal::NotOffered`].
    pub(crate) fn play_choosing(
        &mut self,
        card: Card,
        choices: &[Answer],
    ) -> Result<PlayedCard, Illegal> {
        let mut table = self.table.clone();
        let events = table.answer_with_events(Answer::Play(card))?;
        let mut played = PlayedCard { card, events, choices: Vec::new(), bot_chose: false };
        let mut given = choices.iter().copied();
        while let Some(question) = table.question().filter(|&question| question != Question::Turn) {
            let view = View::new(&table, table.addressee(question));
            let is_own = view.seat() == PLAYER;
            let mut fitting = given
                .by_ref()
                .skip_while(|&answer| !view.allows(answer) && played.has_done(answer));
            let answer = match is_own.then(|| fitting.next()).flatten() {
                Some(answer) => answer,
                None if is_own && !choices.is_empty() && view.allows(Answer::Done) => Answer::Done,
                None => {
                    played.bot_chose |= is_own;
                    Bot::Planner.choose(view, 0).ok_or(Illegal::GameOver)?
                }
            };
            played.events.extend(table.answer_with_events(answer)?);
            played.choices.extend(is_own.then_some(answer));
        }
        if !given.all(|answer| played.has_done(answer)) {
            return Err(Illegal::NotOffered);
        }
        self.table = table;
        Ok(played)
    }
}

impl PlayedCard {
    /// Whether the game gave this answer by itself, as it does when there is no other.
    fn has_done(&self, answer: Answer) -> bool {
        let is_about = |card, event: &Event| matches!(event, Event::Did(PLAYER, deed, done) if *done == card && *deed != Deed::Played);
        match answer {
            Answer::Pick(card) => {
                !self.choices.contains(&answer)
                    && self.events.iter().any(|event| is_about(card, event))
            }
            other => other == Answer::Done,
        }
    }
}
