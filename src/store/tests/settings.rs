//! The settings and the themes, as people write them.

use super::*;
use crate::settings::{Colour, KeyLayout, OwnKeys, Role};

/// The colour `#f80`.
const ORANGE: Colour = Colour::Rgb([255, 136, 0]);

fn settings_from(bytes: impl AsRef<[u8]>) -> Loaded<Settings> {
    let (_home, store) = store();
    write(&store.config.join("config.toml"), bytes);
    store.settings(Settings::default(), &built_in_themes())
}

/// The line of each warning, and the name of its problem.
fn lines_and_problems(warnings: &[Warning]) -> Vec<(usize, &'static str)> {
    warnings.iter().map(|warning| (warning.line.unwrap(), (&warning.problem).into())).collect()
}

#[test]
fn settings_are_read_as_people_save_them() {
    let plain = "level = \"hard\"\ndelay = 50\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = settings_from(plain);
    assert_eq!(expected.value.level, Level::Hard.into());
    assert_eq!(expected.value.delay.as_millis(), 50);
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
    let found = lines_and_problems(&loaded.warnings);
    assert_eq!(found, [(2, "bad-value"), (4, "unknown-key"), (5, "syntax")]);
    let Problem::BadValue { allowed, .. } = &loaded.warnings[0].problem else { panic!() };
    assert_eq!(allowed.join(" "), "naive easy medium hard master auto 1-15");
}

#[test]
fn a_bad_line_does_not_change_how_the_others_are_read() {
    for good in [
        "\"level\" = 'hard'#comment",
        "level = \"h\\u0061rd\"\t# a = b",
        "delay = 1_000#comment",
        "theme = \"paper\" # it's \"dark\"",
    ] {
        let alone = settings_from(good);
        let with_bad_line = settings_from(format!("oops\n{good}"));
        assert_ne!(alone.value, Settings::default(), "{good}");
        assert_eq!(with_bad_line.value, alone.value, "{good}");
        assert_eq!(with_bad_line.warnings.len(), 1, "{good}");
    }
}

#[test]
fn each_of_very_many_keys_is_reported_at_its_own_line() {
    let keys: String = (1..=27_000).map(|number| format!("k{number}=1\n")).collect();
    for last in ["level = \"hard\"", "level = hard"] {
        let loaded = settings_from(format!("{keys}{last}"));
        assert_eq!(loaded.value.level, Level::Hard.into());
        assert!(loaded.warnings.iter().map(|warning| warning.line.unwrap()).eq(1..=27_000));
    }
}

#[test]
fn a_colour_without_quotes_is_not_taken_for_a_comment() {
    let (_home, store) = store();
    write(&store.config.join("themes/mine.toml"), "user = #f80 # orange\nbad = \"#f80\"#too\n");
    let loaded = store.themes();
    let mine = loaded.value.last().unwrap();
    assert_eq!(mine.colour(Role::User), ORANGE);
    assert_eq!(mine.colour(Role::Bad), ORANGE);
    assert_eq!(loaded.warnings, []);
}

#[test]
fn settings_from_a_newer_release_are_reported_and_not_used() {
    let loaded = settings_from("version = 2\nlevel = \"hard\"\n");
    assert_eq!(loaded.value, Settings::default());
    assert_eq!(loaded.warnings[0].problem, Problem::Newer);
}

#[test]
fn saving_a_setting_keeps_comments_and_writes_no_other() {
    let (_home, store) = store();
    let path = store.config.join("config.toml");
    write(&path, "# mine\r\nLevel = \"easy\"  # for now\r\n");
    let settings =
        Settings { level: Level::Master.into(), keys: KeyLayout::Phone, ..Settings::default() };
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
        assert_eq!(warning.problem, Problem::NotRewritten);
        assert_eq!(warning.line, Some(2));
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
    let default = &loaded.value[0];
    let mine = loaded.value.last().unwrap();
    assert_eq!(mine.name, "mine");
    assert_eq!(mine.colour(Role::User), ORANGE);
    assert_eq!(mine.colour(Role::Bad), default.colour(Role::Bad));
    assert_eq!(loaded.warnings.len(), 1);
}

#[test]
fn bindings_are_read_and_a_bad_one_costs_only_itself() {
    let loaded = settings_from(
        "level = 'hard'\n[bindings]\nUp = 'W'\nnew_game = ['z', 'space']\nfly = 'y'\nundo = '4'\ntip = 'w'\n",
    );
    let own = |usual, own: &str| OwnKeys { usual, own: own.chars().collect() };
    assert_eq!(loaded.value.level, Level::Hard.into());
    assert_eq!(loaded.value.own_keys, [own('k', "w"), own('n', "z ")]);
    let found = lines_and_problems(&loaded.warnings);
    assert_eq!(found, [(5, "unknown-key"), (6, "not-a-key"), (7, "key-taken")]);
}
