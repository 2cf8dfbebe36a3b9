//! A terminal's screens as an SVG picture, which moves if there are several.

use std::collections::BTreeMap;
use std::mem;
use std::time::Duration;

use vt100::{Cell, Color, Screen};

use crate::shapes::{self, Stroke};

const CELL_WIDTH: u16 = 10;
const CELL_HEIGHT: u16 = 20;
/// How far below the top of its cell a letter stands.
const BASELINE: u16 = 15;

/// A screen, and when it appears.
pub struct Frame {
    pub time: Duration,
    pub screen: Screen,
}

/// Each frame is a layer of the cells that changed, which appears at its time. A viewer that
/// does not animate shows the last.
pub fn film(frames: &[Frame], length: Duration) -> String {
    let first = &frames[0].screen;
    let (rows, columns) = first.size();
    let width = columns.get() * CELL_WIDTH;
    let height = rows.get() * CELL_HEIGHT;
    let mut layers = Layer::of(first, None).svg();
    for [before, frame] in frames.array_windows() {
        layers += &format!(
            "<g><animate attributeName='visibility' values='hidden;visible' keyTimes='0;{:.4}' \
             dur='{:.1}s' calcMode='discrete' repeatCount='indefinite'/>\n{}</g>\n",
            frame.time.div_duration_f32(length),
            length.as_secs_f32(),
            Layer::of(&frame.screen, Some(&before.screen)).svg(),
        );
    }
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='0 0 {width} {height}' fill='none' font-size='16' text-anchor='middle' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' shape-rendering='crispEdges'>\n\
         {layers}</svg>\n"
    )
}

/// The contents of elements by their attributes, so that what looks the same is one element.
type Elements = BTreeMap<String, String>;

/// The cells of one frame. Its fields are drawn in order, each over the one before.
#[derive(Default)]
struct Layer {
    backgrounds: Elements,
    shapes: Elements,
    texts: Elements,
}

/// A stretch of a row, in the picture's units.
#[derive(Clone, Copy)]
struct Area {
    x: u16,
    y: u16,
    width: u16,
}

/// Neighbouring cells that have one colour behind them.
struct Background {
    area: Area,
    colour: String,
}

impl Layer {
    fn of(screen: &Screen, before: Option<&Screen>) -> Self {
        let mut layer = Self::default();
        let (rows, _) = screen.size();
        for row in 0..rows.get() {
            layer.add_row(row, screen, before);
        }
        layer
    }

    fn add_row(&mut self, row: u16, screen: &Screen, before: Option<&Screen>) {
        let (_, columns) = screen.size();
        let mut backgrounds: Vec<Background> = Vec::new();
        for column in 0..columns.get() {
            let cell = screen.cell(row, column).unwrap();
            let is_unchanged = before.is_some_and(|before| before.cell(row, column) == Some(cell));
            if is_unchanged || cell.is_wide_continuation() {
                continue;
            }
            let width = if cell.is_wide() { 2 * CELL_WIDTH } else { CELL_WIDTH };
            let area = Area { x: column * CELL_WIDTH, y: row * CELL_HEIGHT, width };
            let mut ink = colour(cell.fgcolor());
            let mut paper = colour(cell.bgcolor());
            if cell.inverse() {
                mem::swap(&mut ink, &mut paper);
            }
            if let Some(last) = backgrounds.last_mut()
                && last.area.x + last.area.width == area.x
                && last.colour == paper
            {
                last.area.width += width;
            } else {
                backgrounds.push(Background { area, colour: paper });
            }
            self.add_symbol(cell, area, &ink);
        }
        for Background { area: Area { x, y, width }, colour } in backgrounds {
            let path = format!("M{x} {y}h{width}v{CELL_HEIGHT}h-{width}z");
            self.backgrounds.entry(format!("fill='{colour}'")).or_default().push_str(&path);
        }
    }

    fn add_symbol(&mut self, cell: &Cell, area: Area, ink: &str) {
        let symbol = cell.contents().trim();
        let mut strokes = shapes::strokes(symbol);
        if let Some(outline) = shapes::block(symbol) {
            self.add_shape(format!("fill='{ink}'"), area, &outline);
        } else if strokes.is_empty() && !symbol.is_empty() {
            self.add_text(cell, area, ink);
        }
        if cell.underline() {
            strokes.push(shapes::underline());
        }
        for Stroke { path, thickness } in strokes {
            self.add_shape(format!("stroke='{ink}' stroke-width='{thickness}'"), area, &path);
        }
    }

    fn add_shape(&mut self, attributes: String, Area { x, y, .. }: Area, path: &str) {
        self.shapes.entry(attributes).or_default().push_str(&format!("M{x} {y}{path}"));
    }

    fn add_text(&mut self, cell: &Cell, area: Area, ink: &str) {
        let weight = if cell.bold() { " font-weight='bold'" } else { "" };
        let attributes = format!("y='{}' fill='{ink}'{weight}", area.y + BASELINE);
        let symbol = cell.contents().trim().replace('&', "&amp;").replace('<', "&lt;");
        // A list of places would be shorter, but viewers built on librsvg ignore it.
        let span = format!("<tspan x='{}'>{symbol}</tspan>", area.x + area.width / 2);
        self.texts.entry(attributes).or_default().push_str(&span);
    }

    fn svg(&self) -> String {
        let mut svg = String::new();
        for (attributes, path) in self.backgrounds.iter().chain(&self.shapes) {
            svg += &format!("<path {attributes} d='{path}'/>\n");
        }
        for (attributes, spans) in &self.texts {
            svg += &format!("<text {attributes}>{spans}</text>\n");
        }
        svg
    }
}

fn colour(colour: Color) -> String {
    let Color::Rgb(red, green, blue) = colour else { panic!("the theme sets every colour") };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
