//! Words for the review of a card game.

use super::CrownMsg;
use super::at_table::sorted;
use crate::crown::review::{Mistake, Review};
use crate::learn::{Day, daily_deal};
use crate::record::CrownRecord;
use crate::text::coach::HIGHEST_PERCENT;
use crate::text::{Text, percent};

impl Text {
    /// What gives the same cards again: a daily game's date, or any other's seed.
    pub fn deal_name(&self, record: &CrownRecord) -> Option<String> {
        if let Some(day) = daily_deal::day_of(record) {
            return Some(self.game_of_day(day));
        }
        Some(self.fill(CrownMsg::Seed, [("seed", record.seed_of_deal()?.to_string().into())]))
    }

    pub(super) fn game_of_day(&self, day: Day) -> String {
        self.fill(CrownMsg::DailyGame, [("date", day.to_string().into())])
    }

    /// How the chances came from where they began to the result: each part's name and figure. The
    /// figures add up.
    pub fn account(&self, record: &CrownRecord, review: &Review) -> [(String, String); 5] {
        let points = |share: f32| (100.0 * share).round() as i32;
        let [start, choices, luck, end] =
            [review.at_start, -review.cost, review.luck, record.users_share()].map(points);
        [
            ("start", format!("{start}%")),
            ("choices", format!("{choices:+}%")),
            ("luck", format!("{luck:+}%")),
            ("others", format!("{:+}%", end - start - choices - luck)),
            ("end", format!("{end}%")),
        ]
        .map(|(part, figure)| (self.fill(CrownMsg::Account, [("part", part.into())]), figure))
    }

    /// What was chosen, and what was better and why. `before` is the game as it then stood.
    pub fn mistake(&self, before: &CrownRecord, mistake: &Mistake) -> [String; 2] {
        let after = percent(mistake.moment.chance);
        // Rounded apart, the two figures differ by the cost that the list shows.
        let before_choice = (after + percent(mistake.cost)).min(HIGHEST_PERCENT);
        let blanks = [
            ("round", mistake.moment.round.into()),
            ("chose", self.answer(before, mistake.chose).into()),
            ("before", before_choice.into()),
            ("after", after.into()),
        ];
        let advice = self.advice(before, mistake.better.into());
        [
            self.fill(CrownMsg::YouChose, blanks),
            self.fill(CrownMsg::BetterChoice, [("advice", advice.into())]),
        ]
    }

    pub fn what_one_had(&self, before: &CrownRecord) -> String {
        let view = before.view();
        let coins = if view.active() == view.seat() { view.chain().coins() } else { 0 };
        let blanks = [
            ("points", view.points(view.seat()).into()),
            ("coins", self.counted(CrownMsg::Coins, coins).into()),
            ("hand", self.cards(&sorted(view.hand())).into()),
        ];
        self.fill(CrownMsg::WhatYouHad, blanks)
    }

    /// The whole review, for line mode.
    pub fn card_review(&self, record: &CrownRecord, review: &Review) -> Vec<String> {
        let mut facts = vec![self.table_heading(record)];
        facts.extend(self.deal_name(record));
        let mut lines = vec![self.list(&facts), self.crown_result(record)];
        lines.extend(
            self.account(record, review).map(|(part, figure)| self.labelled(&part, &figure)),
        );
        let chances: Vec<String> =
            review.course.iter().map(|moment| format!("{}%", percent(moment.chance))).collect();
        lines.push(self.labelled(&self.say(CrownMsg::YourChances), &chances.join(" ")));
        if review.worst.is_empty() {
            lines.push(self.say(CrownMsg::NoCostlyChoice));
        }
        for (number, mistake) in (1..).zip(&review.worst) {
            let Some(before) = record.before(mistake) else { continue };
            let [chose, better] = self.mistake(&before, mistake);
            lines.push(format!(
                "\n{number}. {chose}\n   {}\n   {better}",
                self.what_one_had(&before)
            ));
        }
        lines
    }
}
