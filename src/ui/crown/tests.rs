//! Tests of how the card table is drawn.

use crate::app::crown::DrillKind;
use crate::app::testing::{Driver, at_table, naive};
use crate::app::{Active, App, GameToStart, Launch};
use crate::crown::{Bot, Card, Game, Holdings, Set, Setup};
use crate::rng::Rng;
use crate::settings::{Language, OwnKeys};
use crate::text::Text;
use crate::ui::Glyphs;
use crate::ui::look::Look;
use crate::ui::tests::{look, render, text_of};

fn guided() -> Driver {
    Driver::new(Launch { game: GameToStart::Guided, ..naive() })
}

fn screen(app: &App, size: (u16, u16)) -> String {
    screen_with(app, &mut look(Glyphs::UNICODE), size)
}

fn screen_with(app: &App, look: &mut Look, size: (u16, u16)) -> String {
    let (buffer, _) = render(app, look, size);
    text_of(&buffer)
}

#[test]
fn screens() {
    for (name, keys, size) in [
        ("start", "", (80, 24)),
        ("choice", "⏎p⏎f⏎⏎", (80, 24)),
        ("fork", "⏎p⏎f⏎⏎⏎p↓", (80, 24)),
        ("fork_large", "⏎p⏎f⏎⏎⏎p↓", (140, 45)),
        ("fork_smallest", "⏎p⏎f⏎⏎⏎p↓", (30, 12)),
        ("piles", "⏎p⏎fo", (80, 24)),
        ("log", "⏎p⏎fg", (80, 24)),
        ("princesses", "⏎p⏎f⏎⏎⏎p⏎f⏎p⏎", (80, 24)),
        ("coronation", "⏎p⏎f⏎⏎⏎p⏎f⏎p⏎⏎⏎⏎mf⏎⏎⏎", (80, 24)),
        ("coronation_smallest", "⏎p⏎f⏎⏎⏎p⏎f⏎p⏎⏎⏎⏎mf⏎⏎⏎", (30, 12)),
        ("start_smallest", "", (30, 12)),
        ("result", "⏎p⏎f⏎⏎⏎p⏎f⏎p⏎⏎⏎⏎mf⏎⏎⏎fm", (80, 24)),
    ] {
        insta::assert_snapshot!(name, screen(guided().press(keys), size));
    }
}

#[test]
fn a_row_does_not_show_a_key_that_the_user_has_given_away() {
    assert!(screen(guided().press("⏎p⏎"), (80, 24)).contains("f Finish"));
    let mut launch = Launch { game: GameToStart::Guided, ..naive() };
    launch.settings.own_keys.push(OwnKeys { usual: 't', own: vec!['f'] });
    assert!(screen(Driver::new(launch).press("⏎p⏎"), (80, 24)).contains("  Finish"));
}

#[test]
fn the_end_of_a_game_and_its_replay() {
    let mut app = at_table(Setup::new(3).unwrap(), 3);
    while let Some(answer) = Bot::Engine.choose(app.wait().table().view(), 0) {
        app.give(answer);
    }
    insta::assert_snapshot!("decks", screen(app.pass(1000), (80, 24)));
    insta::assert_snapshot!("review", screen(app.press("e"), (80, 24)));
    insta::assert_snapshot!("replay", screen(app.press("t↘←←←"), (80, 24)));
}

#[test]
fn the_drills_are_drawn_at_any_size() {
    let mut rng = Rng::new(1);
    for (name, kind) in [("chain_puzzle", DrillKind::Chains), ("thinning", DrillKind::Lesson)] {
        let mut app = Driver::new(Launch { drill: Some(kind), ..naive() });
        insta::assert_snapshot!(name, screen(&app, (80, 24)));
        for _ in 0..150 {
            app.press(rng.pick(&["a", "b", "c", "t", "⏎", "u", "→", "f", "w"]).unwrap());
            assert!(screen_with(&app, &mut look(Glyphs::ASCII), random_size(&mut rng)).is_ascii());
        }
    }
}

#[test]
fn no_name_in_the_hand_is_cut_at_the_standard_size() {
    for card in Card::all() {
        let hand = [Card::FarmingVillage, Card::ApprenticeMaid, Card::City, Card::Duke, card]
            .map(|card| (card, 1));
        let mut state = App::clone(&guided());
        let Active::Crown(table) = &mut state.active else { unreachable!() };
        table.record.game =
            Game::staged(1, [Holdings { hand: &hand, ..Holdings::default() }, Holdings::default()]);
        table.record.lesson = None;
        let shown = screen(&state, (80, 24));
        for word in card.name(false).split([' ', '-']) {
            assert!(
                shown.lines().any(|line| line.chars().take(47).collect::<String>().contains(word)),
                "{shown}"
            );
        }
    }
}

