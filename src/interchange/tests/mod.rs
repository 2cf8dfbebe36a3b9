//! Tests of reading and writing records in every format.

mod trees;

use proptest::prelude::*;

use super::*;
use crate::boards::grid::{Rule, Shape};
use crate::boards::{ByPlayer, Game, Outcome, Player, Rules};
use crate::record::{EarlyEnd, Name, Record, Sides};
use crate::rng::Rng;

/// Reads the first game of a record, with nothing assumed.
fn first(text: impl AsRef<[u8]>) -> Result<ScoreSheet, ReadError> {
    read(text.as_ref(), 1, Assumed::default())
}

/// The moves of a record's main line, from the empty board.
fn game_of(sheet: &ScoreSheet) -> Game {
    sheet.shared().unwrap().game
}

fn written(sheet: &ScoreSheet, format: Format) -> String {
    export(sheet, format).unwrap().text
}

const PLAYOK: &str = "[Black \"north\"]\n[White \"south\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n\n1. h8 i9 2.\nj10 white 3. -- 1-0\n";

#[test]
fn every_format_has_the_same_stones_the_same_way_up() {
    let expected = Game::replay(Rules::GOMOKU, "h8 i9 j10").unwrap();
    for text in [
        "(;FF[4]GM[4]SZ[15];B[hh];W[ig];B[jf])",
        "mail:\n( ;GM[1]\n;B [hh]C[(;\\])] ; (;W[ig];B[jf])(;W[aa]))",
        "(;AB[hh][jf]AW[ig]PL[W])",
        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7\r\n10,6,1250\r\na.zip\r\nb.zip\r\n-1\r\n1,Renju\r\n",
        PLAYOK,
        "h8i9j10",
        "H8_I9_J10",
        "1. h8 i9 2. j10",
        "1.h8,i9\n2.j10",
        "1.h8 i9 2.j10 resign",
        "Ｈ８　ｉ９－ｊ１０",
        "https://example.org/p/?g=gm+h8i9j10#3",
    ] {
        let marked = format!("\u{feff}{text}");
        let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), marked.as_bytes(), &utf16] {
            assert_eq!(game_of(&first(bytes).unwrap()), expected, "{text}");
        }
    }
    let sheet = first("h8i9j10").unwrap();
    let written_as = |format| written(&sheet, format);
    assert!(written_as(Format::Sgf).ends_with("SZ[15]\n;B[hh];W[ig];B[jf])\n"));
    assert_eq!(written_as(Format::Psq), "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n10,6,0\n-1\n");
    assert_eq!(written_as(Format::Pos), "h8i9j10\n");
}

/// A grid of any size, under `rule` if it can have that.
fn random_grid(rng: &mut Rng, rule: Rule) -> Rules {
    let width = 3 + rng.below(18);
    let height = 3 + rng.below(18);
    let line = if rng.one_in(2) { 5 } else { 3 + rng.below(5) };
    let misere = rng.one_in(4);
    let shape = Shape::new(width, height, Some(line), misere).unwrap_or(Shape::CLASSIC);
    Rules::Grid(shape.under(rule).unwrap_or(shape))
}

#[test]
fn every_board_survives_sgf_with_its_names_comments_and_result() {
    let mut rng = Rng::new(1);
    for round in 0..400 {
        let rule = [Rule::Freestyle, Rule::Standard, Rule::Renju][round % 3];
        let grid = random_grid(&mut rng, rule);
        let mut game = Game::new(if round % 20 == 0 { Rules::Ultimate } else { grid });
        for _ in 0..4 {
            let spot = rng.pick(&game.position().legal_moves()).unwrap();
            game.play(spot).unwrap();
        }
        let mut record = Record::unsaved(game, Sides::TWO_PEOPLE);
        record.sides.names = ByPlayer { x: Name::clipped("a]b\\"), o: Name::clipped("黒") };
        record.ending = Some(EarlyEnd::Resigned(Player::X));
        let mut sheet = ScoreSheet::of_own_game(&record, None);
        sheet.tree[Tree::ROOT].set_comment("(;B[aa])\ntwo lines");
        assert_eq!(first(written(&sheet, Format::Code)).unwrap().shared(), sheet.shared());
        let read_again = first(written(&sheet, Format::Sgf)).unwrap();
        assert_eq!(read_again.shared(), sheet.shared());
        assert_eq!(Player::BOTH.map(|player| read_again.name(player)), ["a]b\\", "黒"]);
        assert_eq!(read_again.root().comment(), "(;B[aa])\ntwo lines");
    }
}

