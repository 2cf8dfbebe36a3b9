//! The network's totals along a line of play. Many positions are never judged, and the rest for one
//! side only, so the sums are made when they are asked for.

use std::cell::OnceCell;

use super::trail::Trail;
use crate::boards::basics::{ByPlayer, Player, with_vectors};
use crate::boards::gomoku::network::{Judgement, Network, Row};

pub struct Accumulator {
    pub network: &'static Network,
    /// What is known after each number of moves. The levels past the trail's end are out of date.
    levels: Vec<Level>,
}

#[derive(Default)]
struct Level {
    totals: ByPlayer<OnceCell<Row>>,
    /// The judgement for the side to move.
    judgement: OnceCell<Judgement>,
}

impl Accumulator {
    /// Starts from the empty board, whose totals are zero whatever its size.
    pub fn new(network: &'static Network) -> Self {
        let totals = ByPlayer::from_fn(|_| OnceCell::from(Row::ZERO));
        Self { network, levels: vec![Level { totals, judgement: OnceCell::new() }] }
    }

    /// Forgets the position that was there after this many moves, since a new one has come.
    pub fn forget(&mut self, moves: usize) {
        match self.levels.get_mut(moves) {
            Some(level) => *level = Level::default(),
            None => self.levels.push(Level::default()),
        }
    }

    /// The judgement at the end of the trail, where `side` is to move.
    pub fn judgement(&self, trail: &Trail, side: Player) -> &Judgement {
        self.levels[trail.moves().len()].judgement.get_or_init(|| {
            with_vectors(
                #[inline(always)]
                || self.network.judge(&self.totals(trail, side)),
            )
        })
    }

    /// Goes on from the latest totals that are known, and keeps those of each move on the way.
    #[inline(always)]
    fn totals(&self, trail: &Trail, side: Player) -> Row {
        let mut moves_done = trail.moves().len();
        let mut totals = loop {
            match self.levels[moves_done].totals[side].get() {
                Some(&known) => break known,
                None => moves_done -= 1,
            }
        };
        for (number, played) in trail.moves().iter().enumerate().skip(moves_done) {
            self.network.remove_point(&mut totals, played.views.of(side));
            for change in played.changes() {
                let views = &change.before.views;
                let old = views.of_line(change.line.into(), side);
                self.network.change_point(&mut totals, views.of(side), old, change.new_views[side]);
            }
            // The cell is empty, or the work would have started here.
            let _ = self.levels[number + 1].totals[side].set(totals);
        }
        totals
    }
}
