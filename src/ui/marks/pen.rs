//! The strokes of a round pen that make each mark, in a square from -1 to 1 each way.

use std::f32::consts::{PI, TAU};

const LETTER_PEN: f32 = 0.25;
/// How far from the middle the pen goes, so that its edge just meets the square's.
const REACH: f32 = 1.0 - LETTER_PEN;
const RING_RADIUS: f32 = 0.8;
const RING_PEN: f32 = 0.2;
/// The radius of the bowl of the U.
const BOWL: f32 = 0.66;
/// An arc is made of this many straight strokes.
const ARC_STROKES: u8 = 32;

const MIDDLE: Point = Point { x: 0.0, y: 0.0 };
const TOP_LEFT: Point = Point { x: -REACH, y: -REACH };
const TOP_RIGHT: Point = Point { x: REACH, y: -REACH };
const BOTTOM_LEFT: Point = Point { x: -REACH, y: REACH };
const BOTTOM_RIGHT: Point = Point { x: REACH, y: REACH };

/// A point whose `y` grows downwards.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

struct Stroke {
    from: Point,
    to: Point,
}

pub struct Path {
    strokes: Vec<Stroke>,
    pub pen_radius: f32,
}

/// Where a path comes nearest to some point.
pub struct Nearest {
    pub distance: f32,
    /// How far along the path that is, from 0 to 1.
    pub order: f32,
}

impl Path {
    /// One touch of a pen that fills the square.
    pub fn disc() -> Self {
        Self::through(&[MIDDLE, MIDDLE], 1.0)
    }

    pub fn ring() -> Self {
        Self::through(&arc(MIDDLE, RING_RADIUS, 0.0, TAU), RING_PEN)
    }

    pub fn letter_o() -> Self {
        Self::through(&arc(MIDDLE, REACH, -PI / 2.0, TAU), LETTER_PEN)
    }

    pub fn letter_u() -> Self {
        let mut points = vec![Point { x: -BOWL, y: -REACH }];
        points.extend(arc(Point { x: 0.0, y: REACH - BOWL }, BOWL, PI, PI));
        points.push(Point { x: BOWL, y: -REACH });
        Self::through(&points, LETTER_PEN)
    }

    pub fn letter_m() -> Self {
        let dip = Point { x: 0.0, y: 0.3 };
        Self::through(&[BOTTOM_LEFT, TOP_LEFT, dip, TOP_RIGHT, BOTTOM_RIGHT], LETTER_PEN)
    }

    pub fn letter_x() -> Self {
        let falling = Stroke { from: TOP_LEFT, to: BOTTOM_RIGHT };
        let crossing = Stroke { from: TOP_RIGHT, to: BOTTOM_LEFT };
        Self { strokes: vec![falling, crossing], pen_radius: LETTER_PEN }
    }

    fn through(points: &[Point], pen_radius: f32) -> Self {
        let strokes = points.windows(2).map(|ends| Stroke { from: ends[0], to: ends[1] });
        Self { strokes: strokes.collect(), pen_radius }
    }

    pub fn nearest(&self, point: Point) -> Nearest {
        // This keeps a stroke of no length from dividing by zero.
        const TINY: f32 = 1e-9;
        let mut least_squared = f32::MAX;
        let mut order = 0.0;
        for (index, Stroke { from, to }) in self.strokes.iter().enumerate() {
            let stroke = to.minus(*from);
            let offset = point.minus(*from);
            let along = (offset.dot(stroke) / (stroke.dot(stroke) + TINY)).clamp(0.0, 1.0);
            let gap = offset.minus(stroke.times(along));
            let squared = gap.dot(gap);
            if squared < least_squared {
                least_squared = squared;
                order = (index as f32 + along) / self.strokes.len() as f32;
            }
        }
        Nearest { distance: least_squared.sqrt(), order }
    }
}

impl Point {
    fn minus(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }

    fn times(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }

    fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }
}

/// Points on a circle, anticlockwise through `sweep` from the angle `start`.
fn arc(centre: Point, radius: f32, start: f32, sweep: f32) -> Vec<Point> {
    let mut points = Vec::new();
    for step in 0..=ARC_STROKES {
        let angle = start - sweep * f32::from(step) / f32::from(ARC_STROKES);
        let x = centre.x + radius * libm::cosf(angle);
        let y = centre.y + radius * libm::sinf(angle);
        points.push(Point { x, y });
    }
    points
}
