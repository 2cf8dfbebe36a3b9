//! A position to be solved, with its answers.

use crate::boards::advisor::{Analysis, Effort, Maxim};
use crate::boards::grid::Rule;
use crate::boards::{Game, Player, Position, Rules, Spot, Value, Worth, advisor};

/// A defence that is not proved to hold is set only as one of so few, and with such a chance.
const MOST_DEFENCES: usize = 8;
const LEAST_CHANCE_OF_A_DEFENCE: f32 = 0.1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The moves that led to it. The solver has the next one.
    pub game: Game,
    pub aim: Aim,
    /// The moves that keep the aim within reach, in the order of the cells.
    pub solutions: Vec<Spot>,
    /// The moves that are proved neither to win nor to fail. Only playing on shows which they do.
    pub undecided: Vec<Spot>,
    pub theme: Maxim,
    pub difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Aim {
    /// Play on until the game is won.
    Win,
    /// Find one move that does not lose.
    Hold,
    /// Play a whole game against master without losing.
    HoldMaster,
    /// Make one move that does what a lesson's task says. It need not decide the game.
    Find,
}

/// How many of one's own moves lie between the problem and the end of the game: of the quickest
/// win, or of the slowest of the losses to be avoided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty(u8);

impl Difficulty {
    pub const MOST: u8 = 5;

    /// Anything deeper than the hardest counts as the hardest.
    pub fn new(moves: usize) -> Self {
        Self(moves.clamp(1, Self::MOST.into()) as u8)
    }

    pub fn get(self) -> u8 {
        self.0
    }

    pub(super) fn distance(self, other: Self) -> u8 {
        self.0.abs_diff(other.0)
    }
}

impl Problem {
    /// The problem in a game's last position, if every move there can be proved with this effort,
    /// some move avoids a loss, and some other move is worse.
    pub fn prove(game: Game, effort: Effort) -> Option<Self> {
        let analysis = advisor::analyze(game.position(), effort, &|| false)?;
        if !moves_worth(None, &analysis).is_empty() {
            return None;
        }
        Self::of_analysis(game, &analysis)
    }

    /// As [`Self::prove`], but beside a proved win the other moves need no proof. Nor do the few
    /// defences, where all other moves are proved to lose.
    pub fn with_proved_answer(game: Game, effort: Effort) -> Option<Self> {
        let analysis = advisor::analyze(game.position(), effort, &|| false)?;
        if analysis.tip.worth.proved().is_none() {
            return Self::of_defences(game, &analysis);
        }
        let problem = Self::of_analysis(game, &analysis)?;
        (problem.aim == Aim::Win || problem.undecided.is_empty()).then_some(problem)
    }

    fn of_defences(game: Game, analysis: &Analysis) -> Option<Self> {
        let solutions = moves_worth(None, analysis);
        let losing = moves_worth(Some(Value::Loss), analysis).len();
        let is_clear = solutions.len() <= MOST_DEFENCES.min(losing)
            && solutions.len() + losing == analysis.moves.len()
            && analysis.tip.worth.chance() >= LEAST_CHANCE_OF_A_DEFENCE;
        if !is_clear {
            return None;
        }
        let theme = Maxim::of(game.position(), analysis.tip.spot);
        // It takes one look ahead to see the threat, and one to see how it is met.
        let difficulty = Difficulty::new(2);
        Some(Self { game, aim: Aim::Hold, solutions, undecided: Vec::new(), theme, difficulty })
    }

