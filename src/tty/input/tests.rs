//! What the decoder makes of a terminal's bytes.

use super::decoder::Decoder;
use crate::app::{Direction, Key};
use crate::tty::event::{Event, Message};

/// In a test's input, this stands for a silence that outlasts every wait.
const PAUSE: char = '⏸';

fn heard(input: &str) -> Vec<Message> {
    let mut decoder = Decoder::default();
    for (index, part) in input.split(PAUSE).enumerate() {
        if index > 0 {
            fall_silent(&mut decoder);
        }
        decoder.hear(part.as_bytes());
    }
    decoder.take_messages()
}

/// One time-out may release held bytes, and a second ends the sequence that they begin.
fn fall_silent(decoder: &mut Decoder) {
    for _ in 0..2 {
        if decoder.patience().is_some() {
            decoder.time_out();
        }
    }
    assert_eq!(decoder.patience(), None, "it must sleep: {decoder:?}");
}

fn keys(text: &str) -> Vec<Message> {
    let key = |character| match character {
        '\x1b' => Key::Esc,
        '\x03' => Key::Interrupt,
        _ => Key::Char(character),
    };
    text.chars().map(key).map(Message::from).collect()
}

fn pasted(text: &str) -> Vec<Message> {
    text.chars().map(Event::Pasted).map(Message::from).collect()
}

const SAMPLES: [&str; 7] = [
    "\x1b[C⏸4",
    "\x1b⏸[<0;12;7M",
    "\x1bOA\x1b[5~",
    "\x1b]11;rgb:0/0/0\x07",
    "\x1b[200~",
    "\x1b[200~あ⏸b\x1b[201~",
    "\x1b[M ,%\x1b[49;1:3u\x1b[?62;4c\x1b[>1 q",
];

#[test]
fn fuzz_ctrl_c_gets_through_at_once_whatever_came_before() {
    crate::fuzz::each_text(&SAMPLES, 3000, |text| {
        for ending in ["\x03", "⏸\x03"] {
            assert!(heard(&format!("{text}{ending}")).ends_with(&keys("\x03")));
        }
    });
}

#[test]
fn fuzz_keys_work_again_after_a_silence() {
    crate::fuzz::each_text(&SAMPLES, 3000, |text| {
        assert!(heard(&format!("{text}⏸ ⏸q⏸")).ends_with(&keys("q")));
    });
}

#[test]
fn a_key_of_several_bytes_is_that_key() {
    let sequences = [
        ("[C", Key::Arrow(Direction::Right)),
        ("OA", Key::Arrow(Direction::Up)),
        ("[1;5D", Key::Arrow(Direction::Left)),
        ("[5~", Key::PageUp),
        ("[6~", Key::PageDown),
        ("[H", Key::Home),
        ("[1~", Key::Home),
        ("OF", Key::End),
        ("[8~", Key::End),
        ("[Z", Key::BackTab),
        ("OP", Key::Other),
        ("[[E", Key::Other),
        ("[24~", Key::Other),
        ("Ou", Key::Char('5')),
        ("OM", Key::Enter),
    ];
    for (tail, key) in sequences {
        assert_eq!(heard(&format!("\x1b{tail}q")), [key.into(), Key::Char('q').into()], "{tail}");
    }
}

#[test]
fn a_mouse_report_is_that_report() {
    let click = Event::Click { column: 11, row: 4 };
    let reports = [
        ("[<0;12;5M", click),
        ("[<35;12;5M", Event::Pointer { column: 11, row: 4 }),
        ("[<64;12;5M", Event::Wheel(-1)),
        ("[<65;12;5M", Event::Wheel(1)),
        ("[M ,%", click),
    ];
    for (tail, event) in reports {
        assert_eq!(heard(&format!("\x1b{tail}")), [event.into()], "{tail}");
    }
}

#[test]
fn a_release_is_not_a_second_press() {
    assert_eq!(heard("\x1b[<0;12;5m\x1b[49;1:3u"), []);
}

#[test]
fn a_control_code_is_not_its_digit() {
    // termina reports Ctrl-\ as Ctrl-4.
    assert_eq!(heard("\x1c"), [Key::Other.into()]);
}

