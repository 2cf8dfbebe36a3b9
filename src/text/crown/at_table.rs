//! Words for a game at the table. They are made from the user's view alone.

use super::CrownMsg;
use crate::app::crown::lesson::{self, Topic};
use crate::app::crown::{Batch, CardTable, Caution, Zone};
use crate::crown::bots::reason::{Figures, figures, reason, wanting_territories};
use crate::crown::bots::search::Advice;
use crate::crown::{
    Answer, Bot, Card, Development, Event, Question, Seat, Set, Type, VENTURE_GAIN, View,
};
use crate::learn::daily_deal;
use crate::record::{CrownRecord, Occupant};
use crate::settings::{Choice, Language};
use crate::text::{Msg, Text, name, percent};

pub(super) fn sorted(cards: &[Card]) -> Vec<Card> {
    let mut cards = cards.to_vec();
    cards.sort();
    cards
}

impl Text {
    pub fn set_name(&self, set: Set) -> String {
        match set.name(self.language == Language::Ja) {
            Some(name) => name.to_owned(),
            None => self.say(CrownMsg::OwnSet),
        }
    }

    pub fn seat(&self, record: &CrownRecord, seat: Seat) -> String {
        let (kind, number) = match record.occupant(seat) {
            Occupant::You => ("you", 0),
            Occupant::Person(number) => ("person", number),
            Occupant::Bot(number, style) => (style.map_or("bot", Bot::name), number),
        };
        self.fill(CrownMsg::Seat, [("kind", kind.into()), ("count", number.into())])
    }

    /// A message about a seat, which may speak to the only person as "you".
    pub fn about(&self, msg: CrownMsg, record: &CrownRecord, seat: Seat) -> String {
        let person = if record.occupant(seat) == Occupant::You { "you" } else { "other" };
        self.fill(msg, [("person", person.into()), ("who", self.seat(record, seat).into())])
    }

    /// An event as a whole line, unless it is not worth one.
    pub fn event(&self, record: &CrownRecord, event: &Event) -> Option<String> {
        match *event {
            Event::TurnBegan(seat) => Some(self.about(CrownMsg::TurnOf, record, seat)),
            Event::ExtraTurnBegan(seat) => Some(self.about(CrownMsg::ExtraTurnOf, record, seat)),
            Event::Overtime => Some(self.say(CrownMsg::OvertimeBegins)),
            Event::Stocked(card) => {
                Some(self.fill(CrownMsg::Stocked, [("card", self.card(card).into())]))
            }
            _ => {
                let (seat, what) = self.doing(event)?;
                Some(self.labelled(&self.seat(record, seat), &what))
            }
        }
    }

    /// The coronation or the overtime that is under way.
    pub fn announcement(&self, record: &CrownRecord) -> Option<String> {
        let view = record.view();
        if view.is_overtime() {
            let only_person_is_out = view.is_out(record.user) && record.company.people == 1;
            let msg =
                if only_person_is_out { CrownMsg::OvertimeWithoutYou } else { CrownMsg::Overtime };
            return Some(self.say(msg));
        }
        let declared: Vec<Seat> = view.seats().filter(|&seat| view.has_declared(seat)).collect();
        match declared[..] {
            [] => None,
            [seat] => Some(self.about(CrownMsg::Coronation, record, seat)),
            _ => Some(self.say(CrownMsg::Contested)),
        }
    }

    pub fn table_heading(&self, record: &CrownRecord) -> String {
        let round = self.counted(CrownMsg::Round, record.round());
        if let Some(day) = daily_deal::day_of(record) {
            return self.list(&[self.game_of_day(day), round]);
        }
        let set = self.set_name(record.view().set());
        self.list(&[set, self.bots(record), round])
    }

    /// The bots' style, or their level if they have no style.
    pub(in crate::text) fn bots(&self, record: &CrownRecord) -> String {
        match record.company.style {
            Some(style) => self.choice(style.name()),
            None => self.choice(record.level.name()),
        }
    }

