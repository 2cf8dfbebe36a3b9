//! Scripts of a manager's lines, and the engine's answers to them.

use std::collections::HashSet;
use std::io::BufRead;
use std::time::Duration;

use super::command::Info;
use super::input::LONGEST_LINE;
use super::limits::Limits;
use super::*;
use crate::boards::Player;
use crate::rng::Rng;

/// The answers to `script`, in which a semicolon ends a line. Moves are made at once.
fn answers(script: &str) -> Vec<String> {
    let input = format!("INFO timeout_turn 0;{script}").replace(';', "\r\n");
    let mut output = Vec::new();
    run(io::Cursor::new(input), &mut output, Threads::ONE).unwrap();
    String::from_utf8(output).unwrap().lines().map(String::from).collect()
}

/// The first word of each answer to `script`, with `move` in place of any stones.
fn first_words(script: &str) -> Vec<String> {
    answers(script).iter().map(|answer| first_word(answer).to_owned()).collect()
}

fn first_word(answer: &str) -> &str {
    if answer.starts_with(char::is_numeric) { "move" } else { answer.split(' ').next().unwrap() }
}

#[test]
fn a_game_opens_in_the_middle_in_either_letter_case() {
    assert_eq!(answers("START 15;BEGIN;restart;;Begin"), ["OK", "7,7", "OK", "7,7"]);
    assert_eq!(answers("rectstart 19, 5;begin"), ["OK", "9,2"]);
}

/// The nodes that the last iteration reports, when the leading thread may search 300,000.
fn nodes_on(threads: &str) -> u64 {
    let limits = "INFO timeout_turn 600000;INFO max_node 300000;INFO show_detail 1";
    let answers = answers(&format!("{limits};INFO thread_num {threads};START 15;TURN 7,7"));
    let [.., last_message, last] = &answers[..] else { panic!("{answers:?}") };
    assert_eq!(first_word(last), "move");
    let mut words = last_message.split(' ').skip_while(|&word| word != "nodes");
    words.nth(1).unwrap().parse().unwrap()
}

#[test]
fn the_manager_sets_the_number_of_threads() {
    let alone = nodes_on("1");
    assert!(alone <= 300_000);
    assert_eq!(nodes_on("-1"), alone);
    assert_ne!(nodes_on("3"), alone);
}

