use super::{Board, Cell, MoveError};

/// A board and the moves that led to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    pub(super) moves: Vec<Cell>,
    pub(super) board: Board,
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

    /// Goes back to the first `ply` moves, and returns the ones taken back.
    pub fn rewind(&mut self, ply: usize) -> Vec<Cell> {
        self.board = self.board_at(ply);
        self.moves.split_off(ply.min(self.moves.len()))
    }

    /// The board after the first `ply` moves.
    pub fn board_at(&self, ply: usize) -> Board {
        let replay = |board: Board, &cell| board.play(cell).expect("it was legal when played");
        self.moves.iter().take(ply).fold(Board::new(), replay)
    }
}
