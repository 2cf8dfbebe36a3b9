//! Several answers that the user gives as one.

use std::mem::discriminant;

use crate::crown::{Answer, Card, CardSet, Question, Type, View, count};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Batch {
    /// Play each territory in hand, apart from any that could be set instead.
    Territories,
    /// Set every card in hand that scores.
    Points,
    /// Take so many of a card, and no more.
    Exactly(Card, usize),
    /// Choose every copy of a card.
    Copies(Card, usize),
    /// Choose every card in hand that can do nothing this turn, and no more.
    DeadCards,
}

impl Batch {
    /// Those that are worth offering for the question being asked, the largest first.
    pub fn on_offer(view: View) -> Vec<Self> {
        let exactly =
            |card, most: usize| (1..=most).rev().map(|n| Self::Exactly(card, n)).collect();
        let copies = |pile: &[Card]| {
            Vec::from_iter(view.picks().iter().map(|card| Self::Copies(card, count(pile, card))))
        };
        let mut batches = match view.question() {
            Some(Question::Maids { left }) => {
                return exactly(Card::RoyalMaid, left.min(view.stock(Card::RoyalMaid)).into());
            }
            Some(Question::OpeningHand(_)) => {
                return exactly(
                    Card::ApprenticeMaid,
                    count(&view.deck_contents(), Card::ApprenticeMaid),
                );
            }
            Some(Question::Turn) => vec![Self::Points],
            Some(Question::Wish { .. } | Question::Pawn) => {
                [vec![Self::DeadCards], copies(view.hand())].concat()
            }
            Some(Question::Shelter(_)) => copies(view.hand()),
            Some(Question::GazeDiscard) => copies(&Vec::from_iter(view.looking_at())),
            _ => Vec::new(),
        };
        batches.retain(|batch| {
            batch.cards(view).len() > 1 && view.check(batch.answers(view)[0]).is_ok()
        });
        batches
    }

    pub fn cards(self, view: View) -> Vec<Card> {
        let has_princess = view.princess(view.seat()).is_some();
        let is_wanted = |card: &Card| match self {
            Self::Territories => {
                card.is(Type::Territory) && !(has_princess && card.is(Type::Succession))
            }
            Self::Points => card.is(Type::Succession) && card.points() > 0,
            _ => card.links().is_none() && !(has_princess && card.points() > 0),
        };
        match self {
            Self::Exactly(card, copies) | Self::Copies(card, copies) => vec![card; copies],
            // In the order of the kinds, so that a Gossipy Duchess and her question come last.
            _ => {
                let kinds = CardSet::of(view.hand()).iter().filter(is_wanted);
                kinds.flat_map(|card| vec![card; count(view.hand(), card)]).collect()
            }
        }
    }

    /// They stop early if the question changes, which [`is_same_question`] tells.
    pub fn answers(self, view: View) -> Vec<Answer> {
        let (answer, last): (fn(_) -> _, _) = match self {
            Self::Territories => (Answer::Play, None),
            Self::Points => (Answer::Set, None),
            Self::Copies(..) => (Answer::Pick, None),
            Self::Exactly(..) | Self::DeadCards => (Answer::Pick, Some(Answer::Done)),
        };
        self.cards(view).into_iter().map(answer).chain(last).collect()
    }
}

/// Whether a batch begun in one view may go on in a later one.
pub fn is_same_question(first: View, later: View) -> bool {
    let kind = |view: View| view.question().as_ref().map(discriminant);
    kind(first) == kind(later)
}
