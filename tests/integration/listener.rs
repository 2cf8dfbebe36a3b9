//! `--describe` on a terminal, where a listener stays after the result.

#![cfg(unix)]

use std::path::Path;

use tempfile::tempdir;

use crate::support::pty::{Setup, Terminal};
use crate::support::run;

const OFFER: &str = "What next? e reviews the game";

fn listener(home: &Path, arguments: &[&str]) -> Terminal {
    let arguments = [arguments, &["--describe"]].concat();
    Terminal::start(&arguments, Setup { size: (250, 100), home: Some(home), ..Setup::default() })
}

fn on_3x3(home: &Path) -> Terminal {
    let mut terminal = listener(home, &["--level", "naive"]);
    terminal.expect("Your move");
    terminal
}

/// Clears what has been said, so that the same words can be awaited again.
fn afresh(terminal: &mut Terminal) -> &mut Terminal {
    terminal.scribble("\x1b[2J\x1b[H")
}

#[test]
fn a_lost_game_is_reviewed_and_played_on_from_the_mistake() {
    let home = tempdir().unwrap();
    let mut terminal = on_3x3(home.path());
    terminal.send("836").expect("won by machine.").expect(OFFER);
    terminal.send("e").expect("Move 5 of 6. You took 6").expect("The game turned here");
    terminal.expect("p plays on from here").send("m");
    terminal.expect("Move 3 of 6. You took 3, which threw away a win.");
    afresh(&mut terminal).send("m").expect("Move 5 of 6.");
    terminal.send("t").expect("Cell 2 blocks");
    terminal.send("y").expect("You take 7, and the line is complete.");
    afresh(&mut terminal).send("<").expect("Move 4 of 6.");
    afresh(&mut terminal).send("e").expect(OFFER);
    afresh(&mut terminal).send("ep").expect("The move is taken back.").expect("Your move");
    terminal.send("2").expect("You take 2");
    assert!(terminal.send("q").exit().success());
    assert!(!terminal.output.contains(&0x1b), "line mode sends no escape codes");
}

#[test]
fn another_game_follows_and_the_statistics_count_both() {
    let home = tempdir().unwrap();
    let mut terminal = on_3x3(home.path());
    terminal.send("048").expect(OFFER);
    afresh(&mut terminal).send("n836").expect("won by machine.").expect(OFFER);
    afresh(&mut terminal).send("s").expect("Against the machine: 1 won, 0 drawn, 1 lost.");
    terminal.expect(OFFER).send("g").expect("1: Tic-tac-toe, naive, lost").expect("2: ");
    terminal.send("2").expect("of 5.");
    assert!(terminal.send("\x04").exit().success());
}

#[test]
fn a_saved_game_on_a_larger_board_is_continued_by_typing_its_labels() {
    let home = tempdir().unwrap();
    let mut earlier = listener(home.path(), &["--board", "4x4", "--level", "naive"]);
    assert!(earlier.send("c3\n").expect("Machine takes a1").send("q\n").exit().success());

    let mut terminal = on_3x3(home.path());
    terminal.send("g").expect("naive, 2 moves");
    terminal.send("1").expect("Type a cell, a1-d4");
    terminal.send("dx\x7f4\r").expect("You take d4").expect("Machine takes b1");
    assert!(terminal.send("\x03").exit().success());
    terminal.expect_restored();
}

#[test]
fn with_nothing_stored_the_pages_say_so_and_the_game_goes_on() {
    let home = tempdir().unwrap();
    let mut terminal = on_3x3(home.path());
    afresh(&mut terminal).send("s").expect("No game has been finished yet.").expect("Your move");
    afresh(&mut terminal).send("g").expect("will be here").expect("Your move");
    terminal.send("4").expect("Machine takes 0");
}

#[test]
fn a_finished_card_game_is_reviewed_and_dealt_again() {
    let home = tempdir().unwrap();
    let mut terminal = listener(home.path(), &["crown", "--seed", "1"]);
    let has_asked = |text: &str| text.contains("\n0: ");
    // Finishing every turn at once loses the game. A caution takes the same answer again, and a
    // question that cannot be finished takes its first choice.
    while !terminal.text().contains("What next?") {
        let text = terminal.text();
        let answer = if text.contains(": finish") || !has_asked(&text) { "f\n" } else { "0\n" };
        afresh(&mut terminal).send(answer);
        terminal.until("a question or the result", |terminal| {
            has_asked(&terminal.text()) || terminal.text().contains("What next?")
        });
        terminal.read_until_quiet(std::time::Duration::ZERO);
    }
    terminal.send("e\n").expect("Your choices").send("t\n").expect("Turn 1 of");
    terminal.send(">\n").expect("Turn 2 of");
    afresh(&mut terminal).send("e\n").expect("A number plays on");
    afresh(&mut terminal).send("e\n").expect("What next?");
    terminal.send("r\n").expect("Answer with a number");
}

#[test]
fn a_friend_is_heard_from_the_list_of_games_and_n_works_once_they_have_left() {
    let homes = [tempdir().unwrap(), tempdir().unwrap()];
    let mut earlier = on_3x3(homes[0].path());
    assert!(earlier.send("048").expect(OFFER).send("q").exit().success());

    let mut host = listener(homes[0].path(), &["host", "--bind", "127.0.0.1", "--port", "0"]);
    let text = host
        .expect("sanmoku join")
        .until("a whole line", |host| has_invitation(&host.text()))
        .text();
    let invitation = text.split_whitespace().find(|word| word.starts_with("127.0.0.1:")).unwrap();
    let mut guest = listener(homes[1].path(), &["join", invitation]);
    host.expect("Your move").send("4\n");
    guest.expect("Your move");
    host.send("g\n").expect("Choose a game");
    guest.send("0\n");
    host.expect("takes 0");
    guest.send("! y\n").expect(OFFER).send("q\n").exit();
    host.expect("won by user.").expect("has left");
    host.send("e n 4\n").expect("Machine takes");
}

fn has_invitation(text: &str) -> bool {
    let last_word = text.split_whitespace().last().unwrap_or_default();
    last_word.split_once('/').is_some_and(|(_, secret)| secret.len() == "0000-".len() * 5 - 1)
}

#[test]
fn a_piped_game_still_ends_at_its_result() {
    let game = run(&["--describe", "--level", "naive"], "sg048en");
    assert_eq!(game.status, Some(0));
    assert_eq!(game.stdout.matches("wrong input").count(), 2);
    assert!(game.stdout.ends_with("won by user.\n"), "{}", game.stdout);
}