#[test]
fn a_large_market_has_every_text_whole() {
    for set in Set::recommended() {
        let shown = screen(&at_table(Setup::default().with_set(set), 1), (140, 45));
        assert!(!shown.contains('…'), "{shown}");
    }
}

#[test]
fn the_summary_of_the_others_turns_keeps_all_of_ones_own_losses() {
    let text = Text::new(Language::En);
    let mut losses = 0;
    for (seed, set) in (0..).zip(["great-war", "walpurgis-night", "court-politics"]) {
        let mut app = at_table(Setup::new(4).unwrap().with_set(set.parse().unwrap()), seed);
        while let Some(answer) = Bot::Planner.choose(app.wait().table().view(), seed) {
            let record = &app.table().record;
            let is_start = record.log.last().is_some_and(|event| event.turn_of().is_some());
            if is_start
                && let Some((seat, words)) = text.recap(record).pop()
                && seat == record.user
            {
                let shown = screen(&app, (80, 24));
                let left_half = shown.lines().map(|line| line.chars().take(46).collect::<String>());
                let left_half = String::from_iter(left_half).replace(' ', "");
                assert!(left_half.contains(&words.replace(' ', "")), "{shown}");
                losses += 1;
            }
            app.choose(answer);
        }
    }
    assert!(losses > 3);
}

struct Frame {
    text: String,
    is_moving: bool,
}

impl Frame {
    fn of(app: &App) -> Self {
        let (buffer, drawn) = render(app, &mut look(Glyphs::UNICODE), (80, 24));
        Self { text: text_of(&buffer), is_moving: drawn.next_frame.is_some() }
    }
}

#[test]
fn a_card_that_is_played_moves_and_then_the_table_rests() {
    let mut app = guided();
    let early = Frame::of(app.rush("⏎"));
    let later = Frame::of(app.pass(80));
    let last = Frame::of(app.pass(300));
    assert_eq!([early.is_moving, later.is_moving, last.is_moving], [true, true, false]);
    assert_ne!(early.text, later.text);
    assert_ne!(later.text, last.text);
}

/// Draws whole games, the bots' steps included, at changing sizes and in both languages.
#[test]
fn no_size_crashes_the_table_and_hidden_cards_make_no_difference_to_it() {
    let mut japanese = look(Glyphs::UNICODE);
    japanese.display.locale = Language::Ja;
    let mut looks = [look(Glyphs::UNICODE), look(Glyphs::ASCII), japanese];
    for (seed, set) in (0..).zip(Set::recommended().skip(3)) {
        let players = 2 + seed as usize % 3;
        let mut app = at_table(Setup::new(players).unwrap().with_set(set), seed);
        let mut rng = Rng::new(seed);
        while !app.table().is_over() {
            if rng.one_in(4) {
                check_a_random_frame(&app, &mut looks, &mut rng, seed);
            }
            if let Some(answer) = Bot::Planner.choose(app.table().view(), seed) {
                app.give(answer);
            } else {
                assert!(app.step());
            }
        }
        for _ in 0..40 {
            check_a_random_frame(&app, &mut looks, &mut rng, seed);
        }
    }
}

/// Draws the table, or a page over it, and then again with the hidden cards dealt differently.
/// The second of the looks must be the one in ASCII.
fn check_a_random_frame(app: &Driver, looks: &mut [Look; 3], rng: &mut Rng, seed: u64) {
    let size = random_size(rng);
    let look_index = rng.below(looks.len());
    let look = &mut looks[look_index];
    let mut shown = app.fork();
    shown.rush(random_keys(rng, app.table().is_over()));
    let drawn = screen_with(&shown, look, size);
    if look_index == 1 {
        assert!(drawn.is_ascii(), "{drawn}");
    }

    let mut redealt = App::clone(&shown);
    let Active::Crown(table) = &mut redealt.active else { unreachable!() };
    table.record.game = app.table().view().imagine(seed);
    assert_eq!(screen_with(&redealt, look, size), drawn);
}

fn random_size(rng: &mut Rng) -> (u16, u16) {
    if rng.one_in(2) {
        return (80, 24);
    }
    let columns = 28 + rng.below(140) as u16;
    let rows = 11 + rng.below(40) as u16;
    (columns, rows)
}

/// Keys that move the cursor or open a page. Often there are none.
fn random_keys(rng: &mut Rng, is_over: bool) -> &'static str {
    let replay = "et↓↓↓↓↓↓↓↓↓↓↓↓↓↓↓";
    let replay_or_tip = if is_over { replay } else { "t" };
    let choices = ["", "", "", "", "", "g", "w", replay_or_tip, "⇥↑", "o", "⎋", "?"];
    choices[rng.below(choices.len())]
}
