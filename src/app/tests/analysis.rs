//! The analysis board.

use super::*;
use crate::app::message::Notice;
use crate::app::overlay::AnalysisBoard;
use crate::app::overlay::analysis::{Mode, Verdict};
use crate::interchange::{self, Assumed, Judgement, Source};
use crate::record::{Dated, Record};

fn opened(moves: &str) -> Driver {
    let sheet = interchange::read(
        moves.as_bytes(),
        1,
        Assumed { board: Some(Rules::CLASSIC), ..Assumed::default() },
    );
    Driver::new(Launch { sheet: sheet.ok(), ..naive() })
}

fn board(app: &Driver) -> &AnalysisBoard {
    let Some(Overlay::Analysis(board)) = app.overlay() else { panic!("no analysis board is open") };
    board
}

/// The line that is being followed, how many of its moves are made, and whether it has left the game.
fn place(app: &Driver) -> (String, usize, bool) {
    let AnalysisBoard { sheet, place, .. } = board(app);
    let moves = sheet.replay(&place.nodes).game.to_string().replace(' ', "");
    (moves, place.line.length, place.is_in_variation())
}

/// The record as SGF, without its root.
fn tree(app: &Driver) -> String {
    let sgf = interchange::file_of(&board(app).sheet);
    sgf.lines().skip(1).collect()
}

/// A game that has been opened from a file, with one move added.
fn changed_file() -> Driver {
    let mut sheet = interchange::read(b"(;SZ[3];B[bb])", 1, Assumed::default()).unwrap();
    let Source::Sgf { file, .. } = &mut sheet.source else { panic!("it is SGF") };
    *file = Some("game.sgf".into());
    let mut app = Driver::new(Launch { sheet: Some(sheet), ..naive() });
    app.press("0");
    app
}

/// Replies to the request to save, and returns whether it was to overwrite the file.
fn finish_saving(app: &mut Driver, is_saved: bool) -> bool {
    let Some(StoreRequest::SaveSheet { ticket, overwrites, .. }) = app.requests.pop() else {
        panic!("nothing is being saved")
    };
    app.act(Action::Reply(ticket, Reply::Saved { is_saved }));
    overwrites
}

#[test]
fn a_variation_is_added_by_playing_and_stays_when_it_is_left() {
    let mut app = opened("4082");
    assert_eq!(place(app.press("←←←0")), ("4082".into(), 2, false));
    assert!(!board(&app).is_changed);
    assert_eq!(place(app.press("17←")), ("4017".into(), 3, true));
    assert_eq!(place(app.fork().press("←→→")), ("4017".into(), 4, true));
    assert_eq!(place(app.press("→⎋↘")), ("4082".into(), 4, false));
    assert_eq!(tree(&app), ";B[bb];W[aa](;B[cc];W[ca])(;B[ba];W[bc]))");
    assert_eq!(place(app.fork().press("⇥")), ("4017".into(), 3, true));
    assert_eq!(place(app.fork().press("←←↓→")), ("4017".into(), 3, true));
    assert!(app.requests.is_empty() && matches!(app.press("⎋").overlay(), Some(Overlay::Menu(_))));
    assert_eq!(place(app.press("⎋")).1, 4);
}

#[test]
fn moves_after_the_end_of_a_game_are_a_variation_until_they_are_promoted() {
    let mut app = opened("40");
    assert_eq!(tree(app.press("8")), ";B[bb];W[aa](;)(;B[cc]))");
    assert_eq!(tree(app.fork().press("^")), ";B[bb];W[aa];B[cc])");
    assert_eq!(app.press("x").message, Some(Message::AgainToDeleteMoves(1)));
    assert_eq!(tree(app.press("x")), ";B[bb];W[aa])");
}

#[test]
fn a_comment_is_typed_and_edited_where_the_caret_is() {
    let mut app = opened("4");
    assert_eq!(board(app.press("cqit←←u⏎")).node().comment(), "quit");
    assert_eq!(board(app.press("c!⎋")).node().comment(), "quit!");
}

#[test]
fn the_main_line_is_kept_when_a_comment_between_its_moves_is_cleared() {
    let sheet = interchange::read(b"(;SZ[3];B[bb];C[a];W[aa])", 1, Assumed::default()).ok();
    let mut app = Driver::new(Launch { sheet, ..naive() });
    assert_eq!(board(app.press("↘←")).node().comment(), "a");
    assert_eq!(place(app.press("c⌫⏎↘")), ("40".into(), 2, false));
}

