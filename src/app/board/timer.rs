//! The running of a game's clock. The time that each side has left is in the game's record.
//!
//! A running clock ticks at every second, and each tick is written into the record. So a program
//! that is killed has saved all but a fraction of the time spent. A tick that comes far too late
//! shows that the program was suspended, and that time is not charged.

use std::time::Duration;

use crate::app::query::{Lane, Query, Ticket};
use crate::app::session::Session;
use crate::boards::Player;
use crate::boards::advisor::{Effort, Limit};
use crate::record::{Clock, Record};

/// The machine plans as if it had this many moves still to make.
const MOVES_TO_PLAN_FOR: u32 = 25;
/// With this much time for a move, the usual work is safe even on a slow computer.
const AMPLE: Duration = Duration::from_secs(4);
/// The usual work takes about this long.
const USUAL: Duration = Duration::from_millis(800);
const TICK: Duration = Duration::from_secs(1);
/// A program that has not ticked for this long has not been running.
const LONGEST_SILENCE: Duration = Duration::from_millis(1500);

/// Knows whose time is going, and since when. In a game without a clock it never runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timer {
    running: Option<Running>,
}

#[derive(Clone, Copy, Debug)]
struct Running {
    player: Player,
    /// The time of the last tick, up to which the record is right.
    since: Duration,
    next_tick: Ticket,
}

impl Timer {
    pub fn is_running_for(self, player: Player) -> bool {
        self.running.is_some_and(|running| running.player == player)
    }

    /// A side's time. `clock` has it as it was at the last tick.
    pub fn left(self, clock: &Clock, player: Player, now: Duration) -> Duration {
        match self.running {
            Some(running) if running.player == player && now - running.since < LONGEST_SILENCE => {
                clock.left[player].saturating_sub(now - running.since)
            }
            _ => clock.left[player],
        }
    }

    /// The side whose time has run out.
    pub(super) fn fallen(self, record: &Record, now: Duration) -> Option<Player> {
        let player = self.running?.player;
        let left = self.left(record.clock.as_ref()?, player, now);
        left.is_zero().then_some(player)
    }

    pub(super) fn awaits(self, ticket: Ticket) -> bool {
        self.running.is_some_and(|running| running.next_tick == ticket)
    }

    /// Runs until the next tick, which comes when the clock's face changes.
    pub(super) fn start(&mut self, record: &Record, player: Player, session: &mut Session) {
        let Some(clock) = &record.clock else { return };
        let fraction = Duration::from_nanos(clock.left[player].subsec_nanos().into());
        let pause = if fraction.is_zero() { TICK } else { fraction };
        let next_tick = session.think(Query::Alarm, pause);
        self.running = Some(Running { player, since: session.now, next_tick });
    }

    /// Stops, and writes the time that is left into the record.
    pub(super) fn stop(&mut self, record: &mut Record, session: &mut Session) {
        let Some(Running { player, .. }) = self.running else { return };
        if let Some(clock) = &mut record.clock {
            clock.left[player] = self.left(clock, player, session.now);
        }
        self.running = None;
        session.cancel(Lane::Clock);
    }

    pub(super) fn tick(&mut self, record: &mut Record, session: &mut Session) {
        let Some(Running { player, .. }) = self.running else { return };
        self.stop(record, session);
        self.start(record, player, session);
    }

    /// Takes a friend's word for their own time.
    pub(super) fn set(
        &mut self,
        record: &mut Record,
        player: Player,
        left: Duration,
        session: &mut Session,
    ) {
        let Some(clock) = &mut record.clock else { return };
        clock.left[player] = left;
        if self.is_running_for(player) {
            self.start(record, player, session);
        }
    }

    /// Stops after a move. Every move but the free first one earns the increment.
    pub(super) fn press(&mut self, record: &mut Record, mover: Player, session: &mut Session) {
        self.stop(record, session);
        if let Some(clock) = &mut record.clock
            && record.game.moves().len() > 1
        {
            clock.left[mover] += clock.control.increment;
        }
    }
}

/// How hard the machine may think, and how long it may pause before it moves.
pub struct Allowance {
    pub effort: Effort,
    pub pause: Duration,
}

/// What the machine can afford on its clock, when it is the side to act.
pub fn allowance(record: &Record, session: &Session) -> Allowance {
    let Some(clock) = &record.clock else {
        return Allowance { effort: session.effort, pause: session.settings.delay };
    };
    let left = clock.left[record.actor()];
    let planned = left / MOVES_TO_PLAN_FOR + clock.control.increment * 3 / 4;
    let share = planned.min(left / 3);
    let effort = match session.effort.limit {
        Limit::Time(time) => Effort::time(time.min(share)),
        Limit::Work(_) if share < AMPLE => Effort::time(USUAL.min(share)),
        Limit::Work(_) => session.effort,
    };
    Allowance { effort, pause: session.settings.delay.min(share / 2) }
}
