//! The review of a game, for a listener.

use super::input::Reading;
use super::narrator::{Happened, Narrator, Voice};
use crate::app::News;
use crate::app::overlay::Review;
use crate::boards::Player;
use crate::settings::Naming;
use crate::text::{RecordMsg, ReviewedMove};

impl Narrator for Review {
    fn reading(&self) -> Reading {
        Reading::on_board(self.record.game.rules())
    }

    fn narrate(&self, happened: &Happened, voice: &mut Voice) {
        voice.message(happened);
        if happened.has(News::Opened) {
            voice.lines(voice.text.clean_sheet(&self.review));
            for player in Player::BOTH {
                voice.line(voice.text.side_summary(&self.record, &self.review, player));
            }
            tell_verdict(self, voice);
            voice.say(RecordMsg::ReviewKeys);
        } else if happened.has(News::HelpAsked) {
            voice.say(RecordMsg::ReviewKeys);
        } else if happened.has(News::Stepped) {
            tell_verdict(self, voice);
        } else if happened.has(News::Tip) {
            tell_better_move(self, voice);
        } else if happened.has(News::PlayedOut) {
            tell_win(self, voice);
        } else if happened.has(News::BoardAsked) {
            let position = self.record.game.position_at(self.ply + 1);
            voice.lines(voice.text.board_in_words(
                &position,
                self.record.sides,
                naming(self, voice),
            ));
        }
    }
}

fn naming(review: &Review, voice: &Voice) -> Naming {
    voice.session.settings.naming(review.record.game.rules())
}

fn tell_verdict(review: &Review, voice: &mut Voice) {
    let total = review.record.game.moves().len();
    let blanks = [("number", (review.ply + 1).into()), ("total", total.into())];
    let place = voice.text.fill(RecordMsg::ReviewMove, blanks);
    let naming = naming(review, voice);
    let reviewed =
        ReviewedMove { record: &review.record, review: &review.review, ply: review.ply, naming };
    voice.line(format!("{place} {}", voice.text.review_in_sentences(reviewed).join(" ")));
}

fn tell_better_move(review: &Review, voice: &mut Voice) {
    if let Some(verdict) = review.verdict() {
        voice.line(voice.text.reason(&verdict.tip, naming(review, voice)));
    }
}

fn tell_win(review: &Review, voice: &mut Voice) {
    let Some(playback) = &review.playback else { return };
    let naming = naming(review, voice);
    for (player, step) in playback.shown() {
        voice.line(voice.text.playback_step(review.who(player), step, naming));
    }
}
