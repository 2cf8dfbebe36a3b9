use std::collections::BTreeSet;

use super::*;
use crate::app::testing::{Driver, at_table, naive};
use crate::app::{Action, Command, GameToStart, Launch, Message, Overlay, StoreRequest};
use crate::crown::{Answer, Bot, Card, Deed, Event, Illegal, Question, Seat, Set, Setup};
use crate::record::{Company, CrownRecord, Finished, Saved};
use crate::rng::Rng;

fn table(app: &Driver) -> &CardTable {
    app.table()
}

fn guided() -> Driver {
    Driver::new(Launch { game: GameToStart::Guided, ..naive() })
}

/// The guided deal without the guide: three villages and two maids, and then a known hand each turn.
fn stacked() -> Driver {
    let record = CrownRecord { lesson: None, ..table(&guided()).record.clone() };
    Driver::new(Launch { game: GameToStart::Resume(Saved::Crown(Box::new(record))), ..naive() })
}

#[test]
fn every_legal_answer_is_reached_by_keys_in_whole_games_of_every_set() {
    let mut kinds = BTreeSet::new();
    for (seed, set) in (0..).zip(Set::recommended()) {
        let mut app = at_table(Setup::new(2 + seed as usize % 3).unwrap().with_set(set), seed);
        let mut rng = Rng::new(seed);
        while !table(app.wait()).is_over() {
            let game = table(&app).record.game.clone();
            let is_counted =
                matches!(Batch::on_offer(table(&app).view())[..], [Batch::Exactly(..), ..]);
            for answer in game.answers().into_iter().filter(|_| !is_counted) {
                let (mut expected, mut trial) = (game.clone(), app.fork());
                expected.answer(answer).unwrap();
                assert_eq!(table(trial.give(answer)).record.game, expected, "{answer:?}");
                kinds.insert(answer.verb());
            }
            let view = table(&app).view();
            let is_random = view.chain().coins() > 1 && rng.one_in(4);
            let answer =
                if is_random { Bot::Random } else { Bot::Planner }.choose(view, seed).unwrap();
            app.give(answer);
        }
        assert!(matches!(app.requests.last(), Some(StoreRequest::Record(Finished::Crown(_)))));
    }
    assert_eq!(kinds.len(), 12, "{kinds:?}");
}

#[test]
fn an_ordinary_turn_is_three_keys() {
    let mut app = stacked();
    app.press("p0f");
    assert_eq!(
        (table(&app).record.round(), table(&app).view().discard(table(&app).record.user)[0]),
        (2, Card::City)
    );
}

#[test]
fn an_illegal_choice_says_why() {
    assert_eq!(
        stacked().press("p4").message,
        Some(Message::Illegal(Illegal::TooDear { price: 8, coins: 3 }))
    );
    assert_eq!(stacked().press("b").message, Some(Message::Illegal(Illegal::NoPrincess)));
    assert_eq!(stacked().press("e").message, Some(Message::WrongInput));
    assert_eq!(stacked().rush("p0f0").message, Some(Message::BotIsPlaying));
    assert_eq!(stacked().rush("p0f0").wait().message, None);
}

#[test]
fn an_obvious_play_left_gets_one_warning() {
    let mut app = stacked();
    assert_eq!(
        app.press("f").message,
        Some(Message::Caution(Caution::CanPlay(Card::FarmingVillage)))
    );
    assert_eq!(app.press("pf").message, Some(Message::Caution(Caution::CanBuy)));
    assert_eq!(table(app.press("f")).record.round(), 2);
    assert_eq!(
        app.press("d").message,
        Some(Message::Caution(Caution::StrandsTerritory(Card::TradingShip)))
    );
    assert_eq!(app.press("d↓⏎p").message, Some(Message::Illegal(Illegal::NoLink)));
}

#[test]
fn undo_goes_back_only_to_the_last_hidden_card() {
    let mut app = stacked();
    let start = table(&app).record.game.clone();
    assert_eq!(table(app.press("p0uu")).record.game, start);
    assert!(table(&app).record.helped);
    assert_eq!(app.press("p0fu").message, Some(Message::CannotUndoFurther));
    app.give(Answer::Play(Card::PostHorse));
    assert_eq!(app.press("u").message, Some(Message::CannotUndoFurther));
}

