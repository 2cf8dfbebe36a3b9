//! How fast the larger boards' engines are, by `sanmoku solve`'s own report.

#[path = "../support/mod.rs"]
mod support;

const RUNS: usize = 5;
/// The boards that can be solved to the end, as arguments after `--board`.
const SOLVED_BOARDS: [&str; 6] =
    ["4x4", "5x5 --line 4", "6x5 --line 4", "6x6 --line 5", "7x7 --line 5", "4x4 --misere"];

/// What one run of `sanmoku solve` said of itself.
struct Report {
    value: String,
    nodes: f64,
    seconds: f64,
}

impl Report {
    fn nodes_per_second(&self) -> f64 {
        self.nodes / self.seconds
    }
}

fn solve(board: &str) -> Report {
    let mut arguments = vec!["solve", "--json", "--board"];
    arguments.extend(board.split(' '));
    let json = support::run(&arguments, "").json();
    Report {
        value: json["value"].to_string(),
        nodes: json["nodes"].as_f64().unwrap(),
        seconds: json["seconds"].as_f64().unwrap(),
    }
}

/// The run of median speed.
fn median_run(board: &str) -> Report {
    let mut runs: Vec<Report> = (0..RUNS).map(|_| solve(board)).collect();
    runs.sort_by(|a, b| a.nodes_per_second().total_cmp(&b.nodes_per_second()));
    runs.swap_remove(RUNS / 2)
}

fn main() {
    for board in SOLVED_BOARDS {
        let Report { value, nodes, seconds } = median_run(board);
        println!("{board:14} {value:7} {nodes:7} nodes {:8.2} ms", seconds * 1000.0);
    }
    let speed = median_run("ultimate --time 1000").nodes_per_second();
    println!("ultimate: {speed:.0} nodes a second");
}
