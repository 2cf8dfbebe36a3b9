//! Puzzles that ask for the most coins from a hand. They are dealt at random until one is good.

use super::Card::{self, *};
use super::rehearsal::PLAYER;
use super::{Answer, CardSet, Game, Holdings, Type, best_order, count};
use crate::rng::Rng;

const SMALLEST_HAND: usize = 5;
const LARGEST_HAND: usize = 8;
/// A hand grows by a card after so many puzzles.
const PUZZLES_PER_SIZE: usize = 3;
/// More kinds than this do not fit side by side in a small window.
const MOST_KINDS: usize = 6;
/// A puzzle is too easy if playing at random solves it even once in so many tries.
const RANDOM_TRIES: usize = 12;

/// Hands are drawn from these cards. One that is listed twice is twice as likely.
const DEALT: [Card; 18] = [
    FarmingVillage,
    FarmingVillage,
    FarmingVillage,
    FarmingVillage,
    City,
    City,
    City,
    LargeCity,
    ApprenticeMaid,
    SlashAndBurnFarming,
    CityDevelopment,
    CityDevelopment,
    Bank,
    Bank,
    TradingShip,
    Shinobi,
    PostHorse,
    MagicTalisman,
];
/// What lies in the discard pile for a Shinobi to copy.
const COPIED: [Card; 4] = [Bank, CityDevelopment, SlashAndBurnFarming, TradingShip];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChainPuzzle {
    pub game: Game,
    /// The most coins that any order gives.
    pub goal: u32,
}

impl ChainPuzzle {
    /// A puzzle for somebody who has solved so many.
    pub fn new(seed: u64, solved: usize) -> Self {
        let size = (SMALLEST_HAND + solved / PUZZLES_PER_SIZE).min(LARGEST_HAND);
        let mut rng = Rng::new(seed);
        loop {
            if let Some(puzzle) = Self::deal(size, &mut rng)
                && puzzle.needs_thought(&mut rng)
            {
                return puzzle;
            }
        }
    }

    /// The deck has only maids, so no draw can help. They could be sold to a Magic Talisman, which
    /// is therefore never dealt with a card that draws.
    fn deal(size: usize, rng: &mut Rng) -> Option<Self> {
        let cards: Vec<Card> = (0..size).filter_map(|_| rng.pick(&DEALT)).collect();
        let kinds = CardSet::of(&cards);
        let mut discard = Vec::new();
        if kinds.contains(Shinobi) {
            discard.push((rng.pick(&COPIED)?, 1));
        }
        let can_draw = kinds.contains(PostHorse)
            || kinds.contains(TradingShip)
            || discard == [(TradingShip, 1)];
        if kinds.len() > MOST_KINDS || (can_draw && kinds.contains(MagicTalisman)) {
            return None;
        }
        let hand: Vec<(Card, usize)> =
            kinds.iter().map(|card| (card, count(&cards, card))).collect();
        let deck = [(ApprenticeMaid, 2 * size)];
        let own = Holdings { hand: &hand, deck: &deck, discard: &discard, domain: &[] };
        let game = Game::staged(1, [own, Holdings::default()]);
        let (goal, _) = best_order::from_here(&game).ok()?;
        Some(Self { game, goal })
    }

    /// Neither the habit of playing the territories first may solve it, nor luck.
    fn needs_thought(&self, rng: &mut Rng) -> bool {
        let mut by_habit = self.game.clone();
        for &card in self.game.view(PLAYER).hand().iter().filter(|card| card.is(Type::Territory)) {
            by_habit.answer(Answer::Play(card)).expect("a territory passes its link on");
        }
        self.way_on(&by_habit).is_none()
            && (0..RANDOM_TRIES).all(|_| self.coins_by_luck(rng) < self.goal)
    }

    fn coins_by_luck(&self, rng: &mut Rng) -> u32 {
        let mut game = self.game.clone();
        while let Some(answer) = rng.pick(&Self::answers(&game)) {
            game.answer(answer).expect("it is one of the listed answers");
        }
        game.view(PLAYER).chain().coins()
    }

    /// What can be done in a puzzle: playing a card, and answering what that asks.
    pub fn answers(game: &Game) -> Vec<Answer> {
        let mut answers = game.answers();
        if game.question() == Some(super::Question::Turn) {
            answers.retain(|answer| matches!(answer, Answer::Play(_)));
        }
        answers
    }

    /// The answers that lead from here to the goal, if any still do.
    pub fn way_on(&self, game: &Game) -> Option<Vec<Answer>> {
        let (coins, line) = best_order::from_here(game).ok()?;
        (coins >= self.goal).then_some(line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tries every order, with none of the search's shortcuts.
    fn most_coins(game: &Game) -> u32 {
        let after = |answer| {
            let mut next = game.clone();
            next.answer(answer).unwrap();
            most_coins(&next)
        };
        let later = ChainPuzzle::answers(game).into_iter().map(after).max();
        later.unwrap_or(0).max(game.view(PLAYER).chain().coins())
    }

    #[test]
    fn the_goal_is_the_most_that_any_order_gives() {
        for seed in 0..40 {
            let puzzle = ChainPuzzle::new(seed, seed as usize % 6);
            assert_eq!(most_coins(&puzzle.game), puzzle.goal, "seed {seed}");
        }
    }
}
