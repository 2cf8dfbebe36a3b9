//! What it takes to find a friend on the network again.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use super::id::GameId;
use super::requests::Requests;
use super::score::Score;
use super::shared_game::Seat;
use crate::decode::narrow;
use crate::rng;

const SECRET_DIGITS: usize = 20;
const DIGITS_IN_A_GROUP: usize = 4;
/// These may stand between the groups, as typed with or without a Japanese input method.
const DASHES: &str = "-‐−ー";
const LONGEST_ADDRESS: usize = 260;

/// A secret has twenty digits, which is 66 bits. Digits are easy to read aloud in any language.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret(u128);

/// What a host gives to a friend: `ADDRESS:PORT/SECRET`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub address: String,
    pub secret: Secret,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum InvitationError {
    #[error("an invitation is ADDRESS:PORT/SECRET, as the host shows it")]
    Address,
    #[error("the secret is wrong: it has 20 digits")]
    Secret,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// This side listens at the address. A new secret is made if there is none.
    Host(SocketAddr, Option<Secret>),
    Guest(Invitation),
}

/// A game's place in a meeting of two friends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub route: Route,
    /// A number that is the same at both ends, and for every game of the meeting.
    pub meeting: u64,
    /// Which game of the meeting this is, counted from 0.
    pub number: u32,
    /// How many times moves of this game have been taken back.
    pub revision: u32,
    /// The score of the games before this one.
    pub score: Score,
    pub requests: Requests,
    /// Whether the friend is known to have this game's result.
    pub is_result_heard: bool,
}

impl Link {
    /// The place of a meeting's first game.
    pub fn new(route: Route, meeting: u64) -> Self {
        Self {
            route,
            meeting,
            number: 0,
            revision: 0,
            score: Score::default(),
            requests: Requests::default(),
            is_result_heard: false,
        }
    }

    /// This side's seat in the game. The host opens the even games.
    pub fn seat(&self) -> Seat {
        let hosts = if self.number.is_multiple_of(2) { Seat::First } else { Seat::Second };
        if self.route.is_host() { hosts } else { hosts.other() }
    }

    /// The id of every game of the meeting. They share one file, so no kill can leave an old one.
    pub fn file_id(&self) -> GameId {
        self.id_of_game(0)
    }

    pub fn origin(&self) -> GameId {
        self.id_of_game(self.number)
    }

    /// It is the same whenever this side comes to that game, and different for the friend, who may
    /// share its data folder.
    fn id_of_game(&self, number: u32) -> GameId {
        let branch = 2 * u64::from(number) + u64::from(self.route.is_host());
        GameId(rng::branch(self.meeting, branch))
    }
}

impl Secret {
    /// It is made from 128 random bits, so that no secret is measurably likelier than another.
    pub fn of(random: [u8; 16]) -> Self {
        Self(u128::from_le_bytes(random) % 10u128.pow(SECRET_DIGITS as u32))
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = format!("{:0SECRET_DIGITS$}", self.0);
        let starts = (0..SECRET_DIGITS).step_by(DIGITS_IN_A_GROUP);
        let groups: Vec<&str> = starts.map(|start| &digits[start..][..DIGITS_IN_A_GROUP]).collect();
        formatter.write_str(&groups.join("-"))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Secret")
    }
}

impl FromStr for Secret {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let digits: String = text
            .chars()
            .map(narrow)
            .filter(|&c| !c.is_whitespace() && !DASHES.contains(c))
            .collect();
        let is_whole =
            digits.len() == SECRET_DIGITS && digits.bytes().all(|digit| digit.is_ascii_digit());
        if !is_whole {
            return Err(InvitationError::Secret);
        }
        digits.parse().map(Self).map_err(|_| InvitationError::Secret)
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}", self.address, self.secret)
    }
}

/// The invitation is found in any text, such as the host's whole command in a chat message.
impl FromStr for Invitation {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let text: String = text.chars().map(narrow).collect();
        let mut error = InvitationError::Address;
        for (slash, _) in text.rmatch_indices('/') {
            let Some(address) = address_at_end(&text[..slash]) else { continue };
            match secret_at_start(&text[slash + 1..]) {
                Some(secret) => return Ok(Self { address: address.to_owned(), secret }),
                None => error = InvitationError::Secret,
            }
        }
        Err(error)
    }
}

fn address_at_end(text: &str) -> Option<&str> {
    let text = text.trim_end();
    let before = text.trim_end_matches(is_of_address);
    let address = &text[before.len()..];
    // Japanese sets no space before a number, but a name must not lose its letters beyond ASCII.
    let is_part_of_name =
        before.ends_with(char::is_alphabetic) && address.starts_with(char::is_alphabetic);
    (is_address(address) && !is_part_of_name).then_some(address)
}

/// A secret ends after its last digit, though more words may follow.
fn secret_at_start(text: &str) -> Option<Secret> {
    let (last_digit, _) =
        text.match_indices(|sign: char| sign.is_ascii_digit()).nth(SECRET_DIGITS - 1)?;
    let (secret, rest) = text.split_at(last_digit + 1);
    if rest.starts_with(|sign: char| sign.is_ascii_digit()) {
        return None;
    }
    secret.parse().ok()
}

/// None of these is a sign that a terminal could act on.
fn is_of_address(sign: char) -> bool {
    sign.is_ascii_alphanumeric() || ".:[]%-_".contains(sign)
}

/// Whether the text is a host and a port.
fn is_address(text: &str) -> bool {
    let Some((host, port)) = text.rsplit_once(':') else { return false };
    !host.is_empty() && port.parse::<u16>().is_ok() && text.len() <= LONGEST_ADDRESS
}

impl Invitation {
    /// The line for a friend's shell, which would take the brackets of IPv6 for a pattern.
    pub fn command(&self) -> String {
        if self.address.contains('[') {
            format!("sanmoku join '{self}'")
        } else {
            format!("sanmoku join {self}")
        }
    }
}

impl Route {
    pub fn is_host(&self) -> bool {
        matches!(self, Self::Host(..))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invitation_is_read_as_it_is_pasted_or_dictated() {
        for address in ["127.0.0.1:7", "[::1]:7", "localhost:7"] {
            let invitation = Invitation { address: address.to_owned(), secret: Secret(1234) };
            for text in [
                invitation.command(),
                format!(" {address}/0000 0000 0000 0000 １２３４\n"),
                format!("come and play: `{}` 5 minutes, yes/no?", invitation.command()),
                format!("「{invitation}」です"),
            ] {
                assert_eq!(text.parse(), Ok(invitation.clone()));
            }
        }
        for bad in [
            "localhost/0000-0000-0000-0000-1234",
            "localhost:7/1234",
            "localhost:7/0000-0000-0000-0000-12345",
            "hôte:7/0000-0000-0000-0000-1234",
            "\x1b:7/0000-0000-0000-0000-1234",
            "",
        ] {
            assert!(bad.parse::<Invitation>().is_err(), "{bad}");
        }
    }
}