    /// What the table is waiting for.
    pub fn table_status(&self, table: &CardTable) -> String {
        let view = table.view();
        if let Some(seat) = table.curtain {
            return self.about(CrownMsg::Curtain, &table.record, seat);
        }
        if table.is_seeking_advice() {
            return self.say(CrownMsg::Thinking);
        }
        match view.question() {
            Some(question) => self.prompt_at_table(table, question),
            // Whose decision it is could give away a hidden defense, so only the turn is named.
            None if view.active() == view.seat() => self.say(CrownMsg::Waiting),
            None => self.about(CrownMsg::BotPlays, &table.record, view.active()),
        }
    }

    /// What the user is to do about a question. It is empty while the guide is saying so.
    fn prompt_at_table(&self, table: &CardTable, question: Question) -> String {
        if table.guidance().is_some() {
            return String::new();
        }
        let waiting_topic = table.record.lesson.and_then(|step| lesson::topic(step, table.view()));
        if waiting_topic.is_some() {
            self.say(CrownMsg::BackToGuide)
        } else if table.zone == Zone::Princesses {
            self.say(CrownMsg::ChoosePrincess)
        } else if question == Question::Turn {
            let key = table.row_keys.princesses.to_string();
            self.fill(CrownMsg::NextStep, [("step", table.next_step().into()), ("key", key.into())])
        } else if table.asked_of().is_some() {
            self.say(CrownMsg::ChooseCard)
        } else {
            self.say(CrownMsg::ChooseAtLeft)
        }
    }

    /// The coins, the open links and the debt of the player whose turn it is.
    pub fn purse(&self, view: View) -> String {
        let blanks = [
            ("coins", view.chain().coins().into()),
            ("links", view.chain().links().into()),
            ("debt", view.debt(view.active()).into()),
        ];
        self.fill(CrownMsg::Purse, blanks)
    }

    /// Each player's name and points.
    pub fn points(&self, record: &CrownRecord) -> Vec<String> {
        let view = record.view();
        let of = |seat| self.labelled(&self.seat(record, seat), &view.points(seat).to_string());
        view.seats().map(of).collect()
    }

    /// The points, the hand and the purse, in one line.
    pub fn situation(&self, record: &CrownRecord) -> String {
        let view = record.view();
        let blanks = [
            ("points", self.list(&self.points(record)).into()),
            ("hand", self.cards(&sorted(view.hand())).into()),
            ("purse", self.purse(view).into()),
        ];
        self.fill(CrownMsg::Situation, blanks)
    }

    pub fn question(&self, record: &CrownRecord, question: Question) -> String {
        use Question::*;
        let view = record.view();
        let target = match question {
            Scout(target) | Ram(target) | Gossip(target) | Guard { target, .. } => target,
            _ => view.active(),
        };
        let cards = match question {
            Defend { attack: card, .. } | Treasure(card) | Deliver(card) => vec![card],
            GazeDiscard => view.looking_at().collect(),
            _ => Vec::new(),
        };
        let count = match question {
            Wish { discarded: count }
            | Shelve { shelved: count }
            | GazeReturn { returned: count }
            | Maids { left: count }
            | Recruit { left: count } => count.into(),
            Discover { max_cost } => max_cost,
            _ => 0,
        };
        let blanks = [
            ("question", name(question)),
            ("who", self.seat(record, target).into()),
            ("whose", self.about(CrownMsg::Whose, record, target).into()),
            ("card", self.cards(&cards).into()),
            ("count", count.into()),
        ];
        self.fill(CrownMsg::Question, blanks)
    }

    /// What choosing a card of the hand would bring, in a word or two.
    pub fn outcome(&self, question: Question, card: Card) -> String {
        let developed = Development::of(card).map(|development| self.card(development.becomes));
        let blanks = [
            ("question", name(question)),
            ("card", developed.into()),
            ("count", (card.cost() + VENTURE_GAIN).into()),
        ];
        self.fill(CrownMsg::Outcome, blanks)
    }

