//! The board of a match, and the answer to each command.

use super::command::{self, Command, CommandError, List, Place};
use super::engine::{Engine, Share};
use super::input::{Input, Line};
use super::reply::{Reply, Say};
use crate::boards::grid::{Rule, Shape};
use crate::boards::search::Stones;
use crate::boards::{Player, Spot, Threads};

/// Some lines need no reply.
type Answer = Result<Option<Reply>, CommandError>;

/// The engine's side of a match. A line that is refused changes nothing.
pub struct Handler {
    /// There is no board until `START`. The engine's own stones are X.
    stones: Option<Stones>,
    listing: Option<Listing>,
    engine: Engine,
}

/// A list of stones whose `DONE` has yet to come.
struct Listing {
    purpose: List,
    /// The new position so far, or its first error. The error waits for `DONE`, so that the whole
    /// command gets one answer.
    stones: Result<Stones, CommandError>,
}

impl Handler {
    pub fn new(threads: Threads) -> Self {
        Self { stones: None, listing: None, engine: Engine::new(threads) }
    }

    pub fn handle_line(&mut self, line: Line, input: &Input, say: Say) {
        match self.answer(line, input, say) {
            Ok(Some(reply)) => say(reply),
            Ok(None) => {}
            Err(error) => say(Reply::Error(error)),
        }
    }

    fn answer(&mut self, line: Line, input: &Input, say: Say) -> Answer {
        let Some(Listing { purpose, stones }) = self.listing.take() else {
            let command = line?.parse()?;
            return self.execute(command, input, say);
        };
        if line.as_ref().is_ok_and(|line| line.eq_ignore_ascii_case("done")) {
            return self.finish_list(purpose, stones?, input, say);
        }
        let stones = stones.and_then(|stones| with_listed_stone(stones, purpose, &line?));
        self.listing = Some(Listing { purpose, stones });
        Ok(None)
    }

    fn execute(&mut self, command: Command, input: &Input, say: Say) -> Answer {
        match command {
            Command::Start(shape) => self.start(shape),
            Command::Restart => self.start(self.board()?.shape()),
            Command::Takeback(place) => self.take_back(place),
            Command::Info(info) => {
                self.engine.apply(info);
                Ok(None)
            }
            Command::Begin => {
                let stones = self.board()?;
                if !is_empty(&stones) {
                    return Err(CommandError::Begun);
                }
                self.play(stones, Share::WholeTurn, input, say)
            }
            Command::Turn(place) => {
                let stones = with_stone(self.board()?, place, Player::O)?;
                self.play(stones, Share::WholeTurn, input, say)
            }
            Command::List(purpose) => {
                let stones = self.board().map(|old| Stones::new(old.shape()));
                self.listing = Some(Listing { purpose, stones });
                Ok(None)
            }
            Command::ShowForbidden => {
                let places = forbidden(self.board()?, self.engine.rule_or_default());
                Ok(Some(Reply::Forbidden(places)))
            }
            Command::BestMoves(count) => {
                let stones = self.engine.under_rule(self.board()?)?;
                let place = self
                    .engine
                    .best_of_several(&stones, count, input, say)
                    .ok_or(CommandError::Full)?;
                self.make_move(stones, place)
            }
            Command::ClearTable => {
                self.engine.clear_table();
                Ok(None)
            }
            Command::About => Ok(Some(Reply::About)),
            Command::End | Command::Stop | Command::Ignored => Ok(None),
        }
    }

    fn finish_list(&mut self, purpose: List, stones: Stones, input: &Input, say: Say) -> Answer {
        match purpose {
            List::Board => self.play(stones, Share::WholeTurn, input, say),
            List::Swap2 => self.swap2(stones, input, say),
            List::Setup => {
                self.stones = Some(stones);
                Ok(None)
            }
        }
    }

    /// A copy of the board, for a command to change and to put back only if it succeeds.
    fn board(&self) -> Result<Stones, CommandError> {
        self.stones.clone().ok_or(CommandError::NotStarted)
    }

