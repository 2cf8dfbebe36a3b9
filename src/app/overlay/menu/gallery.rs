//! The menu's first page: the games, and the options of the one under the cursor.

use super::family::{Family, level_choices, named_levels};
use super::market::{MarketCommand, MarketPicker};
use super::options::{self, GameOption};
use crate::app::effect::StoreRequest;
use crate::app::keys::shortcut::START;
use crate::app::keys::{Direction, Keymap, Navigation, Scroll};
use crate::app::launch::GameToStart;
use crate::app::screen::{Screen, Transition};
use crate::app::scroller::Extent;
use crate::app::session::{Matchup, Session};
use crate::boards::{Level, Rules, Skill};
use crate::crown::Set;
use crate::learn::Medal;
use crate::settings::{
    ByLargeBoard, Choice, CrownLevel, GameKind, LargeBoard, LevelChoice, stepped,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GalleryCommand {
    Navigate(Navigation),
    /// A click on a game. The first shows it, and the second starts it.
    Click(Family),
    /// Puts the cursor on a row of the options, and steps its value forward or back.
    Adjust {
        row: usize,
        step: isize,
    },
    Start,
    Market(MarketCommand),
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
    /// The level on 3×3. That on the larger boards is in the matchup.
    small_level: LevelChoice,
    /// The board chosen in each family.
    boards: Vec<Rules>,
}

impl Gallery {
    pub(super) fn new(session: &Session) -> Self {
        let mut boards: Vec<Rules> = Family::ALL.iter().copied().map(Family::usual_board).collect();
        let mut family = Family::Crown;
        if let GameKind::Board(rules) = session.last_chosen {
            family = Family::of(rules);
            boards[family as usize] = rules;
        }
        Self {
            family,
            option: None,
            matchup: Matchup { large_levels: first_large_levels(session), ..session.next },
            is_guided: false,
            picker: None,
            small_level: session.settings.level,
            boards,
        }
    }

    /// The names of a game's levels, from the weakest, and what has been won at each.
    pub fn medals(&self, family: Family, session: &Session) -> Vec<(&'static str, Option<Medal>)> {
        let game = self.game_of(family);
        let names: Vec<&str> = match game {
            GameKind::Crown => CrownLevel::ALL.iter().map(|level| level.name()).collect(),
            GameKind::Board(rules) => named_levels(rules).into_iter().map(Level::name).collect(),
        };
        let medals = &session.standing.so_far().medals;
        names.into_iter().map(|level| (level, medals.get(game, level))).collect()
    }

    pub fn game(&self) -> GameKind {
        self.game_of(self.family)
    }

    pub fn game_of(&self, family: Family) -> GameKind {
        if family == Family::Crown {
            return GameKind::Crown;
        }
        GameKind::Board(self.boards[family as usize])
    }

    pub fn rules(&self) -> Rules {
        self.boards[self.family as usize]
    }

    fn set_rules(&mut self, rules: Rules) {
        self.boards[self.family as usize] = rules;
    }

    /// The level that was chosen, or the nearest that the board offers.
    pub fn level(&self) -> LevelChoice {
        let rules = self.rules();
        let Some(board) = LargeBoard::of(rules) else { return self.small_level.on(rules) };
        match self.matchup.large_levels[board as usize].on(rules) {
            LevelChoice::Fixed(Skill::Named(Level::Naive)) => Level::Easy.into(),
            choice => choice,
        }
    }

    fn step_level(&mut self, step: isize) {
        let level = stepped(&level_choices(self.rules(), self.level()), &self.level(), step);
        match LargeBoard::of(self.rules()) {
            Some(board) => self.matchup.large_levels[board as usize] = level,
            None => self.small_level = level,
        }
    }

    /// The options that mean something with the choices made so far.
    pub fn options(&self) -> Vec<GameOption> {
        match self.family {
            Family::Crown if self.is_guided => vec![GameOption::Guided],
            Family::Crown => options::of_crown(&self.matchup),
            family => options::of_board(family, &self.matchup),
        }
    }

    /// Leaves the choice of cards or the options, and says whether the cursor was in either.
    pub(super) fn back_out(&mut self) -> bool {
        self.picker.take().is_some() || self.option.take().is_some()
    }

    fn adjust(&mut self, row: usize, step: isize) {
        let Some(&option) = self.options().get(row) else { return };
        self.step_option(option, step);
        // A choice may have added rows above this one, or taken some away.
        self.option = self.options().iter().position(|&listed| listed == option);
    }

    fn step_option(&mut self, option: GameOption, step: isize) {
        let rules = self.rules();
        let next = &mut self.matchup;
        match option {
            GameOption::Size => self.set_rules(options::resized(self.family, rules, step)),
            GameOption::Rule => {
                self.set_rules(rules.under(rules.rule().stepped(step)).unwrap_or(rules));
            }
            GameOption::Width | GameOption::Height | GameOption::Line | GameOption::Misere => {
                self.set_rules(options::reshaped(rules, option, step).unwrap_or(rules));
            }
            GameOption::Swap2 => next.has_swap2 = !next.has_swap2,
            GameOption::Clock => next.step_clock(step),
            GameOption::Opponent => next.opponent = next.opponent.stepped(step),
            GameOption::Level => self.step_level(step),
            GameOption::Opener => next.opener = next.opener.stepped(step),
            GameOption::Guided => self.is_guided = !self.is_guided,
            GameOption::CrownLevel => next.step_crown_level(step),
            GameOption::Style => next.step_style(step),
            GameOption::Players => next.step_players(step),
            GameOption::People => next.step_people(step),
            GameOption::Seat => next.step_seat(step),
            GameOption::Set => {
                next.crown_setup.set = stepped(&Set::all(), &next.crown_setup.set, step);
            }
            GameOption::OwnCards => self.picker = Some(MarketPicker::default()),
            GameOption::Rares => next.crown_setup.no_rares = !next.crown_setup.no_rares,
            GameOption::ChosenHands => next.toggle_chosen_hands(),
        }
    }

    fn step(&mut self, direction: Direction) {
        match (self.option, direction) {
            (None, Direction::Left) => {}
            (None, Direction::Right) => self.option = Some(0),
            (None, Direction::Up | Direction::Down) => {
                self.family = self.family.stepped(direction.rows());
            }
            (Some(row), Direction::Left | Direction::Right) => {
                self.adjust(row, direction.columns())
            }
            // Above the first option, the cursor goes back to the list.
            (Some(row), Direction::Up) => self.option = row.checked_sub(1),
            (Some(row), Direction::Down) => self.option = Some(self.last_option().min(row + 1)),
        }
    }

    fn scroll(&mut self, scroll: Scroll) {
        if let Some(row) = self.option {
            self.option = Some(scroll.of_cursor(row, self.last_option()));
        } else {
            let row = scroll.of_cursor(self.family as usize, Family::ALL.len() - 1);
            self.family = Family::ALL[row];
        }
    }

    fn last_option(&self) -> usize {
        self.options().len() - 1
    }

    fn is_on_own_cards(&self) -> bool {
        self.option.is_some_and(|row| self.options()[row] == GameOption::OwnCards)
    }

    fn start(&self, session: &mut Session) -> Transition {
        session.last_chosen = self.game();
        session.store(StoreRequest::RememberGame(self.game()));
        session.next = self.matchup;
        match self.game() {
            GameKind::Crown if self.is_guided => Transition::Play(GameToStart::Guided),
            GameKind::Crown => Transition::Play(GameToStart::Crown),
            GameKind::Board(rules) => self.start_on_board(rules, session),
        }
    }

    fn start_on_board(&self, rules: Rules, session: &mut Session) -> Transition {
        session.next.rules = rules;
        if self.family != Family::Gomoku {
            session.next.has_swap2 = false;
        }
        // Only a level that the user picked is remembered, not one that the board forced.
        let is_picked = match LargeBoard::of(rules).map(|board| board as usize) {
            Some(index) => self.matchup.large_levels[index] != first_large_levels(session)[index],
            None => self.small_level != session.settings.level,
        };
        if is_picked {
            session.remember_level(rules, self.level());
        }
        session.choose_level(rules, self.level());
        Transition::Play(GameToStart::Board)
    }
}

fn first_large_levels(session: &Session) -> ByLargeBoard<LevelChoice> {
    session.settings.large_levels.map(|level| level.unwrap_or(LevelChoice::Auto))
}

impl Screen for Gallery {
    type Command = GalleryCommand;

    fn keymap(&self, _: &Session) -> Keymap<GalleryCommand> {
        if self.picker.is_some() {
            return MarketPicker::keymap().map(GalleryCommand::Market);
        }
        let mut keymap = Keymap::with_arrows(GalleryCommand::Navigate);
        keymap.bind(START, GalleryCommand::Start);
        keymap
    }

    fn handle(&mut self, command: GalleryCommand, session: &mut Session) -> Transition {
        match command {
            GalleryCommand::Navigate(Navigation::Step(direction)) => self.step(direction),
            GalleryCommand::Navigate(Navigation::Scroll(scroll)) => self.scroll(scroll),
            GalleryCommand::Adjust { row, step } => self.adjust(row, step),
            GalleryCommand::Click(family) if family != self.family || self.option.is_some() => {
                self.family = family;
                self.option = None;
            }
            GalleryCommand::Start if self.is_on_own_cards() => {
                self.picker = Some(MarketPicker::default());
            }
            GalleryCommand::Start | GalleryCommand::Click(_) => return self.start(session),
            GalleryCommand::Market(command) => {
                if let Some(picker) = &mut self.picker {
                    return picker.handle(command, &mut self.matchup.crown_setup.set);
                }
            }
        }
        Transition::Stay
    }

    fn fit_scroll(&mut self, extent: Extent) {
        if let Some(picker) = &mut self.picker {
            picker.column_length = extent.shown;
        }
    }
}
