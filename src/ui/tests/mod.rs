mod boards;
mod colours;
mod friends;
mod learning;
mod menu;
mod motion;

use menu::menu_with_games;
use proptest::prelude::*;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

use super::*;
use crate::app::testing::{Driver, cell_of, naive, placing, seeded};
use crate::app::{Action, Launch, Reply, StoreRequest, Turn};
use crate::boards::Rules;
use crate::boards::advisor::Effort;
use crate::boards::tictactoe::Cell;
use crate::learn::Progress;
use crate::record::{Dated, Finished, Saved, Statistics};
use crate::settings::{KeyLayout, Language, Opponent};
use crate::text::{self, Text};

pub fn look(glyphs: Glyphs) -> Look {
    look_in(if glyphs.has_blocks { Colours::True } else { Colours::None }, glyphs)
}

fn look_in(colours: Colours, glyphs: Glyphs) -> Look {
    Look::new(Display { glyphs, colours, locale: Language::En }, Text::new(Language::En))
}

pub fn render(app: &App, look: &mut Look, (columns, rows): (u16, u16)) -> (Buffer, Drawn) {
    let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
    let drawn = draw(&mut buffer, app, look);
    (buffer, drawn)
}

pub fn text_of(buffer: &Buffer) -> String {
    let mut text = String::new();
    for row in buffer.area.rows() {
        let mut x = 0;
        while x < row.width {
            let symbol = buffer[(x, row.y)].symbol();
            // A reversed block shows the rest of its cell.
            let is_reversed = buffer[(x, row.y)].modifier.contains(Modifier::REVERSED);
            let rest = ["▄▀", "▌▐", "▘▟", "▝▙", "▖▜", "▗▛"]
                .iter()
                .find_map(|pair| pair.strip_prefix(symbol));
            let is_ink = symbol == " " && is_reversed && buffer[(x, row.y)].fg != Color::Reset;
            text.push_str(rest.filter(|_| is_reversed).unwrap_or(if is_ink {
                "█"
            } else {
                symbol
            }));
            x += text::width(symbol).max(1);
        }
        text = text.trim_end_matches(' ').to_owned() + "\n";
    }
    text
}

fn screen(keys: &str, size: (u16, u16)) -> String {
    text_of(&render(Driver::new(naive()).press(keys), &mut look(Glyphs::UNICODE), size).0)
}

#[test]
fn screens() {
    for (name, keys, size) in [
        ("start", "", (80, 24)),
        ("error", "01", (80, 24)),
        ("won", "048", (80, 24)),
        ("menu", "04⎋", (80, 24)),
        ("settings", "⎋⇤", (80, 24)),
        ("help", "?", (80, 24)),
        ("large", "04i", (140, 45)),
        ("narrow", "04", (44, 24)),
        ("smallest", "04", (30, 12)),
        ("smallest_won", "048", (30, 12)),
        ("smallest_menu", "⎋↑↑→", (30, 12)),
        ("smallest_help", "?↓", (30, 12)),
        ("tip", "4t", (80, 24)),
        ("tip_fork", "48t", (80, 24)),
        ("values", "4v", (80, 24)),
        ("review", "836e", (80, 24)),
        ("review_answer", "836et", (80, 24)),
        ("review_help", "836e?", (80, 24)),
        ("japanese", "⎋⇤↑←⎋04t", (80, 24)),
        ("smallest_tip", "48vt", (30, 12)),
        ("too_small", "", (29, 11)),
    ] {
        insta::assert_snapshot!(name, screen(keys, size));
    }
}

#[test]
fn two_people_in_ascii_on_a_keypad() {
    let mut launch = Launch { opponent: Opponent::Person, ..naive() };
    launch.settings.keys = KeyLayout::Numpad;
    let (buffer, _) = render(Driver::new(launch).press("753"), &mut look(Glyphs::ASCII), (80, 24));
    insta::assert_snapshot!("ascii", text_of(&buffer));
}

#[test]
fn the_winning_line_stands_out_without_colour() {
    let mut look = look_in(Colours::None, Glyphs::UNICODE);
    let (buffer, drawn) = render(Driver::new(naive()).press("048"), &mut look, (80, 24));
    for place in buffer.area.positions() {
        assert_eq!((buffer[place].fg, buffer[place].bg), (Color::Reset, Color::Reset));
        if let Some(cell) = cell_of(drawn.command_at(place.x, place.y))
            && buffer[place].symbol() == cell.index().to_string()
        {
            let is_lit = buffer[place].modifier.contains(Modifier::REVERSED);
            assert_eq!(is_lit, [0, 4, 8].contains(&cell.index()));
        }
    }
}