#[test]
fn a_position_that_could_not_be_kept_is_not_set_up() {
    let sgf = b"(;SZ[3];B[bb](;W[aa])(;W[bb]))";
    let sheet = interchange::read(sgf, 1, Assumed::default()).ok();
    let mut app = Driver::new(Launch { sheet, ..naive() });
    assert_eq!(app.press("↘⇥s").message, Some(Message::OfRecord(Notice::CannotAdd)));
    assert!(matches!(board(&app).mode, Mode::Study));
}

#[test]
fn a_second_answer_during_a_save_does_not_save_again() {
    let mut app = changed_file();
    assert_eq!(app.press("w⏎⏎").requests.len(), 1);
}

#[test]
fn a_position_is_set_up_with_either_side_to_move_and_solved() {
    let mut app = opened("4");
    app.press("s401c8t⎋");
    let position = board(&app).position();
    assert_eq!(position.to_move(), Some(Player::X));
    assert_eq!(tree(&app), ";B[bb](;)(;AB[cc]AW[aa][ba]AE[bb]PL[B]))");
    let Some(Verdict::Proved(solution)) = &board(app.press("=")).engine.verdict else {
        panic!("unsolved")
    };
    assert_eq!(solution.line[0].index(), 2);
    assert_eq!(*app.press("pn").board().record.game.position(), position);
}

#[test]
fn no_way_out_loses_changes_without_a_question() {
    for keys in ["q", "p", "⎋q", "en"] {
        let mut app = changed_file();
        app.press(keys);
        assert!(matches!(board(&app).mode, Mode::Save(_)) && !app.has_quit, "{keys}");
        assert!(matches!(board(app.fork().press("⎋")).mode, Mode::Study), "{keys}");
        app.press("n");
        assert!(app.has_quit || app.overlay().is_none(), "{keys}");
    }
    let mut app = changed_file();
    app.act(Action::Closing);
    assert!(matches!(app.requests[..], [StoreRequest::Export(_)]));
}

#[test]
fn the_file_is_overwritten_only_when_asked_and_a_failed_save_does_not_quit() {
    assert!(!finish_saving(changed_file().press("w⏎"), true));
    let mut app = changed_file();
    assert!(finish_saving(app.press("qo"), false) && !app.has_quit);
    assert!(!finish_saving(app.press("y"), true) && app.has_quit);
}

#[test]
fn a_review_is_kept_in_the_record_with_the_better_move_as_a_variation() {
    let mut app = opened("4106");
    app.press("ew←←");
    assert_eq!(board(&app).node().judgement(), Some(Judgement::VeryBad));
    assert!(board(&app).node().comment().contains("Better"));
    assert_eq!(board(app.press("←")).place.branches.len(), 2);
}

#[test]
fn the_best_move_comes_with_its_line_and_enter_tries_it() {
    let mut app = opened("0821");
    let labels = Vec::from_iter(board(&app).engine.best[0].moves.iter().map(|spot| spot.index()));
    assert_eq!(labels[0], 6);
    assert_eq!(labels.len(), 3);
    assert_eq!(place(app.press("⏎")), ("08216".into(), 5, true));
}

#[test]
fn play_goes_on_with_the_side_to_move_as_a_helped_game() {
    let mut app = opened("4082");
    let record = app.press("←p").board().record.clone();
    assert_eq!(record.game.to_string(), "4 0 8");
    assert_eq!(record.sides.user(), Some(Player::O));
    assert!(record.helped);
    assert_eq!(opened("03142").press("p").message, Some(Message::StepBackFirst));
}

#[test]
fn the_engine_goes_on_when_a_second_analysis_board_is_closed() {
    let sheet = interchange::read(b"h8i9", 1, Assumed::default()).ok();
    let mut app = Driver::new(Launch { sheet, ..naive() });
    let item = Saved::TicTacToe(Record { id: GameId(99), ..board(&app).sheet.record() });
    app.rush("⎋⇥⇥⇥");
    let Some(&StoreRequest::Games(ticket)) = app.requests.last() else { panic!("no games page") };
    app.act(Action::Reply(ticket, Reply::Games { games: vec![Dated { time: 0, item }], now: 0 }));
    app.rush("a⎋⎋");
    assert_eq!(board(app.wait_for_the_latest()).engine.passes, 1);
}
