//! Two reducers, with the test in place of the network.

mod endings;
mod manners;
mod simulation;

use super::*;
use crate::interchange::code;
use crate::net::{Event, Failure, Snapshot};
use crate::protocol::Status;
use crate::record::correspondence::Tag;
use crate::record::{Ask, EarlyEnd, Invitation, Route, Secret, SharedGame};

pub struct Friends {
    pub host: Driver,
    pub guest: Driver,
}

fn invitation() -> Invitation {
    Invitation { address: "127.0.0.1:7".to_owned(), secret: Secret::of([7; 16]) }
}

fn named(name: &str, launch: Launch) -> Driver {
    Driver::new(Launch {
        people: People { names: [name.parse().ok(), None], ..People::default() },
        ..launch
    })
}

pub fn waiting_host(launch: Launch) -> Driver {
    let address = invitation().address.parse().unwrap();
    let secret = invitation().secret;
    let mut host =
        named("north", Launch { game: GameToStart::Meet(Route::Host(address, None)), ..launch });
    host.act(Action::Network(Event::Listening {
        address,
        secret,
        invitations: vec![invitation()],
    }));
    host
}

/// Hands over what `from` has said, and says whether that was anything.
fn deliver(from: &mut Driver, to: &mut Driver) -> bool {
    let told = |effect| if let Effect::Tell(snapshot) = effect { Some(snapshot) } else { None };
    let snapshots: Vec<Snapshot> = from.outgoing.drain(..).filter_map(told).collect();
    for snapshot in &snapshots {
        to.act(Action::Network(Event::Heard(snapshot.clone())));
    }
    !snapshots.is_empty()
}

impl Friends {
    pub fn meet(launch: Launch) -> Self {
        let game = GameToStart::Meet(Route::Guest(invitation()));
        let guest = named("south", Launch { game, first_id: GameId(1000), ..naive() });
        let mut friends = Self { host: waiting_host(launch), guest };
        friends.connect();
        friends
    }

    fn both(&mut self, event: Event) -> &mut Self {
        for side in [&mut self.host, &mut self.guest] {
            side.outgoing.clear();
            side.act(Action::Network(event.clone()));
        }
        self
    }

    /// What was on its way is lost.
    pub fn cut(&mut self) -> &mut Self {
        self.both(Event::Lost)
    }

    fn connect(&mut self) -> &mut Self {
        self.both(Event::Connected).settle()
    }

    fn settle(&mut self) -> &mut Self {
        loop {
            let host_spoke = deliver(&mut self.host, &mut self.guest);
            let guest_spoke = deliver(&mut self.guest, &mut self.host);
            if !host_spoke && !guest_spoke {
                break;
            }
        }
        self
    }

    /// Each word is pressed by the host and the guest in turn. `-` presses nothing.
    pub fn play(&mut self, words: &str) -> &mut Self {
        for (index, word) in words.split(' ').enumerate() {
            let side = if index % 2 == 0 { &mut self.host } else { &mut self.guest };
            side.rush(word.trim_matches('-'));
            self.settle();
        }
        self
    }

    #[track_caller]
    fn agreed(&self) -> SharedGame {
        assert_eq!(self.host.board().record.shared(), self.guest.board().record.shared());
        assert_eq!([status(&self.host), status(&self.guest)], [Status::Up, Status::Up]);
        self.host.board().record.shared()
    }

    #[track_caller]
    fn moves(&self) -> String {
        self.agreed();
        self.host.moves()
    }
}

fn status(side: &Driver) -> Status {
    side.active.peer().expect("a friend").status().clone()
}

/// The program, started again on what it last saved.
fn restarted(side: &Driver, first_id: u64) -> Driver {
    let game = GameToStart::Resume(side.last_saved());
    Driver::new(Launch { game, first_id: GameId(first_id), ..naive() })
}

#[test]
fn the_host_opens_both_keep_the_game_and_the_guest_opens_the_rematch() {
    let mut friends = Friends::meet(naive());
    assert_eq!(friends.guest.rush("4").message, Some(Message::FriendsMove));
    assert_eq!(friends.host.rush("t").message, Some(Message::NoCoachWithFriend));
    assert_eq!(friends.play("0 3 1 4 2").moves(), "03142");
    assert_eq!([friends.host.results().len(), friends.guest.results().len()], [1, 1]);
    assert_eq!(friends.play("n").moves(), "03142", "a rematch needs both");
    assert_eq!(friends.play("- n - 8").moves(), "8");
    assert_eq!(friends.host.wins(Who::User), 1);
    assert_eq!(friends.guest.wins(Who::Friend("north".parse().ok())), 1);
}

