//! Words for a game at the table. They are made from the user's view alone.

use super::CrownMsg;
use crate::app::crown::lesson::{self, Topic};
use crate::app::crown::{CardTable, Caution};
use crate::crown::bots::reason::reason;
use crate::crown::bots::search::Advice;
use crate::crown::{Answer, Card, Event, Question, Seat, Set, View};
use crate::record::CrownRecord;
use crate::settings::{Choice, Language};
use crate::text::{Msg, Text};

pub(super) fn view(record: &CrownRecord) -> View<'_> {
    record.game.view(record.user)
}

pub(super) fn sorted(cards: &[Card]) -> Vec<Card> {
    let mut cards = cards.to_vec();
    cards.sort();
    cards
}

impl Text {
    pub fn set_name(&self, set: Set) -> &'static str {
        set.name(self.language == Language::Ja)
    }

    pub fn seat(&self, record: &CrownRecord, seat: Seat) -> String {
        self.counted(CrownMsg::Seat, record.number_of(seat))
    }

    /// An event as a whole line, unless it is not worth one.
    pub fn event(&self, record: &CrownRecord, event: &Event) -> Option<String> {
        let turn = |msg, seat| self.counted(msg, record.number_of(seat));
        match *event {
            Event::TurnBegan(seat) => Some(turn(CrownMsg::TurnOf, seat)),
            Event::ExtraTurnBegan(seat) => Some(turn(CrownMsg::ExtraTurnOf, seat)),
            Event::Overtime => Some(self.say(CrownMsg::OvertimeBegins)),
            Event::Stocked(card) => {
                Some(self.fill(CrownMsg::Stocked, [("card", self.card(card).into())]))
            }
            _ => self
                .doing(event)
                .map(|(seat, what)| self.by_someone(&self.seat(record, seat), &what)),
        }
    }

    /// The coronation or the overtime that is under way.
    pub fn announcement(&self, record: &CrownRecord) -> Option<String> {
        let view = view(record);
        if view.is_overtime() {
            return Some(self.say(if view.is_out(record.user) {
                CrownMsg::OvertimeWithoutYou
            } else {
                CrownMsg::Overtime
            }));
        }
        let declared: Vec<Seat> = view.seats().filter(|&seat| view.has_declared(seat)).collect();
        match declared[..] {
            [] => None,
            [seat] => Some(self.counted(CrownMsg::Coronation, record.number_of(seat))),
            _ => Some(self.say(CrownMsg::Contested)),
        }
    }

    pub fn table_heading(&self, record: &CrownRecord) -> String {
        let level = self.choice(record.level.name());
        self.list(&[
            self.set_name(view(record).set()).to_owned(),
            level,
            self.counted(CrownMsg::Round, record.round()),
        ])
    }

    /// What the table is waiting for.
    pub fn table_status(&self, table: &CardTable) -> String {
        let view = table.view();
        match view.question() {
            _ if table.is_seeking_advice() => self.say(CrownMsg::Thinking),
            // Whose decision it is could give away a hidden defense, so only the turn is named.
            None if view.active() == view.seat() => self.say(CrownMsg::Waiting),
            None => self.counted(CrownMsg::BotPlays, table.record.number_of(view.active())),
            // The guide is saying what to do.
            Some(_) if table.guidance().is_some() => String::new(),
            Some(_) if table.record.lesson.and_then(lesson::topic).is_some() => {
                self.say(CrownMsg::BackToGuide)
            }
            Some(Question::Turn) => {
                self.fill(CrownMsg::NextStep, [("step", table.next_step().into())])
            }
            Some(_) => self.say(CrownMsg::ChooseAtLeft),
        }
    }

    pub fn purse(&self, view: View) -> String {
        let (chain, debt) = (view.chain(), view.debt(view.active()));
        self.fill(
            CrownMsg::Purse,
            [
                ("coins", chain.coins().into()),
                ("links", chain.links().into()),
                ("debt", debt.into()),
            ],
        )
    }

    /// Each player's name and points.
    pub fn points(&self, record: &CrownRecord) -> Vec<String> {
        let view = view(record);
        let of = |seat| self.by_someone(&self.seat(record, seat), &view.points(seat).to_string());
        view.seats().map(of).collect()
    }

    /// The points, the hand and the purse, in one line.
    pub fn situation(&self, record: &CrownRecord) -> String {
        let view = view(record);
        let blanks = [
            ("points", self.list(&self.points(record)).into()),
            ("hand", self.cards(&sorted(view.hand())).into()),
            ("purse", self.purse(view).into()),
        ];
        self.fill(CrownMsg::Situation, blanks)
    }

    pub fn question(&self, record: &CrownRecord, question: Question) -> String {
        use Question::*;
        let view = view(record);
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
            ("question", <&str>::from(question).into()),
            ("who", self.seat(record, target).into()),
            ("whose", self.counted(CrownMsg::Whose, record.number_of(target)).into()),
            ("card", self.cards(&cards).into()),
            ("count", count.into()),
        ];
        self.fill(CrownMsg::Question, blanks)
    }

    /// An answer to the question being asked, as a phrase that stands by itself.
    pub fn answer(&self, record: &CrownRecord, answer: Answer) -> String {
        let view = view(record);
        let (whose, place) = match answer {
            Answer::Bribe(seat, place, _) => {
                (self.counted(CrownMsg::Whose, record.number_of(seat)), place as u8)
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

    pub fn advice(&self, record: &CrownRecord, advice: Advice) -> String {
        let why = <&str>::from(reason(view(record), advice.answer));
        let blanks =
            [("answer", self.answer(record, advice.answer).into()), ("reason", why.into())];
        let chance = advice
            .chance
            .map(|chance| self.counted(CrownMsg::Chance, (chance * 100.0).round() as u32));
        [self.fill(CrownMsg::Advice, blanks)]
            .into_iter()
            .chain(chance)
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn lesson(&self, topic: Topic) -> String {
        self.fill(CrownMsg::Lesson, [("topic", <&str>::from(topic).into())])
    }

    pub fn caution(&self, caution: Caution) -> String {
        use Caution::*;
        let card = match caution {
            CanPlay(card) | CanSet(card) | WantsTerritories(card) | StrandsTerritory(card) => {
                self.card(card)
            }
            CanBuy => "",
        };
        self.fill(
            CrownMsg::Caution,
            [("caution", <&str>::from(caution).into()), ("card", card.into())],
        )
    }

    pub fn crown_result(&self, record: &CrownRecord) -> String {
        match record.game.ending().and_then(|ending| ending.winner) {
            Some(winner) => self.counted(CrownMsg::WonBy, record.number_of(winner)),
            None => self.say(Msg::Drawn),
        }
    }
}