    /// An answer to the question being asked, as a phrase that stands by itself.
    pub fn answer(&self, record: &CrownRecord, answer: Answer) -> String {
        let view = record.view();
        let (whose, place) = match answer {
            Answer::Bribe(seat, place, _) => {
                (self.about(CrownMsg::Whose, record, seat), place as u8)
            }
            _ => (String::new(), 0),
        };
        let blanks = [
            ("answer", answer.verb().into()),
            ("card", answer.card().map(|card| self.card(card)).into()),
            ("price", view.price(answer).into()),
            ("whose", whose.into()),
            ("place", place.into()),
            ("question", view.question().map(<&str>::from).into()),
        ];
        self.fill(CrownMsg::Answer, blanks)
    }

    pub fn batch(&self, view: View, batch: Batch) -> String {
        let cards = batch.cards(view);
        let points: i32 = cards.iter().map(|card| card.points()).sum();
        let blanks = [
            ("batch", name(batch)),
            ("cards", self.cards(&cards).into()),
            ("count", points.into()),
        ];
        self.fill(CrownMsg::Batch, blanks)
    }

    pub fn advice(&self, record: &CrownRecord, advice: Advice) -> String {
        let Figures { count, total, income } = figures(record.view(), advice.answer);
        let has_effect =
            |&card: &Card| card.is(Type::Princess) || !self.card_brief(card).is_empty();
        let effect = advice.answer.card().filter(has_effect).map(|card| self.card_text(card));
        let [before, after] = income.map(|coins| format!("{coins:.1}"));
        let blanks = [
            ("count", count.into()),
            ("total", total.into()),
            ("before", before.into()),
            ("after", after.into()),
            ("card", wanting_territories(record.view()).map(|card| self.card(card)).into()),
            ("answer", self.answer(record, advice.answer).into()),
            ("reason", name(reason(record.view(), advice.answer))),
            ("text", effect.unwrap_or_default().into()),
        ];
        let words = self.fill(CrownMsg::Advice, blanks).trim_end().to_owned();
        match self.comparison_with_runner_up(record, advice) {
            Some(comparison) => self.paragraph(&[words, comparison]),
            None => words,
        }
    }

    fn comparison_with_runner_up(&self, record: &CrownRecord, advice: Advice) -> Option<String> {
        let (other, other_chance) = advice.runner_up?;
        let chance = percent(advice.chance?);
        let rival = percent(other_chance);
        let msg = if chance <= rival { CrownMsg::EqualChance } else { CrownMsg::Chance };
        let blanks = [
            ("count", chance.into()),
            ("other", self.answer(record, other).into()),
            ("rival", rival.into()),
        ];
        Some(self.fill(msg, blanks))
    }

    pub fn lesson(&self, topic: Topic) -> String {
        self.fill(CrownMsg::Lesson, [("topic", name(topic))])
    }

    pub fn caution(&self, caution: Caution) -> String {
        use Caution::*;
        let (card, villages) = match caution {
            CanPlay(card)
            | CanSet(card)
            | WantsTerritories(card)
            | NeedsCoins(card)
            | StrandsTerritory(card) => (self.card(card), 0),
            MovesVillages(villages) => ("", villages),
            CanBuy | ForfeitsBuying => ("", 0),
        };
        let points = -Card::FarmingVillage.points() * villages as i32;
        let blanks = [
            ("caution", name(caution)),
            ("card", card.into()),
            ("count", villages.into()),
            ("points", points.into()),
        ];
        self.fill(CrownMsg::Caution, blanks)
    }

    pub fn crown_result(&self, record: &CrownRecord) -> String {
        match record.game.ending().and_then(|ending| ending.winner) {
            Some(winner) => self.about(CrownMsg::WonBy, record, winner).to_lowercase(),
            None => self.say(Msg::Drawn),
        }
    }
}
