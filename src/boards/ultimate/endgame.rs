//! Exact values and distances, by a depth-first AND/OR search with a transposition table.

use super::network::TRAINED;
use super::{Ultimate, bits};
use crate::boards::basics::{Budget, Outcome, Player, Spot, Value};
use crate::boards::tictactoe::Line;
use crate::rng;

/// So many positions take about one unit of work.
const POSITIONS_PER_UNIT: u64 = 6;
/// With this many plies to go, it pays to have the network order the moves.
const ORDERED_PLIES: usize = 12;
/// A win within so many plies is looked for first, since a search to the end may never finish.
const SHORT_WIN: usize = 9;
const TO_THE_END: usize = 81;
/// More marks than the board has cells.
const NO_WIN: usize = 100;

/// Keeps what it learns from one position to the next.
pub struct Solver {
    /// Plain numbers, because the system hands out zeros without touching the memory.
    table: Vec<u64>,
    nodes: u64,
}

/// The low 48 bits of a hash, and in a byte each the plies known to be too few and enough.
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    fn new(hash: u64, bounds: [u8; 2]) -> Self {
        Self(hash << 16 | u64::from(u16::from_be_bytes(bounds)))
    }

    /// The widest there are, if it is about another position.
    fn bounds(self, hash: u64) -> [u8; 2] {
        if self.0 >> 16 == hash << 16 >> 16 { (self.0 as u16).to_be_bytes() } else { [0, u8::MAX] }
    }
}

impl Ultimate {
    fn free_cells(&self) -> usize {
        self.free.iter().map(|&free| bits::count(free)).sum()
    }

    /// No more than the marks that `player` needs to win, and [`NO_WIN`] or more if none can.
    fn marks_needed(&self, player: Player) -> usize {
        let in_board: [usize; 9] = std::array::from_fn(|board| {
            let (held, free) = (self.held[player as usize][board], self.free[board]);
            match () {
                () if bits::has(self.won[player as usize], board) => 0,
                () if !bits::has_line(held | free) => NO_WIN,
                () if bits::completing(held) & free != 0 => 1,
                () => 2 + usize::from(held == 0),
            }
        });
        let in_line = |line: Line| line.cells().map(|cell| in_board[cell.index()]).sum();
        Line::ALL.into_iter().map(in_line).min().unwrap_or(0)
    }

    /// The marks in a closed board make no difference any more.
    fn hash(&self, winner: Player) -> u64 {
        let pack = |sets: &[u16]| sets.iter().fold(0, |packed, &set| packed << 9 | u64::from(set));
        let turn = 2 * self.mover() + winner as usize;
        let whole = pack(&[self.won[0], self.won[1], self.allowed, turn as u16]);
        let board = |board: usize| {
            [self.free[board], if self.free[board] == 0 { 0 } else { self.held[0][board] }]
        };
        [0, 3, 6].into_iter().fold(rng::branch(whole, 0), |hash, first| {
            rng::branch(hash, pack([first, first + 1, first + 2].map(board).as_flattened()))
        })
    }
}

