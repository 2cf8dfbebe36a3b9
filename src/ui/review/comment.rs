//! What the coach says about the move that is being looked at.

use ratatui::style::Style;

use crate::app::overlay::Review;
use crate::boards::Spot;
use crate::boards::advisor::Tip;
use crate::settings::Naming;
use crate::text::Msg;
use crate::ui::canvas::Canvas;
use crate::ui::sentence::Sentence;

/// The most reasons that are given for the better move.
const MOST_REASONS: usize = 2;

/// The verdict on the move, and then the step of a win, or the answer, or the offer of one.
pub fn sentences(
    canvas: &Canvas,
    review: &Review,
    naming: Naming,
    played: Spot,
    answer: Option<&Tip>,
) -> Vec<Sentence> {
    let text = canvas.text;
    let theme = canvas.theme;
    let broken_rule = broken_rule(canvas, review);
    let verdict = text.verdict(review.mover(), &naming.of(played), review.verdict());
    let style = if broken_rule.is_some() { theme.bad.bold() } else { Style::new() };
    let mut sentences = vec![Sentence::new(verdict, style)];

    if let Some(playback) = &review.playback {
        if let Some((player, step)) = playback.last() {
            sentences.push(Sentence::bold(text.playback_step(review.who(player), step, naming)));
        }
        if playback.is_finished() {
            sentences.extend(broken_rule);
        }
    } else if let Some(answer) = answer {
        let reasons = text.reasons(answer, naming);
        sentences.extend(reasons.into_iter().take(MOST_REASONS).map(Sentence::bold));
        if let Some((punisher, reply)) = review.punishment() {
            sentences.push(Sentence::plain(text.punishment(played, punisher, reply, naming)));
        }
        sentences.extend(broken_rule);
    } else if broken_rule.is_some() {
        sentences.push(Sentence::plain(text.say(Msg::ReviewOffer)));
        if review.win_to_show().is_some() {
            sentences.push(Sentence::plain(text.say(Msg::OfferWhy)));
        }
    } else if review.verdicts.is_empty() {
        sentences.push(Sentence::new(text.say(Msg::CoachIsThinking), theme.hint));
    } else if review.mistakes().next().is_none() {
        sentences.push(Sentence::new(text.say(Msg::NoMistakes), theme.good));
    }
    sentences
}

/// The rule to remember, if the move broke one.
fn broken_rule(canvas: &Canvas, review: &Review) -> Option<Sentence> {
    let maxim = review.verdict()?.maxim?;
    Some(Sentence::new(canvas.text.rule_to_remember(maxim), canvas.theme.hint))
}
