//! Blocks and box lines as SVG paths, so that they join up whatever font the reader has.
//!
//! Every path starts from the top left of a character cell, which is 10 wide and 20 high.

/// The thickness of a light line.
const LIGHT: u8 = 1;
/// The thickness of a heavy line.
const HEAVY: u8 = 3;

pub struct Stroke {
    pub path: String,
    pub thickness: u8,
}

/// A line from the middle of a character cell to one of its edges.
struct Arm {
    path: &'static str,
    /// The junctions that have this arm as a light line.
    light_in: &'static str,
    /// The junctions that have this arm as a heavy line.
    heavy_in: &'static str,
}

const ARMS: [Arm; 4] = [
    Arm {
        path: "v-10",
        light_in: "└┕┘┙├┝┟┢┤┥┧┪┴┵┶┷┼┽┾┿╁╅╆╈╽",
        heavy_in: "┖┗┚┛┞┠┡┣┦┨┩┫┸┹┺┻╀╂╃╄╇╉╊╋╿",
    },
    Arm {
        path: "v10",
        light_in: "┌┍┐┑├┝┞┡┤┥┦┩┬┭┮┯┼┽┾┿╀╃╄╇╿",
        heavy_in: "┎┏┒┓┟┠┢┣┧┨┪┫┰┱┲┳╁╂╅╆╈╉╊╋╽",
    },
    Arm {
        path: "h-5", light_in: "┐┒┘┚┤┦┧┨┬┮┰┲┴┶┸┺┼┾╀╁╂╄╆╊", heavy_in: "┑┓┙┛┥┩┪┫┭┯┱┳┵┷┹┻┽┿╃╅╇╈╉╋"
    },
    Arm {
        path: "h5", light_in: "┌┎└┖├┞┟┠┬┭┰┱┴┵┸┹┼┽╀╁╂╃╅╉", heavy_in: "┍┏┕┗┝┡┢┣┮┯┲┳┶┷┺┻┾┿╄╆╇╈╊╋"
    },
];

/// The outline of a block element.
pub fn block(symbol: &str) -> Option<String> {
    if let Some(part) = part_filled(symbol, "▁▂▃▄▅▆▇█") {
        return Some(rectangle(0.0, 20.0 - 20.0 * part, 10.0, 20.0 * part));
    }
    if let Some(part) = part_filled(symbol, "▏▎▍▌▋▊▉") {
        return Some(rectangle(0.0, 0.0, 10.0 * part, 20.0));
    }
    let quadrant = |x, y| rectangle(x, y, 5.0, 10.0);
    match symbol {
        "▘" => Some(quadrant(0.0, 0.0)),
        "▝" => Some(quadrant(5.0, 0.0)),
        "▖" => Some(quadrant(0.0, 10.0)),
        "▗" => Some(quadrant(5.0, 10.0)),
        // The second quadrant is placed from the corner of the first.
        "▞" => Some(quadrant(5.0, 0.0) + &quadrant(-5.0, 10.0)),
        _ => None,
    }
}

/// How much of its cell a symbol fills, if it is in a series of blocks that grow by eighths.
fn part_filled(symbol: &str, series: &str) -> Option<f32> {
    let index = series.chars().position(|block| symbol.starts_with(block))?;
    Some((index + 1) as f32 / 8.0)
}

fn rectangle(x: f32, y: f32, width: f32, height: f32) -> String {
    format!("m{x} {y}h{width}v{height}h-{width}z")
}

/// The lines of a box-drawing character. Any other symbol has none.
pub fn strokes(symbol: &str) -> Vec<Stroke> {
    if let Some(stroke) = single_stroke(symbol) {
        return vec![stroke];
    }
    let Ok(character) = symbol.parse::<char>() else { return Vec::new() };
    let mut strokes = Vec::new();
    for arm in ARMS {
        let path = format!("m5 10{}", arm.path);
        if arm.light_in.contains(character) {
            strokes.push(Stroke { path, thickness: LIGHT });
        } else if arm.heavy_in.contains(character) {
            strokes.push(Stroke { path, thickness: HEAVY });
        }
    }
    strokes
}

fn single_stroke(symbol: &str) -> Option<Stroke> {
    let (path, thickness) = match symbol {
        "─" => ("m0 10h10", LIGHT),
        "│" => ("m5 0v20", LIGHT),
        "━" => ("m0 10h10", HEAVY),
        "┃" => ("m5 0v20", HEAVY),
        "╭" => ("m5 20v-5q0-5 5-5", LIGHT),
        "╮" => ("m5 20v-5q0-5-5-5", LIGHT),
        "╰" => ("m5 0v5q0 5 5 5", LIGHT),
        "╯" => ("m5 0v5q0 5-5 5", LIGHT),
        _ => return None,
    };
    Some(Stroke { path: path.to_owned(), thickness })
}

pub fn underline() -> Stroke {
    Stroke { path: "m0 19.5h10".to_owned(), thickness: LIGHT }
}
