//! The planner's numbers, read from `assets/crown/planner.txt`. `tuning.rs` found them.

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
}

#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    pub general: [f32; Weight::COUNT],
    /// For each card, the worth of a first copy, and how much less each further one is worth.
    /// For a princess, the second number is her worth for each coin of income.
    pub cards: [[f32; 2]; Card::KINDS.len()],
}

impl std::ops::Index<Weight> for Weights {
    type Output = f32;

    fn index(&self, weight: Weight) -> &f32 {
        &self.general[weight as usize]
    }
}

pub static TUNED: LazyLock<Weights> = LazyLock::new(|| {
    let mut weights = Weights { general: [0.0; _], cards: [[0.0; 2]; _] };
    for [name, first, second] in facts::rows(include_str!("../../../assets/crown/planner.txt")) {
        match name.parse::<Weight>() {
            Ok(weight) => weights.general[weight as usize] = facts::field(first),
            Err(_) => {
                weights.cards[facts::field::<Card>(name) as usize] =
                    [first, second].map(facts::field)
            }
        }
    }
    weights
});
