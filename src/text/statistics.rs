//! The statistics, as `sanmoku stats` prints them.

use super::page::{Row, fitted_table};
use super::{FriendMsg, LearnMsg, Msg, Text};
use crate::learn::Lesson;
use crate::record::{CommonMistake, Period, Results, Statistics, Streak};

const CHART_ROWS: usize = 5;
/// The columns of the label before each row of the chart, such as `100% `.
const LABEL_WIDTH: u16 = 5;
/// The most columns that a bar takes, with the gap after it.
const WIDEST_BAR: usize = 3;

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
            sections.push(vec![
                Row::Plain(self.streak(Msg::WinningStreak, statistics.winning_streak)),
                Row::Plain(self.streak(Msg::UnbeatenStreak, statistics.unbeaten_streak)),
            ]);
            if let Some(mistake) = statistics.common_mistake {
                sections.push(self.mistake_and_its_lesson(mistake));
            }
            if !statistics.periods.is_empty() {
                sections.push(self.accuracy_chart(&statistics.periods, glyphs, columns));
            }
        }
        for sentence in self.results_between_people(statistics) {
            sections.push(vec![Row::Plain(sentence)]);
        }
        if statistics.crown.total.games > 0 {
            sections.push(self.crown_statistics(&statistics.crown, columns));
        }
        if sections.is_empty() {
            return vec![Row::Plain(self.say(Msg::NoFinishedGames))];
        }
        sections.join(&Row::blank())
    }

    /// A sentence for the games at one keyboard and one for those with friends, if there are any.
    pub(super) fn results_between_people(&self, statistics: &Statistics) -> Vec<String> {
        let mut sentences = Vec::new();
        let people = statistics.two_player;
        if people.games > 0 {
            let blanks = [
                ("x", people.x_won.into()),
                ("o", people.o_won.into()),
                ("drawn", people.drawn.into()),
            ];
            sentences.push(self.fill(Msg::TwoPlayerResults, blanks));
        }
        if statistics.friends.games > 0 {
            let Results { won, drawn, lost, .. } = statistics.friends;
            let blanks = [("won", won.into()), ("drawn", drawn.into()), ("lost", lost.into())];
            sentences.push(self.fill(FriendMsg::FriendResults, blanks));
        }
        sentences
    }

    pub(super) fn streak(&self, msg: Msg, streak: Streak) -> String {
        self.fill(msg, [("current", streak.current.into()), ("best", streak.best.into())])
    }

    fn mistake_and_its_lesson(&self, mistake: CommonMistake) -> Vec<Row> {
        let mut rows = vec![Row::Plain(self.common_mistake(mistake))];
        if let Some(lesson) = Lesson::teaching(mistake.theme) {
            let command = self.fill(LearnMsg::LessonCommand, [("name", lesson.name.into())]);
            rows.push(Row::Plain(command));
        }
        rows
    }

    /// The results by level, and by board too if any but the classic one has been played.
    fn results(&self, statistics: &Statistics, columns: u16) -> Vec<Row> {
        let mut rows = vec![self.headings(Msg::ResultsHeadings)];
        for level in &statistics.levels {
            rows.push(results_row(self.level(level.level), level.results));
        }
        rows.push(results_row(self.say(Msg::AllLevels), statistics.total));
        if statistics.boards.iter().any(|board| board.rules.needs_introduction()) {
            rows.push(Vec::new());
            for board in &statistics.boards {
                rows.push(results_row(self.board_name(board.rules), board.results));
            }
        }
        fitted_table(rows, columns)
    }

    /// A bar for each period, of which there must be at least one.
    fn accuracy_chart(&self, periods: &[Period], glyphs: BarGlyphs, columns: u16) -> Vec<Row> {
        let room = usize::from(columns.saturating_sub(LABEL_WIDTH));
        let pitch = (room / periods.len()).clamp(1, WIDEST_BAR);
        // A bar has a gap after it, unless it has only one column.
        let thickness = (pitch - 1).max(1);
        let mut rows = vec![Row::Heading(self.say(Msg::AccuracyHeading))];
        for row in (0..CHART_ROWS).rev() {
            let mut bars = String::new();
            for period in periods {
                let share = period.decisions.share().unwrap_or(0.0);
                let bar = bar_glyph(share, row, glyphs).to_string().repeat(thickness);
                bars += &format!("{bar:pitch$}");
            }
            let percent = (row + 1) * 100 / CHART_ROWS;
            rows.push(Row::Plain(format!("{percent:3}% {}", bars.trim_end())));
        }
        let games: usize = periods.iter().map(|period| period.games).sum();
        rows.push(Row::Plain(self.fill(Msg::AccuracyCaption, [("games", games.into())])));
        rows
    }
}

/// An accuracy as every page writes it. Only play without a mistake gets 100%.
pub fn accuracy_figure(share: f64) -> String {
    let percent = (share * 100.0).round();
    format!("{:.0}%", if share < 1.0 { percent.min(99.0) } else { percent })
}

fn results_row(name: String, results: Results) -> Vec<String> {
    let counts = [results.won, results.drawn, results.lost, results.games, results.helped];
    let mut row = vec![name];
    row.extend(counts.map(|count| count.to_string()));
    if let Some(share) = results.decisions.share() {
        row.push(accuracy_figure(share));
    }
    row
}

/// What the bar for a share has in one row of the chart. The bottom row is 0.
fn bar_glyph(share: f64, row: usize, glyphs: BarGlyphs) -> char {
    // This keeps a share that is exactly on a step from being rounded down to the step below.
    const NUDGE: f64 = 1e-9;
    let filled = (share * CHART_ROWS as f64 - row as f64).clamp(0.0, 1.0);
    let fullest = (glyphs.len() - 1) as f64;
    glyphs[(filled * fullest + NUDGE) as usize]
}