#[test]
fn a_record_without_a_rule_is_read_under_one_that_makes_it_legal() {
    let rule_read = |text: &str, assumed_rule| {
        let assumed = Assumed { rule: assumed_rule, ..Assumed::default() };
        let sheet = read(text.as_bytes(), 1, assumed).ok()?;
        Some(sheet.rules.rule())
    };
    let past_six = "a1 a15 b1 c15 c1 e15 e1 g15 f1 i15 d1 k15";
    assert_eq!(rule_read(past_six, None), Some(Rule::Standard));
    assert_eq!(rule_read(past_six, Some(Rule::Freestyle)), None);
    assert_eq!(rule_read(past_six, Some(Rule::Renju)), None);
    assert_eq!(rule_read("h8", None), Some(Rule::Freestyle));
    assert_eq!(rule_read("h8", Some(Rule::Renju)), Some(Rule::Renju));
    assert_eq!(rule_read("(;RU[4];B[hh])", Some(Rule::Standard)), Some(Rule::Renju));
    for opening in ["RIF", "Yamaguchi", "Soosyrv-8", "Taraguchi-10"] {
        assert_eq!(rule_read(&format!("(;RU[{opening}];B[hh])"), None), Some(Rule::Renju));
    }
}

#[test]
fn a_later_game_is_taken_by_its_number() {
    let psq = "Piskvorky 15x15, 11:11, 0\n";
    for text in [
        "(;B[aa](;W[bb])(;W[cc]))\n(;B[hh])",
        &format!("{PLAYOK}\n[Black \"x\"]\n1. h8"),
        &format!("{psq}1,1,0\n-1\n{psq}8,8,0"),
    ] {
        let game = |number| read(text.as_bytes(), number, Assumed::default());
        assert_eq!(game_of(&game(2).unwrap()).to_string(), "h8");
        assert_eq!(game(3).unwrap_err().fault, Fault::NoSuchGame(2));
    }
}

#[test]
fn names_come_in_the_declared_encoding_and_follow_a_swap() {
    // The second byte of the kanji is a backslash.
    assert_eq!(first(b"(;CA[Shift_JIS]PB[\x95\x5c];B[hh])").unwrap().name(Player::X), "表");
    for (choice, north) in [("white 3. -- g7", Player::X), ("black 3. g7", Player::O)] {
        let sheet = first(PLAYOK.replace("white 3. --", choice)).unwrap();
        assert_eq!(sheet.name(north), "north");
        assert_eq!(sheet.result(), Some(Outcome::Won(north)));
    }
}

