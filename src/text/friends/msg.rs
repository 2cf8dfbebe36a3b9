//! The names of the messages for playing with other people.

use strum::{IntoStaticStr, VariantArray};

/// The name of each message in the locale files for playing with other people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum FriendMsg {
    Friend,
    FriendResults,
    WithFriends,
    Person,
    CardWaiting,
    Match,
    MatchWon,
    MatchScore,
    Row,
    AboutRow,
    AsInSettings,
    AboutNameField,
    AboutJoinField,
    BadInvitation,
    WaitingForGuest,
    GiveCommand,
    NeedsNetwork,
    Calling,
    Connected,
    Status,
    Failure,
    FriendsMove,
    NotConnected,
    NoCoachWithFriend,
    FinishFirst,
    Asked,
    Asking,
    Declined,
    ResultUnheard,
    NetworkKeys,
    CodeTitle,
    SendCode,
    CopyNote,
    AwaitingCode,
    LastMove,
    Copied,
    StaleCode,
    OwnCode,
    RewrittenCode,
}
