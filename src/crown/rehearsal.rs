//! One turn's chain, played by itself with any cards.

use std::slice;

use super::table::Table;
use super::{
    Answer, Bot, Card, Chain, Deed, Event, Field, Flow, Illegal, Question, Seat, Setup, View,
};

/// The seat whose turn is rehearsed.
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
    /// Whether a bot gave any of those answers.
    pub bot_chose: bool,
}

impl Rehearsal {
    /// Starts a turn in which the player has this field. The opponent has a starting deck, and
    /// the seed does the rest.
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

    /// Checks that the card could be played next.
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
        // The card is played on a copy, so that an error changes nothing.
        let mut table = self.table.clone();
        let events = table.answer_with_events(Answer::Play(card))?;
        let mut played = PlayedCard::new(card, events);
        let mut unused = choices.iter();
        while let Some(question) = table.question()
            && question != Question::Turn
        {
            let view = View::new(&table, table.addressee(question));
            if view.seat() != PLAYER {
                let answer = bot_answer(view)?;
                played.events.extend(table.answer_with_events(answer)?);
                continue;
            }
            let answer = if let Some(given) = played.next_choice(view, &mut unused) {
                given
            } else if !choices.is_empty() && view.allows(Answer::Done) {
                Answer::Done
            } else {
                played.bot_chose = true;
                bot_answer(view)?
            };
            played.events.extend(table.answer_with_events(answer)?);
            played.choices.push(answer);
        }
        if !unused.all(|&answer| played.was_forced(answer)) {
            return Err(Illegal::NotOffered);
        }
        self.table = table;
        Ok(played)
    }
}

fn bot_answer(view: View) -> Result<Answer, Illegal> {
    Bot::Planner.choose(view, 0).ok_or(Illegal::GameOver)
}

impl PlayedCard {
    /// A card that has just been played, with the events of playing it.
    pub(super) fn new(card: Card, events: Vec<Event>) -> Self {
        Self { card, events, choices: Vec::new(), bot_chose: false }
    }

    /// Takes the next of the unused choices, passing over any that the game has made by itself.
    fn next_choice(&self, view: View, unused: &mut slice::Iter<Answer>) -> Option<Answer> {
        unused.find(|&&answer| view.allows(answer) || !self.was_forced(answer)).copied()
    }

    /// Whether the game gave this answer by itself, as it does when there is no other.
    fn was_forced(&self, answer: Answer) -> bool {
        match answer {
            Answer::Pick(card) => !self.choices.contains(&answer) && self.has_affected(card),
            other => other == Answer::Done,
        }
    }

    /// Whether the effect has done anything with such a card of the player's.
    fn has_affected(&self, card: Card) -> bool {
        self.events.iter().any(|event| match *event {
            Event::Did(PLAYER, deed, affected) => affected == card && deed != Deed::Played,
            _ => false,
        })
    }
}
