//! Bringing two accounts of one game together.
//!
//! Only the side to move can add to a game, so two honest accounts differ only in that one is ahead.
//! What can cross in the post is an ending, and both sides settle that in the same way.

use super::violation::Violation;
use crate::record::{Ask, EarlyEnd, Requests, Seat, SharedGame};

/// What this side knows besides the two accounts.
pub struct Terms<'a> {
    pub own_seat: Seat,
    pub is_host: bool,
    /// Whether this side has just started. Its last save may have failed, so it takes the friend's
    /// word for what it did and asked.
    pub is_catching_up: bool,
    pub requests: &'a Requests,
    /// Whether the friend says that moves have been taken back.
    pub is_revised: bool,
}

/// The game as both sides must now see it.
pub fn merge(
    own: &SharedGame,
    theirs: &SharedGame,
    terms: &Terms,
) -> Result<SharedGame, Violation> {
    if own.game.rules() != theirs.game.rules() {
        return Err(Violation::OtherGame);
    }
    let mut merged = latest_moves(own, theirs, terms)?.clone();
    let own_ending = merged.ending_as_in(own);
    let their_ending = merged.ending_as_in(theirs);
    // The board decides before any ending does, and the host's ending before the guest's.
    merged.ending = if merged.game.position().outcome().is_some() {
        None
    } else if terms.is_host {
        own_ending.or(their_ending)
    } else {
        their_ending.or(own_ending)
    };
    // Only an ending that takes effect is checked. One that was overruled may come again later.
    if let Some(ending) = merged.ending
        && merged.ending != own_ending
        && !terms.is_catching_up
    {
        check_ending(ending, &merged, terms)?;
    }
    Ok(merged)
}

/// The one of the two accounts whose moves stand.
fn latest_moves<'a>(
    own: &'a SharedGame,
    theirs: &'a SharedGame,
    terms: &Terms,
) -> Result<&'a SharedGame, Violation> {
    if terms.is_revised {
        if !is_requested_takeback(own, theirs, terms) && !terms.is_catching_up {
            return Err(Violation::TakebackNotAgreed);
        }
        return Ok(theirs);
    }
    if let Some(new_steps) = theirs.steps_since(own) {
        let has_own_step = new_steps.iter().any(|step| step.seat == terms.own_seat);
        if has_own_step && !terms.is_catching_up {
            return Err(Violation::MovedForUs);
        }
        return Ok(theirs);
    }
    if own.steps_since(theirs).is_some() { Ok(own) } else { Err(Violation::OtherGame) }
}

/// A request allows only the takeback of the move that was this side's last when it was made.
fn is_requested_takeback(own: &SharedGame, theirs: &SharedGame, terms: &Terms) -> bool {
    terms.requests.open(Ask::Undo).any(|request| {
        let mut when_asked = own.clone();
        when_asked.game.rewind(request.ply);
        let wanted = when_asked.before_last_move(terms.own_seat);
        wanted.is_some_and(|wanted| wanted.steps() == theirs.steps())
    })
}

/// A friend may end the game by losing it, or by taking a draw that was offered.
fn check_ending(ending: EarlyEnd, game: &SharedGame, terms: &Terms) -> Result<(), Violation> {
    match ending.loser() {
        None if !terms.requests.is_open(Ask::Draw) => Err(Violation::DrawNotAgreed),
        Some(loser) if game.seat_of(loser) == terms.own_seat => Err(Violation::LostForUs),
        _ => Ok(()),
    }
}
