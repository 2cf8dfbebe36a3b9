//! Writes to the stored games and progress, kept until the disk has taken them.

use crate::learn::Achievement;
use crate::record::{Finished, GameId, Saved};
use crate::store::{Store, Warning};

pub enum Write {
    Save(Saved),
    Discard(GameId),
    /// Removes a game's `old` file, once the game is stored under its `new` id.
    Supersede {
        old: GameId,
        new: GameId,
    },
    Record(Finished),
    /// Takes the result with this origin out of the history.
    Retract(GameId),
    Achieve(Achievement),
}

/// The writes that have failed or must wait, from the oldest on.
#[derive(Default)]
pub struct Backlog {
    writes: Vec<Write>,
}

impl Backlog {
    pub fn add(&mut self, write: Write) {
        // Of two saves in a row only the later matters, so a long failure takes no more memory.
        let last_to_its_file = self.writes.iter_mut().rfind(|earlier| write.shares_file(earlier));
        match (last_to_its_file, &write) {
            (Some(earlier @ Write::Save(_)), Write::Save(_)) => *earlier = write,
            _ => self.writes.push(write),
        }
    }

    /// Tries every write, and returns the first failure. What is wrong with a file that was added to
    /// all the same goes to `noticed`.
    pub fn try_all(&mut self, store: &Store, noticed: &mut Vec<Warning>) -> Result<(), Warning> {
        let mut outcome = Ok(());
        for write in std::mem::take(&mut self.writes) {
            if self.writes.iter().any(|earlier| write.waits_for(earlier)) {
                self.writes.push(write);
            } else if let Err(warning) = write.carry_out(store, noticed) {
                self.writes.push(write);
                outcome = outcome.and(Err(warning));
            }
        }
        outcome
    }
}

impl Write {
    fn carry_out(&self, store: &Store, noticed: &mut Vec<Warning>) -> Result<(), Warning> {
        match self {
            Self::Save(game) => store.save(game)?,
            Self::Discard(id) | Self::Supersede { old: id, .. } => store.discard(*id),
            Self::Record(game) => noticed.extend(store.record(game)?),
            Self::Retract(origin) => store.retract(*origin)?,
            Self::Achieve(achievement) => noticed.extend(store.achieve(achievement)?),
        }
        Ok(())
    }

    fn shares_file(&self, other: &Self) -> bool {
        self.file().is_some() && self.file() == other.file()
    }

    /// The unfinished game's file that this writes or removes.
    fn file(&self) -> Option<GameId> {
        match self {
            Self::Save(game) => Some(game.id()),
            Self::Discard(id) | Self::Supersede { old: id, .. } => Some(*id),
            Self::Record(_) | Self::Retract(_) | Self::Achieve(_) => None,
        }
    }

    /// No file goes before what replaces it is on the disk, and writes to one place keep their order.
    fn waits_for(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Discard(id) | Self::Supersede { new: id, .. }, Self::Record(game)) => {
                game.id() == *id
            }
            (Self::Supersede { new, .. }, _) if earlier.file() == Some(*new) => true,
            (Self::Record(_) | Self::Retract(_), Self::Record(_) | Self::Retract(_)) => true,
            (Self::Achieve(_), Self::Achieve(_)) => true,
            _ => self.shares_file(earlier),
        }
    }
}
