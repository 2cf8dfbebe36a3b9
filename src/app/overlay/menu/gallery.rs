//! The menu's first page: the games, and the options of the one under the cursor.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

use super::market::MarketPicker;
use crate::app::command::Command;
use crate::app::effect::StoreRequest;
use crate::app::key::{Direction, Key};
use crate::app::keymap::{
    BACK, Binding, CONFIRM, HELP, Keymap, NEXT_PAGE, PREVIOUS_PAGE, QUIT, bind,
};
use crate::app::launch::GameToStart;
use crate::app::query::{Reply, Ticket};
use crate::app::screen::{Screen, Transition};
use crate::app::scroller::Extent;
use crate::app::session::{Matchup, Session};
use crate::boards::grid::Shape;
use crate::boards::rules::Labels;
use crate::boards::{Level, Rules};
use crate::crown::{Seat, Set, Setup};
use crate::learn::Medal;
use crate::record::TimeControl;
use crate::settings::{
    Choice, CrownLevel, CrownStyle, GameKind, Opponent, Setting, featured_boards, stepped,
};

const KEYS: &[Binding] =
    &[bind(CONFIRM.keys, Command::Start), NEXT_PAGE, PREVIOUS_PAGE, BACK, HELP, QUIT];
const PICKING: &[Binding] = &[CONFIRM, bind(&[Key::Char('x')], Command::Clear), BACK, HELP, QUIT];

const CLOCKS: [TimeControl; 5] = [
    TimeControl::new(1, 0),
    TimeControl::new(3, 2),
    TimeControl::new(5, 3),
    TimeControl::new(10, 5),
    TimeControl::new(30, 30),
];

/// An entry of the gallery: one game, in one size or several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Family {
    Classic,
    Misere,
    Four,
    Ultimate,
    Gomoku,
    AnySize,
    Crown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum GameOption {
    Size,
    Rule,
    Swap2,
    Clock,
    Width,
    Height,
    Line,
    Misere,
    Opponent,
    Level,
    Opener,
    Guided,
    CrownLevel,
    Style,
    Players,
    People,
    Seat,
    Set,
    OwnCards,
    Rares,
    ChosenHands,
}

/// Its choices take effect when a game is started from it.
#[derive(Clone, Debug)]
pub struct Gallery {
    pub family: Family,
    /// The row of the option under the cursor, unless that is in the list of games.
    pub option: Option<usize>,
    pub matchup: Matchup,
    pub is_guided: bool,
    pub picker: Option<MarketPicker>,
    level: Level,
    /// The board chosen in each family.
    boards: Vec<Rules>,
    ticket: Option<Ticket>,
}

impl Family {
    /// The sizes that it comes in, the usual one first.
    fn boards(self) -> Vec<Rules> {
        let names: &[&str] = match self {
            Self::Four => &["grid-5x5", "grid-6x5", "grid-4x4"],
            Self::Gomoku => &["gomoku", "grid-9x9"],
            _ => &[self.name()],
        };
        let featured = featured_boards();
        let board = |name: &&str| featured.iter().find(|board| board.0 == *name);
        names.iter().filter_map(board).map(|board| board.1).collect()
    }

    fn of(rules: Rules) -> Self {
        let (mut families, rules) = (Self::ALL.iter().copied(), rules.freestyle());
        families.find(|family| family.boards().contains(&rules)).unwrap_or(Self::AnySize)
    }
}

impl Gallery {
    pub(super) fn new(session: &Session) -> Self {
        let roomy = Shape::new(7, 6, Some(4), false).map(Rules::Grid).unwrap_or_default();
        let usual = |family: &Family| family.boards().first().copied().unwrap_or(roomy);
        let mut boards: Vec<Rules> = Family::ALL.iter().map(usual).collect();
        let family = match session.last_chosen {
            GameKind::Crown => Family::Crown,
            GameKind::Board(rules) => {
                boards[Family::of(rules) as usize] = rules;
                Family::of(rules)
            }
        };
        let (matchup, level) = (session.next, session.settings.level);
        Self {
            family,
            option: None,
            matchup,
            is_guided: false,
            picker: None,
            level,
            boards,
            ticket: None,
        }
    }

    pub(super) fn load(&mut self, session: &mut Session) {
        if !session.knows_medals {
            self.ticket.get_or_insert_with(|| session.load(StoreRequest::Medals));
        }
    }

    /// The names of a game's levels, from the weakest, and what has been won at each.
    pub fn medals(&self, family: Family, session: &Session) -> Vec<(&'static str, Option<Medal>)> {
        let rules = self.boards[family as usize];
        let (game, levels): (_, Vec<_>) = match family {
            Family::Crown => {
                (GameKind::Crown, CrownLevel::ALL.iter().map(|level| level.name()).collect())
            }
            _ => (GameKind::Board(rules), levels(rules).iter().map(|level| level.name()).collect()),
        };
        levels.into_iter().map(|level| (level, session.medals.get(game, level))).collect()
    }

