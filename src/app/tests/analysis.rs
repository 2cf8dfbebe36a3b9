//! The analysis board.

use super::*;
use crate::app::overlay::AnalysisBoard;
use crate::interchange::{self, Assumed};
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

fn place(app: &Driver) -> (String, usize, Option<usize>) {
    (board(app).line.to_string().replace(' ', ""), board(app).ply, board(app).branch())
}

#[test]
fn a_variation_is_tried_for_both_sides_and_left_again() {
    let mut app = opened("4082");
    assert_eq!(place(app.press("←←←0")), ("4082".into(), 2, None));
    assert_eq!(place(app.press("17←")), ("4017".into(), 3, Some(2)));
    assert_eq!(place(app.fork().press("←")), ("4082".into(), 2, None));
    assert_eq!(place(app.press("→⎋↘")), ("4082".into(), 4, None));
    assert!(app.requests.is_empty() && matches!(app.press("⎋").overlay(), Some(Overlay::Menu(_))));
    assert_eq!(place(app.press("⎋")).1, 4);
}

#[test]
fn the_best_move_comes_with_its_line_and_enter_tries_it() {
    let mut app = opened("0821");
    let labels = Vec::from_iter(board(&app).best[0].moves.iter().map(|spot| spot.index()));
    assert_eq!(labels[0], 6);
    assert_eq!(labels.len(), 3);
    assert_eq!(place(app.press("⏎")), ("08216".into(), 5, Some(4)));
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
    let item = Saved::TicTacToe(Record { id: GameId(99), ..board(&app).record() });
    app.rush("⎋⇥⇥⇥");
    let Some(&StoreRequest::Games(ticket)) = app.requests.last() else { panic!("no games page") };
    app.act(Action::Reply(ticket, Reply::Games { games: vec![Dated { time: 0, item }], now: 0 }));
    app.rush("a⎋⎋");
    assert_eq!(board(app.wait_for_the_latest()).passes, 1);
}
