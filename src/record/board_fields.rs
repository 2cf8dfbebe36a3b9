//! A game's rules, as the JSON reports give them.

use crate::boards::Rules;
use crate::boards::grid::Shape;
use crate::settings::Choice;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct BoardFields {
    board: String,
    line: Option<usize>,
    misere: bool,
    /// A rule is given only for five in a row.
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'static str>,
}

impl From<Rules> for BoardFields {
    fn from(rules: Rules) -> Self {
        Self {
            board: rules.to_string(),
            line: rules.shape().map(Shape::line),
            misere: rules.shape().is_some_and(Shape::is_misere),
            rule: rules.is_five_in_a_row().then(|| rules.rule().name()),
        }
    }
}