    pub fn game(&self) -> GameKind {
        if self.family == Family::Crown { GameKind::Crown } else { GameKind::Board(self.rules()) }
    }

    pub fn rules(&self) -> Rules {
        self.boards[self.family as usize]
    }

    pub fn level(&self) -> Level {
        self.level.max(levels(self.rules())[0])
    }

    /// The options that mean something with the choices made so far.
    pub fn options(&self) -> Vec<GameOption> {
        use GameOption::{Guided, Height, Level, Line, Misere, Opener, Size, Width};
        let is_against_machine = self.matchup.opponent == Opponent::Machine;
        let of_game: &[GameOption] = match self.family {
            Family::Crown if self.is_guided => return vec![Guided],
            Family::Crown => return self.crown_options(),
            Family::AnySize => &[Width, Height, Line, Misere],
            Family::Four => &[Size],
            Family::Gomoku => &[Size, GameOption::Rule, GameOption::Swap2],
            Family::Classic | Family::Misere | Family::Ultimate => &[],
        };
        let of_sides: &[GameOption] = if is_against_machine {
            &[GameOption::Opponent, Level, Opener]
        } else {
            &[GameOption::Opponent]
        };
        let clock: &[GameOption] =
            if self.matchup.opponent == Opponent::Message { &[] } else { &[GameOption::Clock] };
        [of_game, of_sides, clock].concat()
    }

    fn crown_options(&self) -> Vec<GameOption> {
        use GameOption::*;
        let Matchup { crown_setup: setup, crown_company: company, .. } = self.matchup;
        let has_bots = company.people < setup.players;
        let mut options = vec![
            Guided,
            CrownLevel,
            Style,
            Players,
            People,
            Seat,
            Set,
            OwnCards,
            Rares,
            ChosenHands,
        ];
        options.retain(|option| match option {
            CrownLevel | Style => has_bots,
            Seat => !setup.chosen_hands,
            _ => true,
        });
        options
    }

    fn adjust(&mut self, row: usize, step: isize) {
        let Some(&option) = self.options().get(row) else { return };
        self.option = Some(row);
        let (rules, level, next) = (self.rules(), self.level(), &mut self.matchup);
        let (board, setup) = (&mut self.boards[self.family as usize], &mut next.crown_setup);
        let company = &mut next.crown_company;
        match option {
            GameOption::Size => {
                let size = stepped(&self.family.boards(), &rules.freestyle(), step);
                *board = size.under(rules.rule()).unwrap_or(size);
            }
            GameOption::Rule => *board = rules.under(rules.rule().stepped(step)).unwrap_or(rules),
            GameOption::Swap2 => next.has_swap2 = !next.has_swap2,
            GameOption::Clock => {
                // One from a flag may lie between those on offer.
                let clocks: BTreeSet<_> =
                    CLOCKS.map(Some).into_iter().chain([None, next.clock]).collect();
                next.clock = stepped(&Vec::from_iter(clocks), &next.clock, step);
            }
            GameOption::Width | GameOption::Height | GameOption::Line | GameOption::Misere => {
                *board = reshaped(rules, option, step).unwrap_or(rules);
            }
            GameOption::Opponent => next.opponent = next.opponent.stepped(step),
            GameOption::Level => self.level = stepped(levels(rules), &level, step),
            GameOption::Opener => next.opener = next.opener.stepped(step),
            GameOption::Guided => self.is_guided = !self.is_guided,
            GameOption::CrownLevel => {
                (next.crown_level, company.style) = (next.crown_level.stepped(step), None)
            }
            GameOption::Style => {
                company.style =
                    stepped(&or_none(CrownStyle::ALL.iter().copied()), &company.style, step);
                next.crown_level = CrownLevel::Medium;
            }
            GameOption::Players => {
                setup.players = counted(Setup::PLAYERS, setup.players, step);
                company.people = company.people.min(setup.players);
                company.seat.take_if(|seat| seat.index() >= setup.players);
            }
            GameOption::People => company.people = counted(1..=setup.players, company.people, step),
            GameOption::Seat => {
                company.seat =
                    stepped(&or_none((0..setup.players as u8).map(Seat)), &company.seat, step)
            }
            GameOption::Set => setup.set = stepped(&Set::all(), &setup.set, step),
            GameOption::OwnCards => self.picker = Some(MarketPicker::default()),
            GameOption::Rares => setup.no_rares = !setup.no_rares,
            GameOption::ChosenHands => {
                (setup.chosen_hands, company.seat) = (!setup.chosen_hands, None)
            }
        }
        // A choice may have added rows above this one, or taken some away.
        self.option = self.options().iter().position(|&listed| listed == option);
    }

