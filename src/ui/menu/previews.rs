//! Pictures of games, for the menu's pages.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Styled};
use ratatui::text::{Line, Span};

use crate::app::Session;
use crate::boards::grid::Shape;
use crate::boards::rules::{Goal, Labels};
use crate::boards::{Game, Player, Rules};
use crate::crown::Card;
use crate::record::{Record, Sides};
use crate::settings::GameKind;
use crate::ui::board::{self, BoardPicture, Lattice};
use crate::ui::canvas::Canvas;
use crate::ui::crown::{CROWN, card_ink};
use crate::ui::layout::{centred, take_last_rows};

/// The start of a game on any grid, as steps from its centre.
const OPENING: [(isize, isize); 11] =
    [(0, 0), (1, 1), (1, 0), (-1, 0), (-1, 1), (0, 1), (0, -1), (2, 0), (1, -1), (-1, -1), (2, -2)];
const ULTIMATE_OPENING: &str =
    "41 10 04 44 42 22 21 12 26 66 60 00 01 13 33 30 07 73 37 77 71 16 65 54 40";

pub fn of_game(canvas: &mut Canvas, room: Rect, game: GameKind, session: &Session) {
    match game {
        GameKind::Board(rules) => {
            let sides = Sides::against_machine(session.settings.level, Player::X);
            of_board(canvas, room, rules, sides, session);
        }
        GameKind::Crown => of_crown(canvas, room),
    }
}

pub fn of_board(canvas: &mut Canvas, room: Rect, rules: Rules, sides: Sides, session: &Session) {
    let rules = if rules.has_stones() { close_up(rules, room) } else { rules };
    let record = Record::unsaved(sample(rules), sides);
    of_record(canvas, room, &record, session, false);
}

pub fn of_record(
    canvas: &mut Canvas,
    room: Rect,
    record: &Record,
    session: &Session,
    shows_labels: bool,
) {
    let rules = record.game.rules();
    let focus = record.game.moves().first().copied().unwrap_or(rules.centre());
    let picture = BoardPicture {
        shows_labels,
        is_on_panel: !shows_labels,
        last_move: None,
        ..BoardPicture::of(session, record)
    };
    board::draw(canvas, Lattice::preview(rules, room, focus), &picture);
}

/// As much of a board as `room` can show with large stones.
fn close_up(rules: Rules, room: Rect) -> Rules {
    let (columns, rows) = rules.size();
    let (columns, rows) =
        (columns.min(usize::from(room.width - 2) / 5), rows.min(usize::from(room.height - 2) / 2));
    Shape::new(columns, rows, Some(5), false).map_or(rules, Rules::Grid)
}

fn sample(rules: Rules) -> Game {
    let moves = match (rules.labels(), rules.goal()) {
        (Labels::TwoDigits, _) => ULTIMATE_OPENING,
        (Labels::Digit, Goal::AvoidLine(_)) => "4 0 8 1 3 2",
        (Labels::Digit, _) => "4 0 2 6 3",
        (Labels::Coordinates, _) => "",
    };
    let mut game = Game::replay(rules, moves).expect("a test draws each sample");
    let (column, row) = rules.place(rules.centre());
    for (across, down) in OPENING.into_iter().filter(|_| moves.is_empty()) {
        let place = column.checked_add_signed(across).zip(row.checked_add_signed(down));
        // A step off a small board, or after the end, is left out.
        let _ = place.and_then(|(column, row)| rules.spot(column, row)).map(|spot| game.play(spot));
    }
    game
}

/// A crown, over a chain of two cards.
fn of_crown(canvas: &mut Canvas, room: Rect) {
    let (theme, text, glyphs) = (canvas.theme, canvas.text, canvas.glyphs);
    let scale = if room.width >= 44 && room.height >= 18 { 2 } else { 1 };
    let mut area = centred(room, Size::new(room.width, 6 * scale + 4));
    let chain = take_last_rows(&mut area, 3);
    canvas.bitmap(centred(area, Size::new(20 * scale, 6 * scale)), CROWN, scale, theme.accent);
    let card = |card| format!(" {} ", text.card(card)).set_style(theme.fill(card_ink(theme, card)));
    let link = || Span::from(glyphs.grid.horizontal.repeat(2));
    let open = glyphs.open_link.set_style(Style::new());
    let cards = [card(Card::City), link(), card(Card::PostHorse), link(), open];
    canvas.put(centred(chain, Size::new(chain.width, 1)), Line::from_iter(cards).centered());
}