#[test]
fn a_bad_record_is_refused_with_its_place_and_cause() {
    let deep = "(;".repeat(MOST_NESTING + 1);
    for (text, place, fault) in [
        ("(;SZ[15]\n;B[hh];W[h", Some((2, 9)), "cut-short"),
        ("(;SZ[15];B[hh]", Some((1, 15)), "cut-short"),
        ("(;RU[Caro])", Some((1, 5)), "unknown-rule"),
        ("(;SZ[52])", Some((1, 5)), "bad-size"),
        ("(;B[hh];B[ii])", Some((1, 10)), "out-of-turn"),
        ("(;B[pp])", Some((1, 4)), "bad-point"),
        ("(;RU[Ultimate]AB[aa:cc])", Some((1, 17)), "bad-setup"),
        ("<?xml version=\"1.0\"?><database>", None, "other-format"),
        ("https://www.playok.com/p/?g=gm123456", None, "other-format"),
        ("dear friend", None, "other-format"),
        ("(;B[hh]C[a]);W[ii])", Some((1, 12)), "unexpected"),
        ("(;B[hh]!)", Some((1, 8)), "unexpected"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,x,0\n", Some((3, 1)), "bad-point"),
        ("h8 i9\n  h8", Some((2, 3)), "move"),
        (" \n", None, "empty"),
        (&deep, Some((1, 2 * MOST_NESTING + 1)), "too-deep"),
        (&" ".repeat(LIMIT_KIB as usize * 1024 + 1), None, "too-large"),
    ] {
        let error = first(text).unwrap_err();
        assert_eq!(error.place, place, "{text:.40}");
        assert_eq!(<&str>::from(&error.fault), fault, "{text:.40}");
    }
}

/// Version 1 of the code, which every later release must read.
const CODE: &str = "SM1-FF500-00000-DR814-0F49M-YQ";

#[test]
fn a_code_survives_a_chat_program() {
    let (first_line, second_line) = CODE.split_at(11);
    let second_line = second_line.to_lowercase().replace('-', "\u{2011}");
    let wrapped = format!(" `{first_line}\r\n {second_line}` ");
    for text in [CODE, &wrapped, &CODE.replace('-', ""), &format!("sanmoku open {CODE}")] {
        assert_eq!(
            game_of(&first(text).unwrap()),
            Game::replay(Rules::GOMOKU, "h8 i9 j10").unwrap()
        );
    }
    assert_eq!(first(CODE.replace("SM1", "SM2")).unwrap_err().fault, Fault::NewerCode);
}

#[test]
fn a_cut_or_mistyped_code_is_refused() {
    let code = CODE.replace('-', "");
    for place in 0..code.len() {
        let before = &code[..place];
        let after = &code[place + 1..];
        assert!(first(before).is_err());
        assert!(first(format!("{before}{after}")).is_err());
        for sign in ('0'..='9').chain('A'..='Z') {
            let mistyped = format!("{before}{sign}{after}");
            assert_eq!(first(&mistyped).is_ok(), mistyped == code, "{mistyped}");
        }
    }
}

proptest! {
    #![proptest_config(crate::app::testing::seeded(2000))]

    #[test]
    fn any_text_is_a_game_that_can_be_written_again_or_an_error(
        text in r#"(\(;|Piskvorky 9x9|\[Black "é"\]\n|)([;()\[\]\\\n ,.あ]|B\[[a-d]{2}\]|W\[[a-d]{2}\]|AB|SZ|C|[a-c][1-3]|[0-9]){0,14}\)?"#
    ) {
        if let Ok(sheet) = first(&text) {
            prop_assert_eq!(first(file_of(&sheet)).unwrap().main_line().game, sheet.main_line().game);
        }
    }
}

#[test]
fn fuzz_records() {
    let samples = [
        "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Renju]PB[a]PW[b\\]]RE[B+R]AB[aa]AW[bb];B[hh]C[note](;W[ii];B[jj])(;W[]))",
        "(;SZ[9]RU[Ultimate];B[ee];W[dd])(;SZ[4:3]RU[Line 3 Misere];B[aa])",
        "Piskvorky 20x20, 11:11, 0\n10,10,0\n11,11,45\n9,10,7\none.exe\ntwo.exe\n-1\n",
        "[Black \"a\"]\n[White \"b\"]\n[Result \"1-0\"]\n\n1. h8 i9 2. j10 white 3. -- a1 1-0",
        "(;CA[Shift_JIS]5A[x]PB[n[2d]]LB[aa:A]TR[bb:cc];B[hh];W[];B[ii]AE[hh]PL[B](;B[aa])(;W[bb]))",
        "x...o....",
        "?g=gm+h8i9j10",
        "H8_I9_J10_K11",
        "SM1-FF500-00000-DR814-0F49M-YQ",
    ];
    crate::fuzz::each(&samples, 3000, |bytes| {
        let Ok(sheet) = first(bytes) else { return };
        let sgf = file_of(&sheet);
        let read_again = first(&sgf).unwrap();
        assert_eq!(read_again.main_line().position, sheet.main_line().position);
        assert_eq!(file_of(&read_again), sgf);
        if let Ok(code) = export(&sheet, Format::Code) {
            assert_eq!(game_of(&first(code.text).unwrap()), game_of(&sheet));
        }
    });
}

#[test]
fn only_the_property_itself_names_an_encoding() {
    for lookalike in ["MCA[Shift_JIS]", "GC[CA[Shift_JIS]"] {
        let sheet = first(format!("(;{lookalike}PB[黒]\nCA[UTF-8];B[hh])")).unwrap();
        assert!(file_of(&sheet).contains("PB[黒]"), "{lookalike}");
    }
}

#[test]
fn an_escaped_bracket_closes_one_of_the_values_own() {
    let sheet = first(r"(;PB[north[2d\]]8[x];B[hh])").unwrap();
    assert!(file_of(&sheet).contains(r"PB[north[2d\]]8[x]"));
}

#[test]
fn words_before_a_game_are_not_taken_for_a_code() {
    assert_eq!(game_of(&first("Smith.sgf (;GM[4];B[hh])").unwrap()).moves().len(), 1);
}

#[test]
fn an_agreed_draw_survives_a_code() {
    let code = written(&first("(;GM[4]RE[0];B[hh])").unwrap(), Format::Code);
    assert_eq!(first(code).unwrap().shared().unwrap().ending, Some(EarlyEnd::AgreedDraw));
}
