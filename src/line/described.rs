//! Line mode in whole sentences, for screen readers.

use super::{Input, Narrator};
use crate::app::{App, Command, Notice};
use crate::record::Who;
use crate::settings::Naming;
use crate::text::{Msg, Text};
use crate::tictactoe::advisor::Analysis;
use crate::tictactoe::{Player, Position, Spot, ultimate};

pub struct Described<'a> {
    text: &'a Text,
    moves_told: usize,
    /// A tip or the values, asked for and not yet told, since the coach may take a moment.
    owed: Option<Command>,
}

fn naming(app: &App) -> Naming {
    app.settings.naming(app.play.rules())
}

impl<'a> Described<'a> {
    pub fn new(text: &'a Text) -> Self {
        Self { text, moves_told: 0, owed: None }
    }

    fn keys(&self, app: &App) -> String {
        let naming = naming(app);
        let top_row: Vec<String> = (0..3)
            .filter_map(|column| naming.rules.spot(column, 0))
            .map(|spot| naming.of(spot))
            .collect();
        let msg =
            if naming.rules.is_three_by_three() { Msg::DescribeKeys } else { Msg::DescribeLabels };
        self.text
            .fill(msg, [("range", naming.range().into()), ("top", self.text.list(&top_row).into())])
    }

    /// Row by row on 3×3. On a larger board, where most cells are free, each side's cells;
    /// a closed board of Ultimate is told as a whole.
    fn board(&self, app: &App) -> Vec<String> {
        let (text, position, naming) = (self.text, app.play.position(), naming(app));
        let who = |player| app.play.record.seats.who(player);
        let holder = |spot: Spot| {
            let who = position.mark(spot).map_or("free".into(), |player| who(player).into());
            text.fill(Msg::DescribeCell, [("cell", naming.of(spot).into()), ("who", who)])
        };
        let row = |row: usize| {
            let cells: Vec<String> =
                naming.rules.spots().skip(row * 3).take(3).map(holder).collect();
            text.fill(Msg::DescribeRow, [("row", row.into()), ("cells", text.list(&cells).into())])
        };
        let side = |player| {
            let cells: Vec<String> = naming
                .rules
                .spots()
                .filter(|&spot| position.mark(spot) == Some(player))
                .filter(|&spot| position.outcome_of(ultimate::split(spot).0).is_none())
                .map(|spot| naming.of(spot))
                .collect();
            text.fill(
                Msg::DescribeSide,
                [
                    ("who", who(player).into()),
                    ("count", cells.len().into()),
                    ("cells", text.list(&cells).into()),
                ],
            )
        };
        if naming.rules.is_three_by_three() {
            (0..3).map(row).collect()
        } else {
            let closed = (0..9).filter_map(|board| text.closed_board(app, position, board));
            closed.chain(Player::BOTH.map(side)).collect()
        }
    }

    /// The best come first, so that a listener can stop early.
    fn values(&self, analysis: &Analysis, naming: Naming) -> Vec<String> {
        let mut known: Vec<_> = analysis
            .moves
            .iter()
            .filter_map(|&(spot, worth)| Some((worth.expectation()?, spot, worth)))
            .collect();
        known.sort_by(|a, b| b.0.total_cmp(&a.0));
        known
            .iter()
            .map(|&(_, spot, worth)| self.text.cell_value(&naming.of(spot), worth))
            .collect()
    }

    fn reply(&mut self, app: &App, command: Option<Command>) -> Vec<String> {
        let (text, naming) = (self.text, naming(app));
        match (&app.notice, command.or(self.owed.take())) {
            (Some(Notice::WrongPosition), _) => vec![text.say(Msg::DescribeWrongPosition)],
            (Some(Notice::WrongBoard), _) => vec![text.say(Msg::DescribeWrongBoard)],
            (Some(Notice::WrongInput), _) => vec![text.say(Msg::DescribeWrongInput)],
            (Some(notice), _) => vec![text.notice(notice)],
            (_, Some(Command::Help)) => vec![self.keys(app)],
            (_, Some(Command::Board)) => self.board(app),
            (_, Some(Command::Undo)) => {
                [vec![text.say(Msg::DescribeUndo)], self.board(app)].concat()
            }
            (_, Some(asked @ (Command::Tip | Command::Values))) => match app.play.analysis() {
                Some(analysis) if asked == Command::Tip => vec![text.reason(&analysis.tip, naming)],
                Some(analysis) => self.values(analysis, naming),
                None => {
                    self.owed = Some(asked);
                    Vec::new()
                }
            },
            _ => app
                .play
                .moves()
                .iter()
                .enumerate()
                .skip(self.moves_told)
                .flat_map(|(ply, &spot)| {
                    let after = app.play.record.game.position_at(ply + 1);
                    let closed = text.closed_board(app, &after, ultimate::split(spot).0);
                    [text.move_made(app, ply, spot)].into_iter().chain(closed)
                })
                .collect(),
        }
    }

    /// The cells of the line that ended the game, if one did.
    fn line(&self, app: &App) -> Option<String> {
        let (position, naming) = (app.play.position(), naming(app));
        let in_line = naming.rules.spots().filter(|&spot| position.is_in_line(spot));
        let cells: Vec<String> = in_line.map(|spot| naming.of(spot)).collect();
        (!cells.is_empty())
            .then(|| self.text.fill(Msg::DescribeLine, [("cells", self.text.list(&cells).into())]))
    }

    /// Ends a speech with the result, or with whose turn it is if that has changed.
    fn close(&mut self, app: &App, mut sentences: Vec<String>, is_new_turn: bool) -> String {
        self.moves_told = app.play.moves().len();
        match (app.play.position().outcome(), app.play.turn()) {
            (Some(outcome), _) => {
                sentences.extend(self.line(app));
                sentences.push(self.text.result(app.play.record.seats, outcome));
            }
            (_, Some(who)) if is_new_turn && who != Who::Machine => {
                sentences.push(self.text.turn(who));
                if let Position::Ultimate(position) = app.play.position() {
                    sentences.push(self.text.open_boards(position, app.settings.keys));
                }
            }
            _ => {}
        }
        sentences.into_iter().map(|sentence| sentence + "\n").collect()
    }
}

impl Narrator for Described<'_> {
    fn opening(&mut self, app: &App) -> String {
        let mut sentences = Vec::from_iter(self.text.rules_in_words(app.play.rules()));
        sentences.push(self.keys(app));
        if !app.play.moves().is_empty() {
            sentences.extend(self.board(app));
        }
        self.close(app, sentences, true)
    }

    fn after(&mut self, app: &App, input: Option<&Input>) -> String {
        let command = if let Some(&Input::Key(key)) = input { app.command(key) } else { None };
        let sentences = self.reply(app, command);
        self.close(app, sentences, self.moves_told != app.play.moves().len())
    }
}
