//! A position on any of the boards.

use super::Rules;
use super::basics::{Outcome, Player, Refusal, Spot};
use super::grid::Grid;
use super::tictactoe::{Board, Cell, Line};
use super::ultimate::{Ultimate, join};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Position {
    Grid(Grid),
    Ultimate(Ultimate),
}

impl Position {
    pub fn new(rules: Rules) -> Self {
        match rules {
            Rules::Grid(shape) => Self::Grid(Grid::new(shape)),
            Rules::Ultimate => Self::Ultimate(Ultimate::new()),
        }
    }

    pub fn rules(&self) -> Rules {
        match self {
            Self::Grid(grid) => Rules::Grid(grid.shape()),
            Self::Ultimate(_) => Rules::Ultimate,
        }
    }

    /// The same position for the classic game's own engine, which knows everything at once.
    pub fn classic(&self) -> Option<Board> {
        let marked = Cell::all().filter_map(|cell| Some((self.mark(cell.into())?, cell)));
        self.rules()
            .is_solved()
            .then(|| marked.fold(Board::new(), |board, (player, cell)| board.with(player, cell)))
    }

    pub fn mark(&self, spot: Spot) -> Option<Player> {
        match self {
            Self::Grid(grid) => grid.mark(spot),
            Self::Ultimate(ultimate) => ultimate.mark(spot),
        }
    }

    pub fn ply(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.ply(),
            Self::Ultimate(ultimate) => ultimate.ply(),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Grid(grid) => grid.outcome(),
            Self::Ultimate(ultimate) => ultimate.outcome(),
        }
    }

    pub fn to_move(&self) -> Option<Player> {
        self.outcome().is_none().then(|| Player::at_ply(self.ply()))
    }

    pub fn legal_moves(&self) -> Vec<Spot> {
        match self {
            Self::Grid(grid) => grid.legal_moves().collect(),
            Self::Ultimate(ultimate) => ultimate.legal_moves().collect(),
        }
    }

    pub fn play(&mut self, spot: Spot) -> Result<(), Refusal> {
        match self {
            Self::Grid(grid) => grid.play(spot),
            Self::Ultimate(ultimate) => ultimate.play(spot),
        }
    }

    pub fn after(&self, spot: Spot) -> Result<Self, Refusal> {
        let mut next = self.clone();
        next.play(spot).map(|()| next)
    }

    /// The free points where the side to move may not play.
    pub fn forbidden(&self) -> Vec<Spot> {
        let (Self::Grid(grid), Some(mover)) = (self, self.to_move()) else { return Vec::new() };
        grid.free().filter(|&spot| grid.foul(mover, spot).is_some()).collect()
    }

    /// The small boards that the next move may be in. A grid has none.
    pub fn open_boards(&self) -> Vec<usize> {
        match self {
            Self::Grid(_) => Vec::new(),
            Self::Ultimate(ultimate) => ultimate.allowed_boards().collect(),
        }
    }

    /// How a small board of Ultimate ended, if it is closed.
    pub fn outcome_of(&self, board: usize) -> Option<Outcome> {
        match self {
            Self::Grid(_) => None,
            Self::Ultimate(ultimate) => ultimate.outcome_of(board),
        }
    }

    /// Whether some order of moves could still complete a line. `false` is certain.
    pub fn can_be_won(&self) -> bool {
        let free = self.rules().spots().count() - self.ply();
        let moves_left = |player| (free + usize::from(self.to_move() == Some(player))) / 2;
        let is_open = |player: Player, spots: &mut dyn Iterator<Item = Spot>| {
            let marks: Vec<Option<Player>> = spots.map(|spot| self.mark(spot)).collect();
            !marks.contains(&Some(player.opponent()))
                && marks.iter().filter(|mark| mark.is_none()).count() <= moves_left(player)
        };
        let can_take = |player, board| match self.outcome_of(board) {
            Some(outcome) => outcome == Outcome::Won(player),
            None => Line::ALL.iter().any(|line| {
                is_open(player, &mut line.cells().map(|cell| join(board, cell.index())))
            }),
        };
        Player::BOTH.into_iter().any(|player| match self {
            Self::Grid(grid) => {
                grid.shape().windows().any(|window| is_open(player, &mut window.into_iter()))
            }
            Self::Ultimate(_) => Line::ALL
                .iter()
                .any(|line| line.cells().all(|board| can_take(player, board.index()))),
        })
    }

    /// Whether a spot is in the line that ended a game on a grid.
    pub fn is_in_line(&self, spot: Spot) -> bool {
        let (Self::Grid(grid), Some(player)) = (self, self.mark(spot)) else { return false };
        grid.outcome().is_some() && grid.completes_line(player, spot)
    }
}
