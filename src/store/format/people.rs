//! The people of a stored game, and the way to a friend on the network.

use serde::{Deserialize, Serialize};

use crate::boards::Player;
use crate::record::{Invitation, Link, Name, Requests, Route, Score, Sides};
use crate::rng::hexadecimal;

#[derive(Serialize, Deserialize)]
pub struct StoredPeople {
    /// The names of X and of O. That of somebody without a name is empty.
    names: [String; 2],
    second_has_x: bool,
    /// The side that is played elsewhere, if one is.
    friend: Option<Side>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Side {
    X,
    O,
}

#[derive(Serialize, Deserialize)]
pub struct StoredLink {
    hosts: bool,
    /// Where the host listens, or where the guest finds it.
    address: String,
    secret: String,
    #[serde(with = "hexadecimal")]
    meeting: u64,
    number: u32,
    revision: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<Score>,
    #[serde(default, skip_serializing_if = "Requests::is_empty")]
    requests: Requests,
    /// Only a game that is over has this.
    #[serde(skip_serializing_if = "Option::is_none")]
    result_heard: Option<bool>,
}

impl StoredPeople {
    /// Gives `None` if there is nothing to say that version 1 does not.
    pub fn of(sides: Sides) -> Option<Self> {
        let friend = side_of_friend(sides);
        let names = Player::BOTH.map(|player| sides.names[player]);
        if friend.is_none() && names.iter().all(Option::is_none) {
            return None;
        }
        Some(Self { names: names.map(name_or_empty), second_has_x: sides.second_has_x, friend })
    }

    pub fn sides(&self) -> Sides {
        let mut sides = match self.friend {
            Some(Side::X) => Sides::with_friend(Player::O),
            Some(Side::O) => Sides::with_friend(Player::X),
            None => Sides::TWO_PEOPLE,
        };
        for (player, name) in Player::BOTH.into_iter().zip(&self.names) {
            sides.names[player] = Name::clipped(name);
        }
        sides.second_has_x = self.second_has_x;
        sides
    }
}

fn side_of_friend(sides: Sides) -> Option<Side> {
    if !sides.has_friend() {
        return None;
    }
    match sides.user()? {
        Player::X => Some(Side::O),
        Player::O => Some(Side::X),
    }
}

fn name_or_empty(name: Option<Name>) -> String {
    name.as_ref().map_or("", Name::as_str).to_owned()
}

impl StoredLink {
    /// Gives `None` for a host that has no secret yet.
    pub fn of(link: &Link, is_over: bool) -> Option<Self> {
        let (address, secret) = match &link.route {
            Route::Host(_, None) => return None,
            Route::Host(address, Some(secret)) => (address.to_string(), secret),
            Route::Guest(Invitation { address, secret }) => (address.clone(), secret),
        };
        Some(Self {
            hosts: link.route.is_host(),
            address,
            secret: secret.to_string(),
            meeting: link.meeting,
            number: link.number,
            revision: link.revision,
            score: (link.score.games() > 0).then_some(link.score),
            requests: link.requests.clone(),
            result_heard: is_over.then_some(link.is_result_heard),
        })
    }

    pub fn needs_version_3(&self) -> bool {
        self.score.is_some() || !self.requests.is_empty() || self.result_heard.is_some()
    }

    pub fn link(&self) -> Option<Link> {
        Some(Link {
            route: self.route()?,
            meeting: self.meeting,
            number: self.number,
            revision: self.revision,
            score: self.score.unwrap_or_default(),
            requests: self.requests.clone(),
            is_result_heard: self.result_heard.unwrap_or(false),
        })
    }

    fn route(&self) -> Option<Route> {
        if self.hosts {
            let address = self.address.parse().ok()?;
            let secret = self.secret.parse().ok()?;
            Some(Route::Host(address, Some(secret)))
        } else {
            let invitation = format!("{}/{}", self.address, self.secret).parse().ok()?;
            Some(Route::Guest(invitation))
        }
    }
}
