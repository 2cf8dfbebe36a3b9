//! Tests that press keys in the real app, and look at the frames that it draws.

mod boards;
mod colours;
mod every_screen;
mod friends;
mod learning;
mod menu;
mod motion;
mod progress;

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
use crate::settings::{KeyLayout, Language, Opponent, Settings};
use crate::text::{self, Text};

/// The columns and the rows of the usual window, and of the smallest.
const STANDARD: (u16, u16) = (80, 24);
const SMALLEST: (u16, u16) = (30, 12);

/// Some block elements, each with the one that covers the rest of its cell.
const OPPOSITE_BLOCKS: [(&str, &str); 6] =
    [("▄", "▀"), ("▌", "▐"), ("▘", "▟"), ("▝", "▙"), ("▖", "▜"), ("▗", "▛")];

/// A look in English: in full colour if the glyphs have blocks, and else in none.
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

/// A frame as plain text, with no spaces at the ends of its lines.
pub fn text_of(buffer: &Buffer) -> String {
    let mut text = String::new();
    for row in buffer.area.rows() {
        let mut line = String::new();
        let mut x = 0;
        while x < row.width {
            let cell = &buffer[(x, row.y)];
            line.push_str(symbol_as_seen(cell));
            x += text::width(cell.symbol()).max(1);
        }
        text.push_str(line.trim_end_matches(' '));
        text.push('\n');
    }
    text
}

/// A reversed block shows the rest of its cell, and a reversed space that has an ink shows all.
fn symbol_as_seen(cell: &ratatui::buffer::Cell) -> &str {
    let symbol = cell.symbol();
    if !is_reversed(cell) {
        return symbol;
    }
    if symbol == " " && cell.fg != Color::Reset {
        return "█";
    }
    match OPPOSITE_BLOCKS.into_iter().find(|&(block, _)| block == symbol) {
        Some((_, opposite)) => opposite,
        None => symbol,
    }
}

fn is_reversed(cell: &ratatui::buffer::Cell) -> bool {
    cell.modifier.contains(Modifier::REVERSED)
}

fn shown_in(app: &App, look: &mut Look, size: (u16, u16)) -> String {
    let (buffer, _) = render(app, look, size);
    text_of(&buffer)
}

/// The text of the screen on a terminal that has Unicode and full colour.
fn shown(app: &App, size: (u16, u16)) -> String {
    shown_in(app, &mut look(Glyphs::UNICODE), size)
}

fn after(launch: Launch, keys: &str) -> Driver {
    let mut app = Driver::new(launch);
    app.press(keys);
    app
}

/// A game against the naive machine, on the board of this name.
fn on_board(board: &str) -> Launch {
    Launch { rules: board.parse().unwrap(), ..naive() }
}

/// The text of the screen after some keys in the classic game.
fn screen(keys: &str, size: (u16, u16)) -> String {
    shown(&after(naive(), keys), size)
}

#[test]
fn screens() {
    for (name, keys, size) in [
        ("start", "", STANDARD),
        ("error", "01", STANDARD),
        ("won", "048", STANDARD),
        ("menu", "04⎋", STANDARD),
        ("settings", "⎋⇤", STANDARD),
        ("help", "?", STANDARD),
        ("large", "04i", (140, 45)),
        ("narrow", "04", (44, 24)),
        ("smallest", "04", SMALLEST),
        ("smallest_won", "048", SMALLEST),
        ("smallest_menu", "⎋↑↑→", SMALLEST),
        ("smallest_help", "?↓", SMALLEST),
        ("tip", "4t", STANDARD),
        ("tip_fork", "48t", STANDARD),
        ("values", "4v", STANDARD),
        ("review", "836e", STANDARD),
        ("review_answer", "836et", STANDARD),
        ("review_help", "836e?", STANDARD),
        ("japanese", "⎋⇤↑←⎋04t", STANDARD),
        ("smallest_tip", "48vt", SMALLEST),
        ("too_small", "", (29, 11)),
    ] {
        insta::assert_snapshot!(name, screen(keys, size));
    }
}

#[test]
fn two_people_in_ascii_on_a_keypad() {
    let mut launch = Launch { opponent: Opponent::Person, ..naive() };
    launch.settings.keys = KeyLayout::Numpad;
    let text = shown_in(&after(launch, "753"), &mut look(Glyphs::ASCII), STANDARD);
    insta::assert_snapshot!("ascii", text);
}

#[test]
fn the_winning_line_stands_out_without_colour() {
    let mut look = look_in(Colours::None, Glyphs::UNICODE);
    let (buffer, drawn) = render(&after(naive(), "048"), &mut look, STANDARD);
    for place in buffer.area.positions() {
        assert_eq!((buffer[place].fg, buffer[place].bg), (Color::Reset, Color::Reset));
        if let Some(cell) = cell_of(drawn.command_at(place.x, place.y))
            && buffer[place].symbol() == cell.index().to_string()
        {
            let is_lit = is_reversed(&buffer[place]);
            assert_eq!(is_lit, [0, 4, 8].contains(&cell.index()));
        }
    }
}

/// Whether a line runs on each side of every cell, all the way round.
fn grid_is_whole(buffer: &Buffer, drawn: &Drawn) -> bool {
    let is_cell = |place: Position| cell_of(drawn.command_at(place.x, place.y)).is_some();
    let is_line = |place: Position| buffer[place].symbol().starts_with(|c| matches!(c, '─'..='╿'));
    let is_enclosed = |place: Position| {
        let around = Rect::new(place.x - 1, place.y - 1, 3, 3);
        around.positions().all(|neighbour| is_cell(neighbour) || is_line(neighbour))
    };
    buffer.area.positions().filter(|&place| is_cell(place)).all(is_enclosed)
}

