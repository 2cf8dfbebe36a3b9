//! Tests that a stored card game keeps its exact form.

use std::fs;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::*;
use crate::crown::state::Step;
use crate::crown::{Bot, Setup};
use crate::record::GameId;
use crate::store::format::{read_unfinished, unfinished_line};

#[test]
fn a_sample_is_written_back_byte_for_byte() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/version-1");
    for name in [
        "unfinished/00000000000000c1.json",
        "more-unfinished/94afea16a060842d.json",
        "more-unfinished/45fc48d67a7f60d8.json",
        "more-unfinished/8a83f0dc86d59f7c.json",
    ] {
        let sample = fs::read_to_string(samples.join(name)).unwrap();
        let game = read_unfinished(sample.as_bytes()).unwrap();
        assert_eq!(unfinished_line(&game.item, game.time), sample, "{name}");
    }
}

#[test]
fn a_game_of_any_set_is_read_back_as_it_was() {
    let mut sets = Set::all();
    sets.push("bank,scout".parse().unwrap());
    for (seed, set) in (0..).zip(sets) {
        let mut record = varied_record(set, seed);
        let setup = record.game.setup();
        let needs_version_2 = setup.no_rares || setup.chosen_hands || !Set::all().contains(&set);
        assert_eq!(Unfinished::of(&record).version(), if needs_version_2 { 2 } else { 1 });

        for count in 0..600 {
            let Some(seat) = record.game.asking() else { break };
            let is_inside_effect = !record.game.snapshot().pending.is_empty();
            if count % 10 == 0 || is_inside_effect {
                let text = serde_json::to_string(&Unfinished::of(&record)).unwrap();
                let read: Unfinished = serde_json::from_str(&text).unwrap();
                let ids = Ids { id: record.id, origin: record.origin };
                assert_eq!(read.record(ids).as_ref(), Some(&record));
            }
            let answer = Bot::Planner.choose(record.game.view(seat), seed).unwrap();
            record.answer(answer).unwrap();
        }
    }
}

#[test]
fn an_event_that_names_a_seat_that_the_table_lacks_is_left_out() {
    let record = CrownRecord { history: None, ..varied_record(Set::default(), 0) };
    let mut stored = Unfinished::of(&record);
    stored.log.push(Event::TurnBegan(Seat(2)));
    let ids = Ids { id: record.id, origin: record.origin };
    assert_eq!(stored.record(ids), Some(record));
}

/// A new game whose players, variants and style depend on the seed.
fn varied_record(set: Set, seed: u64) -> CrownRecord {
    let players = 2 + seed as usize % 3;
    let no_rares = seed % 4 == 1;
    let chosen_hands = seed % 4 == 3;
    let setup = Setup { set, no_rares, chosen_hands, ..Setup::new(players).unwrap() };
    let style = no_rares.then_some(CrownStyle::Mixed);
    let company = Company { seat: Some(Seat(1)), style, people: 1 };
    let game = Game::new(setup, seed);
    let mut record = CrownRecord::new(GameId(1), game, company, CrownLevel::default(), seed);
    record.history = Some(History { deal: seed, answers: Vec::new() });
    record
}

/// Asserts that each value can be read as a `T`, and is written back the same.
#[track_caller]
fn assert_stored_as<T: Serialize + DeserializeOwned>(values: impl IntoIterator<Item = Value>) {
    for value in values {
        let read = T::deserialize(&value).unwrap_or_else(|error| panic!("{value}: {error}"));
        assert_eq!(json!(read), value);
    }
}

fn words(text: &str) -> impl Iterator<Item = Value> {
    text.split_whitespace().map(Value::from)
}

/// An object `{ name: content }` for each of the names.
fn tagged(names: &str, content: Value) -> impl Iterator<Item = Value> {
    names.split_whitespace().map(move |name| json!({ name: content }))
}

// The samples hold every field of the structs, but only some of the variants.

#[test]
fn every_step_and_question_keeps_its_stored_name() {
    #[derive(Serialize, Deserialize)]
    struct Steps(#[serde(with = "stored::steps")] Vec<Step>);

    let questions = words(
        "turn trade contribute draft pawn develop imitate venture gaze-discard resupply charm
        sacrifice study fetch",
    )
    .chain(tagged("treasure deliver", json!("city")))
    .chain(tagged("scout ram gossip shelter surrender flee opening-hand", json!(1)))
    .chain(tagged("maids recruit", json!({"left": 1})))
    .chain([
        json!({"wish": {"discarded": 1}}),
        json!({"shelve": {"shelved": 1}}),
        json!({"discover": {"max_cost": 1}}),
        json!({"gaze-return": {"returned": 1}}),
        json!({"guard": {"target": 1, "revealed": 2}}),
        json!({"defend": {"seat": 1, "attack": "scout", "refuge_shown": true}}),
    ]);
    let for_the_turn = words("rich-villages bribes delivery resupply loan");
    let on_opponents = words(
        "discard-kept discard-territory discard-dear-card charm curse-under-deck curse-to-discard
        sift-top gossip",
    );
    let steps = words(
        "take-curse take-face-up-run reveal-every-top dig-up-treasure look-at-top collect-interest
        clean-up take-seats",
    )
    .chain(tagged("coins offer-defense", json!("city")))
    .chain([json!({"draw": 1}), json!({"strike": [1, "charm"]})])
    .chain(questions.map(|question| json!({"ask": question})))
    .chain(for_the_turn.map(|effect| json!({"grant": effect})))
    .chain(on_opponents.map(|effect| json!({"each-opponent": effect})));
    assert_stored_as::<Steps>([steps.collect()]);
}

#[test]
fn every_event_and_deed_keeps_its_stored_name() {
    #[derive(Serialize, Deserialize)]
    struct Events(#[serde(with = "stored::events")] Vec<Event>);

    let deeds = words(
        "played imitated kept recalled used bought lost-to-bribe acquired backed set discarded
        banished revealed defended put-on-deck put-under-deck took-into-hand",
    );
    let events = words("overtime ended")
        .chain(tagged("turn-began extra-turn-began shuffled declared cancelled", json!(1)))
        .chain(tagged("drew looked gained", json!([1, 2])))
        .chain([json!({"showed-hand": [1, ["city"]]}), json!({"stocked": "scout"})])
        .chain(deeds.map(|deed| json!({"did": [1, deed, "city"]})));
    assert_stored_as::<Events>([events.collect()]);
}

#[test]
fn every_phase_victory_and_result_keeps_its_stored_name() {
    #[derive(Serialize, Deserialize)]
    struct State(#[serde(with = "stored::StoredTable")] Table);

    let sample =
        include_str!("../../../../tests/samples/version-1/unfinished/00000000000000c1.json");
    let mut table = serde_json::from_str::<Value>(sample).unwrap()["table"].take();
    let victories = "coronation overtime judgement";
    for (phase, by) in words("main buying setting").zip(words(victories)) {
        table["turn"]["phase"] = phase;
        table["ending"] = json!({"winner": 1, "by": by});
        assert_stored_as::<State>([table.clone()]);
    }
    for (result, by) in words("won drawn lost").zip(words(victories)) {
        let summary = json!({
            "level": "easy", "set": "random", "user": 0, "result": result, "by": by,
            "rounds": 9, "points": [1, 2], "helped": false,
        });
        assert_stored_as::<Summary>([summary]);
    }
}
