use crate::app::testing::{Driver, at_table, naive};
use crate::app::{Active, App, GameToStart, Launch};
use crate::crown::{Bot, Set, Setup};
use crate::rng::Rng;
use crate::settings::Language;
use crate::ui::Glyphs;
use crate::ui::tests::{look, render, text_of};

fn screen(app: &App, size: (u16, u16)) -> String {
    text_of(&render(app, &mut look(Glyphs::UNICODE), size).0)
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
        let mut app = Driver::new(Launch { game: GameToStart::Guided, ..naive() });
        insta::assert_snapshot!(name, screen(app.press(keys), size));
    }
}

#[test]
fn the_end_of_a_game_and_its_replay() {
    let mut app = at_table(Setup::new(3).unwrap(), 3);
    while let Some(answer) = Bot::Engine.choose(app.wait().table().view(), 0) {
        app.give(answer);
    }
    insta::assert_snapshot!("decks", screen(app.pass(1000), (80, 24)));
    insta::assert_snapshot!("replay", screen(app.press("e↘←←←"), (80, 24)));
}

#[test]
fn a_card_that_is_played_moves_and_then_the_table_rests() {
    let mut app = Driver::new(Launch { game: GameToStart::Guided, ..naive() });
    let frame = |app: &App| {
        let (buffer, drawn) = render(app, &mut look(Glyphs::UNICODE), (80, 24));
        (text_of(&buffer), drawn.next_frame.is_some())
    };
    let [early, later, last] = [frame(app.rush("⏎")), frame(app.pass(80)), frame(app.pass(300))];
    assert_eq!([early.1, later.1, last.1], [true, true, false]);
    assert!(early.0 != later.0 && later.0 != last.0);
}

/// Draws whole games, the bots' steps included, at changing sizes and in both languages.
#[test]
fn no_size_crashes_the_table_and_hidden_cards_make_no_difference_to_it() {
    let mut looks = [look(Glyphs::UNICODE), look(Glyphs::ASCII), look(Glyphs::UNICODE)];
    looks[2].display.locale = Language::Ja;
    for (seed, set) in (0..).zip(Set::recommended().skip(3)) {
        let (mut app, mut rng) = (
            at_table(Setup::new(2 + seed as usize % 3).unwrap().with_set(set), seed),
            Rng::new(seed),
        );
        loop {
            let table = app.table();
            let is_over = table.is_over();
            for _ in 0..if is_over { 40 } else { usize::from(rng.one_in(4)) } {
                let size = if rng.one_in(2) {
                    (80, 24)
                } else {
                    (28 + rng.below(140) as u16, 11 + rng.below(40) as u16)
                };
                let (index, mut shown) = (rng.below(3), app.fork());
                shown.rush(
                    [
                        "",
                        "",
                        "",
                        "",
                        "",
                        "g",
                        "w",
                        if is_over {
                            "e↓↓↓↓↓↓↓↓↓↓↓↓↓↓↓"
                        } else {
                            "t"
                        },
                        "⇥↑",
                        "o",
                        "⎋",
                        "?",
                    ][rng.below(12)],
                );
                let drawn = text_of(&render(&shown, &mut looks[index], size).0);
                assert!(index != 1 || drawn.is_ascii(), "{drawn}");

                let mut redealt = (*shown).clone();
                let Active::Crown(hidden) = &mut redealt.active else { unreachable!() };
                hidden.record.game = table.view().imagine(seed);
                assert_eq!(text_of(&render(&redealt, &mut looks[index], size).0), drawn);
            }
            match Bot::Planner.choose(table.view(), seed) {
                Some(answer) => drop(app.give(answer)),
                None if is_over => break,
                None => assert!(app.step()),
            }
        }
    }
}
