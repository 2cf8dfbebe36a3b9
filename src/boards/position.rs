//! A position on any of the boards.

use super::basics::{Outcome, Player, Refusal, Spot};
use super::grid::Grid;
use super::rules::Rules;
use super::tictactoe::{Board, Cell, Line};
use super::ultimate::{Ultimate, join};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
        let is_classic =
            matches!(self, Self::Grid(grid) if self.rules().is_solved() && grid.is_in_turn());
        if !is_classic {
            return None;
        }
        let mut board = Board::new();
        for cell in Cell::all() {
            if let Some(player) = self.mark(cell.into()) {
                board = board.with(player, cell);
            }
        }
        Some(board)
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

    /// The side whose turn it is, or would be if the game were not over.
    pub fn mover(&self) -> Player {
        Player::at_ply(self.ply())
    }

    pub fn to_move(&self) -> Option<Player> {
        self.outcome().is_none().then(|| self.mover())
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
        next.play(spot)?;
        Ok(next)
    }

    /// The free points where the side to move may not play.
    pub fn forbidden(&self) -> Vec<Spot> {
        let Self::Grid(grid) = self else { return Vec::new() };
        let Some(mover) = grid.to_move() else { return Vec::new() };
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
        Player::BOTH.into_iter().any(|player| self.can_complete_line(player))
    }

    fn can_complete_line(&self, player: Player) -> bool {
        match self {
            Self::Grid(grid) => grid.shape().windows().any(|window| self.can_fill(player, window)),
            Self::Ultimate(_) => {
                let can_take = |board: Cell| self.can_take_board(player, board.index());
                Line::ALL.iter().any(|line| line.cells().all(can_take))
            }
        }
    }

    /// Whether `player` has won a small board of Ultimate, or still could.
    fn can_take_board(&self, player: Player, board: usize) -> bool {
        if let Some(outcome) = self.outcome_of(board) {
            return outcome == Outcome::Won(player);
        }
        let spots_of = |line: Line| line.cells().map(|cell| join(board, cell.index()));
        Line::ALL.into_iter().any(|line| self.can_fill(player, spots_of(line)))
    }

    /// Whether the opponent holds none of `spots`, and `player` has moves enough for the free ones.
    fn can_fill(&self, player: Player, spots: impl IntoIterator<Item = Spot>) -> bool {
        let marks: Vec<Option<Player>> = spots.into_iter().map(|spot| self.mark(spot)).collect();
        let missing = marks.iter().filter(|mark| mark.is_none()).count();
        !marks.contains(&Some(player.opponent())) && missing <= self.most_moves_left(player)
    }

    /// How many more moves `player` would make if the board were filled.
    fn most_moves_left(&self, player: Player) -> usize {
        let free = match self {
            Self::Grid(grid) => grid.free_count(),
            Self::Ultimate(_) => self.rules().spots().count() - self.ply(),
        };
        if self.to_move() == Some(player) { free.div_ceil(2) } else { free / 2 }
    }

    /// Whether a spot is in the line that ended a game on a grid.
    pub fn is_in_line(&self, spot: Spot) -> bool {
        match self {
            Self::Grid(grid) => grid.outcome().is_some() && grid.is_in_line(spot),
            Self::Ultimate(_) => false,
        }
    }
}
