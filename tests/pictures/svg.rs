//! A terminal's screen as an SVG picture.
//!
//! Blocks and box lines are drawn as shapes, so that they join up whatever font the reader has.

use vt100::{Color, Screen};

const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;
const PAPER: &str = "#16181c";
const INK: &str = "#d8d8d8";
const PALETTE: [&str; 16] = [
    "#1d1f21", "#e06060", "#7fc25c", "#d8b44a", "#5b9be0", "#c088d8", "#42b8c0", "#d3d7cf",
    "#7b8088", "#ff7b72", "#9be27a", "#f2d872", "#82b4f0", "#d9a8ec", "#6fdbe0", "#ffffff",
];

/// Each arm from the middle of a character cell, and the junctions that have it light or heavy.
const ARMS: [(&str, &str, &str); 4] = [
    ("v-10", "└┕┘┙├┝┟┢┤┥┧┪┴┵┶┷┼┽┾┿╁╅╆╈", "┖┗┚┛┞┠┡┣┦┨┩┫┸┹┺┻╀╂╃╄╇╉╊╋"),
    ("v10", "┌┍┐┑├┝┞┡┤┥┦┩┬┭┮┯┼┽┾┿╀╃╄╇", "┎┏┒┓┟┠┢┣┧┨┪┫┰┱┲┳╁╂╅╆╈╉╊╋"),
    ("h-5", "┐┒┘┚┤┦┧┨┬┮┰┲┴┶┸┺┼┾╀╁╂╄╆╊", "┑┓┙┛┥┩┪┫┭┯┱┳┵┷┹┻┽┿╃╅╇╈╉╋"),
    ("h5", "┌┎└┖├┞┟┠┬┭┰┱┴┵┸┹┼┽╀╁╂╃╅╉", "┍┏┕┗┝┡┢┣┮┯┲┳┶┷┺┻┾┿╄╆╇╈╊╋"),
];

pub fn of(screen: &Screen) -> String {
    let (rows, columns) = screen.size();
    let (width, height) = ((columns.get() + 2) * WIDTH, (rows.get() + 1) * HEIGHT);
    let (mut behind, mut front) = (String::new(), String::new());
    for (row, column) in
        (0..rows.get()).flat_map(|row| (0..columns.get()).map(move |column| (row, column)))
    {
        let cell = screen.cell(row, column).unwrap();
        let (x, y) = ((column + 1) * WIDTH, row * HEIGHT + HEIGHT / 2);
        let span = if cell.is_wide() { 2 * WIDTH } else { WIDTH };
        let (mut ink, mut paper) = (colour(cell.fgcolor(), INK), colour(cell.bgcolor(), PAPER));
        if cell.inverse() {
            (ink, paper) = (paper, ink);
        }
        if paper != PAPER {
            behind += &format!("<path d='M{x} {y}h{span}v{HEIGHT}h-{span}z' fill='{paper}'/>\n");
        }
        let symbol = cell.contents().trim();
        let strokes = strokes(symbol);
        for (path, thickness) in &strokes {
            front +=
                &format!("<path d='M{x} {y}{path}' stroke='{ink}' stroke-width='{thickness}'/>\n");
        }
        if strokes.is_empty() && !symbol.is_empty() {
            let (x, y) = (x + span / 2, y + 15);
            let weight = if cell.bold() { " font-weight='bold'" } else { "" };
            let symbol = symbol.replace('&', "&amp;").replace('<', "&lt;");
            front += &format!("<text x='{x}' y='{y}' fill='{ink}'{weight}>{symbol}</text>\n");
        }
    }
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='0 0 {width} {height}' fill='none' font-size='16' text-anchor='middle' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace'>\n\
         <rect width='100%' height='100%' rx='8' fill='{PAPER}'/>\n\
         <g shape-rendering='crispEdges'>\n{behind}{front}</g></svg>\n"
    )
}

fn colour(colour: Color, default: &str) -> String {
    match colour {
        Color::Idx(index @ 0..16) => PALETTE[usize::from(index)].to_owned(),
        Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        _ => default.to_owned(),
    }
}

/// Paths from the top left of a character cell, and how thick they are.
fn strokes(symbol: &str) -> Vec<(String, u8)> {
    if let Some((path, thickness)) = shape(symbol) {
        return vec![(path.to_owned(), thickness)];
    }
    let Ok(character) = symbol.parse::<char>() else { return Vec::new() };
    let arm = |&(path, light, heavy): &(&str, &str, &str)| {
        let thickness =
            light.contains(character).then_some(1).or(heavy.contains(character).then_some(3));
        Some((format!("m5 10{path}"), thickness?))
    };
    ARMS.iter().filter_map(arm).collect()
}

fn shape(symbol: &str) -> Option<(&'static str, u8)> {
    Some(match symbol {
        "█" => ("m0 10h10", 20),
        "▀" => ("m0 5h10", 10),
        "▄" => ("m0 15h10", 10),
        "─" => ("m0 10h10", 1),
        "│" => ("m5 0v20", 1),
        "━" => ("m0 10h10", 3),
        "┃" => ("m5 0v20", 3),
        "╭" => ("m5 20v-5q0-5 5-5", 1),
        "╮" => ("m5 20v-5q0-5-5-5", 1),
        "╰" => ("m5 0v5q0 5 5 5", 1),
        "╯" => ("m5 0v5q0 5-5 5", 1),
        "═" => ("m0 8h10m-10 4h10", 1),
        "║" => ("m3 0v20m4-20v20", 1),
        "╔" => ("m3 20v-12h7m0 4h-3v8", 1),
        "╗" => ("m7 20v-12h-7m0 4h3v8", 1),
        "╚" => ("m3 0v12h7m0-4h-3v-8", 1),
        "╝" => ("m7 0v12h-7m0-4h3v-8", 1),
        _ => return None,
    })
}
