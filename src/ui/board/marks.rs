//! Large letters, at any size.
//!
//! A character cell is twice as tall as it is wide, so half blocks give it two square pixels.
//! Each letter is a rule for which pixels of a square are inked.

use crate::ui::Glyphs;

/// The lines of a mark that is `rows` tall and about twice as many columns wide.
pub fn picture(mark: char, rows: u16, glyphs: &Glyphs) -> Vec<String> {
    let Some(pixels) = glyphs.pixels else { return ascii_picture(mark, rows) };
    let size = rows * 2;
    let pixel = |column, row| usize::from(is_inked(mark, size, column, row));
    let line = |row: u16| {
        (0..size).map(|x| pixels[pixel(x, row * 2) + 2 * pixel(x, row * 2 + 1)]).collect()
    };
    (0..rows).map(line).collect()
}

/// One pixel a character, sampled from the same shapes.
fn ascii_picture(mark: char, rows: u16) -> Vec<String> {
    // Three rows are too few to sample, and need strokes that lean.
    if rows == 3 {
        let lines = match mark {
            'U' => ["|    |", "|    |", "\\____/"],
            'M' => ["|\\  /|", "| \\/ |", "|    |"],
            'O' => ["/\"\"\"\"\\", "|    |", "\\____/"],
            _ => ["'.  .'", "  ><  ", ".'  '."],
        };
        return lines.map(String::from).into();
    }
    let size = rows * 2;
    let inked =
        |x, row: u16| is_inked(mark, size, x, row * 2) || is_inked(mark, size, x, row * 2 + 1);
    let line = |row| (0..size).map(|x| if inked(x, row) { '#' } else { ' ' }).collect();
    (0..rows).map(line).collect()
}

fn is_inked(mark: char, size: u16, column: u16, row: u16) -> bool {
    let radius = f32::from(size) / 2.0;
    let stroke = (f32::from(size) / 6.0).round().max(1.0);
    // From the middle of the square to the middle of the pixel. Every letter is its own mirror.
    let across = (f32::from(column) + 0.5 - radius).abs();
    let down = f32::from(row) + 0.5 - radius;
    let on_ring = (radius - stroke * 0.85..radius).contains(&across.hypot(down));
    let on_upright = across > radius - stroke;
    match mark {
        'O' | '○' => on_ring,
        '●' => across.hypot(down) < radius,
        'U' if down < 0.0 => on_upright,
        'U' => on_ring,
        'M' => {
            let below_diagonal = down + across;
            on_upright || (1.0 - stroke..=stroke / 2.0).contains(&below_diagonal)
        }
        _ => (across - down.abs()).abs() < stroke * 0.7,
    }
}
