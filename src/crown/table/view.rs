//! The table as one seat sees it.

use super::{Census, Phase, Table};
use crate::crown::domain::Domain;
use crate::crown::{Answer, Card, CardSet, Chain, Group, Illegal, Question, Seat, Set};

/// What one seat can see: everything but the other hands, the face-down cards of every deck,
/// and the order of the supply.
#[derive(Clone, Copy)]
pub struct View<'a> {
    table: &'a Table,
    seat: Seat,
}

impl<'a> View<'a> {
    pub(in crate::crown) fn new(table: &'a Table, seat: Seat) -> Self {
        Self { table, seat }
    }

    /// Whose view this is.
    pub fn seat(self) -> Seat {
        self.seat
    }

    /// The seats, in order of play.
    pub fn seats(self) -> impl Iterator<Item = Seat> {
        self.table.seats()
    }

    /// Whose turn it is.
    pub fn active(self) -> Seat {
        self.table.turn.seat
    }

    /// What this seat is being asked, if anything.
    pub fn question(self) -> Option<Question> {
        self.table.question().filter(|&question| self.table.addressee(question) == self.seat)
    }

    /// The legal answers, less any recall of a card kept this turn. Such a recall gains nothing,
    /// and without it every turn must come to an end.
    pub fn answers(self) -> Vec<Answer> {
        let mut answers = self.legal_answers();
        answers.retain(|&answer| !self.would_cycle(answer));
        answers
    }

