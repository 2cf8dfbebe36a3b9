//! The networks that the training plays with.
//!
//! They all have the same weights. But the engine numbers its views of a line anew for a side in
//! freestyle, for Black in renju and for White in renju, so each of those needs its own network.
//! The training joins their three lists of views into one.

use crate::boards::Player;
use crate::boards::gomoku::inputs::LineInputs;
use crate::boards::gomoku::lookup::LookupTables;
use crate::boards::gomoku::network::{Network, View};
use crate::boards::grid::Rule;
use crate::boards::search::Stones;

/// The network for one kind of side.
#[derive(Clone, Copy)]
pub struct SideNetwork {
    pub network: &'static Network,
    /// Where its views start in [`all_views`].
    pub first_view: View,
}

pub struct Networks {
    freestyle: SideNetwork,
    renju_black: SideNetwork,
    renju_white: SideNetwork,
}

fn view_lists() -> [&'static [LineInputs]; 3] {
    [
        &LookupTables::of(Rule::Freestyle, Player::X).inputs,
        &LookupTables::of(Rule::Renju, Player::X).inputs,
        &LookupTables::of(Rule::Renju, Player::O).inputs,
    ]
}

/// The inputs of every view of every kind of side.
pub fn all_views() -> Vec<LineInputs> {
    view_lists().concat()
}

impl SideNetwork {
    fn new(weights: &[u8], views: &[LineInputs], first_view: usize) -> Self {
        let end = first_view + views.len();
        assert!(View::try_from(end).is_ok(), "there are too many views to number");
        // Boards borrow their network for good. It is about a megabyte.
        let network = Box::leak(Box::new(Network::new(weights, views)));
        Self { network, first_view: first_view as View }
    }
}

impl Networks {
    pub fn new(weights: &[u8]) -> Self {
        let [freestyle, black, white] = view_lists();
        Self {
            freestyle: SideNetwork::new(weights, freestyle, 0),
            renju_black: SideNetwork::new(weights, black, freestyle.len()),
            renju_white: SideNetwork::new(weights, white, freestyle.len() + black.len()),
        }
    }

    /// The network for the side to move.
    pub fn of(&self, stones: &Stones) -> SideNetwork {
        if stones.shape().rule() != Rule::Renju {
            self.freestyle
        } else if stones.is_black {
            self.renju_black
        } else {
            self.renju_white
        }
    }
}
