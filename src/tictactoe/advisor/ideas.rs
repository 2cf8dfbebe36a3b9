//! Names for what a move does on a larger board. They describe a move and do not judge it.

use crate::tictactoe::grid::{DIRECTIONS, Grid};
use crate::tictactoe::ultimate::{Ultimate, split};
use crate::tictactoe::{Outcome, Player, Spot};

/// The names are gomoku's. On other boards a "four" is any run one mark short of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Idea {
    CompletesLine,
    BlocksLine,
    /// Two cells of one run would each complete it.
    OpenFour,
    /// Fours or open threes in two directions.
    DoubleThreat,
    Four,
    /// The opponent could have made an open four here.
    StopsOpenThree,
    StopsDoubleThreat,
    /// One more mark would make an open four.
    OpenThree,
    Quiet,
    /// These two are for misère.
    AvoidsLine,
    LosesByLine,

    WinsGame,
    DrawsGame,
    WinsBoard,
    BlocksBoard,
    /// The opponent may play in any open board.
    FreesOpponent,
    SendsOpponent,
}

/// What a legal move does, and the other cells that this is about.
pub fn on_grid(grid: &Grid, spot: Spot) -> (Idea, Vec<Spot>) {
    let player = Player::at_ply(grid.ply());
    let [own, theirs] = [player, player.opponent()].map(|side| threat(grid, side, spot));
    let idea = match (own.0, theirs.0) {
        (Idea::CompletesLine, _) if grid.shape().is_misere() => return (Idea::LosesByLine, own.1),
        (Idea::CompletesLine, _) => return own,
        _ if grid.shape().is_misere() => return (Idea::AvoidsLine, Vec::new()),
        (_, Idea::CompletesLine) => Idea::BlocksLine,
        (Idea::OpenFour | Idea::DoubleThreat | Idea::Four, _) => return own,
        (_, Idea::OpenFour) => Idea::StopsOpenThree,
        (_, Idea::DoubleThreat) => Idea::StopsDoubleThreat,
        _ => return own,
    };
    (idea, theirs.1)
}

/// What a mark of `player`'s on `spot` would threaten, and the marks that take part.
fn threat(grid: &Grid, player: Player, spot: Spot) -> (Idea, Vec<Spot>) {
    let along = DIRECTIONS
        .map(|step| Row::through(grid, player, spot, step))
        .map(|row| (row.threat(), row.partners()));
    let threats: Vec<_> = along.into_iter().filter(|(idea, _)| *idea != Idea::Quiet).collect();
    let decisive = [Idea::CompletesLine, Idea::OpenFour]
        .iter()
        .find_map(|idea| threats.iter().find(|threat| threat.0 == *idea));
    match (decisive, &threats[..]) {
        (Some(threat), _) | (None, [threat]) => threat.clone(),
        (None, []) => (Idea::Quiet, Vec::new()),
        (None, several) => {
            (Idea::DoubleThreat, several.iter().flat_map(|threat| threat.1.clone()).collect())
        }
    }
}

/// The cells within reach of a new mark in one direction, up to the edge or an opponent's mark.
struct Row {
    spots: Vec<Spot>,
    is_held: Vec<bool>,
    line: usize,
}

impl Row {
    fn through(grid: &Grid, player: Player, spot: Spot, (across, down): (isize, isize)) -> Self {
        let line = grid.shape().line();
        let reach = |step| {
            grid.shape()
                .ray(spot, step)
                .take(line - 1)
                .take_while(|&next| grid.mark(next) != Some(player.opponent()))
        };
        let mut spots: Vec<Spot> = reach((-across, -down)).collect();
        spots.reverse();
        spots.extend([spot].into_iter().chain(reach((across, down))));
        Self {
            is_held: spots
                .iter()
                .map(|&other| other == spot || grid.mark(other).is_some())
                .collect(),
            spots,
            line,
        }
    }

    fn threat(&self) -> Idea {
        let free = || (0..self.spots.len()).filter(|&index| !self.is_held[index]);
        let has_line_with = |added: &[usize]| {
            let is_filled = |index| self.is_held[index] || added.contains(&index);
            (self.line..=self.spots.len()).any(|end| (end - self.line..end).all(is_filled))
        };
        match free().filter(|&gap| has_line_with(&[gap])).count() {
            _ if has_line_with(&[]) => Idea::CompletesLine,
            2.. => Idea::OpenFour,
            1 => Idea::Four,
            // With a line of three, every lone mark would count as an open three.
            0 if self.line > 3
                && free()
                    .any(|next| free().filter(|&gap| has_line_with(&[next, gap])).count() >= 2) =>
            {
                Idea::OpenThree
            }
            0 => Idea::Quiet,
        }
    }

    fn partners(&self) -> Vec<Spot> {
        self.spots
            .iter()
            .zip(&self.is_held)
            .filter(|(_, held)| **held)
            .map(|(spot, _)| *spot)
            .collect()
    }
}

pub fn in_ultimate(position: &Ultimate, spot: Spot) -> Idea {
    let (player, mut next) = (Player::at_ply(position.ply()), *position);
    if next.play(spot).is_ok() && next.outcome() == Some(Outcome::Won(player)) {
        Idea::WinsGame
    } else if next.outcome().is_some() {
        Idea::DrawsGame
    } else if position.wins_board(player, spot) {
        Idea::WinsBoard
    } else if position.wins_board(player.opponent(), spot) {
        Idea::BlocksBoard
    } else if next.outcome_of(split(spot).1).is_some() {
        Idea::FreesOpponent
    } else {
        Idea::SendsOpponent
    }
}
