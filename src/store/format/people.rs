//! The people of a stored game, and the way to a friend on the network.

use serde::{Deserialize, Serialize};

use crate::boards::Player;
use crate::record::{Invitation, Link, Name, Route, Sides};
use crate::rng::hexadecimal;

#[derive(Serialize, Deserialize)]
pub struct StoredPeople {
    /// Of X and of O. Empty for none.
    names: [String; 2],
    second_has_x: bool,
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
}

impl StoredPeople {
    /// `None` if there is nothing to say that version 1 does not.
    pub fn of(sides: Sides) -> Option<Self> {
        let friend = sides
            .user()
            .filter(|_| sides.has_friend())
            .map(|user| if user == Player::X { Side::O } else { Side::X });
        let names = sides.names.map(|name| name.as_ref().map_or("", Name::as_str).to_owned());
        (friend.is_some() || sides.names != [None; 2]).then_some(Self {
            names,
            second_has_x: sides.second_has_x,
            friend,
        })
    }

    pub fn sides(&self) -> Sides {
        let mut sides = match self.friend {
            Some(Side::X) => Sides::with_friend(Player::O),
            Some(Side::O) => Sides::with_friend(Player::X),
            None => Sides::TWO_PEOPLE,
        };
        (sides.names, sides.second_has_x) =
            (self.names.each_ref().map(|name| Name::clipped(name)), self.second_has_x);
        sides
    }
}

impl StoredLink {
    pub fn of(&Link { ref route, meeting, number, revision }: &Link) -> Option<Self> {
        let (address, secret) = match route {
            Route::Host(address, secret) => (address.to_string(), (*secret)?),
            Route::Guest(Invitation { address, secret }) => (address.clone(), *secret),
        };
        Some(Self {
            hosts: route.is_host(),
            address,
            secret: secret.to_string(),
            meeting,
            number,
            revision,
        })
    }

    pub fn link(&self) -> Option<Link> {
        let Self { hosts, ref address, ref secret, meeting, number, revision } = *self;
        let route = match hosts {
            true => Route::Host(address.parse().ok()?, Some(secret.parse().ok()?)),
            false => Route::Guest(format!("{address}/{secret}").parse().ok()?),
        };
        Some(Link { route, meeting, number, revision })
    }
}
