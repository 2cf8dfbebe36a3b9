//! Games by message: what a code from a friend means for the games that are stored.

use super::{GameId, Record, Saved, SharedGame, Sides};

/// The part of a game's origin that travels in its codes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tag(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    New,
    Continues,
    /// The stored game has gone further, and is the one to show.
    Stale,
    /// It was sent from here. Two who share a data folder may mean to open it all the same.
    Own,
    /// It parts from the stored game after so many moves. Both are kept.
    Rewrites(usize),
}

impl Tag {
    pub const BITS: u32 = 20;
    /// That of a game which was never stored, such as one exported from a file.
    pub const NONE: Self = Self(0);

    pub fn of(origin: GameId) -> Self {
        Self(origin.0 as u32 & ((1 << Self::BITS) - 1))
    }
}

/// The game to put in play. `stored` runs from the newest, and `id` is a fresh one.
pub fn receive<'a>(
    play: SharedGame,
    tag: Tag,
    stored: impl Iterator<Item = &'a Saved>,
    id: GameId,
) -> (Record, Arrival) {
    // Whoever resigns has sent the code.
    let seat = play
        .ending
        .and_then(|ending| ending.loser())
        .map_or(play.actor(), |loser| play.seat_of(loser).other());
    let is_own_seat = |record: &&Record| {
        record.sides.user().is_none_or(|user| record.play().seat_of(user) == seat)
    };
    let is_same_game = |record: &&Record| {
        let is_between_people = record.sides.level().is_none() && record.link.is_none();
        // Without a tag, a finished game is no reason to doubt a new one.
        let is_current = tag != Tag::NONE || record.outcome().is_none();
        Tag::of(record.origin) == tag
            && record.game.rules() == play.game.rules()
            && is_between_people
            && is_current
    };
    let on_boards = stored
        .filter_map(|game| if let Saved::TicTacToe(record) = game { Some(record) } else { None });
    let (known, sent): (Vec<&Record>, Vec<_>) =
        on_boards.filter(is_same_game).partition(is_own_seat);
    let updated = |record: Record| {
        let (sides, SharedGame { game, swap2, ending }) =
            (Sides::with_friend(play.colour_of(seat)), play.clone());
        Record { sides, game, swap2, ending, clock: None, ..record }
    };
    let is_continued = |record: &&&Record| {
        play.steps_since(&record.play()).is_some()
            && (record.outcome().is_none() || record.play() == play)
    };
    if let Some(&record) = known.iter().find(is_continued) {
        return (updated(record.clone()), Arrival::Continues);
    }
    let is_ahead = |record: &&&Record| {
        record.sides.user().is_some() && record.play().steps_since(&play).is_some()
    };
    if let Some(&record) = known.iter().find(is_ahead).filter(|_| play.ending.is_none()) {
        return (record.clone(), Arrival::Stale);
    }
    // A friend may resign without having seen the last reply.
    if let Some(&record) = known.iter().find(is_ahead).filter(|record| record.outcome().is_none()) {
        return (
            Record { ending: record.play().ending_as_in(&play), ..record.clone() },
            Arrival::Continues,
        );
    }
    let shared = |record: &&Record| {
        record
            .game
            .moves()
            .iter()
            .zip(play.game.moves())
            .take_while(|(own, other)| own == other)
            .count()
    };
    let arrival =
        known.iter().filter(|record| record.sides.user().is_some()).map(shared).max().map_or(
            if sent.iter().any(|record| is_ahead(&record)) { Arrival::Own } else { Arrival::New },
            Arrival::Rewrites,
        );
    let origin = GameId(id.0 << Tag::BITS | u64::from(tag.0));
    (updated(Record::new(origin, play.game.rules(), Sides::TWO_PEOPLE, 0)), arrival)
}
