//! Dealing anew the cards that one seat cannot see, so that a bot can look ahead without cheating.

use super::Table;
use crate::crown::field::{DeckCard, first_shuffle_seed};
use crate::crown::{Card, Question, Seat};
use crate::rng::Rng;

impl Table {
    /// Shuffles the cards that are hidden from `viewer` among the places where they could be.
    pub(super) fn redeal(&mut self, viewer: Seat, seed: u64) {
        let mut rng = Rng::new(seed);
        for seat in self.seats() {
            shuffle_among(self.hidden_cards(seat, viewer), &mut rng);
            self.field_mut(seat).shuffle_seed = first_shuffle_seed(seed, seat);
        }
        shuffle_among(self.hidden_supply(), &mut rng);
    }

    /// The cards of `owner` that `viewer` cannot see.
    fn hidden_cards(&mut self, owner: Seat, viewer: Seat) -> Vec<&mut Card> {
        let field = &mut self.players[owner.index()].field;
        let mut hidden = Vec::with_capacity(field.deck.len() + field.hand.len());
        hidden.extend(face_down(&mut field.deck));
        if owner != viewer {
            if owner == self.turn.seat {
                hidden.extend(face_down(&mut self.turn.looking_at));
            }
            hidden.extend(&mut field.hand);
        }
        hidden
    }

    /// The supply, less its bottom card if Buried Treasure has revealed that.
    fn hidden_supply(&mut self) -> Vec<&mut Card> {
        let is_bottom_revealed = matches!(self.question(), Some(Question::Treasure(_)));
        let mut supply = self.market.supply.iter_mut();
        if is_bottom_revealed {
            supply.next();
        }
        supply.collect()
    }
}

fn face_down(cards: &mut [DeckCard]) -> impl Iterator<Item = &mut Card> {
    cards.iter_mut().filter(|entry| !entry.face_up).map(|entry| &mut entry.card)
}

/// The cards are sorted before they are shuffled, so that nothing of their true order is left.
fn shuffle_among(places: Vec<&mut Card>, rng: &mut Rng) {
    let mut cards: Vec<Card> = places.iter().map(|card| **card).collect();
    cards.sort_unstable();
    rng.shuffle(&mut cards);
    for (place, card) in places.into_iter().zip(cards) {
        *place = card;
    }
}
