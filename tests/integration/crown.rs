
#[test]
fn the_days_game_is_the_same_for_everybody_and_has_a_result_to_share() {
    let play = |seed| run(&["crown", "--date", "2027-03-04", "--seed", seed], "0\n".repeat(3000)).stdout;
    let game = play("1");
    assert!(game == play("2") && game.contains("\nsanmoku crown 2027-03-04\n"));
    assert_eq!(run(&["crown", "--daily", "--players", "3"], "").status, Some(2));
}

#[test]
fn the_last_game_is_reviewed_from_the_history() {
    let home = tempfile::tempdir().unwrap();
    let review = || crate::support::run_in(home.path(), &["crown", "review", "--json"], "");
    assert_eq!(review().status, Some(1));
    let data = if cfg!(windows) { "sanmoku" } else { ".local/share/sanmoku" };
    let folder = home.path().join(data).join("history");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("000001.jsonl"), include_str!("../samples/crown-with-replay.jsonl")).unwrap();
    let json = review().json();
    let worst = json["worst"].as_array().unwrap();
    let costs: Vec<f64> = worst.iter().map(|choice| choice["cost"].as_f64().unwrap()).collect();
    assert!(!costs.is_empty() && costs.is_sorted_by(|one, next| one >= next), "{json}");
    assert!(worst.iter().all(|choice| choice["chose"] != choice["better"] && choice["round"].is_u64()));
    assert_eq!(json["seed"], "7");
}
