//! The running of a game's clock. The time that each side has left is in the game's record.

use std::time::Duration;

use crate::app::query::{Lane, Query, Ticket};
use crate::app::session::Session;
use crate::boards::Player;
use crate::boards::advisor::Effort;
use crate::record::{Clock, Record};

/// The machine plans as if it had this many moves still to make.
const MOVES_TO_PLAN_FOR: u32 = 25;
/// With this much time for a move, the usual work is safe even on a slow computer.
const AMPLE: Duration = Duration::from_secs(4);
/// The usual work takes about this long.
const USUAL: Duration = Duration::from_millis(800);

/// Knows whose time is going, and since when. In a game without a clock it never runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timer {
    running: Option<Running>,
}

#[derive(Clone, Copy, Debug)]
struct Running {
    player: Player,
    /// When this side's time will be up.
    deadline: Duration,
    alarm: Ticket,
}

impl Timer {
    pub fn is_running_for(self, player: Player) -> bool {
        self.running.is_some_and(|running| running.player == player)
    }

    /// A side's time. `clock` has it as it was when the timer last stopped.
    pub fn left(self, clock: Clock, player: Player, now: Duration) -> Duration {
        match self.running {
            Some(running) if running.player == player => running.deadline.saturating_sub(now),
            _ => clock.left[player],
        }
    }

    /// The side whose time has run out.
    pub(super) fn fallen(self, now: Duration) -> Option<Player> {
        let running = self.running?;
        (now >= running.deadline).then_some(running.player)
    }

    pub(super) fn awaits(self, ticket: Ticket) -> bool {
        self.running.is_some_and(|running| running.alarm == ticket)
    }

    pub(super) fn start(&mut self, record: &Record, player: Player, session: &mut Session) {
        let Some(clock) = record.clock else { return };
        let left = clock.left[player];
        let alarm = session.think(Query::Alarm, left);
        self.running = Some(Running { player, deadline: session.now + left, alarm });
    }

    /// Stops, and writes the time that is left into the record.
    pub(super) fn stop(&mut self, record: &mut Record, session: &mut Session) {
        let Some(running) = self.running.take() else { return };
        if let Some(clock) = &mut record.clock {
            clock.left[running.player] = running.deadline.saturating_sub(session.now);
        }
        session.cancel(Lane::Clock);
    }

    /// Stops after a move, which earns the increment if the clock was running.
    pub(super) fn press(&mut self, record: &mut Record, session: &mut Session) {
        let Some(running) = self.running else { return };
        self.stop(record, session);
        if let Some(clock) = &mut record.clock {
            clock.left[running.player] += clock.control.increment;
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
    let Some(clock) = record.clock else {
        return Allowance { effort: session.effort, pause: session.settings.delay };
    };
    let left = clock.left[record.actor()];
    let planned = left / MOVES_TO_PLAN_FOR + clock.control.increment * 3 / 4;
    let share = planned.min(left / 3);
    let effort = match session.effort {
        Effort::Time(time) => Effort::Time(time.min(share)),
        Effort::Work(_) if share < AMPLE => Effort::Time(USUAL.min(share)),
        Effort::Work(work) => Effort::Work(work),
    };
    Allowance { effort, pause: session.settings.delay.min(share / 2) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::launch::Launch;
    use crate::record::TimeControl;
    use crate::settings::Opponent;

    #[test]
    fn a_move_costs_its_time_and_earns_the_increment() {
        let launch = Launch { clock: Some(TimeControl::new(1, 2)), ..Launch::default() };
        let mut session = Session::new(&launch);
        let mut record = session.new_record(Opponent::Person);
        let mut timer = Timer::default();
        timer.start(&record, Player::O, &mut session);
        assert_eq!(timer.fallen(Duration::from_secs(59)), None);
        assert_eq!(timer.fallen(Duration::from_secs(60)), Some(Player::O));

        session.now = Duration::from_secs(10);
        timer.press(&mut record, &mut session);
        let left = record.clock.unwrap().left;
        assert_eq!([left.x.as_secs(), left.o.as_secs()], [60, 52]);
        assert_eq!(timer.fallen(Duration::MAX), None);
    }
}
