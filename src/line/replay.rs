//! A finished card game, turn by turn, for a listener.

use super::input::Reading;
use super::narrator::{Happened, Narrator, Voice};
use crate::app::News;
use crate::app::overlay::Replay;
use crate::text::RecordMsg;

impl Narrator for Replay {
    fn reading(&self) -> Reading {
        Reading::Words
    }

    fn narrate(&self, happened: &Happened, voice: &mut Voice) {
        voice.message(happened);
        if happened.has(News::Opened) || happened.has(News::HelpAsked) {
            voice.say(RecordMsg::ReplayKeys);
        }
        if happened.has(News::Opened) || happened.has(News::Stepped) {
            let blanks = [("number", (self.shown + 1).into()), ("total", self.turns.len().into())];
            voice.line(voice.text.fill(RecordMsg::ReplayTurn, blanks));
            let turn = &self.turns[self.shown].record;
            for act in turn.acts_from(0) {
                voice.lines(voice.text.act(turn, &act));
            }
        }
    }
}
