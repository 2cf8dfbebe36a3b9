//! The numbers that make one plan differ from another. They are read from `assets/crown/plans`,
//! and `tests/lab` finds them. A number that a file leaves out is 0.

use std::sync::LazyLock;

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

use crate::crown::{Card, facts};

/// The weights that are not about one card. All are in the same unit of worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Weight {
    /// Taken off a card that ends its branch, for each such card owned that no fork makes room for.
    Crowding,
    /// Added to a card with two links, for each such branch-ending card.
    Relief,
    /// The share of its worth that an action or a territory has once a princess is backed.
    LateShare,
    /// How much of that share is lost with each point gathered.
    Fading,
    /// A point bought before backing, and more for each coin of income.
    EarlyPoint,
    EarlyPointPerIncome,
    /// A point bought after backing.
    Point,
    /// A point beyond those needed.
    SparePoint,
    /// Taken off every succession card for the room that it takes in the deck.
    Clog,
    /// A point set, and more once enough are owned.
    SetPoint,
    SetPointWhenEnough,
    /// Each card that setting takes out of the deck.
    SetCard,
    /// The base worth of backing. Each weight below is multiplied by the count that it names.
    Back,
    BackPerIncome,
    BackPerAction,
    BackPerTurn,
    BackPerVillageMoved,
    BackPerCoinMoved,
    BackPerRivalBacked,
    BackPerPointOwned,
    BackPerCardInDeck,
    BackPerRivalPoint,
    /// Added to a point bought, and to a point set, for each point of the leading rival.
    PointPerRivalPoint,
    SetPointPerRivalPoint,
    /// The same for each card left in the deck, which must be drawn before a purchase can be.
    PointPerCardInDeck,
    SetPointPerCardInDeck,
    /// Added to a point set for each card owned. In a large deck it would not soon come round again.
    SetPointPerCard,
    /// Setting, once the points in hand and in the deck would reach the goal.
    SetBeforeShuffle,
    /// Backing before the Farming Villages are played, so that none moves to the domain.
    BackEarly,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    pub general: [f32; Weight::COUNT],
    /// For a card: its worth, how much less for each copy owned, and how much more for each turn
    /// gone, and for each action owned.
    ///
    /// For a princess: her worth, and how much more for each coin of income, action owned, rival
    /// with a princess, Royal Maid on sale, and for the best action on sale of cost 5 or less.
    pub cards: [[f32; 6]; Card::KINDS.len()],
}

impl std::ops::Index<Weight> for Weights {
    type Output = f32;

    fn index(&self, weight: Weight) -> &f32 {
        &self.general[weight as usize]
    }
}

macro_rules! plan {
    ($name:literal) => {
        LazyLock::new(|| {
            Weights::read(include_str!(concat!("../../../assets/crown/plans/", $name, ".txt")))
        })
    };
}

pub static PLANNER: LazyLock<Weights> = plan!("planner");
pub static RUSH: LazyLock<Weights> = plan!("rush");
pub static ENGINE: LazyLock<Weights> = plan!("engine");
pub static ATTACK: LazyLock<Weights> = plan!("attack");

impl Weights {
    fn read(table: &'static str) -> Self {
        let mut weights = Self { general: [0.0; _], cards: [[0.0; _]; _] };
        for [name, numbers] in facts::rows(table) {
            let places = match name.parse::<Weight>() {
                Ok(weight) => std::slice::from_mut(&mut weights.general[weight as usize]),
                Err(_) => &mut weights.cards[facts::field::<Card>(name) as usize],
            };
            for (place, number) in places.iter_mut().zip(numbers.split_whitespace()) {
                *place = facts::field(number);
            }
        }
        weights
    }
}
