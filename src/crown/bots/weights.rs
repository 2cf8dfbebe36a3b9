//! The numbers that make one plan differ from another. They are read from `assets/crown/plans`,
//! and the `lab` module finds them. A number that a file leaves out is 0.

use std::sync::LazyLock;

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

use crate::crown::{Card, facts};

/// The weights that are not about one card. All are in the same unit of worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Weight {
    /// What a card that ends its branch loses, for each such card owned that no fork makes room
    /// for.
    Crowding,
    /// What a card with two links gains, for each branch-ending card that no fork makes room for.
    Relief,
    /// The share of its worth that an action or a territory has once a princess is backed.
    LateShare,
    /// How much of that share is lost with each point gathered.
    Fading,
    /// The worth of a point that is bought before backing.
    EarlyPoint,
    /// What such an early point gains for each coin of income.
    EarlyPointPerIncome,
    /// The worth of a point that is bought after backing.
    Point,
    /// The worth of a point beyond those that are needed.
    SparePoint,
    /// What every succession card loses for the room that it takes in the deck.
    Clog,
    /// The worth of setting a point.
    SetPoint,
    /// What setting a point gains once enough points are owned.
    SetPointWhenEnough,
    /// The worth of each card that setting takes out of the deck.
    SetCard,
    /// The base worth of backing. Each `BackPer` weight is multiplied by the count that it names,
    /// and added to this.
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
    /// What buying a point gains for each point of the leading rival.
    PointPerRivalPoint,
    /// What setting a point gains for each point of the leading rival.
    SetPointPerRivalPoint,
    /// What buying a point gains for each card left in the deck, which must be drawn before a
    /// purchase can be.
    PointPerCardInDeck,
    /// What setting a point gains for each card left in the deck.
    SetPointPerCardInDeck,
    /// What setting a point gains for each card owned. In a large deck the point would not soon
    /// come round again.
    SetPointPerCard,
    /// What setting gains once the points in hand and in the deck would reach the goal.
    SetBeforeShuffle,
    /// What backing gains before the Farming Villages are played, when none moves to the domain.
    BackEarly,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// The weights that are not about one card, indexed by [`Weight`].
    pub general: [f32; Weight::COUNT],
    /// A row of weights for each card, indexed by [`Card`].
    ///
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

pub static PLANNER: LazyLock<Weights> =
    LazyLock::new(|| Weights::read(include_str!("../../../assets/crown/plans/planner.txt")));
pub static RUSH: LazyLock<Weights> =
    LazyLock::new(|| Weights::read(include_str!("../../../assets/crown/plans/rush.txt")));
pub static ENGINE: LazyLock<Weights> =
    LazyLock::new(|| Weights::read(include_str!("../../../assets/crown/plans/engine.txt")));
pub static ATTACK: LazyLock<Weights> =
    LazyLock::new(|| Weights::read(include_str!("../../../assets/crown/plans/attack.txt")));

impl Weights {
    /// Reads a table in which each row names a [`Weight`] or a card, and gives its numbers.
    fn read(table: &'static str) -> Self {
        let mut weights = Self { general: [0.0; _], cards: [[0.0; _]; _] };
        for [name, numbers] in facts::rows(table) {
            if let Ok(weight) = name.parse::<Weight>() {
                weights.general[weight as usize] = facts::parse_cell(numbers);
                continue;
            }
            let card: Card = facts::parse_cell(name);
            let row = &mut weights.cards[card as usize];
            for (weight, number) in row.iter_mut().zip(numbers.split_whitespace()) {
                *weight = facts::parse_cell(number);
            }
        }
        weights
    }
}