    fn start(&mut self, shape: Shape) -> Answer {
        self.stones = Some(Stones::new(shape));
        self.engine.start_game();
        Ok(Some(Reply::Ok))
    }

    fn take_back(&mut self, place: Place) -> Answer {
        let mut stones = self.board()?;
        let spot = spot_at(&stones, place)?;
        stones.take(spot).ok_or(CommandError::Empty)?;
        self.stones = Some(stones);
        Ok(Some(Reply::Ok))
    }

    /// Makes a move in `stones`, which then become the board.
    fn play(&mut self, stones: Stones, share: Share, input: &Input, say: Say) -> Answer {
        let stones = self.engine.under_rule(stones)?;
        let place = self.engine.best_move(&stones, share, input, say).ok_or(CommandError::Full)?;
        self.make_move(stones, place)
    }

    fn make_move(&mut self, stones: Stones, place: Place) -> Answer {
        self.stones = Some(with_stone(stones, place, Player::X)?);
        Ok(Some(Reply::Stones(vec![place])))
    }

    /// Offers an opening, or chooses a colour after one. In `stones` White is X.
    fn swap2(&mut self, stones: Stones, input: &Input, say: Say) -> Answer {
        let stones = self.engine.under_rule(stones)?;
        match stones.placed().count() {
            0 => self.offer_opening(stones, input),
            3 | 5 => self.choose_colour(stones, input, say),
            _ => Err(CommandError::Swap2),
        }
    }

    fn offer_opening(&mut self, mut stones: Stones, input: &Input) -> Answer {
        let places = self.engine.offer_opening(stones.shape(), input);
        for (ply, &place) in places.iter().enumerate() {
            stones = with_stone(stones, place, Player::at_ply(ply))?;
        }
        self.stones = Some(stones);
        Ok(Some(Reply::Stones(places)))
    }

    /// The engine takes White by making a move, and Black by saying `SWAP`.
    fn choose_colour(&mut self, stones: Stones, input: &Input, say: Say) -> Answer {
        if self.engine.prefers_white(&stones, input) {
            return self.play(stones, Share::HalfTurn, input, say);
        }
        let mut swapped = Stones::new(stones.shape());
        for (spot, side) in stones.placed() {
            swapped.put(spot, side.opponent()).map_err(|_| CommandError::Taken)?;
        }
        self.stones = Some(swapped);
        Ok(Some(Reply::Swap))
    }
}

fn with_listed_stone(
    mut stones: Stones,
    purpose: List,
    line: &str,
) -> Result<Stones, CommandError> {
    let (place, player) = match purpose {
        List::Board | List::Setup => command::stone(line)?,
        List::Swap2 => {
            // The engine, which is X, is taken to be White until it has chosen.
            let player = Player::at_ply(stones.placed().count()).opponent();
            (command::place(line)?, player)
        }
    };
    // A board that is only set up has no side to move, but is listed in the order of play.
    if is_empty(&stones) {
        stones.is_black = player == Player::X;
    }
    with_stone(stones, place, player)
}

/// Black's forbidden points, unless it is White's move.
fn forbidden(stones: Stones, rule: Rule) -> Vec<Place> {
    let shape = stones.shape();
    let stones = stones.with_shape(shape.under(rule).unwrap_or(shape));
    let black = stones.colour(Player::X);
    let is_whites_move = stones.count(black) == stones.count(black.opponent()) + 1;
    if is_whites_move {
        return Vec::new();
    }
    let spots = stones.free().filter(|&spot| stones.is_forbidden(black, spot));
    spots.map(|spot| shape.place(spot)).collect()
}

fn is_empty(stones: &Stones) -> bool {
    stones.placed().next().is_none()
}

fn spot_at(stones: &Stones, (column, row): Place) -> Result<Spot, CommandError> {
    stones.shape().spot(column, row).ok_or(CommandError::OffBoard)
}

fn with_stone(mut stones: Stones, place: Place, player: Player) -> Result<Stones, CommandError> {
    let spot = spot_at(&stones, place)?;
    stones.put(spot, player).map_err(|_| CommandError::Taken)?;
    Ok(stones)
}
