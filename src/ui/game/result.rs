//! The banner at the end of a game.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::confetti;
use crate::app::{BoardCommand, BoardScreen, Command, Session};
use crate::boards::{Outcome, Player};
use crate::protocol::Peer;
use crate::record::Who;
use crate::settings::Choice;
use crate::text::{FriendMsg, Msg};
use crate::ui::banner::Banner;
use crate::ui::canvas::Canvas;
use crate::ui::motion;
use crate::ui::stage::{Beside, Stage};

/// It takes the status bar's place, and as much of the free `footer` as it can use.
pub fn draw(
    canvas: &mut Canvas,
    stage: Stage,
    footer: Rect,
    screen: &BoardScreen,
    outcome: Outcome,
    session: &Session,
) {
    let (text, theme) = (canvas.text, canvas.theme);
    let winner = match outcome {
        Outcome::Won(player) => Some(screen.record.who(player)),
        Outcome::Drawn => None,
    };
    let winners_moves =
        (screen.moves().len() + usize::from(outcome == Outcome::Won(Player::X))) / 2;
    let is_faultless = screen.rules().is_solved() && screen.coach.accuracy().mistakes == 0;
    let (match_won, peer) = (text.match_won(screen.record.sides, session), screen.peer());
    let comment = match winner {
        _ if match_won.is_some() => text.match_score(screen.record.sides, session),
        _ if peer.is_some_and(Peer::has_missed_news) => text.say(FriendMsg::ResultUnheard),
        _ if let Some(trouble) = peer.and_then(|peer| text.connection(peer)) => trouble,
        _ if let Some(question) = peer.and_then(|peer| text.pending_question(peer)) => question,
        _ if let Some(ending) = screen.record.ending => {
            text.ending(ending, |player| screen.record.who(player))
        }
        _ if let Some(level) = session.recent_results.next_level(&screen.record) => {
            text.fill(Msg::TryNextLevel, [("level", text.choice(level.name()).into())])
        }
        Some(Who::User) if is_faultless => text.counted(Msg::WonFaultlessly, winners_moves),
        Some(Who::User) => text.say(Msg::WellPlayed),
        Some(Who::Machine | Who::Friend(_)) => text.say(Msg::SeeWhyLost),
        Some(_) => text.counted(Msg::WonAfter, winners_moves),
        None if is_faultless => text.say(Msg::DrawnFaultlessly),
        None => text.say(Msg::EvenGame),
    };
    // In the smallest window the comment is worth more than the cards' second row.
    let spare = u16::from(footer.height == 0 && stage.footer.height == 2);
    let height = (footer.height + spare + 1).min(if stage.footer.height > 3 { 4 } else { 3 });
    let area = Rect { y: footer.bottom() + 1 - height, height, ..canvas.buffer.area };
    let has_stars = winner.is_some_and(|who| !matches!(who, Who::Machine | Who::Friend(_)));
    if let Beside::Cards(cards) = stage.beside
        && has_stars
    {
        let progress = canvas.motion.progress(screen.moved_at, motion::WINNING_LINE);
        let sky = Rect { y: 1, height: area.y - 1, ..area };
        confetti::draw(canvas, sky, &[stage.lattice.area, cards[0], cards[1]], progress);
    }
    canvas.erase(area, Style::new());
    let banner = Banner {
        result: match_won.unwrap_or_else(|| text.won_by(winner)),
        comment,
        ink: winner.map_or(theme.accent, |who| theme.side(who)),
        has_stars,
        progress: canvas.motion.progress(screen.moved_at, motion::BANNER),
        command: Command::Board(BoardCommand::NewGame),
    };
    banner.draw(canvas, area);
}