    /// This seat's hand.
    pub fn hand(self) -> &'a [Card] {
        &self.table.field(self.seat).hand
    }

    /// The chain of the turn in progress.
    pub fn chain(self) -> &'a Chain {
        self.table.chain()
    }

    /// The market's piles with their sizes, the five basic ones first. A pile may be empty.
    pub fn market(self) -> &'a [(Card, u8)] {
        &self.table.market.piles
    }

    /// A seat's succession points.
    pub fn points(self, seat: Seat) -> i32 {
        self.table.points(seat)
    }

    /// The princess that a seat has backed.
    pub fn princess(self, seat: Seat) -> Option<Card> {
        self.domain(seat).princess
    }

    /// The territories and succession cards in a seat's domain.
    pub fn domain_cards(self, seat: Seat) -> &'a [Card] {
        &self.domain(seat).cards
    }

    /// The actions that a seat keeps.
    pub fn kept(self, seat: Seat) -> &'a [Card] {
        &self.domain(seat).kept
    }

    /// A seat's discard pile, oldest first.
    pub fn discard(self, seat: Seat) -> &'a [Card] {
        &self.table.field(seat).discard
    }

    /// A seat's deck, top first, with `None` for each face-down card.
    pub fn deck(self, seat: Seat) -> impl ExactSizeIterator<Item = Option<Card>> {
        self.table.field(seat).deck.iter().rev().map(|entry| entry.face_up.then_some(entry.card))
    }

    /// The number of cards in a seat's hand.
    pub fn hand_size(self, seat: Seat) -> usize {
        self.table.field(seat).hand.len()
    }

    /// Every answer that the rules allow, or none if this seat is not being asked.
    pub(crate) fn legal_answers(self) -> Vec<Answer> {
        if self.question().is_none() {
            return Vec::new();
        }
        self.table.answers()
    }

    pub(crate) fn check(self, answer: Answer) -> Result<(), Illegal> {
        if self.question().is_none() {
            return Err(Illegal::NotOffered);
        }
        self.table.check(answer)
    }

    /// Whether this is one of [`Self::answers`].
    pub(crate) fn allows(self, answer: Answer) -> bool {
        self.check(answer).is_ok() && !self.would_cycle(answer)
    }

    fn would_cycle(self, answer: Answer) -> bool {
        matches!(answer, Answer::Recall(card) if self.table.turn.just_kept.contains(card))
    }

    /// The cards that can be picked for the question being asked.
    pub(crate) fn picks(self) -> CardSet {
        match self.question() {
            Some(question) => self.table.options(question).cards,
            None => CardSet::EMPTY,
        }
    }

    pub(crate) fn price(self, answer: Answer) -> u32 {
        self.table.price(self.seat, answer)
    }

    /// The opponents' cards that Bribery offers this seat, affordable or not.
    pub(crate) fn bribes(self) -> Vec<Answer> {
        if self.seat == self.active() { self.table.bribes() } else { Vec::new() }
    }

    /// The territories that would move to the domain if this princess were backed.
    pub(crate) fn founding_territories(self, princess: Card) -> Vec<Card> {
        super::founding_territories(self.chain().played(), princess)
    }

    pub(crate) fn on_sale(self) -> CardSet {
        self.table.market.on_sale()
    }

    pub(crate) fn free_princesses(self) -> CardSet {
        self.table.market.princesses
    }

    pub(crate) fn curses_left(self) -> u8 {
        self.table.market.curses
    }

    pub(crate) fn set(self) -> Set {
        self.table.set
    }

    /// The ten common kinds of this game, wherever their cards are by now.
    pub(crate) fn kinds(self) -> CardSet {
        let market = &self.table.market;
        let mut kinds =
            CardSet::of(&market.supply) | CardSet::of(&market.outskirts) | self.on_sale();
        for seat in self.seats() {
            kinds = kinds | self.census(seat).kinds() | CardSet::of(self.domain_cards(seat));
        }
        kinds & Group::Common.cards()
    }

    pub(crate) fn supply_size(self) -> usize {
        self.table.market.supply.len()
    }

    pub(crate) fn stock(self, card: Card) -> u8 {
        self.table.market.stock(card)
    }

    /// Where the player at `seat` sat when the cards were dealt.
    pub(crate) fn chair(self, seat: Seat) -> Seat {
        self.table.chairs.get(seat.index()).copied().unwrap_or(seat)
    }

    pub(crate) fn phase(self) -> Phase {
        self.table.turn.phase
    }

    pub(crate) fn has_rich_villages(self) -> bool {
        self.table.turn.has_rich_villages
    }

    /// The turns that a seat has begun, leaving out extra ones.
    pub(crate) fn turns(self, seat: Seat) -> u32 {
        self.table.players[seat.index()].turns
    }

    pub(crate) fn round(self) -> u32 {
        self.seats().map(|seat| self.turns(seat)).max().unwrap_or(0)
    }

    pub(crate) fn debt(self, seat: Seat) -> u32 {
        self.table.players[seat.index()].debt
    }

    pub(crate) fn twin_counters(self, seat: Seat) -> u8 {
        self.domain(seat).twin_counters
    }

    pub(crate) fn has_declared(self, seat: Seat) -> bool {
        self.table.declared.contains(&seat)
    }

    pub(crate) fn is_overtime(self) -> bool {
        self.table.is_overtime
    }

    /// Whether overtime is being played without this seat.
    pub(crate) fn is_out(self, seat: Seat) -> bool {
        self.table.is_out(seat)
    }

    /// The other seats that are still in the game.
    pub(crate) fn rivals(self) -> impl Iterator<Item = Seat> {
        self.seats().filter(move |&seat| seat != self.seat && !self.is_out(seat))
    }

    /// How many answers have been given, by anyone.
    pub(crate) fn answered(self) -> u32 {
        self.table.answered
    }

    /// What this seat's Stargazing Witch is looking at.
    pub(crate) fn looking_at(self) -> impl Iterator<Item = Card> {
        let is_own_turn = self.seat == self.active();
        let lifted = if is_own_turn { self.table.turn.looking_at.as_slice() } else { &[] };
        lifted.iter().map(|entry| entry.card)
    }

    /// How many of each kind a seat owns outside the domain, with the kept ones. Every gain and
    /// loss is public, so anyone could work this out.
    pub(crate) fn census(self, seat: Seat) -> Census {
        let mut census = Census::of(self.table.field(seat).circulating_cards());
        if seat == self.active() {
            let turn = &self.table.turn;
            census.add(turn.chain.played.iter().copied());
            census.add(turn.looking_at.iter().map(|entry| entry.card));
        }
        census
    }

    /// What a seat's hand and deck hold between them. It is what the seat owns and does not show.
    pub(crate) fn coming(self, seat: Seat) -> Census {
        let field = self.table.field(seat);
        Census::of(field.hand.iter().copied().chain(field.deck()))
    }

    /// What this seat's own deck holds, in an order unrelated to the real one.
    pub(crate) fn deck_contents(self) -> Vec<Card> {
        let mut cards: Vec<Card> = self.table.field(self.seat).deck().collect();
        cards.sort();
        cards
    }

    /// A table that looks the same from this seat, with the hidden cards dealt anew.
    pub(in crate::crown) fn redealt(self, seed: u64) -> Table {
        let mut table = self.table.clone();
        table.redeal(self.seat, seed);
        table
    }

    fn domain(self, seat: Seat) -> &'a Domain {
        &self.table.field(seat).domain
    }
}
