//! Bringing two accounts of one game together.
//!
//! Only the side to move can add to a game, so two honest accounts differ only in that one is ahead.
//! What can cross in the post is an ending, and both sides settle that in the same way.

use crate::net::Ask;
use crate::record::{EarlyEnd, Seat, SharedGame};

/// What is known besides the two accounts.
pub struct Terms<'a> {
    pub own_seat: Seat,
    pub is_host: bool,
    /// This side may have forgotten moves of its own.
    pub is_catching_up: bool,
    /// What this side has asked for.
    pub asked: &'a [Ask],
    /// Whether the friend says that moves have been taken back.
    pub is_revised: bool,
}

/// The game as both must now see it, or `None` if the friend's account breaks the rules.
pub fn merge(own: &SharedGame, theirs: &SharedGame, terms: &Terms) -> Option<SharedGame> {
    let is_allowed = |is_so: bool| (is_so || terms.is_catching_up).then_some(());
    let mut merged = match (theirs.steps_since(own), own.steps_since(theirs)) {
        _ if terms.is_revised => {
            let is_own_move_undone =
                own.steps_since(theirs).is_some() && theirs.actor() == terms.own_seat;
            is_allowed(is_own_move_undone && terms.asked.contains(&Ask::Undo))?;
            theirs.clone()
        }
        (Some(new), _) => {
            is_allowed(new.iter().all(|&(seat, _)| seat != terms.own_seat))?;
            theirs.clone()
        }
        (None, Some(_)) => own.clone(),
        (None, None) => return None,
    };
    let (own_ending, their_ending) = (merged.ending_as_in(own), merged.ending_as_in(theirs));
    is_allowed(match their_ending {
        _ if their_ending == own_ending => true,
        Some(EarlyEnd::AgreedDraw) => terms.asked.contains(&Ask::Draw),
        ending => ending
            .and_then(EarlyEnd::loser)
            .is_none_or(|loser| merged.seat_of(loser) != terms.own_seat),
    })?;
    // The board decides before any ending does, and the host's before the guest's.
    let ending =
        if terms.is_host { own_ending.or(their_ending) } else { their_ending.or(own_ending) };
    merged.ending = ending.filter(|_| merged.game.position().outcome().is_none());
    Some(merged)
}
