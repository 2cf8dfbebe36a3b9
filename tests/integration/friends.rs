//! Two real programs, playing each other on loopback or by codes.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout};

use crate::support::relay::Relay;
use crate::support::{command, run, run_in};
use tempfile::{TempDir, tempdir};

const HOST: [&str; 5] = ["host", "--bind", "127.0.0.1", "--port", "0"];

/// A program in line mode, whose input stays open.
struct Player {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Player {
    fn start(home: &Path, arguments: &[&str]) -> Self {
        let mut child = command(home, arguments).spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    fn send(&mut self, input: &str) -> &mut Self {
        self.child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        self
    }

    /// Reads up to the next line with these words, and returns what follows them.
    fn expect(&mut self, words: &str) -> String {
        let rest = |line: String| Some(line.split_once(words)?.1.to_owned());
        (&mut self.output)
            .lines()
            .map(Result::unwrap)
            .find_map(rest)
            .unwrap_or_else(|| panic!("no {words:?}"))
    }

    /// Ends the input, and returns the rest of the output.
    fn finish(&mut self) -> String {
        let mut rest = String::new();
        drop(self.child.stdin.take());
        self.output.read_to_string(&mut rest).unwrap();
        assert!(self.child.wait().unwrap().success(), "{rest}");
        rest
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn homes() -> [TempDir; 2] {
    [(); 2].map(|()| tempdir().unwrap())
}

/// How many games are in the history, and the moves of the last.
fn history(home: &TempDir) -> (usize, String) {
    let export = |game: usize| {
        run_in(home.path(), &["export", "--format", "pos", "--game", &game.to_string()], "")
    };
    ((1..).take_while(|&game| export(game).status == Some(0)).count(), export(1).stdout)
}

fn the_one_game() -> (usize, String) {
    (1, "03142\n".to_owned())
}

/// Plays a game through a relay, and returns how many bytes passed.
fn play_with_a_cut_at(byte: usize) -> usize {
    let homes = homes();
    let mut host = Player::start(homes[0].path(), &HOST);
    let invitation = host.expect("sanmoku join ");
    let (address, secret) = invitation.split_once('/').unwrap();
    let relay = Relay::to(address.parse().unwrap(), byte);
    let mut guest =
        Player::start(homes[1].path(), &["join", &format!("{}/{secret}", relay.address)]);
    host.send("0\n1\n2\n");
    guest.send("3\n4\n");
    guest.expect("won by");
    host.expect("won by");
    for (mut player, home) in [host, guest].into_iter().zip(&homes) {
        player.finish();
        assert_eq!(history(home), the_one_game(), "cut at {byte}");
    }
    relay.bytes()
}

fn cut_at_every(step: usize) {
    for byte in (0..play_with_a_cut_at(usize::MAX)).step_by(step) {
        play_with_a_cut_at(byte);
    }
}

#[test]
fn a_cut_in_any_message_loses_no_move_and_repeats_none() {
    cut_at_every(47);
}

#[test]
#[ignore = "takes minutes"]
fn nor_does_a_cut_at_any_byte() {
    cut_at_every(1);
}

#[test]
fn a_game_goes_on_after_either_program_is_killed() {
    let homes = homes();
    let mut host = Player::start(homes[0].path(), &[&HOST[..], &["--describe"]].concat());
    let mut guest =
        Player::start(homes[1].path(), &["join", &host.expect("sanmoku join "), "--describe"]);
    host.send("0\n");
    guest.send("3\n");
    host.expect("takes 3");
    for (home, player) in [(&homes[0], &mut host), (&homes[1], &mut guest)] {
        // The store works beside the game, so the test waits for it.
        let stored = || run_in(home.path(), &["export", "--format", "pos"], "").stdout;
        assert!((0..10_000).any(|_| stored().starts_with('0')), "the game is never saved");
        player.child.kill().unwrap();
        player.child.wait().unwrap();
        *player = Player::start(home.path(), &["resume", "--describe"]);
        player.expect("Connected with");
    }
    host.send("1\n2\n");
    guest.send("4\n").expect("won by");
    for (mut player, home) in [host, guest].into_iter().zip(&homes) {
        player.finish();
        assert_eq!(history(home), the_one_game());
    }
}

#[test]
fn a_result_that_the_friend_has_not_heard_can_be_resumed_until_they_have() {
    let homes = homes();
    let mut host = Player::start(homes[0].path(), &HOST);
    let mut guest = Player::start(homes[1].path(), &["join", &host.expect("sanmoku join ")]);
    host.send("0\n1\n");
    guest.send("3\n4\n");
    host.expect("takes 4");
    drop(guest);
    host.send("2\n").expect("won by");
    assert!((0..10_000).any(|_| history(&homes[0]) == the_one_game()), "the game is never saved");
    drop(host);

    let players = homes.each_ref().map(|home| Player::start(home.path(), &["resume"]));
    let players = players.map(|mut player| {
        player.expect("won by");
        player
    });
    for (mut player, home) in players.into_iter().zip(&homes) {
        player.finish();
        assert_eq!(history(home), the_one_game());
        assert_eq!(run_in(home.path(), &["resume"], "").status, Some(1));
    }
}

#[test]
fn looking_at_a_finished_game_in_a_chat_message_stores_nothing() {
    let home = tempdir().unwrap();
    let message = "I won. SM1-33300-00000-M1H88-2EXMR-T see you.bye";
    assert!(run_in(home.path(), &["open", message], "").stdout.contains("won by"));
    assert_eq!(history(&home).0, 0);
}

#[cfg(unix)]
#[test]
fn a_clock_is_saved_while_it_runs() {
    use crate::support::pty::{Setup, Terminal};
    let home = tempdir().unwrap();
    let setup = || Setup { home: Some(home.path()), ..Setup::default() };
    let mut killed = Terminal::start(&["--two-player", "--clock", "10"], setup());
    killed.expect("quit").send("4").expect("9:58");
    drop(killed);
    Terminal::start(&["resume"], setup()).expect("9:5");
}

#[test]
fn a_wrong_secret_is_told_so_and_the_friend_still_gets_in() {
    let homes = homes();
    let mut host = Player::start(homes[0].path(), &[&HOST[..], &["--name", "north"]].concat());
    let invitation = host.expect("sanmoku join ");
    let wrong = format!("{}/{}", invitation.split_once('/').unwrap().0, "0".repeat(20));
    let stranger = run(&["join", &wrong], "4\n");
    assert_eq!(stranger.status, Some(1));
    assert!(stranger.stderr.contains("does not accept this secret"), "{stranger:?}");
    assert_eq!(
        Player::start(homes[1].path(), &["join", &invitation]).expect("Connected with "),
        "north."
    );
}

#[test]
fn a_whole_game_is_played_by_codes_that_a_chat_has_wrapped() {
    let homes = homes();
    let mut code = run(&["export", "0", "--board", "3x3", "--format", "code"], "").stdout;
    for (turn, cell) in ["3", "1", "4", "2"].into_iter().enumerate() {
        let wrapped = format!(" {}\r\n  {}", &code[..12], &code[12..]).to_lowercase();
        let reply = run_in(homes[turn % 2].path(), &["open", &wrapped], format!("{cell}\n"));
        code = reply
            .stdout
            .split_whitespace()
            .rfind(|word| word.starts_with("SM1-"))
            .unwrap_or_else(|| panic!("{reply:?}"))
            .to_owned();
    }
    assert!(run_in(homes[0].path(), &["open", &code], "").stdout.contains("won by"));
    assert_eq!(homes.each_ref().map(history), [the_one_game(), the_one_game()]);
    assert_eq!(run(&["export", &code, "--format", "pos"], "").stdout, "03142\n");
    assert_eq!(run(&["open", &code[..code.len() - 1]], "").status, Some(1));
}

#[cfg(unix)]
#[test]
fn on_the_full_screen_both_sides_see_the_moves_and_a_parting() {
    use crate::support::pty::{Setup, Terminal};
    let mut host = Terminal::start(&HOST, Setup::default());
    let has_mouse = |terminal: &mut Terminal| {
        terminal.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
    };
    let invitation = host.invitation();
    host.until("the mouse to be free for selecting", |host| !has_mouse(host));
    let mut guest = Terminal::start(&["join", &invitation, "--name", "south"], Setup::default());
    host.until("the bell", |host| host.output.contains(&b'\x07'));
    host.expect("south").until("the mouse", has_mouse).send("4");
    guest.expect_mark(4).send("0");
    host.expect_mark(0).send("u");
    guest.expect("take back").send("n");
    host.expect("says no");
    assert!(guest.send("q").exit().success());
    host.expect("has left");
}

#[test]
fn a_guests_script_is_read_for_the_hosts_board() {
    let homes = homes();
    let mut host = Player::start(homes[0].path(), &[&HOST[..], &["--board", "ultimate"]].concat());
    let invitation = host.send("44\n").expect("sanmoku join ");
    let mut guest = Player::start(homes[1].path(), &["join", &invitation, "--describe"]);
    guest.send("40\n").expect("You take 40");
    guest.send("q\n");
    assert!(!guest.finish().contains("wrong input"));
}
