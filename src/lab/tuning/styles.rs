//! What each style of the card game's bots should be like, and how well some games bear that out.

use super::duel::Results;
use crate::crown::bots::weights::{PLANNER, Weight, Weights};
use crate::crown::{Card, CardSet, Type};

/// What a lack of character costs, where winning every game is worth 1.
const PENALTY: f32 = 1.5;
/// What a style starts by adding to the worth of each card of its kind.
const TASTE: f32 = 4.0;
/// What a style starts with for backing a princess before the Farming Villages are played.
const FIRST_BACK_EARLY: f32 = 0.1;
/// Turns are counted in tens, so that they weigh about as much as a share of the purchases.
const TURNS_PER_UNIT: f32 = 10.0;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Style {
    Rush,
    Engine,
    Attack,
}

/// How much of its character a style shows, and how much it should.
pub struct Character {
    pub shown: f32,
    pub wanted: f32,
}

impl Style {
    /// The princesses that it must back often.
    fn princesses(self) -> &'static [Card] {
        match self {
            Self::Rush => &[Card::Lulunasaika, Card::Laolily],
            Self::Engine => &[Card::Bergamotte, Card::Laolily],
            Self::Attack => &[Card::Flammaria, Card::LainAndShion, Card::KlamKlam],
        }
    }

    /// The share of games in which it must back each of those.
    fn share_per_princess(self) -> f32 {
        match self {
            Self::Rush => 0.23,
            Self::Engine | Self::Attack => 0.14,
        }
    }

    fn liked_cards(self) -> CardSet {
        match self {
            Self::Rush => CardSet::EMPTY,
            Self::Engine => Type::Action.cards(),
            Self::Attack => Type::Attack.cards(),
        }
    }

    pub fn character(self, results: &Results) -> Character {
        let purchases = results.habits.buys().max(1) as f32;
        let share_of = |kind| results.habits.of_type(kind) as f32 / purchases;
        match self {
            Self::Rush => {
                // The fewer turns it takes to back a princess, the more it shows.
                let delay = results.per_game(results.early_turns) / TURNS_PER_UNIT;
                Character { shown: -delay, wanted: -0.55 }
            }
            Self::Engine => Character { shown: share_of(Type::Action), wanted: 0.42 },
            Self::Attack => Character { shown: share_of(Type::Attack), wanted: 0.18 },
        }
    }

    /// The share of games won, less whatever it lacks in backings and in character.
    pub fn fitness(self, results: &Results) -> f32 {
        let mut lack_of_backings = 0.0;
        for &princess in self.princesses() {
            let share = results.per_game(results.taken(princess));
            lack_of_backings += (self.share_per_princess() - share).max(0.0);
        }
        let character = self.character(results);
        let lack_of_character = (character.wanted - character.shown).max(0.0);
        results.per_game(results.wins) - PENALTY * lack_of_backings - PENALTY * lack_of_character
    }

    /// The planner's weights, with a taste for this style's cards, and with its princesses as likely
    /// as any.
    pub fn first_weights(self) -> Weights {
        let mut weights = PLANNER.clone();
        weights.general[Weight::BackEarly as usize] = FIRST_BACK_EARLY;
        for card in self.liked_cards().iter() {
            let [worth, ..] = &mut weights.cards[card as usize];
            *worth += TASTE;
        }
        for &princess in self.princesses() {
            weights.cards[princess as usize] = PLANNER.cards[Card::Laolily as usize];
        }
        weights
    }
}
