//! A board of any shape, kept as the number of each side's stones in every possible line.

use super::stones::Stones;
use crate::boards::basics::{ByPlayer, Player, Spot};
use crate::boards::grid::Shape;

/// The weight of a window in which a side has stones, by the number that are missing.
const WEIGHT_BY_MISSING: [i32; 5] = [0, 150, 36, 9, 3];
/// The weight of a window in which a side has stones, but more are missing than that table covers.
const FAR_WEIGHT: i32 = 2;
const EMPTY_WEIGHT: i32 = 1;

/// A run of cells that would be a line if one side filled it.
pub struct Window {
    pub spots: Vec<Spot>,
    counts: ByPlayer<usize>,
}

impl Window {
    /// How many more stones `player` needs here, or `None` if the opponent is in the way.
    pub fn missing(&self, player: Player) -> Option<usize> {
        if self.counts[player.opponent()] > 0 {
            return None;
        }
        Some(self.spots.len() - self.counts[player])
    }

    pub fn is_one_short(&self, player: Player) -> bool {
        self.missing(player) == Some(1)
    }

    /// The window's part in `player`'s evaluation. It multiplies as the line nears completion.
    pub fn weight(&self, player: Player) -> i32 {
        let Some(missing) = self.missing(player) else { return 0 };
        if self.counts[player] == 0 {
            return EMPTY_WEIGHT;
        }
        WEIGHT_BY_MISSING.get(missing).copied().unwrap_or(FAR_WEIGHT)
    }
}

/// Every window of a board, with sums over them that each move keeps up to date.
pub struct Windows {
    shape: Shape,
    windows: Vec<Window>,
    /// For each spot, the indices of the windows that hold it.
    through: Vec<Vec<usize>>,
    is_free: Vec<bool>,
    totals: Totals,
    turn: Player,
    history: Vec<Played>,
}

/// What it takes to undo a move.
struct Played {
    spot: Spot,
    totals_before: Totals,
}

/// Sums over the windows.
#[derive(Clone, Copy, Default)]
struct Totals {
    weight: ByPlayer<i32>,
    /// How many windows a side could complete with one stone.
    one_short: ByPlayer<i32>,
}

impl Totals {
    #[inline]
    fn add(&mut self, window: &Window) {
        for player in Player::BOTH {
            self.weight[player] += window.weight(player);
            self.one_short[player] += i32::from(window.is_one_short(player));
        }
    }

    #[inline]
    fn remove(&mut self, window: &Window) {
        for player in Player::BOTH {
            self.weight[player] -= window.weight(player);
            self.one_short[player] -= i32::from(window.is_one_short(player));
        }
    }
}

impl Windows {
    /// The side to move plays as X.
    pub fn new(stones: &Stones) -> Self {
        let mut board = Self::empty(stones.shape());
        for (spot, player) in stones.placed() {
            board.put(spot, player);
        }
        board
    }

    fn empty(shape: Shape) -> Self {
        let windows: Vec<Window> =
            shape.windows().map(|spots| Window { spots, counts: ByPlayer::default() }).collect();
        let mut through = vec![Vec::new(); shape.cells()];
        let mut totals = Totals::default();
        for (index, window) in windows.iter().enumerate() {
            for spot in &window.spots {
                through[spot.index()].push(index);
            }
            totals.add(window);
        }
        let is_free = vec![true; shape.cells()];
        Self { shape, windows, through, is_free, totals, turn: Player::X, history: Vec::new() }
    }

    fn put(&mut self, spot: Spot, player: Player) {
        self.is_free[spot.index()] = false;
        for &index in &self.through[spot.index()] {
            let window = &mut self.windows[index];
            self.totals.remove(window);
            window.counts[player] += 1;
            self.totals.add(window);
        }
    }

    pub fn play(&mut self, spot: Spot) {
        self.history.push(Played { spot, totals_before: self.totals });
        self.put(spot, self.turn);
        self.turn = self.turn.opponent();
    }

    /// Takes back the last [`play`](Self::play).
    pub fn undo(&mut self) {
        let Some(Played { spot, totals_before }) = self.history.pop() else { return };
        self.totals = totals_before;
        self.turn = self.turn.opponent();
        self.is_free[spot.index()] = true;
        for &index in &self.through[spot.index()] {
            self.windows[index].counts[self.turn] -= 1;
        }
    }

    pub fn is_misere(&self) -> bool {
        self.shape.is_misere()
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
        self.totals.weight[player]
    }

    /// Whether neither side has room for a line any more.
    pub fn is_dead(&self) -> bool {
        self.totals.weight.x == 0 && self.totals.weight.o == 0
    }

    pub fn completes_line(&self, player: Player, spot: Spot) -> bool {
        self.has_threat(player) && self.through(spot).any(|window| window.is_one_short(player))
    }

    /// Whether `player` can complete a line with one stone.
    pub fn has_threat(&self, player: Player) -> bool {
        self.totals.one_short[player] > 0
    }

    /// The spots on which `player` would complete a line.
    pub fn threats(&self, player: Player) -> impl Iterator<Item = Spot> {
        self.free().filter(move |&spot| self.completes_line(player, spot))
    }

    /// The move-ordering priority of `spot`, counting only the windows that the mover `notices`.
    pub fn priority(&self, spot: Spot, notices: impl Fn(&Window) -> bool) -> i32 {
        let mover = self.turn;
        let opponent = mover.opponent();
        let noticed = self.through(spot).filter(|window| notices(window));
        if self.shape.is_misere() {
            // Blocking an opponent's line is bad too, since it gives them safe cells.
            let harm = |window: &Window| 4 * window.weight(mover) + window.weight(opponent);
            -noticed.map(harm).sum::<i32>()
        } else {
            // Building a line is worth a little more than blocking one.
            let gain = |window: &Window| 5 * window.weight(mover) + 4 * window.weight(opponent);
            noticed.map(gain).sum()
        }
    }

    /// About how many units of work it takes to weigh every spot.
    pub fn work_to_scan(&self) -> u64 {
        // A unit of work covers about 100 cells of the board, or 400 cells of its windows.
        let cells_in_windows = self.windows.len() * self.shape.line();
        (1 + self.shape.cells() / 100 + cells_in_windows / 400) as u64
    }
}