#[test]
fn undo_never_goes_back_over_what_a_bot_has_done() {
    let mut app = at_table(Setup::new(4).unwrap().with_set("great-war".parse().unwrap()), 3);
    let mut defenses = 0;
    while let Some(answer) = Bot::Planner.choose(table(app.wait()).view(), 0) {
        let is_out_of_turn = table(&app).view().active() != table(&app).record.user;
        defenses += usize::from(is_out_of_turn);
        app.give(answer);
        assert!(!(app.step() && table(&app).can_undo()));
    }
    assert!(defenses > 0);
}

#[test]
fn a_tip_moves_the_cursor_and_changes_nothing_else() {
    let mut app = stacked();
    let before = table(app.press("p")).record.game.clone();
    let advice = table(app.press("t")).advice.unwrap();
    assert_eq!(table(&app).selected().unwrap().answer(), Some(advice.answer));
    assert_eq!((&table(&app).record.game, advice.chance.is_some()), (&before, true));
}

#[test]
fn advice_that_comes_after_the_user_has_moved_is_dropped() {
    assert_eq!(table(stacked().rush("pt0").wait()).advice, None);
}

#[test]
fn skipping_changes_the_pace_and_not_the_game() {
    assert_eq!(
        table(stacked().rush("p0fs").wait()).record.game,
        table(stacked().press("p0f")).record.game
    );
}

#[test]
fn the_guided_game_is_won_by_following_it_and_cannot_be_derailed() {
    let mut app = guided();
    assert_eq!(app.press("f").message, Some(Message::FollowTheGuide));
    let mut topics = BTreeSet::new();
    while !table(&app).is_over() {
        topics.insert(<&str>::from(table(&app).guidance().unwrap()));
        app.press("⏎");
    }
    assert_eq!(topics.len(), 22);
    let (user, log) = (table(&app).record.user, &table(&app).record.log);
    assert!(
        log.contains(&Event::Did(user, Deed::Defended, Card::Rampart))
            && log.contains(&Event::Overtime)
    );
    assert_eq!(table(&app).record.game.ending().unwrap().winner, Some(table(&app).record.user));
    assert!(matches!(app.requests.last(), Some(StoreRequest::Discard(_))));
}

#[test]
fn the_guided_game_takes_the_keys_that_it_names() {
    assert!(table(guided().press("⏎p⏎f⏎⏎⏎p⏎f⏎p⏎⏎⏎⏎mf⏎⏎⏎fm")).is_over());
}

#[test]
fn the_guide_is_offered_on_the_first_visit_only() {
    let mut app = Driver::new(naive());
    assert!(matches!(app.press("⎋↑⏎").overlay(), Some(Overlay::Welcome(_))));
    assert!(app.press("↓⏎").overlay().is_none() && app.table().record.lesson.is_none());
    assert!(app.press("⎋↓⏎").active.board().is_some());
    assert!(app.press("⎋↑⏎").overlay().is_none() && app.active.table().is_some());
    assert!(app.press("⎋→→⏎").table().record.lesson.is_some());
}

#[test]
fn the_first_click_selects_and_the_second_acts() {
    let mut app = stacked();
    let click = Action::Command(Command::Table(TableCommand::click(Zone::Market, 2)));
    assert_eq!(table(app.press("p").act(click.clone())).view().chain().coins(), 3);
    assert_eq!(table(app.act(click)).view().chain().coins(), 0);
}

/// Plays by the planner's answers until the user is asked something that `is_wanted`.
fn play_until(app: &mut Driver, is_wanted: impl Fn(&CardTable) -> bool) {
    while !is_wanted(table(app.wait())) {
        let answer = Bot::Planner.choose(table(app).view(), 0).expect("it comes before the end");
        app.choose(answer);
    }
}

fn great_war(seed: u64) -> Driver {
    at_table(Setup::default().with_set("great-war".parse().unwrap()), seed)
}

#[test]
fn a_digit_buys_even_when_there_are_points_to_set() {
    let mut app = great_war(11);
    play_until(&mut app, |table| {
        let view = table.view();
        Batch::Territories.cards(view).is_empty()
            && view.chain().links() > 0
            && view.allows(Answer::Buy(Card::City))
            && view.allows(Answer::Set(Card::RoyalMaid))
    });
    let user = table(&app).record.user;
    let row = entries::place_of(table(&app).view(), Answer::Set(Card::RoyalMaid)).unwrap().1;
    assert_eq!(
        app.fork().press(&HAND_KEYS[row..=row]).message,
        Some(Message::Caution(Caution::ForfeitsBuying))
    );
    assert_eq!(
        table(app.press("0")).record.log.last(),
        Some(&Event::Did(user, Deed::Bought, Card::City))
    );
}

