//! Tests of playing at the card table by keys and clicks.

mod after_the_game;
mod practice;

use std::collections::BTreeSet;

use super::*;
use crate::app::testing::{Driver, at_table, naive};
use crate::app::{Action, Command, GameToStart, Launch, Message, Overlay, StoreRequest};
use crate::crown::bots::reason::{Reason, reason};
use crate::crown::{Answer, Bot, Card, Deed, Event, Illegal, Question, Seat, Set, Setup};
use crate::crown::{Game, Holdings};
use crate::record::{Company, CrownRecord, Finished, Saved};
use crate::rng::Rng;
use crate::settings::OwnKeys;

fn guided() -> Driver {
    Driver::new(Launch { game: GameToStart::Guided, ..naive() })
}

/// The guided deal without the guide: three villages and two maids, and then a known hand each
/// turn.
fn stacked() -> Driver {
    let record = CrownRecord { lesson: None, ..guided().table().record.clone() };
    Driver::new(Launch { game: GameToStart::Resume(Saved::Crown(Box::new(record))), ..naive() })
}

fn great_war(seed: u64) -> Driver {
    at_table(Setup::default().with_set("great-war".parse().unwrap()), seed)
}

fn warning(caution: Caution) -> Option<Message> {
    Some(Message::Caution(caution))
}

/// Plays by the planner's answers until the user is asked something that `is_wanted`.
fn play_until(app: &mut Driver, is_wanted: impl Fn(&CardTable) -> bool) {
    while !is_wanted(app.wait().table()) {
        let answer = Bot::Planner.choose(app.table().view(), 0).expect("it comes before the end");
        app.choose(answer);
    }
}

/// Checks that keys give each legal answer, and returns those that were tried. A question of how
/// many is left out, since its keys give several answers at once.
fn try_every_answer(app: &Driver) -> Vec<Answer> {
    let table = app.table();
    let asks_how_many = matches!(Batch::on_offer(table.view()).first(), Some(Batch::Exactly(..)));
    if asks_how_many {
        return Vec::new();
    }
    let answers = table.record.game.answers();
    for &answer in &answers {
        let mut expected = table.record.game.clone();
        expected.answer(answer).unwrap();
        assert_eq!(app.fork().give(answer).table().record.game, expected, "{answer:?}");
    }
    answers
}

#[test]
fn every_legal_answer_is_reached_by_keys_in_whole_games_of_every_set() {
    let mut kinds = BTreeSet::new();
    for (seed, set) in (0..).zip(Set::recommended()) {
        let players = 2 + seed as usize % 3;
        let mut app = at_table(Setup::new(players).unwrap().with_set(set), seed);
        let mut rng = Rng::new(seed);
        while !app.wait().table().is_over() {
            kinds.extend(try_every_answer(&app).into_iter().map(Answer::verb));
            let view = app.table().view();
            let is_random = view.chain().coins() > 1 && rng.one_in(4);
            let bot = if is_random { Bot::Random } else { Bot::Planner };
            let answer = bot.choose(view, seed).unwrap();
            app.give(answer);
        }
        assert!(matches!(
            app.requests[..],
            [.., StoreRequest::Record(Finished::Crown(_)), StoreRequest::Discard(_)]
        ));
    }
    assert_eq!(kinds.len(), 12, "{kinds:?}");
}

#[test]
fn an_ordinary_turn_is_three_keys() {
    let mut app = stacked();
    let record = &app.press("p0f").table().record;
    assert_eq!(record.round(), 2);
    assert_eq!(record.view().discard(record.user)[0], Card::City);
}

#[test]
fn an_illegal_choice_says_why() {
    let too_dear = Illegal::TooDear { price: 8, coins: 3 };
    assert_eq!(stacked().press("p4").message, Some(Message::Illegal(too_dear)));
    assert_eq!(stacked().press("b").message, Some(Message::Illegal(Illegal::NoPrincess)));
    assert_eq!(stacked().press("e").message, Some(Message::WrongInput));
    assert_eq!(stacked().rush("p0f0").message, Some(Message::BotIsPlaying));
    assert_eq!(stacked().rush("p0f0").wait().message, None);
}

