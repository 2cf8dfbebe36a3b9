use super::*;

/// The menu, with a won game, a lost one and an unfinished one read from the store.
pub fn menu_with_games(keys: &str) -> Driver {
    let record = |keys| Driver::new(naive()).press(keys).board().record.clone();
    let [won, lost] = ["048", "836"].map(record);
    let finished = [&won, &lost]
        .map(|record| Dated { time: 0, item: Finished::TicTacToe(record.summary().unwrap()) });
    let unfinished = crate::record::Record { id: crate::record::GameId(9), ..record("4") };
    let games =
        [unfinished, lost, won].map(|record| Dated { time: 0, item: Saved::TicTacToe(record) });
    let mut app = Driver::new(naive());
    for request in app.press("⎋⇥⇥⇥⇥⇥⇥").requests.clone() {
        match request {
            StoreRequest::Games(ticket) => {
                app.act(Action::Reply(ticket, Reply::Games { games: games.to_vec(), now: 0 }))
            }
            StoreRequest::Statistics(ticket) => {
                app.act(Action::Reply(ticket, Reply::Statistics(Statistics::of(&finished).into())))
            }
            StoreRequest::Progress(ticket) => app.act(Action::Reply(
                ticket,
                Reply::Progress(Progress::of(&[], &finished, 0).into()),
            )),
            _ => continue,
        };
    }
    app.press(keys);
    app
}

#[test]
fn the_pages_of_stored_games() {
    for (name, keys) in [("learn", "⇥"), ("games", "⇥⇥⇥↓"), ("statistics", "⇥⇥⇥⇥")]
    {
        insta::assert_snapshot!(
            name,
            text_of(&render(&menu_with_games(keys), &mut look(Glyphs::UNICODE), (80, 24)).0)
        );
    }
}

#[test]
fn both_halves_of_a_wide_character_carry_its_style() {
    let (buffer, _) = render(
        Driver::new(naive()).press("⎋⇤↑←"),
        &mut look_in(Colours::None, Glyphs::UNICODE),
        (80, 24),
    );
    let selected = buffer.content.iter().position(|cell| cell.symbol() == "言").unwrap();
    assert!(buffer.content[selected + 1].modifier.contains(Modifier::REVERSED));
}

#[test]
fn a_review_has_the_title_and_the_least_size_of_its_own_game() {
    let classic = Saved::TicTacToe(Driver::new(naive()).press("048").board().record.clone());
    for board in ["gomoku", "ultimate"] {
        let mut app = Driver::new(Launch { rules: board.parse().unwrap(), ..naive() });
        let Some(&StoreRequest::Games(ticket)) = app.press("⎋⇥⇥⇥").requests.last() else {
            panic!("no list was asked for");
        };
        let games = vec![Dated { time: 0, item: classic.clone() }];
        app.act(Action::Reply(ticket, Reply::Games { games, now: 0 })).press("⏎");
        let shown = |size| text_of(&render(&app, &mut look(Glyphs::UNICODE), size).0);
        assert!(
            shown((80, 24)).contains("三目並べ") && !shown((80, 24)).to_lowercase().contains(board)
        );
        assert!(shown((30, 12)).contains("took 1"), "{}", shown((30, 12)));
    }
}

#[test]
fn the_menu_says_of_a_level_only_what_is_true_on_the_board_chosen() {
    assert!(screen("⎋→↓←", (80, 24)).contains("Never loses"));
    for (keys, level) in [("⎋↑↑↑→↓↓↓↓←", "master"), ("⎋↑↑↑→↓↓↓↓", "easy")]
    {
        let shown = screen(keys, (80, 24));
        assert!(
            shown.contains("15x15") && shown.contains(level) && !shown.contains("Never"),
            "{shown}"
        );
    }
}