/// Whether a line runs on each side of every cell, all the way round.
fn grid_is_whole(buffer: &Buffer, drawn: &Drawn) -> bool {
    let is_cell = |place: Position| cell_of(drawn.command_at(place.x, place.y)).is_some();
    let mut around = buffer
        .area
        .positions()
        .filter(|&place| is_cell(place))
        .flat_map(|place| Rect::new(place.x - 1, place.y - 1, 3, 3).positions());
    around.all(|place| {
        is_cell(place) || buffer[place].symbol().starts_with(|c| matches!(c, '─'..='╿'))
    })
}

#[test]
fn nothing_breaks_the_grids_lines() {
    for keys in ["", "01", "48t", "4v", "836"] {
        for (size, colours) in [
            ((30, 12), Colours::True),
            ((50, 18), Colours::None),
            ((80, 24), Colours::Basic),
            ((140, 45), Colours::True),
        ] {
            let (buffer, drawn) = render(
                Driver::new(naive()).press(keys),
                &mut look_in(colours, Glyphs::UNICODE),
                size,
            );
            assert!(grid_is_whole(&buffer, &drawn), "{}", text_of(&buffer));
        }
    }
}

#[test]
fn the_pointer_shows_a_ghost_on_a_free_cell_only() {
    let mut app = Driver::new(naive());
    let mut pointing_at = |cell| {
        let mut look = look(Glyphs::UNICODE);
        look.pointed = Cell::new(cell).map(|cell| placing(cell.into()));
        text_of(&render(app.press("4").press("←→"), &mut look, (30, 12)).0).contains("8  u")
    };
    assert_eq!([8, 0, 9].map(&mut pointing_at), [true, false, false]);
}

#[test]
fn a_click_on_the_banner_plays_again() {
    let mut app = Driver::new(naive());
    let (_, drawn) = render(app.press("048"), &mut look(Glyphs::UNICODE), (80, 24));
    assert_eq!(app.act(Action::Command(drawn.command_at(3, 21).unwrap())).moves(), "");
}

/// One of every screen, in the states that look different.
fn every_screen() -> Vec<Driver> {
    let on = |board: &str, keys: &str| {
        let mut app = Driver::new(Launch {
            rules: board.parse().unwrap(),
            effort: Effort::Work(2000),
            ..naive()
        });
        app.press(keys);
        app
    };
    let mut screens = Vec::from(
        ["", "01", "048", "836", "48t", "4v", "836et", "?", "4n", "⎋↑⏎", "⎋↑⏎⏎", "⎋↑⏎⏎⏎p⏎f⏎⏎"]
            .map(|keys| on("3x3", keys)),
    );
    screens.extend([
        on("gomoku", "⏎→⏎↑t"),
        on("9x9", "⏎→⏎↑v"),
        on("5x5", "⏎→v"),
        on("ultimate", "40125t"),
        on("ultimate", ""),
    ]);
    screens.extend((0..7).map(|row| on("3x3", &format!("⎋{}→", "↓".repeat(row)))));
    screens.extend(["", "⇥⇥⇥", "⇥⇥⇥↓", "⇥⇥⇥⇥", "⇥⇥⇥⇥⏎", "⇤"].map(menu_with_games));
    screens
        .extend([0, 7, 8, 12, 14, 18].map(|row| menu_with_games(&format!("⇥{}", "↓".repeat(row)))));
    screens.extend(boards::club_screens());
    screens.extend(friends::screens());
    let lessons = [
        ("fork", "t"),
        ("fork", "3"),
        ("fork", "6tt"),
        ("win", "2⏎4"),
        ("ultimate", "t"),
        ("fours", "/a1⏎"),
    ];
    screens.extend(lessons.map(|(name, keys)| learning::in_lesson(name, keys)));
    screens
}

#[test]
fn every_key_of_every_screen_has_its_words_in_the_help() {
    for (mut app, locale) in [Language::En, Language::Ja]
        .into_iter()
        .flat_map(|locale| every_screen().into_iter().map(move |app| (app, locale)))
    {
        let mut look = look(Glyphs::UNICODE);
        look.display.locale = locale;
        assert!(!text_of(&render(app.press("?"), &mut look, (80, 40)).0).contains("missing"));
    }
}

