//! A game's clock while it runs.

use std::time::Duration;

use crate::app::effect::Effect;
use crate::app::query::{Lane, Query, Ticket};
use crate::app::session::Session;
use crate::boards::Player;
use crate::boards::advisor::Effort;
use crate::record::Clock;

/// The machine plans as if it had this many moves still to make.
const MOVES_TO_PLAN_FOR: u32 = 25;
/// With this much for a move, the usual work is safe even on a slow computer.
const AMPLE: Duration = Duration::from_secs(4);
const USUAL: Duration = Duration::from_millis(800);

#[derive(Clone, Copy, Debug)]
pub struct Timer {
    /// As it was when it last stopped.
    pub clock: Clock,
    running: Option<Running>,
}

#[derive(Clone, Copy, Debug)]
struct Running {
    player: Player,
    since: Duration,
    alarm: Ticket,
}

impl Timer {
    pub(super) fn new(clock: Clock) -> Self {
        Self { clock, running: None }
    }

    pub fn is_running_for(self, player: Player) -> bool {
        self.running.is_some_and(|running| running.player == player)
    }

    pub fn left(self, player: Player, now: Duration) -> Duration {
        let running = self.running.filter(|running| running.player == player);
        self.clock.left[player as usize].saturating_sub(
            running.map_or(Duration::ZERO, |running| now.saturating_sub(running.since)),
        )
    }

    /// The side whose time has run out.
    pub(super) fn fallen(self, now: Duration) -> Option<Player> {
        self.running
            .map(|running| running.player)
            .filter(|&player| self.left(player, now).is_zero())
    }

    pub(super) fn awaits(self, ticket: Ticket) -> bool {
        self.running.is_some_and(|running| running.alarm == ticket)
    }

    pub(super) fn start(&mut self, player: Player, session: &mut Session) {
        let alarm = session.think(Query::Alarm, self.clock.left[player as usize]);
        self.running = Some(Running { player, since: session.now, alarm });
    }

    pub(super) fn stop(&mut self, session: &mut Session) {
        self.clock.left = Player::BOTH.map(|player| self.left(player, session.now));
        if self.running.take().is_some() {
            session.request(Effect::Cancel(Lane::Clock));
        }
    }

    /// Stops after a move, which earns the increment if it cost any time.
    pub(super) fn press(&mut self, session: &mut Session) {
        let mover = self.running.map(|running| running.player);
        self.stop(session);
        if let Some(mover) = mover {
            self.clock.left[mover as usize] += self.clock.control.increment;
        }
    }
}

/// How hard the machine may think on this side's time, and how long it may pause.
pub fn allowance(clock: Option<Clock>, player: Player, session: &Session) -> (Effort, Duration) {
    let Some(Clock { control, left }) = clock else {
        return (session.effort, session.settings.delay);
    };
    let left = left[player as usize];
    let share = (left / MOVES_TO_PLAN_FOR + control.increment * 3 / 4).min(left / 3);
    let effort = match session.effort {
        Effort::Time(time) => Effort::Time(time.min(share)),
        Effort::Work(_) if share < AMPLE => Effort::Time(USUAL.min(share)),
        work => work,
    };
    (effort, session.settings.delay.min(share / 2))
}