#[test]
fn it_names_itself_and_stops_at_end() {
    let about = format!(r#"name="sanmoku", version="{}""#, env!("CARGO_PKG_VERSION"));
    assert_eq!(answers("ABOUT;END;ABOUT"), [about]);
    assert_eq!(answers("START 15;BOARD;1,1,1;END;DONE"), ["OK"]);
}

#[test]
fn a_board_may_be_uneven_and_in_any_order() {
    let four = |owner| format!("3,9,{owner};0,9,{owner};2,9,{owner};1,9,{owner}");
    assert_eq!(answers(&format!("START 20;BOARD;{};DONE", four(2))), ["OK", "4,9"]);
    let both = format!("START 20;BOARD;19,0,2;19,1,2;{};19,2,2;19,3,2;9,9,2;done", four(1));
    assert_eq!(answers(&both), ["OK", "4,9"]);
}

#[test]
fn a_stone_that_is_taken_back_frees_its_cell() {
    let script = "START 15;BEGIN;TURN 7,7;TAKEBACK 7,7;TAKEBACK 7,7;TURN 7,7";
    assert_eq!(first_words(script), ["OK", "move", "ERROR", "OK", "ERROR", "move"]);
}

#[test]
fn a_bad_line_gets_one_answer_and_changes_nothing() {
    let long = "9".repeat(LONGEST_LINE + 1);
    let sizes = ["START 4", "START 21", "START", "RECTSTART 15", "RECTSTART 3,15"];
    let moves = ["TURN 15,0", "TURN -1,0", "TURN 1", "TURN 1,1,1", "TURN 7,7", "BEGIN"];
    let boards = ["BOARD;1,1,1;1,1,2;DONE", "BOARD;1,1,4;2,2,1;DONE", "BOARD;0,15,1;DONE"];
    let others = ["SWAP2BOARD;1,1;DONE", "TAKEBACK 0,0", "RESTART 9", &long];
    for bad in [&sizes[..], &moves, &boards, &others].concat() {
        let words = first_words(&format!("START 15;BEGIN;{bad};TAKEBACK 7,7;BEGIN"));
        assert_eq!(words, ["OK", "move", "ERROR", "OK", "move"], "{bad}");
    }
    assert_eq!(answers("\x1b[2J;DONE;INFO folder /a b"), ["UNKNOWN command"; 2]);
    assert_eq!(first_words("BEGIN;TURN 1,1;RESTART;BOARD;1,1,1;DONE"), ["ERROR"; 4]);
}

#[test]
fn a_full_board_has_no_move() {
    let stones: String = (0..25).map(|cell| format!("{},{},1;", cell % 5, cell / 5)).collect();
    assert_eq!(answers(&format!("START 5;BOARD;{stones}DONE")), ["OK", "ERROR the board is full"]);
}

#[test]
fn jumbled_commands_get_only_answers_of_the_protocol() {
    let mut rng = Rng::new(1);
    let mut script = String::from("START 6;");
    for _ in 0..800 {
        let x = rng.below(7);
        let y = rng.below(7);
        script += &match rng.below(40) {
            0 => format!("RECTSTART {},{};", x + 4, y + 4),
            1 => "BOARD;".to_owned(),
            2..8 => "DONE;".to_owned(),
            8..12 => format!("TAKEBACK {x},{y};"),
            12..16 => format!("{x},{y},{};", rng.below(3)),
            _ => format!("TURN {x},{y};"),
        };
    }
    let mut words = first_words(&script);
    words.sort();
    words.dedup();
    assert_eq!(words, ["ERROR", "OK", "UNKNOWN", "move"]);
}

/// A list of stones in the order of play, in which the engine's stones are those of `engine`.
fn listed(moves: &str, engine: Player) -> String {
    let mut lines = String::new();
    for (ply, place) in moves.split(' ').enumerate() {
        let owner = if Player::at_ply(ply) == engine { 1 } else { 2 };
        lines += &format!("{place},{owner};");
    }
    lines
}

#[test]
fn info_is_never_answered_and_an_unknown_rule_is_refused_at_the_move() {
    let script = "START 15;INFO time_left soon;INFO;INFO rule 8;BEGIN;INFO rule x;TURN 1,1;INFO rule 1;BEGIN";
    assert_eq!(first_words(script), ["OK", "ERROR", "ERROR", "move"]);
}

#[test]
fn six_in_a_row_is_played_only_where_it_wins() {
    let six = "0,0 0,14 1,0 2,14 2,0 4,14 4,0 6,14 5,0 8,14";
    let plays_it = |rule, stones: &str| {
        answers(&format!("START 15;INFO rule {rule};BOARD;{stones}DONE"))[1] == "3,0"
    };
    let as_black = listed(six, Player::X);
    assert!(plays_it(0, &as_black));
    for rule in [1, 2, 4] {
        assert!(!plays_it(rule, &as_black), "rule {rule}");
    }
    let as_white = listed(&format!("14,7 {six}"), Player::O);
    assert!(plays_it(4, &as_white));
}

#[test]
fn yixin_board_is_told_the_forbidden_points() {
    let moves = "5,7 0,0 6,7 0,2 7,8 0,4 7,9 0,6";
    for engine in Player::BOTH {
        let stones = listed(moves, engine);
        let script = format!(
            "START 15 15;yxboard;{stones}done;yxshowforbid;INFO rule 2;yxshowforbid;yxstop"
        );
        assert_eq!(answers(&script), ["OK", "FORBID .", "FORBID 0707."]);
    }
}

#[test]
fn swap2_offers_three_stones_and_takes_the_better_colour() {
    let start = "START 15;INFO timeout_turn 9000;INFO max_node 5000;SWAP2BOARD";
    let answer = |stones| answers(&format!("{start};{stones}DONE")).remove(1);
    let offer = answer("");
    assert_eq!(offer.split(' ').collect::<HashSet<_>>().len(), 3);
    let taken = offer.split(' ').next().unwrap();
    assert_eq!(first_words(&format!("{start};DONE;TURN {taken}"))[2], "ERROR");
    assert_eq!(answer("7,7;0,0;8,7;"), "SWAP");
    assert!(command::place(&answer("0,0;7,7;14,14;8,7;0,14;")).is_ok());
}

#[test]
fn detail_is_given_up_to_the_depth_allowed() {
    let lines =
        answers("START 15;INFO timeout_turn 60000;INFO max_depth 3;INFO show_detail 1;TURN 7,7");
    let [_, _, _, last, best] = &lines[..] else { panic!("{lines:?}") };
    assert!(last.starts_with("MESSAGE depth 3 score "), "{last}");
    assert!(last.contains(&format!(" line {best}")), "{last}");
}

#[test]
fn a_search_of_an_hour_ends_at_yxstop_with_a_move_and_at_end_without() {
    for (last, moves) in [("yxstop", 1), ("END", 0)] {
        let (reader, mut writer) = io::pipe().unwrap();
        let (output, mut sink) = io::pipe().unwrap();
        let engine = std::thread::spawn(move || run(reader, &mut sink, Threads::ONE));
        let mut output = io::BufReader::new(output).lines();
        writeln!(writer, "START 15\nINFO timeout_turn 3600000\nTURN 7,7").unwrap();
        assert_eq!(output.next().unwrap().unwrap(), "OK");
        std::thread::sleep(2 * input::SCRIPT_GAP);
        writeln!(writer, "{last}").unwrap();
        drop(writer);
        assert_eq!(output.count(), moves);
        engine.join().unwrap().unwrap();
    }
}

fn limits(infos: &[Info]) -> Limits {
    let mut limits = Limits::default();
    for &info in infos {
        limits.apply(info);
    }
    limits
}

#[test]
fn thinking_stays_within_the_turn_and_the_match() {
    let millis = |infos: &[Info]| limits(infos).thinking_time().as_millis();
    assert_eq!(millis(&[]), 946);
    assert_eq!(millis(&[Info::TimeoutTurn(200)]), 186);
    assert_eq!(millis(&[Info::TimeoutTurn(u64::MAX), Info::TimeLeft(300)]), 15);
    assert_eq!(millis(&[Info::TimeoutMatch(0), Info::TimeLeft(0)]), 946);

    let mut clock = limits(&[Info::TimeoutMatch(3000)]);
    clock.deduct(Duration::from_secs(4));
    assert_eq!(clock.thinking_time(), Duration::ZERO);
    clock.restart();
    assert_eq!(clock.thinking_time().as_millis(), 186);
}

#[test]
fn the_table_leaves_room_for_the_rest_of_the_program() {
    let mebibytes = |limit: u64| limits(&[Info::MaxMemory(limit << 20)]).table_bytes() >> 20;
    assert_eq!([0, 1, 12, 350].map(mebibytes), [64, 0, 4, 342]);
    assert_eq!(limits(&[Info::HashSize(64 << 20)]).table_bytes(), 64 << 20);
}

#[test]
fn a_start_keeps_the_time_left_that_has_just_been_told() {
    let mut clock =
        limits(&[Info::TimeoutMatch(60_000), Info::TimeoutTurn(5000), Info::TimeLeft(600)]);
    clock.restart();
    assert_eq!(clock.thinking_time().as_millis(), 34);
}

#[test]
fn yixin_board_gives_the_row_first_and_gets_it_first() {
    let four = "4,15,2;4,16,2;4,17,2;4,18,2;4,19,1";
    assert_eq!(answers(&format!("start 20 10;yxhashclear;board;{four};done")), ["OK", "4,14"]);
}

#[test]
fn several_best_moves_are_told_and_the_first_is_made() {
    let answers = answers("START 15;yxboard;7,7,2;done;yxnbest 3;yxnbest 0");
    let told: Vec<&str> =
        answers[1..4].iter().map(|line| line.split(' ').nth(4).unwrap()).collect();
    assert_eq!(HashSet::<&&str>::from_iter(&told).len(), 3);
    assert_eq!(answers[4], told[0]);
    assert!(answers[5].starts_with("ERROR"));
    assert_eq!(first_words("START 15;yxnbest 2").last().unwrap(), "move");
}

#[test]
fn fuzz_commands() {
    let samples = [
        "START 15;INFO rule 4;TURN 7,7;TAKEBACK 7,7;BOARD;1,1,1;2,2,2;DONE;yxshowforbid;ABOUT",
        "RECTSTART 9,5;INFO max_memory 1000;INFO time_left 0;SWAP2BOARD;1,1;2,2;3,3;DONE;RESTART;BEGIN",
    ];
    crate::fuzz::each_text(&samples, 100, |script| {
        assert!(answers(script).iter().all(|answer| !answer.contains(char::is_control)));
    });
}
