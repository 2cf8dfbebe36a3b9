//! Games by message: what a code from a friend means for the games that are stored.

use super::{GameId, Record, Saved, Seat, SharedGame, Sides};

/// The part of a game's origin that travels in its codes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tag(pub u32);

/// How a code stands to the games that are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// The code is of a game that is not known here.
    New,
    /// The code carries on a stored game.
    Continues,
    /// The code is of a finished game that is stored just so, whoever played it.
    Known,
    /// The stored game has gone further, and is the one to show.
    Stale,
    /// The code was sent from here. Two who share a data folder may mean to open it all the same.
    Own,
    /// The code parts from the stored game after so many moves. Both are kept.
    Rewrites(usize),
}

impl Tag {
    pub const BITS: u32 = 20;
    /// The tag of a game that was never stored, such as one exported from a file.
    pub const NONE: Self = Self(0);
    const MASK: u32 = (1 << Self::BITS) - 1;

    pub fn of(origin: GameId) -> Self {
        Self(origin.0 as u32 & Self::MASK)
    }

    /// An origin that has this tag, and takes its other bits from a fresh id.
    pub fn origin(self, fresh: GameId) -> GameId {
        GameId(fresh.0 << Self::BITS | u64::from(self.0))
    }
}

/// The game to put in play for a code. `stored` runs from the newest, and `id` is a fresh one.
pub fn receive<'a>(
    shared: SharedGame,
    tag: Tag,
    stored: impl Iterator<Item = &'a Saved>,
    id: GameId,
) -> (Record, Arrival) {
    let code = Code::new(shared, tag);
    let stored: Vec<&Record> = stored.filter_map(board_record).collect();
    if let Some(&record) = stored.iter().find(|record| code.is_result_of(record)) {
        return (record.clone(), Arrival::Known);
    }
    let same_game = stored.into_iter().filter(|record| code.is_same_game_as(record));
    let (as_receiver, as_sender): (Vec<&Record>, Vec<&Record>) =
        same_game.partition(|record| code.is_for_the_user_of(record));

    if let Some(&record) = as_receiver.iter().find(|record| code.continues(record)) {
        return (code.applied_to(record.clone()), Arrival::Continues);
    }
    if let Some(&record) = as_receiver.iter().find(|record| code.is_behind(record)) {
        if code.shared.ending.is_none() {
            return (record.clone(), Arrival::Stale);
        }
        // A friend may resign without having seen the last reply.
        if record.outcome().is_none() {
            let ending = record.shared().ending_as_in(&code.shared);
            return (Record { ending, ..record.clone() }, Arrival::Continues);
        }
    }

    let with_a_friend = as_receiver.iter().filter(|record| record.sides.user().is_some());
    let most_in_common = with_a_friend.map(|record| code.moves_in_common_with(record)).max();
    let arrival = if let Some(moves) = most_in_common {
        Arrival::Rewrites(moves)
    } else if as_sender.iter().any(|record| code.is_behind(record)) {
        Arrival::Own
    } else {
        Arrival::New
    };
    let fresh = Record::new(tag.origin(id), code.shared.game.rules(), Sides::TWO_PEOPLE, 0);
    (code.applied_to(fresh), arrival)
}

fn board_record(saved: &Saved) -> Option<&Record> {
    match saved {
        Saved::TicTacToe(record) => Some(record),
        Saved::Crown(_) => None,
    }
}

/// What a code says.
struct Code {
    shared: SharedGame,
    tag: Tag,
    /// The seat of the player to whom the code was sent.
    receiver: Seat,
}

impl Code {
    fn new(shared: SharedGame, tag: Tag) -> Self {
        let receiver = match shared.ending.and_then(|ending| ending.loser()) {
            // Whoever resigns has sent the code.
            Some(loser) => shared.seat_of(loser).other(),
            None => shared.actor(),
        };
        Self { shared, tag, receiver }
    }

    fn is_result_of(&self, record: &Record) -> bool {
        self.shared.is_over()
            && Tag::of(record.origin) == self.tag
            && record.shared() == self.shared
    }

    fn is_same_game_as(&self, record: &Record) -> bool {
        let is_between_people = record.sides.level().is_none() && record.link.is_none();
        // Without a tag, a finished game is no reason to doubt a new one.
        let is_current = self.tag != Tag::NONE || record.outcome().is_none();
        Tag::of(record.origin) == self.tag
            && record.game.rules() == self.shared.game.rules()
            && is_between_people
            && is_current
    }

    /// Whether the receiver's seat is at this keyboard in the stored game.
    fn is_for_the_user_of(&self, record: &Record) -> bool {
        record.sides.user().is_none_or(|user| record.shared().seat_of(user) == self.receiver)
    }

    /// Whether the code has all of the stored game. Nothing can be added to one that is over.
    fn continues(&self, record: &Record) -> bool {
        record.outcome().is_none() && self.shared.steps_since(&record.shared()).is_some()
    }

    /// Whether the stored game is one with a friend, and has every step that the code has.
    fn is_behind(&self, record: &Record) -> bool {
        record.sides.user().is_some() && record.shared().steps_since(&self.shared).is_some()
    }

    fn moves_in_common_with(&self, record: &Record) -> usize {
        let pairs = record.game.moves().iter().zip(self.shared.game.moves());
        pairs.take_while(|(stored, received)| stored == received).count()
    }

    /// The record with the code's game in it, seen from the receiver's seat.
    fn applied_to(self, record: Record) -> Record {
        let sides = Sides::with_friend(self.shared.colour_of(self.receiver));
        let SharedGame { game, swap2, ending } = self.shared;
        Record { sides, game, swap2, ending, clock: None, ..record }
    }
}
