//! The engine's opinion of the position on the analysis board.

use crate::app::query::{Lane, Query, Reply, Ticket};
use crate::app::session::Session;
use crate::boards::advisor::{BestLine, Solution};
use crate::boards::{Position, Spot};

/// The work of each pass over a position. After the last, the engine rests.
const WORK_OF_PASSES: [u64; 5] = [30_000, 120_000, 500_000, 2_000_000, 8_000_000];
/// Line mode waits for its answer, and so has this one pass alone.
const PASS_IN_LINE_MODE: usize = 2;

#[derive(Clone, Debug, Default)]
pub struct Engine {
    pub best: Vec<BestLine>,
    /// How many passes it has made.
    pub passes: usize,
    /// There is one once the solver has been asked.
    pub verdict: Option<Verdict>,
    awaited: Option<Ticket>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Awaited,
    Proved(Solution),
    /// The solver's time has run out.
    Unknown,
}

impl Engine {
    pub const PASSES: usize = WORK_OF_PASSES.len();

    pub fn is_thinking(&self) -> bool {
        self.awaited.is_some()
    }

    pub(super) fn awaits(&self, ticket: Ticket) -> bool {
        self.awaited == Some(ticket)
    }

    /// The move that it would play.
    pub(super) fn choice(&self) -> Option<Spot> {
        if let Some(Verdict::Proved(solution)) = &self.verdict
            && let Some(&proved) = solution.line.first()
        {
            return Some(proved);
        }
        Some(self.best.first()?.moves[0])
    }

    /// The best move so many rows from this one, or the first if this is none of them.
    pub(super) fn other_move(&self, spot: Spot, step: isize) -> Option<Spot> {
        let current = self.best.iter().position(|line| line.moves[0] == spot);
        let row = current.map_or(0, |row| row.saturating_add_signed(step));
        Some(self.best.get(row)?.moves[0])
    }

    pub(super) fn stop(&mut self, session: &mut Session) {
        *self = Self::default();
        session.cancel(Lane::Analysis);
    }

    /// Turns to another position. In line mode it then waits to be asked.
    pub(super) fn restart(&mut self, position: &Position, session: &mut Session) {
        self.stop(session);
        if session.is_full_screen() {
            self.think(0, position, session);
        }
    }

    pub(super) fn think_once(&mut self, position: &Position, session: &mut Session) {
        self.think(PASS_IN_LINE_MODE, position, session);
    }

    pub(super) fn solve(&mut self, position: &Position, session: &mut Session) {
        self.verdict = Some(Verdict::Awaited);
        self.awaited = Some(session.consult(Query::Solve(position.clone())));
    }

    pub(super) fn receive(&mut self, reply: Reply, position: &Position, session: &mut Session) {
        match reply {
            Reply::BestLines(best) => {
                let is_proved = best.iter().all(|line| line.worth.proved().is_some());
                self.passes = if is_proved { Self::PASSES } else { self.passes + 1 };
                self.best = best;
            }
            Reply::Solved(solution) => {
                self.verdict = Some(solution.map_or(Verdict::Unknown, Verdict::Proved));
            }
            _ => return,
        }
        self.awaited = None;
        if session.is_full_screen() {
            self.think(self.passes, position, session);
        }
    }

    /// Takes up work that another analysis board has cut short, for the two share one lane.
    pub(super) fn resume(&mut self, position: &Position, session: &mut Session) {
        if !self.awaited.is_some_and(|ticket| session.has_dropped(Lane::Analysis, ticket)) {
            return;
        }
        if self.verdict == Some(Verdict::Awaited) {
            self.solve(position, session);
        } else {
            self.think(self.passes, position, session);
        }
    }

    /// Starts a pass over the position, unless the passes or the game are over.
    fn think(&mut self, pass: usize, position: &Position, session: &mut Session) {
        self.awaited = None;
        if position.to_move().is_some()
            && let Some(&work) = WORK_OF_PASSES.get(pass)
        {
            let position = position.clone();
            self.awaited = Some(session.consult(Query::BestLines { position, work }));
        }
    }
}
