//! Two peers and their games, with no screen and no network.

use super::violation::Violation;
use super::*;
use crate::boards::{Game, Player, Rules, Spot};
use crate::interchange::code;
use crate::net::{Event, Failure, Snapshot};
use crate::record::correspondence::Tag;
use crate::record::{Ask, EarlyEnd, GameId, Invitation, Record, Route, Secret, SharedGame, Sides};

const MEETING: u64 = 7;

struct Side {
    peer: Peer,
    game: Record,
}

impl Side {
    fn new(route: Route, meeting: u64) -> Self {
        let game = Record::new(GameId(0), Rules::CLASSIC, Sides::with_friend(Player::X), 0);
        Self { peer: Peer::awaited(route, meeting), game }
    }

    fn play(&mut self, cell: usize) {
        self.game.game.play(Spot::new(cell)).unwrap();
        self.peer.note_own_change();
    }

    fn hear(&mut self, snapshot: Snapshot) -> Result<Vec<Change>, Violation> {
        let changes = self.peer.hear(Event::Heard(snapshot), &self.game)?;
        self.apply(&changes);
        Ok(changes)
    }

    fn apply(&mut self, changes: &[Change]) {
        for change in changes.iter().cloned() {
            match change {
                Change::NewGame(record) => self.game = *record,
                Change::Game(game) => self.game.adopt(game),
                _ => {}
            }
        }
    }

    fn ask(&mut self, ask: Ask, number: u64) {
        let changes = self.peer.ask(ask, number, &self.game).unwrap();
        self.apply(&changes);
    }

    fn answer(&mut self, agrees: bool) {
        if let Some(game) = self.peer.answer(agrees, &self.game) {
            self.game.adopt(game);
        }
    }

    /// Sends this side's snapshot, which must be news, and returns what it changed for the other.
    fn tell(&mut self, other: &mut Self) -> Vec<Change> {
        let snapshot = self.peer.tell(&self.game, None).expect("something new to tell");
        other.hear(snapshot).unwrap()
    }

    fn moves(&self) -> String {
        self.game.game.to_string()
    }
}

/// A host and a guest who have met, and have played these cells in turn.
fn after(cells: &[usize]) -> (Side, Side) {
    let invitation = Invitation { address: "127.0.0.1:7".to_owned(), secret: Secret::of([7; 16]) };
    let mut host = Side::new(Route::Host(invitation.address.parse().unwrap(), None), MEETING);
    let mut guest = Side::new(Route::Guest(invitation), 0);
    host.tell(&mut guest);
    guest.tell(&mut host);
    for (ply, &cell) in cells.iter().enumerate() {
        let (mover, other) = match Player::at_ply(ply) {
            Player::X => (&mut host, &mut guest),
            Player::O => (&mut guest, &mut host),
        };
        mover.play(cell);
        mover.tell(other);
        other.tell(mover);
    }
    (host, guest)
}

fn snapshot(moves: &str, ending: Option<EarlyEnd>) -> Snapshot {
    snapshot_on(Rules::CLASSIC, moves, ending)
}

fn snapshot_on(rules: Rules, moves: &str, ending: Option<EarlyEnd>) -> Snapshot {
    let game = SharedGame { game: Game::replay(rules, moves).unwrap(), swap2: None, ending };
    Snapshot { meeting: MEETING, game: Some(code::write(&game, Tag::NONE)), ..Snapshot::default() }
}

#[test]
fn a_guest_takes_the_hosts_meeting_and_the_second_seat() {
    let (host, guest) = after(&[4]);
    assert_eq!(guest.peer.link().meeting, MEETING);
    assert_eq!(guest.game.sides.user(), Some(Player::O));
    assert_eq!(guest.moves(), "4");
    assert!(host.peer.is_in_step() && guest.peer.is_in_step());
}

#[test]
fn a_takeback_is_asked_for_granted_and_followed() {
    let (mut host, mut guest) = after(&[4, 0]);
    host.ask(Ask::Undo, 1);
    assert_eq!(host.tell(&mut guest), []);
    assert_eq!(guest.peer.friends_question(), Some(Ask::Undo));

    guest.answer(true);
    assert_eq!(guest.moves(), "");
    assert_eq!(guest.peer.link().revision, 1);

    assert_eq!(guest.tell(&mut host), [Change::Game(guest.game.shared())]);
    assert_eq!(host.peer.own_question(), None);
    assert!(!guest.peer.is_in_step());

    assert_eq!(host.tell(&mut guest), []);
    assert!(guest.peer.is_in_step());
}

#[test]
fn a_no_leaves_the_game_and_is_not_asked_for_again() {
    let (mut host, mut guest) = after(&[4, 0]);
    host.ask(Ask::Undo, 1);
    let question = host.peer.tell(&host.game, None).unwrap();
    guest.hear(question.clone()).unwrap();
    guest.answer(false);
    assert_eq!(guest.tell(&mut host), [Change::Declined]);
    assert_eq!(host.moves(), "4 0");

    guest.hear(question).unwrap();
    assert_eq!(guest.peer.friends_question(), None);
}