#[test]
fn the_key_bar_and_the_help_show_the_users_own_keys() {
    let mut launch = naive();
    let own = [('k', 'w'), ('h', 'a'), ('j', 's'), ('l', 'd'), ('t', 'z')];
    launch.settings.own_keys =
        own.map(|(usual, own)| crate::settings::OwnKeys { usual, own: vec![own] }).into();
    let mut app = Driver::new(launch);
    for (keys, words) in [("", "z tip"), ("?", "←↑↓→ aswd")] {
        assert!(
            text_of(&render(app.press(keys), &mut look(Glyphs::UNICODE), (80, 24)).0)
                .contains(words)
        );
    }
}

#[test]
fn every_screen_can_be_drawn_at_any_size_and_in_ascii() {
    let (mut looks, mut rng) =
        ([look(Glyphs::ASCII), look(Glyphs::UNICODE)], crate::rng::Rng::new(1));
    looks[1].display.locale = Language::Ja;
    for app in every_screen() {
        for _ in 0..20 {
            let size = (30 + rng.below(100) as u16, 12 + rng.below(30) as u16);
            assert!(text_of(&render(&app, &mut looks[0], size).0).is_ascii());
            assert!(!text_of(&render(&app, &mut looks[1], size).0).contains('{'));
        }
    }
}

#[test]
fn every_playable_size_shows_each_key_in_its_cell_and_the_result() {
    let (mut app, mut look) = (Driver::new(naive()), look(Glyphs::UNICODE));
    app.press("048");
    for size in (30..130).step_by(3).flat_map(|columns| (12..42).map(move |rows| (columns, rows))) {
        let (buffer, drawn) = render(&app, &mut look, size);
        for cell in Cell::all() {
            let key = cell.to_string();
            let is_labelled = buffer.area.positions().any(|place| {
                buffer[place].symbol() == key
                    && drawn.command_at(place.x, place.y) == Some(placing(cell.into()))
            });
            assert!(is_labelled, "cell {cell} at {size:?}");
        }
        assert!(text_of(&buffer).contains("won by user."), "{size:?}");
        assert!(grid_is_whole(&buffer, &drawn), "{size:?}");
    }
}

#[derive(Clone, Debug)]
enum Step {
    Key(char),
    Click(u16, u16),
    Resize(u16, u16),
    Wait,
}

fn step() -> impl Strategy<Value = Step> {
    let keys: Vec<char> =
        "0123456789012345678←↓↑→↓→⏎⏎⎋⎋⇥⇤⇞⇟↖↘=!y?nizurtvemx/abpws⌫".chars().collect();
    prop_oneof![
        10 => proptest::sample::select(keys).prop_map(Step::Key),
        1 => any::<char>().prop_map(Step::Key),
        2 => (0..100u16, 0..30u16).prop_map(|(column, row)| Step::Click(column, row)),
        2 => (0..150u16, 0..50u16).prop_map(|(columns, rows)| Step::Resize(columns, rows)),
        4 => Just(Step::Wait),
    ]
}

fn rules() -> impl Strategy<Value = Rules> {
    let grid = |(width, height, misere)| {
        format!("{width}x{height}").parse::<Rules>().unwrap().varied(None, misere).unwrap()
    };
    prop_oneof![2 => Just(Rules::CLASSIC), 1 => Just(Rules::Ultimate), 2 => (3..=20, 3..=20, any::<bool>()).prop_map(grid)]
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn any_keys_at_any_size_leave_a_legal_state(seed: u64, ascii: bool, rules in rules(), steps in proptest::collection::vec(step(), 60)) {
        let mut look = look(if ascii { Glyphs::ASCII } else { Glyphs::UNICODE });
        let mut app = Driver::new(Launch { seed, rules, effort: Effort::Work(300), themes: naive().themes, ..Launch::default() });
        let mut size = (80, 24);
        for step in steps {
            let (buffer, drawn) = render(&app, &mut look, size);
            prop_assert!(!ascii || app.session.settings.language == Language::Ja || text_of(&buffer).is_ascii());
            match step {
                Step::Key(key) => drop(app.rush(&key.to_string())),
                Step::Click(column, row) => {
                    if let Some(command) = drawn.command_at(column, row) {
                        app.act(Action::Command(command));
                    }
                }
                Step::Resize(columns, rows) => size = (columns, rows),
                Step::Wait => prop_assert!(!app.wait().active.board().is_some_and(|board| matches!(board.turn, Turn::Machine(..)))),
            }
            let Some(play) = app.active.board() else { continue };
            prop_assert_eq!(play.position(), &play.record.game.position_at(usize::MAX));
            prop_assert!(play.typed_ahead.is_empty() || matches!(play.turn, Turn::Machine(..)));
        }
    }
}
