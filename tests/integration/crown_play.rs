//! The card game played through the real binary.

use crate::support::run;

#[test]
fn a_script_that_always_answers_0_reaches_the_end_of_any_set() {
    let tables =
        [("2", "first-play"), ("3", "great-war"), ("4", "walpurgis-night"), ("2", "random")];
    for (players, set) in tables {
        let arguments = ["crown", "--players", players, "--set", set, "--seed", "3"];
        let game = run(&arguments, "0\n".repeat(5000));
        let last = game.stdout.lines().last().unwrap();
        assert_eq!(game.status, Some(0), "{last}");
        assert!(last.starts_with("won by") || last == "drawn.", "{last}");
        assert!(game.stdout.is_ascii());
        assert!(!game.stdout.contains('\x1b'));
        assert_eq!(game, run(&arguments, "0\n".repeat(5000)));
    }
}

#[test]
fn a_bad_answer_is_asked_again_and_an_early_end_fails() {
    let game = run(&["crown", "--tutorial"], "x\n99\n０\r\nu\n\np\n");
    insta::assert_snapshot!(game.stdout);
    assert_eq!(game.status, Some(1));
    assert_eq!(game.stderr.lines().count(), 1);
    assert_eq!(run(&["crown"], "q\n").status, Some(0));
    assert!(run(&["crown", "--seed", "1"], "f\nq\n").stdout.contains("You can still play"));
    assert!(run(&["crown", "--tutorial"], "0\n".repeat(50)).stdout.ends_with("won by user.\n"));
}

#[test]
fn the_card_of_a_choice_can_be_read_before_it_is_bought() {
    let told = run(&["crown", "--seed", "11", "--seat", "1"], "p\n?0\n？ ７\n?11\nq\n").stdout;
    let after: Vec<&str> = told.lines().skip_while(|&line| line != "11: Finish the turn").collect();
    assert!(after[1].starts_with("City ("), "{told}");
    assert!(after[2].starts_with("City Development ("), "{told}");
    assert_eq!(after[3], "wrong input");
}

#[cfg(unix)]
mod on_a_terminal {
    use std::fs;
    use std::path::Path;

    use rustix::process::Signal;

    use crate::support::pty::{Setup, Terminal};
    use crate::support::run_in;

    fn start(home: &Path, arguments: &[&str]) -> Terminal {
        Terminal::start(arguments, Setup { home: Some(home), ..Setup::default() })
    }

    #[test]
    fn the_guide_is_offered_once_and_a_killed_game_resumes_inside_an_effect() {
        let home = tempfile::tempdir().unwrap();
        let home = home.path();
        let mut game = start(home, &["crown", "--delay", "0"]);
        game.expect("New to Heart of Crown?").send("\r").expect("Welcome!").send("\rp\rf");
        game.expect("Actions use links too").send("\r\r").expect("Draw 2 cards");
        let is_saved =
            |_: &mut Terminal| run_in(home, &["resume"], "q\n").stdout.contains("cards or coins?");
        game.until("the save", is_saved).signal(Signal::KILL).exit();

        start(home, &["resume"]).expect("Draw 2 cards").send("b").expect("2 coins ");
        start(home, &["crown"]).expect("Market");
    }

    #[test]
    fn a_slow_bot_can_be_skipped_and_does_not_delay_quitting() {
        let home = tempfile::tempdir().unwrap();
        let mut game = start(home.path(), &["crown", "--tutorial", "--delay", "60000"]);
        game.expect("Welcome!").send("\rp\rf").expect("Bot 1 is playing");
        game.send("s").expect("Actions use links too");
        game.send("\r\r\rp\rf").expect("Bot 1 is playing");
        assert!(game.send("q").exit().success());
    }

    #[test]
    fn a_finished_game_has_its_own_section_in_the_statistics() {
        let home = tempfile::tempdir().unwrap();
        let mut game = start(home.path(), &["crown", "--plain", "--level", "easy"]);
        assert!(game.send("0\n".repeat(1000)).exit().success());
        let stats = run_in(home.path(), &["stats", "--json"], "").json();
        assert_eq!(stats["games"], 0);
        assert_eq!(stats["crown"]["games"], 1);
        assert!(run_in(home.path(), &["stats"], "").stdout.starts_with("Heart of Crown"));
    }

    #[test]
    fn a_saved_game_of_version_1_opens_and_one_that_was_tampered_with_does_not() {
        const SAMPLE: &str = include_str!("../samples/version-1/unfinished/00000000000000c1.json");
        let resume = |text: &str| {
            let home = tempfile::tempdir().unwrap();
            let folder = home.path().join(".local/share/sanmoku/unfinished");
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join("00000000000000c1.json"), text).unwrap();
            run_in(home.path(), &["resume"], "0\n".repeat(2000))
        };
        assert!(resume(SAMPLE).stdout.lines().last().unwrap().starts_with("won by"));
        for (from, to) in [
            ("\"hand\":[", "\"hand\":[\"duke\","),
            ("\"user\":", "\"user\":1"),
            ("\"declared\":[]", "\"declared\":[9]"),
        ] {
            assert!(SAMPLE.contains(from), "{from}");
            let tampered = SAMPLE.replace(from, to);
            assert!(resume(&tampered).stderr.contains("damaged"), "{to}");
        }
    }
}
