//! A board's rules, wherever they are stored.

use serde::{Deserialize, Serialize};

use crate::boards::Rules;
use crate::boards::grid::{Rule, Shape};
use crate::settings::Choice;

#[derive(Serialize, Deserialize)]
pub struct StoredRules {
    board: String,
    /// If absent, the default for the board.
    line: Option<usize>,
    #[serde(default)]
    misere: bool,
    /// Absent for freestyle, as in version 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
}

impl StoredRules {
    pub fn of(rules: Rules) -> Self {
        Self {
            board: rules.to_string(),
            line: rules.shape().map(Shape::line),
            misere: rules.shape().is_some_and(Shape::is_misere),
            rule: (rules.rule() != Rule::Freestyle).then(|| rules.rule().name().to_owned()),
        }
    }

    pub fn rules(&self) -> Option<Rules> {
        let rule = self.rule.as_deref().map_or(Some(Rule::Freestyle), Rule::from_name)?;
        self.board.parse::<Rules>().ok()?.varied(self.line, self.misere).ok()?.under(rule).ok()
    }
}
