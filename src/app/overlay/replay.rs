//! A finished card game, turn by turn, with each player's hand in sight.

use crate::app::crown::CardTable;
use crate::app::keys::shortcut::{BACK, HELP, LEAVE, NEW_GAME, NEXT, PREVIOUS, QUIT};
use crate::app::keys::{Direction, Keymap, Navigation};
use crate::app::launch::GameToStart;
use crate::app::news::News;
use crate::app::screen::{Screen, Transition};
use crate::app::session::Session;
use crate::crown::Event;
use crate::record::CrownRecord;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayCommand {
    Navigate(Navigation),
    NewGame,
    Back,
    Help,
    Quit,
}

#[derive(Clone, Debug)]
pub struct Replay {
    /// The table just before each turn's cards were cleared away, with that turn as its log.
    pub turns: Vec<CardTable>,
    pub shown: usize,
}

impl Replay {
    /// There is no replay of a game whose deal is not known.
    pub(in crate::app) fn new(record: &CrownRecord, turn: usize) -> Option<Self> {
        let dealt = record.as_dealt()?;
        let mut turns = Vec::new();
        let mut log = dealt.log.clone();
        record.replay(|game, _, events| {
            let end = events.iter().position(ends_a_turn).unwrap_or(events.len());
            let (of_this_turn, of_the_next) = events.split_at(end);
            log.extend_from_slice(of_this_turn);
            if of_the_next.is_empty() {
                return;
            }
            if let Some(user) = log.first().and_then(Event::turn_of) {
                let turn = CrownRecord { game, user, log: log.clone(), ..dealt.clone() };
                turns.push(CardTable::on_show(turn));
            }
            log = of_the_next.to_vec();
        })?;
        // With chosen opening hands, the choosing has counted as a turn.
        let turn = turn.saturating_sub(dealt.log.is_empty().into());
        let shown = turn.min(turns.len().checked_sub(1)?);
        Some(Self { turns, shown })
    }
}

fn ends_a_turn(event: &Event) -> bool {
    event.turn_of().is_some() || *event == Event::Ended
}

impl Screen for Replay {
    type Command = ReplayCommand;

    fn keymap(&self, session: &Session) -> Keymap<ReplayCommand> {
        let mut keymap = Keymap::new();
        keymap.bind(NEW_GAME, ReplayCommand::NewGame);
        if session.is_full_screen() {
            keymap.bind_arrows(ReplayCommand::Navigate);
            keymap.bind(BACK, ReplayCommand::Back);
        } else {
            keymap.bind(PREVIOUS, ReplayCommand::Navigate(Navigation::Step(Direction::Left)));
            keymap.bind(NEXT, ReplayCommand::Navigate(Navigation::Step(Direction::Right)));
            keymap.bind(LEAVE, ReplayCommand::Back);
        }
        keymap.bind(HELP, ReplayCommand::Help);
        keymap.bind(QUIT, ReplayCommand::Quit);
        keymap
    }

    fn handle(&mut self, command: ReplayCommand, session: &mut Session) -> Transition {
        match command {
            ReplayCommand::Navigate(navigation) => {
                self.shown = navigation.through_sequence(self.shown, self.turns.len() - 1);
                session.announce(News::Stepped);
                Transition::Stay
            }
            ReplayCommand::NewGame => Transition::Play(GameToStart::Crown),
            ReplayCommand::Back => Transition::Close,
            ReplayCommand::Help => Transition::Help,
            ReplayCommand::Quit => Transition::Quit,
        }
    }
}
