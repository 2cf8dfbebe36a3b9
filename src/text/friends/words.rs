use super::FriendMsg;
use crate::app::overlay::menu::FriendsRow;
use crate::app::{BoardScreen, People, Session, Turn};
use crate::boards::Player;
use crate::net::{Ask, Failure};
use crate::protocol::{Peer, Status};
use crate::record::{Name, Route, Sides, Who};
use crate::text::{OptionWords, Text, name, printable};

impl Text {
    /// One of two people at a keyboard, whichever colour they have.
    pub fn person(&self, sides: Sides, player: Player) -> String {
        self.person_named(sides.names[player], sides.person(player))
    }

    fn person_named(&self, name: Option<Name>, person: usize) -> String {
        name.map_or_else(
            || self.counted(FriendMsg::Person, person + 1),
            |name| name.as_str().to_owned(),
        )
    }

    /// The score of a match, with the first person first.
    pub fn match_score(&self, sides: Sides, session: &Session) -> String {
        let first = sides.first_person();
        let (person, wins) = (
            |player| self.person(sides, player).into(),
            |player| session.tally.wins(sides, player).into(),
        );
        let blanks = [
            ("first", person(first)),
            ("won", wins(first)),
            ("lost", wins(first.opponent())),
            ("second", person(first.opponent())),
        ];
        self.fill(FriendMsg::MatchScore, blanks)
    }

    pub fn match_won(&self, sides: Sides, session: &Session) -> Option<String> {
        Some(self.fill(
            FriendMsg::MatchWon,
            [("who", self.person(sides, session.match_winner(sides)?).into())],
        ))
    }

    pub fn friends_row(&self, row: FriendsRow, session: &Session) -> OptionWords {
        let People { names, first_to, warned } = session.people;
        let value = match row {
            FriendsRow::FirstName => self.person_named(names[0], 0),
            FriendsRow::SecondName => self.person_named(names[1], 1),
            FriendsRow::Match => first_to
                .map_or_else(|| self.choice("off"), |wins| self.counted(FriendMsg::Match, wins)),
            FriendsRow::Warned => warned.map_or_else(
                || self.say(FriendMsg::AsInSettings),
                |person| self.person_named(names[person], person),
            ),
            FriendsRow::Here | FriendsRow::Host | FriendsRow::Write | FriendsRow::Join => {
                String::new()
            }
        };
        let about = self.fill(
            FriendMsg::AboutRow,
            [("row", name(row)), ("board", self.board_title(session.next.rules).into())],
        );
        OptionWords { label: self.fill(FriendMsg::Row, [("row", name(row))]), value, about }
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
        let status = |status: &str| self.fill(FriendMsg::Status, [("status", status.into())]);
        Some(match (peer.status(), &peer.link().route) {
            (Status::Up, _) => return None,
            (Status::Failed(failure), _) => self.failure(failure),
            (Status::Starting | Status::Waiting, _) if peer.has_met() => status("waiting"),
            (_, Route::Host(..)) if !peer.has_met() => self.say(FriendMsg::WaitingForGuest),
            (_, Route::Guest(invitation)) if !peer.has_met() => {
                self.fill(FriendMsg::Calling, [("address", invitation.address.clone().into())])
            }
            (Status::Left, _) => status("left"),
            _ => status("lost"),
        })
    }

    /// This side's question that waits, or the friend's wish for a rematch.
    pub fn pending_question(&self, peer: &Peer) -> Option<String> {
        let own = peer.own_question().map(|ask| (FriendMsg::Asking, ask));
        let (msg, ask) =
            own.or(peer.wants_rematch().then_some((FriendMsg::Asked, Ask::Rematch)))?;
        Some(self.fill(msg, [("ask", name(ask))]))
    }

    /// In a game by message, the move that the friend's code has brought.
    pub fn friends_last_move(&self, screen: &BoardScreen, session: &Session) -> Option<String> {
        let (&spot, is_shown) = (
            screen.moves().last()?,
            screen.is_by_message() && matches!(screen.turn, Turn::Keyboard(_)),
        );
        let mover = screen.record.sides.who(Player::at_ply(screen.moves().len() - 1));
        let cell = session.settings.naming(screen.rules()).of(spot);
        (is_shown && matches!(mover, Who::Friend(_)) && !screen.record.is_in_opening()).then(|| {
            self.fill(FriendMsg::LastMove, [("who", self.who(mover)), ("cell", cell.into())])
        })
    }
}
