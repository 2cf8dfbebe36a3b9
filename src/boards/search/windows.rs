//! A board of any shape, kept as the number of each side's stones in every possible line.

use super::stones::Stones;
use crate::boards::basics::{Player, Spot};
use crate::boards::grid::Shape;

/// A run of cells that would be a line if one side filled it.
pub struct Window {
    pub spots: Vec<Spot>,
    counts: [usize; 2],
}

impl Window {
    /// How many more stones `player` needs here, or `None` if the opponent is in the way.
    pub fn missing(&self, player: Player) -> Option<usize> {
        (self.counts[player.opponent() as usize] == 0)
            .then(|| self.spots.len() - self.counts[player as usize])
    }

    /// The window's part in `player`'s evaluation. It multiplies as the line nears completion.
    pub fn weight(&self, player: Player) -> i32 {
        const BY_MISSING: [i32; 5] = [0, 150, 36, 9, 3];
        let is_begun = self.counts[player as usize] > 0;
        match self.missing(player) {
            None => 0,
            Some(_) if !is_begun => 1,
            Some(missing) => BY_MISSING.get(missing).copied().unwrap_or(2),
        }
    }
}

pub struct Windows {
    pub shape: Shape,
    windows: Vec<Window>,
    /// For each spot, the indices of the windows that hold it.
    through: Vec<Vec<usize>>,
    is_free: Vec<bool>,
    totals: [Totals; 2],
    turn: Player,
    history: Vec<(Spot, [Totals; 2])>,
}

/// Sums over the windows, for one side.
#[derive(Clone, Copy, Default)]
struct Totals {
    weight: i32,
    one_short: i32,
}

impl Totals {
    /// Adds a window to the sums (`sign` is 1) or removes it (-1).
    fn count(both: &mut [Self; 2], window: &Window, sign: i32) {
        for (totals, player) in both.iter_mut().zip(Player::BOTH) {
            totals.weight += sign * window.weight(player);
            totals.one_short += sign * i32::from(window.missing(player) == Some(1));
        }
    }
}

impl Windows {
    /// The side to move plays as X.
    pub fn new(stones: &Stones) -> Self {
        let shape = stones.shape();
        let mut board = Self {
            shape,
            windows: shape.windows().map(|spots| Window { spots, counts: [0; 2] }).collect(),
            through: vec![Vec::new(); shape.cells()],
            is_free: vec![true; shape.cells()],
            totals: Default::default(),
            turn: Player::X,
            history: Vec::new(),
        };
        for (index, window) in board.windows.iter().enumerate() {
            window.spots.iter().for_each(|spot| board.through[spot.index()].push(index));
            Totals::count(&mut board.totals, window, 1);
        }
        for (spot, player) in stones.placed() {
            board.turn = player;
            board.play(spot);
        }
        board.turn = Player::X;
        board.history.clear();
        board
    }

    pub fn play(&mut self, spot: Spot) {
        self.history.push((spot, self.totals));
        self.is_free[spot.index()] = false;
        for &index in &self.through[spot.index()] {
            let window = &mut self.windows[index];
            Totals::count(&mut self.totals, window, -1);
            window.counts[self.turn as usize] += 1;
            Totals::count(&mut self.totals, window, 1);
        }
        self.turn = self.turn.opponent();
    }

    /// Takes back the last [`play`](Self::play).
    pub fn undo(&mut self) {
        let Some((spot, totals)) = self.history.pop() else { return };
        (self.totals, self.turn) = (totals, self.turn.opponent());
        self.is_free[spot.index()] = true;
        for &index in &self.through[spot.index()] {
            self.windows[index].counts[self.turn as usize] -= 1;
        }
    }

    pub fn turn(&self) -> Player {
        self.turn
    }

    /// The number of stones played since the board was set up.
    pub fn ply(&self) -> usize {
        self.history.len()
    }

    pub fn free(&self) -> impl Iterator<Item = Spot> {
        self.shape.spots().filter(|spot| self.is_free[spot.index()])
    }

    pub fn through(&self, spot: Spot) -> impl Iterator<Item = &Window> {
        self.through[spot.index()].iter().map(|&index| &self.windows[index])
    }

    pub fn weight(&self, player: Player) -> i32 {
        self.totals[player as usize].weight
    }

    /// Whether neither side has room for a line any more.
    pub fn is_dead(&self) -> bool {
        self.totals.iter().all(|totals| totals.weight == 0)
    }

    pub fn completes_line(&self, player: Player, spot: Spot) -> bool {
        self.has_threat(player)
            && self.through(spot).any(|window| window.missing(player) == Some(1))
    }

    /// Whether `player` can complete a line with one stone.
    pub fn has_threat(&self, player: Player) -> bool {
        self.totals[player as usize].one_short > 0
    }

    /// The spots on which `player` would complete a line.
    pub fn threats(&self, player: Player) -> impl Iterator<Item = Spot> {
        self.free().filter(move |&spot| self.completes_line(player, spot))
    }

    /// The move-ordering priority of `spot`, counting only the windows that the mover `notices`.
    pub fn priority(&self, spot: Spot, notices: impl Fn(&Window) -> bool) -> i32 {
        let (mover, opponent) = (self.turn, self.turn.opponent());
        let noticed = self.through(spot).filter(|window| notices(window));
        if self.shape.is_misere() {
            // Blocking an opponent's line is bad too, since it gives them safe cells.
            -noticed.map(|window| 4 * window.weight(mover) + window.weight(opponent)).sum::<i32>()
        } else {
            noticed.map(|window| 5 * window.weight(mover) + 4 * window.weight(opponent)).sum()
        }
    }

    /// About how many units of work it takes to weigh every spot.
    pub fn work_to_scan(&self) -> u64 {
        (1 + self.shape.cells() / 100 + self.windows.len() * self.shape.line() / 400) as u64
    }
}
