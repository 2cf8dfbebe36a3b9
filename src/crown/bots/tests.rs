use super::*;
use crate::crown::simulation::{self, Habits, Plan, Totals};
use crate::crown::{Game, Set, Setup, Type};

fn simulate(bots: [Bot; 2], games: u64) -> Totals {
    let plan = Plan { bots: bots.into(), games, set: None, setup: Setup::default(), seed: 1 };
    simulation::run(&plan, || ())
}

#[test]
fn money_beats_random_and_the_planner_beats_money() {
    assert!(simulate([Bot::Money, Bot::Random], 200).by_bot[0] >= 197);
    assert!(simulate([Bot::Planner, Bot::Money], 400).by_bot[0] >= 240);
}

#[test]
fn search_beats_both_and_builds_chains() {
    let totals = simulate([Bot::Search, Bot::Planner], 100);
    assert!(totals.by_bot[0] >= 60);
    assert!(4 * totals.habits[0].of_type(Type::Action) >= totals.habits[0].buys());
    assert!(simulate([Bot::Search, Bot::Money], 50).by_bot[0] >= 40);
}

#[test]
fn each_style_beats_money_and_has_its_character() {
    let totals = [Bot::Rush, Bot::Engine, Bot::Attack].map(|bot| simulate([bot, Bot::Money], 600));
    assert!(totals.iter().all(|totals| totals.by_bot[0] >= 340));
    let habits @ [rush, engine, attack] = totals.map(|totals| totals.habits[0]);
    assert!(10 * engine.of_type(Type::Action) >= 4 * engine.buys());
    assert!(attack.of_type(Type::Attack) > 2 * rush.of_type(Type::Attack));
    let all = habits.into_iter().fold(Habits::NONE, Habits::plus);
    for princess in Type::Princess.cards().iter() {
        assert!(20 * all.taken[princess as usize] >= all.of_type(Type::Princess), "{princess}");
    }
}

/// Every bot meets positions that the others have led to, so this also shows that each one
/// always has a legal answer.
#[test]
fn dealing_the_hidden_cards_anew_changes_no_bots_choice() {
    for (seed, set) in (0..).zip(Set::all()) {
        let mut game = Game::new(Setup::new(2 + seed as usize % 3).unwrap().with_set(set), seed);
        let mut differing = 0;
        for step in 0..400 {
            let Some(seat) = game.asking() else { break };
            let redealt = game.view(seat).imagine(step);
            differing += usize::from(redealt.0.field(seat).deck != game.0.field(seat).deck);
            let choices = |game: &Game| {
                let view = game.view(seat);
                let quick = [Bot::Random, Bot::Money, Bot::Planner]
                    .map(|bot| bot.choose(view, seed).unwrap());
                let searched = (step % 16 == 0).then(|| search::advise(view, seed));
                assert!(
                    quick
                        .iter()
                        .chain(searched.as_ref().map(|advice| &advice.answer))
                        .all(|&answer| view.allows(answer))
                );
                (quick, searched)
            };
            let (quick, searched) = choices(&game);
            assert_eq!((quick, searched), choices(&redealt));
            game.answer(quick[if step % 5 == 0 { 0 } else { 2 }]).unwrap();
        }
        assert!(differing > 20, "the deals must really differ");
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
        let (mut game, mut last_turn) = (Game::new(Setup::default(), seed), None);
        while let Some(seat) = game.asking() {
            let view = game.view(seat);
            let answer = Bot::Money.choose(view, seed).unwrap();
            if reason::reason(view, answer) == reason::Reason::TooLate {
                last_turn.get_or_insert((seat, view.turns(seat)));
            }
            game.answer(answer).unwrap();
        }
        if let Some((seat, turns)) = last_turn {
            assert_eq!(game.view(seat).turns(seat), turns);
            assert_ne!(game.ending().unwrap().winner, Some(seat));
            warnings += 1;
        }
    }
    assert!(warnings > 0);
}