impl Solver {
    /// For `root` and what follows it, in at most `memory` bytes.
    pub fn new(root: &Ultimate, memory: usize) -> Self {
        // Memory that a small search would only scatter over is slow to touch.
        let useful = 1 << (root.free_cells() / 2 + 2).min(30);
        Self { table: vec![0; (memory / size_of::<u64>()).clamp(1, useful)], nodes: 0 }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// For the side to move. `None` if the budget ends first.
    pub fn value(&mut self, position: &Ultimate, budget: &mut Budget) -> Option<Value> {
        let mover = Player::at_ply(position.ply());
        for plies in [SHORT_WIN, TO_THE_END] {
            for (winner, value) in [(mover, Value::Win), (mover.opponent(), Value::Loss)] {
                if self.is_won_within(position, winner, plies, budget)? {
                    return Some(value);
                }
            }
        }
        Some(Value::Draw)
    }

    /// A move that keeps the `value` that has been proved.
    pub fn keeping_move(
        &mut self,
        position: &Ultimate,
        value: Value,
        budget: &mut Budget,
    ) -> Option<Spot> {
        let (mover, moves) = (Player::at_ply(position.ply()), ordered_moves(position));
        let is_short = self.is_won_within(position, mover, SHORT_WIN, budget)?;
        for spot in moves {
            let next = position.after(spot);
            let keeps = match value {
                Value::Win => self.is_won_within(
                    &next,
                    mover,
                    if is_short { SHORT_WIN - 1 } else { TO_THE_END },
                    budget,
                )?,
                Value::Draw => !self.is_won_within(&next, mover.opponent(), TO_THE_END, budget)?,
                Value::Loss => true,
            };
            if keeps {
                return Some(spot);
            }
        }
        None
    }

    /// The number of moves until `winner` has won, hurrying while the loser delays.
    /// `None` if the budget ends first, or there is no such win.
    pub fn distance(
        &mut self,
        position: &Ultimate,
        winner: Player,
        budget: &mut Budget,
    ) -> Option<usize> {
        // The winner makes the last move.
        let shortest = usize::from(Player::at_ply(position.ply()) == winner);
        for plies in (shortest..=position.free_cells()).step_by(2) {
            if self.is_won_within(position, winner, plies, budget)? {
                return Some(plies);
            }
        }
        None
    }

    fn is_won_within(
        &mut self,
        position: &Ultimate,
        winner: Player,
        plies: usize,
        budget: &mut Budget,
    ) -> Option<bool> {
        if position.allowed == 0 {
            return Some(position.outcome() == Some(Outcome::Won(winner)));
        }
        self.nodes += 1;
        budget.spend(self.nodes.is_multiple_of(POSITIONS_PER_UNIT).into()).then_some(())?;
        let (mover, plies) = (Player::at_ply(position.ply()), plies.min(position.free_cells()));
        let is_winners_turn = mover == winner;
        if position.marks_needed(winner) > (plies + usize::from(is_winners_turn)) / 2 {
            return Some(false);
        } else if position.has_winning_move() {
            return Some(is_winners_turn);
        }
        let hash = position.hash(winner);
        let slot = (((hash >> 32) * self.table.len() as u64) >> 32) as usize;
        let [mut too_few, mut enough] = Entry(self.table[slot]).bounds(hash);
        if plies <= too_few.into() || plies >= enough.into() {
            return Some(plies >= enough.into());
        }
        let is_won = if plies >= ORDERED_PLIES {
            budget.spend(1);
            self.try_moves(position, ordered_moves(position).into_iter(), winner, plies, budget)?
        } else {
            self.try_moves(position, position.legal_moves(), winner, plies, budget)?
        };
        *(if is_won { &mut enough } else { &mut too_few }) = plies as u8;
        self.table[slot] = Entry::new(hash, [too_few, enough]).0;
        Some(is_won)
    }

    /// The winner needs one move that wins, and the loser one that does not lose.
    fn try_moves(
        &mut self,
        position: &Ultimate,
        moves: impl Iterator<Item = Spot>,
        winner: Player,
        plies: usize,
        budget: &mut Budget,
    ) -> Option<bool> {
        let is_winners_turn = Player::at_ply(position.ply()) == winner;
        for spot in moves {
            if self.is_won_within(&position.after(spot), winner, plies - 1, budget)?
                == is_winners_turn
            {
                return Some(is_winners_turn);
            }
        }
        Some(!is_winners_turn)
    }
}

/// The likeliest first.
fn ordered_moves(position: &Ultimate) -> Vec<Spot> {
    let mut moves = Vec::with_capacity(16);
    let merit = |spot, next: &Ultimate, worth: f32| {
        if position.wins_game(Player::at_ply(position.ply()), spot) {
            2.0
        } else if next.has_winning_move() {
            -2.0
        } else {
            worth
        }
    };
    TRAINED.judge_moves(position, |spot, next, worth| moves.push((spot, merit(spot, next, worth))));
    // Picking the best each time costs less code than another copy of the sort.
    std::iter::from_fn(|| {
        let best = (0..moves.len()).max_by(|&a, &b| moves[a].1.total_cmp(&moves[b].1))?;
        Some(moves.swap_remove(best).0)
    })
    .collect()
}
