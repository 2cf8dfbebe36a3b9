//! A table whose cards are laid out by hand, for a lesson or a puzzle.

use super::table::Table;
use super::{Card, Field, Game, Setup, Type};

/// What one player has. Each pile lists its cards with the number of their copies.
#[derive(Clone, Copy, Default)]
pub struct Holdings<'a> {
    pub hand: &'a [(Card, usize)],
    pub deck: &'a [(Card, usize)],
    pub discard: &'a [(Card, usize)],
    /// The princess too.
    pub domain: &'a [(Card, usize)],
}

impl Holdings<'_> {
    fn field(self) -> Field {
        let mut field = Field::new(&cards(self.hand), &cards(self.deck), &cards(self.discard));
        for card in cards(self.domain) {
            if card.is(Type::Princess) {
                field.domain.princess = Some(card);
            } else {
                field.domain.cards.push(card);
            }
        }
        field
    }
}

fn cards(pile: &[(Card, usize)]) -> Vec<Card> {
    pile.iter().flat_map(|&(card, copies)| vec![card; copies]).collect()
}

impl Game {
    /// A game of two at the start of the first seat's turn. Its market is untouched.
    pub(crate) fn staged(round: u32, players: [Holdings; 2]) -> Self {
        let mut table = Table::new(Setup::default(), 0);
        for (seat, holdings) in table.seats().zip(players) {
            let player = &mut table.players[seat.index()];
            player.field = holdings.field();
            player.turns += round - 1;
            if let Some(princess) = player.field.domain.princess {
                table.market.princesses.remove(princess);
            }
        }
        Self { table }
    }
}
