//! How fast the larger boards' engines are, by `sanmoku solve`'s own report.

#[path = "../support/mod.rs"]
mod support;

const RUNS: usize = 5;

/// The value, the nodes and the seconds of the median run.
fn solve(rules: &str) -> (String, f64, f64) {
    let arguments: Vec<&str> =
        ["solve", "--json", "--board"].into_iter().chain(rules.split(' ')).collect();
    let mut runs: Vec<_> = (0..RUNS).map(|_| support::run(&arguments, "").json()).collect();
    let figure = |run: &serde_json::Value, name: &str| run[name].as_f64().unwrap();
    runs.sort_by(|a, b| {
        (figure(a, "nodes") / figure(a, "seconds"))
            .total_cmp(&(figure(b, "nodes") / figure(b, "seconds")))
    });
    let run = &runs[RUNS / 2];
    (run["value"].to_string(), figure(run, "nodes"), figure(run, "seconds"))
}

fn main() {
    for rules in
        ["4x4", "5x5 --line 4", "6x5 --line 4", "6x6 --line 5", "7x7 --line 5", "4x4 --misere"]
    {
        let (value, nodes, seconds) = solve(rules);
        println!("{rules:14} {value:7} {nodes:7} nodes {:8.2} ms", seconds * 1000.0);
    }
    let (_, nodes, seconds) = solve("ultimate --time 1000");
    println!("ultimate: {:.0} nodes a second", nodes / seconds);
}
