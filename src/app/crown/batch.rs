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
    /// The batches that are worth offering for the question being asked, the largest first.
    pub fn on_offer(view: View) -> Vec<Self> {
        let mut batches = match view.question() {
            Some(Question::Maids { left }) => {
                let most = left.min(view.stock(Card::RoyalMaid));
                return Self::up_to(Card::RoyalMaid, most.into());
            }
            Some(Question::OpeningHand(_)) => {
                let most = count(&view.deck_contents(), Card::ApprenticeMaid);
                return Self::up_to(Card::ApprenticeMaid, most);
            }
            Some(Question::Turn) => vec![Self::Points],
            Some(Question::Wish { .. } | Question::Pawn) => {
                let mut batches = vec![Self::DeadCards];
                batches.extend(Self::copies_in(view.hand(), view));
                batches
            }
            Some(Question::Shelter(_)) => Self::copies_in(view.hand(), view),
            Some(Question::GazeDiscard) => {
                let in_sight: Vec<Card> = view.looking_at().collect();
                Self::copies_in(&in_sight, view)
            }
            _ => Vec::new(),
        };
        batches.retain(|batch| batch.saves_keys(view));
        batches
    }

    /// A batch for each number of a card, from `most` down to one.
    fn up_to(card: Card, most: usize) -> Vec<Self> {
        (1..=most).rev().map(|copies| Self::Exactly(card, copies)).collect()
    }

    /// A batch for each kind that may be picked, of all its copies in a pile.
    fn copies_in(pile: &[Card], view: View) -> Vec<Self> {
        view.picks().iter().map(|card| Self::Copies(card, count(pile, card))).collect()
    }

    /// Whether it has several cards, and can be begun.
    fn saves_keys(self, view: View) -> bool {
        self.cards(view).len() > 1 && view.check(self.answers(view)[0]).is_ok()
    }

    pub fn cards(self, view: View) -> Vec<Card> {
        let has_princess = view.princess(view.seat()).is_some();
        match self {
            Self::Exactly(card, copies) | Self::Copies(card, copies) => vec![card; copies],
            Self::Territories => in_hand(view, |card| {
                let could_be_set = has_princess && card.is(Type::Succession);
                card.is(Type::Territory) && !could_be_set
            }),
            Self::Points => in_hand(view, |card| card.is(Type::Succession) && card.points() > 0),
            Self::DeadCards => in_hand(view, |card| {
                let could_score = has_princess && card.points() > 0;
                card.links().is_none() && !could_score
            }),
        }
    }

    /// The answers, in order. They stop early if the question changes, which
    /// [`is_same_question`] tells.
    pub fn answers(self, view: View) -> Vec<Answer> {
        let answer_for = match self {
            Self::Territories => Answer::Play,
            Self::Points => Answer::Set,
            Self::Exactly(..) | Self::Copies(..) | Self::DeadCards => Answer::Pick,
        };
        let mut answers: Vec<Answer> = self.cards(view).into_iter().map(answer_for).collect();
        if matches!(self, Self::Exactly(..) | Self::DeadCards) {
            answers.push(Answer::Done);
        }
        answers
    }
}

/// Every copy of the wanted cards in hand. They are in the order of their kinds, so that a
/// Gossipy Duchess and her question come last.
fn in_hand(view: View, is_wanted: impl Fn(Card) -> bool) -> Vec<Card> {
    let kinds = CardSet::of(view.hand()).iter().filter(|&card| is_wanted(card));
    kinds.flat_map(|card| vec![card; count(view.hand(), card)]).collect()
}

/// Whether a batch begun in one view may go on in a later one.
pub fn is_same_question(first: View, later: View) -> bool {
    let kind = |view: View| view.question().as_ref().map(discriminant);
    kind(first) == kind(later)
}
