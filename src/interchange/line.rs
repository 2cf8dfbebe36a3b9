//! What one line of a tree comes to on the board.
//!
//! A record may do what no game does: set stones up, pass, or end in a forbidden move.

use std::collections::VecDeque;

use super::error::{Fault, FaultAt};
use super::node::{Move, Node, Target};
use super::tree::{NodeId, Tree};
use crate::boards::grid::{Foul, Grid};
use crate::boards::move_list::MoveListError;
use crate::boards::{ByPlayer, Game, Player, Position, Refusal, Rules, Spot};

#[derive(Clone, Debug)]
pub struct Line {
    pub position: Position,
    /// The last run of legal moves that no set-up or pass has broken.
    pub game: Game,
    /// The node of each of those moves.
    pub(super) game_nodes: Vec<NodeId>,
    /// How many moves there have been, passes included.
    pub length: usize,
    /// The forbidden move that has ended it.
    pub foul: Option<(Spot, Foul)>,
    /// The first thing that the rules do not allow, from which on the nodes are left unplayed.
    pub(super) fault: Option<FaultAt>,
    /// The offset of the first move that was made out of turn.
    pub(super) out_of_turn: Option<usize>,
    foul_offset: usize,
    /// The same stones as a game from the empty board, if taking turns can place them all.
    pub(super) in_turns: Option<Game>,
    /// The stones that have been set up, and are not yet in that game.
    unplayed: ByPlayer<VecDeque<Spot>>,
    /// The offset of the last set-up, until its stones have been played in turns.
    set_up_offset: Option<usize>,
}

impl Line {
    /// Plays the first `count` of these nodes. The later ones say only whose turn it is after a set-up.
    pub fn replay(tree: &Tree, rules: Rules, nodes: &[NodeId], count: usize) -> Self {
        let mut line = Self::new(rules);
        line.fault = line.take_all(tree, nodes, count).err();
        line
    }

    fn new(rules: Rules) -> Self {
        Self {
            position: Position::new(rules),
            game: Game::new(rules),
            game_nodes: Vec::new(),
            length: 0,
            foul: None,
            fault: None,
            out_of_turn: None,
            foul_offset: 0,
            in_turns: Some(Game::new(rules)),
            unplayed: ByPlayer::default(),
            set_up_offset: None,
        }
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref().map(|placed| &placed.fault)
    }

    pub(super) fn is_legal(&self) -> bool {
        self.fault.is_none() && self.out_of_turn.is_none()
    }

    /// A game that has come to this position, with as many of the moves before it as it can hold.
    pub fn game_to_here(&self) -> Game {
        if *self.game.position() == self.position {
            self.game.clone()
        } else {
            Game::starting_at(self.position.clone())
        }
    }

    fn rules(&self) -> Rules {
        self.position.rules()
    }

    fn take_all(&mut self, tree: &Tree, nodes: &[NodeId], count: usize) -> Result<(), FaultAt> {
        let rules = self.rules();
        for (index, &id) in nodes[..count].iter().enumerate() {
            if let Some(offset) = tree[id].set_up_offset() {
                let next_move = nodes[index..].iter().find_map(|&later| tree[later].played(rules));
                self.set_up_offset = Some(offset);
                self.set_up(&tree[id], next_move.map(|next| next.player))?;
            }
            for played in tree[id].moves(rules) {
                self.play_set_up_in_turns()?;
                self.take_move(played, id)?;
            }
        }
        self.play_set_up_in_turns()
    }

    /// Unless the record says or shows whose turn it is, it is that of the side with fewer stones.
    fn set_up(&mut self, node: &Node, next_mover: Option<Player>) -> Result<(), FaultAt> {
        let rules = self.rules();
        let removed = node.spots("AE", rules)?;
        let added = ByPlayer { x: node.spots("AB", rules)?, o: node.spots("AW", rules)? };
        if !removed.is_empty() {
            self.in_turns = None;
        }
        for player in Player::BOTH {
            self.unplayed[player].extend(&added[player]);
        }
        let Position::Grid(grid) = &self.position else { return Ok(()) };
        let mut marks = grid.marks().to_vec();
        for (spots, mark) in
            [(&removed, None), (&added.x, Some(Player::X)), (&added.o, Some(Player::O))]
        {
            for spot in spots {
                marks[spot.index()] = mark;
            }
        }
        let mover = node.mover().or(next_mover).unwrap_or_else(|| side_with_fewer_marks(&marks));
        self.position = Position::Grid(Grid::set_up(grid.shape(), marks, mover));
        self.foul = None;
        Ok(())
    }

