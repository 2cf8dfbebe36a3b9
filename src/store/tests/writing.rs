//! A write costs the user nothing that was there.

use super::*;

#[test]
fn a_table_or_list_under_a_settings_name_is_left_alone() {
    for text in [
        "# mine\n[theme] # dark\nuser = 'red'\n",
        "[[theme]]\nuser = 'red'\n",
        "theme.user = 'red'\n",
        "theme = { user = 'red' }\n",
        "theme = [\n'night', # evenings\n'light']\n",
    ] {
        let (_home, store) = store();
        write(&store.config_file(), text);
        let warning = store.remember(Setting::Theme, &Settings::default()).unwrap_err();
        assert_eq!(warning.problem, Problem::NotAValue { key: "theme" });
        assert_eq!(fs::read_to_string(store.config_file()).unwrap(), text);
    }
}

#[test]
fn a_new_setting_goes_above_the_tables_which_keep_their_comments() {
    let (_home, store) = store();
    let text = "# colours\n[Theme]\nuser = 'red'\n# bad = 'blue'\n";
    write(&store.config_file(), text);
    store.remember(Setting::Theme, &Settings::default()).unwrap();
    let written = fs::read_to_string(store.config_file()).unwrap();
    assert_eq!(written, format!("theme = \"night\"\n{text}"));
}

#[test]
fn every_theme_that_can_be_chosen_is_there_at_the_next_start() {
    let (_home, store) = store();
    for name in
        ["夜２", "夜2", "Night", "ｐａｐｅｒ", " a ", "b # 'c'", "1", "d\u{fffd}", "e\u{feff}"]
    {
        write(&store.config.join(format!("themes/{name}.toml")), "");
    }
    let themes = store.themes().value;
    assert_eq!(themes.len(), built_in_themes().len() + 9);
    for theme in &themes {
        let chosen = Settings { theme: theme.name.clone(), ..Settings::default() };
        store.remember(Setting::Theme, &chosen).unwrap();
        let loaded = store.settings(Settings::default(), &themes);
        assert_eq!(loaded, Loaded { value: chosen, warnings: Vec::new() });
    }
}

#[test]
fn a_themes_name_is_forgiven_its_case_and_width() {
    let (_home, store) = store();
    write(&store.config.join("themes/Été２.toml"), "");
    for text in ["theme = 'été2'", "theme = Été２"] {
        write(&store.config_file(), text);
        let loaded = store.settings(Settings::default(), &store.themes().value);
        assert_eq!(loaded.value.theme, "Été２");
    }
}

#[cfg(unix)]
#[test]
fn links_to_what_does_not_exist_yet_stay_links() {
    use std::os::unix::fs::symlink;
    let (home, store) = store();
    fs::create_dir(&store.config).unwrap();
    symlink("../link", store.config_file()).unwrap();
    symlink("dotfiles/sanmoku.toml", home.path().join("link")).unwrap();
    symlink("elsewhere/games", &store.data).unwrap();
    store.remember(Setting::Level, &Settings::default()).unwrap();
    store.record(&won(1)).unwrap();
    assert!(store.config_file().is_symlink());
    assert!(store.data.is_symlink());
    for path in ["dotfiles/sanmoku.toml", "elsewhere/games/history/000001.jsonl"] {
        assert!(home.path().join(path).is_file(), "{path}");
    }
}

#[cfg(unix)]
#[test]
fn a_circle_of_links_is_reported_and_left() {
    let (_home, store) = store();
    fs::create_dir(&store.config).unwrap();
    std::os::unix::fs::symlink("config.toml", store.config_file()).unwrap();
    assert!(store.remember(Setting::Level, &Settings::default()).is_err());
    assert!(files::replace(&store.config_file(), b"", files::Survives::Kill).is_err());
    assert!(store.config_file().is_symlink());
}

#[cfg(unix)]
#[test]
fn new_folders_are_private_and_old_ones_stay_as_they_are() {
    use std::os::unix::fs::PermissionsExt;
    let (home, store) = store();
    fs::set_permissions(home.path(), fs::Permissions::from_mode(0o755)).unwrap();
    store.remember(Setting::Level, &Settings::default()).unwrap();
    store.save(&Saved::TicTacToe(record(1, "4"))).unwrap();
    store.record(&won(2)).unwrap();
    let mode = |path| fs::metadata(home.path().join(path)).unwrap().permissions().mode() & 0o777;
    assert_eq!(["config", "data", "data/unfinished", "data/history"].map(mode), [0o700; 4]);
    assert_eq!(mode("."), 0o755);
}
