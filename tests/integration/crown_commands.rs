//! `sanmoku crown chain`, `cards` and `simulate`.

use crate::support::{Run, run};
use serde_json::{Value, json};

fn sanmoku(command: &str) -> Run {
    let arguments: Vec<&str> = command.split(' ').collect();
    run(&arguments, "")
}

fn crown(arguments: &str) -> Run {
    sanmoku(&format!("crown {arguments}"))
}

fn chain(arguments: &str) -> Value {
    crown(&format!("chain {arguments} --json")).json()
}

#[test]
fn ending_a_chain_is_no_failure() {
    let run = crown("chain farm farm stop farm --json");
    let village = "farming-village";
    let expected = json!({
        "coins": 2, "links": 0, "played": [village, village, "stop"], "unplayed": [village],
        "hand": [village], "deck": [], "discard": [], "succession": 0, "choices": [],
    });
    assert_eq!(run.json(), expected);
    assert_eq!(run.status, Some(0));
}

#[test]
fn a_card_just_drawn_can_be_played_and_a_short_deck_reshuffles() {
    let drawn = chain("錬金術士 Large_City --hand alchemist --deck large-city --discard 農園,農園");
    assert_eq!(drawn["coins"], json!(3));
    assert_eq!(drawn["hand"], json!(["farming-village"]));
    assert_eq!(drawn["deck"], json!(["farming-village"]));
}

#[test]
fn the_tree_shows_forks_choices_and_reasons() {
    let cards = "farm post-horse scout:none trading-ship:coins duke trading-ship city";
    insta::assert_snapshot!(crown(&format!("chain {cards} --deck bank,curse")).stdout);
}

#[test]
fn a_choice_is_the_users_or_a_bots_and_a_forced_one_may_be_named() {
    assert_eq!(
        chain("trading-ship:draw")["choices"],
        json!([{"card": "trading-ship", "chose": ["draw"], "by_bot": false}])
    );
    assert_eq!(chain("trading-ship")["choices"][0]["by_bot"], true);
    assert_eq!(chain("shinobi:trading-ship:coins --discard trading-ship")["coins"], 2);
    assert_eq!(chain("magic-talisman:duke duke curse")["coins"], 1);
}

#[test]
fn bad_input_is_a_usage_error_that_helps() {
    for (arguments, advice) in [
        ("chain alchemst", "'alchemist'"),
        ("chain farm --deck sity", "'city'"),
        ("chain farm:coins", "does not offer"),
        (
            "chain --best --hand farm,farm,farm,farm,farm,farm,farm,farm,farm,farm,farm,farm,farm",
            "at most 12",
        ),
        ("cards duek", "'duke'"),
        ("simulate --bots money", "2 to 4"),
        ("simulate --set war", "'great-war'"),
    ] {
        let run = crown(arguments);
        assert_eq!(run.status, Some(2), "{arguments}: {run:?}");
        assert!(run.stderr.contains(advice), "{arguments}: {run:?}");
    }
}

#[test]
fn the_best_order_counts_nothing_that_is_drawn() {
    for (cards, coins) in [
        ("bank,city,stop,city", 7),
        ("trading-ship,bank,post-horse,farm --deck large-city", 4),
        ("alchemist,magic-talisman,curse --deck duke,duke", 2),
        ("farm,farm,farm,slash-and-burn-farming", 6),
        ("wishing-well,shinobi,bank,city --deck curse", 4),
        ("scout,refuge --deck large-city", 1),
        ("draft-notice,refuge,farm --discard moneylender", 4),
    ] {
        assert_eq!(chain(&format!("--best --hand {cards}"))["coins"], coins, "{cards}");
    }
}

#[test]
fn the_cards_are_listed_each_with_a_text() {
    let cards = crown("cards --json").json();
    assert_eq!(cards.as_array().unwrap().len(), 46);
    for card in cards.as_array().unwrap() {
        let english = card["text"].as_str().unwrap();
        let japanese = card["japanese_text"].as_str().unwrap();
        let has_stock_text = english.starts_with("Cannot be played");
        assert_eq!(has_stock_text, japanese.starts_with("場には出せません"));
        if has_stock_text {
            assert_eq!(card["types"][0], "succession", "{card}");
        }
    }
    let horse = &crown("cards Post Horse --json").json()[0];
    assert_eq!(horse["id"], json!("post-horse"));
    assert_eq!(horse["cost"], json!(2));
    assert_eq!(horse["links"], json!(2));
}

#[test]
fn a_simulation_adds_up_and_does_not_depend_on_threads() {
    let command = "simulate --bots random,planner,money --games 60 --seed 5 --json";
    let simulate = |threads| crown(&format!("{command} --threads {threads}")).json();
    let report = simulate(1);
    assert_eq!(report, simulate(3));

    let bots = report["bots"].as_array().unwrap();
    let names: Vec<&Value> = bots.iter().map(|bot| &bot["name"]).collect();
    assert_eq!(names, ["random", "planner", "money"]);

    let wins: u64 = bots.iter().map(|bot| bot["wins"].as_u64().unwrap()).sum();
    let ties = report["ties"].as_u64().unwrap();
    let unfinished = report["unfinished"].as_u64().unwrap();
    assert_eq!(wins + ties + unfinished, 60);
}

#[test]
fn the_seed_may_come_before_the_command() {
    let simulate = |command: &str| sanmoku(command).json();
    let early = simulate("--seed 5 crown simulate --games 40 --json");
    assert_eq!(early, simulate("crown simulate --games 40 --json --seed 5"));
    assert_ne!(early, simulate("crown simulate --games 40 --json"));
}

#[test]
fn the_days_game_is_the_same_for_everybody_and_has_a_result_to_share() {
    let play =
        |seed| run(&["crown", "--date", "2027-03-04", "--seed", seed], "0\n".repeat(3000)).stdout;
    let game = play("1");
    assert!(game == play("2") && game.contains("\nsanmoku crown 2027-03-04\n"));
    assert_eq!(run(&["crown", "--daily", "--players", "3"], "").status, Some(2));
}

#[test]
fn the_last_game_is_reviewed_from_the_history() {
    let home = tempfile::tempdir().unwrap();
    let review = || crate::support::run_in(home.path(), &["crown", "review", "--json"], "");
    assert_eq!(review().status, Some(1));
    let data = if cfg!(windows) { "sanmoku" } else { ".local/share/sanmoku" };
    let folder = home.path().join(data).join("history");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("000001.jsonl"), include_str!("../samples/crown-with-replay.jsonl"))
        .unwrap();
    let json = review().json();
    let worst = json["worst"].as_array().unwrap();
    let costs: Vec<f64> = worst.iter().map(|choice| choice["cost"].as_f64().unwrap()).collect();
    assert!(!costs.is_empty() && costs.is_sorted_by(|one, next| one >= next), "{json}");
    assert!(
        worst.iter().all(|choice| choice["chose"] != choice["better"] && choice["round"].is_u64())
    );
    assert_eq!(json["seed"], "7");
}
