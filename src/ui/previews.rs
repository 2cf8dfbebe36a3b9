//! Pictures of games, for the menu's pages and for the screens that come before a game.

use ratatui::layout::{Rect, Size};
use ratatui::style::Styled;
use ratatui::text::{Line, Span};

use crate::app::Session;
use crate::boards::grid::Shape;
use crate::boards::rules::Goal;
use crate::boards::{Game, Player, Rules, Skill};
use crate::crown::Card;
use crate::record::{Record, Sides};
use crate::settings::GameKind;
use crate::ui::board::{self, BoardPicture, Lattice};
use crate::ui::canvas::Canvas;
use crate::ui::crown::{CROWN, card_ink};
use crate::ui::layout::{centred, holds, middle_row, take_last_rows};

const CLASSIC_OPENING: &str = "4 0 2 6 3";
const MISERE_OPENING: &str = "4 0 8 1 3 2";
const ULTIMATE_OPENING: &str =
    "41 10 04 44 42 22 21 12 26 66 60 00 01 13 33 30 07 73 37 77 71 16 65 54 40";
/// The start of a game on any other grid, as steps across and down from its centre.
const GRID_OPENING: [(isize, isize); 11] =
    [(0, 0), (1, 1), (1, 0), (-1, 0), (-1, 1), (0, 1), (0, -1), (2, 0), (1, -1), (-1, -1), (2, -2)];

/// The room that a point of the board takes when its stones are large.
const LARGE_POINT: Size = Size::new(5, 2);
/// The columns, and the rows, that a close-up leaves for the board's edges.
const EDGES: u16 = 2;
const CLOSE_UP_LINE: usize = 5;

const CROWN_SIZE: Size = Size::new(20, 6);
/// In this much room the crown is drawn at twice its size.
const ROOM_FOR_LARGE_CROWN: Size = Size::new(44, 18);
const CHAIN_HEIGHT: u16 = 3;

pub fn of_game(canvas: &mut Canvas, room: Rect, game: GameKind, session: &Session) {
    match game {
        GameKind::Board(rules) => {
            let sides = Sides::against_machine(Skill::MASTER, Player::X);
            of_board(canvas, room, rules, sides, session);
        }
        GameKind::Crown => of_crown(canvas, room),
    }
}

/// Draws the first moves of a game under these rules.
pub fn of_board(canvas: &mut Canvas, room: Rect, rules: Rules, sides: Sides, session: &Session) {
    let rules = if rules.has_stones() { close_up(rules, room) } else { rules };
    of_record(canvas, room, &Record::unsaved(sample(rules), sides), session);
}

/// Draws a game on a panel, without the labels of its cells.
pub fn of_record(canvas: &mut Canvas, room: Rect, record: &Record, session: &Session) {
    let picture = BoardPicture {
        shows_labels: false,
        is_on_panel: true,
        last_move: None,
        ..BoardPicture::of(session, record)
    };
    board::draw(canvas, lattice(&record.game, room), &picture);
}

/// Draws a game as it looks in play: on the window's own surface, and with its labels.
pub fn as_in_play(canvas: &mut Canvas, room: Rect, record: &Record, session: &Session) {
    let picture = BoardPicture {
        shows_labels: true,
        is_on_panel: false,
        last_move: None,
        ..BoardPicture::of(session, record)
    };
    board::draw(canvas, lattice(&record.game, room), &picture);
}

/// A board that is too large for its room shows the part where the game began.
fn lattice(game: &Game, room: Rect) -> Lattice {
    let rules = game.rules();
    let focus = game.moves().first().copied().unwrap_or(rules.centre());
    Lattice::preview(rules, room, focus)
}

/// As much of a board as `room` can show with large stones.
fn close_up(rules: Rules, room: Rect) -> Rules {
    let (columns, rows) = rules.size();
    let columns = columns.min(usize::from((room.width - EDGES) / LARGE_POINT.width));
    let rows = rows.min(usize::from((room.height - EDGES) / LARGE_POINT.height));
    Shape::new(columns, rows, Some(CLOSE_UP_LINE), false).map_or(rules, Rules::Grid)
}

fn sample(rules: Rules) -> Game {
    let replay = |moves| Game::replay(rules, moves).expect("a test draws each sample");
    if rules.is_ultimate() {
        return replay(ULTIMATE_OPENING);
    }
    if rules.is_three_by_three() {
        let is_misere = matches!(rules.goal(), Goal::AvoidLine(_));
        return replay(if is_misere { MISERE_OPENING } else { CLASSIC_OPENING });
    }
    let mut game = Game::new(rules);
    let (centre_column, centre_row) = rules.place(rules.centre());
    // A step off a small board, or after the end, is left out.
    for (across, down) in GRID_OPENING {
        if let Some(column) = centre_column.checked_add_signed(across)
            && let Some(row) = centre_row.checked_add_signed(down)
            && let Some(spot) = rules.spot(column, row)
        {
            let _ = game.play(spot);
        }
    }
    game
}

/// Draws a crown, over a chain of two cards.
pub fn of_crown(canvas: &mut Canvas, room: Rect) {
    let is_roomy = holds(room, ROOM_FOR_LARGE_CROWN);
    let scale = if is_roomy { 2 } else { 1 };
    let crown = Size::new(CROWN_SIZE.width * scale, CROWN_SIZE.height * scale);
    let gap = 1;
    let mut area = centred(room, Size::new(room.width, crown.height + gap + CHAIN_HEIGHT));
    let chain = take_last_rows(&mut area, CHAIN_HEIGHT);
    canvas.bitmap(centred(area, crown), CROWN, scale, canvas.theme.accent);
    canvas.put(middle_row(chain), sample_chain(canvas).centered());
}

fn sample_chain(canvas: &Canvas) -> Line<'static> {
    let theme = canvas.theme;
    let mut line = Line::default();
    for card in [Card::City, Card::PostHorse] {
        let name = format!(" {} ", canvas.text.card(card));
        line.push_span(name.set_style(theme.fill(card_ink(theme, card))));
        line.push_span(canvas.glyphs.grid.horizontal.repeat(2));
    }
    line.push_span(Span::raw(canvas.glyphs.open_link));
    line
}