#[test]
fn nothing_breaks_the_grids_lines() {
    let terminals = [
        (SMALLEST, Colours::True),
        ((50, 18), Colours::None),
        (STANDARD, Colours::Basic),
        ((140, 45), Colours::True),
    ];
    for keys in ["", "01", "48t", "4v", "836"] {
        let app = after(naive(), keys);
        for (size, colours) in terminals {
            let (buffer, drawn) = render(&app, &mut look_in(colours, Glyphs::UNICODE), size);
            assert!(grid_is_whole(&buffer, &drawn), "{}", text_of(&buffer));
        }
    }
}

#[test]
fn the_pointer_shows_a_ghost_on_a_free_cell_only() {
    let mut app = Driver::new(naive());
    for (pointed, has_ghost) in [(Cell::new(8), true), (Cell::new(0), false), (None, false)] {
        app.press("4").press("←→");
        let mut look = look(Glyphs::UNICODE);
        look.pointed = pointed.map(|cell| placing(cell.into()));
        assert_eq!(shown_in(&app, &mut look, SMALLEST).contains("8  u"), has_ghost);
    }
}

#[test]
fn a_click_on_the_banner_plays_again() {
    let mut app = after(naive(), "048");
    let (_, drawn) = render(&app, &mut look(Glyphs::UNICODE), STANDARD);
    let click = drawn.command_at(3, 21).unwrap();
    app.act(Action::Command(click));
    assert_eq!(app.moves(), "");
}

#[test]
fn a_sentence_names_the_users_own_key() {
    let mut launch = naive();
    launch.settings.own_keys.push(crate::settings::OwnKeys { usual: 'e', own: vec!['z'] });
    assert!(shown(&after(launch, "836"), STANDARD).contains("Press z to see why."));
}

#[test]
fn the_key_bar_and_the_help_show_the_users_own_keys() {
    let mut launch = naive();
    for (usual, own) in [('k', 'w'), ('h', 'a'), ('j', 's'), ('l', 'd'), ('t', 'z')] {
        launch.settings.own_keys.push(crate::settings::OwnKeys { usual, own: vec![own] });
    }
    let mut app = Driver::new(launch);
    assert!(shown(&app, STANDARD).contains("z tip"));
    assert!(shown(app.press("?"), STANDARD).contains("←↑↓→ aswd"));
}

/// Whether a cell's key is shown somewhere in that cell.
fn is_labelled(buffer: &Buffer, drawn: &Drawn, cell: Cell) -> bool {
    let key = cell.to_string();
    let mut keys = buffer.area.positions().filter(|&place| buffer[place].symbol() == key);
    keys.any(|place| drawn.command_at(place.x, place.y) == Some(placing(cell.into())))
}

#[test]
fn every_playable_size_shows_each_key_in_its_cell_and_the_result() {
    let app = after(naive(), "048");
    let mut look = look(Glyphs::UNICODE);
    for columns in (30..130).step_by(3) {
        for rows in 12..42 {
            let size = (columns, rows);
            let (buffer, drawn) = render(&app, &mut look, size);
            for cell in Cell::all() {
                assert!(is_labelled(&buffer, &drawn, cell), "cell {cell} at {size:?}");
            }
            assert!(text_of(&buffer).contains("won by user."), "{size:?}");
            assert!(grid_is_whole(&buffer, &drawn), "{size:?}");
        }
    }
}

/// Something that a user does.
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

fn grid() -> impl Strategy<Value = Rules> {
    (3..=20, 3..=20, any::<bool>()).prop_map(|(width, height, is_misere)| {
        let rules: Rules = format!("{width}x{height}").parse().unwrap();
        rules.varied(None, is_misere).unwrap()
    })
}

fn rules() -> impl Strategy<Value = Rules> {
    prop_oneof![
        2 => Just(Rules::CLASSIC),
        1 => Just(Rules::Ultimate),
        2 => grid(),
    ]
}

fn is_machine_to_move(app: &App) -> bool {
    app.active.board().is_some_and(|board| matches!(board.turn, Turn::Machine(..)))
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn any_keys_at_any_size_leave_a_legal_state(
        seed: u64,
        is_ascii: bool,
        rules in rules(),
        steps in proptest::collection::vec(step(), 60),
    ) {
        let mut look = look(if is_ascii { Glyphs::ASCII } else { Glyphs::UNICODE });
        let effort = Effort::work(300);
        let launch = Launch { seed, rules, effort, settings: Settings::default(), ..naive() };
        let mut app = Driver::new(launch);
        let mut size = STANDARD;
        for step in steps {
            let (buffer, drawn) = render(&app, &mut look, size);
            // What the user types is shown as it is.
            let is_typing = app.keymap().takes_text;
            if is_ascii && app.session.settings.language != Language::Ja && !is_typing {
                prop_assert!(text_of(&buffer).is_ascii());
            }
            match step {
                Step::Key(key) => {
                    app.rush(&key.to_string());
                }
                Step::Click(column, row) => {
                    if let Some(command) = drawn.command_at(column, row) {
                        app.act(Action::Command(command));
                    }
                }
                Step::Resize(columns, rows) => size = (columns, rows),
                Step::Wait => {
                    app.wait();
                    prop_assert!(!is_machine_to_move(&app));
                }
            }
            if let Some(board) = app.active.board() {
                let replayed = board.record.game.position_at(usize::MAX);
                prop_assert_eq!(board.position(), &replayed);
                prop_assert!(board.typed_ahead.is_empty() || is_machine_to_move(&app));
            }
        }
    }
}
