//! The ways for a game to come onto the board.

use std::collections::VecDeque;

use super::coach::Coach;
use super::friend::Friend;
use super::keeper::Keeper;
use super::state::BoardScreen;
use super::timer::Timer;
use super::turn::Turn;
use super::undo::Undone;
use crate::app::effect::Effect;
use crate::app::news::News;
use crate::app::picker::Picker;
use crate::app::session::Session;
use crate::boards::Ladder;
use crate::protocol::Peer;
use crate::record::correspondence::{Arrival, Tag};
use crate::record::{Record, Route, Series, Sides};
use crate::settings::{GameKind, Opponent};

/// A new game that needs no network.
pub fn start(record: Record, session: &mut Session) -> BoardScreen {
    if record.is_at_auto && session.standing.whole().is_none() {
        session.standing.unplaced = Some(record.id);
        session.need_standing();
    }
    begin(record, session)
}

fn begin(record: Record, session: &mut Session) -> BoardScreen {
    let is_between_people = record.sides.opponent() == Opponent::Person;
    let mut screen = open(record, session);
    if is_between_people && let Some(old) = session.tally.score_holder.take() {
        screen.keeper = Keeper::replacing(old);
    }
    screen.publish(session);
    screen
}

/// Waits for a friend, or calls one. The host's board is the next matchup's, and the guest's is a
/// stand-in until the host is heard.
pub fn meet(route: Route, session: &mut Session) -> BoardScreen {
    let record = session.new_record(Opponent::Network);
    let peer = Peer::awaited(route, record.id.0);
    let link = peer.link();
    connect(Record { id: link.file_id(), origin: link.origin(), ..record }, peer, session)
}

/// Shows the game that a code has brought. A finished one counts only if it was played here.
pub fn receive(record: Record, arrival: Arrival, session: &mut Session) -> BoardScreen {
    if record.outcome().is_none() || arrival == Arrival::Continues {
        return resume(record, session);
    }
    // Under ids of its own, nothing that is done with it can change a stored game.
    let id = session.new_id();
    let origin = Tag::of(record.origin).origin(id);
    let mut screen = open(Record { id, origin, link: None, series: None, ..record }, session);
    screen.keeper = Keeper::only_showing(&screen.record);
    screen
}

/// Goes on with a stored game.
pub fn resume(mut record: Record, session: &mut Session) -> BoardScreen {
    let old = record.id;
    record.id = record.link.as_ref().map_or_else(|| session.new_id(), |link| link.file_id());
    session.last_chosen = GameKind::Board(record.game.rules());
    session.go_on_at_level_of(&record);
    let sides = record.sides;
    let series = record.series.take().unwrap_or_default();
    if sides.opponent() == Opponent::Person {
        bring_back_people(sides, series, session);
    }

    let mut screen = match (record.link.take(), sides.user()) {
        (Some(link), Some(user)) => {
            session.people.names[0] = sides.names[user].or(session.people.names[0]);
            connect(record, Peer::remembered(*link, sides.names[user.opponent()]), session)
        }
        _ => open(record, session),
    };
    if screen.turn.is_over() {
        screen.finish(session);
    }
    screen.keeper = Keeper::replacing(old);
    screen.publish(session);
    screen
}

/// The names and the score go with the game, and take the place of those of this run.
fn bring_back_people(sides: Sides, series: Series, session: &mut Session) {
    if sides.has_names() {
        let first = sides.first_person();
        session.people.names = [sides.names[first], sides.names[first.opponent()]];
    }
    session.people.first_to = series.first_to.or(session.people.first_to);
    session.tally.start_people_at(series.score);
}

/// A new, helped game from the first `ply` moves of an old one, which stays as it was played.
pub fn retry(mut record: Record, ply: usize, session: &mut Session) -> BoardScreen {
    record.rewind(ply);
    if record.sides.has_friend()
        && let Some(user) = record.sides.user()
    {
        record.sides = Sides::against_machine(session.level_on(record.game.rules()), user);
    }
    let id = session.new_id();
    let record = Record { id, origin: id, helped: true, clock: None, ..record };
    begin(Record { link: None, series: None, ..record }, session)
}

fn open(record: Record, session: &mut Session) -> BoardScreen {
    let friend = record.sides.has_friend().then_some(Friend::ByMessage { has_replied: false });
    session.announce(News::Opened);
    set_up(record, friend, session)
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
    if record.sides.level().is_some() && Ladder::of(record.game.rules()).is_some() {
        session.need_standing();
    }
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
        turn_began: session.now,
        keeper: Keeper::default(),
        friend,
        proposal: None,
        undone: Undone::default(),
    };
    screen.ready_parts(session);
    screen
}