    fn of_analysis(game: Game, analysis: &Analysis) -> Option<Self> {
        let position = game.position();
        let best = analysis.tip.worth.proved()?;
        let aim = match best {
            Value::Win => Aim::Win,
            Value::Draw => Aim::Hold,
            Value::Loss => return None,
        };
        let solutions = moves_worth(Some(best), analysis);
        if solutions.len() == analysis.moves.len() {
            return None;
        }
        let plies = if aim == Aim::Win {
            plies_to_win(position, analysis.tip.worth)?
        } else {
            slowest_loss(&analysis.moves)?
        };
        let theme = match Maxim::of(position, analysis.tip.spot) {
            // A winning move may defend as well, but that is not why it wins.
            Maxim::StopFork | Maxim::StopOpenThree if aim == Aim::Win => Maxim::ForcingMoves,
            maxim => maxim,
        };
        let difficulty = Difficulty::new(plies.div_ceil(2));
        let undecided = moves_worth(None, analysis);
        Some(Self { game, aim, solutions, undecided, theme, difficulty })
    }

    /// Whether a first move is known to miss the aim.
    pub fn refuses(&self, spot: Spot) -> bool {
        !self.solutions.contains(&spot) && !self.undecided.contains(&spot)
    }

    pub fn rules(&self) -> Rules {
        self.game.rules()
    }

    /// The side that has to solve it.
    pub fn player(&self) -> Player {
        Player::at_ply(self.game.moves().len())
    }

    /// The same problem, turned or mirrored. Any number picks one of the board's symmetries.
    pub fn turned(&self, number: u64) -> Self {
        let rules = self.rules();
        let symmetry = (number % rules.symmetries() as u64) as usize;
        let turn = |&spot: &Spot| rules.turned(spot, symmetry);
        let mut game = Game::new(rules);
        for spot in self.game.moves().iter().map(turn) {
            game.play(spot).expect("a symmetry keeps a game legal");
        }
        let mut solutions: Vec<Spot> = self.solutions.iter().map(turn).collect();
        solutions.sort();
        let undecided = self.undecided.iter().map(turn).collect();
        Self { game, solutions, undecided, ..*self }
    }

    /// What this position has in common with all its turned and mirrored forms, and no other.
    pub fn key(&self) -> String {
        let symmetries = 0..self.rules().symmetries() as u64;
        let forms = symmetries.map(|symmetry| position_text(self.turned(symmetry).game.position()));
        let first_form = forms.min().unwrap_or_default();
        // The keys in stored journals do not name the rule.
        format!("{}:{first_form}", board_name(self.rules().freestyle()))
    }
}

/// The moves that are proved to have this value, or with `None` those that are not proved.
fn moves_worth(value: Option<Value>, analysis: &Analysis) -> Vec<Spot> {
    let with_value = analysis.moves.iter().filter(|(_, worth)| worth.proved() == value);
    with_value.map(|&(spot, _)| spot).collect()
}

/// How many plies the win takes, given the worth of the best move.
fn plies_to_win(position: &Position, best: Worth) -> Option<usize> {
    if let Worth::Proved { plies: Some(plies), .. } = best {
        return Some(plies);
    }
    // Gomoku's proofs come without a distance.
    if position.rules().has_stones() {
        return Some(advisor::winning_line(position, &|| false).len());
    }
    None
}

/// How many plies the longest game takes after a move that does not hold the draw, or `None` if
/// the length of any such game is not known.
fn slowest_loss(moves: &[(Spot, Worth)]) -> Option<usize> {
    let mut slowest = None;
    for &(_, worth) in moves {
        if let Worth::Proved { value, plies } = worth
            && value != Value::Draw
        {
            slowest = slowest.max(Some(plies?));
        }
    }
    slowest
}

/// A position's marks and the small boards that are open, as one word. It goes into the journal.
fn position_text(position: &Position) -> String {
    let text = format!("{position}{:?}", position.open_boards());
    text.replace(['[', ']', ',', ' '], "")
}

/// A board's name in keys and tables, such as `5x5/4`, `3x3/3/misere`, `15x15/5/renju` or `ultimate`.
pub fn board_name(rules: Rules) -> String {
    match rules.shape() {
        Some(shape) if shape.is_misere() => format!("{rules}/{}/misere", shape.line()),
        Some(shape) if shape.rule() == Rule::Renju => format!("{rules}/{}/renju", shape.line()),
        Some(shape) => format!("{rules}/{}", shape.line()),
        None => rules.to_string(),
    }
}
