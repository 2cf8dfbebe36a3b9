//! How the moves of Ultimate look to somebody who reads nothing out, and overlooks things.

use super::bits::{self, Nine};
use super::position::{Ultimate, split};
use crate::boards::basics::{Player, Spot};
use crate::boards::tictactoe::Line;
use crate::rng::{Odds, Rng};

// What a move seems to be worth for each thing that it does in its small board.
const WINS_GAME: i32 = 1000;
const WINS_BOARD: i32 = 40;
const BLOCKS_LINE: i32 = 12;
const MAKES_TWO: i32 = 8;
// And what it seems to cost, for what the opponent can do where it sends them.
const GIVES_GAME: i32 = 500;
const GIVES_BOARD: i32 = 30;
const GIVES_CHOICE: i32 = 15;

/// How often a glance errs.
#[derive(Clone, Copy)]
pub struct Glance {
    /// How often the diagonals of the small boards are overlooked.
    pub miss_diagonals: Odds,
    /// The same for their columns.
    pub miss_columns: Odds,
    /// How often all lines are overlooked but those that the move would complete.
    pub miss_far_threats: Odds,
    /// How often no thought is given to where a move sends the opponent.
    pub miss_sending: Odds,
    /// A move's worth is raised at random by less than this.
    pub noise: usize,
}

impl Glance {
    pub const SHARP: Self = Self {
        miss_diagonals: Odds::NEVER,
        miss_columns: Odds::NEVER,
        miss_far_threats: Odds::NEVER,
        miss_sending: Odds::NEVER,
        noise: 10,
    };

    /// The moves, from the one that looks best.
    pub fn ranked_moves(self, position: &Ultimate, rng: &mut Rng) -> Vec<Spot> {
        let view = View {
            sees_diagonals: !self.miss_diagonals.happens(rng),
            sees_columns: !self.miss_columns.happens(rng),
            sees_far_threats: !self.miss_far_threats.happens(rng),
            sees_sending: !self.miss_sending.happens(rng),
        };
        let mut spots: Vec<Spot> = position.legal_moves().collect();
        rng.shuffle(&mut spots);
        let mut rated = Vec::new();
        for spot in spots {
            rated.push((spot, view.worth(position, spot) + rng.below(self.noise) as i32));
        }
        rated.sort_by_key(|&(_, worth)| -worth);
        rated.into_iter().map(|(spot, _)| spot).collect()
    }
}

/// What is noticed on one move.
struct View {
    sees_diagonals: bool,
    sees_columns: bool,
    sees_far_threats: bool,
    sees_sending: bool,
}

impl View {
    fn worth(&self, position: &Ultimate, spot: Spot) -> i32 {
        let gain = self.gain(position, spot);
        if self.sees_sending { gain - self.cost(&position.after(spot)) } else { gain }
    }

    fn gain(&self, position: &Ultimate, spot: Spot) -> i32 {
        let mover = position.mover();
        if self.sees_win(position, mover, spot) {
            return if position.wins_game(mover, spot) { WINS_GAME } else { WINS_BOARD };
        }
        if !self.sees_far_threats {
            return 0;
        }
        if self.sees_win(position, mover.opponent(), spot) {
            return BLOCKS_LINE;
        }
        let (board, cell) = split(spot);
        let own = position.held[mover][board];
        let theirs = position.held[mover.opponent()][board];
        let makes_two = self.lines_through(cell).any(|line| line & own != 0 && line & theirs == 0);
        if makes_two { MAKES_TWO } else { 0 }
    }

    /// What it costs to leave this position to the opponent.
    fn cost(&self, next: &Ultimate) -> i32 {
        let opponent = next.mover();
        let mut cost = if next.allowed_boards().count() > 1 { GIVES_CHOICE } else { 0 };
        for reply in next.legal_moves().filter(|&reply| self.sees_win(next, opponent, reply)) {
            if next.wins_game(opponent, reply) {
                return GIVES_GAME;
            }
            cost = GIVES_BOARD;
        }
        cost
    }

    /// Whether a mark of `player`'s on this spot would win its board by a line that is noticed.
    fn sees_win(&self, position: &Ultimate, player: Player, spot: Spot) -> bool {
        let (board, cell) = split(spot);
        let held = position.held[player][board] | bits::only(cell);
        self.lines_through(cell).any(|line| line & held == line)
    }

    fn lines_through(&self, cell: usize) -> impl Iterator<Item = Nine> {
        let noticed = Line::ALL.into_iter().filter(|&line| self.notices(line));
        noticed.map(Line::bits).filter(move |&line| bits::has(line, cell))
    }

    fn notices(&self, line: Line) -> bool {
        match line {
            Line::TopRow | Line::MiddleRow | Line::BottomRow => true,
            Line::LeftColumn | Line::MiddleColumn | Line::RightColumn => self.sees_columns,
            Line::FallingDiagonal | Line::RisingDiagonal => self.sees_diagonals,
        }
    }
}