#[test]
fn an_unknown_or_broken_sequence_is_no_keys() {
    for tail in ["[?62;4c", "[<0;0;0M", "[99999999~", "[2$", "[I", "[<0;1⏸", "[M1⏸"] {
        assert_eq!(heard(&format!("\x1b{tail}q⏸")), keys("q"), "{tail}");
    }
    assert_eq!(heard("\x1b[<0;1\x03"), keys("\x03"));
    assert_eq!(heard("\x1b[<0;1⏸048⏸"), keys("048"));
    assert_eq!(heard("\x1b[<0;1\x1b[H"), [Key::Home.into()]);
}

#[test]
fn a_malformed_character_does_not_swallow_what_follows() {
    let mut decoder = Decoder::default();
    decoder.hear(b"\xff\xe34\xe3\x81\x03");
    assert_eq!(decoder.take_messages(), keys("4\x03"));
}

#[test]
fn esc_and_a_real_key_are_both_heard() {
    let inputs = [
        "\x1b",
        "\x1bq",
        "\x1b\x1b",
        "\x1b[",
        "\x1bO8",
        "\x1bй",
        "\x1b\x03",
        "\x1b⏸[",
        "\x1b⏸O",
        "\x1b]4",
        "\x1bP4",
        "\x1b[⏸q",
        "\x1bO⏸q",
    ];
    for input in inputs {
        assert_eq!(heard(&format!("{input}⏸")), keys(&input.replace(PAUSE, "")), "{input:?}");
    }
    assert_eq!(heard("\x1b\x1b[A"), [Key::Esc.into(), Key::Arrow(Direction::Up).into()]);
}

#[test]
fn the_rest_of_a_sequence_is_dropped_if_it_comes_too_late() {
    for tail in ["[C", "OC", "[<35;10;5M", "[<35;10⏸"] {
        assert_eq!(heard(&format!("\x1b⏸{tail}q")), keys("\x1bq"), "{tail}");
    }
    assert_eq!(heard("\x1b[<0;1⏸2;5Mq"), keys("q"));
}

#[test]
fn pasted_text_is_never_keys() {
    let text_then_key = [pasted("q0\rあ"), keys("4")].concat();
    let inputs = [
        "\x1b[200~q0\rあ\x1b[201~4",
        "\x1b[200~q0\x1b[A\r\x1bあ\x1b[201~4",
        "\x1b[20⏸0~q0\rあ\x1b[201~4",
        "\x1b[200~q⏸0\rあ\x1b[201~4",
        "\x1b[200~q0\rあ\x1b⏸[201~4⏸",
        "\x1b[200~q0\rあ\x1b[2⏸01~4⏸",
    ];
    for input in inputs {
        assert_eq!(heard(input), text_then_key, "{input:?}");
    }
    assert_eq!(heard("\x1b⏸[200~048⏸q⏸"), [keys("\x1b"), pasted("048"), keys("q")].concat());
}

#[test]
fn a_long_paste_may_stall_again_and_again() {
    let part = "the quick brown fox 048";
    let input = format!("\x1b[200~{part}⏸{part}⏸{part}⏸\x1b[201~");
    assert_eq!(heard(&input), pasted(&part.repeat(3)));
}

#[test]
fn a_paste_that_has_lost_its_end_stops_at_a_silence() {
    assert_eq!(heard("\x1b[200~q⏸048⏸"), [pasted("q"), keys("048")].concat());
    let click = Event::Click { column: 11, row: 4 };
    assert_eq!(heard("\x1b[200~⏸\x1b[<0;12;5M\x1b[<0;12;5m"), [click.into()]);
}

#[test]
fn ctrl_c_is_heard_within_a_paste_whose_rest_is_still_text() {
    assert_eq!(heard("\x1b[200~q\x034"), [pasted("q"), keys("\x03"), pasted("4")].concat());
}

#[test]
fn an_endless_paste_is_cut_short() {
    assert_eq!(heard(&format!("\x1b[200~{}", "4".repeat(5000))), pasted(&"4".repeat(2000)));
}
