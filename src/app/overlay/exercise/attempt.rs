//! Playing one problem out against the machine's best defence.

use std::time::Duration;

use crate::app::playback::Playback;
use crate::app::query::{Query, Reply, Ticket};
use crate::app::session::Session;
use crate::boards::advisor::{Deed, Maxim, Sequence, Slip, Tip};
use crate::boards::{Game, Level, Outcome, Position, Refusal, Spot, Value, Worth, advisor};
use crate::learn::{Aim, Problem, Solution};
use crate::record::Sides;

#[derive(Clone, Debug)]
pub struct Attempt {
    pub problem: Problem,
    /// The problem's moves, and those played since.
    pub game: Game,
    pub phase: Phase,
    pub hint: Hint,
    pub had_hint: bool,
    /// Which try this is, counted from 1.
    pub tries: usize,
    pub moved_at: Option<Duration>,
    /// Whether the last reply was proved not to save the machine.
    is_win_proved: bool,
}

#[derive(Clone, Debug)]
pub enum Phase {
    Solving,
    /// The machine is looking for its reply.
    Waiting(Ticket),
    Solved,
    Failed(Box<Failure>),
}

#[derive(Clone, Debug)]
pub struct Failure {
    /// The wrong move, counted from 0.
    pub ply: usize,
    /// The rule that it broke, where that is known.
    pub rule: Option<Maxim>,
    /// What the machine makes of it.
    pub punishment: Playback,
}

/// Each request for a hint gives more away.
#[derive(Clone, Debug)]
pub enum Hint {
    None,
    Rule(Maxim),
    Coming(Ticket),
    Move(Box<Tip>),
}

impl Attempt {
    pub(super) fn new(problem: Problem) -> Self {
        let game = problem.game.clone();
        Self {
            problem,
            game,
            phase: Phase::Solving,
            hint: Hint::None,
            had_hint: false,
            tries: 1,
            moved_at: None,
            is_win_proved: false,
        }
    }

    pub fn sides(&self) -> Sides {
        Sides::against_machine(Level::Master, self.problem.player())
    }

    /// The tries that have gone wrong.
    pub fn failures(&self) -> usize {
        if let Phase::Failed(_) = self.phase { self.tries } else { self.tries - 1 }
    }