#[test]
fn an_undo_and_a_draw_need_consent() {
    let mut friends = Friends::meet(naive());
    assert_eq!(friends.play("4 0 u n").moves(), "40");
    assert_eq!(friends.host.message, Some(Message::Declined));
    assert_eq!(friends.play("u y").moves(), "");
    assert_eq!(friends.play("8 = n").agreed().ending, None);
    assert_eq!(friends.play("- = y").agreed().ending, Some(EarlyEnd::AgreedDraw));
}

#[test]
fn the_guest_gets_the_hosts_rules_clock_and_opening() {
    let mut friends = Friends::meet(Launch {
        rules: Rules::GOMOKU,
        has_swap2: true,
        clock: "1+0".parse().ok(),
        ..naive()
    });
    friends.play("h8⏎h9⏎h10⏎ 1");
    let colours = [&friends.host, &friends.guest].map(|side| side.board().record.sides.user());
    assert_eq!(friends.moves(), "h8 h9 h10");
    assert_eq!(colours[0].map(Player::opponent), colours[1]);
    let late = if colours[0] == Some(Player::O) { &mut friends.host } else { &mut friends.guest };
    late.pass(61_000).wait();
    assert_eq!(friends.settle().agreed().ending, Some(EarlyEnd::OutOfTime(Player::O)));
}

#[test]
fn no_time_goes_while_the_line_is_down_but_a_move_earns_its_increment() {
    let mut friends = Friends::meet(Launch { clock: "1+5".parse().ok(), ..naive() });
    friends.play("4").cut().guest.pass(600_000).rush("0");
    assert_eq!(friends.connect().moves(), "40");
    assert_eq!([&friends.host, &friends.guest].map(clocks::seconds_left), [[60, 65]; 2]);
}

#[test]
fn a_suspended_player_loses_no_time_on_either_screen() {
    let mut friends = Friends::meet(Launch { clock: "1+0".parse().ok(), ..naive() });
    friends.play("4").host.pass(4000);
    friends.guest.suspend(600_000);
    friends.cut().connect();
    assert_eq!([&friends.host, &friends.guest].map(clocks::seconds_left), [[60, 60]; 2]);
}

#[test]
fn either_side_goes_on_from_what_it_saved() {
    let mut friends = Friends::meet(naive());
    friends.play("4");
    // The host is killed before it has saved the guest's move, and the guest before its own.
    let host = restarted(&friends.host, 2000);
    let guest = restarted(&friends.guest, 3000);
    friends.play("- 0").cut().host = host;
    assert_eq!(friends.connect().moves(), "40");
    friends.play("8").cut().guest = guest;
    assert_eq!(friends.connect().play("- 2").moves(), "4082");
    assert_eq!(
        friends.guest.board().record.sides.names,
        crate::boards::ByPlayer { x: "north".parse().ok(), o: "south".parse().ok() }
    );
    assert_eq!(friends.guest.session.next.opponent, Opponent::Machine, "nothing listens unasked");
}

#[test]
fn a_friend_who_breaks_the_rules_is_cut_off() {
    let account = |moves: &str, ending| {
        let game = Driver::new(Launch { opponent: Opponent::Person, ..naive() })
            .press(moves)
            .board()
            .record
            .game
            .clone();
        Some(code::write(&SharedGame { game, swap2: None, ending }, Tag::NONE))
    };
    let lies = [
        (account("408", None), 0, 0),
        (account("01", None), 0, 0),
        (account("", None), 0, 1),
        (account("", None), 1, 0),
        (account("4", Some(EarlyEnd::Resigned(Player::X))), 0, 0),
        (account("4", Some(EarlyEnd::AgreedDraw)), 0, 0),
        (Some("\x1b[2J".to_owned()), 0, 0),
    ];
    for (game, number, revision) in lies {
        let mut friends = Friends::meet(naive());
        let meeting = friends.play("4").host.active.peer().unwrap().link().meeting;
        let lie = Snapshot { game, meeting, number, revision, ..Snapshot::default() };
        friends.host.act(Action::Network(Event::Heard(lie.clone())));
        assert_eq!(status(&friends.host), Status::Failed(Failure::Illegal), "{lie:?}");
        assert_eq!(friends.host.moves(), "4", "{lie:?}");
        assert!(friends.host.outgoing.contains(&Effect::HangUp));
    }
}

#[test]
fn of_two_questions_that_cross_the_hosts_stands() {
    let mut friends = Friends::meet(naive());
    friends.play("4 0").host.rush("u");
    friends.guest.rush("=");
    assert_eq!(friends.settle().guest.board().question(), Some(Question::FromFriend(Ask::Undo)));
    assert_eq!(friends.host.board().question(), None);
}
