//! The ways for a game to come onto the board.

use std::collections::VecDeque;

use super::coach::Coach;
use super::friend::Friend;
use super::state::BoardScreen;
use super::timer::Timer;
use super::turn::Turn;
use super::undo::Undone;
use crate::app::effect::{Effect, StoreRequest};
use crate::app::news::News;
use crate::app::picker::Picker;
use crate::app::session::Session;
use crate::protocol::Peer;
use crate::record::{Record, Route, Sides};
use crate::settings::{GameKind, Opponent};

/// A game that needs no network.
pub fn start(record: Record, session: &mut Session) -> BoardScreen {
    let friend = record.sides.has_friend().then_some(Friend::ByMessage { has_replied: false });
    session.announce(News::Opened);
    set_up(record, friend, session)
}

/// Waits for a friend, or calls one. The host's board is the next matchup's, and the guest's is a
/// stand-in until the host is heard.
pub fn meet(route: Route, session: &mut Session) -> BoardScreen {
    // The tally counts all friends elsewhere as one opponent.
    session.tally.forget(Opponent::Message);
    let record = session.new_record(Opponent::Network);
    let peer = Peer::awaited(route, record.id.0);
    let id = peer.link().game_id();
    connect(Record { id, origin: id, ..record }, peer, session)
}

/// Goes on with a stored game, or with one that a friend's code has brought.
pub fn resume(mut record: Record, session: &mut Session) -> BoardScreen {
    let old = record.id;
    let new = session.new_id();
    record.id = new;
    session.last_chosen = GameKind::Board(record.game.rules());
    let sides = record.sides;
    if sides.opponent() == Opponent::Person && sides.has_names() {
        let first = sides.first_person();
        session.people.names = [sides.names[first], sides.names[first.opponent()]];
    }

    let mut screen = match (record.link.take(), sides.user()) {
        (Some(link), Some(user)) => {
            session.people.names[0] = sides.names[user].or(session.people.names[0]);
            connect(record, Peer::remembered(*link, sides.names[user.opponent()]), session)
        }
        _ => start(record, session),
    };
    // Only a friend's code can bring a game that is over.
    if screen.turn.is_over() {
        session.store(StoreRequest::Supersede { old, new });
        screen.finish(session);
    } else {
        screen.save(session);
        session.store(StoreRequest::Supersede { old, new });
    }
    screen
}

/// A new, helped game from the first `ply` moves of an old one, which stays as it was played.
pub fn retry(mut record: Record, ply: usize, session: &mut Session) -> BoardScreen {
    record.rewind(ply);
    if record.sides.has_friend()
        && let Some(user) = record.sides.user()
    {
        record.sides = Sides::against_machine(session.settings.level, user);
    }
    let id = session.new_id();
    let record = Record { id, origin: id, helped: true, clock: None, link: None, ..record };
    let screen = start(record, session);
    screen.save(session);
    screen
}

fn connect(record: Record, peer: Peer, session: &mut Session) -> BoardScreen {
    session.request(Effect::Connect { route: peer.link().route.clone(), is_known: peer.has_met() });
    set_up(record, Some(Friend::OnNetwork(Box::new(peer))), session)
}

/// Puts a game on the board, and begins its first turn.
pub(super) fn set_up(
    mut record: Record,
    friend: Option<Friend>,
    session: &mut Session,
) -> BoardScreen {
    if let Some(clock) = &mut record.clock {
        clock.fill_in_turns(record.game.moves().len());
    }
    session.follow_suit(&record);
    if let Some(Friend::OnNetwork(_)) = friend {
        // Nothing listens again unless that is chosen again.
        session.next.opponent = Opponent::Machine;
    }
    let mut screen = BoardScreen {
        turn: Turn::begin(&record, session),
        picker: Picker::new(record.game.rules()),
        record,
        coach: Coach::default(),
        timer: Timer::default(),
        typed_ahead: VecDeque::new(),
        swap_row: 0,
        moved_at: None,
        friend,
        proposal: None,
        undone: Undone::default(),
    };
    screen.ready_parts(session);
    screen
}
