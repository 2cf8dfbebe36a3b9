//! A terminal's screens as an SVG picture, which moves if there are several.
//!
//! Blocks and box lines are drawn as shapes, so that they join up whatever font the reader has.

use std::collections::BTreeMap;
use std::time::Duration;

use vt100::{Color, Screen};

const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;

/// Each arm from the middle of a character cell, and the junctions that have it light or heavy.
const ARMS: [(&str, &str, &str); 4] = [
    ("v-10", "└┕┘┙├┝┟┢┤┥┧┪┴┵┶┷┼┽┾┿╁╅╆╈╽", "┖┗┚┛┞┠┡┣┦┨┩┫┸┹┺┻╀╂╃╄╇╉╊╋╿"),
    ("v10", "┌┍┐┑├┝┞┡┤┥┦┩┬┭┮┯┼┽┾┿╀╃╄╇╿", "┎┏┒┓┟┠┢┣┧┨┪┫┰┱┲┳╁╂╅╆╈╉╊╋╽"),
    ("h-5", "┐┒┘┚┤┦┧┨┬┮┰┲┴┶┸┺┼┾╀╁╂╄╆╊", "┑┓┙┛┥┩┪┫┭┯┱┳┵┷┹┻┽┿╃╅╇╈╉╋"),
    ("h5", "┌┎└┖├┞┟┠┬┭┰┱┴┵┸┹┼┽╀╁╂╃╅╉", "┍┏┕┗┝┡┢┣┮┯┲┳┶┷┺┻┾┿╄╆╇╈╊╋"),
];

/// Each frame is a layer of the cells that changed, which appears at its time. A viewer that
/// does not animate shows the last.
pub fn film(frames: &[(Duration, Screen)], length: Duration) -> String {
    let (rows, columns) = frames[0].1.size();
    let (width, height) = (columns.get() * WIDTH, rows.get() * HEIGHT);
    let mut layers = layer(&frames[0].1, None);
    for ((_, before), (time, screen)) in frames.iter().zip(&frames[1..]) {
        layers += &format!(
            "<g><animate attributeName='visibility' values='hidden;visible' keyTimes='0;{:.4}' \
             dur='{:.1}s' calcMode='discrete' repeatCount='indefinite'/>\n{}</g>\n",
            time.div_duration_f32(length),
            length.as_secs_f32(),
            layer(screen, Some(before)),
        );
    }
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='0 0 {width} {height}' fill='none' font-size='16' text-anchor='middle' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' shape-rendering='crispEdges'>\n\
         {layers}</svg>\n"
    )
}

fn layer(screen: &Screen, before: Option<&Screen>) -> String {
    // What has the same attributes is gathered in one element. Surfaces lie under the rest.
    let mut paths = BTreeMap::<(bool, String), String>::new();
    let mut texts = BTreeMap::<String, String>::new();
    let (rows, columns) = screen.size();
    for row in 0..rows.get() {
        let mut surfaces: Vec<(u16, u16, String)> = Vec::new();
        for column in 0..columns.get() {
            let cell = screen.cell(row, column).unwrap();
            if cell.is_wide_continuation()
                || before.is_some_and(|before| before.cell(row, column) == Some(cell))
            {
                continue;
            }
            let (x, y, span) = (column * WIDTH, row * HEIGHT, WIDTH << u8::from(cell.is_wide()));
            let [mut ink, mut paper] = [cell.fgcolor(), cell.bgcolor()].map(colour);
            if cell.inverse() {
                (ink, paper) = (paper, ink);
            }
            match surfaces.last_mut() {
                Some((left, width, colour)) if *left + *width == x && *colour == paper => {
                    *width += span
                }
                _ => surfaces.push((x, span, paper)),
            }
            let symbol = cell.contents().trim();
            let mut shapes =
                Vec::from_iter(block(symbol).map(|path| (format!("fill='{ink}'"), path)));
            let stroke =
                |(path, thickness)| (format!("stroke='{ink}' stroke-width='{thickness}'"), path);
            shapes.extend(strokes(symbol).into_iter().map(stroke));
            if shapes.is_empty() && !symbol.is_empty() {
                let weight = if cell.bold() { " font-weight='bold'" } else { "" };
                let symbol = symbol.replace('&', "&amp;").replace('<', "&lt;");
                // A list of places would be shorter, but viewers built on librsvg ignore it.
                *texts.entry(format!("y='{}' fill='{ink}'{weight}", y + 15)).or_default() +=
                    &format!("<tspan x='{}'>{symbol}</tspan>", x + span / 2);
            }
            shapes.extend(cell.underline().then(|| stroke(("m0 19.5h10".to_owned(), 1))));
            for (attributes, path) in shapes {
                *paths.entry((true, attributes)).or_default() += &format!("M{x} {y}{path}");
            }
        }
        for (x, width, paper) in surfaces {
            let path = format!("M{x} {}h{width}v{HEIGHT}h-{width}z", row * HEIGHT);
            *paths.entry((false, format!("fill='{paper}'"))).or_default() += &path;
        }
    }
    let paths =
        paths.iter().map(|((_, attributes), path)| format!("<path {attributes} d='{path}'/>\n"));
    let texts =
        texts.iter().map(|(attributes, signs)| format!("<text {attributes}>{signs}</text>\n"));
    paths.chain(texts).collect()
}

fn colour(colour: Color) -> String {
    let Color::Rgb(red, green, blue) = colour else { panic!("the theme sets every colour") };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The outline of a block element, from the top left of its character cell.
fn block(symbol: &str) -> Option<String> {
    let eighths = |series: &str| {
        Some((series.chars().position(|block| symbol.starts_with(block))? + 1) as f32 / 8.0)
    };
    let rectangle =
        |x: f32, y: f32, width: f32, height: f32| format!("m{x} {y}h{width}v{height}h-{width}z");
    Some(match (symbol, eighths("▁▂▃▄▅▆▇█"), eighths("▏▎▍▌▋▊▉")) {
        (_, Some(part), _) => rectangle(0.0, 20.0 - 20.0 * part, 10.0, 20.0 * part),
        (_, _, Some(part)) => rectangle(0.0, 0.0, 10.0 * part, 20.0),
        ("▘", ..) => rectangle(0.0, 0.0, 5.0, 10.0),
        ("▝", ..) => rectangle(5.0, 0.0, 5.0, 10.0),
        ("▖", ..) => rectangle(0.0, 10.0, 5.0, 10.0),
        ("▗", ..) => rectangle(5.0, 10.0, 5.0, 10.0),
        ("▞", ..) => rectangle(5.0, 0.0, 5.0, 10.0) + &rectangle(-5.0, 10.0, 5.0, 10.0),
        _ => return None,
    })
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
        "─" => ("m0 10h10", 1),
        "│" => ("m5 0v20", 1),
        "━" => ("m0 10h10", 3),
        "┃" => ("m5 0v20", 3),
        "╭" => ("m5 20v-5q0-5 5-5", 1),
        "╮" => ("m5 20v-5q0-5-5-5", 1),
        "╰" => ("m5 0v5q0 5 5 5", 1),
        "╯" => ("m5 0v5q0 5-5 5", 1),
        _ => return None,
    })
}
