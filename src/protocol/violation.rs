//! The ways in which a friend's snapshot can break the rules.

/// Why a snapshot cannot have come from fair play. The connection ends on any of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Violation {
    /// Its game is not a valid code.
    UnreadableGame,
    /// The host has no game to offer.
    NoGame,
    /// It belongs to another meeting.
    OtherMeeting,
    /// Neither game leads to the other, by their rules or by their moves.
    OtherGame,
    /// It has gone on to a game that this side did not ask for.
    RematchNotAgreed,
    /// It takes back moves that this side did not ask to take back.
    TakebackNotAgreed,
    /// It ends in a draw that this side did not offer.
    DrawNotAgreed,
    /// It has a move or a choice in this side's name.
    MovedForUs,
    /// It has this side resign or run out of time.
    LostForUs,
}
