use super::*;

#[test]
fn larger_boards() {
    for (board, keys) in
        [("4x4", "⏎→⏎"), ("6x5", "⏎→⏎"), ("9x9", "⏎→⏎"), ("gomoku", "⏎/i9"), ("ultimate", "40125")]
    {
        let mut app = Driver::new(Launch { rules: board.parse().unwrap(), ..naive() });
        insta::assert_snapshot!(
            board,
            text_of(&render(app.press(keys), &mut look(Glyphs::UNICODE), (80, 24)).0)
        );
    }
}

#[test]
fn two_people_with_stones_are_black_and_white_and_never_x_and_o() {
    let mut app = Driver::new(Launch {
        rules: "gomoku".parse().unwrap(),
        opponent: Opponent::Person,
        effort: Effort::Work(300),
        ..naive()
    });
    for (keys, words) in [
        ("⏎", "White to move."),
        ("↑⏎→↓⏎↑⏎→↓⏎↑⏎→↓⏎↑⏎→↓⏎", "won by Black."),
        ("e", "Black's chances"),
    ] {
        let shown = text_of(&render(app.press(keys), &mut look(Glyphs::UNICODE), (80, 24)).0);
        assert!(shown.contains(words) && !shown.contains(['X', 'O']), "{shown}");
    }
}

#[test]
fn ultimates_cursor_leaves_a_value_whole() {
    let mut app =
        Driver::new(Launch { rules: Rules::Ultimate, effort: Effort::Work(3000), ..naive() });
    let (buffer, drawn) = render(app.press("44v"), &mut look(Glyphs::UNICODE), (80, 24));
    let is_cursor = |place: &Position| {
        drawn.command_at(place.x, place.y) == Some(placing(app.board().picker.cursor()))
    };
    let shown: String =
        buffer.area.positions().filter(is_cursor).map(|place| buffer[place].symbol()).collect();
    assert!(
        shown.strip_prefix('~').is_some_and(|figure| figure.trim().parse::<u8>().is_ok()),
        "{shown}"
    );
}

#[test]
fn in_misere_the_banner_counts_the_winners_moves() {
    let rules = Rules::CLASSIC.varied(None, true).unwrap();
    let mut app = Driver::new(Launch { rules, opponent: Opponent::Person, ..naive() });
    assert!(
        text_of(&render(app.press("03142"), &mut look(Glyphs::UNICODE), (80, 24)).0)
            .contains("2 moves")
    );
}

#[test]
fn the_status_bar_shows_what_a_letter_was_taken_for() {
    let mut app = Driver::new(Launch { rules: "gomoku".parse().unwrap(), ..naive() });
    for (keys, words) in
        [("e", "e again or Enter: review"), ("i", "Enter: numbers"), ("a", ": a_"), ("h8", ": h8_")]
    {
        assert!(
            text_of(&render(app.press(keys), &mut look(Glyphs::UNICODE), (80, 24)).0)
                .contains(words),
            "{keys}"
        );
    }
}

#[test]
fn every_cell_of_every_board_can_be_clicked_at_80_by_24() {
    let sizes = (3..=20).flat_map(|width| (3..=20).map(move |height| format!("{width}x{height}")));
    for board in sizes.chain(["ultimate".to_owned()]) {
        let app = Driver::new(Launch { rules: board.parse().unwrap(), ..naive() });
        let (buffer, drawn) = render(&app, &mut look(Glyphs::UNICODE), (80, 24));
        let spot = |place: Position| cell_of(drawn.command_at(place.x, place.y));
        let spots: std::collections::BTreeSet<_> =
            buffer.area.positions().filter_map(spot).collect();
        assert!(spots.into_iter().eq(app.board().rules().spots()), "{board}");
    }
}

/// The opening, the clocks, a question, an ending, and the analysis board.
pub fn club_screens() -> Vec<Driver> {
    use crate::interchange::{Assumed, read};
    let club = |keys| {
        let clock = Some("5+3".parse().unwrap());
        let mut app = Driver::new(Launch {
            rules: Rules::GOMOKU,
            opponent: Opponent::Person,
            has_swap2: true,
            clock,
            ..naive()
        });
        app.rush(keys);
        app
    };
    let opened = |keys| {
        let record =
            b"(;SZ[15]RU[Renju]PB[north];B[fh];W[aa];B[gh];W[ac];B[hg];W[ae];B[hf];W[ag]C[a trap])";
        let mut app =
            Driver::new(Launch { sheet: read(record, 1, Assumed::default()).ok(), ..naive() });
        app.rush(keys);
        app
    };
    let mut thought = opened("");
    thought.step();
    vec![
        club("a1⏎"),
        club("a1⏎a2⏎a3⏎"),
        club("a1⏎a2⏎a3⏎1="),
        club("a1⏎a2⏎a3⏎1!y"),
        thought,
        opened("←b2⏎"),
    ]
}

#[test]
fn club_play() {
    let screens = club_screens();
    for (name, index) in [("swap2", 1), ("analysis", 4)] {
        insta::assert_snapshot!(
            name,
            text_of(&render(&screens[index], &mut look(Glyphs::UNICODE), (80, 24)).0)
        );
    }
}

#[test]
fn only_a_running_clock_asks_for_frames() {
    let next_frame = |clock: Option<&str>, keys| {
        let clock = clock.map(|clock| clock.parse().unwrap());
        let mut app = Driver::new(Launch { opponent: Opponent::Person, clock, ..naive() });
        render(app.rush(keys).pass(1400), &mut look(Glyphs::UNICODE), (80, 24))
            .1
            .next_frame
            .map(|time| time.as_millis())
    };
    assert_eq!(
        [next_frame(None, "4"), next_frame(Some("1"), ""), next_frame(Some("1"), "4")],
        [None, None, Some(2001)]
    );
}
