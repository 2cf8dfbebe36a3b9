//! Line mode in whole sentences, for screen readers.

use super::input::Input;
use super::narrator::{Narrator, State};
use crate::app::{Command, Message, Turn};
use crate::boards::advisor::Analysis;
use crate::boards::rules::Labels;
use crate::record::SharedGame;
use crate::settings::Naming;
use crate::text::{FriendMsg, Msg, Text};

pub struct Described<'a> {
    text: &'a Text,
    moves_told: usize,
    /// The game as it stood then.
    told: Option<SharedGame>,
    /// A tip or the values, asked for and not yet told, since the coach may take a moment.
    pending: Option<Command>,
}

impl<'a> Described<'a> {
    pub fn new(text: &'a Text) -> Self {
        Self { text, moves_told: 0, told: None, pending: None }
    }

    fn keys(&self, state: State) -> String {
        let naming = state.naming();
        if state.screen.peer.is_some() {
            return self.text.fill(FriendMsg::NetworkKeys, [("range", naming.range().into())]);
        }
        let top_row: Vec<String> = (0..3)
            .filter_map(|column| naming.rules.spot(column, 0))
            .map(|spot| naming.of(spot))
            .collect();
        let msg = if naming.rules.labels() == Labels::Digit {
            Msg::DescribeKeys
        } else {
            Msg::DescribeLabels
        };
        self.text
            .fill(msg, [("range", naming.range().into()), ("top", self.text.list(&top_row).into())])
    }

    fn board(&self, state: State) -> Vec<String> {
        self.text.board_in_words(state.screen.position(), state.sides(), state.naming())
    }

    /// The best come first, so that a listener can stop early.
    fn values(&self, analysis: &Analysis, naming: Naming) -> Vec<String> {
        let mut known: Vec<_> = analysis
            .moves
            .iter()
            .filter_map(|&(spot, worth)| Some((worth.expectation()?, spot, worth)))
            .collect();
        known.sort_by(|one, other| other.0.total_cmp(&one.0));
        known
            .iter()
            .map(|&(_, spot, worth)| self.text.cell_value(&naming.of(spot), worth))
            .collect()
    }

    fn reply(&mut self, state: State, command: Option<Command>) -> Vec<String> {
        let (text, naming, sides) = (self.text, state.naming(), state.screen.sides);
        match (state.message, command.or(self.pending.take())) {
            (Some(Message::WrongPosition), _) => vec![text.say(Msg::DescribeWrongPosition)],
            (Some(Message::WrongBoard), _) => vec![text.say(Msg::DescribeWrongBoard)],
            (Some(Message::WrongInput), _) => vec![text.say(Msg::DescribeWrongInput)],
            (Some(message), _) => vec![text.message(message)],
            _ if let Some(question) = state.question(text) => vec![question],
            (_, Some(Command::Help)) if matches!(state.screen.turn, Turn::Choosing(_)) => {
                state.notices(text)
            }
            (_, Some(Command::Help)) => vec![self.keys(state)],
            (_, Some(Command::Board)) => self.board(state),
            _ if self.moves_told > state.screen.board.moves().len() => {
                [vec![text.say(Msg::DescribeUndo)], self.board(state)].concat()
            }
            (_, Some(asked @ (Command::Tip | Command::Values))) => {
                match &state.screen.coach.analysis {
                    Some(analysis) if asked == Command::Tip => {
                        vec![text.reason(&analysis.tip, naming)]
                    }
                    Some(analysis) => self.values(analysis, naming),
                    None => {
                        self.pending = Some(asked);
                        Vec::new()
                    }
                }
            }
            _ => state
                .screen
                .board
                .moves()
                .iter()
                .enumerate()
                .skip(self.moves_told)
                .flat_map(|(ply, &spot)| {
                    let after = state.screen.board.position_at(ply + 1);
                    let closed = naming
                        .rules
                        .small_board(spot)
                        .and_then(|board| text.closed_board(sides, naming, &after, board));
                    [state.move_made(text, ply, spot)].into_iter().chain(closed)
                })
                .collect(),
        }
    }

    /// The cells of the line that ended the game, if one did.
    fn line(&self, state: State) -> Option<String> {
        let (position, naming) = (state.screen.position(), state.naming());
        let in_line = naming.rules.spots().filter(|&spot| position.is_in_line(spot));
        let cells: Vec<String> = in_line.map(|spot| naming.of(spot)).collect();
        (!cells.is_empty())
            .then(|| self.text.fill(Msg::DescribeLine, [("cells", self.text.list(&cells).into())]))
    }

    /// Ends a speech with the result, or with whose turn it is if that has changed.
    fn close(&mut self, state: State, mut sentences: Vec<String>) -> String {
        let now = state.screen.play_so_far();
        let is_new_turn = self.told.replace(now.clone()) != Some(now);
        self.moves_told = state.screen.board.moves().len();
        let (position, sides) = (state.screen.position(), state.screen.sides);
        match state.screen.turn {
            Turn::Over(_) if is_new_turn => {
                sentences.extend(self.line(state));
                sentences.extend(state.result(self.text));
            }
            Turn::Keyboard(player) | Turn::Choosing(player) if is_new_turn => {
                sentences.extend(
                    (!state.screen.is_in_opening()).then(|| self.text.turn(sides.who(player))),
                );
                sentences.extend(state.notices(self.text));
                sentences.extend(self.text.open_boards(position, state.settings.keys));
                sentences.extend(state.warning(self.text));
            }
            Turn::Friend(player) if is_new_turn && state.screen.peer.is_some() => {
                sentences.push(self.text.turn(sides.who(player)));
                sentences.extend(state.notices(self.text));
            }
            _ => {}
        }
        sentences.into_iter().map(|sentence| sentence + "\n").collect()
    }
}

impl Narrator for Described<'_> {
    fn opening(&mut self, state: State) -> String {
        let mut sentences = Vec::from_iter(self.text.rules_in_words(state.screen.rules()));
        sentences.push(self.keys(state));
        if !state.screen.board.moves().is_empty() {
            sentences.extend(self.board(state));
        }
        self.close(state, sentences)
    }

    fn after(&mut self, state: State, _: Option<&Input>, command: Option<Command>) -> String {
        let sentences = self.reply(state, command);
        self.close(state, sentences)
    }
}
