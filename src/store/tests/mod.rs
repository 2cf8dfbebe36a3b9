mod crashes;
mod learning;
mod versions;
mod writing;

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::volumes::LINES_PER_VOLUME;
use super::*;
use crate::boards::{Game, Level, Player, Rules};
use crate::record::{Finished, GameId, Record, Saved, Sides, Statistics};
use crate::settings::{Colour, KeyLayout, Role, Setting, Settings};

fn store() -> (TempDir, Store) {
    let home = tempfile::tempdir().unwrap();
    let store = Store::within(home.path());
    (home, store)
}

fn write(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

fn record(id: u64, moves: &str) -> Record {
    let sides = Sides::against_machine(Level::Hard, Player::X);
    Record {
        game: Game::replay(Rules::CLASSIC, moves).unwrap(),
        ..Record::new(GameId(id), Rules::CLASSIC, sides, u64::MAX)
    }
}

fn won(id: u64) -> Finished {
    Finished::TicTacToe(record(id, "01428").summary().unwrap())
}

fn lost(id: u64) -> Finished {
    Finished::TicTacToe(record(id, "803162").summary().unwrap())
}

fn settings_from(bytes: impl AsRef<[u8]>) -> Loaded<Settings> {
    let (_home, store) = store();
    write(&store.config.join("config.toml"), bytes);
    store.settings(Settings::default(), &built_in_themes())
}

#[test]
fn settings_are_read_as_people_save_them() {
    let plain = "level = \"hard\"\ndelay = 50\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = settings_from(plain);
    assert_eq!((expected.value.level, expected.value.delay.as_millis()), (Level::Hard, 50));
    for bytes in [
        "\u{feff}Level = 'ＨARD'\r\npause = \"50\"".as_bytes(),
        "level=hard # no quotes\rdelay = 50\r".as_bytes(),
        "level ＝ “hard”\n\u{3000}\ndelay = ５０\n".as_bytes(),
        b"# caf\xe9\nlevel = \"hard\"\ndelay = 50\n",
        &utf16,
    ] {
        assert_eq!(settings_from(bytes), expected, "{}", String::from_utf8_lossy(bytes));
    }
}

#[test]
fn a_bad_setting_is_named_and_the_others_still_load() {
    let loaded = settings_from("# mine\nlevel = \"best\"\nkeys = \"phone\"\ncolour = 1\n[oops\n");
    assert_eq!(loaded.value, Settings { keys: KeyLayout::Phone, ..Settings::default() });
    let found: Vec<_> = loaded
        .warnings
        .iter()
        .map(|warning| (warning.line.unwrap(), <&str>::from(&warning.problem)))
        .collect();
    assert_eq!(found, [(2, "bad-value"), (4, "unknown-key"), (5, "syntax")]);
    assert!(
        matches!(&loaded.warnings[0].problem, Problem::BadValue { allowed, .. } if allowed.len() == 5)
    );
}

#[test]
fn a_bad_line_does_not_change_how_the_others_are_read() {
    for good in [
        "\"level\" = 'hard'#comment",
        "level = \"h\\u0061rd\"\t# a = b",
        "delay = 1_000#comment",
        "theme = \"paper\" # it's \"dark\"",
    ] {
        let (alone, with_bad_line) = (settings_from(good), settings_from(format!("oops\n{good}")));
        assert_ne!(alone.value, Settings::default(), "{good}");
        assert_eq!((with_bad_line.value, with_bad_line.warnings.len()), (alone.value, 1), "{good}");
    }
}

#[test]
fn each_of_very_many_keys_is_reported_at_its_own_line() {
    let keys: String = (1..=27_000).map(|number| format!("k{number}=1\n")).collect();
    for last in ["level = \"hard\"", "level = hard"] {
        let loaded = settings_from(format!("{keys}{last}"));
        assert_eq!(loaded.value.level, Level::Hard);
        assert!(loaded.warnings.iter().map(|warning| warning.line.unwrap()).eq(1..=27_000));
    }
}

#[test]
fn a_colour_without_quotes_is_not_taken_for_a_comment() {
    let (_home, store) = store();
    write(&store.config.join("themes/mine.toml"), "user = #f80 # orange\nbad = \"#f80\"#too\n");
    let loaded = store.themes();
    let colours = [Role::User, Role::Bad].map(|role| loaded.value.last().unwrap().colour(role));
    assert_eq!((colours, loaded.warnings), ([Colour::Rgb([255, 136, 0]); 2], vec![]));
}

#[test]
fn settings_from_a_newer_release_are_reported_and_not_used() {
    let loaded = settings_from("version = 2\nlevel = \"hard\"\n");
    assert_eq!((loaded.value, &loaded.warnings[0].problem), (Settings::default(), &Problem::Newer));
}

#[test]
fn saving_a_setting_keeps_comments_and_writes_no_other() {
    let (_home, store) = store();
    let path = store.config.join("config.toml");
    write(&path, "# mine\r\nLevel = \"easy\"  # for now\r\n");
    let settings = Settings { level: Level::Master, keys: KeyLayout::Phone, ..Settings::default() };
    store.remember(Setting::Level, &settings).unwrap();
    store.remember(Setting::Delay, &settings).unwrap();
    assert_eq!(
        fs::read_to_string(path).unwrap(),
        "# mine\r\nLevel = \"master\"  # for now\r\ndelay = 300\r\n"
    );
}

#[test]
fn a_config_that_cannot_be_written_back_whole_is_left_alone() {
    for bytes in [&b"\n[oops\n"[..], b"\n# caf\xe9\n"] {
        let (_home, store) = store();
        let path = store.config.join("config.toml");
        write(&path, bytes);
        let warning = store.remember(Setting::Level, &Settings::default()).unwrap_err();
        assert_eq!((warning.problem, warning.line), (Problem::NotRewritten, Some(2)));
        assert_eq!(fs::read(path).unwrap(), bytes);
    }
}

#[cfg(unix)]
#[test]
fn a_linked_config_stays_linked() {
    let (home, store) = store();
    let target = home.path().join("dotfiles/sanmoku.toml");
    write(&target, "# mine");
    fs::create_dir(&store.config).unwrap();
    std::os::unix::fs::symlink(&target, store.config.join("config.toml")).unwrap();
    store.remember(Setting::Level, &Settings::default()).unwrap();
    assert_eq!(fs::read_to_string(target).unwrap(), "# mine\nlevel = \"medium\"\n");
}

#[test]
fn a_users_theme_fills_in_from_the_default() {
    let (_home, store) = store();
    write(&store.config.join("themes/mine.toml"), "user = \"#f80\"\nbad = \"mauve\"\n");
    let loaded = store.themes();
    let (default, mine) = (&loaded.value[0], loaded.value.last().unwrap());
    assert_eq!((&*mine.name, mine.colour(Role::User)), ("mine", Colour::Rgb([255, 136, 0])));
    assert_eq!(mine.colour(Role::Bad), default.colour(Role::Bad));
    assert_eq!(loaded.warnings.len(), 1);
}

#[test]
fn unfinished_games_are_kept_apart_and_a_bad_file_costs_only_itself() {
    let (_home, store) = store();
    for game in [record(1, "4"), record(2, "0"), record(1, "4 0"), record(3, "8")] {
        store.save(&Saved::TicTacToe(game)).unwrap();
    }
    store.discard(GameId(3));
    let illegal =
        format::unfinished_line(&Saved::TicTacToe(record(4, "4 0")), 0).replace("4 0", "4 4");
    write(&store.data.join("unfinished/0000000000000004.json"), illegal);
    let loaded = store.unfinished();
    let mut games: Vec<_> = loaded.value.into_iter().map(|game| game.item).collect();
    games.sort_by_key(Saved::id);
    assert_eq!(games, [record(1, "4 0"), record(2, "0")].map(Saved::TicTacToe));
    assert_eq!(loaded.warnings[0].problem, Problem::Damaged);
}

#[test]
fn a_game_finished_twice_counts_once_with_its_last_result() {
    let (_home, store) = store();
    for game in [won(1), won(2), lost(3), lost(4), won(4)] {
        store.record(&game).unwrap();
    }
    let history = store.history().value;
    let statistics = Statistics::of(&history);
    assert_eq!((statistics.total.games, statistics.total.won, statistics.total.lost), (4, 3, 1));
    assert_eq!((statistics.winning_streak.current, statistics.winning_streak.best), (1, 2));
}

#[test]
fn a_damaged_newer_or_full_volume_is_left_as_it_is() {
    let good = format::finished_line(&won(1), 0);
    for (text, problem) in [
        (format!("{good}{{\"version\":1,\"id"), Some(Problem::Damaged)),
        (format!("{{\"version\":99}}\n{good}"), Some(Problem::Newer)),
        (good.repeat(LINES_PER_VOLUME), None),
    ] {
        let (_home, store) = store();
        let path = store.data.join("history/000001.jsonl");
        write(&path, &text);
        store.record(&lost(2)).unwrap();
        let history = store.history();
        assert_eq!(
            history.value.into_iter().map(|game| game.item).collect::<Vec<_>>(),
            [won(1), lost(2)]
        );
        assert_eq!(history.warnings.into_iter().next().map(|warning| warning.problem), problem);
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn writers_side_by_side_lose_nothing() {
    let (_home, store) = store();
    std::thread::scope(|scope| {
        for writer in 0..4 {
            let store = &store;
            scope.spawn(move || {
                (0..10).for_each(|game| drop(store.record(&won(writer * 10 + game)).unwrap()))
            });
        }
    });
    assert_eq!(store.history().value.len(), 40);
}

#[test]
fn bindings_are_read_and_a_bad_one_costs_only_itself() {
    let loaded = settings_from(
        "level = 'hard'\n[bindings]\nUp = 'W'\nnew_game = ['z', 'space']\nfly = 'y'\nundo = '4'\ntip = 'w'\n",
    );
    let own = |usual, own: &str| crate::settings::OwnKeys { usual, own: own.chars().collect() };
    assert_eq!(
        (loaded.value.level, loaded.value.own_keys),
        (Level::Hard, vec![own('k', "w"), own('n', "z ")])
    );
    let found: Vec<_> = loaded
        .warnings
        .iter()
        .map(|warning| (warning.line.unwrap(), <&str>::from(&warning.problem)))
        .collect();
    assert_eq!(found, [(5, "unknown-key"), (6, "not-a-key"), (7, "key-taken")]);
}
