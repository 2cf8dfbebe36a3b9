//! What screens ask the machine to think about, and what comes back.

use crate::boards::advisor::{
    Analysis, BestLine, Effort, Machine, Review, Reviewer, Solution, Tip,
};
use crate::boards::grid::Shape;
use crate::boards::{Player, Position, Skill, Spot, Threads, advisor};
use crate::crown::bots::search::{self, Advice};
use crate::crown::review::Decision;
use crate::crown::{self, Bot};
use crate::interchange::Annotations;
use crate::learn::{Progress, Standing};
use crate::record::{Dated, Saved};
use crate::store::Overview;

/// Ties a reply to its request, so that one meant for an abandoned position is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

impl Ticket {
    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Query {
    Move {
        position: Position,
        level: Skill,
        seed: u64,
        effort: Effort,
    },
    Analysis {
        position: Position,
        effort: Effort,
    },
    /// The three stones that open Swap2.
    Offer {
        shape: Shape,
        seed: u64,
        effort: Effort,
    },
    /// The colour to take in Swap2.
    Colour {
        position: Position,
        effort: Effort,
    },
    /// The next step of a review.
    Review(Box<Reviewer>),
    BestMove(Position),
    /// The best move, with all that there is to say for it.
    Hint(Position),
    BestLine(Position),
    BestLines {
        position: Position,
        work: u64,
    },
    Solve(Position),
    /// A request for nothing. Only the pause before its reply is wanted.
    Pause,
    /// A pause until the next tick of a running clock.
    Alarm,
    Cards {
        game: Box<crown::Game>,
        bot: Bot,
        seed: u64,
    },
    /// Advice for the person who is being asked.
    CardTip {
        game: Box<crown::Game>,
        seed: u64,
    },
    CardReview(Vec<Decision>),
}

/// The result of a query, or of a request to the store.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Move(Spot),
    Offer([Spot; 3]),
    Colour(Player),
    Analysis(Analysis),
    /// The reviewer after its step, and the verdicts as they then stand.
    Review(Box<Reviewer>, Review),
    BestMove(Tip),
    BestLine(Vec<Tip>),
    BestLines(Vec<BestLine>),
    /// There is no solution if the time has run out.
    Solved(Option<Solution>),
    Worded(Annotations),
    Saved {
        is_saved: bool,
    },
    PauseOver,
    Cards(Advice),
    CardReview(crown::review::Review),
    /// The unfinished games, then the finished ones, and the time at which they were read.
    Games {
        games: Vec<Dated<Saved>>,
        now: u64,
    },
    Overview(Box<Overview>),
    Progress(Box<Progress>),
    Standing(Box<Standing>),
}

/// Queries in different lanes run side by side. In one lane, a new query replaces the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    /// A move, or advice on one: nobody needs both at once.
    Play,
    /// What an overlay asks, while the game under it may be thinking.
    Overlay,
    /// The analysis board, which goes on thinking under a review.
    Analysis,
    /// A review, which goes on while a win is played out over it.
    Review,
    Clock,
}

impl Query {
    pub fn lane(&self) -> Lane {
        match self {
            Self::Move { .. }
            | Self::Offer { .. }
            | Self::Colour { .. }
            | Self::Analysis { .. }
            | Self::Cards { .. }
            | Self::CardTip { .. } => Lane::Play,
            Self::BestLines { .. } | Self::Solve(_) => Lane::Analysis,
            Self::Alarm => Lane::Clock,
            Self::Review(_) | Self::CardReview(_) => Lane::Review,
            Self::BestMove(_) | Self::Hint(_) | Self::BestLine(_) | Self::Pause => Lane::Overlay,
        }
    }

    /// Whether the reply takes less time than starting a thread for it would.
    pub fn is_instant(&self) -> bool {
        match self {
            Self::Move { position, .. }
            | Self::Analysis { position, .. }
            | Self::BestLines { position, .. }
            | Self::BestMove(position)
            | Self::Hint(position)
            | Self::Solve(position)
            | Self::BestLine(position) => position.rules().is_solved(),
            Self::Review(reviewer) => reviewer.rules().is_solved(),
            Self::Pause | Self::Alarm => true,
            Self::Offer { .. }
            | Self::Colour { .. }
            | Self::Cards { .. }
            | Self::CardTip { .. }
            | Self::CardReview(_) => false,
        }
    }

    /// The reply on this thread alone, which is the same every time for a fixed amount of work.
    pub fn reply(&self, is_cancelled: &dyn Fn() -> bool) -> Option<Reply> {
        self.reply_of(&Machine::new(Threads::ONE), is_cancelled)
    }

    /// Thinks. A long search gives up soon after `is_cancelled` says yes.
    pub fn reply_of(&self, machine: &Machine, is_cancelled: &dyn Fn() -> bool) -> Option<Reply> {
        let threads = machine.threads();
        match *self {
            Self::Move { ref position, level, seed, effort } => {
                machine.choose(position, level, seed, effort, is_cancelled).map(Reply::Move)
            }
            Self::Analysis { ref position, effort } => {
                advisor::advise(position, effort, is_cancelled).map(Reply::Analysis)
            }
            Self::Review(ref reviewer) => {
                let mut reviewer = reviewer.clone();
                reviewer.step(is_cancelled);
                let review = reviewer.review();
                Some(Reply::Review(reviewer, review))
            }
            Self::Hint(ref position) => {
                advisor::quick_advice(position, is_cancelled).map(Reply::BestMove)
            }
            Self::BestMove(ref position) => {
                advisor::quick_tip(position, is_cancelled).map(Reply::BestMove)
            }
            Self::BestLine(ref position) => {
                Some(Reply::BestLine(advisor::winning_line(position, is_cancelled)))
            }
            Self::BestLines { ref position, work } => {
                Some(Reply::BestLines(advisor::best_lines(position, work, threads, is_cancelled)))
            }
            Self::Solve(ref position) => {
                Some(Reply::Solved(advisor::solve(position, threads, is_cancelled)))
            }
            Self::Offer { shape, seed, effort } => {
                Some(Reply::Offer(advisor::offer(shape, seed, effort, is_cancelled)))
            }
            Self::Colour { ref position, effort } => {
                Some(Reply::Colour(advisor::better_colour(position, effort, is_cancelled)))
            }
            Self::Pause | Self::Alarm => Some(Reply::PauseOver),
            Self::Cards { ref game, bot, seed } => {
                Some(Reply::Cards(bot.choose(game.view(game.asking()?), seed)?.into()))
            }
            Self::CardTip { ref game, seed } => {
                Some(Reply::Cards(search::tip(game.view(game.asking()?), seed)))
            }
            Self::CardReview(ref decisions) => {
                crown::review::Review::of(decisions, is_cancelled).map(Reply::CardReview)
            }
        }
    }
}
