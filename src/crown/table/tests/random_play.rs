//! Whole games of random answers, over every set and number of players.

use std::collections::HashSet;

use super::*;
use crate::crown::{Bot, CardSet, Set as MarketSet};

/// A game that takes more answers than this is given up.
const MOST_ANSWERS: usize = 4000;

/// Random play alone would seldom afford or play anything, so the planner gives some answers.
fn some_answer(table: &Table, rng: &mut Rng) -> Answer {
    let question = table.question().unwrap();
    let view = View::new(table, table.addressee(question));
    let random_one_in = if view.chain().coins() < 3 { 12 } else { 3 };
    if question == Question::Turn && !rng.one_in(random_one_in) {
        return Bot::Planner.choose(view, 0).unwrap();
    }
    rng.pick(&table.answers()).expect("there is always a legal answer")
}

/// Any answer at all, which will seldom be legal.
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

/// Three games of every named set with every number of players, and then the variants.
fn setups() -> Vec<Setup> {
    let mut setups = Vec::new();
    for set in MarketSet::all() {
        for players in Setup::PLAYERS {
            setups.extend([Setup::new(players).unwrap().with_set(set); 3]);
        }
    }
    for players in Setup::PLAYERS {
        setups.push(Setup { no_rares: true, chosen_hands: true, players, ..Setup::default() });
    }
    setups
}

/// What the games have reached between them.
#[derive(Default)]
struct Coverage {
    played: CardSet,
    questions: HashSet<&'static str>,
    finished: usize,
}

fn assert_refused_unless_listed(table: &mut Table, attempt: Answer) {
    if table.answers().contains(&attempt) {
        return;
    }
    let before = table.clone();
    assert!(table.answer_with_events(attempt).is_err(), "{attempt:?}");
    assert_eq!(*table, before, "{attempt:?}");
}

fn assert_survives_json(field: &Field) {
    let json = serde_json::to_string(field).unwrap();
    assert_eq!(&serde_json::from_str::<Field>(&json).unwrap(), field);
}

/// Plays a game, checking the table before every answer, and returns the answers.
fn play_checked(table: &mut Table, seed: u64, coverage: &mut Coverage) -> Vec<Answer> {
    let mut rng = Rng::new(seed);
    let mut answers = Vec::new();
    for _ in 0..MOST_ANSWERS {
        let Some(question) = table.question() else { break };
        assert!(table.is_sound(), "{table:?}");
        coverage.questions.insert(question.into());
        coverage.played = coverage.played | CardSet::of(table.chain().played());

        assert_refused_unless_listed(table, some_attempt(&mut rng));
        if rng.one_in(100) {
            assert_survives_json(table.own());
        }
        let answer = some_answer(table, &mut rng);
        table.answer_with_events(answer).unwrap();
        answers.push(answer);
    }
    if table.ending.is_some() && table.is_sound() {
        coverage.finished += 1;
    }
    answers
}

#[test]
fn no_card_is_made_or_lost_and_a_replay_gives_the_same_game() {
    let mut coverage = Coverage::default();
    for (seed, setup) in (0..).zip(setups()) {
        let mut table = Table::new(setup, seed);
        let answers = play_checked(&mut table, seed, &mut coverage);
        let mut replay = Table::new(setup, seed);
        for answer in answers {
            replay.answer(answer).unwrap();
        }
        assert_eq!(replay, table);
    }
    let playable: CardSet = Card::all().filter(|card| card.links().is_some()).collect();
    assert_eq!(coverage.played, playable);
    assert_eq!(coverage.questions.len(), 31);
    assert_eq!(coverage.finished, 102);
}

#[test]
fn a_bot_is_not_offered_the_recall_that_would_let_it_cycle() {
    let game = duel(&[]).domain(A, KlamKlam, &[City]).kept(A, &[Scout]);
    assert!(View::new(&game, A).answers().contains(&Recall(Scout)));
    let game = game.then(&[Recall(Scout), Keep(Scout)]);
    assert_eq!(View::new(&game, A).answers(), [Done]);
    assert_eq!(game.check(Recall(Scout)), Ok(()));
}