    /// In Ultimate the stones alone do not say where play goes on, so there this has to succeed.
    fn play_set_up_in_turns(&mut self) -> Result<(), FaultAt> {
        let Some(offset) = self.set_up_offset.take() else { return Ok(()) };
        let stones = std::mem::take(&mut self.unplayed);
        self.in_turns = self.in_turns.take().and_then(|game| played_in_turns(game, stones));
        if self.rules().is_ultimate() {
            self.game = self.in_turns.clone().ok_or(Fault::BadSetup.at(offset))?;
            self.game_nodes.resize(self.game.moves().len(), Tree::ROOT);
            self.position = self.game.position().clone();
        }
        self.drop_turns_that_differ();
        Ok(())
    }

    fn take_move(&mut self, played: Move, id: NodeId) -> Result<(), FaultAt> {
        let spot = match played.target {
            Target::Spot(spot) => spot,
            Target::OffBoard => return Err(Fault::BadPoint.at(played.offset)),
            Target::Pass => {
                self.hand_turn_to(played.player.opponent());
                self.length += 1;
                return Ok(());
            }
        };
        if let Some((spot, foul)) = self.foul {
            return Err(self
                .illegal(self.length, spot, Refusal::Forbidden(foul))
                .at(self.foul_offset));
        }
        if self.position.to_move().is_some_and(|mover| mover != played.player) {
            if self.rules().is_ultimate() {
                return Err(Fault::OutOfTurn.at(played.offset));
            }
            self.out_of_turn.get_or_insert(played.offset);
            self.hand_turn_to(played.player);
        }
        self.play(spot, id, played.offset)?;
        self.length += 1;
        Ok(())
    }

    fn play(&mut self, spot: Spot, id: NodeId, offset: usize) -> Result<(), FaultAt> {
        if *self.game.position() != self.position {
            self.game = Game::starting_at(self.position.clone());
            self.game_nodes.clear();
        }
        self.drop_turns_that_differ();
        match (self.game.play(spot), &mut self.position) {
            (Ok(()), position) => {
                position.clone_from(self.game.position());
                self.game_nodes.push(id);
                if let Some(game) = &mut self.in_turns {
                    game.play(spot).expect("it has the same position");
                }
            }
            (Err(Refusal::Forbidden(foul)), Position::Grid(grid)) => {
                grid.play_foul(spot);
                self.foul = Some((spot, foul));
                self.foul_offset = offset;
            }
            (Err(refusal), _) => {
                return Err(self.illegal(self.length + 1, spot, refusal).at(offset));
            }
        }
        Ok(())
    }

    fn drop_turns_that_differ(&mut self) {
        if self.in_turns.as_ref().is_some_and(|game| *game.position() != self.position) {
            self.in_turns = None;
        }
    }

    /// This does nothing in Ultimate, which has no pass, or once the game is over.
    fn hand_turn_to(&mut self, mover: Player) {
        if let Position::Grid(grid) = &mut self.position
            && grid.outcome().is_none()
        {
            *grid = Grid::set_up(grid.shape(), grid.marks().to_vec(), mover);
        }
    }

    fn illegal(&self, number: usize, spot: Spot, refusal: Refusal) -> Fault {
        Fault::Move(self.rules(), MoveListError::Illegal(number, spot, refusal))
    }
}

/// The side that has fewer marks, or X if they have as many.
pub fn side_with_fewer_marks(marks: &[Option<Player>]) -> Player {
    let count = |player| marks.iter().filter(|&&mark| mark == Some(player)).count();
    if count(Player::X) > count(Player::O) { Player::O } else { Player::X }
}

/// The game with these stones played in their order, if none is illegal or left over.
fn played_in_turns(mut game: Game, mut stones: ByPlayer<VecDeque<Spot>>) -> Option<Game> {
    while let Some(spot) = stones[game.position().mover()].pop_front() {
        game.play(spot).ok()?;
    }
    if stones.x.is_empty() && stones.o.is_empty() { Some(game) } else { None }
}