#[test]
fn an_obvious_play_left_gets_one_warning() {
    let mut app = stacked();
    assert_eq!(app.press("f").message, warning(Caution::CanPlay(Card::FarmingVillage)));
    assert_eq!(app.press("pf").message, warning(Caution::CanBuy));
    assert_eq!(app.press("f").table().record.round(), 2);
    assert_eq!(app.press("d").message, warning(Caution::StrandsTerritory(Card::TradingShip)));
    assert_eq!(app.press("d↓⏎p").message, Some(Message::Illegal(Illegal::NoLink)));
}

#[test]
fn undo_goes_back_only_to_the_last_hidden_card() {
    let mut app = stacked();
    let start = app.table().record.game.clone();
    assert_eq!(app.press("p0uu").table().record.game, start);
    assert!(app.table().record.helped);
    assert_eq!(app.press("p0fu").message, Some(Message::CannotUndoFurther));
    app.give(Answer::Play(Card::PostHorse));
    assert_eq!(app.press("u").message, Some(Message::CannotUndoFurther));
}

#[test]
fn undo_never_goes_back_over_what_a_bot_has_done() {
    let mut app = at_table(Setup::new(4).unwrap().with_set("great-war".parse().unwrap()), 3);
    let mut defenses = 0;
    while let Some(answer) = Bot::Planner.choose(app.wait().table().view(), 0) {
        let is_out_of_turn = app.table().view().active() != app.table().record.user;
        if is_out_of_turn {
            defenses += 1;
        }
        app.give(answer);
        let has_bot_moved = app.step();
        if has_bot_moved {
            assert!(!app.table().can_undo());
        }
    }
    assert!(defenses > 0);
}

#[test]
fn a_tip_moves_the_cursor_and_changes_nothing_else() {
    let mut app = stacked();
    let before = app.press("p").table().record.game.clone();
    let advice = app.press("t").table().advice.unwrap();
    assert_eq!(app.table().selected().unwrap().answer(), Some(advice.answer));
    assert_eq!(app.table().record.game, before);
    assert!(advice.chance.is_some());
}

#[test]
fn advice_that_comes_after_the_user_has_moved_is_dropped() {
    assert_eq!(stacked().rush("pt0").wait().table().advice, None);
}

#[test]
fn skipping_changes_the_pace_and_not_the_game() {
    assert_eq!(
        stacked().rush("p0fs").wait().table().record.game,
        stacked().press("p0f").table().record.game
    );
}

#[test]
fn the_guided_game_is_won_by_following_it_and_cannot_be_derailed() {
    let mut app = guided();
    assert_eq!(app.press("f").message, Some(Message::FollowTheGuide));
    let mut topics = BTreeSet::new();
    while !app.table().is_over() {
        topics.insert(<&str>::from(app.table().guidance().unwrap()));
        app.press("⏎");
    }
    assert_eq!(topics.len(), 22);
    let record = &app.table().record;
    assert!(record.log.contains(&Event::Did(record.user, Deed::Defended, Card::Rampart)));
    assert!(record.log.contains(&Event::Overtime));
    assert_eq!(record.game.ending().unwrap().winner, Some(record.user));
    assert!(matches!(app.requests.last(), Some(StoreRequest::Discard(_))));
}

#[test]
fn the_guided_game_takes_the_keys_that_it_names() {
    assert!(guided().press("⏎p⏎f⏎⏎⏎p⏎f⏎p⏎⏎⏎⏎mf⏎⏎⏎fm").table().is_over());
}

