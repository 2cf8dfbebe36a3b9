//! What a move does to the opponent, and a line of play with that noted for each move.

use super::reason::is_unblockable;
use super::threat::{Threat, ThreatKind};
use super::trade::Gain;
use crate::boards::basics::{Outcome, Player, Spot};
use crate::boards::position::Position;
use crate::boards::ultimate::split;

/// A sentence can tell of so many moves.
const MOST_HIGHLIGHTS: usize = 3;

/// The names are gomoku's. On other grids a "four" is any run one mark short of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Deed {
    Wins,
    /// A four that Black is forbidden to block.
    UnblockableFour,
    OpenFour,
    TwoThreats,
    Four,
    OpenThree,
    TakesBoard(usize),
    ThreatensBoard(usize),
}

impl Deed {
    /// The most that a legal move does, if it attacks at all.
    pub fn of(position: &Position, spot: Spot) -> Option<Self> {
        let player = position.to_move()?;
        if position.after(spot).ok()?.outcome() == Some(Outcome::Won(player)) {
            return Some(Self::Wins);
        }
        match position {
            Position::Grid(grid) if grid.shape().is_misere() => None,
            Position::Grid(grid) => match Threat::of(grid, player, spot).kind {
                ThreatKind::Four | ThreatKind::Double if is_unblockable(grid, player, spot) => {
                    Some(Self::UnblockableFour)
                }
                ThreatKind::OpenFour => Some(Self::OpenFour),
                ThreatKind::Double => Some(Self::TwoThreats),
                ThreatKind::Four => Some(Self::Four),
                ThreatKind::OpenThree => Some(Self::OpenThree),
                ThreatKind::Line | ThreatKind::Nothing => None,
            },
            Position::Ultimate(position) => {
                let (board, _) = split(spot);
                match Gain::of(position, spot) {
                    Gain::SecondInARow | Gain::WinsBoard => Some(Self::TakesBoard(board)),
                    Gain::ThreatensBoard => Some(Self::ThreatensBoard(board)),
                    Gain::BlocksBoard | Gain::Nothing => None,
                }
            }
        }
    }

    /// The small board of Ultimate that it is done to.
    pub fn board(self) -> Option<usize> {
        match self {
            Self::TakesBoard(board) | Self::ThreatensBoard(board) => Some(board),
            _ => None,
        }
    }

    /// Whether one move cannot answer it.
    pub fn is_decisive(self) -> bool {
        matches!(self, Self::Wins | Self::UnblockableFour | Self::OpenFour | Self::TwoThreats)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub player: Player,
    pub spot: Spot,
    pub deed: Option<Deed>,
}

/// A line of play, which is told from the side that begins it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sequence {
    pub steps: Vec<Step>,
    /// Whether that side is proved to win against any defence.
    pub is_forced_win: bool,
}

impl Sequence {
    /// Follows the moves for as long as they are legal.
    pub fn of(start: &Position, moves: &[Spot], is_forced_win: bool) -> Self {
        let mut position = start.clone();
        let mut steps = Vec::new();
        for &spot in moves {
            let player = position.mover();
            let deed = Deed::of(&position, spot);
            if position.play(spot).is_err() {
                break;
            }
            steps.push(Step { player, spot, deed });
        }
        Self { steps, is_forced_win }
    }

    /// The start of a line that is only expected, up to the last move that a sentence tells of.
    pub fn expected(start: &Position, moves: &[Spot], most_plies: usize) -> Self {
        let mut sequence = Self::of(start, &moves[..moves.len().min(most_plies)], false);
        sequence.steps.truncate(sequence.plies_told().unwrap_or(1));
        sequence
    }

    pub fn moves(&self) -> impl Iterator<Item = Spot> {
        self.steps.iter().map(|step| step.spot)
    }

    /// How many steps there are up to the last that a sentence tells of, if it tells of any.
    pub fn plies_told(&self) -> Option<usize> {
        let (last_told, _) = self.highlights(0).pop()?;
        Some(self.moves().position(|spot| spot == last_told)? + 1)
    }

    pub fn ends_in_win(&self) -> bool {
        self.steps.last().is_some_and(|step| step.deed == Some(Deed::Wins))
    }

    /// The few moves of the first side that tell the story, after skipping some of its turns: the
    /// earliest that attack, and the one that decides.
    pub fn highlights(&self, skipped_turns: usize) -> Vec<(Spot, Deed)> {
        let own_steps = self.steps.iter().step_by(2);
        let mut attacks: Vec<_> = own_steps.map(|step| (step.spot, step.deed)).collect();
        // What follows the blow that cannot be answered goes without saying.
        while let [.., (_, Some(before)), (_, Some(last))] = attacks[..]
            && before.is_decisive()
            && last.is_decisive()
        {
            attacks.pop();
        }
        let told = attacks.into_iter().skip(skipped_turns);
        let mut told: Vec<_> = told.filter_map(|(spot, deed)| Some((spot, deed?))).collect();
        // Beside a board that is taken, a mere threat to one is not worth a word.
        if told.iter().any(|(_, deed)| matches!(deed, Deed::TakesBoard(_) | Deed::Wins)) {
            told.retain(|(_, deed)| !matches!(deed, Deed::ThreatensBoard(_)));
        }
        if told.len() > MOST_HIGHLIGHTS {
            told.drain(MOST_HIGHLIGHTS - 1..told.len() - 1);
        }
        told
    }
}
