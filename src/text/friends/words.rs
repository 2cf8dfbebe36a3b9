//! Words for the people in a game, for their match, and for the connection between them.

use super::FriendMsg;
use crate::app::overlay::menu::FriendsRow;
use crate::app::{BoardScreen, Session, Turn};
use crate::boards::{Outcome, Player};
use crate::net::Failure;
use crate::protocol::{Peer, Status};
use crate::record::{Ask, Name, Record, Route, Sides, Who};
use crate::text::{OptionWords, Text, name, printable};

impl Text {
    /// One of two people at a keyboard, whichever colour they have.
    pub fn person(&self, sides: Sides, player: Player) -> String {
        self.person_named(sides.names[player], sides.person(player))
    }

    /// A person without a name goes by their number. `person` is counted from 0.
    fn person_named(&self, name: Option<Name>, person: usize) -> String {
        match name {
            Some(name) => name.as_str().to_owned(),
            None => self.counted(FriendMsg::Person, person + 1),
        }
    }

    /// The banner's words for a result. Two friends read the same: the winner's name, or their side.
    pub fn banner_result(&self, record: &Record, outcome: Outcome) -> String {
        let Outcome::Won(winner) = outcome else { return self.won_by(None) };
        let who = match record.sides.names[winner] {
            Some(name) => Who::Named(winner, name),
            None if record.sides.has_friend() => {
                Sides::TWO_PEOPLE.who_on(record.game.rules(), winner)
            }
            None => record.who(winner),
        };
        self.won_by(Some(who))
    }

    /// The score of a match, with the first person first.
    pub fn match_score(&self, sides: Sides, session: &Session) -> String {
        let first = sides.first_person();
        let second = first.opponent();
        let score = session.tally.score(sides.opponent());
        let blanks = [
            ("first", self.person(sides, first).into()),
            ("won", score.wins(sides, first).into()),
            ("lost", score.wins(sides, second).into()),
            ("second", self.person(sides, second).into()),
        ];
        self.fill(FriendMsg::MatchScore, blanks)
    }

    pub fn match_won(&self, sides: Sides, session: &Session) -> Option<String> {
        let winner = self.person(sides, session.match_winner(sides)?);
        Some(self.fill(FriendMsg::MatchWon, [("who", winner.into())]))
    }

    pub fn friends_row(&self, row: FriendsRow, session: &Session) -> OptionWords {
        let board = self.board_title(session.next.rules);
        OptionWords {
            label: self.fill(FriendMsg::Row, [("row", name(row))]),
            value: self.friends_value(row, session),
            about: self.fill(FriendMsg::AboutRow, [("row", name(row)), ("board", board.into())]),
        }
    }

    /// The ways to play have no value.
    fn friends_value(&self, row: FriendsRow, session: &Session) -> String {
        let people = &session.people;
        let person = |number: usize| self.person_named(people.names[number], number);
        match row {
            FriendsRow::FirstName => person(0),
            FriendsRow::SecondName => person(1),
            FriendsRow::Match => match people.first_to {
                Some(wins) => self.counted(FriendMsg::Match, wins),
                None => self.choice("off"),
            },
            FriendsRow::Warned => match people.warned {
                Some(number) => person(number),
                None if session.settings.warns => self.say(FriendMsg::Both),
                None => self.choice("off"),
            },
            FriendsRow::Here | FriendsRow::Host | FriendsRow::Write | FriendsRow::Join => {
                String::new()
            }
        }
    }

    pub fn failure(&self, failure: &Failure) -> String {
        let cause = match failure {
            Failure::CannotListen(cause) | Failure::CannotReach(cause) => printable(cause),
            Failure::Version(version) => version.to_string(),
            _ => String::new(),
        };
        self.fill(FriendMsg::Failure, [("failure", name(failure)), ("cause", cause.into())])
    }

    /// How the connection stands, unless it is up.
    pub fn connection(&self, peer: &Peer) -> Option<String> {
        let status = match peer.status() {
            Status::Up => return None,
            Status::Failed(failure) => return Some(self.failure(failure)),
            Status::Starting | Status::Waiting => "waiting",
            Status::Left => "left",
            Status::Lost => "lost",
        };
        if !peer.has_met() {
            return Some(self.before_meeting(&peer.link().route));
        }
        Some(self.fill(FriendMsg::Status, [("status", status.into())]))
    }

    fn before_meeting(&self, route: &Route) -> String {
        match route {
            Route::Host(..) => self.say(FriendMsg::WaitingForGuest),
            Route::Guest(invitation) => {
                self.fill(FriendMsg::Calling, [("address", invitation.address.clone().into())])
            }
        }
    }

    /// The user's question that waits for an answer.
    pub fn own_question(&self, peer: &Peer) -> Option<String> {
        let ask = peer.own_question()?;
        Some(self.fill(FriendMsg::Asking, [("ask", name(ask))]))
    }

    /// The user's question, or else the friend's wish for a rematch, which `key` agrees to.
    pub fn pending_question(&self, peer: &Peer, key: &str) -> Option<String> {
        let wish =
            || self.fill(FriendMsg::Asked, [("ask", name(Ask::Rematch)), ("key", key.into())]);
        self.own_question(peer).or_else(|| peer.wants_rematch().then(wish))
    }

    /// In a game by message, the move that the friend's code has brought.
    pub fn friends_last_move(&self, screen: &BoardScreen, session: &Session) -> Option<String> {
        let awaits_reply = screen.is_by_message() && matches!(screen.turn, Turn::Keyboard(_));
        if !awaits_reply || screen.record.is_in_opening() {
            return None;
        }
        let (&spot, earlier) = screen.moves().split_last()?;
        let mover = screen.record.sides.who(Player::at_ply(earlier.len()));
        if !matches!(mover, Who::Friend(_)) {
            return None;
        }
        let cell = session.settings.naming(screen.rules()).of(spot);
        Some(self.fill(FriendMsg::LastMove, [("who", self.who(mover)), ("cell", cell.into())]))
    }
}