#[test]
fn the_guide_is_offered_on_the_first_visit_only() {
    let mut app = Driver::new(naive());
    assert!(matches!(app.press("⎋↑⏎").overlay(), Some(Overlay::Welcome(_))));
    assert!(app.press("↓⏎").overlay().is_none());
    assert!(app.table().record.lesson.is_none());
    assert!(app.press("⎋↓⏎").active.board().is_some());
    assert!(app.press("⎋↑⏎").overlay().is_none());
    assert!(app.active.table().is_some());
    assert!(app.press("⎋→→⏎").table().record.lesson.is_some());
}

#[test]
fn the_first_click_selects_and_the_second_acts() {
    let mut app = stacked();
    let click = Action::Command(Command::Table(TableCommand::click(Zone::Market, 2)));
    assert_eq!(app.press("p").act(click.clone()).table().view().chain().coins(), 3);
    assert_eq!(app.act(click).table().view().chain().coins(), 0);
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
    let user = app.table().record.user;
    let row = entries::place_of(app.table().view(), Answer::Set(Card::RoyalMaid)).unwrap().row;
    let key = app.table().row_keys.hand[row].to_string();
    assert_eq!(app.fork().press(&key).message, warning(Caution::ForfeitsBuying));
    assert_eq!(
        app.press("0").table().record.log.last(),
        Some(&Event::Did(user, Deed::Bought, Card::City))
    );
}

#[test]
fn laolilys_maids_are_taken_by_one_answer() {
    let mut app = great_war(11);
    play_until(&mut app, |table| table.view().allows(Answer::Back(Card::Laolily)));
    app.choose(Answer::Back(Card::Laolily));
    assert_eq!(app.table().view().question(), Some(Question::Maids { left: 5 }));
    let user = app.table().record.user;
    let maids = |app: &Driver| app.table().view().census(user).count(Card::RoyalMaid);
    for (key, taken) in [("a", 5), ("m", 5), ("d", 2), ("f", 0)] {
        let mut trial = app.fork();
        assert_eq!(maids(trial.rush(key)) - maids(&app), taken);
        assert!(!trial.table().is_users_move());
    }
}

#[test]
fn no_tip_and_no_bot_declines_a_rampart_against_infantry() {
    let mut app = guided();
    app.press("⏎p⏎f⏎⏎⏎p⏎f");
    for (seed, bot) in (0..60).zip(Bot::ALL[1..].iter().cycle()) {
        let answer = bot.choose(app.table().view(), seed);
        assert_eq!(answer, Some(Answer::Pick(Card::Rampart)), "{bot}");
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
        let before = app.table().record.game.clone();
        assert_eq!(app.press("pf0").table().curtain, Some(seat));
        assert_eq!(app.table().record.game, before);
        assert!(app.table().entries(Zone::Hand).is_empty());
        assert!(app.press("⏎").table().shows_hand());
        assert_eq!(app.table().record.user, seat);
        app.press("ff");
    }
}

#[test]
fn the_hand_with_the_most_maids_takes_the_first_seat() {
    for (key, seat, maids) in [("a", 0, 3), ("c", 2, 1), ("f", 2, 0)] {
        let mut app = at_table(Setup { chosen_hands: true, ..Setup::new(3).unwrap() }, 5);
        let record = &app.press(key).table().record;
        assert_eq!(record.user, Seat(seat));
        assert_eq!(record.bot(record.user), None);
        assert_eq!(crate::crown::count(record.view().hand(), Card::ApprenticeMaid), maids);
    }
}

#[test]
fn a_finished_game_is_replayed_turn_by_turn_and_dealt_again() {
    let mut app = great_war(2);
    let start = app.wait().table().record.game.clone();
    play_until(&mut app, CardTable::is_over);
    let turns = app.table().record.turns().count();
    let Some(Overlay::Replay(replay)) = app.press("et↘").overlay() else { panic!("no replay") };
    assert_eq!(replay.turns.len(), turns);
    assert_eq!(replay.shown, turns - 1);
    let again = &app.press("⎋⎋r").table().record;
    assert_eq!(again.game, start);
    assert!(again.helped);
}

