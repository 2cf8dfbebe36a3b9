//! Damaged input of each kind, taken as far as the screen.

use std::fs;
use std::path::Path;

use super::network::Friends;
use super::*;
use crate::boards::grid::Shape;
use crate::boards::{Game, notation};
use crate::fuzz;
use crate::net::{Event, Snapshot};
use crate::record::{Invitation, TimeControl};
use crate::settings::Setting;
use crate::store::{self, Store};
use crate::ui::Glyphs;
use crate::ui::tests::{look, render, text_of};

fn assert_shown(app: &Driver, look: &mut crate::ui::Look) {
    assert!(!text_of(&render(app, look, (80, 24)).0).contains('\x1b'));
}

fn samples(folder: &str) -> Vec<Vec<u8>> {
    let of_version = |version| {
        let folder =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(version).join(folder);
        let mut paths = Vec::from_iter(
            fs::read_dir(folder).into_iter().flatten().map(|file| file.unwrap().path()),
        );
        paths.sort();
        paths
    };
    ["version-1", "version-2", "version-3"]
        .into_iter()
        .flat_map(of_version)
        .map(|path| fs::read(path).unwrap())
        .collect()
}

/// Has `check` look at a store whose one file is each damaged sample in turn.
fn each_file(name: &str, samples: &[impl AsRef<[u8]>], cases: u64, mut check: impl FnMut(&Store)) {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join(name);
    let store = Store::within(home.path());
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fuzz::each(samples, cases, |bytes| {
        fs::write(&path, bytes).unwrap();
        check(&store);
    });
}

#[test]
fn fuzz_unfinished_games() {
    // A game is read only from the file that has its id for a name.
    let renamed = |sample: &Vec<u8>| {
        let mut game: serde_json::Value = serde_json::from_slice(sample).unwrap();
        game["id"] = "00000000000000c1".into();
        game.to_string()
    };
    let games = [samples("unfinished"), samples("more-unfinished")].concat();
    let games = Vec::from_iter(games.iter().map(renamed));
    let mut look = look(Glyphs::UNICODE);
    each_file("data/unfinished/00000000000000c1.json", &games, 200, |store| {
        for game in store.unfinished().value {
            let mut app = Driver::new(Launch {
                game: GameToStart::Resume(game.item),
                knows_crown: true,
                ..naive()
            });
            for keys in ["", "⏎⏎ff", "u", "o", "⎋g"] {
                assert_shown(app.rush(keys), &mut look);
            }
        }
    });
}

#[test]
fn fuzz_history_and_progress() {
    each_file("data/history/000001.jsonl", &samples("history"), 300, |store| {
        let history = store.history().value;
        assert!(crate::record::Statistics::of(&history).total.games <= history.len());
    });
    each_file("data/progress/000001.jsonl", &samples("progress"), 300, |store| {
        let progress = store::progress(Some(store), |_| false).value;
        assert_eq!(progress.due_mistakes().count(), 0);
    });
}

#[test]
fn fuzz_settings_bindings_and_themes() {
    let config = [
        "version = 1\nlevel = \"hard\" # a note\ndelay = 300\ntheme = night\nmotion = true\n",
        "keys = \"phone\"\n[bindings]\nup = \"w\"\nquit = [\"z\", \"space\"]\nnew_game = \"あ\"\n",
    ];
    let mut look = look(Glyphs::UNICODE);
    let mut show = |store: &Store| {
        let themes = store.themes();
        let settings =
            store.settings(Settings { theme: "own".into(), ..Settings::default() }, &themes.value);
        let warnings = [themes.warnings, settings.warnings].concat();
        let mut app = Driver::new(Launch {
            settings: settings.value,
            themes: themes.value,
            warnings,
            ..naive()
        });
        assert_shown(&app, &mut look);
        assert_shown(app.rush("?"), &mut look);
        let _ = store.remember(Setting::Level, &app.session.settings);
    };
    each_file("config/config.toml", &config, 200, &mut show);
    each_file(
        "config/themes/own.toml",
        &[include_str!("../../../assets/themes/night.toml")],
        100,
        &mut show,
    );
}

#[test]
fn fuzz_network_messages() {
    let launch = Launch { rules: Rules::GOMOKU, clock: "5+3".parse().ok(), ..naive() };
    let mut friends = Friends::meet(launch);
    let mut look = look(Glyphs::UNICODE);
    friends.host.rush("⏎u=");
    let said = |effect: &Effect| {
        if let Effect::Tell(state) = effect { serde_json::to_vec(state).ok() } else { None }
    };
    let samples = Vec::from_iter(friends.host.outgoing.iter().filter_map(said));
    fuzz::each(&samples, 500, |bytes| {
        let Ok(snapshot) = serde_json::from_slice::<Snapshot>(bytes) else { return };
        for side in [&friends.guest, &friends.host] {
            let mut app = side.fork();
            assert_shown(app.act(Action::Network(Event::Heard(snapshot.clone()))), &mut look);
            assert_shown(app.pass(5000).rush("y→⏎u"), &mut look);
        }
    });
}

#[test]
fn fuzz_positions_moves_and_flags() {
    let samples = [
        "x../.o./..x",
        "○,×,,,,,,,",
        "4 0 8",
        "41 10 04",
        "1. h8 i9",
        "2.5+3",
        "[::1]:7339/1234-5678-9012-3456-7890",
        "bank,library",
        "7x6",
    ];
    fuzz::each_text(&samples, 3000, |text| {
        let _ = (text.parse::<Invitation>(), text.parse::<TimeControl>(), text.parse::<Rules>());
        let _ = notation::read_position(text, Shape::new(3, 3, None, false).unwrap());
        if let Ok(set) = text.parse::<crate::crown::Set>() {
            assert_eq!(set.to_string().parse(), Ok(set));
        }
        for rules in [Rules::CLASSIC, Rules::GOMOKU, Rules::Ultimate] {
            if let Ok(game) = Game::replay(rules, text) {
                assert_eq!(Game::replay(rules, &game.to_string()).unwrap(), game);
            }
        }
    });
}
