//! The review of a card game, for a listener.

use super::input::Reading;
use super::narrator::{Happened, Narrator, Voice};
use crate::app::News;
use crate::app::crown::CardReview;
use crate::text::CrownMsg;

impl Narrator for CardReview {
    fn reading(&self) -> Reading {
        Reading::Words
    }

    fn narrate(&self, happened: &Happened, voice: &mut Voice) {
        voice.message(happened);
        if happened.has(News::Loaded)
            && let Some(review) = &self.review
        {
            voice.lines(voice.text.card_review(&self.record, review));
        }
        if !happened.has(News::Quitting) {
            voice.say(CrownMsg::ReviewKeys);
        }
    }
}