#[test]
fn laolilys_maids_are_taken_by_one_answer() {
    let mut app = great_war(11);
    play_until(&mut app, |table| table.view().allows(Answer::Back(Card::Laolily)));
    app.choose(Answer::Back(Card::Laolily));
    assert_eq!(table(&app).view().question(), Some(Question::Maids { left: 5 }));
    let maids =
        |app: &Driver| table(app).view().census(table(app).record.user).count(Card::RoyalMaid);
    for (key, taken) in [("a", 5), ("m", 5), ("d", 2), ("f", 0)] {
        let mut trial = app.fork();
        assert_eq!(maids(trial.rush(key)) - maids(&app), taken);
        assert!(!table(&trial).is_users_move());
    }
}

#[test]
fn no_tip_and_no_bot_declines_a_rampart_against_infantry() {
    let mut app = guided();
    app.press("⏎p⏎f⏎⏎⏎p⏎f");
    for (seed, bot) in (0..60).zip(Bot::ALL[1..].iter().cycle()) {
        assert_eq!(
            bot.choose(table(&app).view(), seed),
            Some(Answer::Pick(Card::Rampart)),
            "{bot}"
        );
    }
}

#[test]
fn each_person_lifts_a_curtain_before_their_hand_is_shown() {
    let crown_company = Company { people: 2, seat: Some(Seat(0)), style: None };
    let mut app = Driver::new(Launch {
        game: GameToStart::Crown,
        crown_company,
        knows_crown: true,
        ..naive()
    });
    for seat in [0, 1, 0].map(Seat) {
        let before = table(&app).record.game.clone();
        assert_eq!(
            (table(app.press("pf0")).curtain, &table(&app).record.game),
            (Some(seat), &before)
        );
        assert!(table(&app).entries(Zone::Hand).is_empty());
        assert!(table(app.press("⏎")).shows_hand() && table(&app).record.user == seat);
        app.press("ff");
    }
}

#[test]
fn the_hand_with_the_most_maids_takes_the_first_seat() {
    for (key, seat, maids) in [("a", 0, 3), ("c", 2, 1), ("f", 2, 0)] {
        let mut app = at_table(Setup { chosen_hands: true, ..Setup::new(3).unwrap() }, 5);
        let record = &table(app.press(key)).record;
        assert_eq!((record.user, record.bot(record.user)), (Seat(seat), None));
        assert_eq!(crate::crown::count(record.view().hand(), Card::ApprenticeMaid), maids);
    }
}

#[test]
fn a_finished_game_is_replayed_turn_by_turn_and_dealt_again() {
    let mut app = great_war(2);
    let start = table(app.wait()).record.game.clone();
    play_until(&mut app, CardTable::is_over);
    let turns = table(&app).record.turns().count();
    let Some(Overlay::Replay(replay)) = app.press("e↘").overlay() else { panic!("no replay") };
    assert_eq!((replay.turns.len(), replay.shown), (turns, turns - 1));
    let again = &table(app.press("⎋r")).record;
    assert_eq!((&again.game, again.helped), (&start, true));
}

#[test]
fn the_menu_picks_up_to_ten_kinds_for_the_next_game() {
    let mut app = great_war(1);
    let in_picker = "⎋→↓↓↓↓↓↓↓⏎";
    assert_eq!(app.press(in_picker).press("↓⏎").message, Some(Message::TenKindsAtMost));
    let view = table(app.press("x⏎↓⏎⎋↑⏎")).view();
    assert_eq!(view.set().to_string(), "contribution,wishing-well");
    assert!(view.kinds().len() == 10 && view.kinds().contains(Card::WishingWell));
}

#[test]
fn a_tip_that_is_followed_gets_no_warning_and_a_late_one_leaves_the_princesses_open() {
    let mut app = great_war(11);
    while !table(app.wait()).is_over() {
        assert_eq!(app.press("t⏎").message, None);
    }
    assert_eq!(table(stacked().rush("ptw").wait()).zone, Zone::Princesses);
}

#[test]
fn backing_that_would_move_a_farming_village_gets_a_warning() {
    let mut app = great_war(11);
    play_until(&mut app, |table| {
        let (view, princess) = (table.view(), Card::Lulunasaika);
        view.allows(Answer::Back(princess))
            && view.founding_territories(princess).contains(&Card::FarmingVillage)
    });
    assert_eq!(app.press("wa").message, Some(Message::Caution(Caution::MovesVillage)));
    let view = table(app.press("a")).view();
    assert_eq!(view.princess(view.seat()), Some(Card::Lulunasaika));
}
