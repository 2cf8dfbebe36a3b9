use super::{Board, Cell, MoveError};

/// A board and the moves that led to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    moves: Vec<Cell>,
    board: Board,
}

impl Game {
    pub fn board(&self) -> Board {
        self.board
    }

    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.board = self.board.play(cell)?;
        self.moves.push(cell);
        Ok(())
    }

    /// The board after the first `ply` moves.
    pub fn board_at(&self, ply: usize) -> Board {
        let replay = |board: Board, &cell| board.play(cell).expect("it was legal when played");
        self.moves.iter().take(ply).fold(Board::new(), replay)
    }
}
