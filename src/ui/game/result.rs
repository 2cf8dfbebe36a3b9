//! The banner at the end of a game.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::app::shortcut::PLAY_AGAIN;
use crate::app::{BoardCommand, BoardScreen, Command, Screen, Session};
use crate::boards::{Ladder, Outcome};
use crate::protocol::Peer;
use crate::record::Who;
use crate::text::{FriendMsg, LearnMsg, Msg, Text, width};
use crate::ui::banner::Banner;
use crate::ui::canvas::Canvas;
use crate::ui::confetti;
use crate::ui::stage::{Beside, Stage};
use crate::ui::{help, motion};

const HEIGHT: u16 = 3;
/// The banner's height where the stage has that many rows under the board.
const TALL_HEIGHT: u16 = 4;
/// The rows under the board in the smallest window, all of which the cards take.
const SMALLEST_FOOTER: u16 = 2;

/// Draws the banner in the status bar's place, and on as much of the `free_footer` as it can use.
pub fn draw(
    canvas: &mut Canvas,
    stage: Stage,
    free_footer: Rect,
    screen: &BoardScreen,
    outcome: Outcome,
    session: &Session,
) {
    let area = banner_area(canvas.buffer.area, stage, free_footer);
    let banner = banner(canvas, screen, outcome, session);
    if banner.has_stars
        && let Beside::Cards([left, right]) = stage.beside
    {
        let progress = canvas.motion.progress(screen.moved_at, motion::WINNING_LINE);
        // The sky reaches from under the title bar down to the banner.
        let sky = Rect { y: 1, height: area.y - 1, ..area };
        confetti::draw(canvas, sky, &[stage.lattice.area, left, right], progress);
    }
    canvas.erase(area, Style::new());
    banner.draw(canvas, area);
}

fn banner_area(window: Rect, stage: Stage, free_footer: Rect) -> Rect {
    let status_rows = 1;
    let mut room = free_footer.height + status_rows;
    // In the smallest window the comment is worth more than the cards' second row.
    if free_footer.height == 0 && stage.footer.height == SMALLEST_FOOTER {
        room += 1;
    }
    let wanted = if stage.footer.height >= TALL_HEIGHT { TALL_HEIGHT } else { HEIGHT };
    let height = wanted.min(room);
    let bottom = free_footer.bottom() + status_rows;
    Rect { y: bottom - height, height, ..window }
}

fn banner(
    canvas: &mut Canvas,
    screen: &BoardScreen,
    outcome: Outcome,
    session: &Session,
) -> Banner {
    let text = canvas.text;
    let sides = screen.record.sides;
    let winner = match outcome {
        Outcome::Won(player) => Some(screen.record.who(player)),
        Outcome::Drawn => None,
    };
    let match_won = text.match_won(sides, session);
    let comment = if match_won.is_some() {
        text.match_score(sides, session)
    } else {
        comment(canvas, screen, outcome, session)
    };
    Banner {
        result: match_won.unwrap_or_else(|| text.banner_result(&screen.record, outcome)),
        comment,
        ink: winner.map_or(canvas.theme.accent, |who| canvas.theme.side(who)),
        has_stars: winner.is_some_and(is_at_keyboard),
        progress: canvas.motion.progress(screen.moved_at, motion::BANNER),
        command: Command::Board(BoardCommand::NewGame),
    }
}

fn is_at_keyboard(who: Who) -> bool {
    !matches!(who, Who::Machine | Who::Friend(_))
}

/// The most pressing thing that there is to say after the result of a single game.
fn comment(canvas: &Canvas, screen: &BoardScreen, outcome: Outcome, session: &Session) -> String {
    let text = canvas.text;
    let rematch_key = help::first_key(canvas, &screen.keymap(session), PLAY_AGAIN);
    if let Some(peer) = screen.peer()
        && let Some(news) = news_of_friend(text, peer, &rematch_key)
    {
        return news;
    }
    let change = screen.rating_change(session);
    let mut sentences = Vec::new();
    if let Some(ending) = screen.record.ending {
        sentences.push(text.ending(ending, |player| screen.record.who(player)));
    } else if let Some(level) = session.level_on_offer(&screen.record) {
        sentences.push(text.fill(Msg::TryNextLevel, [("level", text.level(level).into())]));
    } else if change.is_none_or(|change| change.first_win.is_none()) {
        sentences.push(comment_on_play(text, screen, outcome));
    }
    sentences.extend(change.map(|change| text.rating_change(change)));
    if screen.record.helped
        && screen.record.sides.level().is_some()
        && Ladder::of(screen.rules()).is_some()
    {
        sentences.push(text.say(LearnMsg::NotRated));
    }
    let all = text.paragraph(&sentences);
    match change {
        Some(change) if width(&all) > canvas.buffer.area.width => {
            text.rating(change.points, change.gain)
        }
        _ => all,
    }
}

fn news_of_friend(text: &Text, peer: &Peer, rematch_key: &str) -> Option<String> {
    if peer.is_result_stuck() {
        return Some(text.say(FriendMsg::ResultUnheard));
    }
    text.connection(peer).or_else(|| text.pending_question(peer, rematch_key))
}

fn comment_on_play(text: &Text, screen: &BoardScreen, outcome: Outcome) -> String {
    let is_faultless = screen.rules().is_solved() && screen.coach.accuracy().mistakes == 0;
    let Outcome::Won(winner) = outcome else {
        return text.say(if is_faultless { Msg::DrawnFaultlessly } else { Msg::EvenGame });
    };
    let plies = 0..screen.moves().len();
    let winners_moves = plies.filter(|&ply| screen.record.game.mover_at(ply) == winner).count();
    match screen.record.who(winner) {
        Who::User if is_faultless => text.counted(Msg::WonFaultlessly, winners_moves),
        Who::User => text.say(Msg::WellPlayed),
        Who::Machine | Who::Friend(_) => text.say(Msg::SeeWhyLost),
        _ => text.counted(Msg::WonAfter, winners_moves),
    }
}
