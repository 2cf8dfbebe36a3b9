//! Text can be read in every theme, whatever colours the terminal has.

use super::every_screen::every_screen;
use super::*;
use crate::settings::{Colour, Palette, Role};
use crate::ui::colour::{contrast, rgb};

/// The colours of a character as they are seen.
struct Lettering {
    ink: Color,
    paper: Color,
}

impl Lettering {
    fn of(cell: &ratatui::buffer::Cell) -> Self {
        if is_reversed(cell) {
            Self { ink: cell.bg, paper: cell.fg }
        } else {
            Self { ink: cell.fg, paper: cell.bg }
        }
    }
}

/// The colours of every letter and digit on a screen.
fn text_colours(app: &App, theme: &str, look: &mut Look) -> Vec<Lettering> {
    let mut app = app.clone();
    app.session.settings.theme = theme.to_owned();
    let (buffer, _) = render(&app, look, STANDARD);
    let letters =
        buffer.content.iter().filter(|cell| cell.symbol().starts_with(char::is_alphanumeric));
    letters.map(Lettering::of).collect()
}

#[test]
fn all_text_has_a_contrast_of_4_5_in_the_themes_that_set_their_colours() {
    let screens = every_screen();
    for colours in [Colours::True, Colours::Indexed] {
        let mut look = look_in(colours, Glyphs::UNICODE);
        for (index, app) in screens.iter().enumerate() {
            for theme in app.session.themes.iter().filter(|theme| theme.name != Palette::PLAIN) {
                for Lettering { ink, paper } in text_colours(app, &theme.name, &mut look) {
                    let ratio = contrast(rgb(ink).unwrap(), rgb(paper).unwrap());
                    assert!(ratio >= 4.5, "screen {index}, {}: {ink} on {paper}", theme.name);
                    assert_eq!(matches!(ink, Color::Rgb(..)), colours == Colours::True);
                }
            }
        }
    }
}

#[test]
fn the_terminals_own_colours_use_neither_bright_black_nor_yellow() {
    let avoided = [3, 8, 11].map(Color::Indexed);
    let mut look = look_in(Colours::Basic, Glyphs::UNICODE);
    for app in every_screen() {
        for Lettering { ink, paper } in text_colours(&app, Palette::PLAIN, &mut look) {
            for colour in [ink, paper] {
                assert!(matches!(colour, Color::Reset | Color::Indexed(..16)), "{colour}");
                assert!(!avoided.contains(&colour), "{colour}");
            }
        }
    }
}

#[test]
fn a_theme_that_sets_only_its_background_gets_panels_mixed_from_it() {
    let mut palette = Palette::default();
    palette.set(Role::Background, Colour::Rgb([40, 0, 0]));
    let panel = theme::Theme::new(&palette, Colours::True).panel.bg;
    assert_eq!(panel, Some(Color::Rgb(61, 25, 25)));
}
