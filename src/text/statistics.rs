//! The statistics, as `sanmoku stats` prints them.

use super::page::{Row, fitted_table};
use super::{LearnMsg, Msg, Text};
use crate::learn::Lesson;
use crate::record::{Period, Results, Statistics, Streak};

const CHART_ROWS: usize = 5;

/// The characters for a bar's top: empty, then ever fuller.
pub type BarGlyphs = &'static [char];
pub const BLOCK_BARS: BarGlyphs = &[' ', '▄', '█'];
pub const ASCII_BARS: BarGlyphs = &[' ', '.', '#'];

impl Text {
    /// The page, at most `columns` wide as far as its tables allow.
    pub fn statistics(&self, statistics: &Statistics, glyphs: BarGlyphs, columns: u16) -> Vec<Row> {
        let mut sections = Vec::new();
        if statistics.total.games > 0 {
            sections.push(self.results(statistics, columns));
            let streak =
                |msg, streak: Streak| {
                    Row::Plain(self.fill(
                        msg,
                        [("current", streak.current.into()), ("best", streak.best.into())],
                    ))
                };
            sections.push(vec![
                streak(Msg::WinningStreak, statistics.winning_streak),
                streak(Msg::UnbeatenStreak, statistics.unbeaten_streak),
            ]);
            if let Some(mistake) = statistics.common_mistake {
                let lesson = Lesson::teaching(mistake.theme);
                let command = lesson.map(|lesson| {
                    self.fill(LearnMsg::LessonCommand, [("name", lesson.name.into())])
                });
                sections.push(
                    [self.common_mistake(mistake)]
                        .into_iter()
                        .chain(command)
                        .map(Row::Plain)
                        .collect(),
                );
            }
            sections.extend(
                (!statistics.periods.is_empty())
                    .then(|| self.accuracy_chart(&statistics.periods, glyphs, columns)),
            );
        }
        let people = statistics.two_player;
        if people.games > 0 {
            let blanks = [
                ("x", people.x_won.into()),
                ("o", people.o_won.into()),
                ("drawn", people.drawn.into()),
            ];
            sections.push(vec![Row::Plain(self.fill(Msg::TwoPlayerResults, blanks))]);
        }
        if let Results { games: 1.., won, drawn, lost, .. } = statistics.friends {
            let blanks = [("won", won.into()), ("drawn", drawn.into()), ("lost", lost.into())];
            sections.push(vec![Row::Plain(self.fill(super::FriendMsg::FriendResults, blanks))]);
        }
        if statistics.crown.total.games > 0 {
            sections.push(self.crown_statistics(&statistics.crown, columns));
        }
        if sections.is_empty() {
            return vec![Row::Plain(self.say(Msg::NoFinishedGames))];
        }
        sections.join(&Row::blank())
    }

    fn results(&self, statistics: &Statistics, columns: u16) -> Vec<Row> {
        let row = |name: String, results: Results| {
            let counts = [results.won, results.drawn, results.lost, results.games, results.helped];
            let share =
                results.accuracy.share().map(|share| format!("{:.0}%", (share * 100.0).floor()));
            [name].into_iter().chain(counts.map(|count| count.to_string())).chain(share).collect()
        };
        let mut rows = vec![self.headings(Msg::ResultsHeadings)];
        rows.extend(
            statistics.levels.iter().map(|level| row(self.choice(level.level), level.results)),
        );
        rows.push(row(self.say(Msg::AllLevels), statistics.total));
        if statistics.boards.iter().any(|board| board.rules.needs_introduction()) {
            rows.push(Vec::new());
            rows.extend(
                statistics
                    .boards
                    .iter()
                    .map(|board| row(self.board_name(board.rules), board.results)),
            );
        }
        fitted_table(rows, columns)
    }

    fn accuracy_chart(&self, periods: &[Period], glyphs: BarGlyphs, columns: u16) -> Vec<Row> {
        let shares: Vec<f64> =
            periods.iter().map(|period| period.accuracy.share().unwrap_or(0.0)).collect();
        let bar_width = (usize::from(columns.saturating_sub(5)) / shares.len().max(1)).clamp(1, 3);
        let mut rows = vec![Row::Heading(self.say(Msg::AccuracyHeading))];
        rows.extend((0..CHART_ROWS).rev().map(|row| {
            let bar = |share: &f64| {
                let filled = (share * CHART_ROWS as f64 - row as f64).clamp(0.0, 1.0);
                let glyph = glyphs[(filled * (glyphs.len() - 1) as f64 + 1e-9) as usize];
                format!("{:bar_width$}", glyph.to_string().repeat((bar_width - 1).max(1)))
            };
            let (label, bars) =
                ((row + 1) * 100 / CHART_ROWS, String::from_iter(shares.iter().map(bar)));
            Row::Plain(format!("{label:3}% {}", bars.trim_end()))
        }));
        let games = periods.iter().map(|period| period.games).sum::<usize>();
        rows.push(Row::Plain(self.fill(Msg::AccuracyCaption, [("games", games.into())])));
        rows
    }
}
