//! What only SGF has: variations, set-ups, passes, encodings, and properties of every kind.

use encoding_rs::SHIFT_JIS;
use proptest::collection::vec;

use super::*;
use crate::boards::grid::Foul;

fn without_line_breaks(sheet: &ScoreSheet) -> String {
    file_of(sheet).replace('\n', "")
}

/// Nodes with any properties but moves, of which each is as likely to fork as not.
fn variation() -> impl Strategy<Value = String> {
    let value = r"\[([a-z :;()\[あ]|\\\]|\\\\){0,8}\]";
    let property = ("(C|DT|EV|BR|LB|TR|RE|5A|XYZ|AddOn)", vec(value, 1..3));
    let property = property.prop_map(|(name, values)| name + &values.concat());
    let node = vec(property, 0..4).prop_map(|properties| format!(";{}", properties.concat()));
    let line = vec(node, 1..4).prop_map(|nodes| nodes.concat()).boxed();
    line.clone().prop_recursive(4, 40, 4, move |inner| {
        (line.clone(), vec(inner, 2..4))
            .prop_map(|(line, forks)| format!("{line}({})", forks.join(")(")))
    })
}

proptest! {
    #![proptest_config(crate::app::testing::seeded(500))]

    #[test]
    fn every_variation_and_property_is_written_as_it_was_read(one in variation(), other in variation()) {
        let text = format!("(;CA[UTF-8]SZ[15];B[hh](;W[ii]{one})(;W[jj]{other}))");
        prop_assert_eq!(without_line_breaks(&first(&text).unwrap()), text);
    }
}

#[test]
fn a_guessed_rule_is_not_written_and_a_given_one_is() {
    let guessed = first("(;SZ[15];B[hh])").unwrap();
    assert!(guessed.is_rule_guessed && !file_of(&guessed).contains("RU["));
    let renju = Assumed { rule: Some(Rule::Renju), ..Assumed::default() };
    let given = read(b"(;SZ[15];B[hh])", 1, renju).unwrap();
    assert!(!given.is_rule_guessed && file_of(&given).contains("RU[Renju]"));
}

#[test]
fn any_stones_can_be_set_up_with_either_side_to_move() {
    for (text, mover) in [
        ("AB[hh][ih][jh]AW[hi]PL[W]", Player::O),
        ("(;AB[hh]AW[hi]PL[W])", Player::O),
        ("(;AB[hh]AW[hi])", Player::X),
        ("(;AB[hh]AW[hi];W[aa])", Player::X),
        ("(;AB[hh][ih]AW[hi];AE[ih]PL[B])", Player::X),
        ("xx..o....", Player::O),
    ] {
        assert_eq!(first(text).unwrap().main_line().position.to_move(), Some(mover), "{text}");
    }
}

#[test]
fn play_goes_on_after_a_pass() {
    let sheet = first("(;B[hh];W[];B[ii];W[jj])").unwrap();
    let line = sheet.main_line();
    assert_eq!((line.length, line.position.to_move()), (4, Some(Player::X)));
    assert_eq!(export(&sheet, Format::Psq).err(), Some(CannotHold::Position));
}

#[test]
fn a_foul_ends_renju_and_white_wins() {
    let moves = ";B[fh];W[aa];B[gh];W[ac];B[hg];W[ae];B[hf];W[ag];B[hh]";
    let sheet = first(format!("(;RU[Renju]{moves})")).unwrap();
    assert_eq!(sheet.main_line().foul.map(|(_, foul)| foul), Some(Foul::DoubleThree));
    assert_eq!(sheet.result(), Some(Outcome::Won(Player::O)));
    assert!(first(format!("(;RU[Renju]{moves};W[oo])")).is_err());
}

#[test]
fn a_bracket_that_is_not_escaped_stays_in_its_value() {
    let sheet = first("(;PB[north[2d]]PW[south];B[hh])").unwrap();
    assert_eq!(Player::BOTH.map(|player| sheet.name(player)), ["north[2d]", "south"]);
}

/// The second byte of the last kanji is a backslash.
const IN_SHIFT_JIS: &str = "(;GM[4]SZ[15];B[hh];W[ii]C[可能];B[jj])";

#[test]
fn an_encoding_is_never_guessed() {
    let (bytes, ..) = SHIFT_JIS.encode(IN_SHIFT_JIS);
    assert_eq!(first(&bytes).unwrap_err().fault, Fault::Encoding("UTF-8"));
    let assumed = Assumed { encoding: Some(SHIFT_JIS), ..Assumed::default() };
    assert_eq!(read(&bytes, 1, assumed).unwrap().main_line().length, 3);
}

#[test]
fn a_label_that_is_cut_within_a_character_swallows_no_move() {
    assert_eq!(first(b"(;CA[GB2312];B[hh]LB[ii:\xbd];W[ii];B[jj])").unwrap().main_line().length, 3);
}

#[test]
fn each_game_of_a_collection_has_its_own_encoding_and_keeps_it() {
    let declared = IN_SHIFT_JIS.replace("GM[4]", "CA[Shift_JIS]");
    let (first_game, ..) = SHIFT_JIS.encode(&declared);
    let bytes = [&first_game[..], "\n(;CA[UTF-8]C[é];B[aa])".as_bytes()].concat();
    assert_eq!(first(&bytes).unwrap().main_line().length, 3);

    let mut second = read(&bytes, 2, Assumed::default()).unwrap();
    assert_eq!(second.root().comment(), "é");
    second.tree[Tree::ROOT].set_comment("新");
    assert_eq!(back_in_its_file(&second, &[&bytes[..], b"(;B[bb])"].concat()), None);
    let saved = back_in_its_file(&second, &bytes).unwrap();
    assert_eq!(back_in_its_file(&second, &saved).as_ref(), Some(&saved));
    assert!(saved.starts_with(&first_game));
    assert_eq!(read(&saved, 2, Assumed::default()).unwrap().root().comment(), "新");
}

#[test]
fn an_export_says_what_it_leaves_out() {
    let sheet = first("(;PB[a]DT[2020]RU[Renju]RE[0:1];B[hh]C[x\u{202e}](;W[ii]LB[aa:A])(;W[jj]))")
        .unwrap();
    let losses = |format| {
        Vec::from_iter(export(&sheet, format).unwrap().losses.into_iter().map(<&str>::from))
    };
    assert_eq!(losses(Format::Sgf), ["control-characters"]);
    assert!(written(&sheet, Format::Sgf).contains("C[x]"));
    let all = ["variations", "comments", "marks", "names", "other-properties", "result", "rule"];
    assert_eq!(losses(Format::Psq), all);
}

#[test]
fn a_line_that_breaks_the_rules_never_becomes_the_main_line() {
    let mut sheet = first("(;SZ[15];B[hh](;W[ii])(;W[hh]))").unwrap();
    let fork = sheet.tree.next(Tree::ROOT).unwrap();
    let [legal, illegal] = sheet.tree.branches(fork)[..] else { panic!("two variations") };
    assert!(!sheet.promote(illegal));
    sheet.remove(legal);
    assert_eq!(without_line_breaks(&sheet), "(;SZ[15];B[hh](;)(;W[hh]))");
    assert_eq!(first(file_of(&sheet)).unwrap().main_line().length, 1);
}
