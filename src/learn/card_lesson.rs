//! The card game's lesson on thinning a deck, and on when to back a princess.

use crate::crown::Card::{
    Alchemist, ApprenticeMaid as Maid, City, Duke, FarmingVillage as Village, KlamKlam,
    LainAndShion, LargeCity, Lulunasaika, Senator,
};
use crate::crown::{Answer, Game, Holdings, Seat, Type};

/// Its name in the journal.
pub const NAME: &str = "crown-thinning";

/// Its words are in the locale files, under its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Step {
    TooDear,
    InTime,
    Thinning,
    Enough,
}

const NO_CARDS: Holdings = Holdings { hand: &[], deck: &[], discard: &[], domain: &[] };
const EARLY_RIVAL: Holdings = Holdings {
    hand: &[(Village, 3), (Maid, 1), (City, 1)],
    deck: &[(Village, 4), (Maid, 2), (City, 1)],
    ..NO_CARDS
};
const BACKED_RIVAL: Holdings = Holdings {
    hand: &[(Village, 2), (Maid, 1), (City, 2)],
    deck: &[(Village, 4), (Maid, 2), (City, 1), (LargeCity, 1)],
    discard: &[],
    domain: &[(Lulunasaika, 1), (City, 2), (Village, 1)],
};

impl Step {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The table at the moment of the choice, with the territories played.
    pub fn game(self) -> Game {
        let mut game = match self {
            Self::TooDear => {
                let hand = &[(City, 3), (Maid, 2)];
                let deck = &[(Village, 7), (Maid, 1)];
                Game::staged(5, [Holdings { hand, deck, ..NO_CARDS }, EARLY_RIVAL])
            }
            Self::InTime => {
                let hand = &[(Village, 4), (City, 1)];
                let deck = &[(Village, 3), (Maid, 3), (City, 1)];
                Game::staged(3, [Holdings { hand, deck, ..NO_CARDS }, EARLY_RIVAL])
            }
            Self::Thinning => {
                let hand = &[(Maid, 3), (Village, 2)];
                let deck = &[(Village, 3), (City, 3), (LargeCity, 2)];
                let domain = &[(KlamKlam, 1), (LargeCity, 1), (Village, 2)];
                Game::staged(8, [Holdings { hand, deck, discard: &[], domain }, BACKED_RIVAL])
            }
            Self::Enough => {
                let hand = &[(Maid, 2), (Village, 2), (City, 1)];
                let deck = &[(Duke, 1), (Village, 2), (City, 2)];
                let domain = &[(KlamKlam, 1), (City, 3), (Duke, 2), (Senator, 1)];
                let rival = Holdings { discard: &[(Duke, 3)], ..BACKED_RIVAL };
                Game::staged(13, [Holdings { hand, deck, discard: &[], domain }, rival])
            }
        };
        for card in game.view(Seat::default()).hand().to_vec() {
            if card.is(Type::Territory) {
                game.answer(Answer::Play(card)).expect("a territory passes its link on");
            }
        }
        game
    }

    pub fn is_right(self, answer: Answer) -> bool {
        match self {
            Self::TooDear => matches!(answer, Answer::Buy(LargeCity | City | Alchemist)),
            Self::InTime => matches!(answer, Answer::Back(KlamKlam | LainAndShion)),
            Self::Thinning => answer == Answer::Set(Maid),
            Self::Enough => matches!(answer, Answer::Buy(_) | Answer::Done),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::crown::bots::search;

    #[test]
    fn the_strongest_bot_agrees_with_every_step() {
        for &step in Step::ALL {
            let advice = search::advise(step.game().view(Seat::default()), 1);
            assert!(step.is_right(advice.answer), "{step:?}: {advice:?}");
        }
    }
}
