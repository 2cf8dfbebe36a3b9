//! Whole games of random answers, over every set and number of players.

use std::collections::HashSet;

use super::*;
use crate::crown::{Bot, CardSet, Set as MarketSet};

/// Random play alone would seldom afford or play anything, so the planner gives some answers.
fn some_answer(table: &Table, rng: &mut Rng) -> Answer {
    let view = View::new(table, table.addressee(table.question().unwrap()));
    let is_planned = view.question() == Some(Question::Turn)
        && !rng.one_in(if view.chain().coins() < 3 { 12 } else { 3 });
    let planned = Bot::Planner.choose(view, 0).filter(|_| is_planned);
    planned.or_else(|| rng.pick(&table.answers())).expect("there is always a legal answer")
}

fn some_attempt(rng: &mut Rng) -> Answer {
    let card = rng.pick(Card::KINDS).unwrap();
    let bribe = Bribe(Seat(rng.below(6) as u8), Place::Discard, card);
    rng.pick(&[
        Play(card),
        Keep(card),
        Recall(card),
        Use(card),
        Buy(card),
        bribe,
        Back(card),
        Set(card),
        Pick(card),
        Draw,
        Coins,
        Done,
    ])
    .unwrap()
}

#[test]
fn no_card_is_made_or_lost_and_a_replay_gives_the_same_game() {
    let (mut played, mut questions, mut finished) = (CardSet::EMPTY, HashSet::new(), 0);
    let setups = MarketSet::all().into_iter().flat_map(|set| {
        Setup::PLAYERS.map(move |players| Setup::new(players).unwrap().with_set(set))
    });
    let variant =
        |players| Setup { no_rares: true, chosen_hands: true, players, ..Setup::default() };
    let setups = setups.flat_map(|setup| [setup; 3]).chain(Setup::PLAYERS.map(variant));
    for (seed, setup) in (0..).zip(setups) {
        let (mut table, mut rng, mut answers) =
            (Table::new(setup, seed), Rng::new(seed), Vec::new());
        while let Some(question) = table.question().filter(|_| answers.len() < 4000) {
            assert!(table.is_sound(), "{table:?}");
            questions.insert(<&str>::from(question));
            played = played | CardSet::of(table.chain().played());

            let attempt = some_attempt(&mut rng);
            if !table.answers().contains(&attempt) {
                let before = table.clone();
                assert!(
                    table.answer_with_events(attempt).is_err() && table == before,
                    "{attempt:?}"
                );
            }
            if rng.one_in(100) {
                let json = serde_json::to_string(table.own()).unwrap();
                assert_eq!(&serde_json::from_str::<Field>(&json).unwrap(), table.own());
            }
            answers.push(some_answer(&table, &mut rng));
            table.answer_with_events(*answers.last().unwrap()).unwrap();
        }
        finished += usize::from(table.ending.is_some() && table.is_sound());
        let mut replay = Table::new(setup, seed);
        answers.into_iter().for_each(|answer| replay.answer(answer).unwrap());
        assert_eq!(replay, table);
    }
    assert_eq!(played, Card::all().filter(|card| card.links().is_some()).collect());
    assert_eq!((questions.len(), finished), (31, 102));
}

#[test]
fn a_bot_is_not_offered_the_recall_that_would_let_it_cycle() {
    let s = duel(&[]).domain(A, KlamKlam, &[City]).kept(A, &[Scout]);
    assert!(View::new(&s, A).answers().contains(&Recall(Scout)));
    let s = s.then(&[Recall(Scout), Keep(Scout)]);
    assert_eq!((View::new(&s, A).answers(), s.check(Recall(Scout))), (vec![Done], Ok(())));
}
