//! The statistics as they are read aloud.

use super::RecordMsg;
use crate::record::{Results, Statistics};
use crate::text::{Msg, Text};

impl Text {
    /// The statistics without the tables and the chart, which cannot be followed by ear.
    pub fn statistics_in_sentences(&self, statistics: &Statistics) -> Vec<String> {
        let mut sentences = Vec::new();
        if statistics.total.games > 0 {
            sentences.extend(self.results_against_machine(statistics));
        }
        sentences.extend(self.results_between_people(statistics));
        let cards = &statistics.crown.total;
        if cards.games > 0 {
            let blanks = [("won", cards.won.into()), ("games", cards.games.into())];
            sentences.push(self.fill(RecordMsg::CardResults, blanks));
        }
        if sentences.is_empty() {
            sentences.push(self.say(Msg::NoFinishedGames));
        }
        sentences
    }

    fn results_against_machine(&self, statistics: &Statistics) -> Vec<String> {
        let against_all = self.say(RecordMsg::AgainstMachine);
        let mut sentences = vec![self.results_of(against_all, statistics.total)];
        for level in &statistics.levels {
            let name = self.fill(RecordMsg::AtLevel, [("level", self.level(level.level).into())]);
            sentences.push(self.results_of(name, level.results));
        }
        if statistics.boards.len() > 1 {
            for board in &statistics.boards {
                sentences.push(self.results_of(self.board_title(board.rules), board.results));
            }
        }
        sentences.push(self.streak(Msg::WinningStreak, statistics.winning_streak));
        sentences.push(self.streak(Msg::UnbeatenStreak, statistics.unbeaten_streak));
        if let Some(mistake) = statistics.common_mistake {
            sentences.push(self.common_mistake(mistake));
        }
        sentences
    }

    fn results_of(&self, name: String, results: Results) -> String {
        let blanks = [
            ("name", name.into()),
            ("won", results.won.into()),
            ("drawn", results.drawn.into()),
            ("lost", results.lost.into()),
        ];
        self.fill(RecordMsg::SpokenResults, blanks)
    }
}
