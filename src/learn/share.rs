//! The result of a daily puzzle, as a picture to paste into a chat.
//!
//! It needs no words, so that it reads the same in every language, and nothing of the position.

use super::{Day, Solution};

/// More wrong tries than this are given as a number.
const MOST_CROSSES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub day: Day,
    pub tries: usize,
    pub had_hint: bool,
    pub streak: usize,
    /// The nine days up to this one, which fill a board of tic-tac-toe.
    pub days: [Solution; 9],
}

/// The characters that the picture is made of.
struct Signs {
    /// One for each [`Solution`].
    days: [&'static str; 3],
    wrong: &'static str,
    tip: &'static str,
    right: &'static str,
    streak: &'static str,
}

impl Signs {
    /// Emoji keep their colours and their columns in a chat, whatever its font.
    const EMOJI: Self =
        Self {
            days: ["🟩", "🟨", "⬜"], wrong: "❌", tip: "💡", right: "✅", streak: "🔥"
        };
    const ASCII: Self = Self {
        days: ["[*]", "[o]", "[ ]"],
        wrong: "x ",
        tip: "? ",
        right: "solved",
        streak: "streak ",
    };
}

impl DailyResult {
    pub fn picture(&self, is_ascii: bool) -> String {
        let signs = if is_ascii { Signs::ASCII } else { Signs::EMOJI };
        let captions =
            [self.title(), self.tries_in(&signs), format!("{}{}", signs.streak, self.streak)];
        let mut rows = Vec::new();
        for (marks, caption) in self.days.chunks(3).zip(captions) {
            let squares: String = marks.iter().map(|&mark| signs.days[mark as usize]).collect();
            rows.push(format!("{squares} {caption}"));
        }
        rows.join("\n")
    }

    pub fn title(&self) -> String {
        format!("sanmoku {}", self.day)
    }

    fn tries_in(&self, signs: &Signs) -> String {
        let failures = self.tries - 1;
        let crosses = if failures > MOST_CROSSES {
            format!("{failures}{}", signs.wrong)
        } else {
            signs.wrong.repeat(failures)
        };
        let tip = if self.had_hint { signs.tip } else { "" };
        format!("{crosses}{tip}{}", signs.right)
    }
}
