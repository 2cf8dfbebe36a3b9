//! Tests of how strong the bots are, and that they keep to the rules.

use super::reason::{Reason, reason};
use super::search::Advice;
use super::*;
use crate::crown::simulation::{self, Habits, Plan, Totals};
use crate::crown::{Game, Set, Setup, Type};

fn simulate(bots: [Bot; 2], games: u64) -> Totals {
    let plan = Plan { bots: bots.into(), games, set: None, setup: Setup::default(), seed: 1 };
    simulation::run(&plan, || ())
}

#[test]
fn money_beats_random_and_the_planner_beats_money() {
    assert!(simulate([Bot::Money, Bot::Random], 200).wins_by_bot[0] >= 197);
    assert!(simulate([Bot::Planner, Bot::Money], 400).wins_by_bot[0] >= 240);
}

#[test]
fn search_beats_both_and_builds_chains() {
    let totals = simulate([Bot::Search, Bot::Planner], 100);
    assert!(totals.wins_by_bot[0] >= 60);
    let habits = totals.habits[0];
    assert!(4 * habits.of_type(Type::Action) >= habits.buys());
    assert!(simulate([Bot::Search, Bot::Money], 50).wins_by_bot[0] >= 40);
}

#[test]
fn each_style_beats_money_and_has_its_character() {
    let totals = [Bot::Rush, Bot::Engine, Bot::Attack].map(|bot| simulate([bot, Bot::Money], 600));
    assert!(totals.iter().all(|totals| totals.wins_by_bot[0] >= 340));

    let [rush, engine, attack] = totals.map(|totals| totals.habits[0]);
    assert!(10 * engine.of_type(Type::Action) >= 4 * engine.buys());
    assert!(attack.of_type(Type::Attack) > 2 * rush.of_type(Type::Attack));

    let all = [rush, engine, attack].into_iter().fold(Habits::NONE, Habits::plus);
    for princess in Type::Princess.cards().iter() {
        assert!(20 * all.taken[princess as usize] >= all.of_type(Type::Princess), "{princess}");
    }
}

/// What the bots would answer in one position.
#[derive(Debug, PartialEq)]
struct Choices {
    random: Answer,
    money: Answer,
    planner: Answer,
    search: Option<Advice>,
}

/// Asks the bots, and checks that their answers are legal. The search is slow, so it is asked only
/// at every sixteenth step.
fn ask_bots(view: View, seed: u64, step: u64) -> Choices {
    let ask = |bot: Bot| {
        let answer = bot.choose(view, seed).unwrap();
        assert!(view.allows(answer));
        answer
    };
    let search = step.is_multiple_of(16).then(|| search::advise(view, seed));
    assert!(search.is_none_or(|advice| view.allows(advice.answer)));
    Choices { random: ask(Bot::Random), money: ask(Bot::Money), planner: ask(Bot::Planner), search }
}

/// Every bot meets positions that the others have led to, so this also shows that each one
/// always has a legal answer.
#[test]
fn dealing_the_hidden_cards_anew_changes_no_bots_choice() {
    for (seed, set) in (0..).zip(Set::all()) {
        let players = 2 + seed as usize % 3;
        let mut game = Game::new(Setup::new(players).unwrap().with_set(set), seed);
        let mut differing_decks = 0;
        for step in 0..400 {
            let Some(seat) = game.asking() else { break };
            let redealt = game.view(seat).imagine(step);
            if redealt.table.field(seat).deck != game.table.field(seat).deck {
                differing_decks += 1;
            }
            let choices = ask_bots(game.view(seat), seed, step);
            assert_eq!(choices, ask_bots(redealt.view(seat), seed, step));
            let answer = if step % 5 == 0 { choices.random } else { choices.planner };
            game.answer(answer).unwrap();
        }
        assert!(differing_decks > 20, "the deals must really differ");
    }
}

#[test]
fn a_bot_that_is_not_asked_has_no_answer() {
    let game = Game::new(Setup::default(), 0);
    let waiting = game.seats().last().unwrap();
    assert_eq!(Bot::ALL.map(|bot| bot.choose(game.view(waiting), 0)), [None; 7]);
}

#[test]
fn a_buy_is_called_too_late_only_in_a_seats_last_turn() {
    let mut warnings = 0;
    for seed in 0..40 {
        let mut game = Game::new(Setup::default(), seed);
        let mut first_warning = None;
        while let Some(seat) = game.asking() {
            let view = game.view(seat);
            let answer = Bot::Money.choose(view, seed).unwrap();
            if first_warning.is_none() && reason(view, answer) == Reason::TooLate {
                first_warning = Some((seat, view.turns(seat)));
            }
            game.answer(answer).unwrap();
        }
        if let Some((seat, turns)) = first_warning {
            assert_eq!(game.view(seat).turns(seat), turns);
            assert_ne!(game.ending().unwrap().winner, Some(seat));
            warnings += 1;
        }
    }
    assert!(warnings > 0);
}