    fn move_cursor(&mut self, direction: Direction) {
        match (self.option, direction) {
            (None, Direction::Left) => {}
            (None, Direction::Right) => self.option = Some(0),
            (None, _) => self.family = self.family.stepped(direction.rows()),
            (Some(row), Direction::Left | Direction::Right) => {
                self.adjust(row, direction.columns())
            }
            // Above the first option, the cursor goes back to the list.
            (Some(row), _) => {
                let last = self.options().len() - 1;
                self.option = row.checked_add_signed(direction.rows()).map(|row| row.min(last));
            }
        }
    }

    fn handle_in_list(&mut self, command: Command, session: &mut Session) -> Transition {
        match command {
            Command::Move(direction) => self.move_cursor(direction),
            Command::Scroll(scroll) => match self.option {
                Some(row) => self.option = Some(scroll.of_cursor(row, self.options().len() - 1)),
                None => {
                    self.family =
                        Family::ALL[scroll.of_cursor(self.family as usize, Family::ALL.len() - 1)]
                }
            },
            Command::Adjust(row, step) => self.adjust(row, step),
            // The first click shows a game, and the second starts it.
            Command::Pick(row) if row != self.family as usize || self.option.is_some() => {
                self.family = Family::ALL.get(row).copied().unwrap_or(self.family);
                self.option = None;
            }
            Command::Start
                if self.option.is_some_and(|row| self.options()[row] == GameOption::OwnCards) =>
            {
                self.picker = Some(MarketPicker::default())
            }
            Command::Start | Command::Pick(_) => return self.start(session),
            Command::Back if self.option.is_some() => self.option = None,
            Command::Back => return Transition::Close,
            _ => {}
        }
        Transition::Stay
    }

    fn start(&self, session: &mut Session) -> Transition {
        session.last_chosen = self.game();
        session.store(StoreRequest::RememberGame(self.game()));
        session.next = self.matchup;
        let GameKind::Board(rules) = self.game() else {
            return Transition::Play(if self.is_guided {
                GameToStart::Guided
            } else {
                GameToStart::Crown
            });
        };
        session.next.rules = rules;
        session.next.has_swap2 &= self.family == Family::Gomoku;
        // Only a level that the user picked is remembered, not one that the board forced.
        let is_picked = session.settings.level != self.level;
        session.settings.level = self.level();
        if is_picked {
            session.remember(Setting::Level);
        }
        Transition::Play(GameToStart::Board)
    }
}

impl Screen for Gallery {
    fn keymap(&self, _: &Session) -> Keymap {
        Keymap::with_arrows(if self.picker.is_some() { PICKING } else { KEYS })
    }

    fn handle(&mut self, command: Command, session: &mut Session) -> Transition {
        match (&mut self.picker, command) {
            (Some(_), Command::Back) => self.picker = None,
            (Some(picker), _) => return picker.handle(command, &mut self.matchup.crown_setup.set),
            (None, _) => return self.handle_in_list(command, session),
        }
        Transition::Stay
    }

    fn fit_scroll(&mut self, extent: Extent) {
        if let Some(picker) = &mut self.picker {
            picker.column_length = extent.shown;
        }
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        self.ticket == Some(ticket)
    }

    fn receive(&mut self, reply: Reply, session: &mut Session) -> Transition {
        if let Reply::Medals(medals) = reply {
            session.medals.merge(medals);
            session.knows_medals = true;
        }
        Transition::Stay
    }
}

/// On a larger board, taking the first free cell is no game at all.
fn levels(rules: Rules) -> &'static [Level] {
    &Level::ALL[usize::from(rules.labels() != Labels::Digit)..]
}

/// A grid with one of its measures changed. The line shrinks with the board.
fn reshaped(rules: Rules, option: GameOption, step: isize) -> Option<Rules> {
    let shape = rules.shape()?;
    let (mut width, mut height, mut line) = (shape.width(), shape.height(), shape.line());
    match option {
        GameOption::Width => width = counted(Shape::SIDES, width, step),
        GameOption::Height => height = counted(Shape::SIDES, height, step),
        GameOption::Line => line = counted(3..=width.max(height), line, step),
        _ => {}
    }
    let misere = shape.is_misere() != (option == GameOption::Misere);
    Shape::new(width, height, Some(line.min(width.max(height))), misere).ok().map(Rules::Grid)
}

fn counted(range: RangeInclusive<usize>, current: usize, step: isize) -> usize {
    stepped(&Vec::from_iter(range), &current, step)
}

fn or_none<T>(values: impl Iterator<Item = T>) -> Vec<Option<T>> {
    [None].into_iter().chain(values.map(Some)).collect()
}