#[test]
fn one_request_allows_one_takeback() {
    let (mut host, mut guest) = after(&[4, 0, 8, 1]);
    host.ask(Ask::Undo, 1);
    host.tell(&mut guest);
    guest.answer(true);
    guest.tell(&mut host);
    let second = Snapshot { revision: 2, ..snapshot("", None) };
    assert_eq!(host.hear(second), Err(Violation::TakebackNotAgreed));
}

#[test]
fn a_request_allows_only_the_takeback_that_it_asked_for() {
    let (mut host, _) = after(&[4, 0, 8, 1]);
    host.ask(Ask::Undo, 1);
    let too_far = Snapshot { revision: 1, ..snapshot("", None) };
    assert_eq!(host.hear(too_far), Err(Violation::TakebackNotAgreed));
}

#[test]
fn a_request_that_was_declined_or_played_past_allows_nothing() {
    let declined = Snapshot { answered: Some(1), ..snapshot("4 0 8", None) };
    for reply in [declined, snapshot("4 0 8 1", None)] {
        let (mut host, _) = after(&[4, 0, 8]);
        host.ask(Ask::Undo, 1);
        host.hear(reply).unwrap();
        let takeback = Snapshot { revision: 1, ..snapshot("4 0", None) };
        assert_eq!(host.hear(takeback), Err(Violation::TakebackNotAgreed));
    }
}

#[test]
fn a_snapshot_of_the_first_release_with_a_network_is_read() {
    let json = r#"{"name":"","meeting":7,"number":0,"revision":0,"game":null,"clock":null,
        "ask":["undo",3],"answered":null}"#;
    let wanted = Snapshot { meeting: MEETING, ask: Some((Ask::Undo, 3)), ..Snapshot::default() };
    assert_eq!(serde_json::from_str::<Snapshot>(json).unwrap(), wanted);
}

#[test]
fn a_rematch_begins_when_both_have_asked_and_the_guest_opens_it() {
    let (mut host, mut guest) = after(&[0, 3, 1, 4, 2]);
    host.ask(Ask::Rematch, 1);
    host.tell(&mut guest);
    assert!(guest.peer.wants_rematch());
    guest.ask(Ask::Rematch, 2);
    guest.tell(&mut host);
    assert_eq!(host.moves(), "");
    assert_eq!(host.peer.link().number, 1);
    assert_eq!(guest.game.sides.user(), Some(Player::X));
}

#[test]
fn a_question_that_makes_no_sense_is_not_asked() {
    let refusal = |cells: &[usize], ask| {
        let (_, mut guest) = after(cells);
        guest.peer.ask(ask, 1, &guest.game).unwrap_err()
    };
    assert_eq!(refusal(&[4], Ask::Undo), CannotAsk::NothingToUndo);
    assert_eq!(refusal(&[], Ask::Draw), CannotAsk::NoMoveYet);
    assert_eq!(refusal(&[4], Ask::Rematch), CannotAsk::GameIsNotOver);
    assert_eq!(refusal(&[0, 3, 1, 4, 2], Ask::Draw), CannotAsk::GameIsOver);
}

#[test]
fn each_lie_has_its_name_and_changes_nothing_but_the_status() {
    let lies = [
        (Snapshot { game: Some("x".to_owned()), ..snapshot("4", None) }, Violation::UnreadableGame),
        (Snapshot { meeting: MEETING + 1, ..snapshot("4", None) }, Violation::OtherMeeting),
        (snapshot("0 1", None), Violation::OtherGame),
        (snapshot_on(Rules::GOMOKU, "", None), Violation::OtherGame),
        (Snapshot { number: 1, ..snapshot("", None) }, Violation::RematchNotAgreed),
        (Snapshot { revision: 1, ..snapshot("", None) }, Violation::TakebackNotAgreed),
        (snapshot("4", Some(EarlyEnd::AgreedDraw)), Violation::DrawNotAgreed),
        (snapshot("4 0 8", None), Violation::MovedForUs),
        (snapshot("4", Some(EarlyEnd::Resigned(Player::X))), Violation::LostForUs),
    ];
    for (lie, violation) in lies {
        let (mut host, _) = after(&[4]);
        let link = host.peer.link().clone();
        assert_eq!(host.hear(lie), Err(violation));
        assert_eq!(host.peer.status(), &Status::Failed(Failure::Illegal));
        assert_eq!(host.peer.link(), &link);
    }
}

#[test]
fn a_host_without_a_game_is_refused() {
    let (_, met) = after(&[]);
    let mut guest = Side::new(met.peer.link().route.clone(), 0);
    assert_eq!(guest.hear(Snapshot::default()), Err(Violation::NoGame));
}

#[test]
fn a_draw_that_the_host_has_overruled_may_be_heard_again() {
    let (mut host, mut guest) = after(&[4]);
    host.ask(Ask::Draw, 1);
    host.tell(&mut guest);
    guest.answer(true);
    host.game.ending = Some(EarlyEnd::Resigned(Player::X));
    host.peer.note_own_change();
    guest.tell(&mut host);
    guest.ask(Ask::Rematch, 2);
    assert_eq!(guest.tell(&mut host), []);
}
