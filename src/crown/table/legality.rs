//! What may be done in one's own turn, and at what price.

use super::{Phase, Table};
use crate::crown::card_set::count;
use crate::crown::{Answer, Card, CardSet, Illegal, Place, Question, Seat, Type};

const ESTATE_PRICE: u32 = 3;

fn require(holds: bool, otherwise: Illegal) -> Result<(), Illegal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Table {
    /// The legal answers in one's own turn: the candidates that [`Self::check_turn`] accepts.
    pub(super) fn turn_answers(&self) -> Vec<Answer> {
        let (hand, domain) = (CardSet::of(&self.own().hand), &self.own().domain);
        let abilities = CardSet::of(&[
            Card::ImperialEstate,
            Card::CurseWitch,
            Card::Bergamotte,
            Card::LainAndShion,
        ]);
        let kinds = [
            (hand, Answer::Play as fn(_) -> _),
            (hand, Answer::Keep),
            (CardSet::of(&domain.kept), Answer::Recall),
            (abilities, Answer::Use),
            (self.market.on_sale(), Answer::Buy),
            (self.market.princesses, Answer::Back),
            (hand, Answer::Set),
        ];
        let tries = kinds.into_iter().flat_map(|(cards, answer)| cards.iter().map(answer));
        let tries = tries.chain(self.bribes()).chain([Answer::Done]);
        tries.filter(|&answer| self.check_turn(answer).is_ok()).collect()
    }

    /// The opponents' cards that Bribery has put on offer, affordable or not.
    pub(super) fn bribes(&self) -> Vec<Answer> {
        let mut offers = Vec::new();
        for seat in self.opponents().filter(|_| self.turn.may_bribe) {
            let field = self.field(seat);
            let buyable = Type::Action.cards() | Type::Succession.cards();
            let top = field.top(1).iter().filter(|top| top.face_up).map(|top| top.card).collect();
            for (place, cards) in [
                (Place::Discard, CardSet::of(&field.discard)),
                (Place::DeckTop, top),
                (Place::Kept, CardSet::of(&field.domain.kept)),
            ] {
                offers
                    .extend((cards & buyable).iter().map(|card| Answer::Bribe(seat, place, card)));
            }
        }
        offers
    }

    /// What `seat` would pay for an answer.
    pub(super) fn price(&self, seat: Seat, answer: Answer) -> u32 {
        let discount = u32::from(self.field(seat).domain.princess == Some(Card::KlamKlam));
        match answer {
            Answer::Buy(card) => card.cost().saturating_sub(discount).max(1),
            Answer::Bribe(_, _, card) => (card.cost() + 1 - discount).max(1),
            Answer::Back(princess) => princess.cost(),
            Answer::Use(Card::ImperialEstate) => ESTATE_PRICE,
            _ => 0,
        }
    }

    pub(super) fn check_turn(&self, answer: Answer) -> Result<(), Illegal> {
        let (field, phase) = (self.own(), self.turn.phase);
        let in_main = require(phase == Phase::Main, Illegal::MainPhaseOver);
        let going_on_to =
            |second| require(phase == Phase::Main || phase == second, Illegal::OtherSecondPhase);
        let in_hand = |card| require(field.hand.contains(&card), Illegal::NotInHand(card));
        let has_princess = require(field.domain.princess.is_some(), Illegal::NoPrincess);
        match answer {
            Answer::Play(card) => in_hand(card).and(in_main).and(self.turn.chain.check(card)),
            Answer::Keep(card) => {
                in_hand(card)
                    .and(require(card.is_keepable(), Illegal::NotKeepable(card)))
                    .and(has_princess)
                    .and(in_main)?;
                require(field.domain.has_room_for(card), Illegal::NoRoom(card))
            }
            Answer::Recall(card) => {
                require(field.domain.kept.contains(&card), Illegal::NotOffered).and(in_main)
            }
            Answer::Use(card) => in_main.and(self.check_ability(card)),
            Answer::Buy(card) => going_on_to(Phase::Buying)
                .and(require(self.market.stock(card) > 0, Illegal::NotOnSale(card))),
            Answer::Bribe(.., card) => going_on_to(Phase::Buying)
                .and(require(self.bribes().contains(&answer), Illegal::NotOnSale(card))),
            Answer::Back(card) => require(has_princess.is_err(), Illegal::HasPrincess)
                .and(going_on_to(Phase::Main))
                .and(require(self.market.princesses.contains(card), Illegal::NotOnSale(card))),
            Answer::Set(card) => in_hand(card)
                .and(require(card.is(Type::Succession), Illegal::NotSuccession(card)))
                .and(has_princess)
                .and(going_on_to(Phase::Setting)),
            Answer::Done => Ok(()),
            Answer::Pick(_) | Answer::Draw | Answer::Coins => Err(Illegal::NotOffered),
        }?;
        let (price, coins) = (self.price(self.turn.seat, answer), self.turn.chain.coins);
        require(price <= coins, Illegal::TooDear { price, coins })
    }

    fn check_ability(&self, card: Card) -> Result<(), Illegal> {
        let (field, turn) = (self.own(), &self.turn);
        let is_backed = field.domain.princess == Some(card);
        let is_ready = match card {
            Card::CurseWitch => {
                return require(field.hand.contains(&card), Illegal::NotInHand(card));
            }
            Card::ImperialEstate => count(&field.domain.cards, card) > turn.estates_used.into(),
            Card::Bergamotte if is_backed => {
                !turn.has_studied && self.options(Question::Study).count() > 0
            }
            Card::LainAndShion if is_backed => {
                field.domain.twin_counters > 0 && !turn.is_extra && !turn.has_extra_coming
            }
            _ => return Err(Illegal::NotOffered),
        };
        require(is_ready, Illegal::AbilitySpent(card))
    }
}