#[test]
fn the_menu_picks_up_to_ten_kinds_for_the_next_game() {
    let mut app = great_war(1);
    let in_picker = "⎋→↓↓↓↓↓↓↓⏎";
    assert_eq!(app.press(in_picker).press("↓⏎").message, Some(Message::TenKindsAtMost));
    let view = app.press("x⏎↓⏎⎋↑⏎").table().view();
    assert_eq!(view.set().to_string(), "contribution,wishing-well");
    assert_eq!(view.kinds().len(), 10);
    assert!(view.kinds().contains(Card::WishingWell));
}

#[test]
fn a_tip_that_is_followed_gets_no_warning_and_a_late_one_leaves_the_princesses_open() {
    let mut app = great_war(11);
    while !app.wait().table().is_over() {
        assert_eq!(app.press("t⏎").message, None);
    }
    assert_eq!(stacked().rush("ptw").wait().table().zone, Zone::Princesses);
}

#[test]
fn backing_that_would_move_a_farming_village_gets_a_warning() {
    let mut app = great_war(11);
    play_until(&mut app, |table| {
        let view = table.view();
        let princess = Card::Lulunasaika;
        view.allows(Answer::Back(princess))
            && view.founding_territories(princess).contains(&Card::FarmingVillage)
    });
    let moved = app.table().view().founding_territories(Card::Lulunasaika);
    let villages = crate::crown::count(&moved, Card::FarmingVillage);
    assert_eq!(app.press("wa").message, warning(Caution::MovesVillages(villages)));
    let view = app.press("a").table().view();
    assert_eq!(view.princess(view.seat()), Some(Card::Lulunasaika));
}

#[test]
fn undo_goes_as_far_back_after_a_game_is_resumed() {
    let mut app = great_war(11);
    let before = app.wait().table().record.game.clone();
    let saved = Saved::Crown(Box::new(app.press("aa").table().record.clone()));
    let mut resumed = Driver::new(Launch { game: GameToStart::Resume(saved), ..naive() });
    assert_eq!(resumed.press("uu").table().record.game, before);
    assert_eq!(resumed.press("u").message, Some(Message::CannotUndoFurther));
}

#[test]
fn a_card_whose_key_the_user_has_taken_gets_another() {
    let mut launch = Launch { game: GameToStart::Guided, ..naive() };
    let moved = [('h', 'a'), ('j', 's'), ('k', 'w'), ('l', 'd')];
    launch.settings.own_keys = moved.map(|(usual, own)| OwnKeys { usual, own: vec![own] }).into();
    let mut app = Driver::new(launch);
    assert_eq!(app.table().row_keys.of_first(5), "hbcje");
    assert_eq!(app.press("h").table().view().chain().played(), [Card::FarmingVillage]);
}

#[test]
fn city_development_is_neither_advised_without_coins_nor_left_without_a_territory() {
    let mut app = at_table(Setup::default().with_set("big-business".parse().unwrap()), 7);
    let hand = [(Card::FarmingVillage, 4), (Card::CityDevelopment, 1)];
    let game =
        Game::staged(4, [Holdings { hand: &hand, ..Holdings::default() }, Holdings::default()]);
    let record = CrownRecord { game, user: Seat(0), history: None, ..app.table().record.clone() };
    let record =
        CrownRecord { company: Company { seat: Some(Seat(0)), ..record.company }, ..record };
    app = Driver::new(Launch {
        game: GameToStart::Resume(Saved::Crown(Box::new(record))),
        ..naive()
    });
    assert_eq!(app.press("p").message, warning(Caution::NeedsCoins(Card::CityDevelopment)));
    let village = Answer::Play(Card::FarmingVillage);
    assert_eq!(reason(app.table().view(), village), Reason::CoinsFirst);
    assert_eq!(app.press("ap").message, warning(Caution::WantsTerritories(Card::CityDevelopment)));
}
