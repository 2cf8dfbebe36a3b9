//! Whether a table could have come from real play, as far as the rules rely on it.
//!
//! The random-play test asks this after every answer, and the store asks it of every saved game.

use super::{STARTING_DECK, Table};
use crate::crown::market::{BASIC_PILES, CURSES_PER_PLAYER};
use crate::crown::step::Step;
use crate::crown::{Card, Group, Question, Seat, Set, Setup, Type};

/// Far above what play reaches, and far below where a sum could overflow.
const LARGEST_COUNT: u32 = 1_000_000;

impl Table {
    pub fn is_sound(&self) -> bool {
        Setup::PLAYERS.contains(&self.players.len())
            && self.named_seats().all(|seat| seat.index() < self.players.len())
            && self.market.piles.iter().map(|pile| pile.0).take(BASIC_PILES.len()).eq(BASIC_PILES)
            && self.counts().all(|count| count <= LARGEST_COUNT)
            && self.has_a_chair_for_each()
            && self.has_every_card_once()
            && self.has_princesses_in_place()
            && self.has_sound_question()
    }

    fn named_seats(&self) -> impl Iterator<Item = Seat> {
        use Question::*;
        let in_step = |step: &Step| match *step {
            Step::Strike(seat, _)
            | Step::Ask(Scout(seat) | Ram(seat) | Gossip(seat) | Guard { target: seat, .. }) => {
                seat
            }
            Step::Ask(question) => self.addressee(question),
            _ => self.turn.seat,
        };
        let winner = self.ending.and_then(|ending| ending.winner);
        self.pending
            .iter()
            .map(in_step)
            .chain(self.declared.iter().copied())
            .chain(winner)
            .chain([self.turn.seat])
    }

    fn has_a_chair_for_each(&self) -> bool {
        self.chairs.is_empty()
            || self.chairs.len() == self.players.len()
                && self.seats().all(|seat| self.chairs.contains(&seat))
    }

    fn counts(&self) -> impl Iterator<Item = u32> {
        let of_players = self.players.iter().flat_map(|player| [player.debt, player.turns]);
        of_players.chain([self.turn.chain.coins, self.turn.chain.links, self.turn.borrowed])
    }

    fn has_every_card_once(&self) -> bool {
        let mut census = [0_usize; Card::KINDS.len()];
        let owned = self.players.iter().map(|player| &player.field).flat_map(|field| {
            field
                .circulating_cards()
                .chain(field.domain.cards.iter().copied())
                .chain(field.domain.princess)
        });
        let in_use = self
            .turn
            .chain
            .played
            .iter()
            .copied()
            .chain(self.turn.looking_at.iter().map(|entry| entry.card));
        let unowned = self
            .market
            .supply
            .iter()
            .chain(&self.market.outskirts)
            .copied()
            .chain(self.market.princesses.iter());
        let singles = owned.chain(in_use).chain(unowned).map(|card| (card, 1));
        for (card, count) in singles
            .chain(self.market.piles.iter().copied())
            .chain([(Card::Curse, self.market.curses)])
        {
            census[card as usize] += usize::from(count);
        }
        let players = self.players.len();
        let is_right =
            |&card: &Card| match STARTING_DECK.iter().find(|(starter, _)| *starter == card) {
                Some((_, each)) => census[card as usize] == each * players,
                None if card == Card::Curse => {
                    census[card as usize] == usize::from(CURSES_PER_PLAYER) * players
                }
                None if card.group() == Group::Rare && self.no_rares => census[card as usize] == 0,
                None if card.group() == Group::Common => {
                    [0, card.copies().into()].contains(&census[card as usize])
                }
                None => census[card as usize] == usize::from(card.copies()),
            };
        let commons =
            Card::all().filter(|&card| card.group() == Group::Common && census[card as usize] > 0);
        Card::KINDS.iter().all(is_right) && commons.count() == Set::KINDS
    }

    fn has_princesses_in_place(&self) -> bool {
        let backed = self.players.iter().filter_map(|player| player.field.domain.princess);
        backed.chain(self.market.princesses.iter()).all(|card| card.is(Type::Princess))
    }

    /// The top step must be a question that can be asked. One that names a card in a certain place
    /// must be on top, and the card must be there.
    fn has_sound_question(&self) -> bool {
        let Some((top, below)) = self.pending.split_last() else {
            return self.turn.looking_at.is_empty();
        };
        let is_top_sound = match *top {
            Step::Ask(Question::Treasure(card)) => self.market.supply.first() == Some(&card),
            Step::Ask(Question::Deliver(card)) => self.own().discard.last() == Some(&card),
            Step::Ask(question) => self.options(question).count() > 1,
            _ => false,
        };
        is_top_sound
            && !below
                .iter()
                .any(|step| matches!(step, Step::Ask(Question::Treasure(_) | Question::Deliver(_))))
    }
}
