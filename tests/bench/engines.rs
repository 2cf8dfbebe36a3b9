//! How fast the larger boards' engines are, by `sanmoku solve`'s own report.

#[path = "../support/mod.rs"]
mod support;

const RUNS: usize = 5;
/// The boards that can be solved to the end, as arguments after `--board`.
const SOLVED_BOARDS: [&str; 6] = [
    "4x4",
    "5x5 --line 4",
    "6x5 --line 4",
    "6x6 --line 5",
    "7x7 --line 5",
    "5x5 --line 4 --misere",
];
const GOMOKU_WINS: &str = include_str!("../samples/gomoku-wins.tsv");

/// What one run of `sanmoku solve` said of itself.
struct Report {
    value: String,
    nodes: f64,
    seconds: f64,
}

fn solve(board: &str, threads: &str) -> Report {
    let mut arguments = vec!["solve", "--json", "--threads", threads, "--board"];
    arguments.extend(board.split(' '));
    let json = support::run(&arguments, "").json();
    Report {
        value: json["value"].to_string(),
        nodes: json["nodes"].as_f64().unwrap(),
        seconds: json["seconds"].as_f64().unwrap(),
    }
}

/// The run of median time.
fn median_run(board: &str, threads: &str) -> Report {
    let mut runs: Vec<Report> = (0..RUNS).map(|_| solve(board, threads)).collect();
    runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    runs.swap_remove(RUNS / 2)
}

fn print_row(name: &str, board: &str) {
    print!("{name:22}");
    for threads in ["1", "2"] {
        let Report { value, nodes, seconds } = median_run(board, threads);
        print!(" | on {threads}: {value:9} {nodes:8} nodes {:8.2} ms", seconds * 1000.0);
    }
    println!();
}

fn main() {
    for board in SOLVED_BOARDS {
        print_row(board, board);
    }
    print_row("ultimate", "ultimate --time 1000");
    for row in GOMOKU_WINS.lines().skip(2) {
        let (plies, position) = row.split_once('\t').unwrap();
        print_row(&format!("a win in {plies} plies"), &format!("gomoku --time 4000 {position}"));
    }
}
