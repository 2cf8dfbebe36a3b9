//! What may be done in one's own turn, and at what price.

use super::{Phase, Table};
use crate::crown::card_set::count;
use crate::crown::{Answer, Card, CardSet, Illegal, Place, Question, Seat, Type};

/// The price of the point that an Imperial Estate sells.
const ESTATE_PRICE: u32 = 3;
/// How much more a card costs from an opponent than from the market.
const BRIBE_SURCHARGE: u32 = 1;
/// The cards that [`Answer::Use`] can name.
const CARDS_WITH_ABILITIES: [Card; 4] =
    [Card::ImperialEstate, Card::CurseWitch, Card::Bergamotte, Card::LainAndShion];

fn require(holds: bool, otherwise: Illegal) -> Result<(), Illegal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Table {
    /// The legal answers in one's own turn: the candidates that [`Self::check_turn`] accepts.
    ///
    /// A saved history names each answer by its place in this list, so the order must stay.
    pub(super) fn turn_answers(&self) -> Vec<Answer> {
        let hand = CardSet::of(&self.own().hand);
        let kept = CardSet::of(&self.own().domain.kept);
        let mut answers = Vec::new();
        let mut add_legal = |cards: CardSet, answer_with: fn(Card) -> Answer| {
            let candidates = cards.iter().map(answer_with);
            answers.extend(candidates.filter(|&answer| self.is_legal(answer)));
        };
        add_legal(hand, Answer::Play);
        add_legal(hand, Answer::Keep);
        add_legal(kept, Answer::Recall);
        add_legal(CardSet::of(&CARDS_WITH_ABILITIES), Answer::Use);
        add_legal(self.market.on_sale(), Answer::Buy);
        add_legal(self.market.princesses, Answer::Back);
        add_legal(hand, Answer::Set);
        answers.extend(self.bribes().into_iter().filter(|&bribe| self.is_legal(bribe)));
        answers.push(Answer::Done);
        answers
    }

    fn is_legal(&self, answer: Answer) -> bool {
        self.check_turn(answer).is_ok()
    }

    /// The opponents' cards that Bribery has put on offer, affordable or not.
    pub(super) fn bribes(&self) -> Vec<Answer> {
        if !self.turn.may_bribe {
            return Vec::new();
        }
        let buyable = Type::Action.cards() | Type::Succession.cards();
        let mut offers = Vec::new();
        for seat in self.opponents() {
            for place in [Place::Discard, Place::DeckTop, Place::Kept] {
                let cards = self.cards_at(seat, place) & buyable;
                offers.extend(cards.iter().map(|card| Answer::Bribe(seat, place, card)));
            }
        }
        offers
    }

    fn cards_at(&self, seat: Seat, place: Place) -> CardSet {
        let field = self.field(seat);
        match place {
            Place::Discard => CardSet::of(&field.discard),
            Place::DeckTop => field.face_up_top().map_or(CardSet::EMPTY, CardSet::from),
            Place::Kept => CardSet::of(&field.domain.kept),
        }
    }

    /// What `seat` would pay for an answer. No card is bought for less than a coin.
    pub(super) fn price(&self, seat: Seat, answer: Answer) -> u32 {
        let has_klam_klam = self.field(seat).domain.princess == Some(Card::KlamKlam);
        let discount = if has_klam_klam { 1 } else { 0 };
        match answer {
            Answer::Buy(card) => card.cost().saturating_sub(discount).max(1),
            Answer::Bribe(_, _, card) => (card.cost() + BRIBE_SURCHARGE - discount).max(1),
            Answer::Back(princess) => princess.cost(),
            Answer::Use(Card::ImperialEstate) => ESTATE_PRICE,
            _ => 0,
        }
    }

    /// Checks an answer to [`Question::Turn`]. Of several reasons to refuse it, the first is given.
    pub(super) fn check_turn(&self, answer: Answer) -> Result<(), Illegal> {
        let domain = &self.own().domain;
        match answer {
            Answer::Play(card) => {
                self.require_in_hand(card)?;
                self.require_main_phase()?;
                self.turn.chain.check(card)?;
            }
            Answer::Keep(card) => {
                self.require_in_hand(card)?;
                require(card.is_keepable(), Illegal::NotKeepable(card))?;
                require(domain.princess.is_some(), Illegal::NoPrincess)?;
                self.require_main_phase()?;
                require(domain.has_room_for(card), Illegal::NoRoom(card))?;
            }
            Answer::Recall(card) => {
                require(domain.kept.contains(&card), Illegal::NotOffered)?;
                self.require_main_phase()?;
            }
            Answer::Use(card) => {
                self.require_main_phase()?;
                self.check_ability(card)?;
            }
            Answer::Buy(card) => {
                self.require_main_phase_or(Phase::Buying)?;
                require(self.market.stock(card) > 0, Illegal::NotOnSale(card))?;
            }
            Answer::Bribe(.., card) => {
                self.require_main_phase_or(Phase::Buying)?;
                require(self.bribes().contains(&answer), Illegal::NotOnSale(card))?;
            }
            Answer::Back(card) => {
                require(domain.princess.is_none(), Illegal::HasPrincess)?;
                require(self.turn.phase == Phase::Main, Illegal::OtherSecondPhase)?;
                require(self.market.princesses.contains(card), Illegal::NotOnSale(card))?;
            }
            Answer::Set(card) => {
                self.require_in_hand(card)?;
                require(card.is(Type::Succession), Illegal::NotSuccession(card))?;
                require(domain.princess.is_some(), Illegal::NoPrincess)?;
                self.require_main_phase_or(Phase::Setting)?;
            }
            Answer::Done => {}
            Answer::Pick(_) | Answer::Draw | Answer::Coins => return Err(Illegal::NotOffered),
        }
        let price = self.price(self.turn.seat, answer);
        let coins = self.turn.chain.coins;
        require(price <= coins, Illegal::TooDear { price, coins })
    }

    fn require_in_hand(&self, card: Card) -> Result<(), Illegal> {
        require(self.own().hand.contains(&card), Illegal::NotInHand(card))
    }

    fn require_main_phase(&self) -> Result<(), Illegal> {
        require(self.turn.phase == Phase::Main, Illegal::MainPhaseOver)
    }

    fn require_main_phase_or(&self, second_phase: Phase) -> Result<(), Illegal> {
        let phase = self.turn.phase;
        require(phase == Phase::Main || phase == second_phase, Illegal::OtherSecondPhase)
    }

    fn check_ability(&self, card: Card) -> Result<(), Illegal> {
        let domain = &self.own().domain;
        let turn = &self.turn;
        let is_backed = domain.princess == Some(card);
        let is_ready = match card {
            Card::CurseWitch => return self.require_in_hand(card),
            Card::ImperialEstate => count(&domain.cards, card) > turn.estates_used.into(),
            Card::Bergamotte if is_backed => {
                !turn.has_studied && self.options(Question::Study).count() > 0
            }
            Card::LainAndShion if is_backed => {
                domain.twin_counters > 0 && !turn.is_extra && !turn.has_extra_coming
            }
            _ => return Err(Illegal::NotOffered),
        };
        require(is_ready, Illegal::AbilitySpent(card))
    }
}
