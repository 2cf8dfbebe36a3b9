//! The flags for playing with other people, and `sanmoku host` and `sanmoku join`.

use std::net::{AddrParseError, IpAddr, Ipv4Addr, SocketAddr};

use clap::value_parser;

use super::board_flags::{ClockAndOpeningArgs, MarkArgs, ShapeArgs};
use super::flags::ScreenArgs;
use super::output::usage_error;
use crate::app::People;
use crate::net;
use crate::record::{Invitation, Name, Route};

/// Each of these flags means two people at one keyboard.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct PeopleArgs {
    /// Two people's names, with a comma between
    #[arg(long, value_name = "A,B", value_parser = names)]
    names: Option<[Name; 2]>,

    /// Two people play a match to N wins
    #[arg(long, value_name = "N", alias = "match", value_parser = value_parser!(u8).range(1..=99))]
    first_to: Option<u8>,

    /// Warn only one of two people: 1, 2 or a name
    #[arg(long, value_name = "WHO")]
    warn_for: Option<String>,
}

#[derive(Debug, clap::Args)]
pub struct HostArgs {
    #[command(flatten)]
    pub shape: ShapeArgs,

    #[command(flatten)]
    pub club: ClockAndOpeningArgs,

    /// The address to listen on (default: all of IPv4)
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    bind: Option<IpAddr>,

    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = net::USUAL_PORT)]
    port: u16,

    #[command(flatten)]
    pub player: PlayerArgs,
}

#[derive(Debug, clap::Args)]
pub struct JoinArgs {
    /// What the host shows
    #[arg(value_name = "ADDRESS:PORT/SECRET", required = true)]
    invitation: Vec<String>,

    #[command(flatten)]
    pub player: PlayerArgs,
}

#[derive(Debug, clap::Args)]
pub struct PlayerArgs {
    /// Your name, for your friend to see
    #[arg(long)]
    pub name: Option<Name>,

    #[command(flatten)]
    pub marks: MarkArgs,

    #[command(flatten)]
    pub screen: ScreenArgs,
}

fn names(text: &str) -> Result<[Name; 2], String> {
    let (first, second) =
        text.split_once([',', '，', '、']).ok_or("give two names with a comma between")?;
    let name = |text: &str| text.parse::<Name>().map_err(|error| error.to_string());
    Ok([name(first)?, name(second)?])
}

fn address(text: &str) -> Result<IpAddr, AddrParseError> {
    if text == "localhost" {
        return Ok(Ipv4Addr::LOCALHOST.into());
    }
    text.trim_matches(['[', ']']).parse()
}

impl PeopleArgs {
    pub fn people(&self) -> People {
        let names = self.names.map_or([None; 2], |names| names.map(Some));
        let warned = self.warn_for.as_deref().map(|who| person_meant(who, names));
        People { names, first_to: self.first_to, warned }
    }
}

/// The index of the person whom `--warn-for` means. A name counts before a number.
fn person_meant(who: &str, names: [Option<Name>; 2]) -> usize {
    let is_meant = |name: Name| name.as_str().eq_ignore_ascii_case(who);
    if let Some(person) = names.iter().position(|name| name.is_some_and(is_meant)) {
        return person;
    }
    match who {
        "1" => 0,
        "2" => 1,
        _ => usage_error("--warn-for takes 1, 2, or one of the --names"),
    }
}

impl HostArgs {
    pub fn route(&self) -> Route {
        let address = self.bind.unwrap_or(net::ANYWHERE.ip());
        Route::Host(SocketAddr::new(address, self.port), None)
    }
}

impl JoinArgs {
    /// A secret that was read aloud may well be typed with spaces.
    pub fn route(&self) -> Route {
        match self.invitation.join(" ").parse::<Invitation>() {
            Ok(invitation) => Route::Guest(invitation),
            Err(error) => usage_error(&error.to_string()),
        }
    }
}