    /// Whether it is neither solved nor failed yet.
    pub fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Solving | Phase::Waiting(_))
    }

    pub fn is_clean(&self) -> bool {
        self.tries == 1 && !self.had_hint
    }

    /// What it comes to if it is left now.
    pub(super) fn solution(&self) -> Solution {
        match self.phase {
            Phase::Solved if self.is_clean() => Solution::Clean,
            Phase::Solved => Solution::Helped,
            _ => Solution::Unsolved,
        }
    }

    pub fn is_at_start(&self) -> bool {
        self.game.moves().len() == self.problem.game.moves().len()
    }

    /// Whether a win has been begun, and is known to be still there.
    pub fn is_on_track(&self) -> bool {
        self.is_win_proved && !self.is_at_start()
    }

    /// The solver's last move, if it made two threats and the machine has had its answer.
    pub fn fork_just_made(&self) -> Option<Tip> {
        if !matches!(self.phase, Phase::Solving) || !self.is_on_track() {
            return None;
        }
        let ply = self.game.moves().len() - 2;
        let before = self.game.position_at(ply);
        let spot = self.game.moves()[ply];
        let is_fork = matches!(Deed::of(&before, spot), Some(Deed::TwoThreats | Deed::OpenFour));
        is_fork.then(|| Tip::new(&before, spot, Worth::Unknown))
    }

    /// The first move is judged by the problem's solutions, and a later one by the reply to it.
    pub(super) fn play(&mut self, spot: Spot, session: &mut Session) -> Result<(), Refusal> {
        let is_wrong =
            if self.is_at_start() { self.problem.refuses(spot) } else { self.misses_five(spot) };
        self.game.play(spot)?;
        self.hint = Hint::None;
        self.moved_at = Some(session.now);
        self.phase = if is_wrong {
            self.failed(session)
        } else if let Some(outcome) = self.game.position().outcome() {
            self.ended(outcome, session)
        } else if matches!(self.problem.aim, Aim::Hold | Aim::Find) {
            Phase::Solved
        } else {
            let query = Query::BestMove(self.game.position().clone());
            Phase::Waiting(session.think(query, session.settings.delay))
        };
        Ok(())
    }

    /// Among stones the engine may fail to prove that wrong, and the game would drift on.
    fn misses_five(&self, spot: Spot) -> bool {
        self.problem.rules().has_stones()
            && matches!(advisor::slip(self.game.position(), spot), Some((Slip::MissedWin, _)))
    }

    /// Goes back to the first `ply` moves, for another try.
    pub(super) fn retry(&mut self, ply: usize) {
        self.game.rewind(ply);
        self.phase = Phase::Solving;
        self.hint = Hint::None;
        self.moved_at = None;
        self.tries += 1;
    }

    pub(super) fn ask_for_hint(&mut self, session: &mut Session) {
        self.had_hint = true;
        match (&self.hint, self.rule_at(self.game.moves().len())) {
            (Hint::None, Some(rule)) => self.hint = Hint::Rule(rule),
            // The engine's best move need not be the one that the task asks for.
            (Hint::None, _) if self.problem.aim == Aim::Find => {
                let answer = self.problem.solutions[0];
                self.hint =
                    Hint::Move(Tip::new(self.game.position(), answer, Worth::Unknown).into());
            }
            (Hint::None | Hint::Rule(_), _) => {
                let query = Query::Hint(self.game.position().clone());
                self.hint = Hint::Coming(session.consult(query));
            }
            (Hint::Coming(_) | Hint::Move(_), _) => {}
        }
    }

    pub(super) fn awaits(&self, ticket: Ticket) -> bool {
        match (&self.phase, &self.hint) {
            (Phase::Failed(failure), _) => failure.punishment.awaits(ticket),
            (Phase::Waiting(awaited), _) | (_, Hint::Coming(awaited)) => *awaited == ticket,
            _ => false,
        }
    }

    pub(super) fn receive(&mut self, reply: Reply, session: &mut Session) {
        match (&mut self.phase, reply) {
            (Phase::Failed(failure), reply) => failure.punishment.receive(reply, session),
            (Phase::Waiting(_), Reply::BestMove(reply)) => {
                self.phase = self.defend(&reply, session)
            }
            (_, Reply::BestMove(tip)) => self.hint = Hint::Move(Box::new(tip)),
            _ => {}
        }
    }

    /// Plays the machine's reply, unless its worth to the machine proves the user's move wrong.
    fn defend(&mut self, reply: &Tip, session: &mut Session) -> Phase {
        let is_refuted = match reply.worth.proved() {
            Some(Value::Win) => true,
            Some(Value::Draw) => self.problem.aim == Aim::Win,
            Some(Value::Loss) | None => false,
        };
        if is_refuted {
            return self.failed(session);
        }
        let spot = self.masters_move(session).unwrap_or(reply.spot);
        self.is_win_proved = reply.worth.proved() == Some(Value::Loss);
        self.game.play(spot).expect("the engines make legal moves");
        self.moved_at = Some(session.now);
        match self.game.position().outcome() {
            Some(outcome) => self.ended(outcome, session),
            None => Phase::Solving,
        }
    }

    /// The master's move, where the task is to hold it. That is on 3×3, so it takes no time to find.
    fn masters_move(&self, session: &mut Session) -> Option<Spot> {
        if self.problem.aim != Aim::HoldMaster {
            return None;
        }
        let seed = session.new_seed();
        advisor::choose(self.game.position(), Level::Master, seed, session.effort, &|| false)
    }

    fn ended(&self, outcome: Outcome, session: &mut Session) -> Phase {
        match outcome {
            Outcome::Won(winner) if winner == self.problem.player() => Phase::Solved,
            Outcome::Drawn if self.problem.aim != Aim::Win => Phase::Solved,
            _ => self.failed(session),
        }
    }

    /// The rule that finds the move after `ply` moves, where that is known.
    fn rule_at(&self, ply: usize) -> Option<Maxim> {
        // Such a task says itself what to look for.
        if self.problem.aim == Aim::Find {
            return None;
        }
        match self.game.position_at(ply).classic() {
            Some(board) => Some(Maxim::on_classic(board)),
            None => (ply == self.problem.game.moves().len()).then_some(self.problem.theme),
        }
    }

    fn failed(&self, session: &mut Session) -> Phase {
        let ply = self.sides().last_keyboard_ply(&self.game).unwrap_or_default();
        let position = self.game.position().clone();
        let punishment = if self.problem.aim == Aim::Find {
            let taking = Sequence::of(&position, board_to_take(&position).as_slice(), false);
            Playback::of(position, &taking, session)
        } else {
            Playback::up_to_the_blow(position, session)
        };
        Phase::Failed(Failure { ply, rule: self.rule_at(ply), punishment }.into())
    }
}

/// A move with which the side to move takes a small board of Ultimate.
fn board_to_take(position: &Position) -> Option<Spot> {
    let takes_board = |&spot: &Spot| matches!(Deed::of(position, spot), Some(Deed::TakesBoard(_)));
    position.legal_moves().into_iter().find(takes_board)
}
