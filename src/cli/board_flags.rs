//! The flags that the commands of the board games share.
//!
//! A flag may come before a command's name or after it. Each `or` method fills in the later flags
//! from the earlier ones.

use std::time::Duration;

use clap::value_parser;

use super::flags::{choice, milliseconds};
use super::output::usage_error;
use super::request::{NewGame, OpeningRule};
use crate::boards::advisor::Effort;
use crate::boards::grid::Rule;
use crate::boards::{Ladder, Rules, Skill, Threads};
use crate::interchange::Assumed;
use crate::record::TimeControl;
use crate::settings::{KeyLayout, LevelChoice, Marks};

/// The longest time to think, which is a year.
pub const LONGEST_TIME_MS: u64 = 365 * 24 * 60 * 60 * 1000;

/// The flags of tic-tac-toe.
#[derive(Debug, clap::Args)]
pub struct BoardArgs {
    /// naive, easy, medium (default), hard, master, auto, 1-15
    #[arg(long)]
    pub level: Option<LevelChoice>,

    /// Two people at one keyboard, X first
    #[arg(long)]
    pub two_player: bool,

    #[command(flatten)]
    pub marks: MarkArgs,

    /// Be warned of threats; the game counts as helped
    #[arg(long)]
    pub warn: bool,
}

#[derive(Debug, clap::Args)]
pub struct ClockAndOpeningArgs {
    /// Minutes each and seconds added a move, as in 5+3
    #[arg(long, value_name = "M+S")]
    clock: Option<TimeControl>,

    /// For five in a row: free (the default) or swap2
    #[arg(long, value_name = "NAME", ignore_case = true, hide_possible_values = true)]
    pub opening: Option<OpeningRule>,
}

/// How marks and cells are called.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct MarkArgs {
    /// Marks against the machine: um (U and M) or xo
    #[arg(long, value_parser = choice::<Marks>(), ignore_case = true, hide_possible_values = true)]
    pub marks: Option<Marks>,

    /// Cell keys: index (0-8), phone (1-9) or numpad
    #[arg(long, value_parser = choice::<KeyLayout>(), ignore_case = true, hide_possible_values = true)]
    pub keys: Option<KeyLayout>,
}

/// The flags that choose the board.
#[derive(Debug, Default, clap::Args)]
pub struct ShapeArgs {
    /// WxH with sides from 3 to 20, gomoku or ultimate
    #[arg(long)]
    board: Option<Rules>,

    /// How many in a line win (default: shorter side, up to 5)
    #[arg(long, value_name = "K")]
    line: Option<usize>,

    /// Completing a line loses
    #[arg(long, alias = "misère")]
    misere: bool,

    /// For five in a row: freestyle, standard or renju
    #[arg(long, value_parser = choice::<Rule>(), ignore_case = true, hide_possible_values = true)]
    pub rule: Option<Rule>,
}

/// The flags that choose the board, and how long to think about it.
#[derive(Debug, clap::Args)]
pub struct RulesArgs {
    #[command(flatten)]
    pub shape: ShapeArgs,

    /// Think by the clock on larger boards
    #[arg(long, value_name = "MS", value_parser = milliseconds(LONGEST_TIME_MS))]
    pub time: Option<Duration>,

    #[command(flatten)]
    pub threads: ThreadArgs,
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct ThreadArgs {
    /// How many threads to think on
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=Threads::MOST as i64))]
    threads: Option<u16>,
}

impl ThreadArgs {
    pub fn given(self) -> Option<Threads> {
        self.threads.map(|count| Threads::new(count.into()))
    }

    pub fn or(self, earlier: Self) -> Self {
        Self { threads: self.threads.or(earlier.threads) }
    }
}

impl ShapeArgs {
    /// Naming a rule of five in a row is enough to mean gomoku.
    pub fn rules(&self) -> Rules {
        let usual = if self.rule.is_some() { Rules::GOMOKU } else { Rules::CLASSIC };
        self.rules_or(usual)
    }

    /// What the flags say about a record that does not state its own rules.
    pub fn assumed(&self) -> Assumed {
        Assumed {
            board: self.board,
            line: self.line,
            misere: self.misere,
            rule: self.rule,
            encoding: None,
        }
    }

    /// The rules that the flags describe, with `usual` as the board unless they name one.
    pub fn rules_or(&self, usual: Rules) -> Rules {
        let varied = self.board.unwrap_or(usual).varied(self.line, self.misere);
        let ruled = varied.and_then(|rules| rules.under(self.rule.unwrap_or_default()));
        ruled.unwrap_or_else(|error| usage_error(&error.to_string()))
    }
}

impl RulesArgs {
    pub fn rules(&self) -> Rules {
        self.shape.rules()
    }

    pub fn effort(&self) -> Effort {
        self.time.map(Effort::time).unwrap_or_default()
    }
}

#[derive(Debug, clap::Args)]
pub struct PositionArgs {
    /// The cells row by row as x, o and a dot; - reads one position a line from stdin
    #[arg(allow_hyphen_values = true)]
    pub position: Option<String>,

    /// Moves to play from the position first, such as "4 0 8"
    #[arg(long)]
    pub moves: Option<String>,

    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

impl PositionArgs {
    /// Whether the positions are a stream, each of which must be answered on one line.
    pub fn reads_stdin(&self) -> bool {
        self.position.as_deref() == Some("-")
    }
}

impl BoardArgs {
    /// Ends the program if the level is a number that the board does not have.
    pub fn check_level(&self, rules: Rules) {
        let Some(LevelChoice::Fixed(Skill::Rung(rung))) = self.level else { return };
        match Ladder::of(rules).map(Ladder::height) {
            Some(height) if rung.number() <= height => {}
            Some(height) => usage_error(&format!("this game's levels go from 1 to {height}")),
            None => usage_error(
                "numbered levels are for ultimate, and for gomoku on 15x15 or more; \
                 this board has naive, easy, medium, hard, master and auto",
            ),
        }
    }

    pub fn or(&self, earlier: &Self) -> Self {
        Self {
            level: self.level.or(earlier.level),
            two_player: self.two_player || earlier.two_player,
            marks: self.marks.or(&earlier.marks),
            warn: self.warn || earlier.warn,
        }
    }
}

impl ClockAndOpeningArgs {
    /// The game that these flags and those of the board describe. Swap2 alone means gomoku.
    pub fn game(&self, earlier: &Self, shape: &ShapeArgs) -> NewGame {
        let has_swap2 = self.opening.or(earlier.opening) == Some(OpeningRule::Swap2);
        let rules = if has_swap2 { shape.rules_or(Rules::GOMOKU) } else { shape.rules() };
        if has_swap2 && !rules.is_five_in_a_row() {
            usage_error("swap2 is an opening for five in a row, without misere");
        }
        NewGame { rules, clock: self.clock.or(earlier.clock), has_swap2, ..NewGame::default() }
    }
}

impl MarkArgs {
    pub fn or(&self, earlier: &Self) -> Self {
        Self { marks: self.marks.or(earlier.marks), keys: self.keys.or(earlier.keys) }
    }
}

impl ShapeArgs {
    pub fn or(&self, earlier: &Self) -> Self {
        Self {
            board: self.board.or(earlier.board),
            line: self.line.or(earlier.line),
            misere: self.misere || earlier.misere,
            rule: self.rule.or(earlier.rule),
        }
    }
}

impl RulesArgs {
    pub fn or(&self, earlier: &Self) -> Self {
        Self {
            shape: self.shape.or(&earlier.shape),
            time: self.time.or(earlier.time),
            threads: self.threads.or(earlier.threads),
        }
    }
}
