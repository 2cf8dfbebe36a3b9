//! Whether a table could have come from real play, as far as the rules rely on it.
//!
//! The random-play test asks this after every answer, and the store asks it of every saved game.

use super::{STARTING_DECK, Table};
use crate::crown::market::{BASIC_PILES, CURSES_PER_PLAYER};
use crate::crown::step::Step;
use crate::crown::{Card, Group, Question, Seat, Set, Setup, Type};

/// A limit far above what play reaches, and far below where a sum could overflow.
const LARGEST_COUNT: u32 = 1_000_000;

impl Table {
    pub fn is_sound(&self) -> bool {
        // The later checks index by seat, so the seats are checked first.
        Setup::PLAYERS.contains(&self.players.len())
            && self.names_only_its_own_seats()
            && self.has_basic_piles_first()
            && self.has_modest_counts()
            && self.has_a_chair_for_each()
            && self.has_every_card_once()
            && self.has_princesses_in_place()
            && self.has_sound_question()
    }

    fn names_only_its_own_seats(&self) -> bool {
        let exists = |seat: Seat| seat.index() < self.players.len();
        let winner = self.ending.and_then(|ending| ending.winner);
        exists(self.turn.seat)
            && winner.is_none_or(exists)
            && self.declared.iter().all(|&seat| exists(seat))
            && self.pending.iter().all(|&step| exists(self.seat_named_by(step)))
    }

    /// The seat that a step aims at or asks, or else the one whose turn it is.
    fn seat_named_by(&self, step: Step) -> Seat {
        match step {
            Step::Strike(target, _)
            | Step::Ask(
                Question::Scout(target)
                | Question::Ram(target)
                | Question::Gossip(target)
                | Question::Guard { target, .. },
            ) => target,
            Step::Ask(question) => self.addressee(question),
            _ => self.turn.seat,
        }
    }

    fn has_basic_piles_first(&self) -> bool {
        let kinds = self.market.piles.iter().map(|&(card, _)| card);
        kinds.take(BASIC_PILES.len()).eq(BASIC_PILES)
    }

    fn has_modest_counts(&self) -> bool {
        let of_players = self.players.iter().flat_map(|player| [player.debt, player.turns]);
        let of_turn = [self.turn.chain.coins, self.turn.chain.links, self.turn.borrowed];
        of_players.chain(of_turn).all(|count| count <= LARGEST_COUNT)
    }

    fn has_a_chair_for_each(&self) -> bool {
        if self.chairs.is_empty() {
            return true;
        }
        self.chairs.len() == self.players.len()
            && self.seats().all(|seat| self.chairs.contains(&seat))
    }

    /// Whether no card has been made or lost, and there are ten common kinds.
    fn has_every_card_once(&self) -> bool {
        let counts = self.count_every_card();
        let mut common_kinds = 0;
        for (&card, count) in Card::KINDS.iter().zip(counts) {
            if card.group() == Group::Common {
                if count == 0 {
                    continue;
                }
                common_kinds += 1;
            }
            if count != self.copies_dealt(card) {
                return false;
            }
        }
        common_kinds == Set::KINDS
    }

    /// The copies of each kind, wherever they lie, indexed by [`Card`].
    fn count_every_card(&self) -> [usize; Card::KINDS.len()] {
        let mut cards = Vec::new();
        for player in &self.players {
            cards.extend(player.field.circulating_cards());
            cards.extend(&player.field.domain.cards);
            cards.extend(player.field.domain.princess);
        }
        cards.extend(&self.turn.chain.played);
        cards.extend(self.turn.looking_at.iter().map(|entry| entry.card));
        cards.extend(&self.market.supply);
        cards.extend(&self.market.outskirts);
        cards.extend(self.market.princesses.iter());

        let mut counts = [0; _];
        for card in cards {
            counts[card as usize] += 1;
        }
        for &(card, stock) in &self.market.piles {
            counts[card as usize] += usize::from(stock);
        }
        counts[Card::Curse as usize] += usize::from(self.market.curses);
        counts
    }

    /// The copies of a card that this game began with. A common card is taken to be in the set.
    fn copies_dealt(&self, card: Card) -> usize {
        let players = self.players.len();
        if let Some((_, each)) = STARTING_DECK.iter().find(|&&(starter, _)| starter == card) {
            each * players
        } else if card == Card::Curse {
            usize::from(CURSES_PER_PLAYER) * players
        } else if card.group() == Group::Rare && self.no_rares {
            0
        } else {
            usize::from(card.copies())
        }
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
        if below.iter().any(names_a_placed_card) {
            return false;
        }
        match *top {
            Step::Ask(Question::Treasure(card)) => self.market.supply.first() == Some(&card),
            Step::Ask(Question::Deliver(card)) => self.own().discard.last() == Some(&card),
            Step::Ask(question) => self.options(question).count() > 1,
            _ => false,
        }
    }
}

fn names_a_placed_card(step: &Step) -> bool {
    matches!(step, Step::Ask(Question::Treasure(_) | Question::Deliver(_)))
}
