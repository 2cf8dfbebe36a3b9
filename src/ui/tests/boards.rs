//! Boards other than the classic one, and club play: Swap2, clocks and the analysis board.

use std::collections::BTreeSet;

use super::*;
use crate::app::Overlay;
use crate::interchange::{Assumed, file_of, read};

#[test]
fn larger_boards() {
    let games =
        [("4x4", "⏎→⏎"), ("6x5", "⏎→⏎"), ("9x9", "⏎→⏎"), ("gomoku", "⏎/i9"), ("ultimate", "40125")];
    for (board, keys) in games {
        insta::assert_snapshot!(board, shown(&after(on_board(board), keys), STANDARD));
    }
}

#[test]
fn two_people_with_stones_are_black_and_white_and_never_x_and_o() {
    let effort = Effort::work(300);
    let mut app = Driver::new(Launch { opponent: Opponent::Person, effort, ..on_board("gomoku") });
    for (keys, words) in [
        ("⏎", "White to move."),
        ("↑⏎→↓⏎↑⏎→↓⏎↑⏎→↓⏎↑⏎→↓⏎", "won by Black."),
        ("e", "Black's chances"),
    ] {
        let text = shown(app.press(keys), STANDARD);
        assert!(text.contains(words), "{text}");
        assert!(!text.contains(['X', 'O']), "{text}");
    }
}

#[test]
fn ultimates_cursor_leaves_a_value_whole() {
    let app = after(Launch { effort: Effort::work(3000), ..on_board("ultimate") }, "44v");
    let (buffer, drawn) = render(&app, &mut look(Glyphs::UNICODE), STANDARD);
    let click_on_cursor = Some(placing(app.board().picker.cursor()));
    let is_cursor = |place: &Position| drawn.command_at(place.x, place.y) == click_on_cursor;
    let value: String =
        buffer.area.positions().filter(is_cursor).map(|place| buffer[place].symbol()).collect();
    let figure = value.strip_prefix('~').expect(&value);
    assert!(figure.trim().parse::<u8>().is_ok(), "{value}");
}

#[test]
fn in_misere_the_banner_counts_the_winners_moves() {
    let rules = Rules::CLASSIC.varied(None, true).unwrap();
    let app = after(Launch { rules, opponent: Opponent::Person, ..naive() }, "03142");
    assert!(shown(&app, STANDARD).contains("2 moves"));
}

#[test]
fn the_status_bar_shows_what_a_letter_was_taken_for() {
    let mut app = Driver::new(on_board("gomoku"));
    for (keys, words) in
        [("e", "e again: review"), ("i", "i again: numbers"), ("a", ": a_"), ("h8", ": h8_")]
    {
        assert!(shown(app.press(keys), STANDARD).contains(words), "{keys}");
    }
}

fn assert_every_cell_can_be_clicked(board: &str) {
    let app = Driver::new(on_board(board));
    let (buffer, drawn) = render(&app, &mut look(Glyphs::UNICODE), STANDARD);
    let cell_at = |place: Position| cell_of(drawn.command_at(place.x, place.y));
    let clickable: BTreeSet<_> = buffer.area.positions().filter_map(cell_at).collect();
    assert!(clickable.into_iter().eq(app.board().rules().spots()), "{board}");
}

#[test]
fn every_cell_of_every_board_can_be_clicked_at_80_by_24() {
    for width in 3..=20 {
        for height in 3..=20 {
            assert_every_cell_can_be_clicked(&format!("{width}x{height}"));
        }
    }
    assert_every_cell_can_be_clicked("ultimate");
}

/// A game of gomoku between two people, with Swap2 and clocks.
fn club_game(keys: &str) -> Driver {
    let mut app = Driver::new(Launch {
        rules: Rules::GOMOKU,
        opponent: Opponent::Person,
        has_swap2: true,
        clock: Some("5+3".parse().unwrap()),
        ..naive()
    });
    app.rush(keys);
    app
}

pub fn choosing_in_swap2() -> Driver {
    club_game("a1⏎a2⏎a3⏎")
}

fn on_analysis_board(keys: &str) -> Driver {
    let record =
        b"(;SZ[15]RU[Renju]PB[north];B[fh];W[aa];B[gh];W[ac];B[hg];W[ae];B[hf];W[ag]C[a trap])";
    let sheet = read(record, 1, Assumed::default()).ok();
    let mut app = Driver::new(Launch { sheet, ..naive() });
    app.rush(keys);
    app
}

/// The analysis board after the engine's first pass.
fn analysed() -> Driver {
    let mut app = on_analysis_board("");
    app.step();
    app
}

/// The opening, the clocks, a question, an ending, and the analysis board.
pub fn club_screens() -> Vec<Driver> {
    vec![
        club_game("a1⏎"),
        choosing_in_swap2(),
        club_game("a1⏎a2⏎a3⏎1="),
        club_game("a1⏎a2⏎a3⏎1!y"),
        analysed(),
        on_analysis_board("←b2⏎"),
    ]
}

#[test]
fn club_play() {
    insta::assert_snapshot!("swap2", shown(&choosing_in_swap2(), STANDARD));
    insta::assert_snapshot!("swap2_wide", shown(&choosing_in_swap2(), (140, 45)));
    insta::assert_snapshot!("analysis", shown(&analysed(), STANDARD));
}

#[test]
fn a_record_with_variations_survives_any_keys_at_any_size() {
    let record =
        b"(;SZ[9]EV[club];B[ee]LB[dd:A]TR[ee]C[first](;W[dd]BM[1];B[])(;W[ff];AE[ee])(;W[ee]))";
    let mut app =
        Driver::new(Launch { sheet: read(record, 1, Assumed::default()).ok(), ..naive() });
    insta::assert_snapshot!("variations", shown(&app, STANDARD));
    let keys = ["←", "→", "↓", "⇥", "⏎", "^", "x", "xx", "cc", "s", "t", "⎋", "a1⏎", "w", "q"];
    let mut rng = crate::rng::Rng::new(1);
    for _ in 0..600 {
        app.pass(1000).rush(rng.pick(&keys).unwrap());
        if !matches!(app.overlay(), Some(Overlay::Analysis(_))) {
            app.rush("⎋");
        }
        shown(&app, (30 + rng.below(120) as u16, 12 + rng.below(36) as u16));
        let Some(Overlay::Analysis(board)) = app.overlay() else { continue };
        let saved = file_of(&board.sheet);
        assert_eq!(file_of(&read(saved.as_bytes(), 1, Assumed::default()).unwrap()), saved);
    }
}

#[test]
fn values_take_the_place_of_a_tips_numbers_and_keep_their_legend_and_key() {
    assert!(screen("8t", STANDARD).contains("1st"));
    let mut japanese = look(Glyphs::UNICODE);
    japanese.display.locale = Language::Ja;
    let (buffer, _) = render(&after(naive(), "8tv"), &mut japanese, STANDARD);
    assert!(!text_of(&buffer).contains("1勝"));

    let ultimate = shown(&after(on_board("ultimate"), "44tv"), STANDARD);
    assert!(ultimate.contains("~ is the coach's") && ultimate.contains("v values"), "{ultimate}");
}
